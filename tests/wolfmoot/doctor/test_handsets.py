"""The doctor finds each fault that is planted in the handsets, and blames nothing else."""

import re

import pytest

from hardware.pins import Pins
from wolfmoot.doctor.checkup import Checklist
from wolfmoot.doctor.launch import check_simulated


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        ("", ""),
        ("unplugged:handsets", "No buzzer or gamepad is plugged in"),
        ("forbidden:set", "Buzz! set at /dev/hidraw0 may not be opened.*install.sh.*uaccess"),
        ("forbidden:gamepad-2", "gamepad at /dev/input/event1 may not be opened.*uaccess"),
        ("dead:set-lamps", "refuses to light its lamps"),
        ("dead:buzzer-2-lamp", "lamp of buzzer 2 .* does not light"),
        ("dead:buzzer-3-orange", "orange button on buzzer 3 .* does not answer"),
        ("stuck:buzzer-1-blue", "blue button on buzzer 1 .* is stuck down"),
        ("cut:buzzer-2", "No press came from /dev/hidraw0#2"),
        ("cut:set", "link to a buzzer dropped"),
        ("cut:gamepad-1", "link to a gamepad dropped"),
        ("dead:gamepad-2-no", "Fewer than two buttons answer on gamepad 2"),
    ],
)
def test_a_planted_fault_is_named(capsys, planted, fault):
    code = check_simulated(Pins(), Checklist(("handsets",), 0, 5, None), planted.split())
    out = capsys.readouterr().out
    found = re.findall(r"^ +\d+\. +(.*)", out, re.MULTILINE)
    assert code == len(found) == bool(fault)
    assert re.search(fault, found[0]) if fault else len(re.findall(r"ok +(buzzer|gamepad) \d", out)) == 6
