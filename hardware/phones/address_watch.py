"""Keeps the list of this machine's addresses up to date, as it moves from one network to another."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from hardware.phones import addresses

RELIST_SECONDS: Final = 3

_log = logging.getLogger(__name__)


class AddressWatch:
    """It lists them in a thread, since Windows can be slow to answer. Only a change wakes the loop."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.current = _listed(otherwise=[])
        self._on_change = on_change
        self._stopped = threading.Event()

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._watch, args=(loop,), name="addresses", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _watch(self, loop: asyncio.AbstractEventLoop) -> None:
        last = self.current
        while not self._stopped.wait(RELIST_SECONDS):
            if (found := _listed(otherwise=last)) != last:
                last = found
                # The loop may have closed during the listing.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(self._take, found)

    def _take(self, found: list[str]) -> None:
        if not self._stopped.is_set():
            self.current = found
            self._on_change()


def _listed(otherwise: list[str]) -> list[str]:
    try:
        return addresses.interface_addresses()
    except (OSError, RuntimeError):
        # psutil fails if an adapter comes or goes between two of its system calls.
        _log.info("could not list the adapters", exc_info=True)
        return otherwise
