"""A story as it was written. Every part keeps its line's number, so that a fault can name it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine.errors import BadInput
from engine.events import Seat, Value


class StoryError(BadInput):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")
        self.line, self.reason = line, reason


@contextmanager
def blame(line: int) -> Iterator[None]:
    """Whatever is refused inside is this line's fault."""
    try:
        yield
    except StoryError:
        raise
    except BadInput as error:
        raise StoryError(line, str(error)) from None


@dataclass(frozen=True)
class Line:
    """The words after a keyword, in lower case. Those that are numbers are ints."""

    line: int
    words: tuple[Value, ...]


@dataclass(frozen=True, eq=False)
class Move:
    """`day 1: 3 nominate 1`. A line that names several seats is one move for each."""

    line: int
    phase: str
    seat: Seat
    action: str
    args: tuple[Value, ...]

    @property
    def breaks_in(self) -> bool:
        """Whether it answers no question: somebody leaves, or a human moderator makes a ruling."""
        return self.action in ("leave", "ruling")

    @property
    def own_args(self) -> tuple[Value, ...]:
        """Those before any `after N`."""
        return self.args[: self.args.index("after")] if "after" in self.args else self.args


@dataclass(frozen=True)
class Gift:
    """`give 4 cursed`. A line that names several seats or things is one gift for each."""

    line: int
    seat: Seat
    thing: str


@dataclass
class Story:
    game: str = ""
    deal: tuple[str, ...] = ()
    spare: tuple[str, ...] = ()
    seed: int = 0
    stop: str = ""
    # Where `game`, `deal`, `spare`, `seed` and `stop` stand.
    lines: dict[str, int] = field(default_factory=dict)
    options: dict[str, Line] = field(default_factory=dict)
    chances: dict[str, Line] = field(default_factory=dict)
    gifts: list[Gift] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    expectations: list[Line] = field(default_factory=list)


def text_of(words: tuple[Value, ...], between: str = " ") -> str:
    return between.join(map(str, words))
