"""The simulated room's phones, and the driver that they reach with no network."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Any, Final

from controller.storage import Store
from hardware.phones.listening import LOOPBACK
from hardware.phones.sockets import Link, Socket
from hardware.phones.switchboard import Switchboard
from hardware.phones.tokens import phone_id
from hardware.signals import AddressesChanged
from sim.phones.page import SimPage

# From the block that is set aside for examples, so that a real phone which scans the window reaches nobody.
NETWORK: Final = "192.0.2"

_BROWSERS: Final = "simulated phones"


class MemoryDriver(Switchboard):
    """A phones' driver that opens no port."""

    on = True
    on_a_network = True

    @property
    def is_offline(self) -> bool:
        return not self.on_a_network

    def addresses(self) -> list[str]:
        address = f"{NETWORK}.1" if self.on_a_network else LOOPBACK
        return [f"http://{address}:8080"] if self.on else []

    def set_network(self, up: bool) -> None:
        self.on_a_network = up
        self._report(AddressesChanged())

    def turn_on(self) -> None:
        self.on = True

    def connect(self, link: Link, address: str) -> Socket:
        socket = super().connect(link, address)
        if not (self.on or self.has_lamp_screen):
            self.disconnect(socket)
        return socket

    def turn_off(self) -> None:
        self.on = False
        super().turn_off()


def kept_tokens(store: Store) -> dict[int, str]:
    """What each simulated phone's browser has stored. It outlives the process, as a real phone would."""
    kept: Any = store.recall(_BROWSERS) or {}
    return {int(number): token for number, token in kept.items()}


class SimPhones:
    """Phones go by number, and `numbers` are those that open the page at the start."""

    def __init__(
        self, numbers: Iterable[int], store: Store, seed: int, on_screen: Callable[[int], object]
    ) -> None:
        self.on_screen = on_screen
        self.pages: dict[int, SimPage] = {}
        self._store = store
        self._tokens = kept_tokens(store)
        # Seeded, so that a trace can be played again; and by the tokens so far, so that none comes twice.
        self.driver = MemoryDriver(random_bytes=Random(f"{seed} {self._tokens}").randbytes)
        for number in numbers:
            self.page(number)

    def start(self) -> None:
        """Once the driver has started."""
        for page in self.pages.values():
            page.open()

    def stop(self) -> None:
        for page in self.pages.values():
            page.lock()

    def page(self, number: int) -> SimPage:
        """A phone's seat page. One that was not there at the start has yet to be opened."""
        if number not in self.pages:
            address, token = f"{NETWORK}.{100 + number}", self._tokens.get(number, "")
            on_screen, on_token = lambda: self.on_screen(number), partial(self._keep_token, number)
            self.pages[number] = SimPage(self.driver, "seat", address, token, on_screen, on_token)
        return self.pages[number]

    def id_of(self, number: int) -> str:
        return phone_id(self.page(number).token)

    def second_tab(self, number: int) -> SimPage:
        first = self.page(number)
        return _opened(SimPage(self.driver, "seat", first.address, first.token))

    def board_page(self) -> SimPage:
        return _opened(SimPage(self.driver, "board", "127.0.0.1"))

    def host_page(self) -> SimPage:
        return _opened(SimPage(self.driver, "host", "127.0.0.1", self.driver.host_path.rpartition("/")[2]))

    def moderator_page(self, path: str = "", address: str = f"{NETWORK}.2") -> SimPage:
        """By the link that the table prints, unless a phone has been given a `path` of its own."""
        token = (path or self.driver.moderator_path()).rpartition("/")[2]
        return _opened(SimPage(self.driver, "moderator", address, token))

    def _keep_token(self, number: int) -> None:
        self._tokens[number] = self.pages[number].token
        self._store.remember(_BROWSERS, {str(n): token for n, token in self._tokens.items()})


def _opened(page: SimPage) -> SimPage:
    page.open()
    return page
