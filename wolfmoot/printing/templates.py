"""Cardboard nets for a seat box, a pod and its hood, in millimetres. They match hardware/cases/."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from engine.messages import Message, Text
from wolfmoot.printing.board import ruler
from wolfmoot.printing.sheet import ACCENT, FOLD, GREY, Point, Sheet, Style

KEY_HOLE = 14
BOX_WIDTH, BOX_DEPTH, BOX_HEIGHT = 64, 40, 22
POD_WIDTH, POD_DEPTH, POD_HEIGHT = 88, 80, 22
DECK, SLOPE, TILT = 42, 40, 50
HOOD_LENGTH, HOOD_WIDTH, HOOD_HEIGHT = 50, 29, 20

_TAB = 7
_HOLE = Style(ACCENT, 0.4)
_YES, _NO = Message("Yes"), Message("No")
_LEFT, _RIGHT = Message("Left", context="key"), Message("Right")
_FLOOR = Message("Close it with a floor of {width} by {depth} mm.")


def draw_seat_box(sheet: Sheet) -> None:
    _heading(
        sheet, Message("Seat box"), Message("Glue the tabs inside, and tape the floor shut after wiring.")
    )
    left, middle, right = 63, 63 + BOX_WIDTH / 2, 63 + BOX_WIDTH
    edges = list(accumulate((BOX_HEIGHT, BOX_DEPTH) * 2, initial=50))
    start, back, front, _, end = edges
    sheet.path([(left, front), (left, end), (right, end), (right, front)])
    for x in (left, right):
        sheet.path([(x, start), (x, back)])
    _tab(sheet, (left, start), (right, start))
    _flap(sheet, (left, front), (left, back), BOX_HEIGHT)
    _flap(sheet, (right, back), (right, front), BOX_HEIGHT)
    for edge in edges[1:-1]:
        sheet.path([(left, edge), (right, edge)], FOLD)
    for across, name in ((-14, _YES), (14, _NO)):
        _key(sheet, middle + across, front - 24, name)
    sheet.circle(middle, start + 6, 2, _HOLE)
    sheet.text(middle, start + 12, Message("lead"), 3.2, colour=GREY)
    sheet.text(middle, end - BOX_DEPTH / 2, Message("floor"), 3.2, colour=GREY)


def draw_pod(sheet: Sheet) -> None:
    _heading(
        sheet,
        Message("Seat pod"),
        Message("Glue the strip's tabs inside the two sides. Paint the hood matt black within."),
    )
    profile = side_of_pod()
    _pod_strip(sheet, 9, 226, [math.dist(a, b) for a, b in pairwise(profile)])
    for y, mirrored in ((84, False), (143, True)):
        sheet.path(
            [(108 + (POD_DEPTH - along if mirrored else along), y - up) for along, up in profile], closed=True
        )
        sheet.text(148, y - 10, Message("side"), 3.2, colour=GREY)
    _hood(sheet, 122, 150)


def side_of_pod() -> list[Point]:
    """From the bottom of the front, over the top, to the bottom of the back."""
    run, rise = SLOPE * math.cos(math.radians(TILT)), SLOPE * math.sin(math.radians(TILT))
    top = POD_HEIGHT + rise
    return [(0, 0), (0, POD_HEIGHT), (DECK, POD_HEIGHT), (DECK + run, top), (POD_DEPTH, top), (POD_DEPTH, 0)]


def _pod_strip(sheet: Sheet, left: float, bottom: float, lengths: Sequence[float]) -> None:
    right, middle = left + POD_WIDTH, left + POD_WIDTH / 2
    edges = [bottom - edge for edge in accumulate(lengths, initial=0)]
    for low, high in pairwise(edges):
        _tab(sheet, (left, low), (left, high))
        _tab(sheet, (right, high), (right, low))
    for edge in edges[1:-1]:
        sheet.path([(left, edge), (right, edge)], FOLD)
    _tab(sheet, (left, edges[-1]), (right, edges[-1]))
    _tab(sheet, (right, bottom), (left, bottom))
    sheet.text(middle, bottom + 13, _FLOOR(width=POD_WIDTH, depth=POD_DEPTH), 3.2, colour=GREY)
    for across, name in ((-30, _LEFT), (-11, _RIGHT), (11, _YES), (30, _NO)):
        _key(sheet, middle + across, edges[1] - 15, name)
    screen = (edges[2] + edges[3]) / 2
    sheet.box(middle - 12.5, screen - 7, 25, 14, _HOLE)
    sheet.text(middle, screen, Message("screen"), 3.2, colour=GREY)
    sheet.circle(middle, (edges[3] + edges[4]) / 2, 2.5, _HOLE)
    sheet.text(middle + 9, (edges[3] + edges[4]) / 2, Message("lamp"), 3.2, colour=GREY)
    sheet.box(middle - 6.5, edges[5] + 2, 13, 9, _HOLE)
    sheet.text(middle, edges[5] + 15, Message("USB"), 3.2, colour=GREY)


def _hood(sheet: Sheet, left: float, top: float) -> None:
    right = left + HOOD_LENGTH
    edges = list(accumulate((HOOD_WIDTH, HOOD_HEIGHT) * 2, initial=top))
    sheet.path([(left, top), (right, top), (right, edges[-1])])
    for high, low in pairwise(edges):
        _tab(sheet, (left, low), (left, high))
    for edge in edges[1:-1]:
        sheet.path([(left, edge), (right, edge)], FOLD)
    _tab(sheet, (right, edges[-1]), (left, edges[-1]))
    sheet.text(left + HOOD_LENGTH / 2, top + 11, Message("Hood: fold the feet out,"), 3.2, colour=GREY)
    sheet.text(left + HOOD_LENGTH / 2, top + 16, Message("and glue round the screen."), 3.2, colour=GREY)


def _heading(sheet: Sheet, title: Text, advice: Text) -> None:
    sheet.text(2, 5, title, 7, "start", bold=True)
    sheet.text(
        2, 13, Message("Cut on solid lines, fold on dashed ones, and cut out the red holes."), 3.6, "start"
    )
    sheet.text(2, 18, advice, 3.6, "start")
    ruler(sheet, 136, 8)


def _key(sheet: Sheet, x: float, y: float, name: Text) -> None:
    sheet.box(x - KEY_HOLE / 2, y - KEY_HOLE / 2, KEY_HOLE, KEY_HOLE, _HOLE)
    sheet.text(x, y + 11.5, name, 4, bold=True)


def _outward(start: Point, end: Point, along: float, out: float) -> Point:
    """A point on the left hand of someone who walks from start to end."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return (start[0] + dx * along + dy * out, start[1] + dy * along - dx * out)


def _tab(sheet: Sheet, start: Point, end: Point) -> None:
    length = math.dist(start, end)
    taper = min(_TAB, length / 2.5)
    sheet.path([start, end], FOLD)
    sheet.path([start, _outward(start, end, taper, _TAB), _outward(start, end, length - taper, _TAB), end])


def _flap(sheet: Sheet, start: Point, end: Point, depth: float) -> None:
    """A wall that folds down from the edge, with a tab on each side."""
    near, far = _outward(start, end, 0, depth), _outward(start, end, math.dist(start, end), depth)
    sheet.path([start, end], FOLD)
    sheet.path([near, far])
    _tab(sheet, start, near)
    _tab(sheet, far, end)
