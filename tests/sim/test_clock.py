import asyncio
import weakref

import pytest

from hardware import clock
from sim.clock import Stalled, VirtualLoop, run


def test_timers_with_one_deadline_fire_in_the_order_they_were_set():
    async def main():
        fired = []
        for n in range(200):
            clock.call_at(70, lambda n=n: fired.append(n))
        await clock.sleep(70)
        return fired, clock.now()

    assert run(main()) == (list(range(200)), 70)


def test_a_day_passes_in_whole_milliseconds():
    async def main():
        for _ in range(1000):
            await clock.sleep(86_401)
        return clock.now()

    assert run(main()) == 86_401_000


def test_waiting_for_nothing_fails():
    with pytest.raises(Stalled):
        run(asyncio.Event().wait())


def test_an_error_in_a_callback_ends_the_run():
    loop = VirtualLoop()
    loop.call_later(1, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        loop.advance(2000)


def test_advance_stops_at_the_moment_its_condition_holds():
    loop, fired = VirtualLoop(), []
    loop.call_later(0.25, fired.append, 1)
    assert loop.advance(1000, until=lambda: bool(fired))
    assert loop.ms == 250
    assert not loop.advance(1000)
    assert loop.ms == 1250


def test_closing_ends_though_a_task_has_lost_its_wake_up_and_a_lamp_blinks():
    loop, unwound = VirtualLoop(), []

    def blink():
        loop.call_later(0.1, blink)

    async def stuck():
        try:
            await asyncio.sleep(0.05)
        finally:
            unwound.append(True)

    task = loop.create_task(stuck())
    loop.call(blink)
    task.cancel()
    # As when Ctrl-C falls between taking a callback from the queue and running it.
    loop._ready.clear()
    loop.close()
    assert unwound == [True]


def test_cancelled_timers_are_let_go_though_a_nearer_one_keeps_them_from_the_top():
    loop, fired, cancelled = VirtualLoop(), [], []

    def set_and_cancel(n):
        loop.call_later(10 + n * 7 % 5, fired.append, n)
        for _ in range(50):
            timer = loop.call_later(3600 if n % 2 else 11, fired.append, "cancelled")
            timer.cancel()
            cancelled.append(weakref.ref(timer))

    for n in range(20):
        loop.call_soon(set_and_cancel, n)
    loop.advance(1000)
    assert sum(timer() is not None for timer in cancelled) <= 20
    loop.advance(4_000_000)
    assert fired == sorted(range(20), key=lambda n: n * 7 % 5)
