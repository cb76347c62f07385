"""Which port a laptop's table takes. After a restart it takes the same, since phones come back to that."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

from controller.config.settings import Settings
from controller.storage import Store
from hardware.phones.driver import Phones
from hardware.phones.listening import PortRefused

ANY: Final = 0
USUAL: Final = Settings().phones.port
# These are easier to type than one that the system picks. Windows reserves ports by the hundred.
SPARES: Final = (*range(USUAL + 1, USUAL + 10), ANY)

_log = logging.getLogger(__name__)


def listening(flag: int | None, setting: int, store: Store, make: Callable[[int], Phones]) -> Phones:
    """A driver that is turned on. A port that the host has named is the only one tried."""
    if flag == ANY:
        phones = _first_free([store.recall("last port") or ANY, ANY], make)
    elif flag is None and setting == USUAL:
        phones = _first_free([store.recall("spare port") or USUAL, USUAL, *SPARES], make)
        store.remember("spare port", None if phones.port == USUAL else phones.port)
        if phones.port != USUAL:
            _log.warning(
                f"The table is on port {phones.port}, since {USUAL} was not free. "
                f"It keeps to that port until you give --port {USUAL}."
            )
    else:
        phones = _first_free([flag or setting], make)
        store.remember("spare port", None)
    store.remember("last port", phones.port if flag == ANY else None)
    return phones


def _first_free(ports: Sequence[int], make: Callable[[int], Phones]) -> Phones:
    def turned_on(port: int) -> Phones:
        phones = make(port)
        phones.turn_on()
        return phones

    for port in ports[:-1]:
        with suppress(PortRefused):
            return turned_on(port)
    return turned_on(ports[-1])
