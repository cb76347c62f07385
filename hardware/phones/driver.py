"""The phones' driver: the switchboard, listening on a real port."""

import errno
import os
import socket
import time
from collections.abc import Collection
from typing import TYPE_CHECKING, Final

from hardware.errors import HardwareError, cause_of
from hardware.phones import addresses
from hardware.phones.switchboard import Switchboard
from hardware.signals import Listener

if TYPE_CHECKING:
    from hardware.phones.server import Server

EVERYWHERE: Final = "0.0.0.0"
# A Pi may get its address after the table has started, or get another.
RELIST_SECONDS: Final = 5


class Phones(Switchboard):
    """Port 0 takes any that is free. `names` are other host names by which the table may be reached."""

    def __init__(
        self, port: int, listen: str = EVERYWHERE, speed: float = 1.0, names: Collection[str] = ()
    ) -> None:
        super().__init__(speed)
        self.port = port
        self._listen = listen or EVERYWHERE
        self._names = (*names, self._listen)
        self._listening: socket.socket | None = None
        self._bound_to = self._preferred = ""
        self._server: Server | None = None
        self._listed: tuple[float, list[str]] | None = None

    def addresses(self) -> list[str]:
        if self._listening is None:
            return []
        found = self._interfaces() if self._bound_to in (EVERYWHERE, "::") else [self._bound_to]
        urls = [addresses.url(address, self.port) for address in found or ["127.0.0.1"]]
        return sorted(urls, key=lambda url: url != self._preferred)

    def prefer_address(self, url: str) -> None:
        self._preferred = url

    def turn_on(self) -> None:
        """It binds at once, with or without a loop. Callers are served from `start` on."""
        if self._listening is None:
            self._listening = _bind(self._listen, self.port)
            self._bound_to, self.port = self._listening.getsockname()[:2]
            self._serve()

    def turn_off(self) -> None:
        self.hang_up()
        if self._server is not None:
            self._server.stop()
        if self._listening is not None:
            self._listening.close()
        self._listening = self._server = None

    def start(self, listener: Listener) -> None:
        super().start(listener)
        self._serve()

    def close(self) -> None:
        super().close()
        self.turn_off()

    def _serve(self) -> None:
        if self._started and self._listening is not None:
            from hardware.phones.server import Server

            self._server = Server(self, self._names, lambda: f"{self.addresses()[0]}/j/{self.code}")
            self._server.start(self._listening)
            self.save_soon()

    def _interfaces(self) -> list[str]:
        if self._listed is None or time.monotonic() - self._listed[0] > RELIST_SECONDS:
            self._listed = time.monotonic(), addresses.interface_addresses()
        return self._listed[1]


def _bind(address: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise HardwareError(f"There is no port {port}. Choose one from 1024 to 65535, or 0 for any.")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listening = socket.create_server(
            (address, port), family=family, backlog=128, dualstack_ipv6=address == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        raise HardwareError(_why_not(error, address, port)) from error
    listening.setblocking(False)
    return listening


def _why_not(error: Exception, address: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return (
            f"Port {port} is in use by another program, perhaps another Wolfmoot. "
            "Stop that one, or choose another port."
        )
    if number == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one from 1024 to 65535."
    if number is None or number < 0 or number == errno.EADDRNOTAVAIL:
        return (
            f"Cannot listen on {address}: it is not an address of this machine. {EVERYWHERE} means them all."
        )
    return f"Cannot listen on {address}, port {port}: {cause_of(OSError(os.strerror(number)))}."
