"""Output that never makes its writer wait.

A console takes nothing while text is selected in it on Windows, after Ctrl-S, or when it is a pipe that
nobody reads. A thread does the waiting instead.
"""

import io
import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, Final, TextIO

# Beyond this, the oldest of what waits is dropped.
WAITING_BYTES: Final = 256 * 1024
# How long the end of a run waits for each stream's last lines.
FAREWELL_SECONDS: Final = 1.0
DROPPED: Final = f"(Some lines were dropped while the console was blocked.){os.linesep}".encode()


@contextmanager
def queued_console() -> Iterator[None]:
    """Within it, nothing that is printed or logged can block or fail."""
    with queued(sys.stdout) as out, queued(sys.stderr) as err:
        loggers = [
            handler
            for handler in logging.root.handlers
            if isinstance(handler, logging.StreamHandler) and handler.stream is sys.stderr
        ]
        for handler in loggers:
            handler.setStream(err)
        try:
            with redirect_stdout(out), redirect_stderr(err):
                yield
        finally:
            for handler in loggers:
                handler.setStream(sys.stderr)


@contextmanager
def queued(stream: TextIO) -> Iterator[TextIO]:
    try:
        # A descriptor of its own, so that a write that hangs holds no lock that Python needs to exit,
        # and `hardware.stderr.silenced` swallows nothing that was queued before it.
        descriptor = os.dup(stream.fileno())
    except (AttributeError, OSError):
        # It is in memory, or there is none.
        descriptor = None
    if descriptor is None:
        yield stream
        return
    queue = _Queue(open(descriptor, "wb", buffering=0))  # noqa: SIM115  Its thread closes it.
    text = io.TextIOWrapper(queue, stream.encoding, "replace", line_buffering=True)
    try:
        yield text
    finally:
        text.flush()
        is_written = queue.finish()
    # After an error the console is kept, since the message that follows is worth waiting for.
    if not is_written:
        # A terminal that is stopped holds up even an empty write, such as the command's last flush.
        discard(stream)


def discard(stream: TextIO) -> None:
    """Give up on a stream. Otherwise Python would write to it again as it exits, and wait or complain."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


class _Queue(io.BufferedIOBase):
    name = "<console>"

    def __init__(self, file: io.RawIOBase) -> None:
        self._file, self._is_terminal = file, file.isatty()
        self._waiting: deque[bytes] = deque()
        self._size = 0
        self._dropped = self._finished = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._pass_on, name="console", daemon=True)
        self._thread.start()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        """For those who need a real file, such as a child process. What they write is not queued."""
        return self._file.fileno()

    def isatty(self) -> bool:
        return self._is_terminal

    def write(self, data: Any) -> int:
        with self._changed:
            self._waiting.append(bytes(data))
            self._size += len(data)
            while self._size > WAITING_BYTES:
                self._size -= len(self._waiting.popleft())
                self._dropped = True
            self._changed.notify()
        return len(data)

    def finish(self) -> bool:
        """Whether the last of it went in time."""
        with self._changed:
            self._finished = True
            self._changed.notify()
        self._thread.join(FAREWELL_SECONDS)
        return not self._thread.is_alive()

    def _pass_on(self) -> None:
        with self._file:
            while data := self._take():
                with suppress(OSError):
                    while data and (written := self._file.write(data)):
                        data = data[written:]

    def _take(self) -> bytes:
        """All that waits. Nothing, once it is finished."""
        with self._changed:
            self._changed.wait_for(lambda: self._size or self._finished)
            data = DROPPED * self._dropped + b"".join(self._waiting)
            self._waiting.clear()
            self._size, self._dropped = 0, False
            return data
