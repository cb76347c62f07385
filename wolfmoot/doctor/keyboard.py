"""A builder at a terminal."""

import asyncio
import os
import threading
from contextlib import suppress


class Keyboard:
    """Lines are read on a thread, so that lamps blink and keys are seen while the builder thinks."""

    def __init__(self, descriptor: int = 0) -> None:
        self._descriptor = descriptor
        self._lines: asyncio.Queue[str] = asyncio.Queue()
        self._reading = False
        self._ended = False

    async def answer(self, request: object) -> str:
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()
        # What a person typed before the question was put is no answer to it.
        while os.isatty(self._descriptor) and not self._lines.empty():
            self._lines.get_nowait()
        return "skip" if self._ended and self._lines.empty() else await self._lines.get()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        """Unbuffered, since Python cannot exit while a thread holds the lock of a buffered stdin."""
        with suppress(RuntimeError):  # The loop has closed.
            with suppress(OSError), open(self._descriptor, "rb", buffering=0, closefd=False) as typed:
                for line in typed:
                    loop.call_soon_threadsafe(self._lines.put_nowait, line.decode(errors="replace"))
            loop.call_soon_threadsafe(self._end)

    def _end(self) -> None:
        """With nobody there, whatever needs eyes or hands is skipped, and the rest is still checked."""
        self._ended = True
        self._lines.put_nowait("skip")
