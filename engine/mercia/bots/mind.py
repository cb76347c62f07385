"""What things are worth to a bot, given its goal.

A worth is the relative change in its chance of winning: 0.1 is a tenth better, and -1 loses.
"""

from functools import cached_property
from typing import Any, Final

from msgspec.structs import replace

from engine.events import Seat
from engine.mercia.board import BLACKMAIL, ROUNDS, TARGETED
from engine.mercia.bots.card_facts import (
    ARSONIST,
    ASSASSIN,
    BLACKMAILER,
    DRIVERS,
    ENDINGS,
    FUGITIVE,
    GRAVE_ROBBER,
    MARTYR,
    SINNER,
    SLAYER,
    TIME,
)
from engine.mercia.bots.forecast import forecast, survival
from engine.mercia.bots.situation import Situation
from engine.mercia.deck import CULTIST, LONELY_HEART, LOVER, WEREWOLF

# It keeps a bot whose cause is all but lost from staking everything on a rounding error.
_LEAST_HOPE: Final = 0.01
_LUCK: Final = 0.02
# How much each Villager hinders, each day, a side that has a track to fill.
_HINDRANCE: Final = {"noble": 0.12, "jailer": 0.05, "bishop": 0.03}
_HEARTS: Final = (LOVER, LONELY_HEART)


