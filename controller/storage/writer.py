"""The queue between the table and the disk. Writes keep their order, and wait here while the disk fails.

All that is written in one step of the loop, which is a callback or a task's run from one `await` to the next,
counts as one write. So a restart never finds half of what the table did at one go.
"""

import asyncio
import threading
from bisect import insort
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from operator import itemgetter
from pathlib import Path
from typing import Final

from controller.storage.disk import Disk
from controller.storage.rows import Change

RETRY_SECONDS: Final = 5
# So that each try at a full disk costs little, however much is waiting.
_WRITES_PER_COMMIT: Final = 100


class Trouble(Enum):
    # Full, or failing in any other way. It lasts until all that was waiting has been written.
    FULL = "full"
    # The file has been set aside and a new one begun. It lasts until the next commit.
    DAMAGED = "damaged"


class Writer:
    """`trouble` changes on the loop, one step at a time, so that whoever is told of a change can read it."""

    def __init__(self, disk: Disk, report: Callable[[Trouble | None], None]) -> None:
        self.trouble: Trouble | None = None
        self._latest: Trouble | None = None
        self._news: deque[Trouble | None] = deque()
        self._disk = disk
        self._report = report
        self._step: list[Change] = []
        self._backlog: list[list[Change]] = []
        # Counts of writes: given to us, committed, and either committed or failed.
        self._queued = self._committed = self._tried = 0
        # How many had been given with the last that was no secret.
        self._awaited = 0
        self._waiting: list[tuple[int, Callable[[], object]]] = []
        self._known_aside: Path | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        try:
            self._drain(0)
        except BaseException:
            disk.close()
            raise
        self._find_loop()

    def write(self, changes: list[Change], secret: bool = False) -> None:
        self._step += changes
        if changes and not secret:
            self._awaited = self._queued + 1
        if self._find_loop():
            asyncio.get_running_loop().call_soon(self._after_step)
        else:
            self.end_step()

    def end_step(self) -> None:
        """Nothing more belongs with what has been written, so its commit may begin."""
        if self._step:
            self._queue_step()
            self._wake()

    def when_saved(self, then: Callable[[], object], secrets_too: bool = False) -> None:
        self._loop = asyncio.get_running_loop()
        count = self._queued + bool(self._step) if secrets_too else self._awaited
        insort(self._waiting, (count, then), key=itemgetter(0))
        self._settle()

    def close(self) -> None:
        self._queue_step()
        self._drain(self._queued)
        self._disk.close()
        self.trouble = self._latest

    def _wake(self) -> None:
        raise NotImplementedError

    def _after_step(self) -> None:
        self.end_step()
        self._settle()  # On virtual time, the commit may have ended already.

    def _queue_step(self) -> None:
        self._backlog.append(self._step)
        self._step = []
        self._queued += 1

    def _find_loop(self) -> bool:
        """Whether one is running."""
        with suppress(RuntimeError):
            self._loop = asyncio.get_running_loop()
            return True
        return False

    def _drain(self, count: int) -> None:
        """Commit the first `count` writes, as far as the disk allows."""
        while True:
            batch = self._backlog[: min(count - self._committed, _WRITES_PER_COMMIT)]
            if not (written := self._disk.commit([change for write in batch for change in write])):
                break
            del self._backlog[: len(batch)]
            self._committed += len(batch)
            if self._committed == count:
                break
        trouble = None if written else Trouble.FULL
        if written and self._disk.set_aside != self._known_aside:
            trouble, self._known_aside = Trouble.DAMAGED, self._disk.set_aside
        if trouble is not self._latest or trouble is Trouble.DAMAGED:
            self._latest = trouble
            self._news.append(trouble)
        self._tried = count
        if self._loop is None or self._loop.is_closed():
            self._news.clear()
            self.trouble = self._latest
        else:
            # The loop may close between the question and the call.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._settle)

    def _settle(self) -> None:
        while self._news:
            self.trouble = self._news.popleft()
            self._report(self.trouble)
        while self._waiting and self._waiting[0][0] <= self._tried:
            self._waiting.pop(0)[1]()


class ThreadWriter(Writer):
    def __init__(self, disk: Disk, report: Callable[[Trouble | None], None]) -> None:
        super().__init__(disk, report)
        self._work = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="wolfmoot-writer", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing = True
        self._work.set()
        self._thread.join()
        super().close()

    def _wake(self) -> None:
        self._work.set()

    def _run(self) -> None:
        while True:
            failing = self._latest is Trouble.FULL
            self._work.wait(RETRY_SECONDS if failing else None)
            self._work.clear()
            if self._closing:
                return
            if failing or self._backlog:
                self._drain(self._queued)


class InlineWriter(Writer):
    """For virtual time: no thread. With a delay, each commit takes that long, like a slow card."""

    def __init__(self, disk: Disk, report: Callable[[Trouble | None], None], delay_ms: int) -> None:
        super().__init__(disk, report)
        self._delay_ms = delay_ms
        self._committing: asyncio.TimerHandle | None = None
        self._retry: asyncio.TimerHandle | None = None

    def close(self) -> None:
        for timer in (self._committing, self._retry):
            if timer is not None:
                timer.cancel()
        super().close()

    def _wake(self) -> None:
        if not self._delay_ms or self._loop is None or self._loop.is_closed():
            self._commit(self._queued)
        elif self._committing is None:
            self._committing = self._loop.call_later(self._delay_ms / 1000, self._commit, self._queued)

    def _commit(self, count: int) -> None:
        if self._retry is not None:
            self._retry.cancel()
        self._committing = self._retry = None
        self._drain(count)
        if count < self._queued:
            self._wake()
        elif self._latest is Trouble.FULL and self._loop is not None and not self._loop.is_closed():
            self._retry = self._loop.call_later(RETRY_SECONDS, self._wake)
