"""What one bot believes and wants: the public evidence, with what its own card has shown it."""

from random import Random
from typing import Final

from engine.events import Event, Seat
from engine.werewolf.bots.belief import Belief, scaled
from engine.werewolf.bots.clues import other_dangers, own_clues
from engine.werewolf.bots.deck_facts import wins_by_hanging
from engine.werewolf.bots.evidence import SharedEvidence
from engine.werewolf.bots.outlook import Outlook
from engine.werewolf.events import PowerUsed
from engine.werewolf.role import Role
from engine.werewolf.sides import VILLAGE, WOLVES
from engine.werewolf.view import WerewolfView

# How far a bot's private hunches stray, either way. They make bots disagree as people do.
_HUNCH: Final = 0.15
# What is left of the wish to hang a lover.
_SPARE_BELOVED: Final = 1e-4
# The same for a Piper and the charmed, since only the death of somebody else brings its win nearer.
_SPARE_CHARMED: Final = 0.75


class Mind:
    """Call `catch_up` before asking it anything."""

    def __init__(self, view: WerewolfView, random: Random, shared: SharedEvidence) -> None:
        self.view, self.random, self._shared = view, random, shared
        self.me = view.seat
        self.public: list[Event] = []
        # Those whom it knows for wolves, and its lover or 0.
        self.wolves: tuple[Seat, ...] = ()
        self.beloved = 0
        self._heard = 0
        self._hunches: dict[Seat, float] = {}
        # The public outlook that its own was made from.
        self._about: Outlook | None = None

    def catch_up(self) -> None:
        told = self.view.told
        if len(told) != self._heard:
            news = [event for event in told[self._heard :] if event.to is None]
            if len(news) != len(told) - self._heard:
                self._read_secrets()
            self.public += news
            self._heard = len(told)
        self.evidence = self._shared.after(self.public)

    @property
    def role(self) -> Role:
        return self.view.roles[self.view.card]

    @property
    def wants_to_hang(self) -> bool:
        return wins_by_hanging(self.view.card, self.view.round)

    @property
    def outlook(self) -> Outlook:
        """A wolf reasons as the villager, or the Seer, that it claims to be."""
        if self._about is not (public := self.evidence.outlook):
            self._about, self._outlook = public, self._think(public)
        return self._outlook

    @property
    def suspicion(self) -> list[float]:
        """By seat, the chance of a wolf. It may rest on what the bot's card has shown it."""
        return self.outlook.suspicion

    def wish(self, seat: Seat) -> float:
        """How much it wants them hanged, before hunches, and leaving aside its fellow wolves."""
        wish = self.outlook.wishes[seat]
        return 0 if seat == self.me else wish * _SPARE_BELOVED if seat == self.beloved else wish

    def hunch(self, seat: Seat) -> float:
        if seat not in self._hunches:
            self._hunches[seat] = 1 + _HUNCH * (2 * self.random.random() - 1)
        return self._hunches[seat]

    def picked(self, power: str) -> list[Seat]:
        """Everybody on whom it has used this power."""
        uses = [
            it for it in self.view.told if type(it) is PowerUsed and (it.seat, it.power) == (self.me, power)
        ]
        return [seat for use in uses for seat in use.targets]

    def likely_seers(self) -> dict[Seat, float]:
        view = self.view
        known = [seat for seat, card in view.known.items() if view.roles[card].finds_wolves]
        if found := [seat for seat in known if seat in view.living]:
            return dict.fromkeys(found, 1.0)
        return self.evidence.seers.odds(self.wolves, view.living)

    def _read_secrets(self) -> None:
        view = self.view
        self._about = None
        self.beloved = next((news.seats[0] for news in view.news if news.source == "lovers"), 0)
        told = [seat for seat, card in view.known.items() if view.roles[card].wolf]
        self.wolves = view.wolves or (tuple(told) if self.role.side == WOLVES else ())

    def _think(self, public: Outlook) -> Outlook:
        view, role, evidence = self.view, self.role, self.evidence
        may_know = role.side == VILLAGE and (role.most < 5 or view.news)
        clues = own_clues(view, evidence) if may_know else {}
        # Knowing itself for no wolf changes a bot's mind only if the table has begun to doubt it.
        doubted = (
            public.suspicion[self.me] > 0.5 or evidence.is_named(self.me) or self.me in evidence.belief.seer
        )
        outlook = (
            evidence.outlook_from(self._own_belief(clues))
            if clues or doubted or role.finds_wolves
            else public
        )
        wishes = outlook.wishes
        if role.side == WOLVES and not role.wolf and not self.wolves:
            # It helps wolves whom it does not know, so it goes easy on whoever is likeliest to be one.
            wishes = [wish * (1 - wish) ** 2 for wish in wishes]
        if view.card == "piper":
            wishes = scaled(wishes, dict.fromkeys(self.picked("piper"), _SPARE_CHARMED))
        if view.news and (dangers := other_dangers(view)):
            wishes = [wish + dangers.get(seat, 0) for seat, wish in enumerate(wishes)]
        return outlook if wishes is outlook.wishes else Outlook(outlook.suspicion, wishes, view.living)

    def _own_belief(self, clues: dict[Seat, float]) -> Belief:
        me, claimed = self.me, self.evidence.claimed
        part = self.view.roles[claimed[me]] if me in claimed and not self.role.finds_wolves else self.role
        rivals = [seat for seat in self.view.living if claimed.get(seat) == part.id and seat != me]

        def fits(seers: tuple[Seat, ...]) -> bool:
            if not part.finds_wolves:
                return me not in seers
            return me in seers if me in claimed else not any(seat in rivals for seat in seers)

        return self.evidence.belief.given(clues | {me: 0}, fits)
