"""What a bot has to say by day. It goes by public events alone, so nothing here can depend on its card.

Every bot talks as a plain villager would in its seat. What it knows in secret, it tells only by a claim.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from random import Random
from typing import Final, NamedTuple

from engine.events import Seat
from engine.werewolf.bots.evidence import Evidence
from engine.werewolf.bots.record import Act, Deed, Record
from engine.werewolf.view import WerewolfView

# A bot names nobody whom the public evidence makes less likely than this, as a share of the likeliest.
_LIKELY_ENOUGH: Final = 0.6
# How far bots differ, so that they do not all name the same player.
_WHIM: Final = 0.3


class Reason(IntEnum):
    """Why a bot suspects somebody, with the most telling first, and then what it can say for itself."""

    SHOWED_A_WOLF = auto()
    I_NAMED_THEM = auto()
    CALLED_ME_A_WOLF = auto()
    CLAIMED_MY_CARD = auto()
    CLAIMED_A_SHOWN_CARD = auto()
    CALLED_AN_INNOCENT_A_WOLF = auto()
    VOUCHED_FOR_A_WOLF = auto()
    WAS_CALLED_A_WOLF = auto()
    CLAIMED_THE_SAME_CARD = auto()
    SPARED_A_WOLF = auto()
    POINTED_AWAY_FROM_A_WOLF = auto()
    ACCUSED_AN_INNOCENT = auto()
    WAS_ACCUSED_BY_A_VICTIM = auto()
    WAS_POINTED_AT_BY_A_VICTIM = auto()
    VOTED_AGAINST_AN_INNOCENT = auto()
    POINTED_AT_AN_INNOCENT = auto()
    ACCUSED_ME = auto()
    POINTED_AT_ME = auto()
    VOTED_AGAINST_ME = auto()
    GUESS = auto()

    I_ACCUSED_A_WOLF = auto()
    I_VOTED_AGAINST_A_WOLF = auto()
    I_POINTED_AT_A_WOLF = auto()
    I_SPARED_AN_INNOCENT = auto()
    NO_MERIT = auto()


class Remark(NamedTuple):
    """`seat` is whom it is about. `other` is a second player whom the reason names, if it names one."""

    reason: Reason
    seat: Seat
    other: Seat = 0


# What a deed says of its doer, by whom it was done to.
_TO_A_WOLF: Final = {
    Act.VOUCHED_FOR: Reason.VOUCHED_FOR_A_WOLF,
    Act.VOTED_TO_SPARE: Reason.SPARED_A_WOLF,
    Act.POINTED_AWAY: Reason.POINTED_AWAY_FROM_A_WOLF,
}
_TO_AN_INNOCENT: Final = {
    Act.CALLED_A_WOLF: Reason.CALLED_AN_INNOCENT_A_WOLF,
    Act.ACCUSED: Reason.ACCUSED_AN_INNOCENT,
    Act.VOTED_TO_HANG: Reason.VOTED_AGAINST_AN_INNOCENT,
    Act.POINTED_AT: Reason.POINTED_AT_AN_INNOCENT,
}
_TO_ME: Final = {
    Act.CALLED_A_WOLF: Reason.CALLED_ME_A_WOLF,
    Act.ACCUSED: Reason.ACCUSED_ME,
    Act.POINTED_AT: Reason.POINTED_AT_ME,
    Act.VOTED_TO_HANG: Reason.VOTED_AGAINST_ME,
}
_BY_A_VICTIM: Final = {
    Act.ACCUSED: Reason.WAS_ACCUSED_BY_A_VICTIM,
    Act.POINTED_AT: Reason.WAS_POINTED_AT_BY_A_VICTIM,
}
_MERITS: Final = {
    Act.ACCUSED: Reason.I_ACCUSED_A_WOLF,
    Act.VOTED_TO_HANG: Reason.I_VOTED_AGAINST_A_WOLF,
    Act.POINTED_AT: Reason.I_POINTED_AT_A_WOLF,
}


class Opinions:
    """What each bot would say, as the public record stands. The same question gets the same answer."""

    def __init__(self, view: WerewolfView, seed: int) -> None:
        self._record, self._seed = Record(view), seed
        evidence = Evidence(view.roles)
        for event in view.told:
            if event.to is None:
                evidence.hear(event)
        self._living, self._day, self._chances = tuple(view.living), view.round, evidence.belief.wolf

    def suspicion(self, me: Seat) -> Remark:
        """A likely wolf against whom there is something to say, or else a guess."""
        charges, whims = self._charges(me), Random(f"{self._seed}/remarks/{self._day}/{me}")
        # Whoever says that I am a wolf is a liar, whatever the rest make of it.
        if certain := [each for each in charges.values() if each.reason <= Reason.CLAIMED_MY_CARD]:
            return min(certain)
        others = [seat for seat in self._living if seat != me]
        cleared = {it.other for it in self._deeds_of(me) if it.act is Act.VOUCHED_FOR}
        suspects = [it for it in others if it not in cleared and not self._record.was_innocent(it)] or others
        odds = {seat: self._chances[seat] * (1 + _WHIM * whims.random()) for seat in suspects}
        least = _LIKELY_ENOUGH * max(odds.values())
        likely = [seat for seat in suspects if odds[seat] >= least]
        suspect = max(likely, key=lambda seat: (seat in charges, odds[seat]))
        return charges.get(suspect, Remark(Reason.GUESS, suspect))

    def case_against(self, me: Seat, accused: Seat) -> Remark:
        return self._charges(me).get(accused, Remark(Reason.GUESS, accused))

    def plea(self, me: Seat) -> Remark:
        record, merits = self._record, [Remark(Reason.NO_MERIT, me)]
        for deed in self._deeds_of(me):
            if deed.act in _MERITS and record.was_wolf(deed.other):
                merits.append(Remark(_MERITS[deed.act], me, deed.other))
            elif deed.act is Act.VOTED_TO_SPARE and record.was_innocent(deed.other):
                merits.append(Remark(Reason.I_SPARED_AN_INNOCENT, me, deed.other))
        return min(reversed(merits), key=lambda each: each.reason)

    def _charges(self, me: Seat) -> dict[Seat, Remark]:
        """Against each of the living, the most telling one. Of two that are alike, the later."""
        found = [*self._from_cards(me), *self._from_deeds(me)]
        found.sort(key=lambda each: -each.reason)
        return {each.seat: each for each in found if each.seat in self._living and each.seat != me}

    def _from_cards(self, me: Seat) -> Iterator[Remark]:
        record = self._record
        yield from (Remark(Reason.SHOWED_A_WOLF, seat) for seat in self._living if record.was_wolf(seat))
        for seat, holder in record.borrowed_cards():
            mine = holder == me
            yield (
                Remark(Reason.CLAIMED_MY_CARD, seat)
                if mine
                else Remark(Reason.CLAIMED_A_SHOWN_CARD, seat, holder)
            )
        for seat, rival in record.rivals():
            mine = rival == me
            yield (
                Remark(Reason.CLAIMED_MY_CARD, seat)
                if mine
                else Remark(Reason.CLAIMED_THE_SAME_CARD, seat, rival)
            )

    def _from_deeds(self, me: Seat) -> Iterator[Remark]:
        """A bot does not blame another for what it has done itself."""
        record, own = self._record, {(it.act, it.other) for it in self._deeds_of(me)}
        for seat, act, other, day in record.deeds:
            if other == me:
                yield from [Remark(_TO_ME[act], seat)] if act in _TO_ME else ()
            elif act is Act.CALLED_A_WOLF and not (record.was_wolf(seat) or record.was_innocent(other)):
                yield (
                    Remark(Reason.I_NAMED_THEM, other)
                    if seat == me
                    else Remark(Reason.WAS_CALLED_A_WOLF, other, seat)
                )
            elif act in _BY_A_VICTIM and record.victims.get(seat) == day and seat != me:
                yield Remark(_BY_A_VICTIM[act], other, seat)
            elif (reason := self._blame_for(act, other)) and (act, other) not in own:
                yield Remark(reason, seat, other)

    def _blame_for(self, act: Act, other: Seat) -> Reason | None:
        if self._record.was_wolf(other):
            return _TO_A_WOLF.get(act)
        return _TO_AN_INNOCENT.get(act) if self._record.was_innocent(other) else None

    def _deeds_of(self, seat: Seat) -> list[Deed]:
        return [deed for deed in self._record.deeds if deed.seat == seat]
