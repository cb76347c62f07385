"""An asyncio loop on virtual time: it jumps to the next timer instead of waiting for it."""

import asyncio
import heapq
import itertools
from collections import deque
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_CLOSING_TRIES = 3
_CLOSING_MS = 60_000
# A sweep goes through the whole heap, so it waits until there are this many timers to drop.
_FEWEST_TO_SWEEP = 16

# The type stubs make the whole socket interface abstract, which asyncio itself does not.
if TYPE_CHECKING:
    _Loop = asyncio.SelectorEventLoop
else:
    _Loop = asyncio.AbstractEventLoop


class Stalled(RuntimeError):
    """Everything is waiting, and no timer is left that could wake anything."""


class VirtualLoop(_Loop):
    """Timers keep whole milliseconds, and those with one deadline fire in the order they were set.

    asyncio's own loop promises neither, and polls its sockets at every turn. This one has tasks,
    futures and timers only: no sockets, signals or threads.
    """

    def __init__(self) -> None:
        self.ms = 0
        self._ready: deque[asyncio.Handle] = deque()
        self._timers: list[tuple[int, int, asyncio.TimerHandle]] = []
        self._order = itertools.count()
        self._cancelled_since_sweep = 0
        self._running = False
        self._closed = False
        self._failure: BaseException | None = None

    def advance(self, ms: int, until: Callable[[], bool] | None = None) -> bool:
        """Run `ms` of table time. Stop early, and return True, at the first moment that `until` holds."""
        return self._run(self.ms + ms, until)

    def run_until_complete(self, future: Any) -> Any:
        task = asyncio.ensure_future(future, loop=self)
        self._run(None, task.done)
        return task.result()

    def _run(self, limit: int | None, until: Callable[[], bool] | None) -> bool:
        ready, timers = self._ready, self._timers
        asyncio._set_running_loop(self)
        self._running = True
        try:
            while True:
                while ready:
                    handle = ready.popleft()
                    if not handle.cancelled():
                        handle._run()
                if self._failure is not None:
                    failure, self._failure = self._failure, None
                    raise failure
                if until is not None and until():
                    return True
                while timers and timers[0][2].cancelled():
                    heapq.heappop(timers)
                if limit is not None and (not timers or timers[0][0] > limit):
                    self.ms = limit
                    return False
                if not timers:
                    raise Stalled(f"nothing more can happen, at {self.ms} ms")
                self.ms, _, timer = heapq.heappop(timers)
                ready.append(timer)
        finally:
            self._running = False
            asyncio._set_running_loop(None)

    def call(self, function: Callable[[], T]) -> T:
        """Run a plain function inside the loop, where it can read the clock and set timers."""

        async def inside() -> T:
            return function()

        result: T = self.run_until_complete(inside())
        return result

    def time(self) -> float:
        return self.ms / 1000

    def call_soon(
        self, callback: Callable[[*Ts], object], *args: *Ts, context: Context | None = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        self._ready.append(handle)
        return handle

    call_soon_threadsafe = call_soon

    def call_at(
        self, when: float, callback: Callable[[*Ts], object], *args: *Ts, context: Context | None = None
    ) -> asyncio.TimerHandle:
        timer = asyncio.TimerHandle(when, callback, args, self, context)
        heapq.heappush(self._timers, (max(self.ms, round(when * 1000)), next(self._order), timer))
        return timer

    def call_later(
        self, delay: float, callback: Callable[[*Ts], object], *args: *Ts, context: Context | None = None
    ) -> asyncio.TimerHandle:
        return self.call_at(self.ms / 1000 + delay, callback, *args, context=context)

    def _timer_handle_cancelled(self, handle: asyncio.TimerHandle) -> None:
        """A cancelled timer that is far off may never reach the top of the heap, so it is swept out."""
        self._cancelled_since_sweep += 1
        if self._cancelled_since_sweep >= max(_FEWEST_TO_SWEEP, len(self._timers) // 2):
            self._cancelled_since_sweep = 0
            # In place, since `_run` holds the list. asyncio marks `handle` only after this call.
            self._timers[:] = [it for it in self._timers if it[2] is not handle and not it[2].cancelled()]
            heapq.heapify(self._timers)

    def create_future(self) -> asyncio.Future[Any]:
        return asyncio.Future(loop=self)

    def create_task(self, coro: Any, **options: Any) -> asyncio.Task[Any]:
        return asyncio.Task(coro, loop=self, **options)

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        """An error in a callback ends the run, rather than being logged and forgotten."""
        if self._failure is None:
            self._failure = context.get("exception")

    def get_debug(self) -> bool:
        return False

    def is_running(self) -> bool:
        return self._running

    def is_closed(self) -> bool:
        return self._closed

    def close(self) -> None:
        """Cancel what is left, and let it unwind."""
        for _ in range(_CLOSING_TRIES):
            # The newest first, so that a trace ends the same way in every run.
            for task in sorted(asyncio.all_tasks(self), key=_place_in_line, reverse=True):
                task.cancel()
            self.advance(_CLOSING_MS, lambda: not asyncio.all_tasks(self))
        # Ctrl-C can lose a task's wake-up, and then no cancelling will ever reach it.
        for task in asyncio.all_tasks(self):
            if (coroutine := task.get_coro()) is not None:
                self.call(coroutine.close)
        self._timers.clear()
        self._closed = True


def _place_in_line(task: asyncio.Task[Any]) -> tuple[int, str]:
    """Tasks are named Task-1, Task-2 and so on."""
    return len(task.get_name()), task.get_name()


def run(main: Coroutine[Any, Any, T]) -> T:
    """As `asyncio.run`, on virtual time."""
    loop = VirtualLoop()
    try:
        result: T = loop.run_until_complete(main)
        return result
    finally:
        loop.close()
