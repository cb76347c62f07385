"""The village's exact chance in simple models of Werewolf, as yardsticks for the bots.

The village hangs a wolf that the Seer has found, or else anybody who has not been cleared, at random. The
Seer looks at random among the rest, tells each finding in the morning, is believed, and is never hanged.
"""

from enum import Enum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from engine.werewolf.state import Options


class Seer(Enum):
    NONE = "no Seer, or a dead one"
    KNOWN = "the wolves learn who the Seer is on the first day, and bite them next"
    HIDDEN = "the wolves never learn who the Seer is, and bite at random"


class _Village(NamedTuple):
    """The living. `unknown` and `cleared` are Villagers, and `lurking` and `found` are wolves."""

    seer: Seer
    unknown: int
    lurking: int
    cleared: int = 0
    found: int = 0

    @property
    def prey(self) -> int:
        return self.unknown + self.cleared + (self.seer is not Seer.NONE)

    @property
    def wolves(self) -> int:
        return self.lurking + self.found


def village_wins(seats: int, wolves: int, seer: Seer) -> Fraction:
    """With the default rules, which have a kill on the first night only if the seats are even."""
    village = _Village(seer, seats - wolves - (seer is not Seer.NONE), wolves)
    if Options().kills_on(1, seats):
        return _night(village, first=True)
    return sum((chance * _day(seen) for chance, seen in _looks(village)), Fraction())


@cache
def _day(now: _Village) -> Fraction:
    if now.wolves >= now.prey:
        return Fraction(0)
    if now.found:
        return _night(now._replace(found=now.found - 1))
    hit = Fraction(now.lurking, now.lurking + now.unknown)
    miss = (1 - hit) * _night(now._replace(unknown=now.unknown - 1)) if now.unknown else 0
    return hit * _night(now._replace(lurking=now.lurking - 1)) + miss


@cache
def _night(now: _Village, first: bool = False) -> Fraction:
    if not now.wolves or now.wolves >= now.prey:
        return Fraction(not now.wolves)
    # A Seer who is bitten takes that night's finding to the grave.
    total = Fraction() if now.seer is Seer.NONE else _day(now._replace(seer=Seer.NONE))
    if now.seer is Seer.KNOWN and not first:
        return total
    for chance, seen in _looks(now):
        if seen.unknown:
            total += chance * seen.unknown * _day(seen._replace(unknown=seen.unknown - 1))
        if seen.cleared:
            total += chance * seen.cleared * _day(seen._replace(cleared=seen.cleared - 1))
    return total / now.prey


def _looks(now: _Village) -> list[tuple[Fraction, _Village]]:
    """What the Seer may find tonight, each with its chance."""
    if now.seer is Seer.NONE or not now.lurking:
        return [(Fraction(1), now)]
    hit = Fraction(now.lurking, now.lurking + now.unknown)
    found = now._replace(lurking=now.lurking - 1, found=now.found + 1)
    cleared = now._replace(unknown=now.unknown - 1, cleared=now.cleared + 1)
    return [(hit, found), (1 - hit, cleared)] if now.unknown else [(hit, found)]
