"""Every random outcome of a game: drawn once, under a name, and kept."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Final, TypeVar, cast

from engine.events import Value

V = TypeVar("V", bound=Value)
Outcome = Value | tuple[Value, ...]

# 256 bits: enough to shuffle 50 cards fairly. Copying it is quicker than making another.
_EMPTY_HASH: Final = blake2b(digest_size=32)


class Chance:
    """Each key has a stream of its own, so one draw never shifts another.

    `outcomes` only grows. A game that is resumed, or played again after an undo, meets the outcomes that
    it met before, even if a later version would draw others.
    """

    def __init__(self, seed: int, outcomes: dict[str, Outcome] | None = None) -> None:
        self.seed = seed
        self.outcomes: dict[str, Outcome] = {} if outcomes is None else outcomes

    def pick(self, key: str, options: Sequence[V]) -> V:
        if key not in self.outcomes:
            self.outcomes[key] = outcome = options[self._number(key) % len(options)]
            return outcome
        if self.outcomes[key] not in options:
            return self.pick(_narrowed(key, options), options)
        return cast(V, self.outcomes[key])

    def shuffle(self, key: str, items: Sequence[V]) -> tuple[V, ...]:
        if key in self.outcomes:
            kept = cast(tuple[V, ...], self.outcomes[key])
            same = sorted(kept, key=str) == sorted(items, key=str)
            return tuple(kept) if same else self.shuffle(_narrowed(key, items), items)
        number, pile, order = self._number(key), list(items), []
        for left in range(len(pile), 0, -1):
            number, place = divmod(number, left)
            order.append(pile.pop(place))
        self.outcomes[key] = outcome = tuple(order)
        return outcome

    def _number(self, key: str) -> int:
        hashed = _EMPTY_HASH.copy()
        hashed.update(f"{self.seed}/{key}".encode())
        return int.from_bytes(hashed.digest())


def _narrowed(key: str, options: Sequence[Value]) -> str:
    """The key for a draw that comes again, after an undo, with other things to choose from."""
    return f"{key} of {','.join(map(str, options))}"
