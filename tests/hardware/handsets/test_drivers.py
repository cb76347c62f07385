"""The handsets' drivers, on the models."""

import pytest

from hardware.handsets.buzzers import buttons_down, lamp_report
from hardware.handsets.event_nodes import EV_SYN, EVENT, SYN_DROPPED
from hardware.handsets.gamepads import PadState
from hardware.signals import HandsetArrived, HandsetKey, HandsetLost, Key
from sim.clock import VirtualLoop
from sim.handsets import SimHandsets
from sim.handsets.buzz_set import DESCRIPTOR


class Bench:
    """Three sets, held by 1 to 12, and four unlike gamepads."""

    def __init__(self):
        self.loop, self.hub, self.signals = VirtualLoop(), SimHandsets(range(1, 13), range(13, 17)), []
        self.buzzers, self.gamepads = self.hub.drivers

    def start(self):
        return self.do(lambda: [driver.start(self.signals.append) for driver in self.hub.drivers])

    def do(self, deed, ms=100):
        """The signals that follow from it."""
        self.signals.clear()
        self.loop.call(deed)
        self.loop.advance(ms)
        return list(self.signals)

    def tap(self, number, key):
        return self.do(lambda: self.hub.press(number, key)) + self.do(lambda: self.hub.release(number, key))


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    bench.loop.close()


@pytest.mark.parametrize(
    ("report", "place", "colour"),
    [
        ("7f7f0100f0", 0, "red"),
        ("7f7f0001f0", 1, "orange"),
        ("7f7f0020f0", 2, "orange"),
        ("7f7f0000f8", 3, "blue"),
    ],
)
def test_a_report_is_read_as_the_kernel_maps_it(report, place, colour):
    down = [buttons_down(bytes.fromhex(report), n) for n in range(4)]
    assert down == [{colour} if n == place else set() for n in range(4)]


def test_the_bytes_are_those_of_a_real_set():
    assert lamp_report([True, False, False, True]).hex() == "0000ff0000ff0000"
    assert len(DESCRIPTOR) == 78


def test_each_buzzer_reports_each_change_once_whatever_its_sets_quirks(bench):
    assert len(bench.start()) == 16
    for number in range(1, 13):
        down, up = bench.tap(number, Key.LEFT)
        assert bench.hub.number_of(down.handset) == number
        assert (down.button, down.down, up.down) == ("orange", True, False)


def test_unlike_gamepads_all_step_both_ways(bench):
    bench.start()
    for number in range(13, 17):
        for key in (Key.LEFT, Key.RIGHT):
            assert [(it.button, it.down) for it in bench.tap(number, key)] == [(key, True), (key, False)]
    assert len({bench.tap(number, Key.YES)[0].button for number in range(13, 17)}) == 4


def test_a_shaky_stick_steps_once():
    pad, seen = PadState(), []
    for lean in (0.5, 0.7, 0.55, 0.65, 0.2, -0.5):
        pad.lean(0, lean)
        seen.append(set(pad.down))
    assert seen == [set(), {"right"}, {"right"}, {"right"}, set(), set()]


def test_a_button_is_let_go_when_the_kernel_has_dropped_events(bench):
    bench.start()
    [down] = bench.do(lambda: bench.hub.press(13, Key.YES))
    dropped = EVENT.pack(0, 0, EV_SYN, SYN_DROPPED, 0)
    assert bench.do(lambda: bench.hub.lead(13).send(dropped)) == [
        HandsetKey(down.handset, down.button, False)
    ]


def test_lamps_light_and_go_out_and_a_set_that_refuses_them_plays_on(bench):
    everybody = frozenset(signal.handset for signal in bench.start() if not signal.handset.endswith("2"))
    bench.do(lambda: bench.buzzers.light(everybody))
    assert [n for n in range(1, 17) if bench.hub.lamp(n)] == [1, 3, 4, 5, 7, 8]
    [problem] = bench.buzzers.problems()
    assert "/dev/hidraw2 refuses to light" in problem and bench.tap(9, Key.YES)
    bench.do(bench.buzzers.close)
    assert not any(map(bench.hub.lamp, range(1, 13)))


@pytest.mark.parametrize(("number", "handsets"), [(1, 4), (13, 1)])
def test_a_device_that_is_replugged_between_two_scans_is_lost_and_found(bench, number, handsets):
    bench.start()
    signals = bench.do(lambda: (bench.hub.unplug(number), bench.hub.plug(number, port=30)), 600)
    assert [type(it) for it in signals] == [HandsetLost] * handsets + [HandsetArrived] * handsets
    assert "1.30" in signals[-1].port and bench.tap(number, Key.YES)


@pytest.mark.parametrize(("number", "rule"), [(1, 'ATTRS{idVendor}=="054c"'), (13, "ID_INPUT_JOYSTICK")])
def test_a_device_that_may_not_be_opened_gets_one_message_with_the_fix(bench, number, rule):
    bench.hub.lead(number).forbidden = True
    bench.start()
    assert "may not be opened" not in str(bench.hub.warnings)  # udev may be about to allow it.
    bench.loop.advance(5000)
    assert str(bench.hub.warnings).count("may not be opened") == 1 and rule in str(bench.hub.warnings)
    bench.hub.lead(number).forbidden = False
    bench.loop.advance(500)
    assert bench.tap(number, Key.YES)
    assert "may not" not in str(bench.buzzers.problems() + bench.gamepads.problems())
