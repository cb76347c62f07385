"""A machine that sleeps, or stands still, under a real table's loop. The clocks are the test's."""

import asyncio
import selectors
import time
from functools import partial
from types import SimpleNamespace

import pytest

from controller.config.settings import Settings
from controller.storage import Store
from controller.table.observer import Observer
from controller.table.table import Cause, Interrupted
from hardware import clock
from hardware.board import Board
from wolfmoot import awake_clock, real_table
from wolfmoot.awake_clock import AwakeClock
from wolfmoot.real_loop import RealLoop

SPEEDS = pytest.mark.parametrize("speed", [1, 20])


class Machine:
    """Each wait of the loop passes at once, and moves the clock on by its length."""

    def __init__(self):
        self.elapsed, self.worked, self.gaps = 5000.0, 0.0, []
        self.during_next_wait = None
        self.make_clock = partial(AwakeClock, elapsed=lambda: self.elapsed, worked=lambda: self.worked)

    def stand_still(self, seconds, working=0.0):
        self.elapsed += seconds
        self.worked += seconds * working

    def wait(self, seconds):
        assert seconds < awake_clock.SKIP_SECONDS, "the loop would take this wait for a gap, and wait again"
        self.elapsed += seconds + 1e-6
        if seconds and (happen := self.during_next_wait):
            self.during_next_wait = None
            happen()

    def run(self, speed, main):
        def make_loop():
            return RealLoop(speed, lambda: self.gaps.append(clock.now()), self.make_clock)

        with asyncio.Runner(loop_factory=make_loop) as runner:
            return runner.run(main)


@pytest.fixture
def machine(monkeypatch):
    machine, select = Machine(), selectors.DefaultSelector.select

    def at_once(selector, timeout):
        if not (ready := select(selector, 0)):
            machine.wait(timeout)
        return ready

    monkeypatch.setattr(selectors.DefaultSelector, "select", at_once)
    return machine


@SPEEDS
def test_a_long_quiet_wait_is_counted_in_full_and_is_no_gap(speed, machine):
    machine.run(speed, asyncio.sleep(600))
    assert machine.elapsed - 5000 == pytest.approx(600 / speed, abs=0.01) and machine.gaps == []


@SPEEDS
@pytest.mark.parametrize("in_a_wait", [True, False])
@pytest.mark.parametrize(
    ("seconds", "working", "pauses"),
    [(3600, 0, True), (4.1, 0.01, True), (2.5, 0, False), (30, 1, False), (30, 0.1, False)],
)
def test_a_gap_brings_no_deadline_nearer(speed, in_a_wait, seconds, working, pauses, machine):
    async def main():
        stand_still = partial(machine.stand_still, seconds, working)
        deadline = asyncio.ensure_future(asyncio.sleep(40))
        await asyncio.sleep(5)
        if in_a_wait:
            machine.during_next_wait = stand_still
        else:
            stand_still()
        await deadline

    machine.run(speed, main())
    assert machine.elapsed - 5000 >= seconds + 40 / speed
    assert machine.gaps == [pytest.approx(5000, abs=2)] * pauses


def test_a_machine_that_is_always_late_keeps_its_time(machine):
    async def main():
        for _ in range(100):
            machine.during_next_wait = partial(machine.stand_still, 0.9)
            await asyncio.sleep(1)
        return clock.now()

    assert machine.run(1, main()) == pytest.approx(190_000, abs=100) and machine.gaps == []


@pytest.mark.parametrize(
    ("platform", "expected"), [("linux", "boottime"), ("darwin", "posix monotonic"), ("win32", "monotonic")]
)
def test_the_clock_is_the_one_that_counts_sleep_and_never_the_one_that_ntp_sets(
    platform, expected, monkeypatch
):
    clocks = SimpleNamespace(
        monotonic=lambda: "monotonic",
        clock_gettime=lambda which: which,
        CLOCK_BOOTTIME="boottime",
        CLOCK_MONOTONIC="posix monotonic",
    )
    monkeypatch.setattr(awake_clock, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(awake_clock, "time", clocks)
    assert awake_clock.time_with_sleep() == expected


def test_setting_the_date_is_no_gap(monkeypatch):
    gaps = []
    awake = AwakeClock(lambda: gaps.append(True))
    monkeypatch.setattr(time, "time", lambda: 4e9)
    assert awake.read() < 1000 and gaps == []


def test_a_gap_before_the_table_is_put_together_is_no_error(machine, monkeypatch, caplog):
    async def slow_to_start(*arguments):
        machine.stand_still(60)
        await clock.sleep(1)

    monkeypatch.setattr(real_table, "RealLoop", partial(RealLoop, make_clock=machine.make_clock))
    monkeypatch.setattr(real_table, "until_stopped", slow_to_start)
    real_table.run_table(None, Settings(), None, None)
    assert caplog.messages == []


@SPEEDS
def test_sleep_interrupts_the_table_ahead_of_a_deadline_that_was_about_to_fall(speed, machine, monkeypatch):
    stops = []

    async def night():
        machine.during_next_wait = partial(machine.stand_still, 3600)
        await clock.sleep(10)
        pytest.fail("the deadline fell")

    async def flow(parts):
        with pytest.raises(Interrupted) as stop:
            await parts.table.interruptible(night())
        stops.append(stop.value.cause)

    monkeypatch.setattr(real_table, "RealLoop", partial(RealLoop, make_clock=machine.make_clock))
    monkeypatch.setattr("gc.freeze", lambda: None)
    with Store.open(None, threaded=False) as store:
        board = Board([])
        real_table.run_table(board, Settings(), store, flow, Observer(), speed)
    assert stops == [Cause.SLEEP]
