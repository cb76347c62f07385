"""One table to a data folder. The operating system holds the lock, so it ends with the process."""

import os
import sys
from pathlib import Path

from engine.errors import BadInput
from hardware.service import how_to_stop

_LOCK_FILE = "wolfmoot.lock"


def lock(folder: Path) -> int:
    """A descriptor, which holds the lock until it is closed."""
    try:
        return _lock(folder)
    except BlockingIOError:
        raise BadInput(
            f"another Wolfmoot is already using the data in {folder}; stop it first ({how_to_stop()}), "
            "or name another folder with --data"
        ) from None


if sys.platform == "win32":
    import msvcrt

    def _lock(folder: Path) -> int:
        descriptor = os.open(folder / _LOCK_FILE, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            os.close(descriptor)
            raise BlockingIOError from None
        return descriptor

else:
    import fcntl

    def _lock(folder: Path) -> int:
        try:
            # The folder itself can be locked on a full or read-only disk.
            return _flock(os.open(folder, os.O_RDONLY))
        except BlockingIOError:
            raise
        except OSError:
            # Network file systems lock only what is open for writing.
            return _flock(os.open(folder / _LOCK_FILE, os.O_RDWR | os.O_CREAT, 0o600))

    def _flock(descriptor: int) -> int:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor
