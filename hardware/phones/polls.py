"""Sockets made of plain HTTP requests, for a page that gets no WebSocket. `pages/channels.js` makes them.

A *channel* is one such socket. The page keeps one request waiting on it for news, and makes another for each
message. All that it says is in headers: websockets reads no request's body, and another site's page cannot
set a header without the table's leave.
"""

import asyncio
import base64
import secrets
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Final, Protocol

from hardware import clock
from hardware.phones import limits
from hardware.phones.site import Reply
from hardware.phones.sockets import Refusal
from hardware.phones.switchboard import Switchboard
from hardware.phones.tokens import TOKEN_BYTES

PATHS: Final = ("/poll/open", "/poll/say", "/poll/hear")
# A browser makes only six requests to a host at once. No wait is long, so that many tabs can take turns.
HOLD_MS: Final = 2000

_GONE: Final = Reply(HTTPStatus.GONE)
_PONG: Final = b'{"type":"pong"}'


class Caller(Protocol):
    """A request that has yet to be answered."""

    address: str

    def reply(self, reply: Reply) -> None: ...


class Polls:
    def __init__(self, switchboard: Switchboard) -> None:
        self._switchboard = switchboard
        # By id, oldest first. An id is as secret as a token, since it speaks for whoever was let in on it.
        self._channels: dict[str, Channel] = {}

    def take(self, path: str, asked: Mapping[str, str], caller: Caller) -> "Channel | None":
        """Answer a request to one of `PATHS`, or return the channel on which it waits."""
        if "wolfmoot-channel" not in asked:
            caller.reply(Reply(HTTPStatus.BAD_REQUEST))
        elif path == "/poll/open":
            caller.reply(_data(self._open(caller.address).encode(), "text/plain"))
        elif (channel := self._channels.get(asked["wolfmoot-channel"])) is None:
            caller.reply(_GONE)
        elif path == "/poll/say":
            channel.say(asked.get("wolfmoot-message", ""))
            caller.reply(_data(b"", "text/plain"))
        else:
            channel.hear(caller, asked.get("wolfmoot-heard", ""))
            return channel
        return None

    @property
    def has_untold(self) -> bool:
        """Whether any page that was let in has yet to fetch the reason why its channel was closed."""
        return any(each.closed and each.socket.client for each in self._channels.values())

    def _open(self, address: str) -> str:
        id = secrets.token_hex(TOKEN_BYTES)
        self._channels[id] = Channel(self._switchboard, address, lambda: self._channels.pop(id, None))
        visitors = [each for each in self._channels.values() if each.is_visitor]
        if len(visitors) > limits.VISITORS:
            limits.greediest(visitors, lambda each: each.socket.address).drop()
        return id


class Channel:
    """A `Link`. While no request waits on it, it is a reader that has stalled, so no screen is queued."""

    def __init__(self, switchboard: Switchboard, address: str, forget: Callable[[], object]) -> None:
        self.closed = False
        self._switchboard, self._forget = switchboard, forget
        self._waiting: Caller | None = None
        self._news: list[bytes] = []
        self._replies = 0
        self._timer: asyncio.TimerHandle | None = None
        self.socket = switchboard.connect(self, address)
        switchboard.stalled(self.socket)

    @property
    def is_visitor(self) -> bool:
        return self.closed or not self.socket.client

    def say(self, message: str) -> None:
        try:
            text = base64.b64decode(message, validate=True)
        except ValueError:
            self._switchboard.refuse(self.socket, Refusal.BAD_MESSAGE)
        else:
            self._switchboard.receive(self.socket, text)

    def hear(self, caller: Caller, heard: str) -> None:
        """`heard` counts the page's replies so far. After one that was lost, a patch would not fit."""
        if self._waiting is not None or heard != str(self._replies):
            caller.reply(_GONE)
            self.drop()
            return
        self._waiting = caller
        if self.closed:
            self._reply()
        else:
            self._after(0 if self._news else HOLD_MS, self._reply)
            self._switchboard.still_there(self.socket)
            self._switchboard.drained(self.socket)

    def gave_up(self, caller: Caller) -> None:
        """A request has lost its connection. If it was waiting, its page has gone."""
        if caller is self._waiting:
            self._waiting = None
            self.drop()

    def drop(self) -> None:
        self._switchboard.disconnect(self.socket)
        self._cancel_timer()
        self._forget()

    def send(self, text: bytes) -> None:
        self._news.append(text)
        if self._waiting is not None:
            self._after(0, self._reply)

    def close(self) -> None:
        self.closed = True
        if self._waiting is not None:
            self._reply()
        else:
            self._after(HOLD_MS if self._news else 0, self._forget)

    def _reply(self) -> None:
        caller, news = self._waiting, self._news
        assert caller is not None
        self._waiting, self._news, self._replies = None, [], self._replies + 1
        self._cancel_timer()
        if self.closed:
            self._forget()
        else:
            self._switchboard.stalled(self.socket)
            news = news or [_PONG]
        caller.reply(_data(b"[%b]" % b",".join(news), "application/json") if news else _GONE)

    def _after(self, wall_ms: int, callback: Callable[[], object]) -> None:
        self._cancel_timer()
        self._timer = clock.call_later(round(wall_ms * self._switchboard.speed), callback)

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()


def _data(body: bytes, kind: str) -> Reply:
    return Reply(HTTPStatus.OK, body, {"Content-Type": kind, "Cache-Control": "no-store"})
