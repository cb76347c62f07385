"""HTTP and WebSocket on one port. websockets parses and frames; the connections are kept here.

They are kept here because its own server counts a connection only once it has sent a request, and reads
as much of a flood at once as has arrived.
"""

import asyncio
import contextlib
import logging
import socket
import time
from collections.abc import Callable, Collection, Mapping
from functools import partial
from http import HTTPStatus
from typing import Final, cast
from urllib.parse import parse_qs, urljoin

from websockets.datastructures import Headers
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from hardware import clock
from hardware.phones import limits, polls
from hardware.phones.addresses import is_own_host, own_names
from hardware.phones.site import DATA_GUARDS, Reply, Site, guard_headers
from hardware.phones.sockets import Refusal, Socket
from hardware.phones.switchboard import Switchboard
from hardware.phones.translations import N_

# The most that one connection is read for before the loop turns to the others.
READ_BYTES: Final = 2048
REQUEST_BYTES: Final = 16_384
# Small, so that little that is stale waits in the kernel for a reader that has stalled.
SEND_BUFFER_BYTES: Final = 65_536
# How long a socket that is closing has to read why.
CLOSING_MS: Final = 1000
# How long stopping waits for pages that are between two requests, to tell them.
LAST_CALL_SECONDS: Final = 0.3

# websockets logs what a stranger sends. A stranger must not be able to fill the terminal or the disk.
_SILENT_LOG: Final = logging.Logger("phones", logging.CRITICAL)


class Server:
    """Accepts connections, holds them to their cap, and decides what each HTTP request gets."""

    def __init__(
        self, switchboard: Switchboard, site: Site, names: Collection[str], join_url: Callable[[], str]
    ) -> None:
        self.switchboard = switchboard
        self.polls = polls.Polls(switchboard)
        self._names = own_names() | {name.lower() for name in names}
        self._join_url = join_url
        self._site = site
        # An ordered set, oldest first.
        self._connections: dict[_Connection, None] = {}
        self._accepting: asyncio.Task[None] | None = None

    def start(self, listening: socket.socket) -> None:
        self._listening = listening
        self._accepting = asyncio.get_running_loop().create_task(self._accept(listening))

    def stop(self) -> None:
        """Once it returns, the listening socket may be closed."""
        if self._accepting is None or self._accepting.get_loop().is_closed():
            return
        self._accepting.cancel()
        # Windows' loop has no readers.
        with contextlib.suppress(NotImplementedError):
            self._accepting.get_loop().remove_reader(self._listening)
        off = self._site.error(HTTPStatus.SERVICE_UNAVAILABLE, N_("The table has been turned off."), {})
        for connection in list(self._connections):
            connection.reply(off)
            connection.abort()
        if self.polls.has_untold:
            _turn_callers_away(self._listening, off)

    async def _accept(self, listening: socket.socket) -> None:
        """One at a time, so that a storm of connections can neither hog the loop nor outrun the cap."""
        loop = asyncio.get_running_loop()
        while True:
            while self._must_wait():
                await asyncio.sleep(0.01 * self.switchboard.speed)
            try:
                accepted, peer = await loop.sock_accept(listening)
            except OSError:
                # No file is free, or the caller has given up.
                await asyncio.sleep(0.05 * self.switchboard.speed)
                continue
            try:
                accepted.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
                accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                connection = partial(_Connection, self, peer[0], accepted.getsockname()[0])
                await loop.connect_accepted_socket(connection, accepted)
            except OSError:
                accepted.close()

    def arrived(self, connection: "_Connection") -> None:
        self._connections[connection] = None
        if oldest := self._first_to_go(limits.VISITORS + 1):
            oldest.abort()

    def _must_wait(self) -> bool:
        """Whether one more caller would push out a visitor who may only be loading a page."""
        oldest = self._first_to_go(limits.VISITORS)
        return oldest is not None and self.switchboard.wall_ms() - oldest.came_at < limits.VISITOR_GRACE_MS

    def _first_to_go(self, at: int) -> "_Connection | None":
        """Nobody while there are fewer visitors than this."""
        visitors = [each for each in self._connections if each.is_visitor]
        return limits.greediest(visitors, lambda each: each.address) if len(visitors) >= at else None

    def left(self, connection: "_Connection") -> None:
        self._connections.pop(connection, None)

    def objection(self, asked: Mapping[str, str], reached_at: str) -> Reply | None:
        """Another site's page must not reach the table through a guest's browser."""
        host = asked.get("host", "").lower()
        if not is_own_host(host, self._names, reached_at):
            return self._site.error(
                HTTPStatus.FORBIDDEN,
                N_("The table does not go by that name. Use the address it shows."),
                asked,
            )
        if asked.get("origin", f"http://{host}").lower() != f"http://{host}":
            return self._site.error(HTTPStatus.FORBIDDEN, N_("The table answers only its own pages."), asked)
        return None

    def get(self, target: str, asked: Mapping[str, str], address: str) -> Reply:
        path, _, query = target.partition("?")
        code, token = (parse_qs(query).get(name, [""])[0] for name in ("code", "ring"))
        if path == "/qr.svg" and token and self.switchboard.admits_host(token):
            return self._site.qr_code(urljoin(self._join_url(), f"/ring/{token}"), asked)
        if path == "/qr.svg" and self.switchboard.admits_code(code, address):
            return self._site.qr_code(self._join_url(), asked)
        if download := self.switchboard.downloads.find(path):
            return Reply(HTTPStatus.OK, *download)
        return self._site.get(path, asked)


