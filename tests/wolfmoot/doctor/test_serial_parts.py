"""The steps for a PN532 and a pixel string."""

import asyncio
import os
import re

import pytest
from rich.console import Console

from controller.config.settings import Settings
from hardware.pins import Pins
from hardware.strip.layout import Layout
from sim.clock import run
from sim.faults import Faults
from sim.serial_parts import Pn532Model
from sim.serial_parts.terminals import Pty
from sim.tags import Field
from tests.hardware.serial_parts.test_system import UsbPort
from wolfmoot.cli import main
from wolfmoot.doctor.checkup import Checklist, Checkup
from wolfmoot.doctor.dialog import Dialog
from wolfmoot.doctor.simulated import MiswiredTable, SimBuilder
from wolfmoot.doctor.tables import RealTable


def examine(table, step, builder=None):
    """Return the faults, and all that was printed."""
    dialog = Dialog(builder or SimBuilder(table, lambda line: None), Pins(), Console(quiet=True))
    notes = []
    dialog.note = lambda text, *marks: notes.append(text)
    checkup = Checkup(dialog, table, Checklist((step,), 0, 5, None))
    (asyncio.run if isinstance(table, RealTable) else run)(checkup.run())
    return dialog.faults, "\n".join(notes)


def planted(faults, plugged_in=True):
    return MiswiredTable(Pins(), Faults(faults.split()), 0, plugged_in)


@pytest.mark.parametrize(
    ("step", "fault", "advice"),
    [
        ("reader", "unplugged:pn532", "carry only power"),
        ("reader", "dead:pn532", "No PN532 answers on /dev/ttyUSB1.*HSU"),
        ("reader", "forbidden:pn532", "usermod -aG dialout"),
        ("reader", "held:pn532", "another program"),
        ("reader", "dead:antenna", "does not see a card.*USB cable"),
        ("strip", "unplugged:strip", "carry only power"),
        ("strip", "dead:strip", "No WLED controller answers.*GPIO 1 and 3"),
        ("strip", "forbidden:strip", "usermod -aG dialout"),
        ("strip", "pixels:30", "set to 30 pixels.*need 36.*LED Preferences"),
        ("strip", "dead:pixel-35", "No pixel lights sun and moon"),
        ("strip", "pixels:43 threaded:offset", "No pixel lights sun and moon.*Length"),
    ],
)
def test_each_fault_is_found_alone_with_its_fix(step, fault, advice):
    [found], _ = examine(planted(fault), step)
    assert re.search(advice, found)


@pytest.mark.parametrize(
    ("faults", "names"),
    [
        ("", 0),
        ("rgb-lamp:strip", 0),
        ("threaded:reversed", 2),
        ("threaded:offset", 2),
        ("threaded:reversed threaded:offset rgb-lamp:strip", 2),
        ("threaded:gaps", 40),
        ("threaded:shuffled", 38),
    ],
)
def test_the_order_and_the_colours_are_learned_once_with_few_questions(faults, names):
    table = planted(faults)
    found, said = examine(table, "strip")
    assert (found, said.count("Which lamp blinks?")) == ([], names)
    places = {lamp: n for n, lamp in enumerate(table.centre.usb.holes) if lamp}
    assert table.layout == Layout(places, "grb" if "rgb-lamp" in faults else "rgb")
    again = planted(faults)
    again.layout = table.layout
    assert "Which lamp" not in examine(again, "strip")[1] and again.layout == table.layout


def test_a_missing_rc522_beside_a_pn532_is_no_fault():
    table = planted("cut:reader-miso", plugged_in=False)
    table.centre.usb.bus.plug(table.centre.usb.pn532)
    found, said = examine(table, "reader")
    assert found == [] and "the PN532 answers" in said and "the card has gone" in said


def test_brltty_is_named_where_it_is_installed(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("shutil.which", lambda name: name == "brltty")
    assert "apt remove brltty" in examine(planted("unplugged:strip"), "strip")[0][0]


def test_a_table_of_bought_parts_has_both_checked_unasked(tmp_path, capsys):
    assert main(["doctor", "--sim", "--table", "buzzers", "--data", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert "the PN532 answers" in said and "is set to 50 pixels" in said and "RC522" not in said


@pytest.mark.parametrize(("only", "code"), [([], 0), (["--only", "reader"], 1), (["--only", "strip"], 1)])
def test_a_part_that_was_never_bought_is_a_fault_only_if_it_is_asked_for(tmp_path, only, code):
    absent = ["--plant", "unplugged:pn532", "--plant", "unplugged:strip"]
    assert main(["doctor", "--sim", "--table", "buzzers", "--data", str(tmp_path), *absent, *only]) == code


@pytest.mark.skipif(os.name != "posix", reason="only Unix has ptys")
@pytest.mark.parametrize("answer", ["n", "", "y"])
def test_on_a_laptop_no_port_is_opened_unless_the_builder_agrees(tmp_path, monkeypatch, answer):
    monkeypatch.setattr("hardware.pi.model", lambda: None)
    ptys, listed = [], []
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: listed)

    class Builder:
        async def answer(self, request):
            if ptys:
                return "s"
            ptys.append(Pty(Pn532Model(Field())))
            listed.append(UsbPort(device=ptys[0].path))
            return answer

    found, said = examine(RealTable(Settings(), tmp_path, boxes=False), "reader", Builder())
    ptys[0]._close()
    assert "3D printer" in said and found == []
    assert ("the PN532 answers" in said) == (answer == "y")
