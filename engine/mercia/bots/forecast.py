"""How a game is likely to end: a race between the Secrets, night by night.

It is a rough model. A bot uses it to compare the position with what an action would make of it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import comb, exp
from typing import Final

import msgspec

from engine.mercia.board import ROUNDS
from engine.mercia.bots.card_facts import ARSONIST, ASSASSIN, FUGITIVE, SLAYER, TIME, CardFacts
from engine.mercia.deck import CULTIST, WEREWOLF

# The chance, on a night to come, that the Fugitive runs, the Werewolf kills a mark, the Assassin stabs one.
_FUGITIVE_PACE: Final = 0.35
_MARK_PACE: Final = 0.12
_STAB_PACE: Final = 0.55
# The chance that a later player douses a fire that is about to win. A bot counts on only a few of them.
_DOUSES: Final = 0.6
_MOST_HELPERS: Final = 5


class Position(msgspec.Struct, frozen=True):
    """As one seat sees it. The next night to run, or the one running, is `night`."""

    night: int
    living: int
    # By Secret: how many the living are expected to hold, and how many of those can still act tonight.
    holders: dict[str, float]
    able: dict[str, float]
    # What each side still needs.
    ritual: int
    fugitive: int
    fire: int
    marks: int
    # Players who may yet douse today.
    helpers: int
    # Chances: that the last house soaked is a dead player's; that the Werewolf, if it kills tonight, kills
    # a mark, or this seat; that it kills this seat on a later night; that the Slayer's blow is true.
    soaked_dead: float
    mark_peril: float
    peril: float
    later_peril: float
    aim: float


# For each night from tonight, the chance that a side has won by then, if nobody else has.
Curve = list[float]


def forecast(position: Position, facts: CardFacts) -> dict[str, float]:
    """The chance of each ending, with this seat alive to see it."""
    nights = range(position.night, ROUNDS + 1)
    curves = [(card, race(position, facts, nights)) for card, race in _RACES]
    chances, lost = dict.fromkeys([card for card, _ in curves], 0.0), {card: 1.0 for card, _ in curves}
    going = 1.0
    for index in range(len(nights)):
        for card, curve in curves:
            if card == ASSASSIN:
                wolves = position.holders if index else position.able
                going *= 1 - wolves[WEREWOLF] * (position.later_peril if index else position.peril)
            left = max(1e-3, 1 - curve[index])
            ends = going * (1 - left / lost[card])
            chances[card] += ends
            going, lost[card] = going - ends, left
    chances[TIME] = going
    return chances


def survival(position: Position, facts: CardFacts, count: int) -> float:
    """The chance that this seat lives to hear a count on the night after this one."""
    nights = range(position.night, ROUNDS + 1)
    if len(nights) < 2:
        return 0
    going = 1 - position.able[WEREWOLF] * position.peril
    for card, race in _RACES:
        going *= 1 - race(position, facts, nights)[facts.counts[card] < count]
    return going


def _ritual(position: Position, facts: CardFacts, nights: range) -> Curve:
    cultists, steps = max(0, position.holders[CULTIST]), max(0, position.able[CULTIST])
    # Deaths, jailings and Curfews slow them, and a small table most.
    curve, spread, pace = [], 0.25, max(0.3, 0.95 - 1.4 / position.living)
    for _ in nights:
        short = (position.ritual - 0.5 - steps) / spread
        curve.append(1 / (1 + exp(min(short, 30))))
        steps, spread, pace = steps + cultists * pace, spread + 0.13 * cultists, pace * 0.95
    return curve


def _fugitive(position: Position, facts: CardFacts, nights: range) -> Curve:
    # Any of those who have still to act today may stop it.
    able, need = position.able[FUGITIVE] * 0.96**position.helpers, position.fugitive
    idle = position.holders[FUGITIVE] - able
    return [
        able * _at_least(need - 1, later, _FUGITIVE_PACE) + idle * _at_least(need, later, _FUGITIVE_PACE)
        for later in range(len(nights))
    ]


def _fire(position: Position, facts: CardFacts, nights: range) -> Curve:
    card = facts.arsonist
    helpers = min(position.helpers, _MOST_HELPERS)
    undoused = 1 - _at_least(card.counters + 1 - position.fire, helpers, _DOUSES)
    # A fire that is kept low, at a table with hands to spare, seldom gets away.
    stray = max(0, 7 - position.fire) * 0.4 / position.living**2
    hazards = [undoused, *[stray] * (len(nights) - 1)]
    for index, night in enumerate(nights):
        if night >= card.blaze_night:
            wolf = (position.able if index == 1 else position.holders)[WEREWOLF]
            dead = 0.7 * wolf / position.living if index else position.soaked_dead
            hazards[index] += (1 - hazards[index]) * dead
    return _lone(position, ARSONIST, hazards)


def _slaying(position: Position, facts: CardFacts, nights: range) -> Curve:
    """The Slayer has one blow, and may hold it back."""
    first, true = facts.slayer.first_night, position.aim * position.holders[WEREWOLF]
    struck = [0.0 if night < first else 1 - 0.15 * (ROUNDS - night) for night in nights]
    able, holders = position.able[SLAYER], position.holders[SLAYER]
    return [true * share * (holders if index else able) for index, share in enumerate(struck)]


def _assassination(position: Position, facts: CardFacts, nights: range) -> Curve:
    assassin = position.holders[ASSASSIN]
    if assassin < 0.005:
        return [0.0] * len(nights)
    # By number of marks, the chance that so many are left.
    left, curve = [0.0] * position.marks + [1.0], []
    for index, night in enumerate(nights):
        if index:
            mauled, stabbed = _MARK_PACE * position.holders[WEREWOLF], _STAB_PACE
        else:
            mauled, stabbed = (
                position.able[WEREWOLF] * position.mark_peril,
                position.able[ASSASSIN] / assassin,
            )
        left = _thinned(left, mauled)
        if night >= facts.assassin.first_night:
            left = _thinned(left, stabbed)
        curve.append(assassin * left[0])
    return curve


def _thinned(left: list[float], chance: float) -> list[float]:
    """One more mark dies, with this chance."""
    falls = [0, *[share * chance for share in left[1:]], 0]
    return [share - falls[marks] + falls[marks + 1] for marks, share in enumerate(left)]


def _lone(position: Position, card: str, hazards: Sequence[float]) -> Curve:
    """For a Secret with one holder, who wins on each night with the chance given."""
    able = position.able[card]
    idle, later, curve = position.holders[card] - able, 1.0, []
    for index, hazard in enumerate(hazards):
        later *= 1 - hazard if index else 1
        curve.append(able * (1 - (1 - hazards[0]) * later) + idle * (1 - later))
    return curve


@lru_cache(maxsize=1024)
def _at_least(hits: int, tries: int, chance: float) -> float:
    if hits <= 0:
        return 1.0
    if hits > tries:
        return 0.0
    return sum([comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(hits, tries + 1)])


# In the order of their counts.
_RACES: Final[tuple[tuple[str, Callable[[Position, CardFacts, range], Curve]], ...]] = (
    (CULTIST, _ritual),
    (FUGITIVE, _fugitive),
    (ARSONIST, _fire),
    (SLAYER, _slaying),
    (ASSASSIN, _assassination),
)
