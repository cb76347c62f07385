"""One page's socket, whatever carries it, and what the table sends down it."""

from collections.abc import Callable
from enum import StrEnum
from typing import Protocol

import msgspec

from hardware.phones import limits


class Refusal(StrEnum):
    CODE = "code"
    TOKEN = "token"
    SIGNED_OUT = "signed-out"
    FULL = "full"
    BUSY = "busy"
    BAD_MESSAGE = "bad-message"


class Link(Protocol):
    """What carries a socket's messages. Neither call waits, or calls back."""

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...


class Socket:
    """`client` is empty until it has been let in."""

    def __init__(self, link: Link, address: str, now: Callable[[], float]) -> None:
        self.link = link
        self.address = address
        self.client = ""
        self.token = ""
        self.said_hello = False
        self.heard_at = now()
        self.stalled_at: float | None = None
        self.allowance = limits.Allowances(limits.MESSAGES, now)
        # The last screen that went out.
        self.shown: bytes | None = None

    def tell(self, kind: str, **fields: object) -> None:
        self.link.send(msgspec.json.encode({"type": kind, **fields}))

    def is_dead(self, now: float) -> bool:
        if self.stalled_at is not None and now - self.stalled_at > limits.PATIENCE_MS:
            return True
        return now - self.heard_at > (limits.SILENCE_MS if self.client else limits.PATIENCE_MS)
