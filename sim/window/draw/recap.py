"""The whole story of a game that is over, a page at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from controller.seats.phone_screens import RecapChapter
from engine.messages import Message, Text
from sim.window import words
from sim.window.draw.canvas import LEADING, Canvas, around
from sim.window.draw.pieces import button
from sim.window.draw.theme import EMBER, FAINT, GOLD, LINE, MOONLIGHT, PANEL, TEXT, Paint
from sim.window.fonts import Type
from sim.window.language import cap
from sim.window.spots import Do, Spot

SIZE, COLUMN, LINES = 17.5, 510, 26
TONES = {"death": EMBER, "quiet": FAINT}


class _Line(NamedTuple):
    text: Text
    colour: Paint
    indent: float = 0
    type: Type = Type.PLAIN


def recap_sheet(canvas: Canvas, chapters: tuple[RecapChapter, ...], page: int) -> None:
    """The pages go round, so any number will do."""
    canvas.fill(canvas.whole, (8, 6, 12, 190))
    sheet = around(canvas.whole.center, 1120, 720)
    canvas.spot(canvas.whole, Spot())
    canvas.box(sheet, PANEL, 16, LINE)
    canvas.text(Message("What really happened"), (sheet.x + 32, sheet.y + 38), 28, GOLD, Type.TITLE, align=0)
    canvas.text(
        Message("What was secret at the time is in blue"),
        (sheet.right - 32, sheet.y + 40),
        16,
        MOONLIGHT,
        align=1,
    )
    columns = _columns(list(_lines(canvas, chapters)))
    pages = -(-len(columns) // 2)
    page %= pages
    for n, column in enumerate(columns[2 * page : 2 * page + 2]):
        for row, line in enumerate(column):
            at = sheet.x + 32 + 546 * n + line.indent, sheet.y + 88 + row * SIZE * LEADING * 1.02
            canvas.text(line.text, at, SIZE, line.colour, line.type, align=0)
    y = sheet.bottom - 38
    button(canvas, around((sheet.right - 132, y), 200, 42), words.DONE, Spot(Do.RECAP), True, 18)
    if pages > 1:
        canvas.text(words.PLACE(n=page + 1, of=pages), (sheet.centerx, y), 17, FAINT)
        for by, label in ((-1, cap("←")), (1, cap("→"))):
            button(canvas, around((sheet.centerx + 90 * by, y), 70, 40), label, Spot(Do.PAGE, by))


def _lines(canvas: Canvas, chapters: tuple[RecapChapter, ...]) -> Iterator[_Line]:
    for chapter in chapters:
        yield _Line("", TEXT)
        yield _Line(chapter.title, GOLD, type=Type.TITLE)
        for line in chapter.lines:
            colour = TONES.get(line.tone, MOONLIGHT if line.secret else TEXT)
            text, indent = words.joined(words.LABELLED, line.label, line.text), 20 * (line.tone == "result")
            for n, part in enumerate(canvas.lines(text, COLUMN - indent - 10, SIZE)):
                yield _Line(part, colour, indent + 10 * (n > 0))


def _columns(lines: list[_Line]) -> list[list[_Line]]:
    """No column starts with a gap, or ends with a heading."""
    columns: list[list[_Line]] = [[]]
    for line in lines:
        if len(columns[-1]) >= LINES - (line.type is Type.TITLE):
            columns.append([])
        if line.text or columns[-1]:
            columns[-1].append(line)
    return columns
