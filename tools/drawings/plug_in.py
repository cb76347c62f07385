"""The picture that opens the build guide: each bought part, and what it plugs into."""

import math

from tools.drawings.svg import Svg
from wolfmoot.printing.sheet import GREY, INK, WHITE, Point, Style, solid

_CABLE = Style(GREY, 2.5)
_LEAD = Style(GREY, 1.5)
_PALE = Style(INK, 1.5, "#efe9df")
_DARK = "#2b2830"
_LIT = "#ffc860"
# From the top of a buzzer down, under the red one.
_BUZZER_KEYS = ("#3f7fdb", "#ef8f2c", "#45a852", "#e9cf35")


def plug_in_table() -> Svg:
    sheet = Svg(900, 540)
    for x in (150, 450, 750):
        sheet.path([(390 + x / 7.5, 290), (390 + x / 7.5, 325), (x, 345), (x, 365)], _CABLE)
        _buzzer_set(sheet, x, 365)
    sheet.text(450, 522, "Buzz! sets, with four seats each", 17, bold=True)
    _computer(sheet)
    _hub(sheet)
    _reader(sheet)
    _string(sheet)
    return sheet


def _label(sheet: Svg, x: float, y: float, name: str, remark: str) -> None:
    sheet.text(x, y, name, 17, bold=True)
    sheet.text(x, y + 20, remark, 14, colour=GREY)


def _ring(x: float, y: float, radius: float, lamps: int) -> list[Point]:
    turns = (2 * math.pi * n / lamps for n in range(lamps))
    return [(x - radius * math.sin(turn), y + radius * math.cos(turn)) for turn in turns]


def _computer(sheet: Svg) -> None:
    sheet.path([(450, 205), (450, 260)], _CABLE)
    _label(sheet, 450, 22, "A laptop, or a Pi", "Its screen can be the lamps")
    sheet.box(350, 60, 200, 130, solid(_DARK))
    for n, (x, y) in enumerate(_ring(450, 125, 48, 12)):
        sheet.circle(x, y, 7, solid(_LIT if n == 4 else "#57505f"))
    sheet.path([(350, 190), (550, 190), (575, 208), (325, 208)], _PALE, closed=True)


def _hub(sheet: Svg) -> None:
    sheet.path([(375, 275), (150, 275), (150, 195)], _CABLE)
    sheet.path([(525, 275), (750, 275), (750, 255)], _CABLE)
    sheet.box(370, 258, 160, 34, _PALE)
    sheet.text(450, 275, "Powered USB hub", 15, bold=True)


def _reader(sheet: Svg) -> None:
    _label(sheet, 150, 22, "Card reader", "Optional")
    sheet.box(95, 115, 110, 82, _PALE)
    for radius in (10, 19, 28):
        sheet.circle(150, 160, radius, Style(GREY, 1.5))
    sheet.box(165, 62, 62, 86, Style(INK, 1.5, WHITE))
    sheet.emblem("werewolf", 196, 105, 50)


def _string(sheet: Svg) -> None:
    _label(sheet, 750, 22, "Pixel string in a box lid", "Optional")
    sheet.path([(750, 230), (750, 205)], _CABLE)
    sheet.box(665, 60, 170, 150, _PALE)
    for n, (x, y) in enumerate(_ring(750, 135, 58, 16)):
        sheet.circle(x, y, 7, Style(INK, 1, _LIT if n == 5 else WHITE))
    sheet.box(685, 226, 130, 30, _PALE)
    sheet.text(750, 241, "WLED controller", 14)


def _buzzer_set(sheet: Svg, x: float, y: float) -> None:
    for across in (-99, -33, 33, 99):
        sheet.path([(x, y), (x + across, y + 20), (x + across, y + 32)], _LEAD)
        sheet.box(x + across - 22, y + 30, 44, 104, solid(_DARK))
        sheet.circle(x + across, y + 53, 16, solid("#d8322c"))
        for place, colour in enumerate(_BUZZER_KEYS):
            sheet.box(x + across - 14, y + 77 + 13.5 * place, 28, 9, solid(colour))
