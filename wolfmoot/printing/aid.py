"""The player aid: how each game goes and what to press, on one page. A game may add pages of its cards."""

from collections.abc import Sequence
from math import ceil

from controller.art import BACK
from controller.wording.printed import KEYS, Aid, Section, plain
from engine.messages import Message, Text, sentences
from wolfmoot.printing.pdf import Pdf
from wolfmoot.printing.sheet import ACCENT, INK, Style

_COLUMN, _GUTTER, _TOP, _BOTTOM = 91, 8, 24, 260
# With more, the longer texts would be too small to read at a table.
_MOST_ON_A_PAGE = 24


def draw_aid(pdf: Pdf, aids: Sequence[Aid]) -> None:
    """Draw one game's aid, or fit several games' on the one page."""
    _heading(pdf, "Wolfmoot")
    columns = aids[0].columns if len(aids) == 1 else _combined(aids)
    size = 5.0
    while any(_column(pdf, column, size) > _BOTTOM for column in columns):
        size *= 0.96
    for n, column in enumerate(columns):
        _column(pdf, column, size, left=n * (_COLUMN + _GUTTER))


def in_pages(cards: Sequence[Section]) -> list[Sequence[Section]]:
    """As few pages as will do, evenly filled."""
    size = ceil(len(cards) / ceil(len(cards) / _MOST_ON_A_PAGE))
    return [cards[start : start + size] for start in range(0, len(cards), size)]


def draw_glossary(pdf: Pdf, title: Text, cards: Sequence[Section]) -> None:
    """Each card's emblem, name and text, in two columns."""
    _heading(pdf, title)
    rows = -(-len(cards) // 2)
    step = min(24, (_BOTTOM - _TOP) / rows)
    for n, (name, emblem, paragraphs) in enumerate(cards):
        column, row = divmod(n, rows)
        left, top = column * (_COLUMN + _GUTTER), _TOP + row * step
        pdf.emblem(emblem, left + 6.5, top + step / 2 - 1, min(13, step - 2))
        text, size = Message("<b>{name}.</b> {text}")(name=plain(name), text=sentences(*paragraphs)), 3.7
        while (prose := pdf.prose(text, _COLUMN - 16, size)).height > step - 1.5:
            size *= 0.96
        prose.draw(left + 16, top + (step - 2 - prose.height) / 2)


def _heading(pdf: Pdf, title: Text) -> None:
    pdf.emblem(BACK, 9, 9, 18)
    pdf.text(22, 7, title, 11, "start", bold=True)
    pdf.text(22, 15.5, Message("The table is the moderator, and always says what to press."), 4.2, "start")
    pdf.path([(0, 21), (190, 21)], Style(ACCENT, 0.6))


def _combined(aids: Sequence[Aid]) -> tuple[list[Section], list[Section]]:
    """The keys and the first game go on the left. The other games, then all notes, go on the right."""
    first, *others = aids
    rules = [section for aid in others for section in aid.rules]
    notes = [section for aid in aids for section in aid.notes]
    return [*KEYS, *first.rules], [*rules, *notes]


def _column(pdf: Pdf, sections: Sequence[Section], size: float, left: float | None = None) -> float:
    """Return where it ends. With no `left` it is only measured."""
    y: float = _TOP
    for heading, emblem, paragraphs in sections:
        if left is not None:
            pdf.emblem(emblem, left + 4.5, y + 5, 9)
            pdf.text(left + 11, y + 5.5, heading, 5.6, "start", INK, bold=True)
        y += 11
        for paragraph in paragraphs:
            prose = pdf.prose(paragraph, _COLUMN, size)
            if left is not None:
                prose.draw(left, y)
            y += prose.height + size * 0.3
        y += size * 0.6
    return y
