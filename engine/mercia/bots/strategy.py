"""How a bot weighs one action: what it could be used on, and what each use is worth."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from engine.events import Seat, Value
from engine.mercia.board import SHIELD
from engine.mercia.bots.mind import Mind

Options = Callable[[Mind], Iterable[Value]]


@dataclass(frozen=True)
class Strategy:
    """`kind` and `options` foresee the action's first question, and `worth` is given one of its options."""

    worth: Callable[[Mind, Any], float]
    options: Options
    kind: str = "seat"

    def best(self, mind: Mind) -> float:
        return max([self.worth(mind, option) for option in self.options(mind)], default=-1)


def anybody(mind: Mind) -> list[Seat]:
    return mind.view.living


def others(mind: Mind) -> list[Seat]:
    return mind.others


def simple(worth: Callable[[Mind], float]) -> Strategy:
    """For an action that asks nothing more."""
    return Strategy(lambda mind, _: worth(mind), lambda mind: (0,))


def aimed(
    effect: Callable[[Mind, Seat], float], among: Callable[[Mind], Iterable[Seat]] = others
) -> Strategy:
    """For an action that targets, by default another player. The Shield and the Jester may spoil it."""

    def worth(mind: Mind, seat: Seat) -> float:
        if mind.has(seat, SHIELD):
            # The action is spent for nothing, and it may be one that cannot be had again.
            return min(0, effect(mind, seat)) - 0.01
        turned = mind.view.villagers[seat] == "jester" and mind.view.board.counters.get("jester")
        share = 0.3 if turned and not mind.view.night and seat != mind.me else 1
        return share * (effect(mind, seat) + mind.watching(seat))

    def options(mind: Mind) -> list[Seat]:
        return [seat for seat in among(mind) if not mind.untouchable(seat)]

    return Strategy(worth, options)
