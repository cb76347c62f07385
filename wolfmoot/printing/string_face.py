"""The face for a string of 12 mm pixels, and its underside with the path that the string takes. In mm."""

import math
from itertools import pairwise

from engine.messages import Message
from hardware.pins import BOXES, LAMPS
from hardware.strip.layout import THREADING
from wolfmoot.printing import board
from wolfmoot.printing.sheet import ACCENT, FOLD, GREY, INK, Point, Sheet, Style, solid

HOLE = 12
# The usual red PN532 module. One in a case is larger, and lies on top.
_PN532 = (43, 41)
_ROWS = {"sun": 43, "moon": 43, "time": 68, "fire": 92, "ritual": 116, "fugitive": 140}
# A pixel's body is wider than its lens.
_PITCH = 19


def place_of(lamp: str) -> Point:
    kind, _, number = lamp.partition("-")
    if kind == "seat":
        return board.place_of(lamp)
    column = {"sun": 2.5, "moon": 3.5}.get(kind) or int(number) + (kind == "fugitive")
    return (board.SIZE[0] / 2 + _PITCH * (column - 3), _ROWS[kind])


def draw_face(sheet: Sheet) -> None:
    sheet.box(0, 0, *board.SIZE)
    board.draw_ring(sheet, HOLE + 4)
    _time_and_tracks(sheet)
    for lamp in LAMPS:
        board.draw_hole(sheet, *place_of(lamp), HOLE)
    board.draw_card_place(sheet)
    for x in (17, 173):
        sheet.emblem("back", x, 17, 22)
    board.ruler(sheet, 8, 255, 30)


def draw_underside(sheet: Sheet) -> None:
    """As the builder sees it, so left and right change places."""
    sheet.box(0, 0, *board.SIZE)
    holes = [(board.SIZE[0] - x, y) for x, y in map(place_of, THREADING)]
    for start, end in pairwise(holes):
        _arrow(sheet, start, end)
    for number, (x, y) in enumerate(holes, 1):
        board.draw_hole(sheet, x, y, HOLE)
        sheet.text(*_beside(holes, number), str(number), 5, bold=True)
    x, y = holes[0]
    _arrow(sheet, (x - 22, y + 22), (x, y))
    sheet.text(x - 19, y + 19, Message("From the controller"), 4, "end", bold=True)
    sheet.text(8, 9, Message("Underside"), 7, "start", bold=True)
    sheet.text(182, 7, Message("Push the pixels in, in this order."), 3.6, "end")
    sheet.text(182, 12, Message("Leave the rest hanging."), 3.6, "end")
    (x, y), (width, height) = board.READER, _PN532
    sheet.box(x - width / 2, y - height / 2, width, height, FOLD)
    sheet.text(x, y, Message("Tape the PN532 here"), 3.6)
    sheet.text(x, y + 26, Message("Keep metal and loose wire away from it."), 3.6, colour=GREY)
    board.ruler(sheet, 8, 255, 30)


def _time_and_tracks(sheet: Sheet) -> None:
    sheet.emblem("sun", 70, _ROWS["sun"] + 3, 14)
    sheet.emblem("moon", 120, _ROWS["moon"] + 3, 13)
    for number, numeral in enumerate(board.ROMAN, 1):
        x, y = place_of(f"time-{number}")
        sheet.text(x, y - 10, numeral, 5.5, bold=True)
    sheet.path([(40, 77), (150, 77)], Style(ACCENT, 0.4))
    for track, name in board.TRACK_NAMES.items():
        places = [place_of(lamp) for lamp in LAMPS if lamp.startswith(track)]
        x, y = places[0]
        sheet.emblem(track, x - 13.5, y - 4, 11.5)
        sheet.text(x - HOLE / 2, y - 10, name, 4.4, "start", bold=True)
        sheet.path(places, Style(INK, 0.6))


def _beside(holes: list[Point], number: int) -> Point:
    """Where a hole's number outlasts the drill, and no arrow crosses it."""
    x, y = holes[number - 1]
    if number <= BOXES:
        return (x + (x - board.CENTRE[0]) * 0.15, y + (y - board.CENTRE[1]) * 0.15)
    path_goes_up = number < len(holes) and holes[number][0] == x
    return (x - 5 * path_goes_up, y - 9)


def _arrow(sheet: Sheet, start: Point, end: Point) -> None:
    """From the edge of one hole to the edge of the next."""
    length = math.dist(start, end)
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def at(before_end: float, aside: float = 0) -> Point:
        return (end[0] - across * before_end - down * aside, end[1] - down * before_end + across * aside)

    tip = HOLE / 2 + 0.4
    sheet.path([at(length - tip), at(tip + 2)], Style(ACCENT, 0.8))
    sheet.path([at(tip), at(tip + 3, 1.5), at(tip + 3, -1.5)], solid(ACCENT), closed=True)
