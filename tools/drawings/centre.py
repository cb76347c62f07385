"""The wiring drawings of the centre board and the seat box."""

from hardware.pins import BOXES, LAMPS, LEG, SHIFT_REGISTERS, Pins, crossing, output_of
from hardware.signals import Key
from tools.drawings.symbols import BLUE, BODY, GREEN, ORANGE, PURPLE, RED, TEAL, Schematic, colour_of
from tools.drawings.wires import PI, PLUG, RC522, centre_wires, pins_of
from wolfmoot.printing.sheet import GREY, INK, WHITE, Style, solid

_PARTS = {"host keys": PURPLE, "seat keys": GREEN, "lamps": ORANGE, "reader": BLUE}
_PLUG_COLOURS = (GREEN, BLUE, ORANGE)


def header(pins: Pins) -> Schematic:
    sheet = Schematic(
        900,
        760,
        "The Pi's header",
        "Seen from above, with the header along the right edge and the USB sockets toward you.",
        "Pin 1 has a square pad. Nothing is wired to 5 V, which would destroy a GPIO pin.",
    )
    sheet.box(408, 102, 84, 636, BODY)
    wires = centre_wires(pins)
    for pin, name in sorted(PI.items()):
        side, y = (-1 if pin % 2 else 1), 126 + 31 * ((pin - 1) // 2)
        x, mine = 450 + 20 * side, [wire for wire in wires if wire.pin == pin]
        colour = colour_of(name, _PARTS[mine[0].part]) if mine else GREY
        pad = solid(colour) if mine else Style(GREY, 1, WHITE)
        if pin == 1:
            sheet.box(x - 13, y - 13, 26, 26, pad)
        else:
            sheet.circle(x, y, 13, pad)
        sheet.text(x, y, str(pin), 13, colour=WHITE if mine else GREY, bold=True)
        sheet.text(450 + 52 * side, y, name, 14, "start" if side > 0 else "end", colour)
        if uses := ", ".join(f"{wire.part}: {wire.terminal}" for wire in mine):
            sheet.text(450 + 130 * side, y, uses, 15, "start" if side > 0 else "end", colour, bold=True)
    return sheet


def host_keys(pins: Pins) -> Schematic:
    sheet = Schematic(
        620, 270, "Host keys", "Each joins its pin to ground. They need no resistor and no diode."
    )
    at = pins_of(centre_wires(pins), "host keys")
    sheet.wire([(440, 120), (440, 235), (180, 235)])
    sheet.joint(440, 180)
    sheet.pi_pin(180, 235, at["GND"])
    for y, name in ((120, "Next"), (180, "Pause")):
        sheet.wire([(180, y), (440, y)], PURPLE)
        sheet.pi_pin(180, y, at[name], PURPLE)
        sheet.switch(300, y, name)
    return sheet


def seat_box() -> Schematic:
    sheet = Schematic(
        900,
        400,
        "A seat box",
        "All boxes are alike: the socket gives a box its number.",
        "The band on each diode (its cathode) points to the row wire. Use Schottky diodes only.",
    )
    sheet.box(400, 110, 480, 270, Style(GREY, 1.5, dashed=True))
    sheet.text(870, 124, "inside the box", 13, "end", GREY)
    sheet.box(130, 145, 60, 200, BODY)
    sheet.box(120, 230, 10, 30, solid(INK))
    sheet.text(160, 130, "keyed plug", 14, bold=True)
    sheet.text(295, 362, "lead, up to 3 m", 13, colour=GREY)
    for n, (name, colour) in enumerate(zip(PLUG, _PLUG_COLOURS, strict=True)):
        y = 175 + 70 * n
        sheet.wire([(160, y), (800 if name == "row" else 680, y)], colour)
        sheet.circle(160, y, 13, solid(colour))
        sheet.text(160, y, str(n + 1), 15, colour=WHITE, bold=True)
        sheet.text(205, y - 14, name, 15, "start", colour, bold=True)
        if name != "row":
            sheet.wire([(680, y), (800, y), (800, 245)], BLUE)
            sheet.switch(480, y, name.split()[0])
            sheet.diode(680, y)
            sheet.text(680, y - 22, "BAT85", 13)
            sheet.real_diode(680, y + 26)
    sheet.joint(800, 245, BLUE)
    return sheet


def matrix(pins: Pins) -> Schematic:
    sheet = Schematic(
        1120,
        850,
        "The sockets for the seat boxes",
        "Socket pin 1 is the Yes column, pin 2 the row, and pin 3 the No column.",
        "Wires join only at a dot. Each column has 4.7 kΩ to 3.3 V and 470 Ω to its pin. Each row has 22 Ω.",
    )
    at = pins_of(centre_wires(pins), "seat keys")
    across = [250 + 220 * (column // 2) + 150 * (column % 2) for column in range(len(pins.columns))]
    down = [300 + 125 * row for row in range(len(pins.rows))]
    sheet.wire([(180, 125), (across[-1], 125)], RED)
    sheet.pi_pin(180, 125, at["pull-ups"])
    for column, x in enumerate(across):
        colour, pin = _PLUG_COLOURS[2 * (column % 2)], at[f"column {column + 1}"]
        sheet.wire([(x, 125), (x, 165)], RED)
        sheet.wire([(x, 165), (x, 765)], colour)
        sheet.joint(x, 125, RED)
        sheet.resistor(x, 165, upright=True)
        sheet.text(x + 10, 165, "4.7k", 12, "start")
        sheet.resistor(x, 725, upright=True)
        sheet.text(x + 10, 725, "470", 12, "start")
        sheet.box(x - 33, 765, 66, 62, solid(colour))
        for n, line in enumerate((f"column {column + 1}", f"Pi pin {pin}", PI[pin])):
            sheet.text(x, 778 + 18 * n, line, 13, colour=WHITE, bold=n == 1)
    for row, y in enumerate(down):
        sheet.wire([(180, y), (across[-1] - 75, y)], BLUE)
        sheet.pi_pin(180, y, at[f"row {row + 1}"], BLUE)
        sheet.resistor(212, y)
        sheet.text(212, y - 16, "22", 12)
        sheet.text(100, y - 24, f"row {row + 1}", 14, colour=BLUE, bold=True)
    for box in range(1, BOXES + 1):
        (row, yes), (_, no) = crossing(box, Key.YES), crossing(box, Key.NO)
        _socket(sheet, box, across[yes], across[no], down[row])
    return sheet


def _socket(sheet: Schematic, box: int, yes: float, no: float, row: float) -> None:
    x, y = (yes + no) / 2, row - 45
    sheet.box(x - 48, y - 38, 96, 56, BODY)
    sheet.text(x, y - 24, f"socket {box}", 14, bold=True)
    for n, (end, colour) in enumerate(zip(((yes, y), (x, row), (no, y)), _PLUG_COLOURS, strict=True)):
        pin = x + 30 * (n - 1)
        sheet.wire([(pin, y), end], colour)
        sheet.joint(*end, colour)
        sheet.circle(pin, y, 10, solid(colour))
        sheet.text(pin, y, str(n + 1), 13, colour=WHITE, bold=True)


def reader(pins: Pins) -> Schematic:
    sheet = Schematic(
        800,
        440,
        "The card reader",
        "Go by the names printed on your module. It takes 3.3 V, never 5 V. Keep the wires under 30 cm.",
    )
    at = pins_of(centre_wires(pins), "reader")
    sheet.box(340, 90, 430, 330, Style(INK, 1.5, "#dce8f7"))
    for radius in (30, 50, 70, 90):
        sheet.circle(630, 255, radius, Style(BLUE, 1.5))
    sheet.text(630, 385, "RC522", 18, bold=True)
    for n, name in enumerate(RC522):
        y = 122 + 38 * n
        if name in at:
            sheet.wire([(180, y), (360, y)], colour_of(PI[at[name]], BLUE))
            sheet.pi_pin(180, y, at[name], BLUE)
        else:
            sheet.text(330, y, "not wired", 14, "end", GREY)
        sheet.circle(360, y, 7, Style(INK, 1.5, WHITE))
        sheet.text(378, y, name, 15, "start", bold=True)
    return sheet


# The lines that reach every chip: how far across each runs, and its colour.
_BUSES = {
    "GND": (215, INK),
    "/OE": (245, PURPLE),
    "RCLK": (275, GREEN),
    "SRCLK": (305, BLUE),
    "VCC": (335, RED),
}
_INPUTS = ("SER", "VCC", "/SRCLR", "SRCLK", "RCLK", "/OE", "GND")
_CHIP_LEFT, _CHIP_RIGHT, _FIRST_CHIP, _CHIP_PITCH, _LEG_PITCH = 430, 590, 350, 275, 26


def lamps(pins: Pins) -> Schematic:
    sheet = Schematic(
        900,
        _FIRST_CHIP + SHIFT_REGISTERS * _CHIP_PITCH - 20,
        "The lamps",
        "Small numbers are the chip's legs. Wires join only at a dot.",
        "Each lamp: output, 470 Ω, the LED's long leg; its short leg to ground.",
        "Solder 100 nF between legs 16 and 8 of every chip, and one 4.7 kΩ from /OE to 3.3 V.",
    )
    at = pins_of(centre_wires(pins), "lamps")
    _legs(sheet, 720, 40)
    last = _FIRST_CHIP + (SHIFT_REGISTERS - 1) * _CHIP_PITCH
    for n, (name, (x, colour)) in enumerate(reversed(_BUSES.items())):
        y = 172 + 32 * n
        sheet.wire([(180, y), (x, y), (x, _leg_height(last, max(_INPUTS.index(name), 2)))], colour)
        sheet.pi_pin(180, y, at[name], colour)
    sheet.pi_pin(180, 140, at["SER"], TEAL)
    sheet.wire([(180, 140), (395, 140), (395, _leg_height(_FIRST_CHIP, 0))], TEAL)
    sheet.wire([(245, 310), (335, 310)], PURPLE)
    sheet.joint(245, 310, PURPLE)
    sheet.joint(335, 310, RED)
    sheet.wire([(320, 310), (335, 310)], RED)
    sheet.box(282, 304, 16, 12, Style(INK, 1.5, WHITE))
    sheet.text(290, 295, "4.7k", 12)
    for chip in range(1, SHIFT_REGISTERS + 1):
        _chip(sheet, chip, _FIRST_CHIP + (chip - 1) * _CHIP_PITCH)
    return sheet


def _leg_height(top: float, place: int) -> float:
    return top + 18 + _LEG_PITCH * place


def _chip(sheet: Schematic, chip: int, top: float) -> None:
    sheet.box(_CHIP_LEFT, top, _CHIP_RIGHT - _CHIP_LEFT, 220, BODY)
    sheet.text(520, top + 110, f"chip {chip}", 16, bold=True)
    for place, name in enumerate(_INPUTS):
        y = _leg_height(top, place)
        x, colour = (395, TEAL) if name == "SER" else _BUSES["VCC" if name == "/SRCLR" else name]
        sheet.wire([(x, y), (_CHIP_LEFT, y)], colour)
        if name != "SER":
            sheet.joint(x, y, colour)
        sheet.text(_CHIP_LEFT + 5, y, name, 13, "start")
        sheet.text(_CHIP_LEFT - 5, y - 9, str(LEG[name]), 12, "end", bold=True)
    mine = [(lamp, output_of(lamp)[1]) for lamp in LAMPS if output_of(lamp)[0] == chip]
    for place, (lamp, output) in enumerate(mine):
        y = _leg_height(top, place)
        sheet.wire([(_CHIP_RIGHT, y), (760, y)])
        sheet.text(_CHIP_RIGHT - 5, y, output, 13, "end")
        sheet.text(_CHIP_RIGHT + 5, y - 9, str(LEG[output]), 12, "start", bold=True)
        sheet.resistor(655, y)
        sheet.text(655, y, "470", 10)
        sheet.diode(715, y, ORANGE)
        sheet.joint(760, y)
        sheet.text(778, y, lamp, 15, "start", ORANGE, bold=True)
    foot = _leg_height(top, len(mine))
    sheet.wire([(760, _leg_height(top, 0)), (760, foot)])
    sheet.ground(760, foot)
    if chip < SHIFT_REGISTERS:
        turn = top + 248
        sheet.wire(
            [(510, top + 220), (510, turn), (395, turn), (395, _leg_height(top + _CHIP_PITCH, 0))], TEAL
        )
        sheet.text(510, top + 208, "QH'", 13)
        sheet.text(516, top + 232, str(LEG["QH'"]), 12, "start", bold=True)


def _legs(sheet: Schematic, x: float, top: float) -> None:
    sheet.box(x - 36, top, 72, 240, BODY)
    sheet.notch(x, top, 10)
    sheet.text(x, top + 258, "74HC595 from above", 14, bold=True)
    for name, leg in LEG.items():
        side, y = (-1, top - 6 + 28 * leg) if leg <= 8 else (1, top - 6 + 28 * (17 - leg))
        sheet.path([(x + 36 * side, y), (x + 48 * side, y)], Style(GREY, 7))
        sheet.text(x + 23 * side, y, str(leg), 13, bold=True)
        sheet.text(x + 54 * side, y, name, 13, "start" if side > 0 else "end")
