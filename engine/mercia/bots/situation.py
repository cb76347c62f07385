"""The table at one moment, as one seat knows it: the plain facts, and the odds on each Secret."""

from functools import cached_property

from engine.events import Seat
from engine.mercia.board import (
    ARRESTED,
    CONSECRATION,
    CURSED,
    FIRE,
    JAILED,
    PATRONAGE,
    RITUAL,
    SHIELD,
    TARGETED,
)
from engine.mercia.bots.card_facts import ASSASSIN, DRIVERS, FUGITIVE, SLAYER, CardFacts
from engine.mercia.bots.dawn import holding
from engine.mercia.bots.evidence import Evidence
from engine.mercia.bots.forecast import Position
from engine.mercia.deck import CULTIST, WEREWOLF
from engine.mercia.view import MerciaView

RING = "vampiric-ring"
WOLFSBANE = "wolfsbane"


class Situation:
    def __init__(self, view: MerciaView, evidence: Evidence, facts: CardFacts) -> None:
        self.view, self.evidence, self.facts = view, evidence, facts
        self.me, self.card = view.seat, view.phantom or view.card
        self.odds, self.grudges = evidence.belief.odds(), evidence.grudges
        self.others = [seat for seat in view.living if seat != self.me]
        self.dead = [seat for seat in view.villagers if seat not in view.living]
        self.cursed = holding(view.board, CURSED)
        self.count = view.woke.count if view.woke else 0
        marks = facts.assassin.marks_in(view.order, self.me if self.card == ASSASSIN else 0)
        self.marks = [seat for seat in marks if seat in view.living]

    def has(self, seat: Seat, thing: str) -> bool:
        return thing in self.view.board.tokens.get(seat, ()) or thing in self.view.board.items.get(seat, ())

    def guarded(self, seat: Seat) -> bool:
        """Whether the Werewolf's attack would fail."""
        return self.has(seat, SHIELD) or self.has(seat, WOLFSBANE)

    def untouchable(self, seat: Seat) -> bool:
        artist = self.view.villagers[seat] == "artist" and not self.view.night
        return artist and len(holding(self.view.board, PATRONAGE)) >= 2

    @cached_property
    def yet_to_act(self) -> list[Seat]:
        """Who still has a Day turn after this seat's."""
        view = self.view
        later = () if view.night else view.order[view.order.index(self.me) + 1 :]
        return [
            seat
            for seat in later
            if seat in view.living and not view.marked(seat, ARRESTED) and not self.has(seat, RING)
        ]

    @cached_property
    def escape(self) -> float:
        """The chance that the Fugitive can still run on a day when it is targeted."""
        escapes = self.facts.fugitive.escapes
        if self.card == FUGITIVE:
            return float(self.view.spent.get("escape", 0) < escapes)
        return 1.0 if self.view.board.tracks[FUGITIVE] < escapes else 0.5 if escapes else 0.0

    def wakes(self, card: str) -> bool:
        """Whether the card's count is still to come tonight."""
        return self.count < self.facts.counts[card] != self.view.curfew

    def acts(self, seat: Seat, card: str) -> float:
        """The chance that a seat holds this one of the DRIVERS, and will be free to use it tonight."""
        return self._free_to_act[card].get(seat, 0)

    @cached_property
    def _free_to_act(self) -> dict[str, dict[Seat, float]]:
        view = self.view
        free = [seat for seat in view.living if not view.marked(seat, JAILED)]
        chances = {
            card: {seat: self.odds[seat][card] for seat in free} if self.wakes(card) else {}
            for card in DRIVERS
        }
        for seat in holding(view.board, CONSECRATION):
            chances[CULTIST].pop(seat, None)
        for seat in chances[FUGITIVE]:
            if view.marked(seat, TARGETED):
                chances[FUGITIVE][seat] *= self.escape
        return chances

    def peril(self, seat: Seat, cursed: list[Seat]) -> float:
        """The chance that a Werewolf who kills tonight kills this seat, if those are Cursed."""
        if self.guarded(seat) or seat not in self.view.living or (seat == self.me and self.card == WEREWOLF):
            return 0
        anybody = 1 / max(1, len(self.view.living) - 1)
        if seat in cursed:
            return 0.8 / len(cursed)
        if len(cursed) == 1:
            return anybody * self.odds[cursed[0]][WEREWOLF]
        return 0 if cursed else anybody

    def doom(self, seat: Seat) -> float:
        """The chance that another player dies tonight, by any hand."""
        able, odds, night = self.position.able, self.odds[seat], self.view.round
        spared = 0.3 if self.marks == [seat] else 1
        doom = spared * able[WEREWOLF] * self.peril(seat, self.cursed) * (1 - odds[WEREWOLF])
        if night >= self.facts.slayer.first_night:
            doom += 0.6 * self.acts(seat, SLAYER)
        if night >= self.facts.assassin.first_night and seat in self.marks and not self.has(seat, SHIELD):
            doom += able[ASSASSIN] / len(self.marks)
        return min(1, doom)

    def under_curses(self, cursed: list[Seat]) -> dict[str, float]:
        """The parts of a position that depend on who is Cursed."""
        # A Werewolf would rather go hungry than kill the last mark.
        willing = 1 if len(self.marks) > 1 else 0.3
        marks = sum([self.peril(seat, cursed) for seat in self.marks])
        return {"peril": self.peril(self.me, cursed), "mark_peril": willing * marks}

    def soaked(self, seat: Seat, cursed: list[Seat], living: int) -> float:
        """The chance that the Arsonist soaked this house, on a night when those were Cursed."""
        if "soaked" in self.view.remembered:
            return float(self.view.remembered["soaked"] == seat)
        if cursed:
            return 0.7 / len(cursed) if seat in cursed else 0.3 / living
        return 1 / max(1, living - 1)

    @cached_property
    def soaked_dead(self) -> float:
        dusk = self.evidence.last_night.dusk
        cursed = holding(dusk, CURSED)
        return min(
            1, sum([self.soaked(seat, cursed, len(dusk.living)) for seat in self.dead if seat in dusk.living])
        )

    @cached_property
    def position(self) -> Position:
        view, living = self.view, self.view.living
        holders = {card: sum([self.odds[seat][card] for seat in living]) for card in DRIVERS}
        aim = 0.08 + 1 / max(2, len(living) - 1)
        if self.card == SLAYER and self.others:
            aim = max(aim, *[self.odds[seat][WEREWOLF] for seat in self.others])
        return Position(
            night=view.round,
            living=max(1, len(living)),
            holders=holders,
            able={card: sum(chances.values()) for card, chances in self._free_to_act.items()},
            ritual=self.facts.steps_left(view.board, view.lengths[RITUAL], view.seats),
            fugitive=view.lengths[FUGITIVE] - view.board.tracks[FUGITIVE],
            fire=view.lengths[FIRE] - view.board.tracks[FIRE],
            marks=len(self.marks),
            helpers=len(self.yet_to_act),
            soaked_dead=self.soaked_dead,
            later_peril=0 if self.card == WEREWOLF or not view.alive else 0.8 / max(2, len(living) - 2),
            aim=aim,
            **self.under_curses(self.cursed),
        )
