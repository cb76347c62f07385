"""The programs that a run starts. Each leads a process group of its own, so that all of it can be ended."""

import os
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import Self

from tools.platform_test.checks import PATIENCE_SECONDS
from tools.system_runs import Failed

Command = Sequence[str | Path]


class Program:
    """All that it prints goes to `log`. Leaving a `with` kills it."""

    def __init__(
        self, command: Command, log: Path, environment: Mapping[str, str], folder: Path | None = None
    ) -> None:
        # Under Wine, Python does not start if its output is a file.
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert self.process.stdout is not None
        self.log, self._pipe, self._copying = log, self.process.stdout, Lock()
        self._output = log.open("wb", buffering=0)
        os.set_blocking(self._pipe.fileno(), False)
        Thread(target=self._follow, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def printed(self) -> str:
        self._copy()
        return self.log.read_text(encoding="utf-8", errors="replace")

    def failure(self, what: str) -> Failed:
        last = "\n".join(self.printed().splitlines()[-15:])
        return Failed(f"{what}. {self.log} ends:\n{last}")

    def check_running(self) -> None:
        if (code := self.process.poll()) is not None:
            raise self.failure(f"{self.log.stem} has ended, with exit code {code}")

    def exit_code(self, seconds: float = PATIENCE_SECONDS) -> int:
        try:
            return self.process.wait(seconds)
        except subprocess.TimeoutExpired:
            raise self.failure(f"{self.log.stem} has not ended after {seconds:g} s") from None

    def send(self, number: signal.Signals) -> None:
        """To it and all that it has started, as a console sends Ctrl-C."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def kill(self) -> None:
        self.send(signal.SIGKILL)
        self.process.wait()

    def _follow(self) -> None:
        while self._copy():
            time.sleep(0.1)

    def _copy(self) -> bool:
        """Move what is in the pipe to the log, and return whether more can come."""
        with self._copying, suppress(BlockingIOError):
            while not self._pipe.closed and (data := os.read(self._pipe.fileno(), 65536)):
                self._output.write(data)
            self._pipe.close()
            self._output.close()
            return False
        return True
