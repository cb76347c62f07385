"""What a running table prints, and how it is stopped. It prints only what the speaker says."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from controller.recap.tale import printable
from controller.table.observer import Observer
from hardware import clock


class Captions(Observer):
    """A game goes on when its captions cannot be printed, unless they are `essential`."""

    def __init__(self, *, essential: bool = False) -> None:
        self._essential = essential
        self._start: int | None = None

    def stage(self, stage: object) -> None:
        self._start = clock.now() if self._start is None else self._start

    def said(self, text: str, ms: int) -> None:
        minutes, seconds = divmod((clock.now() - (self._start or 0)) // 1000, 60)
        try:
            print(f"{minutes:3}:{seconds:02}  {printable(text)}", flush=True)
        except OSError:
            if self._essential:
                raise


def counted(number: int, noun: str) -> str:
    """For the command line, which is in English alone."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def show_warnings() -> None:
    logging.basicConfig(level=logging.WARNING, format="wolfmoot: warning: %(message)s")


@contextmanager
def on_stop(stop: Callable[[], object]) -> Iterator[None]:
    """Ctrl-C and SIGTERM only ask. The table stops between two steps, with everything saved."""
    before = {number: signal.signal(number, lambda *_: stop()) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


async def cancelled_on_stop(work: Awaitable[None]) -> None:
    """KeyboardInterrupt, raised inside the loop, could lose another task's wake-up."""
    loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
    with on_stop(lambda: loop.call_soon_threadsafe(task.cancel)):
        await task
