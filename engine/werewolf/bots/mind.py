"""What one bot believes and wants: the public evidence, with what its own card has shown it."""

from random import Random
from typing import Final

from engine.events import Event, Seat
from engine.werewolf.bots.belief import chances
from engine.werewolf.bots.evidence import SharedEvidence
from engine.werewolf.role import Role
from engine.werewolf.sides import VILLAGE, WOLVES
from engine.werewolf.view import WerewolfView

# The least wish lets a bot come round to anybody in the end, so that no day can stall.
_LEAST_WISH: Final = 0.03
# The spread of a bot's private hunches, which make bots disagree as people do.
_HUNCH: Final = 0.1
# A wolf who shields its partner any more than this is found out, and loses more often.
_SPARE_PARTNER: Final = 0.95
# A helper of the wolves loses little by being found out.
_SPARE_MASTER: Final = 0.2
# What a look is worth in a deck where it can mislead or go stale.
_DOUBTFUL_LOOK: Final = 8.0


class Mind:
    def __init__(self, view: WerewolfView, random: Random, shared: SharedEvidence) -> None:
        self.view, self.random, self._shared = view, random, shared
        self.me = view.seat
        self.public: list[Event] = []
        self._heard = 0
        self._hunches: list[float] = []
        self._about: object = None
        self._suspicion: list[float] = []
        self._wishes: list[float] = []

    def catch_up(self) -> None:
        told = self.view.told
        if len(told) != self._heard:
            news = [event for event in told[self._heard :] if event.to is None]
            if len(news) != len(told) - self._heard:
                self._about = None
            self.public += news
            self._heard = len(told)
        self.evidence = self._shared.after(self.public)

    @property
    def role(self) -> Role:
        return self.view.roles[self.view.card]

    @property
    def wolves(self) -> tuple[Seat, ...]:
        """Those whom it knows for wolves."""
        view = self.view
        return view.wolves or tuple([seat for seat, card in view.known.items() if view.roles[card].wolf])

    @property
    def beloved(self) -> Seat:
        return next((news.seats[0] for news in self.view.news if news.source == "lovers"), 0)

    @property
    def suspicion(self) -> list[float]:
        """By seat, the chance of a wolf. A wolf reasons as the villager that it claims to be."""
        self._think()
        return self._suspicion

    @property
    def wishes(self) -> list[float]:
        """By seat, how much it wants them hanged."""
        self._think()
        return self._wishes

    def likely_seers(self) -> dict[Seat, float]:
        view, belief = self.view, self.evidence.belief
        if found := [seat for seat, card in view.known.items() if view.roles[card].finds_wolves]:
            return dict.fromkeys(found, 1.0)
        return belief.seer_given(self.wolves) if self.wolves else belief.seer

    def _think(self) -> None:
        if self._about is not self.evidence.belief:
            self._about = self.evidence.belief
            self._suspicion = self._suspect()
            if known := self.evidence.wolves_in_plain_sight():
                self._suspicion = [1.0 if seat in known else it for seat, it in enumerate(self._suspicion)]
            self._wishes = self._wish()

    def _suspect(self) -> list[float]:
        evidence, role = self.evidence, self.role
        factors = self._own_knowledge() if role.side == VILLAGE and role.most < 5 else {}
        if role.finds_wolves:
            weights = evidence.weights()
        elif factors:
            weights = [chance / (1.02 - min(chance, 1)) for chance in evidence.belief.as_seen_by(self.me)]
        else:
            return evidence.belief.as_seen_by(self.me)
        for seat, factor in factors.items():
            weights[seat] *= factor
        weights[self.me] = 0
        return chances(weights, evidence.hidden_wolves())

    def _own_knowledge(self) -> dict[Seat, float]:
        """What each seat's odds of being a wolf are multiplied by."""
        view = self.view
        sure = _DOUBTFUL_LOOK if self.evidence.looks_can_lie else 1000
        factors = {seat: 3 * sure if wolf else 1 / sure for seat, wolf in view.looks.items()}
        for news in view.news:
            for seat in news.seats if news.source == "fox" else ():
                factors[seat] = factors.get(seat, 1) * (2.5 if news.yes else 1 / sure)
            for seat in news.seats if news.source == "witch" or news.card == view.card else ():
                factors[seat] = factors.get(seat, 1) / sure  # The wolves' victim, or a fellow Mason.
        for seat, card in self.evidence.claimed.items():
            if card == view.card and seat != self.me and seat not in view.known:
                factors[seat] = factors.get(seat, 1) * 30
        return factors

    def _wish(self) -> list[float]:
        view, role, suspicion = self.view, self.role, self._suspicion
        if not self._hunches:
            self._hunches = [1 + _HUNCH * 3.5 * (self.random.random() - 0.5) for _ in suspicion]
        if role.side == WOLVES and not self.wolves:
            # It helps wolves whom it does not know, so it goes easy on whoever is likeliest to be one.
            suspicion = [chance * (1 - chance) ** 2 for chance in suspicion]
        wishes = [
            (chance if chance > _LEAST_WISH else _LEAST_WISH) * hunch
            for chance, hunch in zip(suspicion, self._hunches, strict=True)
        ]
        if role.side == WOLVES:
            near_the_end = len(view.living) <= 2 * sum(wolf in view.living for wolf in self.wolves) + 2
            for wolf in self.wolves:
                wishes[wolf] *= _SPARE_PARTNER if role.wolf and not near_the_end else _SPARE_MASTER
        if view.news:
            wishes[self.beloved] = _LEAST_WISH / 100
        wishes[self.me] = 0
        return wishes
