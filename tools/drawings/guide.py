"""The guide's generated parts: each drawing, and the tables that stand between marks in its pages."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from hardware.pins import BOXES, HEADER, LAMPS, LEG, SHIFT_REGISTERS, Pins, crossing, output_of
from hardware.signals import Key
from tools.drawings import centre
from tools.drawings.plug_in import plug_in_table
from tools.drawings.pod import lamp_legs, pod
from tools.drawings.svg import Svg
from tools.drawings.wires import PI, PICO, Wire, centre_wires, pod_wires
from wolfmoot.printing import board, string_face, templates
from wolfmoot.printing.sheet import Sheet

DOCS = Path(__file__).parents[2] / "docs"
_PAGE = "wiring.md"


def files(pins: Pins) -> dict[Path, str]:
    """What each generated file should hold."""
    drawings = {
        "header": centre.header(pins),
        "host-keys": centre.host_keys(pins),
        "seat-box": centre.seat_box(),
        "matrix": centre.matrix(pins),
        "lamps": centre.lamps(pins),
        "reader": centre.reader(pins),
        "pod": pod(),
        "pod-lamp": lamp_legs(),
    }
    wanted = {DOCS / f"images/wiring-{name}.svg": str(sheet) for name, sheet in drawings.items()}
    wanted[DOCS / "images/plug-in-table.svg"] = str(plug_in_table())
    wanted[DOCS / "images/board-face.svg"] = _true_size(board.draw_board)
    wanted[DOCS / "images/string-face.svg"] = _true_size(string_face.draw_face)
    wanted[DOCS / "images/string-underside.svg"] = _true_size(string_face.draw_underside)
    wanted[DOCS / "images/template-seat-box.svg"] = _true_size(templates.draw_seat_box)
    wanted[DOCS / "images/template-pod.svg"] = _true_size(templates.draw_pod)
    wanted[DOCS / _PAGE] = _with_tables((DOCS / _PAGE).read_text(encoding="utf-8"), _tables(pins))
    return wanted


def _true_size(draw: Callable[[Sheet], None]) -> str:
    sheet = Svg(*board.SIZE, true_size=True)
    draw(sheet)
    return str(sheet)


def _with_tables(page: str, tables: dict[str, str]) -> str:
    for name, table in tables.items():
        page, found = re.subn(rf"(?s)(<!-- {name} -->\n).*?(<!-- end -->)", rf"\g<1>{table}\g<2>", page)
        if not found:
            raise ValueError(f"{_PAGE} has lost its mark <!-- {name} -->")
    return page


def _tables(pins: Pins) -> dict[str, str]:
    return {
        "header": _wires("Pi pin", PI, centre_wires(pins)),
        "pod": _wires("Pico pin", PICO, pod_wires()),
        "sockets": _table(
            ("Socket", "Its pin 1 (Yes)", "Its pin 2 (row)", "Its pin 3 (No)"),
            (_socket(box, pins) for box in range(1, BOXES + 1)),
        ),
        "lamps": _lamps(),
    }


def _wires(heading: str, names: dict[int, str], wires: list[Wire]) -> str:
    rows = ((wire.part, wire.terminal, wire.pin, names[wire.pin]) for wire in wires)
    return _table(("Part", "Terminal", heading, "Which is"), rows)


def _socket(box: int, pins: Pins) -> tuple[object, ...]:
    (row, yes), (_, no) = crossing(box, Key.YES), crossing(box, Key.NO)
    return (box, *(f"Pi pin {HEADER[bcm]}" for bcm in (pins.columns[yes], pins.rows[row], pins.columns[no])))


def _lamps() -> str:
    lit = {output_of(lamp): lamp for lamp in LAMPS}
    chips = range(1, SHIFT_REGISTERS + 1)
    outputs = [f"Q{letter}" for letter in "ABCDEFGH"]
    rows = ((out, LEG[out], *(lit.get((chip, out), "unused") for chip in chips)) for out in outputs)
    return _table(("Output", "Leg", *(f"Chip {chip}" for chip in chips)), rows)


def _table(headings: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n" + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines) + "\n"
