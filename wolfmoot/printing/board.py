"""The face of the centre board at true size, in millimetres: a cover and a drilling guide in one."""

import math

from engine.messages import Message
from hardware.pins import BOXES, LAMPS
from wolfmoot.printing.sheet import ACCENT, FOLD, GREY, INK, WHITE, Point, Sheet, Style, solid

# The largest that prints whole on both A4 and Letter.
SIZE = (190, 260)
LAMP_HOLE = 5
KEY_HOLE = 16
HOST_KEYS = {Message("Pause"): (24, 224), Message("Next"): (166, 224)}
READER = (95, 222)

CENTRE = (95, 94)
_RING = 74
_ROWS = {"time": 75, "fire": 96, "ritual": 114, "fugitive": 132}
TRACK_NAMES = {
    "fire": Message("Burning Village"),
    "ritual": Message("Ritual"),
    "fugitive": Message("Fugitive"),
}
ROMAN = ("I", "II", "III", "IV", "V")


def place_of(lamp: str) -> Point:
    kind, _, number = lamp.partition("-")
    if kind in ("sun", "moon"):
        return (87 if kind == "sun" else 103, 51)
    if kind == "seat":
        return _round_the_ring(int(number), _RING)
    if kind == "time":
        return (44 + 17 * int(number), _ROWS[kind])
    return (68 + 12 * int(number), _ROWS[kind])


def draw_board(sheet: Sheet) -> None:
    sheet.box(0, 0, *SIZE)
    draw_ring(sheet, 11)
    _time_and_tracks(sheet)
    for lamp in LAMPS:
        draw_hole(sheet, *place_of(lamp), LAMP_HOLE)
    for name, (x, y) in HOST_KEYS.items():
        sheet.circle(x, y, KEY_HOLE / 2 + 3.5, Style(ACCENT, 0.8))
        draw_hole(sheet, x, y, KEY_HOLE)
        sheet.text(x, y + 17, name, 6.5, bold=True)
    _reader(sheet)
    for x in (17, 173):
        sheet.emblem("back", x, 17, 22)
    ruler(sheet, 8, 255, 30)


def ruler(sheet: Sheet, x: float, y: float, length: int = 50) -> None:
    """For telling whether the printer has scaled the page."""
    sheet.path([(x, y - 1.5), (x, y), (x + length, y), (x + length, y - 1.5)], Style(GREY, 0.25))
    sheet.text(x + length / 2, y - 2, Message("{n} mm")(n=length), 2.8, colour=GREY)


def _round_the_ring(seat: float, radius: float) -> Point:
    """Clockwise from above, with seat 1 by the host's keys."""
    angle = math.tau * (seat - 1) / BOXES
    return (CENTRE[0] - radius * math.sin(angle), CENTRE[1] + radius * math.cos(angle))


def draw_ring(sheet: Sheet, width: float) -> None:
    sheet.circle(*CENTRE, _RING, Style(INK, width))
    sheet.circle(*CENTRE, _RING - width / 2 - 2, Style(ACCENT, 0.7))
    for seat in range(1, BOXES + 1):
        sheet.text(*_round_the_ring(seat, _RING + width / 2 + 6), str(seat), 8, bold=True)
        sheet.circle(*_round_the_ring(seat + 0.5, _RING), 1, solid(WHITE))


def _time_and_tracks(sheet: Sheet) -> None:
    sheet.emblem("sun", 73, 51, 17)
    sheet.emblem("moon", 117, 51, 15)
    for number, numeral in enumerate(ROMAN, 1):
        x, y = place_of(f"time-{number}")
        sheet.text(x, y - 8, numeral, 6.5, bold=True)
    sheet.path([(45, 83), (145, 83)], Style(ACCENT, 0.4))
    for track, name in TRACK_NAMES.items():
        places = [place_of(lamp) for lamp in LAMPS if lamp.startswith(track)]
        x, y = places[0]
        sheet.emblem(track, x - 15, y - 2, 15)
        sheet.text(x - 3, y - 6.5, name, 4.4, "start", bold=True)
        sheet.path(places, Style(INK, 0.6))


def draw_hole(sheet: Sheet, x: float, y: float, diameter: float) -> None:
    sheet.circle(x, y, diameter / 2, Style(fill=WHITE))
    sheet.path([(x - 1.2, y), (x + 1.2, y)], Style(GREY, 0.15))
    sheet.path([(x, y - 1.2), (x, y + 1.2)], Style(GREY, 0.15))


def draw_card_place(sheet: Sheet) -> None:
    x, y = READER
    sheet.box(x - 46, y - 33, 92, 66, Style(INK, 0.9))
    sheet.box(x - 44.5, y - 31.5, 89, 63, Style(ACCENT))
    sheet.emblem("mark-of-the-wolf", x, y, 28)
    sheet.text(x, y + 26, Message("Lay your card here, face down"), 4.8, bold=True)


def _reader(sheet: Sheet) -> None:
    x, y = READER
    draw_card_place(sheet)
    # The RC522's aerial is the end away from its pins, and belongs under the middle of the card.
    sheet.box(x - 20, y - 20, 60, 40, FOLD)
    sheet.text(x + 30, y + 16, Message("reader's pins"), 2.6, colour=GREY)
