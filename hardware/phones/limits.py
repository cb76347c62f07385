"""How much one device may ask of the table. Times are on the wall's clock, in milliseconds."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, TypeVar

T = TypeVar("T")

MESSAGE_BYTES: Final = 4096
# A page pings every two seconds.
SILENCE_MS: Final = 7000
# How long a connection may take to fetch a file or to say hello, and how long a reader may stall.
PATIENCE_MS: Final = 10_000
# How long a code may wait its turn to be judged, at an address that has sent too many wrong ones.
CODE_QUEUE_MS: Final = 3000

TABS: Final = 4
# Sockets of the host, and of phones that have a seat or wait for one.
SEATED_SOCKETS: Final = 88
# Sockets of boards, and of phones that have no seat.
GUEST_SOCKETS: Final = 48
# Connections that have not been let in. Each socket or visitor is one open file, and macOS allows 256, so
# these three caps leave 32 for the database, the speaker and the like.
VISITORS: Final = 88
# At that cap, callers wait until a visitor has had this long. A browser opens six at once.
VISITOR_GRACE_MS: Final = 500
TOKENS: Final = 256


@dataclass(frozen=True)
class Rate:
    """`burst` at once, and then one more every `every_ms`."""

    burst: int
    every_ms: int


# Of any kind, on one socket.
MESSAGES: Final = Rate(100, 20)
# Requests and hellos of one client, whatever its sockets.
REQUESTS: Final = Rate(60, 50)
# The same, of all those at one address who have no seat: to them, a new token is free.
GUEST_REQUESTS: Final = Rate(300, 20)
WRONG_CODES: Final = Rate(10, 500)
# Each is a write to the disk.
NEW_TOKENS: Final = Rate(80, 1000)


class Allowances:
    """What each spender has left of a rate."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate = rate
        self._now = now
        self._full_at: dict[str, float] = {}

    def wait_ms(self, spender: str) -> float:
        """How long until they may spend again."""
        owed = self._full_at.get(spender, 0) - self._now()
        return max(0, owed - (self._rate.burst - 1) * self._rate.every_ms)

    def spend(self, spender: str) -> None:
        now = self._now()
        if spender not in self._full_at:
            self._full_at = {who: at for who, at in self._full_at.items() if at > now}
        self._full_at[spender] = max(now, self._full_at.get(spender, now)) + self._rate.every_ms

    def refund(self, spender: str) -> None:
        if spender in self._full_at:
            self._full_at[spender] -= self._rate.every_ms

    def take(self, spender: str = "") -> bool:
        """Spend one, if there is one."""
        if self.wait_ms(spender):
            return False
        self.spend(spender)
        return True


def greediest(holders: Sequence[T], address: Callable[[T], str]) -> T:
    """The first of those at the address that has the most. To evict it makes a flood push out only itself."""
    worst = Counter(map(address, holders)).most_common(1)[0][0]
    return next(each for each in holders if address(each) == worst)
