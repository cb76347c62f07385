"""Keeps a laptop from going to sleep for want of a key press."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

# The system lets go in any case when the process ends.
RELEASE_SECONDS: Final = 1.0

_log = logging.getLogger(__name__)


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
