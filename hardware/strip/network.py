"""The line to a WLED controller at an address from the settings. Nothing is sent anywhere else."""

import asyncio
import ipaddress
import logging
import socket

from hardware import clock
from hardware.errors import cause_of
from hardware.serial_parts.line import PartLine
from hardware.strip.wled import UDP_ANSWER_PORT, UDP_PORT

log = logging.getLogger("hardware.parts")

# After so long a silence the socket is made again, since this computer's own address may have changed.
SILENCE_MS = 5000


def split_address(written: str) -> tuple[str, int]:
    """An IPv4 address of one machine, perhaps with a port. Raises ValueError for anything else."""
    host, colon, port = written.partition(":")
    address, number = ipaddress.IPv4Address(host), int(port) if colon else UDP_PORT
    if address.is_multicast or address.is_unspecified or address.is_reserved or not 0 < number < 65536:
        raise ValueError(f"{written} is not one machine's address")
    return str(address), number


class NetworkLine(PartLine, asyncio.DatagramProtocol):
    """Each write is a packet. It never dies: while there is no network, packets are dropped."""

    def __init__(self, address: str, answer_port: int = UDP_ANSWER_PORT) -> None:
        super().__init__()
        self._address, self._answer_port = split_address(address), answer_port
        self._transport: asyncio.DatagramTransport | None = None
        self._was_answered = False
        self._task = asyncio.create_task(self._keep_open())

    def write(self, data: bytes) -> None:
        if self._transport is not None and not self._transport.is_closing():
            self._transport.sendto(data)

    def datagram_received(self, data: bytes, addr: object) -> None:
        self._was_answered = True
        self._receive(data)

    def _let_go(self, wait: bool) -> None:
        self._task.cancel()
        if self._transport is not None:
            self._transport.close()

    async def _keep_open(self) -> None:
        warned = False
        while True:
            try:
                await self._use_socket()
            except OSError as error:
                if not warned:
                    log.warning(
                        "The pixel string at %s is out of reach: %s.", self._address[0], cause_of(error)
                    )
                warned = True
            await clock.sleep(SILENCE_MS // 5)

    async def _use_socket(self) -> None:
        """It is connected, so it hears nobody but the controller."""
        here = "127.0.0.1" if ipaddress.ip_address(self._address[0]).is_loopback else "0.0.0.0"
        self._transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: self, (here, self._answer_port), self._address, family=socket.AF_INET
        )
        self._was_answered = True
        while self._was_answered:
            self._was_answered = False
            await clock.sleep(SILENCE_MS)
        self._transport.close()
