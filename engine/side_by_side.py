"""Running many games at once, in the order that is quickest."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

# A game that stops before each of its steps, and says what kind of step that is.
Steps = Iterator[Hashable]


def run_side_by_side(games: Sequence[Steps]) -> None:
    """All the games that wait at the commonest kind of step take it, until none is left.

    The processor then runs one short stretch of the rules many times over, and foresees its branches.
    """
    waiting = defaultdict[Hashable, list[Steps]](list, {"start": [*games]})
    while waiting:
        for game in waiting.pop(max(waiting, key=lambda kind: len(waiting[kind]))):
            if (kind := next(game, None)) is not None:
                waiting[kind].append(game)
