"""The seats' numbered tents, four to a page, and the tent that leads phones to the table."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from controller.art import BACK
from engine.messages import Message
from hardware.phones import qr
from sim.window.fonts import can_draw
from wolfmoot.printing.pdf import Pdf
from wolfmoot.printing.sheet import ACCENT, FOLD, GREY, INK, Style, solid

PER_PAGE = 4

_WIDTH, _SIDE = 94, 64
_JOIN_WIDTH, _JOIN_SIDE, _CODE = 188, 128, 66
_JOIN_STEPS = (
    Message("<b>1.</b> Join this room's Wi-Fi."),
    Message("<b>2.</b> Scan this with your camera, or type the address below."),
    Message("<b>3.</b> Type tonight's code, which the table says aloud, and then your name."),
    Message("You need no app, account or internet."),
)


def _tent(pdf: Pdf, x: float, y: float, width: float, side: float, draw_side: Callable[[], None]) -> None:
    """It folds in half through x and y, and reads the same from both sides."""
    pdf.box(x - width / 2, y - side, width, 2 * side, Style(GREY, 0.15))
    pdf.path([(x - width / 2, y), (x + width / 2, y)], FOLD)
    for turn in (0, 180):
        with pdf.at(x, y, turn):
            for inset, style in ((5, Style(INK, 0.8)), (6.5, Style(ACCENT, 0.3))):
                pdf.box(inset - width / 2, inset, width - 2 * inset, side - 2 * inset, style)
            draw_side()


def draw_tents(pdf: Pdf, first: int, names: Sequence[str]) -> None:
    for seat in range(first, first + PER_PAGE):
        row, column = divmod(seat - first, 2)
        x, y = 95 + (column - 0.5) * _WIDTH, 2 + (2 * row + 1) * _SIDE
        name = names[seat - 1] if seat <= len(names) else ""
        if not can_draw(name):
            pdf.warn(f"No font here has the letters of {name}, so tent {seat} has a line to write on.")
            name = ""
        _tent(pdf, x, y, _WIDTH, _SIDE, partial(_seat_side, pdf, seat, name))


def _seat_side(pdf: Pdf, seat: int, name: str) -> None:
    pdf.text(0, 24, str(seat), 38, bold=True)
    for x in (-30, 30):
        with pdf.at(x, 25):
            pdf.stamp("tent", partial(pdf.emblem, BACK, 0, 0, 14))
    if name:
        pdf.text(0, 48, name, 11, colour=ACCENT, bold=True, room=74)
    else:
        pdf.path([(-28, 52), (28, 52)], Style(GREY, 0.2))


def draw_join_tent(pdf: Pdf, address: str) -> None:
    """The evening's code changes, so the QR code leads to the page that asks for it."""
    _tent(pdf, 95, 2 + _JOIN_SIDE, _JOIN_WIDTH, _JOIN_SIDE, partial(_join_side, pdf, address))


def _join_side(pdf: Pdf, address: str) -> None:
    pdf.emblem(BACK, -72, 19, 17)
    pdf.text(-59, 19, Message("Take a seat with your phone"), 11, "start", bold=True, room=140)
    _code(pdf, address, -77, 36)
    y = 33.0
    for step in _JOIN_STEPS:
        prose = pdf.prose(step, 82, 4.8)
        prose.draw(2, y)
        y += prose.height + 2.5
    for label, y in ((Message("Wi-Fi"), 88), (Message("Tonight's code"), 100)):
        pdf.text(2, y - 2, label, 4.6, "start", GREY)
        pdf.path([(32, y), (82, y)], Style(GREY, 0.2))
    pdf.text(0, 115, address, 8, colour=ACCENT, bold=True, room=164)


def _code(pdf: Pdf, text: str, left: float, top: float) -> None:
    rows = qr.matrix(text)
    module = _CODE / len(rows)
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                # A little too tall, so that no viewer shows a hairline between rows.
                pdf.box(left + x * module, top + y * module, length * module, module + 0.03, solid("#000000"))
            x += length
