"""A SOCKS 5 proxy that leads to the table and nowhere else.

A browser trusts a loopback address as it trusts https, and would offer what no phone at a real table has.
Through this it reaches the table by a name. Every port of that name leads there, and a browser keeps each
port's storage apart, so one browser can be several phones.

It adds `watch.js` to each page, since WebKit tells its driver nothing of a page's errors.
"""

import re
import selectors
import socket
import socketserver
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

from hardware.phones.addresses import TEST_NAME

_NO_PASSWORD = b"\x05\x00"
_CONNECT_BY_NAME = b"\x05\x01\x00\x03"
_GRANTED, _REFUSED = (b"\x05" + code + b"\x00\x01" + bytes(6) for code in (b"\x00", b"\x02"))
_PAGE = re.compile(rb"GET (/(?:j|host)/\S*) ")
_SCRIPT = re.compile(rb"GET /(watch\.js|plant\.js) ")


class Proxy(socketserver.ThreadingTCPServer):
    """`websockets` has the ports on which the table has accepted one."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, table_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port, self.table_port = self.server_address[1], table_port
        self.websockets: set[int] = set()


@contextmanager
def proxy_to(table_port: int) -> Iterator[Proxy]:
    with Proxy(table_port) as proxy:
        Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


class _Connection(socketserver.BaseRequestHandler):
    server: Proxy
    request: socket.socket

    def handle(self) -> None:
        with suppress(OSError):
            port = self._port_asked_for()
            if port is None:
                self.request.sendall(_REFUSED)
                return
            with socket.create_connection(("127.0.0.1", self.server.table_port)) as table:
                self.request.sendall(_GRANTED)
                self._relay(table, port)

    def _port_asked_for(self) -> int | None:
        """None, unless it is one of the table's name."""
        self._read(self._read(2)[1])
        self.request.sendall(_NO_PASSWORD)
        if self._read(4) != _CONNECT_BY_NAME:
            return None
        name, port = self._read(self._read(1)[0]), int.from_bytes(self._read(2))
        return port if name == TEST_NAME.encode() else None

    def _read(self, count: int) -> bytes:
        if len(data := self.request.recv(count, socket.MSG_WAITALL)) < count:
            raise ConnectionResetError
        return data

    def _relay(self, table: socket.socket, port: int) -> None:
        with selectors.DefaultSelector() as selector:
            for source, sink in ((self.request, table), (table, self.request)):
                source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                selector.register(source, selectors.EVENT_READ, (source, sink))
            while True:
                source, sink = selector.select()[0][0].data
                if not (data := source.recv(65536)):
                    return
                if source is self.request and (reply := self._own_reply(data, port)):
                    source.sendall(reply)
                    return
                if source is table and data.startswith(b"HTTP/1.1 101"):
                    self.server.websockets.add(port)
                sink.sendall(data)

    def _own_reply(self, request: bytes, port: int) -> bytes | None:
        if script := _SCRIPT.match(request):
            source = Path(__file__).with_name(script[1].decode()).read_bytes()
            return _reply(200, {"content-type": "text/javascript"}, source)
        if not (page := _PAGE.match(request)):
            return None
        with closing(HTTPConnection("127.0.0.1", self.server.table_port)) as table:
            table.request("GET", page[1].decode(), headers={"Host": f"{TEST_NAME}:{port}"})
            reply = table.getresponse()
            watched = reply.read().replace(b"<script", b'<script src="/watch.js"></script><script', 1)
        return _reply(reply.status, {name.lower(): value for name, value in reply.getheaders()}, watched)


def _reply(status: int, headers: dict[str, str], body: bytes) -> bytes:
    headers = headers | {"content-length": str(len(body)), "connection": "close"}
    lines = [f"HTTP/1.1 {status} ", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
    return "\r\n".join(lines).encode("latin-1") + body
