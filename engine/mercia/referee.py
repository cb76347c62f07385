"""What every part of Mercia's rules shares: seats' cards, who learns of each change, and calls into cards."""

from collections.abc import Callable
from typing import TypeVar

from engine.chance import Chance
from engine.events import EVERYONE, NOBODY, Audience, Died, Event, Holds, Seat
from engine.game import Game
from engine.mercia.board import Board
from engine.mercia.cards import Card, Goal, Holder, Move, Villager
from engine.mercia.catalogue import Catalogue
from engine.mercia.events import CardFailed, HoldsInactive, Remembers
from engine.mercia.state import Held, MerciaState
from engine.mercia.village import Village

T = TypeVar("T")


class Referee(Game[MerciaState]):
    """A game of Mercia without its order of play, which `Mercia` adds."""

    def __init__(self, state: MerciaState, chance: Chance, cards: Catalogue) -> None:
        super().__init__(state, chance)
        self.cards = cards
        self.village: Village = Village(self)
        villagers = [(seat, self.village.villager(seat)) for seat in state.players]
        # The few cards with these hooks are found once, since they are asked after every action.
        goals = (*cards.secrets.values(), *cards.phantoms.values())
        self.win_checks = {card.id: card.wins for card in goals if type(card).wins is not Goal.wins}
        self.maybe_untouchable: list[tuple[Seat, Villager]] = [
            pair for pair in villagers if type(pair[1]).untouchable is not Villager.untouchable
        ]
        # Only at night: the board as everybody last saw it, and as each seat that has woken did.
        self.dusk: Board | None = None
        self._last_seen: dict[Seat, Board] = {}
        self._news: list[Event] = []
        # Who is awake on this count, and the living among them who woke to act.
        self.awake: list[Seat] = []
        self.woke_to_act: tuple[Seat, ...] = ()

    # Seats and their cards

    def is_phantom(self, seat: Seat) -> bool:
        return self.state.players[seat].phantom is not None and seat not in self.state.left

    def in_play(self, seat: Seat) -> bool:
        return seat in self.state.board.living or self.is_phantom(seat)

    def goal(self, seat: Seat) -> Goal:
        """The card by which this seat can win: its Phantom, or else its Secret."""
        player = self.state.players[seat]
        return self.cards.phantoms[player.phantom.card] if player.phantom else self.village.secret(seat)

    def goal_holder(self, seat: Seat) -> Holder:
        player = self.state.players[seat]
        return Holder(seat, self.goal(seat), player.phantom or player.secret)

    def borrowed_moves(self, seat: Seat, owner: Seat) -> list[Move]:
        """The Villager actions of `owner` that `seat` could take now."""
        raise NotImplementedError

    def saved_by_item(self, seat: Seat, cause: str) -> bool:
        items = [self.cards.items[item] for item in self.state.board.items.get(seat, ())]
        return any(
            self.call_hook(item.saves, Holder(seat, item, self.state.items[item.id]), cause) for item in items
        )

    def record_death(self, death: Died) -> None:
        """Record a death, and discard what the player held."""
        state = self.state
        state.discards += state.board.items.get(death.seat, ())
        self.change(death)
        self.village.set_counters(self.village.villager(death.seat), 0)
        if state.phantoms:
            state.mourned.append(death.seat)

    def secrets_moved(self, *seats: Seat) -> None:
        """Record these seats' new Secrets, and show them to those whose eyes are open."""
        for seat in seats:
            player = self.state.players[seat]
            for held in filter(None, (player.secret, player.inactive)):
                held.seats = {name: other for name, other in held.seats.items() if other != seat}
            self.emit_hand(seat, NOBODY)
            if not self.state.night or seat in self.awake:
                self.show_hand(seat)

    # Who learns what

    @property
    def audience(self) -> Audience:
        """Who is told of a change to the board as it happens."""
        return NOBODY if self.state.night else EVERYONE

    def change(self, event: Event) -> None:
        """Apply an event to the board, and emit it."""
        self.state.board.apply(event)
        self.emit(event)

    def announce(self, event: Event) -> None:
        """A public event, which at night waits for dawn."""
        (self._news if self.state.night else self.events).append(event)

    def show_board(self) -> None:
        """Show each player who is awake how the board has changed since they last saw it."""
        board = self.state.board
        for seat in self.awake:
            if (seen := self._last_seen.get(seat, self.dusk)) and seen != board:
                self.events += board.changes_since(seen, (seat,), self.state.left)
                self._last_seen[seat] = board.copy()

    def emit_night_news(self) -> None:
        """Make public how the night changed the board, and the announcements that waited for dawn."""
        if self.dusk:
            self.events += self.state.board.changes_since(self.dusk, EVERYONE, self.state.left)
        # Sorted, and each once, since their order and number would show on which counts they came.
        self.events += sorted(set(self._news), key=repr)
        self.dusk, self._last_seen, self._news = None, {}, []

    def show_hand(self, seat: Seat) -> None:
        """Show a living player their Secrets, and what the active one remembers."""
        if seat in self.state.board.living:
            self.emit_hand(seat, (seat,))
            self._emit_memory(seat, self.state.players[seat].secret)

    def emit_hand(self, seat: Seat, to: Audience) -> None:
        player = self.state.players[seat]
        self.emit(Holds(to, seat, player.secret.card))
        if player.inactive:
            self.emit(HoldsInactive(to, seat, player.inactive.card))

    def show_memory(self, move: Move) -> None:
        player = self.state.players[move.me]
        if (held := player.phantom or player.secret).card == move.card.id:
            self._emit_memory(move.me, held)

    def _emit_memory(self, seat: Seat, held: Held) -> None:
        if held.seats or held.spent:
            self.emit(Remembers((seat,), seat, held.seats.copy(), held.spent.copy()))

    # Calls into cards, whose code may come from a pack and may raise

    def call_hook(self, hook: Callable[..., T], holder: Holder, *more: object) -> T | None:
        """Call one of a card's hooks. If it raises, report that and return None."""
        try:
            return hook(self.village, holder, *more)
        except Exception as error:
            self.card_failed(holder.card, holder.me, error)
            return None

    def card_failed(self, card: Card, seat: Seat, error: Exception, action: str = "") -> None:
        """`action` is one that was under way. Any other failure would recur, so is told once a phase."""
        if not action and card.id in self.state.failed:
            return
        self.state.failed.append(card.id)
        self.emit(CardFailed(NOBODY, card.id, seat, self.note_card_failure(error)))
        in_the_open = not self.state.night and not isinstance(card, Goal)
        self.announce(CardFailed(EVERYONE, card.id, seat) if in_the_open else CardFailed(EVERYONE))
