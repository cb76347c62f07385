"""Dealing, starting and restoring a game of Mercia."""

from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec

from engine.chance import Chance
from engine.errors import BadInput
from engine.events import EVERYONE, NOBODY, Began, Seat
from engine.mercia.board import RITUAL, Board, track_lengths
from engine.mercia.catalogue import SHIPPED, Catalogue
from engine.mercia.deck import SEATS, Deck, DeckFault, cultists_for, no_such_secret
from engine.mercia.events import Drew, SetUp
from engine.mercia.game import Mercia
from engine.mercia.state import Held, MerciaState, Options, Player
from engine.mercia.view import MerciaView
from engine.messages import Message
from engine.rules import Deal, Hands, check_seats, read_options

_NEEDS_TWO = Message("the {card} at {seat} needs two Secrets, as {id}:secret:inactive")


class MerciaRules:
    id = "mercia"

    def __init__(self, options: Mapping[str, object], cards: Catalogue = SHIPPED) -> None:
        self.cards = cards
        self.options = read_options(Options, self.id, options)
        # Raise the number with any change that could turn the same answers into another game.
        self.fingerprint = f"mercia 2 {cards.fingerprint}"
        for card in self.options.secrets:
            if card not in cards.secrets:
                raise BadInput(Message("option secrets: {fault}")(fault=no_such_secret(card, cards)))

    def deck(self, villagers: Sequence[str]) -> Deck:
        """The Secrets that go with these Villagers, one a seat. Raises for Villagers that cannot play."""
        check_seats(len(villagers), SEATS)
        for card, copies in Counter(villagers).items():
            if card not in self.cards.villagers:
                words = Message("there is no Villager {id}; there are {ids}")
                raise DeckFault(words(id=repr(card), ids=", ".join(self.cards.villagers)))
            if copies > 1:
                words = Message("there is only one {card}")(card=self.cards.name(card))
                raise DeckFault(words)
        return Deck(self.cards, self.options, len(villagers), self._second_secrets(villagers))

    def _second_secrets(self, villagers: Sequence[str]) -> int:
        return sum(self.cards.villagers[card].second_secret for card in villagers)

    def deal(self, seats: int, chance: Chance) -> Deal:
        check_seats(seats, SEATS)
        villagers = chance.shuffle("villagers", tuple(self.cards.villagers))
        deck = Deck(self.cards, self.options, seats)
        if len(deck.required) + len(deck.others) < seats + self._second_secrets(villagers[:seats]):
            # A curated list with no card to spare leaves the Widow in the box.
            villagers = tuple(card for card in villagers if not self.cards.villagers[card].second_secret)
        return Deal(self.deal_secrets(villagers[:seats], chance))

    def deal_secrets(self, villagers: Sequence[str], chance: Chance) -> Hands:
        deck = self.deck(villagers)
        drawn = (*deck.required, *chance.shuffle("other secrets", deck.others))[: deck.size]
        return self.hands(villagers, chance.shuffle("secrets", drawn))

    def hands(self, villagers: Sequence[str], in_order: Sequence[str]) -> Hands:
        """The deal in which Secrets go round in this order, the Widow taking two."""
        secrets = iter(in_order)
        return tuple(
            ":".join([card, *(next(secrets) for _ in range(1 + self.cards.villagers[card].second_secret))])
            for card in villagers
        )

    def check(self, deal: Deal) -> None:
        hands = [entry.split(":") for entry in deal.hands]
        for seat, hand in enumerate(hands, 1):
            if len(hand) < 2:
                words = Message("{seat} has {id}, and needs villager:secret, as in knight:werewolf")
                raise BadInput(words(seat=seat, id=repr(hand[0])))
        deck = self.deck([hand[0] for hand in hands])
        for seat, (villager, *secrets) in enumerate(hands, 1):
            second = self.cards.villagers[villager].second_secret
            if len(secrets) != 1 + second:
                words = _NEEDS_TWO if second else Message("the {card} at {seat} needs one Secret")
                raise BadInput(words(card=self.cards.name(villager), seat=seat, id=villager))
        deck.check([secret for hand in hands for secret in hand[1:]])

    def start(self, deal: Deal, chance: Chance) -> Mercia:
        players = {seat: _player(*entry.split(":")) for seat, entry in enumerate(deal.hands, 1)}
        villagers = tuple([player.villager.card for player in players.values()])
        pile = chance.shuffle("items", tuple(self.cards.items))
        state = MerciaState(
            options=self.options,
            players=players,
            order=self.cards.day_order(villagers),
            board=Board(list(players)),
            lengths=track_lengths(cultists_for(len(players))),
            pile=list(pile),
            items={item: Held(item) for item in self.cards.items},
            phantoms=list(self.cards.phantoms) if self.options.phantoms else [],
        )
        game = Mercia(state, chance, self.cards)
        game.emit(Began(EVERYONE, len(players)))
        game.emit(
            SetUp(EVERYONE, villagers, state.order, state.lengths[RITUAL], len(pile), len(state.phantoms))
        )
        game.emit(Drew(NOBODY, "items", pile))
        for seat in players:
            game.emit_hand(seat, NOBODY)
            game.show_hand(seat)
        return game

    def restore(self, checkpoint: bytes, chance: Chance) -> Mercia:
        state = msgspec.json.decode(checkpoint, type=MerciaState)
        held = [(each.villager, each.secret, each.inactive, each.phantom) for each in state.players.values()]
        cards = [card.card for hand in held for card in hand if card]
        if any(
            card not in self.cards for card in (*cards, *state.items, *state.phantoms, *state.board.rituals)
        ):
            # Which card is not said, since that would show that it was dealt.
            raise BadInput(Message("this game was played with a card pack that is not loaded now"))
        return Mercia(state, chance, self.cards)

    def view(self, seat: Seat) -> MerciaView:
        return MerciaView(seat)


def _player(villager: str, secret: str, inactive: str = "") -> Player:
    return Player(Held(villager), Held(secret), Held(inactive) if inactive else None)
