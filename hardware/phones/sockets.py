"""One page's socket, whatever carries it, and what the table sends down it."""

from collections.abc import Callable
from enum import StrEnum
from typing import Protocol

import msgspec

from hardware.phones import limits, patches
from hardware.phones.messages import Hello
from hardware.phones.shown import Shown


class Refusal(StrEnum):
    CODE = "code"
    TOKEN = "token"
    SIGNED_OUT = "signed-out"
    FULL = "full"
    BUSY = "busy"
    BAD_MESSAGE = "bad-message"
    OFF = "off"
    PLAYING = "playing"


class Link(Protocol):
    """What carries a socket's messages. Neither call waits, or calls back."""

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...


class Socket:
    """`client`, `token` and `language` are empty until it has been let in."""

    def __init__(self, link: Link, address: str, now: Callable[[], float]) -> None:
        self.link = link
        self.address = address
        self.client = self.token = self.language = ""
        self.hello: Hello | None = None
        self.heard_at = now()
        self.stalled_at: float | None = None
        self.allowance = limits.Allowances(limits.MESSAGES, now)
        # The last screen that went out.
        self._shown: Shown | None = None

    def tell(self, kind: str, **fields: object) -> None:
        self.link.send(msgspec.json.encode({"type": kind, **fields}))

    def show(self, shown: Shown, now: int, speed: float) -> None:
        """Send what has changed, if anything has, in the form that the page asked for."""
        before, self._shown = self._shown, shown
        assert self.hello is not None
        added = shown.log.added_since(before.log, self.hello.log_lines) if before else None
        if before and added == b"[]" and before.screen == shown.screen:
            return
        if before and added and self.hello.patches:
            changes = msgspec.Raw(patches.changes(before.screen, shown.screen))
            self.tell("patch", now=now, changes=changes, log=msgspec.Raw(added))
        else:
            self.tell("screen", now=now, speed=speed, screen=msgspec.Raw(shown.whole(self.hello.log_lines)))

    def is_dead(self, now: float) -> bool:
        if self.stalled_at is not None and now - self.stalled_at > limits.PATIENCE_MS:
            return True
        return now - self.heard_at > (limits.SILENCE_MS if self.client else limits.PATIENCE_MS)
