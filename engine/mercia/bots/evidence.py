"""What a seat can work out from all that it has been told. The same events always give the same belief."""

from collections import Counter
from collections.abc import Iterable

from engine.events import Died, Event, Holds, PhaseBegan, Seat, Voted
from engine.game import YES
from engine.mercia.board import BOARD_EVENTS, JAILED, RITUAL, SHIELD, Board
from engine.mercia.bots.belief import INACTIVE, Belief
from engine.mercia.bots.card_facts import ARSONIST, ASSASSIN, DRIVERS, GRAVE_ROBBER, SINNER, CardFacts
from engine.mercia.bots.dawn import Night, read_night
from engine.mercia.deck import CULTIST, WEREWOLF, Deck
from engine.mercia.events import (
    Absorbed,
    Acted,
    Chose,
    CurfewSet,
    HoldsInactive,
    Learned,
    Marked,
    PhantomTaken,
    SecretRevealed,
    SecretSeen,
    Turned,
    Woke,
)
from engine.mercia.view import MerciaView

_MISINFORMATION = "misinformation"


class Evidence:
    """Reads a seat's events into its `belief`, each once. Call `catch_up` before asking it anything."""

    def __init__(self, view: MerciaView, facts: CardFacts) -> None:
        self._view, self._facts, self._heard = view, facts, 0
        seats = list(range(1, view.seats + 1))
        copies = {card.id: card.copies for card in facts.cards.secrets.values()}
        self._places = seats + [INACTIVE] * ("widow" in view.villagers.values())
        dealt = Deck.always_dealt(facts.options, view.seats, len(self._places))
        self.belief = Belief(self._places, copies | {CULTIST: view.lengths[RITUAL]}, set(dealt))
        # How often each seat has tried to have this one killed.
        self.grudges: Counter[Seat] = Counter()
        self.tonight, self.last_night = Night(0, Board(seats)), Night(0, Board(seats))
        self._board = Board(seats.copy())
        self._card = ""
        self._dark = self._dawning = False
        self._choices: dict[Seat, Chose] = {}
        # The Day action in hand with its present target, and the belief from before a Lunatic's.
        self.acted, self._target = Acted(None, 0, ""), 0
        self._unshuffled: Belief | None = None

    def catch_up(self) -> None:
        for event in self._view.told[self._heard :]:
            if type(event) in BOARD_EVENTS:
                self._hear_board(event)
                continue
            self._close_night()
            if hear := _HEARERS.get(type(event)):
                hear(self, event)
        self._heard = len(self._view.told)
        self._close_night()

    def _hear_board(self, event: Event) -> None:
        if event.to is None:
            self._board.apply(event)
            if self._dawning and isinstance(event, Died) and event.cause != "left":
                self.tonight.killed.append(event.seat)

    def _hear_phase(self, event: Event) -> None:
        assert isinstance(event, PhaseBegan)
        self._dawning, self._dark, self._unshuffled = self._dark, event.night, None
        if event.night:
            self.tonight.number, self.tonight.dusk = event.number, self._board.copy()

    def _close_night(self) -> None:
        """Once the dawn's news is all in. It tells of who held what at dusk, so the trades come after."""
        if not self._dawning:
            return
        self._dawning, night = False, self.tonight
        read_night(self.belief, night, self._board, self._view, self._facts)
        self.belief.balance()
        self._trade(night)
        for seat in self._board.living:
            # An Assassin whose marks are dead would have declared.
            if not set(self._facts.assassin.marks_in(self._view.order, seat)) & set(self._board.living):
                self.belief.weigh(ASSASSIN, [seat], 0)
        self.last_night, self.tonight, self._choices = night, Night(0, night.dusk, night.has_phantoms), {}

    def _trade(self, night: Night) -> None:
        unseen = night.curfew != self._facts.counts[SINNER]
        for seat, choice in self._choices.items():
            other = choice.arguments[0] if choice.arguments else 0
            if not isinstance(other, int) or other not in self._places:
                continue
            if choice.action == GRAVE_ROBBER and YES in choice.arguments:
                self.belief.swap(seat, other)
            elif choice.action == SINNER:
                unseen = False
                if SHIELD not in night.dusk.tokens.get(other, ()):
                    self.belief.swap(seat, other)
        if unseen:
            self.belief.drift(SINNER, self._board.living)

    def _hear_day(self, event: Event) -> None:
        match event:
            case Acted():
                self.acted, self._unshuffled = event, None
                self._aim(event.target)
                if event.action == "widow":
                    self.belief.swap(event.seat, INACTIVE)
                elif event.action in ("douse", "bucket"):
                    self.belief.weigh(ARSONIST, [event.seat], 0.2)
            case Turned():
                self._miss()
                self._aim(event.target)
            case Absorbed() if event.to is None:
                self._miss()
            case Marked() if event.mark == JAILED:
                self.tonight.jailed.append(event.seat)
            case CurfewSet():
                self.tonight.curfew = event.count
                for card in self._facts.on_count(event.count):
                    self.belief.weigh(card, [self.acted.seat], 0.1)
            case PhantomTaken():
                self.tonight.has_phantoms = True
            case Voted():
                self._read_vote(event)

    def _aim(self, target: Seat) -> None:
        self._target = target
        self.tonight.targeted.append(target)
        if self.acted.action == "lunatic" and target:
            self.belief.balance()
            self._unshuffled = self.belief.copy()
            self.belief.shuffle(self.acted.seat, target)

    def _miss(self) -> None:
        self.tonight.targeted.remove(self._target)
        self.belief, self._unshuffled = self._unshuffled or self.belief, None

    def _read_vote(self, vote: Voted) -> None:
        """Cultists know each other, and an Assassin never spares a mark."""
        if vote.accused == self._view.seat:
            self.grudges.update(vote.ayes)
        noes = [seat for seat in self._board.living if seat not in vote.ayes and seat != vote.accused]
        cultist = self.belief.odds()[vote.accused][CULTIST]
        self.belief.weigh(CULTIST, vote.ayes, 1 - 0.8 * cultist)
        if vote.accused in self._facts.assassin.marks_in(self._view.order, 0):
            self.belief.weigh(ASSASSIN, noes, 0.2)

    def _hear_secret(self, event: Event) -> None:
        match event:
            case Holds() if not self._dark:
                if self._unshuffled:
                    # This seat was in the shuffle, and sees how it came out.
                    self.belief, self._unshuffled = self._unshuffled, None
                    if event.card != self._card:
                        self.belief.swap(self.acted.seat, self._target)
                self._card = event.card
                self._pin(event.seat, [event.card])
            case HoldsInactive():
                self._pin(INACTIVE, [event.card])
            case SecretSeen() if event.card != _MISINFORMATION:
                self._pin(event.target, [event.card])
            case SecretRevealed():
                self._pin(event.seat, [event.card])
            case Learned() if event.cards:
                self._pin(event.target, event.cards)
            case Woke() if event.count:
                self._read_who_woke(event)
            case Chose() if self._dark:
                self._choices[event.seat] = event

    def _pin(self, place: Seat, cards: Iterable[str]) -> None:
        """Of a Secret that is not in the catalogue, all that matters is that it is none of the busy ones."""
        counts = self._facts.counts
        known = [card for card in cards if card in counts]
        if place in self._places:
            self.belief.pin(place, known or [card for card in counts if card not in (*DRIVERS, SINNER)])

    def _read_who_woke(self, woke: Woke) -> None:
        cards, night = self._facts.on_count(woke.count), self.tonight
        asleep = [seat for seat in night.dusk.living if seat not in woke.seats and seat not in night.jailed]
        # From the Werewolf's count on, somebody may be missing because they are dead.
        factor = 0 if woke.count <= self._facts.counts[WEREWOLF] else 0.1
        for card in cards:
            self.belief.weigh(card, asleep, factor)
        for seat in woke.seats:
            if seat != self._view.seat:
                self._pin(seat, cards)


_HEARERS = {
    PhaseBegan: Evidence._hear_phase,
    **dict.fromkeys((Acted, Turned, Absorbed, Marked, CurfewSet, PhantomTaken, Voted), Evidence._hear_day),
    **dict.fromkeys(
        (Holds, HoldsInactive, SecretSeen, SecretRevealed, Learned, Woke, Chose), Evidence._hear_secret
    ),
}
