"""A clock that leaves out the time for which the machine slept, or this process stood still."""

import sys
import time
from collections.abc import Callable
from typing import Final

# Whoever uses the clock reads it at least this often. A longer wait between two readings is a gap.
READ_EVERY_SECONDS: Final = 1.0
# A gap of this length is not counted.
SKIP_SECONDS: Final = 2.0
# One of this length is reported too, unless the process worked for more than this share of it.
REPORT_SECONDS: Final = 4.0
BUSY_SHARE: Final = 0.05


def time_with_sleep() -> float:
    """Seconds on a clock that runs on while the machine sleeps, and that nobody can set, NTP included.

    `time.monotonic` stops during sleep on Linux and macOS, which would hide the gap.
    """
    if sys.platform == "win32":
        return time.monotonic()
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.clock_gettime(time.CLOCK_MONOTONIC)


class AwakeClock:
    """It starts at 0."""

    def __init__(
        self,
        on_gap: Callable[[], object],
        elapsed: Callable[[], float] = time_with_sleep,
        worked: Callable[[], float] = time.process_time,
    ) -> None:
        self._on_gap, self._elapsed, self._worked = on_gap, elapsed, worked
        self._seconds = 0.0
        self._read_at, self._worked_by_then = elapsed(), worked()

    def read(self) -> float:
        now, worked = self._elapsed(), self._worked()
        step, work = now - self._read_at, worked - self._worked_by_then
        self._read_at, self._worked_by_then = now, worked
        if step < SKIP_SECONDS:
            self._seconds += step
        elif step >= REPORT_SECONDS and work < step * BUSY_SHARE:
            self._on_gap()
        return self._seconds
