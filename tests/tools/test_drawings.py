"""The guide's drawings and tables against the pin tables, and those against the parts' own pin-outs."""

import math
import re
from itertools import combinations
from pathlib import Path

import pytest

from firmware import pins as pod_pins
from hardware.pins import BOXES, HEADER, LAMPS, LEG, Pins, crossing, output_of
from hardware.signals import Key
from tools.drawings import centre
from tools.drawings.guide import DOCS, files
from tools.drawings.wires import PI, PICO, centre_wires, pins_of, pod_wires
from wolfmoot.printing import board, templates

# The Pi's header as its maker lists it, from pin 1.
J8 = "+ 5V 2 5V 3 - 4 14 - 15 17 18 27 - 22 23 + 24 10 - 9 25 11 8 - 7 0 1 5 - 6 12 13 - 19 16 26 20 - 21"


def test_the_committed_drawings_and_tables_are_those_of_the_pin_table():
    stale = [path.name for path, text in files(Pins()).items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m tools.drawings"


def test_a_moved_pin_moves_in_the_drawings():
    moved = Pins(lamp_latch=14)
    assert "Pi pin 8 (GPIO 14)" in str(centre.lamps(moved))
    assert "Pi pin 8 (GPIO 14)" not in str(centre.lamps(Pins()))
    assert str(centre.header(moved)) != str(centre.header(Pins()))


def test_the_header_is_the_pis():
    names = {"+": "3.3 V", "5V": "5 V", "-": "ground", "0": "ID_SD", "1": "ID_SC"}
    assert {place: names.get(word, f"GPIO {word}") for place, word in enumerate(J8.split(), 1)} == PI


def test_no_pin_is_used_twice_and_every_signal_is_drawn():
    used = [pin for _, pin in Pins().uses()]
    assert len(set(used)) == len(used)
    drawn = [wire.pin for wire in centre_wires(Pins()) if PI[wire.pin].startswith("GPIO")]
    assert sorted(drawn) == sorted(HEADER[pin] for name, pin in Pins().uses() if name != "SPI0 CE1")
    gpios = [f"GP{pin}" for name, pin in vars(pod_pins).items() if name.isupper()]
    drawn = [PICO[wire.pin] for wire in pod_wires() if PICO[wire.pin].startswith("GP")]
    assert sorted(drawn) == sorted(set(gpios)) == sorted(gpios)


def test_power_and_ground_are_not_swapped():
    supplies = {"GND": "ground", "VCC": "3.3 V", "3.3V": "3.3 V", "pull-ups": "3.3 V", "VDD": "VBUS"}
    for names, wires in ((PI, centre_wires(Pins())), (PICO, pod_wires())):
        for wire in wires:
            assert names[wire.pin].startswith(supplies.get(wire.terminal, "GP")), wire
    assert [LEG[name] for name in ("VCC", "GND", "QA", "QH", "SER", "QH'")] == [16, 8, 15, 7, 14, 9]
    assert [PICO[pin] for pin in (6, 14, 21, 36, 38, 40)] == [
        "GP4",
        "GP10",
        "GP16",
        "3.3 V",
        "ground",
        "VBUS",
    ]


def test_the_reader_is_on_spi0():
    at = pins_of(centre_wires(Pins()), "reader")
    assert [at[name] for name in ("MOSI", "MISO", "SCK", "SDA")] == [19, 21, 23, 24]


def test_each_key_and_each_lamp_has_a_place_of_its_own():
    keys = {crossing(box, key) for box in range(1, BOXES + 1) for key in (Key.YES, Key.NO)}
    assert keys == {(row, column) for row in range(4) for column in range(8)}
    assert len({output_of(lamp) for lamp in LAMPS}) == 36


def test_the_boards_holes_are_on_the_face_and_well_apart():
    holes = [*map(board.place_of, LAMPS), *board.HOST_KEYS.values()]
    assert all(10 < x < board.SIZE[0] - 10 and 10 < y < board.SIZE[1] - 10 for x, y in holes)
    assert min(math.dist(a, b) for a, b in combinations(holes, 2)) >= 2 * board.LAMP_HOLE
    near, left, far = (board.place_of(f"seat-{seat}") for seat in (1, 5, 9))
    assert near[1] > left[1] > far[1] and left[0] < near[0], "the ring must run clockwise"


def test_the_cardboard_matches_the_printed_cases_and_its_hood_hides_the_screen():
    source = "".join(path.read_text() for path in (DOCS.parent / "hardware/cases").glob("*.scad"))
    sizes = {name: float(size) for name, size in re.findall(r"(?m)^(\w+) = ([\d.]+);", source)}
    ours = {
        name.lower(): size for name, size in vars(templates).items() if re.fullmatch("[A-Z][A-Z_]+", name)
    }
    ours = {name: size for name, size in ours.items() if isinstance(size, int)}
    assert len(ours) == 13
    assert ours.items() <= sizes.items()
    lit_width = 21.7
    assert math.degrees(math.atan2((sizes["hood_width"] + lit_width) / 2, sizes["hood_length"])) < 27


@pytest.mark.parametrize("page", ["build", "soldering", "wiring", "install", "printing", "troubleshooting"])
def test_the_guides_pictures_and_headings_exist(page):
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    assert all((DOCS / image).is_file() for image in re.findall(r"images/[\w.-]+", text))
    for name, anchor in re.findall(r"\((\w+\.md)#([\w-]+)\)", text):
        headings = re.findall(r"(?m)^#+ (.*)", Path(DOCS, name).read_text(encoding="utf-8"))
        assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
