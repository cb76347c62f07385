"""The phones' driver: the switchboard, listening on a real port."""

import logging
import socket
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from hardware.errors import HardwareError
from hardware.phones import addresses
from hardware.phones.address_watch import AddressWatch
from hardware.phones.listening import EVERYWHERE, LOOPBACK, WILDCARDS, bind
from hardware.phones.site import Site
from hardware.phones.switchboard import Switchboard
from hardware.phones.tokens import Keep
from hardware.phones.translations import ONLY_ENGLISH, PageLanguages
from hardware.signals import AddressesChanged, Listener

if TYPE_CHECKING:
    from hardware.phones.server import Server

_log = logging.getLogger(__name__)


class Phones(Switchboard):
    """Port 0 takes any that is free. `names` are other host names by which the table may be reached.

    `on_links` is called whenever the first address, the code or a page's token may have changed.
    """

    def __init__(
        self,
        port: int,
        listen: str = EVERYWHERE,
        speed: float = 1.0,
        names: Collection[str] = (),
        on_links: Callable[["Phones"], object] = lambda phones: None,
        has_lamp_screen: bool = False,
    ) -> None:
        super().__init__(speed, has_lamp_screen=has_lamp_screen)
        self._is_on = False
        self.port = port
        self._listen = listen or EVERYWHERE
        self._names = (*names, self._listen)
        self._on_links = on_links
        self._listening: socket.socket | None = None
        self._bound_to = self._preferred = ""
        self._site = Site()
        self._server: Server | None = None
        # Only while it listens on every address.
        self._watch: AddressWatch | None = None

    @property
    def local_address(self) -> str:
        """For a browser on this machine. Where it can, it is one that outlasts a change of network."""
        return addresses.url(LOOPBACK if self._watch else self._bound_to, self.port)

    @property
    def is_offline(self) -> bool:
        return self._watch is not None and not self._watch.current

    @property
    def is_listening(self) -> bool:
        return self._listening is not None

    def addresses(self) -> list[str]:
        if not self._is_on:
            return []
        found = self._watch.current if self._watch else []
        urls = [addresses.url(address, self.port) for address in found] or [self.local_address]
        return sorted(urls, key=lambda url: url != self._preferred)

    def prefer_address(self, url: str) -> None:
        self._preferred = url
        self._on_links(self)

    def renew_code(self) -> None:
        super().renew_code()
        self._on_links(self)

    def renew_host_token(self) -> None:
        super().renew_host_token()
        self._on_links(self)

    def renew_moderator_token(self, wanted: bool = True, phone: str = "") -> None:
        super().renew_moderator_token(wanted, phone)
        self._on_links(self)

    def turn_on(self) -> None:
        """It binds at once, with or without a loop. Callers are served from `start` on."""
        if self._is_on:
            return
        self._stop_listening()
        try:
            self._listen_on(self._listen)
            self._is_on = True
        finally:
            self._listen_for_screen()

    def turn_off(self) -> None:
        self._stop_listening()
        self._listen_for_screen()

    def set_up(
        self, kept: object, keep: Keep, art: Callable[[str], bytes], languages: PageLanguages = ONLY_ENGLISH
    ) -> None:
        super().set_up(kept, keep, art, languages)
        self._site = Site(art, languages)

    def start(self, listener: Listener) -> None:
        super().start(listener)
        self._serve()
        self._listen_for_screen()

    def _listen_on(self, address: str) -> None:
        self._listening = bind(address, self.port)
        self._bound_to, self.port = self._listening.getsockname()[:2]
        self._watch = AddressWatch(self._moved) if self._bound_to in WILDCARDS else None
        self._serve()

    def _listen_for_screen(self) -> None:
        """While phones are off, no other machine can reach the table."""
        if not (self.has_lamp_screen and self._listener):
            return
        try:
            if not self.is_listening:
                self._listen_on(LOOPBACK)
        except HardwareError as fault:
            _log.warning("The screen cannot show the board. %s", fault)
        self._on_links(self)

    def _stop_listening(self) -> None:
        super().turn_off()
        if self._watch is not None:
            self._watch.stop()
        if self._server is not None:
            self._server.stop()
        if self._listening is not None:
            self._listening.close()
        self._listening = self._server = self._watch = None
        self._is_on = False

    def _serve(self) -> None:
        if self._listener and self._listening is not None:
            from hardware.phones.server import Server

            self._server = Server(self, self._site, self._names, self._join_url)
            self._server.start(self._listening)
            if self._watch is not None:
                self._watch.start()
            self.write_tokens()

    def _join_url(self) -> str:
        return f"{next(iter(self.addresses()), self.local_address)}/j/{self.code}"

    def _moved(self) -> None:
        self._report(AddressesChanged())
        self._on_links(self)
