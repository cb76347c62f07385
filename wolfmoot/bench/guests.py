"""Pages with no browser, which reach a `wolfmoot host` in another process over loopback."""

import asyncio
import gzip
import json
import re
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from hardware.phones.messages import Hello, Message, Ping
from sim.phones.page import LOG_LINES, PING_MS, messages
from wolfmoot.bench.children import first_line

PATIENCE_SECONDS = 120
# A path in quotes: of a script, a style sheet, an import, a picture or the video.
_REFERENCE = re.compile(rb"""["'(]\.?(/[\w/-]+\.(?:js|css|svg|mp4))["')]""")


class HostProcess:
    """Making one waits until the table has printed its addresses."""

    def __init__(self, child: "subprocess.Popen[str]") -> None:
        self._child = child
        join = urlsplit(self._printed("Join: "))
        self.port, self.code = join.port, join.path.rpartition("/")[2]
        self.host_token = self._printed("Host: ").rpartition("/")[2]

    async def usage(self) -> Any:
        assert self._child.stdin is not None
        print(file=self._child.stdin, flush=True)
        return json.loads(await asyncio.to_thread(self._printed, "Usage: "))

    async def fetch(self, path: str, language: str = "") -> tuple[int, bytes]:
        """The bytes on the wire, headers and all, and the file."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        headers = f"Host: 127.0.0.1\r\nAccept-Encoding: gzip\r\nAccept-Language: {language}\r\n"
        writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode())
        reply = await reader.read()
        writer.close()
        head, _, body = reply.partition(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path} gave {head.splitlines()[0]!r}")
        return len(reply), gzip.decompress(body) if b"Content-Encoding: gzip" in head else body

    async def load_seat_page(self, at_once: int = 1, language: str = "") -> int:
        """The bytes on the wire of the page and of every file that it or they name, with nothing cached."""
        total, known = 0, {f"/j/{self.code}"}
        wanted = list(known)
        while wanted:
            replies = await asyncio.gather(*(self.fetch(path, language) for path in wanted[:at_once]))
            named = {path.decode() for _, body in replies for path in _REFERENCE.findall(body)} - known
            total += sum(size for size, _ in replies)
            known, wanted = known | named, [*wanted[at_once:], *named]
        return total

    def _printed(self, start: str) -> str:
        while not (line := first_line(self._child)).startswith(start):
            pass
        return line.removeprefix(start).strip()


class _CountingSocket(ClientConnection):
    bytes_received = 0

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        super().data_received(data)


class Guest:
    """It asks for patches, as the real pages do. They are decoded only if `screen` is looked at.

    `came_at` is when the screen last changed.
    """

    _socket: ClientConnection

    def __init__(self, table: HostProcess, hello: Hello) -> None:
        self.came_at, self.language = 0.0, hello.language
        self._table, self._hello = table, replace(hello, patches=True, log_lines=LOG_LINES)
        self._unread: list[bytes] = []
        self._screen: Any = None
        self._news = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def screen(self) -> Any:
        for text in self._unread:
            self._screen = messages.decode(text).applied_to(self._screen, LOG_LINES)
        self._unread.clear()
        return self._screen

    @property
    def bytes_received(self) -> int:
        """All that has been read from this socket, frames and all."""
        assert isinstance(self._socket, _CountingSocket)
        return self._socket.bytes_received

    def ask(self, *kinds: str) -> Any:
        """The first open prompt of one of these kinds, if there is one."""
        asks = (self.screen.get("own") or self.screen["public"])["asks"]
        return next((ask for ask in asks if ask["kind"] in kinds), None)

    async def open(self) -> None:
        """Take a fresh socket, and wait for its first screen."""
        self.close()
        url = f"ws://127.0.0.1:{self._table.port}/ws"
        self._socket = await connect(url, proxy=None, ping_interval=None, create_connection=_CountingSocket)
        await self.send(self._hello)
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._ping())]
        await self.until(lambda: self._unread or self._screen)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
            self._socket.transport.abort()
        self._unread, self._screen, self._tasks = [], None, []

    async def send(self, message: Message) -> None:
        await self._socket.send(msgspec.json.encode(message), text=True)

    async def until(self, done: Callable[[], Any]) -> Any:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := done()):
                self._news.clear()
                await self._news.wait()
        return found

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                text = await self._socket.recv(decode=False)
                if text.startswith((b'{"type":"screen"', b'{"type":"patch"')):
                    self.came_at = time.monotonic()
                    self._unread.append(text)
                    self._news.set()
                elif text.startswith(b'{"type":"welcome"') and self._hello.page == "seat":
                    self._hello = replace(self._hello, token=json.loads(text)["token"])

    async def _ping(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                await asyncio.sleep(PING_MS / 1000)
                await self.send(Ping())
