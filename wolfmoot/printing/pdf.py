"""A PDF as a Sheet, in millimetres from the top left, with text that always stays in its box."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from html import escape, unescape
from itertools import groupby
from textwrap import shorten
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from controller.wording.printed import Plain
from engine.messages import ENGLISH, Language, Text
from sim.window import fonts
from wolfmoot.printing.sheet import ACCENT, INK, PLAIN, Anchor, Point, Sheet, Style

_PAPERS = {"a4": A4, "letter": LETTER}
# How much of a line stands before its anchor.
_BEFORE = {"start": 0, "middle": 0.5, "end": 1}
# Pixels for each millimetre of a line's size, where it is set as a picture: about 600 dots to the inch.
_PICTURE_PIXELS = 24
_LEADING = 1.16
# A translation may have these signs for their own sake.
_NO_MARKUP = re.compile(r"<(?!/?\w+/?>)|&(?!nbsp;)")


class Pdf(Sheet):
    def __init__(self, paper: str, language: Language = ENGLISH) -> None:
        self.width, self.height = (side / mm for side in _PAPERS[paper])
        self.warnings: list[str] = []
        self.language = language
        if not fonts.has_font_for(language.letters()):
            self.language = ENGLISH
            self.warn(
                f"No font on this computer has the letters of {language.code}, so the pages are in English."
            )
        self.pages = 0
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, _PAPERS[paper], invariant=True)
        self._canvas.setTitle("Wolfmoot")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._stamps: dict[object, str] = {}

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        """A new page, with the origin at the top left of a centred area of this size."""
        self._canvas.translate((self.width - width) / 2 * mm, (self.height + height) / 2 * mm)
        yield
        self._canvas.showPage()
        self.pages += 1

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x * mm, -y * mm)
        self._canvas.rotate(-turn)
        yield
        self._canvas.restoreState()

    def stamp(self, key: object, draw: Callable[[], None]) -> None:
        """Everything with one key is a single object in the file, so its copies cannot differ."""
        if key not in self._stamps:
            self._stamps[key] = name = f"stamp{len(self._stamps)}"
            self._canvas.beginForm(name, -1000, -1000, 1000, 1000)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._stamps[key])

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def path(self, points: Sequence[Point], style: Style = PLAIN, closed: bool = False) -> None:
        # Written out directly, as reportlab's own path is several times slower and an emblem has many points.
        first, *rest = (f"{x * mm:.2f} {-y * mm:.2f}" for x, y in points)
        stroke, fill = self._set(style)
        paint = "B" if stroke and fill else "f" if fill else "S"
        self._canvas.addLiteral(f"{first} m {' l '.join(rest)} l {'h ' * closed}{paint}")

    def circle(self, x: float, y: float, radius: float, style: Style = PLAIN) -> None:
        self._canvas.circle(x * mm, -y * mm, radius * mm, *self._set(style))

    def text(
        self,
        x: float,
        y: float,
        text: Text,
        size: float,
        anchor: Anchor = "middle",
        colour: str = INK,
        bold: bool = False,
        room: float | None = None,
    ) -> None:
        """With `room`, it shrinks until it is no wider."""
        text = self.language.text(text)
        if _needs_a_picture(text):
            self._picture_of(x, y, text, size, anchor, colour, room)
            return
        text, font = self._printable(text)
        font = font or ("Times-Bold" if bold else "Times-Roman")
        width = pdfmetrics.stringWidth(text, font, size)
        if room and width > room:
            size, width = size * room / width, room
        left = x - width * _BEFORE[anchor]
        self._canvas.setFillColor(HexColor(colour))
        self._canvas.setFont(font, size * mm)
        self._canvas.drawString(left * mm, -(y + size * 0.35) * mm, text)

    def _picture_of(
        self, x: float, y: float, text: str, size: float, anchor: Anchor, colour: str, room: float | None
    ) -> None:
        """reportlab can neither join letters nor read most systems' fonts, so the window's way sets these."""
        import pygame

        line = fonts.render(text, fonts.Type.STORY, _pixels(size), tuple(bytes.fromhex(colour[1:])))
        pygame.image.save(line, png := io.BytesIO(), ".png")
        png.seek(0)
        scale = min(size / _pixels(size), (room or self.width) / line.width)
        width, height = line.width * scale, line.height * scale
        left, bottom = x - width * _BEFORE[anchor], y + height / 2
        self._canvas.drawImage(ImageReader(png), left * mm, -bottom * mm, width * mm, height * mm, "auto")

    def _markup(self, text: Text) -> str:
        """Our own words may hold markup. A name, and whatever is marked as `Plain`, stays text."""
        markup = ""
        for mark, run in groupby(self.language.pieces(text), lambda it: it.mark or (it.is_own and Plain())):
            words = "".join(piece.text for piece in run)
            if isinstance(mark, Plain):
                words = self._escaped(shorten(words, mark.most, placeholder="…") if mark.most else words)
            else:
                words = _NO_MARKUP.sub(lambda found: escape(found[0]), words)
            markup += words
        return markup

    def _escaped(self, text: str) -> str:
        text, font = self._printable(text)
        return f'<font name="{font}">{escape(text)}</font>' if font else escape(text)

    def prose(
        self, text: Text, width: float, size: float, centred: bool = False, strong: bool = False
    ) -> "Prose":
        pieces = self.language.pieces(text)
        ours = "".join(it.text for it in pieces if not (it.is_own or it.mark))
        if not _is_western(ours) or _needs_a_picture(self.language.text(text)):
            bare = (
                it.text if it.is_own or it.mark else unescape(re.sub(r"</?\w+/?>", "", it.text))
                for it in pieces
            )
            return self._prose_in_pictures("".join(bare), width, size, centred, ACCENT if strong else INK)
        markup = self._markup(text)
        if strong:
            markup = f'<font color="{ACCENT}"><b>{markup}</b></font>'
        style = ParagraphStyle(
            "prose",
            fontName="Times-Roman",
            fontSize=size * mm,
            leading=size * mm * _LEADING,
            textColor=HexColor(INK),
            alignment=TA_CENTER if centred else TA_LEFT,
            spaceShrinkage=0,
        )
        paragraph = Paragraph(markup, style)
        height = paragraph.wrap(width * mm, 0)[1] / mm
        return Prose(height, lambda x, y: paragraph.drawOn(self._canvas, x * mm, -(y + height) * mm))

    def _prose_in_pictures(self, text: str, width: float, size: float, centred: bool, colour: str) -> "Prose":
        """It has no bold."""
        lines = fonts.wrapped(text, fonts.Type.STORY, _pixels(size), int(width * _pixels(size) / size))
        # Chinese fills its lines, and so needs more room between them.
        step = size * _LEADING * 1.1
        anchor: Anchor = "middle" if centred else "start"

        def draw(x: float, y: float) -> None:
            for number, line in enumerate(lines):
                if line:
                    at = x + width * _BEFORE[anchor], y + (number + 0.5) * step
                    self._picture_of(*at, line, size, anchor, colour, width)

        return Prose(len(lines) * step, draw)

    def _set(self, style: Style) -> tuple[bool, bool]:
        if style.fill:
            self._canvas.setFillColor(HexColor(style.fill))
        if style.stroke:
            self._canvas.setStrokeColor(HexColor(style.stroke))
            self._canvas.setLineWidth(style.width * mm)
            self._canvas.setDash([style.width * 5 * mm] if style.dashed else [])
        return bool(style.stroke), bool(style.fill)

    def _printable(self, text: str) -> tuple[str, str | None]:
        """The text, and another font if Times, which has only Western letters, cannot set it."""
        text = unicodedata.normalize("NFC", re.sub(r"[^\S\xa0]+", " ", text).strip())
        if _is_western(text):
            return text, None
        font = _wide_font()
        missing = {letter for letter in text if ord(letter) not in font.face.charToGlyph}
        if missing:
            self.warn(f"The font lacks letters of {text[:40]!r}. Their places are left blank, to write in.")
        return "".join("___" if letter in missing else letter for letter in text), font.fontName


class Prose(NamedTuple):
    """A paragraph that has been broken into lines. `draw` takes its top left corner."""

    height: float
    draw: Callable[[float, float], None]


def _is_western(text: str) -> bool:
    return text.encode("cp1252", "ignore").decode("cp1252") == text


def _needs_a_picture(text: str) -> bool:
    letters = "".join(text.split())
    return not all(ord(it) in _wide_font().face.charToGlyph for it in letters) and fonts.can_draw(letters)


def _pixels(size: float) -> int:
    return round(size * _PICTURE_PIXELS)


@cache
def _wide_font() -> TTFont:
    """The window's font, which has the rest of Latin, and Greek and Cyrillic."""
    font = TTFont("SourceSans", fonts.Type.BOLD.path)
    pdfmetrics.registerFont(font)
    return font
