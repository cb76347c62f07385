"""A PDF as a Sheet, in millimetres from the top left, with text that always stays in its box."""

import io
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from html import escape
from itertools import groupby
from textwrap import shorten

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
_PICTURE_PIXELS = 300


class Pdf(Sheet):
    def __init__(self, paper: str, language: Language = ENGLISH) -> None:
        self.language = language
        self.width, self.height = (side / mm for side in _PAPERS[paper])
        self.warnings: list[str] = []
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
        if not all(ord(letter) in _wide_font().face.charToGlyph for letter in text) and fonts.can_draw(text):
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

        line = fonts.render(text, fonts.Type.TITLE, _PICTURE_PIXELS, tuple(bytes.fromhex(colour[1:])))
        pygame.image.save(line, png := io.BytesIO(), ".png")
        png.seek(0)
        scale = min(size / _PICTURE_PIXELS, (room or self.width) / line.width)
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
            markup += words
        return markup

    def _escaped(self, text: str) -> str:
        text, font = self._printable(text)
        return f'<font name="{font}">{escape(text)}</font>' if font else escape(text)

    def prose(
        self, text: Text, width: float, size: float, centred: bool = False, strong: bool = False
    ) -> "Prose":
        markup = self._markup(text)
        if strong:
            markup = f'<font color="{ACCENT}"><b>{markup}</b></font>'
        style = ParagraphStyle(
            "prose",
            fontName="Times-Roman",
            fontSize=size * mm,
            leading=size * mm * 1.16,
            textColor=HexColor(INK),
            alignment=TA_CENTER if centred else TA_LEFT,
            spaceShrinkage=0,
        )
        return Prose(self._canvas, Paragraph(markup, style), width)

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
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        if text.encode("cp1252", "ignore").decode("cp1252") == text:
            return text, None
        font = _wide_font()
        missing = {letter for letter in text if ord(letter) not in font.face.charToGlyph}
        if missing:
            self.warn(f"The font lacks letters of {text[:40]!r}. Their places are left blank, to write in.")
        return "".join("___" if letter in missing else letter for letter in text), font.fontName


class Prose:
    """A paragraph that has been broken into lines."""

    def __init__(self, canvas: Canvas, paragraph: Paragraph, width: float) -> None:
        self._canvas, self._paragraph = canvas, paragraph
        self.height: float = paragraph.wrap(width * mm, 0)[1] / mm

    def draw(self, x: float, y: float) -> None:
        self._paragraph.drawOn(self._canvas, x * mm, -(y + self.height) * mm)


@cache
def _wide_font() -> TTFont:
    """The window's font, which has the rest of Latin, and Greek and Cyrillic."""
    font = TTFont("SourceSans", fonts.Type.BOLD.path)
    pdfmetrics.registerFont(font)
    return font
