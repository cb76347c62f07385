"""What a laptop's table asks of the system: room for the phones' sockets, and no sleep."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

# Linux's usual limit, and the most that `select` can watch. macOS starts a program with 256.
OPEN_FILES: Final = 1024
# The system lets go in any case when the process ends.
RELEASE_SECONDS: Final = 1.0

_log = logging.getLogger(__name__)


def raise_open_file_limit() -> None:
    """As far as is allowed. The server's own caps hold where it cannot be raised."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


@contextmanager
def staying_awake() -> Iterator[None]:
    """It asks from a thread, since a desktop may take seconds to answer, and wakepy a while to load."""
    done = threading.Event()
    thread = threading.Thread(target=_hold, args=(done,), name="stay awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(RELEASE_SECONDS)


def _hold(done: threading.Event) -> None:
    from wakepy import keep

    # The screen stays on too: it shows the QR code, and many Windows laptops sleep as soon as it is off.
    # Letting go fails if the desktop has ended meanwhile, and then nothing is held.
    with suppress(RuntimeError), keep.presenting(on_fail="pass") as mode:
        if not mode.active:
            _log.warning(
                "This computer cannot be kept awake. Turn off sleep in its power settings for the evening."
            )
        done.wait()
