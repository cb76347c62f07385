"""Builders who mistype, slip, skip and leave."""

import asyncio
import io
import os

from rich.console import Console

from hardware import clock
from hardware.pins import Pins
from hardware.signals import Key
from sim.clock import run
from sim.faults import Faults
from wolfmoot.doctor.checkup import Checklist, Checkup
from wolfmoot.doctor.dialog import Dialog
from wolfmoot.doctor.keyboard import Keyboard
from wolfmoot.doctor.simulated import MiswiredTable, SimBuilder


class Asked:
    """In place of the builder, it turns a request into something that can be compared."""

    def __getattr__(self, method):
        return lambda *arguments: (method, *arguments)


ASKED = Asked()


class Wayward(SimBuilder):
    """At the first requests that are in `script`, types the line or runs the other request given there."""

    def __init__(self, table, script):
        super().__init__(table, lambda line: None)
        self.script = script

    async def answer(self, request):
        asked = request(ASKED)
        instead = self.script[asked].pop(0) if self.script.get(asked) else asked
        if callable(instead):
            instead()
            await clock.sleep(60_000)
            return "n"
        return instead if isinstance(instead, str) else await getattr(self, instead[0])(*instead[1:])


def check_with(script, steps, table=None):
    table, out = table or planted(), io.StringIO()
    dialog = Dialog(Wayward(table, script), Pins(), Console(file=out))
    checkup = Checkup(dialog, table, Checklist(tuple(steps.split()), boxes=1, chips=1, pods=1))
    run(checkup.run())
    checkup.summarise()
    assert table.centre.lit == frozenset()
    return dialog.faults, out.getvalue()


def planted(*faults):
    return MiswiredTable(Pins(), Faults(faults), pods=1)


def test_a_slip_of_the_finger_is_no_fault():
    faults, said = check_with({ASKED.press(1, Key.YES): [ASKED.press(1, Key.NO)]}, "keys")
    assert faults == []
    assert "In case it was a slip" in said


def test_a_key_that_never_comes_up_is_stuck_and_the_walk_goes_on():
    table = planted()
    faults, said = check_with(
        {ASKED.press(1, Key.YES): [lambda: table.centre.press(1, Key.YES)]}, "keys", table
    )
    assert [fault[:26] for fault in faults] == ["Yes on box 1 is stuck down"]
    assert "ok     No on box 1" in said


def test_what_is_not_understood_is_asked_again():
    script = {
        ASKED.listen(): ["maybe"],
        ASKED.see_lamp("seat-2"): ["the red one", "Seat 2"],
        ASKED.press(None, Key.NEXT): [""],
    }
    faults, said = check_with(script, "speaker lamps keys")
    assert faults == []
    assert all(hint in said for hint in ("Type y or n", "The lamps are", "Still waiting", "All is well"))


def test_lamps_that_blink_together_are_a_bridge():
    (fault,), _ = check_with({ASKED.see_lamp("seat-4"): ["SEAT4, seat_05"]}, "lamps")
    assert "With seat-4, seat-5 blinked too" in fault


def test_skipping_keeps_what_was_found_and_goes_on_to_the_next_step():
    (fault,), said = check_with({ASKED.see_lamp("seat-5"): ["S"]}, "lamps keys", planted("dead:seat-2"))
    assert "seat-2" in fault
    assert said.endswith("Not fully checked: lamps.\n")


def test_quitting_never_claims_that_all_is_well():
    faults, said = check_with({ASKED.see_any_lamp(): ["q"]}, "system lamps keys")
    assert faults == []
    assert "All is well" not in said
    assert said.endswith("Not fully checked: lamps and keys.\n")


def test_with_nothing_to_probe_with_all_four_wires_are_named():
    (fault,), _ = check_with({ASKED.probe("lamp data"): ["s"]}, "lamps", planted("cut:lamp-latch"))
    assert fault.count("BCM") == 4


def test_dark_lamps_with_sound_wires_point_to_the_power():
    (fault,), _ = check_with({ASKED.see_any_lamp(): ["n"]}, "lamps")
    assert "3.3 V on legs 16 and 10" in fault


def test_a_reader_that_dies_in_the_middle_has_a_loose_wire():
    table = planted()
    (fault,), _ = check_with({ASKED.move_card(False): [table.centre.field.go_deaf]}, "reader", table)
    assert "loose wire" in fault


def test_a_pod_that_drops_out_is_one_fault():
    table = planted()
    script = {ASKED.press_pod(table.hub.id_of(1), Key.RIGHT): [lambda: table.hub.unplug(1)]}
    (fault,), _ = check_with(script, "pods", table)
    assert "dropped" in fault


def test_the_keyboard_gives_each_line_and_then_skips_for_ever():
    reading, writing = os.pipe()
    os.write(writing, b"y\r\n\xff\nn")
    os.close(writing)

    async def main():
        keyboard = Keyboard(reading)
        return [(await keyboard.answer(ASKED.listen())).strip() for _ in range(6)]

    assert asyncio.run(main()) == ["y", "\ufffd", "n", "skip", "skip", "skip"]
    os.close(reading)