class Mind(Situation):
    """A situation, with the worth of each change that an action could make to it."""

    @cached_property
    def stakes(self) -> dict[str, float]:
        """The chance that this seat is among the winners, by ending."""
        if self.card in ENDINGS:
            # While the game goes on, a trade may yet bring a better Secret.
            return {TIME: _LUCK, ENDINGS[self.card]: 1}
        # With no side yet, it needs the game to go on.
        stakes: dict[str, float] = {TIME: 0.3}
        if self.backed:
            for card, ending in ENDINGS.items():
                stakes[ending] = stakes.get(ending, 0) + 0.7 * self.odds[self.backed].get(card, 0)
        return stakes

    @cached_property
    def backed(self) -> Seat:
        """The living player whose win this seat rides on, or 0."""
        if self.card == BLACKMAILER:
            return next((seat for seat in self.others if self.has(seat, BLACKMAIL)), 0)
        chosen = self.view.remembered.get("chosen", 0)
        return chosen if chosen in self.others else 0

    @cached_property
    def chances(self) -> dict[str, float]:
        return forecast(self.position, self.facts)

    @cached_property
    def hope(self) -> float:
        return self._hope(self.chances)

    @cached_property
    def lasts(self) -> float:
        """The chance that this seat is alive and the game unwon when this count comes round tomorrow."""
        return survival(self.position, self.facts, self.count)

    def _hope(self, chances: dict[str, float]) -> float:
        return sum([chances[ending] * stake for ending, stake in self.stakes.items()])

    def worth_of(self, hope: float) -> float:
        """Of having this chance of winning instead."""
        return (hope - self.hope) / (self.hope + _LEAST_HOPE)

    def gain(self, **changes: Any) -> float:
        """The worth of changing the position so."""
        return self.worth_of(self._hope(forecast(replace(self.position, **changes), self.facts)))

    # One holder of a Secret

    def stall(self, card: str, holders: float = 1) -> float:
        """Of keeping a holder from acting tonight."""
        able = self.position.able
        lost = min(holders, able[card])
        return self.gain(able=able | {card: able[card] - lost}) * holders / lost if lost > 0.005 else 0

    @cached_property
    def stalls(self) -> dict[str, float]:
        return {card: self.stall(card) for card in DRIVERS}

    @cached_property
    def removals(self) -> dict[str, float]:
        return {card: self._removal(card) for card in DRIVERS}

    def _removal(self, card: str) -> float:
        holders, able = self.position.holders, self.position.able
        lost = min(1, holders[card])
        if lost < 0.005:
            return 0
        left = 1 - lost / holders[card]
        return (
            self.gain(holders=holders | {card: holders[card] - lost}, able=able | {card: able[card] * left})
            / lost
        )

    # One player

    def jailing(self, seat: Seat) -> float:
        return sum([self.acts(seat, card) * worth for card, worth in self.stalls.items()])

    def watching(self, seat: Seat) -> float:
        """Of targeting a player by day, which may stop the Fugitive."""
        if self.view.night or self.view.marked(seat, TARGETED):
            return 0
        return self.acts(seat, FUGITIVE) * self._cornering

    @cached_property
    def _cornering(self) -> float:
        # Using up its escape is worth something too.
        return self.stall(FUGITIVE) * (1 - 0.6 * self.escape)

    def death(self, seat: Seat) -> float:
        if seat == self.me:
            return -1
        worth = sum([self.odds[seat][card] * removal for card, removal in self.removals.items()])
        days = ROUNDS - self.view.round
        return (
            worth
            + self._as_mark(seat)
            + self._as_soaked(seat)
            + days * self.hindrance(seat)
            - self.bond(seat)
        )

    def _as_mark(self, seat: Seat) -> float:
        living = set(self.view.living)
        if seat not in self.view.order[: self.facts.assassin.victims + 1]:
            return 0
        finishes = sum(
            self.odds[other][ASSASSIN]
            for other in living - {seat}
            if living.intersection(self.facts.assassin.marks_in(self.view.order, other)) == {seat}
        )
        worth = finishes * self.worth_of(self.stakes.get(ASSASSIN, 0))
        if seat in self.marks and len(self.marks) > 1:
            worth += self.gain(marks=len(self.marks) - 1)
        return worth

    def _as_soaked(self, seat: Seat) -> float:
        """A death in a soaked house lets the Arsonist's next fire blaze."""
        view, blaze_night = self.view, self.facts.arsonist.blaze_night
        if not blaze_night <= view.round + view.night <= ROUNDS:
            return 0
        dusk = (self.evidence.tonight if view.night else self.evidence.last_night).dusk
        cursed = [each for each in self.cursed if each in dusk.living]
        chance = self.soaked(seat, cursed, len(dusk.living)) * (
            self.position.holders[ARSONIST] - self.odds[seat][ARSONIST]
        )
        return 0.7 * chance * self.worth_of(self.stakes.get(ARSONIST, 0))

    def bond(self, seat: Seat) -> float:
        """How much of this seat's hope dies with that player."""
        if seat == self.backed:
            return 0.5
        if self.card not in _HEARTS:
            return 0
        return 1 if seat == self.view.remembered.get("sweetheart") else 0.8 * self.odds[seat][LOVER]

    def friend(self, seat: Seat) -> float:
        """The chance that a player wants the same ending."""
        if seat == self.me:
            return 1
        odds = self.odds[seat]
        return sum([odds.get(card, 0) * self.stakes.get(ending, 0) for card, ending in ENDINGS.items()])

    def hindrance(self, seat: Seat) -> float:
        """Of a player's losing one Day turn. Who hinders the tracks helps those who play for time."""
        power = _HINDRANCE.get(self.view.villagers[seat], 0.005)
        if ENDINGS.get(self.card, TIME) == TIME:
            return power * (self.odds[seat][CULTIST] - 0.4)
        return power * (1 - 2 * self.friend(seat))

    def cursing(self, seat: Seat) -> float:
        """Of drawing the Werewolf to a player."""
        return (
            0
            if seat in self.cursed
            else self.death(seat) * self.position.holders[WEREWOLF] / (2 + len(self.cursed))
        )

    def looking(self, seat: Seat) -> float:
        """Of seeing a player's Secret."""
        odds = self.odds[seat]
        doubt = 1 - max(odds.values())
        if self.card == SLAYER:
            return 0.02 * doubt + odds[WEREWOLF] * (1 - odds[WEREWOLF]) * 2 / self.position.aim
        keen = 0.15 if self.card in (BLACKMAILER, SINNER, WEREWOLF) else 0.04
        return keen * doubt * (1 + odds[CULTIST] + 2 * odds[FUGITIVE] + 2 * odds[ARSONIST])

    # Other Secrets

    def prospect(self, card: str, joins: bool = False) -> float:
        """The chance of winning with a Secret.

        With `joins` it comes into play, from a grave or the Widow's hand, and this seat's own goes out.
        """
        holders, able = self.position.holders.copy(), self.position.able.copy()
        if joins and self.card in DRIVERS:
            holders[self.card] -= self.odds[self.me][self.card]
            able[self.card] -= self.acts(self.me, self.card)
        if card in DRIVERS and joins:
            holders[card] = 1 + (holders[card] if card == CULTIST else 0)
            able[card] = self.wakes(card) + (able[card] if card == CULTIST else 0)
        elif card in DRIVERS and card != CULTIST:
            able[card] = able[card] / holders[card] if holders[card] > 0.005 else self.wakes(card)
            holders[card] = 1
        elif not (joins and self.card in DRIVERS):
            return self._share(card, self.chances)
        position = replace(self.position, holders=holders, able=able)
        if card == WEREWOLF:
            position = replace(position, peril=0, later_peril=0)
        return self._share(card, forecast(position, self.facts))

    def _share(self, card: str, chances: dict[str, float]) -> float:
        if card in ENDINGS:
            return chances[ENDINGS[card]] * (0.7 if card in _HEARTS else 1)
        # The others back a winner or become one, and the more nights they have, the better they choose.
        nights = min(3, ROUNDS - self.view.round + (not self.view.night))
        skill = {BLACKMAILER: 0.25 + 0.12 * nights, MARTYR: 0.25, GRAVE_ROBBER: 0.07 * nights}
        return max(chances.values()) * skill.get(card, 0.3 * bool(nights))

    @cached_property
    def prospects(self) -> dict[str, float]:
        return {card: self.prospect(card) for card in self.facts.counts}

    def promise(self, seat: Seat) -> float:
        """The chance of winning with a living player's Secret."""
        return sum([chance * self.prospects[card] for card, chance in self.odds[seat].items()])

    def promise_of_return(self, place: Seat) -> float:
        """The chance of winning with a Secret that is out of play, if it came back."""
        return sum([chance * self._returns[card] for card, chance in self.odds[place].items()])

    @cached_property
    def _returns(self) -> dict[str, float]:
        return {card: self.prospect(card, joins=True) for card in self.facts.counts}

    def backing(self, seat: Seat) -> float:
        """The chance that a player wins."""
        return self.promise(seat) * (1 - self.doom(seat))