def _response(reply: Reply, guards: Mapping[str, str], with_body: bool = True) -> Response:
    headers = Headers({**reply.headers, **guards, "Connection": "close"})
    if reply.status is not HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(reply.body))
    return Response(reply.status.value, reply.status.phrase, headers, reply.body if with_body else b"")


def _turn_callers_away(listening: socket.socket, off: Reply) -> None:
    """For a moment, tell whoever calls that the table is off. It blocks: the loop may never run again."""
    until = time.monotonic() + LAST_CALL_SECONDS
    while (left := until - time.monotonic()) > 0:
        with contextlib.suppress(OSError):
            listening.settimeout(left)
            with listening.accept()[0] as caller:
                caller.sendall(_response(off, DATA_GUARDS).serialize())
                # To close with the request unread would reset the connection, and might lose the reply.
                caller.settimeout(left / 4)
                caller.recv(REQUEST_BYTES)


class _Connection(asyncio.BufferedProtocol):
    """One TCP connection: a request, for a file or on a channel, or a socket and so its `Link`."""

    def __init__(self, server: Server, address: str, reached_at: str) -> None:
        self.address = address
        self.came_at = server.switchboard.wall_ms()
        self._reached_at = reached_at
        self._server = server
        self._switchboard = server.switchboard
        self._protocol = ServerProtocol(max_size=limits.MESSAGE_BYTES, logger=_SILENT_LOG)
        self._buffer = bytearray(READ_BYTES)
        self._request_bytes = 0
        self._message = b""
        self._socket: Socket | None = None
        # The channel on which this request waits for news.
        self._channel: polls.Channel | None = None
        self._closing = False
        self._deadline: asyncio.TimerHandle | None = None

    @property
    def is_visitor(self) -> bool:
        if self._channel is not None:
            return self._closing or self._channel.is_visitor
        return self._closing or self._socket is None or not self._socket.client

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(0)
        self._abort_in(limits.PATIENCE_MS)
        self._server.arrived(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._closing = True
        self._abort_in(None)
        self._server.left(self)
        if self._channel is not None:
            self._channel.gave_up(self)
        if self._socket is not None:
            self._switchboard.disconnect(self._socket)

    def pause_writing(self) -> None:
        if self._socket is not None:
            self._switchboard.stalled(self._socket)

    def resume_writing(self) -> None:
        if self._socket is not None:
            self._switchboard.drained(self._socket)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._socket is None or self._closing:
            self._request_bytes += nbytes
            if self._request_bytes > REQUEST_BYTES:
                self.abort()
                return
        data = bytes(self._buffer[:nbytes])
        while data and not self._transport.is_closing():
            # A request goes in line by line, so that it is answered before any frame that follows is parsed.
            end = (data.find(b"\n") + 1 if self._socket is None else 0) or len(data)
            self._parse(data[:end])
            data = data[end:]

    def _parse(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._answer(event)
            elif isinstance(event, Frame) and self._socket is not None:
                self._take(self._socket, event)
        self._flush()
        if self._socket is not None and self._protocol.state is not State.OPEN:
            self._switchboard.disconnect(self._socket)

    def _answer(self, request: Request) -> None:
        # A header that is given twice is joined, and so matches nothing.
        asked = {name.lower(): ",".join(request.headers.get_all(name)) for name in request.headers}
        method, path = request.method, request.path.partition("?")[0]
        if objection := self._server.objection(asked, self._reached_at):
            self._reply(objection, "")
        elif method == "POST" and path in polls.PATHS:
            self._channel = self._server.polls.take(path, asked, self)
        elif method not in ("GET", "HEAD"):
            self._reply(Reply(HTTPStatus.METHOD_NOT_ALLOWED, b"", {"Allow": "GET, HEAD"}), "")
        elif path != "/ws":
            self._reply(self._server.get(request.path, asked, self.address), asked["host"], method == "GET")
        else:
            self._protocol.send_response(self._protocol.accept(request))
            if self._protocol.state is State.OPEN:
                self._abort_in(None)
                self._socket = self._switchboard.connect(self, self.address)

    def _reply(self, reply: Reply, host: str, with_body: bool = True) -> None:
        self._protocol.send_response(_response(reply, guard_headers(host), with_body))

    def reply(self, reply: Reply) -> None:
        """Answer a channel's request, unless this connection has had its answer."""
        if self._protocol.state is State.CONNECTING and not self._protocol.eof_sent:
            self._closing = True
            self._protocol.send_response(_response(reply, DATA_GUARDS))
            self._flush()

    def _take(self, page: Socket, frame: Frame) -> None:
        if frame.opcode is Opcode.BINARY:
            self._switchboard.refuse(page, Refusal.BAD_MESSAGE)
            return
        whole = None
        if frame.opcode in (Opcode.TEXT, Opcode.CONT):
            self._message += frame.data
            if frame.fin:
                whole, self._message = self._message, b""
        self._switchboard.receive(page, whole)

    def send(self, text: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(text)
            self._flush()

    def close(self) -> None:
        if self._closing:
            return
        self._closing = True
        self._abort_in(CLOSING_MS)
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()

    def abort(self) -> None:
        self._closing = True
        self._server.left(self)
        self._transport.abort()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._transport.close()

    def _abort_in(self, wall_ms: int | None) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        if wall_ms is not None:
            self._deadline = clock.call_later(round(wall_ms * self._switchboard.speed), self.abort)
