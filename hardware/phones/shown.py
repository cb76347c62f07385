"""What a client is shown: its screen, and the log. The log is kept apart, since it grows without end."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import msgspec

# Where the log goes in a screen. No JSON string can hold this, since its quotes would be escaped.
_NO_LINES: Final = b'"log":[]'


class Log:
    """The log at one moment, for all the screens. `lines` must not change. `encode` gives some as JSON."""

    def __init__(
        self, lines: Sequence[object], encode: Callable[[object], bytes] = msgspec.json.encode
    ) -> None:
        self.lines = lines
        self._encode = encode
        self._last: tuple[int, bytes] | None = None

    def latest(self, count: int) -> bytes:
        """The last `count` lines, or for 0 all of them."""
        if self._last is None or self._last[0] != count:
            self._last = count, self._encode(self.lines[-count:])
        return self._last[1]

    def added_since(self, earlier: "Log", count: int) -> bytes | None:
        """The new lines, for a page that has the latest `count` of `earlier`. None if adding will not do."""
        if earlier is self:
            return b"[]"
        end = len(earlier.lines)
        start = max(0, end - count) if count else 0
        if self.lines[start:end] != earlier.lines[start:] or 0 < count < len(self.lines) - end:
            return None
        return self._encode(self.lines[end:])


NO_LOG: Final = Log(())


class Shown(NamedTuple):
    """`screen` is JSON whose `log` is empty."""

    screen: bytes
    log: Log = NO_LOG

    def whole(self, log_lines: int = 0) -> bytes:
        return self.screen.replace(_NO_LINES, b'"log":' + self.log.latest(log_lines), 1)
