"""Replies that wait for a flow to read them."""

import asyncio
from collections import deque
from collections.abc import Callable

from controller.table.prompt import Prompt, Reply
from hardware import clock


class Inbox:
    """`on_read` is given each reply as it is handed out."""

    def __init__(self, on_read: Callable[[Reply], None]) -> None:
        self._on_read = on_read
        self._replies: deque[Reply] = deque()
        self._waker: asyncio.Future[None] | None = None

    def post(self, reply: Reply) -> None:
        self._replies.append(reply)
        self.wake()

    def discard(self, prompt: Prompt) -> None:
        """The prompt has closed, so its unread replies are too late."""
        for reply in [reply for reply in self._replies if reply.prompt is prompt]:
            self._replies.remove(reply)
            reply.too_late()

    async def wait(self, until: int | None, done: Callable[[], bool] = lambda: False) -> Reply | None:
        """The next reply, or None once the time is up or `done` holds."""
        while not self._replies:
            if done() or (until is not None and clock.now() >= until):
                return None
            self._waker = asyncio.get_running_loop().create_future()
            timer = None if until is None else clock.call_at(until, self.wake)
            try:
                await self._waker
            finally:
                if timer:
                    timer.cancel()
        reply = self._replies.popleft()
        self._on_read(reply)
        return reply

    def wake(self) -> None:
        """Have whoever waits look at their condition again."""
        if self._waker is not None and not self._waker.done():
            self._waker.set_result(None)
