"""The kinds of page: where each is found, what it is made of, how it is let in, and whose screen it shows."""

from collections.abc import Callable
from dataclasses import dataclass
from types import UnionType
from typing import Final

from hardware.phones.messages import HostMessage, Request, SeatMessage
from hardware.phones.tokens import Tokens
from hardware.phones.translations import N_
from hardware.signals import BOARD, HOST_PAGE, MODERATOR_PAGE, RING_PAGE


@dataclass(frozen=True)
class PageKind:
    # A pattern for its path. Any code or token gives the same HTML, so that fetching it tests no guess.
    route: str
    title: str
    script: str
    styles: tuple[str, ...]
    # Its audience: the one client that all such pages are. If empty, each phone is a client of its own.
    client: str
    # Whether a token lets it in. If None, the evening's code does.
    accepts_token: Callable[[Tokens, str], bool] | None
    may_send: UnionType | tuple[()]
    # Whether it can show other people's secrets, so that the table must tell of each device that opens it.
    shows_secrets: bool = False

    @property
    def is_for_the_room(self) -> bool:
        """Then it has the table's language, and not its device's."""
        return not self.may_send


# By the name that a page gives in its `hello`.
PAGE_KINDS: Final = {
    "seat": PageKind(
        route=r"/|/j(/[^/]*)?/?",
        title=N_("Wolfmoot"),
        script="seat.js",
        styles=("base.css", "seat.css", "host.css", "learning.css"),
        client="",
        accepts_token=None,
        may_send=SeatMessage,
    ),
    "board": PageKind(
        route=r"/board(/[^/]*)?/?",
        title=N_("Wolfmoot: the board"),
        script="board.js",
        styles=("base.css", "board.css", "moment.css"),
        client=BOARD,
        accepts_token=None,
        may_send=(),
    ),
    "ring": PageKind(
        route=r"/ring(/[^/]*)?/?",
        title=N_("Wolfmoot: the board and the lamps"),
        script="board.js",
        styles=("base.css", "board.css", "moment.css", "night-ring.css"),
        client=RING_PAGE,
        accepts_token=Tokens.is_host,
        may_send=(),
        shows_secrets=True,
    ),
    "host": PageKind(
        route=r"/host(/[^/]*)?/?",
        title=N_("Wolfmoot: the host"),
        script="host.js",
        styles=("base.css", "host.css"),
        client=HOST_PAGE,
        accepts_token=Tokens.is_host,
        may_send=SeatMessage | HostMessage,
    ),
    "moderator": PageKind(
        route=r"/moderator(/[^/]*)?/?",
        title=N_("Wolfmoot: the moderator"),
        script="moderator.js",
        styles=("base.css", "seat.css", "host.css", "moderator.css"),
        client=MODERATOR_PAGE,
        accepts_token=Tokens.is_moderator,
        may_send=Request,
        shows_secrets=True,
    ),
}
_BY_CLIENT: Final = {kind.client: kind for kind in PAGE_KINDS.values()}


def kind_of(client: str) -> PageKind:
    return _BY_CLIENT.get(client, _BY_CLIENT[""])
