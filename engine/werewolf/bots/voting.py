"""Whom a smart bot accuses, and how it votes and elects.

A wolf votes as a villager would, unless the pack's votes decide the game. Wolves who stand by a partner
whom the village hangs anyway have shown themselves for nothing, and the more of them there are, the more
the village learns.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from engine.events import Seat, Value
from engine.game import PASS
from engine.werewolf.bots.mind import Mind
from engine.werewolf.bots.outlook import is_last_chance

# A bot votes to hang anybody whom it suspects at least this much, as a share of its first choice.
_NEAR_ENOUGH: Final = 0.8
# The hope left of hanging a player after one failed try; then it falls faster. A bot comes round to its next
# choice, so no day can stall.
_HOPE_LEFT: Final = 0.3
# What is left of the wish to accuse a fellow wolf: as a rule, and when one wrong hanging wins.
# Wolves who spare each other more than this are found out, and lose more often.
_SPARE_PARTNER: Final = 0.95
_SPARE_PARTNER_AT_LAST: Final = 0.75
# A helper of the wolves loses little by being found out.
_SPARE_MASTER: Final = 0.2


def urge_to_accuse(mind: Mind) -> Callable[[Seat], float]:
    spare = _SPARE_PARTNER_AT_LAST if can_win_today(mind) else _SPARE_PARTNER
    wolves, spare = mind.wolves, spare if mind.role.wolf else _SPARE_MASTER
    return lambda seat: _hope(mind, seat) * mind.hunch(seat) * (spare if seat in wolves else 1)


def accused_by(mind: Mind, seats: Sequence[Seat]) -> Value:
    return max(seats, key=urge_to_accuse(mind), default=PASS)


def pointed_at(mind: Mind, seats: Sequence[Seat]) -> Value:
    """When the game hangs on it, scattered votes would let the pack decide, so all break ties alike."""
    if not (can_win_today(mind) if mind.wolves else mind.outlook.last_chance):
        return accused_by(mind, seats)
    order = list(mind.view.living)
    Random(sum(1 << seat for seat in order)).shuffle(order)
    offered = [seat for seat in order if seat in seats]
    prey = [seat for seat in offered if seat not in mind.wolves]
    is_run_off = len(seats) < len(order) - 1
    return max(prey if prey and (is_run_off or _outvotes(mind, ())) else offered, key=mind.wish, default=PASS)


def would_hang(mind: Mind, accused: Seat) -> bool:
    if accused == mind.me:
        return mind.wants_to_hang
    if mind.wants_to_hang and not mind.evidence.spared.get(accused):
        return False  # It keeps the day open for its own trial, and seems to be shielding somebody.
    if can_win_today(mind) and _pack_decides(mind, accused):
        return accused not in mind.wolves
    # The village needs every vote at its last chance, so then nobody goes by a hunch.
    wish = mind.wish(accused) * (1 if mind.outlook.last_chance else mind.hunch(accused))
    if accused in mind.wolves and not mind.role.wolf:
        wish *= _SPARE_MASTER
    return wish >= _NEAR_ENOUGH * _best_hope(mind)


def most_trusted(mind: Mind, seats: Sequence[Seat]) -> Value:
    """For an office. Everybody trusts themself most, which would elect nobody, so it picks another."""
    others = [seat for seat in seats if seat != mind.me] or seats
    friends = [
        seat for seat in others if seat == mind.beloved or (seat in mind.wolves and can_win_today(mind))
    ]
    wolves, wishes = mind.wolves, mind.outlook.wishes

    def doubt(seat: Seat) -> float:
        return (
            max(wishes[seat], mind.suspicion[seat])
            * mind.hunch(seat)
            * (_SPARE_PARTNER if seat in wolves else 1)
        )

    return min(friends or others, key=doubt, default=PASS)


def tie_broken(mind: Mind, tied: Sequence[Seat]) -> Value:
    if mind.wants_to_hang and mind.me in tied:
        return mind.me
    spared = (mind.me, mind.beloved, *mind.wolves)
    return accused_by(mind, [seat for seat in tied if seat not in spared])


def can_win_today(mind: Mind) -> bool:
    """For a bot that knows the wolves: whether hanging anybody else leaves the village no more chances."""
    living = mind.view.living
    return bool(mind.wolves) and is_last_chance(len(living), sum([wolf in living for wolf in mind.wolves]))


def _pack_decides(mind: Mind, accused: Seat) -> bool:
    """Whether the pack is sure to get its way. It gives up a partner in the end, so that no day can stall."""
    evidence = mind.evidence
    if accused in mind.wolves:
        return _outvotes(mind, ()) and _has_prey(mind) and evidence.spared.get(accused, 0) < 2
    if accused == mind.beloved or evidence.may_win_by_hanging(accused):
        return False
    return _outvotes(mind, evidence.backers, mind.view.weights.against[accused])


def _outvotes(mind: Mind, backers: Sequence[Seat], marks: int = 0) -> bool:
    """Whether the pack, this bot, these others and the Raven's `marks` make more than half of the votes."""
    living, votes = mind.view.living, mind.view.weights.of
    bloc = {mind.me, *mind.wolves, *backers}
    return marks + sum([votes(seat) * (1 if seat in bloc else -1) for seat in living]) > 0


def _has_prey(mind: Mind) -> bool:
    return any(seat not in mind.wolves for seat in mind.view.living)


def _hope(mind: Mind, seat: Seat) -> float:
    tries = mind.evidence.spared.get(seat)
    return mind.wish(seat) * _HOPE_LEFT ** (tries * tries) if tries else mind.wish(seat)


def _best_hope(mind: Mind) -> float:
    best, outlook = 0.0, mind.outlook
    for seat in outlook.order:
        if outlook.wishes[seat] <= best:
            break
        best = max(best, _hope(mind, seat))
    return best
