"""Dealing, starting and restoring a boxed game. Its deal is the Villagers alone."""

from collections.abc import Mapping

import msgspec

from engine.chance import Chance
from engine.events import EVERYONE, Began, Seat
from engine.mercia.board import FIRE, FUGITIVE, RITUAL, track_lengths
from engine.mercia.box.game import Box, BoxState
from engine.mercia.box.view import BoxView
from engine.mercia.catalogue import Catalogue
from engine.mercia.deck import cultists_for
from engine.mercia.events import SetUp
from engine.mercia.rules import MerciaRules
from engine.mercia.state import DeckOptions
from engine.mercia.view import MerciaView
from engine.rules import Deal, Hands, read_options


class BoxRules:
    id = "mercia-box"

    def __init__(self, options: Mapping[str, object], cards: Catalogue) -> None:
        self.cards, self.options = cards, read_options(DeckOptions, self.id, options)
        # For building the deck: the cards themselves are the players' business.
        self.mercia = MerciaRules(options, cards)
        # Raise the number with any change that could turn the same answers into another game.
        self.fingerprint = "mercia-box 2" if self.options.phantoms else "mercia-box 1"

    def deal(self, seats: int, chance: Chance) -> Deal:
        return Deal(_villagers(self.mercia.deal(seats, chance)))

    def check(self, deal: Deal) -> None:
        """An entry may name its Secret too, as in `mercia`."""
        if any(":" in entry for entry in deal.hands):
            self.mercia.check(deal)
        else:
            self.mercia.deck(deal.hands)

    def start(self, deal: Deal, chance: Chance) -> Box:
        villagers, seats = _villagers(deal), list(range(1, len(deal.hands) + 1))
        order, lengths = self.cards.day_order(villagers), track_lengths(cultists_for(len(seats)))
        state = BoxState(order=order, living=seats, lengths=lengths, tracks=dict.fromkeys(lengths, 0))
        game = Box(state, chance, self.options.phantoms, self.cards.secrets)
        game.emit(Began(EVERYONE, len(seats)))
        game.emit(SetUp(EVERYONE, villagers, order, lengths[RITUAL], 0, 0))
        return game

    def restore(self, checkpoint: bytes, chance: Chance) -> Box:
        state = msgspec.json.decode(checkpoint, type=BoxState)
        return Box(state, chance, self.options.phantoms, self.cards.secrets)

    def view(self, seat: Seat) -> BoxView:
        return BoxView(seat)


def printed_goal_met(secret: str, view: MerciaView) -> bool | None:
    """While the game runs. None for a Secret whose goal is on its card alone, and so cannot be checked."""
    return {
        "arsonist": view.board.tracks[FIRE] == view.lengths[FIRE],
        "fugitive": view.board.tracks[FUGITIVE] == view.lengths[FUGITIVE],
        "sinner": False,
        "werewolf": False,
    }.get(secret)


def _villagers(deal: Deal) -> Hands:
    return tuple(entry.partition(":")[0] for entry in deal.hands)
