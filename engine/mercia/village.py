"""The game as a card meets it: what it may ask, and what it may do.

Every verb tells the right people by itself, by day and by night, so a card never names an audience.
"""

from collections.abc import Awaitable, Iterable, Sequence
from typing import TypeVar, cast

from engine.events import EVERYONE, NOBODY, Died, Seat, Value
from engine.game import NO, YES
from engine.mercia.board import CONSECRATION, COUNTS, CURSED, TOKENS
from engine.mercia.cards import Action, Card, Move, Ritual, Secret, Villager
from engine.mercia.events import (
    CountersSet,
    CurfewSet,
    Drew,
    Learned,
    Marked,
    Moved,
    Revived,
    RitualPlayed,
    SecretRevealed,
    SecretSeen,
    TrackSet,
    UsedUp,
)
from engine.mercia.requests import Ask, Confirm, Grant, Vote, plain
from engine.mercia.village_game import VillageGame

V = TypeVar("V", bound=Value)


class Village:
    def __init__(self, game: VillageGame) -> None:
        self._game, self._state, self._board = game, game.state, game.state.board

    # Time and players

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def order(self) -> tuple[Seat, ...]:
        """Every seat, the dead too, by Villager number."""
        return self._state.order

    @property
    def living(self) -> tuple[Seat, ...]:
        return tuple(self._board.living)

    @property
    def dead(self) -> list[Seat]:
        return [seat for seat in self._state.players if seat not in self._board.living]

    @property
    def killed_tonight(self) -> list[Seat]:
        dusk, left = self._game.dusk, self._state.left
        return [seat for seat in self.dead if dusk and seat in dusk.living and seat not in left]

    def alive(self, seat: Seat) -> bool:
        return seat in self._board.living

    def others(self, me: Seat) -> list[Seat]:
        """The living, but for `me`."""
        return [seat for seat in self._board.living if seat != me]

    def awake_with(self, me: Seat) -> list[Seat]:
        """The other living players who are awake on this count, a Courtesan included."""
        return [seat for seat in self._game.awake if seat != me and self.alive(seat)]

    def woke_alone(self, me: Seat) -> bool:
        return all(seat == me for seat in self._game.woke_to_act)

    def marked(self, seat: Seat, mark: str) -> bool:
        return mark in self._state.players[seat].marks

    def mark(self, seat: Seat, mark: str) -> None:
        """Until dawn. By day a mark is public; at night nobody sees it."""
        self._state.players[seat].marks.append(str(mark))
        self._game.emit(Marked(self._game.audience, seat, str(mark)))

    def kill(self, seat: Seat, by: Action) -> None:
        if self.alive(seat) and not self._game.saved_by_item(seat, by.id):
            self._game.record_death(Died(self._game.audience, seat, by.id))

    def revive(self, seat: Seat) -> None:
        """Undo a death of tonight's. What the player lost stays lost."""
        if seat in self.killed_tonight:
            self._game.change(Revived(self._game.audience, seat))
            self._state.mourned = [other for other in self._state.mourned if other != seat]

    # Cards

    def card(self, card_id: str) -> Card:
        return self._game.cards[card_id]

    @property
    def all_secrets(self) -> Iterable[Secret]:
        """Every Secret there is, dealt or not."""
        return self._game.cards.secrets.values()

    def villager(self, seat: Seat) -> Villager:
        return self._game.cards.villagers[self._state.players[seat].villager.card]

    def secret(self, seat: Seat) -> Secret:
        return self._game.cards.secrets[self._state.players[seat].secret.card]

    def holding(self, secret: str) -> list[Seat]:
        """The living whose Secret this is."""
        return [seat for seat in self._board.living if self._state.players[seat].secret.card == secret]

    def among(self, winners: Sequence[Seat], card: str) -> bool:
        """Whether one of them wins as this Secret or Phantom."""
        return any(self._game.goal_holder(seat).card.id == card for seat in winners)

    def lenders(self, me: Seat) -> list[Seat]:
        """The dead who have a Villager action that `me` could take now."""
        return [seat for seat in self.dead if self._game.borrowed_moves(me, seat)]

    def show_secret(self, me: Seat, seat: Seat, instead: str = "") -> None:
        """Show `me` alone the Secret of `seat`, or the card `instead` as if it were."""
        card = self.card(instead) if instead else self.secret(seat)
        self._game.emit(SecretSeen((int(me),), int(me), int(seat), card.id))

    def show_fact(self, me: Seat, seat: Seat, fact: str, true_of: Iterable[Secret] = ()) -> None:
        """Tell `me` alone a fact in words that follow a name, such as `is a Cultist`."""
        self._game.emit(
            Learned((int(me),), int(me), int(seat), str(fact), tuple(card.id for card in true_of))
        )

    def reveal_secret(self, seat: Seat) -> None:
        """Show it to all: at once by day, or else at dawn."""
        self._game.announce(SecretRevealed(EVERYONE, seat, self.secret(seat).id))

    def trade_secrets(self, one: Seat, other: Seat) -> None:
        first, second = self._state.players[one], self._state.players[other]
        first.secret, second.secret = second.secret, first.secret
        self._game.secrets_moved(one, other)

    def shuffle_secrets(self, move: Move, one: Seat, other: Seat) -> None:
        """Both look at what they are dealt back, so both are told, even if nothing has changed."""
        if self.draw(move, ("keep", "swap")) == "swap":
            self.trade_secrets(one, other)
        else:
            self._game.secrets_moved(one, other)

    def trade_for_inactive(self, me: Seat, widow: Seat) -> None:
        mine, hers = self._state.players[me], self._state.players[widow]
        if hers.inactive:
            mine.secret, hers.inactive = hers.inactive, mine.secret
            self._game.secrets_moved(*sorted({me, widow}))

    # Tokens and Items

    def things(self, seat: Seat) -> tuple[str, ...]:
        """A seat's Items, then its tokens."""
        return self._board.items.get(seat, ()) + self._board.tokens.get(seat, ())

    def has(self, seat: Seat, thing: str) -> bool:
        return thing in (self._board.tokens if thing in TOKENS else self._board.items).get(seat, ())

    def holders(self, thing: str) -> list[Seat]:
        held = self._board.tokens if thing in TOKENS else self._board.items
        return sorted([seat for seat, things in held.items() if thing in things])

    def spare(self, token: str) -> int:
        return TOKENS[token] - sum([tokens.count(token) for tokens in self._board.tokens.values()])

    def can_receive(self, seat: Seat, thing: str) -> bool:
        return self.alive(seat) and not (thing == CURSED and self.has(seat, CONSECRATION))

    def give(self, seat: Seat, thing: str) -> None:
        """A token from the supply or an Item from the pile, if it is there and the seat can receive it."""
        is_item = thing in self._game.cards.items
        if (thing in self._state.pile if is_item else self.spare(thing)) and self.can_receive(seat, thing):
            if is_item:
                self._state.pile.remove(thing)
            self._game.change(Moved(self._game.audience, thing, 0, seat))

    def hand_over(self, thing: str, giver: Seat, taker: Seat) -> None:
        if giver != taker and self.has(giver, thing) and self.can_receive(taker, thing):
            self._game.change(Moved(self._game.audience, thing, giver, taker))

    def discard(self, seat: Seat, thing: str) -> None:
        """One of them, if the seat has any."""
        if self.has(seat, thing):
            if thing not in TOKENS:
                self._state.discards.append(thing)
            self._game.change(Moved(self._game.audience, thing, seat, 0))

    def discard_all(self, seat: Seat, *things: str) -> None:
        for thing in self.things(seat):
            if thing in things:
                self.discard(seat, thing)

    @property
    def top_item(self) -> str:
        """Empty when the pile is."""
        return self._state.pile[0] if self._state.pile else ""

    # Tracks, counters and Rituals

    def track(self, track: str) -> int:
        return self._board.tracks[track]

    def full(self, track: str) -> bool:
        return self._board.tracks[track] == self._state.lengths[track]

    def set_track(self, track: str, value: int) -> None:
        value, before = max(0, min(int(value), self._state.lengths[track])), self.track(track)
        if value != before:
            self._game.change(TrackSet(self._game.audience, track, value, before))

    def add(self, track: str, counters: int = 1) -> None:
        self.set_track(track, self.track(track) + counters)

    def counters(self, card: Action) -> int:
        return self._board.counters.get(card.id, 0)

    def set_counters(self, card: Action, value: int) -> None:
        """Counters are public, so they belong on cards that are."""
        if (value := max(0, int(value))) != self.counters(card):
            self._game.change(CountersSet(self._game.audience, card.id, value))

    @property
    def rituals(self) -> list[Ritual]:
        """Those played so far."""
        return [self._game.cards.rituals[card] for card in self._board.rituals]

    def play_ritual(self) -> None:
        for ritual in self._game.cards.rituals.values():
            if ritual.id not in self._board.rituals:
                self._game.change(RitualPlayed(self._game.audience, ritual.id, ritual.number))
                ritual.when_played(self)
                return

    # By day only

    def set_curfew(self, count: int) -> None:
        self._by_day("set_curfew")
        self._state.curfew = COUNTS[COUNTS.index(count)]
        self._game.emit(CurfewSet(EVERYONE, self._state.curfew))

    def watch(self, me: Seat, count: int) -> None:
        self._by_day("watch")
        self._state.players[me].watches.append(COUNTS[COUNTS.index(count)])

    def use_up(self, action: Action) -> None:
        self._by_day("use_up")
        self._state.used_up.append(action.id)
        self._game.emit(UsedUp(EVERYONE, action.id))

    def vote(self, accused: Seat) -> Awaitable[bool]:
        """All the living vote. True if more than half say yes."""
        self._by_day("vote")
        return Vote(accused)

    def grant_action(self, seat: Seat) -> Awaitable[None]:
        self._by_day("grant_action")
        return Grant(seat)

    def _by_day(self, verb: str) -> None:
        if self._state.night:
            raise RuntimeError(f"game.{verb}() is for Day actions only")

    # Questions and chance

    def ask(self, move: Move, kind: str, options: Sequence[V]) -> Awaitable[V | None]:
        """A follow-up for the actor; None if no answer comes. At night only a look can ask, and only once."""
        return Ask(move.me, move.action.id, kind, options)

    def confirm(self, move: Move) -> Awaitable[bool]:
        return Confirm(move.me, move.action.id, "confirm", (YES, NO))

    def offer_response(self, me: Seat, others: Sequence[Seat]) -> Awaitable[Seat | None]:
        """In `respond`: let the holder pick one of `others`, or pass."""
        return Ask(me, self.villager(me).id, "seat", others, response=True)

    def draw(self, move: Move, outcomes: Sequence[V]) -> V:
        """One of them, at even odds. The key names the seat, so that nobody's draw shifts another's."""
        key = f"{self._state.phase} seat {move.me} {move.action.id}"
        earlier = self._state.drawn.count(key)
        self._state.drawn.append(key)
        key += " again" * earlier
        outcome = self._game.chance.pick(key, plain(outcomes))
        self._game.emit(Drew(NOBODY, key, (outcome,)))
        return cast(V, outcome)
