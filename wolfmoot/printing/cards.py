"""Sheets of poker-size cards. Each page of faces is followed by its backs, mirrored for duplex."""

from collections.abc import Sequence
from functools import partial

from controller.art import BACK
from controller.wording.printed import Face
from engine.messages import Message, Text
from wolfmoot.printing.pdf import Pdf, Prose
from wolfmoot.printing.sheet import ACCENT, GREY, INK, WHITE, Style, solid

WIDTH, HEIGHT = 63.5, 88.9
ACROSS, DOWN = 3, 3
STICKER = 25

# Nothing is printed this near an edge, so a cut or a back that is a little off does not show.
_BORDER = 3.5
_MIDDLE = WIDTH / 2
_TEXT_LEFT, _TEXT_WIDTH, _TEXT_BOTTOM = 6, WIDTH - 12, 79
_ART_TOP = 16
# The size of the emblem and of the letters, tried in turn until the text fits.
_LAYOUTS = ((36, 3.5), (36, 3.2), (31, 3.2), (26, 3.1), (21, 2.9), (14, 2.7), (14, 2.4), (14, 2.1))


def draw_cards(pdf: Pdf, faces: Sequence[Face]) -> None:
    area = (ACROSS * WIDTH, DOWN * HEIGHT)
    for start in range(0, len(faces), ACROSS * DOWN):
        placed = [(face, *divmod(n, ACROSS)) for n, face in enumerate(faces[start : start + ACROSS * DOWN])]
        with pdf.page(*area):
            _cut_marks(pdf)
            for face, row, column in placed:
                with pdf.at(column * WIDTH, row * HEIGHT):
                    pdf.stamp(face, partial(_face, pdf, face))
        with pdf.page(*area):
            for face, row, column in placed:
                with pdf.at((ACROSS - 1 - column) * WIDTH, row * HEIGHT):
                    pdf.stamp(face.back, partial(_back, pdf, face.back, face.tagged))


def _cut_marks(pdf: Pdf) -> None:
    """Crosses as well, since on Letter the top and bottom margins are narrower than many printers reach."""
    hair = Style(INK, 0.12)
    for row in range(DOWN + 1):
        for column in range(ACROSS + 1):
            x, y = column * WIDTH, row * HEIGHT
            pdf.path([(x - (6 if column == 0 else 1.5), y), (x + (6 if column == ACROSS else 1.5), y)], hair)
            pdf.path([(x, y - (5 if row == 0 else 1.5)), (x, y + (5 if row == DOWN else 1.5))], hair)


def _frame(pdf: Pdf, inset: float, style: Style) -> None:
    pdf.box(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, style)


def _face(pdf: Pdf, face: Face) -> None:
    band = ACCENT if face.is_public else INK
    _frame(pdf, _BORDER, Style(band, 0.5))
    pdf.box(_BORDER, _BORDER, WIDTH - 2 * _BORDER, 10.5, solid(band))
    pdf.text(_MIDDLE, 8.6, face.name, 6.4, colour=WHITE, bold=True, room=_TEXT_WIDTH)
    art, blocks = _laid_out(pdf, face)
    pdf.emblem(face.id, _MIDDLE, _ART_TOP + art / 2, art)
    if face.number:
        pdf.text(8.7, 18.5, face.number, 6.5, colour=ACCENT, bold=True, room=8)
        pdf.text(8.7, 22.8, face.number_name, 2.5, colour=GREY)
    y = _ART_TOP + art + 1.5
    y += (_TEXT_BOTTOM - y - _height(blocks)) / 2
    for block in blocks:
        block.draw(_TEXT_LEFT, y)
        y += block.height + 1
    pdf.path([(_TEXT_LEFT, 80.2), (WIDTH - _TEXT_LEFT, 80.2)], Style(band, 0.2))
    pdf.text(_TEXT_LEFT, 82.7, face.kind, 2.5, "start", room=20)
    pdf.text(WIDTH - _TEXT_LEFT, 82.7, face.source, 2.5, "end", room=30)


def _laid_out(pdf: Pdf, face: Face) -> tuple[float, list[Prose]]:
    texts = [pdf.language.text(text) for text in (face.effect, face.goal)]
    for art, size in _LAYOUTS:
        blocks = _blocks(pdf, texts[0], texts[1], size)
        if _height(blocks) <= _room(art):
            return art, blocks
    name = str(face.name)[:40]
    pdf.warn(f"The text of {name} is too long for a card, and is cut short. A pod shows all of it.")
    keep = 2000
    while _height(blocks) > _room(art):
        keep = keep * 9 // 10
        effect, goal = (text[:keep] + "…" * (len(text) > keep) for text in texts)
        blocks = _blocks(pdf, effect, goal, size)
    return art, blocks


def _blocks(pdf: Pdf, effect: str, goal: str, size: float) -> list[Prose]:
    texts = ((effect, False), (goal, True))
    return [pdf.prose(text, _TEXT_WIDTH, size, centred=True, strong=strong) for text, strong in texts if text]


def _room(art: float) -> float:
    return _TEXT_BOTTOM - _ART_TOP - art - 1.5


def _height(blocks: list[Prose]) -> float:
    return sum(block.height + 1 for block in blocks) - 1


def _back(pdf: Pdf, word: Text, tagged: bool) -> None:
    _frame(pdf, _BORDER + 1, Style(INK, 0.9))
    _frame(pdf, _BORDER + 2.5, Style(ACCENT, 0.3))
    if not tagged:
        pdf.emblem(BACK, _MIDDLE, 38, 42)
        pdf.text(_MIDDLE, 67, word, 8, bold=True, room=46)
        return
    pdf.emblem(BACK, _MIDDLE, 19, 21)
    # In the very middle, so that it lies over the reader's aerial whichever way the card is turned.
    pdf.circle(_MIDDLE, HEIGHT / 2, STICKER / 2, Style(GREY, 0.25, dashed=True))
    pdf.text(_MIDDLE, HEIGHT / 2, Message("sticker"), 3, colour=GREY)
    pdf.text(_MIDDLE, 69, word, 9, bold=True, room=46)
