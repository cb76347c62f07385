"""The table's end of the process that runs Piper. Every call here may wait, so none is made on the loop."""

import importlib.util
import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from controller.voice.name_cache import RATE

# By its path, so that it imports nothing of ours, and nothing of ours imports Piper.
_PROGRAM: Final = Path(__file__).with_name("piper_program.py")


class VoiceFailed(Exception):
    """Piper did not start, or has stopped, or could not write. The message says why."""


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


class PiperProcess:
    def __init__(self, model: Path) -> None:
        idle = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", _PROGRAM, model, str(RATE)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # One core is enough, and leaves the others to the table.
                env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
                creationflags=idle,
            )
        except OSError as error:
            raise VoiceFailed(str(error)) from None
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, 19)

    def make(self, text: str, stem: Path) -> None:
        """Write `STEM-LENGTH.wav`, unless the voice makes nothing fit to play of this text."""
        self._ask("name", text, stem)

    def record(self, phrase: str, path: Path) -> None:
        """Write the clip of one of the table's own phrases."""
        self._ask("phrase", phrase, path)

    def _ask(self, job: str, text: str, path: Path) -> None:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None and replies is not None
        with suppress(OSError):
            # If it has failed already, its reason is waiting to be read.
            requests.write(json.dumps([job, text, str(path)]).encode() + b"\n")
            requests.flush()
        try:
            error = json.loads(replies.readline())
        except (OSError, ValueError):
            error = "its process stopped, perhaps for lack of memory"
        if error:
            raise VoiceFailed(error)

    def interrupt(self) -> None:
        """From any thread. A `make` that is waiting then fails."""
        self._process.kill()

    def close(self) -> None:
        self.interrupt()
        with suppress(OSError), self._process:
            pass
