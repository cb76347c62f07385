"""Each fault is planted in the simulated wiring. The doctor must find it, name it, and blame nothing else."""

import re

import pytest

from engine.errors import BadInput
from hardware.pins import Pins
from sim.faults import Faults
from wolfmoot.doctor.checkup import Checklist
from wolfmoot.doctor.launch import check_simulated

ROW_1, ROW_2 = "row 1 (BCM 4, header pin 7)", "row 2 (BCM 5, header pin 29)"
COLUMN_1, COLUMN_2 = "column 1 (BCM 16, header pin 36)", "column 2 (BCM 18, header pin 12)"
DATA, CLOCK = "lamp data (BCM 17, header pin 11)", "lamp clock (BCM 27, header pin 13)"
LATCH, ENABLE = "lamp latch (BCM 22, header pin 15)", "lamp /OE (BCM 12, header pin 32)"


@pytest.fixture
def examine(capsys):
    def examine(steps, planted, boxes=8, chips=5, pins=None):
        code = check_simulated(
            pins or Pins(), Checklist(tuple(steps.split()), boxes, chips, None), planted.split()
        )
        found = re.findall(r"^ +\d+\. +(.*)", capsys.readouterr().out, re.MULTILINE)
        assert code == (1 if found else 0)
        return [fault.lower() for fault in found]

    return examine


CASES = [
    ("keys", "cut:row-2", [f"{ROW_2} is broken"]),
    ("keys", "cut:column-2", [f"{COLUMN_2} is broken"]),
    ("keys", "swap:row-1,row-2", [f"{ROW_1} and {ROW_2} are swapped"]),
    ("keys", "swap:column-1,column-2", [f"{COLUMN_1} and {COLUMN_2} are swapped"]),
    ("keys", "cut:box-5", ["neither key on box 5", ROW_2]),
    ("keys", "dead:box-5-no", ["No on box 5 does not answer", COLUMN_2]),
    ("keys", "swap:box-1-yes,box-1-no", ["Yes on box 1 and No on box 1 are swapped", COLUMN_1, COLUMN_2]),
    ("keys", "reversed-diode:box-5-no", ["No on box 5 is the wrong way round", f"toward {ROW_2}"]),
    ("keys", "no-diode:box-1-yes", ["Yes on box 1 is missing", f"toward {ROW_1}"]),
    ("keys", "stuck:box-5-yes", ["Yes on box 5 is stuck", ROW_2, COLUMN_1]),
    ("keys", "stuck:pause", ["Pause key is stuck", "BCM 3, header pin 5"]),
    ("keys", "cut:next", ["Next key does not answer", "BCM 2, header pin 3"]),
    ("keys", "swap:next,pause", ["Next key and the Pause key are swapped"]),
    ("keys", "short:column-1,column-2", [f"{COLUMN_1} and {COLUMN_2} are shorted"]),
    ("keys", "short:row-1,ground", [f"ground and {ROW_1} are shorted"]),
    ("keys", "no-pull-up:column-2", [f"no pull-up on {COLUMN_2}"]),
    ("lamps", "cut:lamp-data", [f"broken or on the wrong pin: {DATA} to leg 14 of chip 1."]),
    ("lamps", "cut:lamp-clock", [f"broken or on the wrong pin: {CLOCK} to leg 11 of chip 1."]),
    ("lamps", "cut:lamp-latch", [f"broken or on the wrong pin: {LATCH} to leg 12 of chip 1."]),
    ("lamps", "cut:lamp-oe", [f"broken or on the wrong pin: {ENABLE} to leg 13 of chip 1."]),
    ("lamps", "swap:lamp-clock,lamp-latch", ["swapped", CLOCK, LATCH]),
    ("lamps", "swap:lamp-data,lamp-clock", ["swapped", DATA, CLOCK]),
    ("lamps", "cut:chip-2", ["leg 9 of chip 1 to leg 14 of chip 2"]),
    ("lamps", "cut:chip-5", ["leg 9 of chip 4 to leg 14 of chip 5"]),
    ("lamps", "dead:fire-3", ["fire-3 does not blink", "QB (leg 1) of chip 4"]),
    ("lamps", "swap:seat-1,moon", ["seat-1 and moon are swapped", "QA (leg 15) of chip 1"]),
    ("lamps", "no-pull-up:lamp-oe", [f"no pull-up on {ENABLE}"]),
    ("reader", "cut:reader-miso", ["does not answer", "reader MISO (BCM 9, header pin 21)"]),
    ("reader", "dead:antenna", ["does not see a card"]),
    ("speaker", "unplugged:speaker", ["Plug a speaker in"]),
    ("speaker", "dead:speaker", ["alsamixer"]),
    ("pods", "cut:pod-2", ["only 1 of 2", "wolfmoot flash"]),
    ("pods", "dead:pod-1-left", ["Left on pod 1", "does not answer", "GP10 (Pico pin 14)"]),
    ("pods", "stuck:pod-2-no", ["No on pod 2", "stuck", "GP13 (Pico pin 17)"]),
    ("pods", "dead:pod-2-lamp", ["lamp of pod 2", "GP16 (Pico pin 21)"]),
    ("pods", "dead:pod-1-display", ["display", "SDA (GP4)"]),
]


@pytest.mark.parametrize(("step", "planted", "words"), CASES, ids=[case[1] for case in CASES])
def test_one_fault_gives_one_finding_that_names_it(examine, step, planted, words):
    (fault,) = examine(step, planted)
    assert [word for word in words if word.lower() not in fault] == [], fault


def test_a_row_swapped_with_a_column_is_not_blamed_on_the_diode_where_they_cross(examine):
    (fault,) = examine("keys", "swap:row-1,column-1", boxes=16)
    assert f"{COLUMN_1} and {ROW_1} are swapped".lower() in fault


def test_several_faults_at_once_are_told_apart(examine):
    planted = "swap:row-1,row-2 cut:row-4 stuck:box-9-no reversed-diode:box-2-no dead:sun cut:chip-5"
    signs = ["sun", "before chip 5", "box 9 is stuck", "row 4", "are swapped", "no on box 2 is the wrong way"]
    found = examine("lamps keys", planted, boxes=16)
    assert [sum(sign in fault for fault in found) for sign in signs] == [1] * len(found)


def test_swapped_pod_keys_are_each_given_their_pin(examine):
    yes, no = examine("pods", "swap:pod-1-yes,pod-1-no")
    assert "belongs on gp12" in yes
    assert "belongs on gp13" in no


def test_what_is_not_built_yet_is_not_blamed(examine):
    assert examine("lamps keys", "cut:row-2 cut:column-3 cut:chip-3", boxes=1, chips=2) == []


def test_the_only_box_in_the_wrong_socket_is_told_where_it_belongs(examine):
    yes, _ = examine("keys", "swap:row-1,row-2", boxes=1)
    assert "taken for yes on box 5" in yes
    assert f"belongs on {ROW_1}".lower() in yes


def test_a_moved_pin_is_named_by_its_new_place(examine):
    (fault,) = examine("lamps", "cut:lamp-latch", pins=Pins(lamp_latch=14))
    assert "lamp latch (bcm 14, header pin 8)" in fault


@pytest.mark.parametrize(
    "fault", ["", "melt:row-1", "cut", "cut:row-5", "swap:row-1,row-1", "swap:row-1,sun", "dead:box-17-no"]
)
def test_a_fault_that_cannot_be_planted_is_refused(fault):
    with pytest.raises(BadInput, match=re.escape(repr(fault))):
        Faults([fault])
