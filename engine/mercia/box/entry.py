"""The boxed game's entry in `engine.games`."""

from typing import Final

from engine.entry import GameEntry
from engine.mercia.box.rules import BoxRules
from engine.mercia.catalogue import cards_in
from engine.mercia.deck import SEATS
from engine.mercia.state import DeckOptions

BOX: Final = GameEntry(
    id=BoxRules.id,
    make_rules=lambda options, cards: BoxRules(options, cards_in(cards)),
    seats=SEATS,
    options=DeckOptions,
    events_module="engine.mercia.box.events",
    why_not_refereed="its players resolve their own cards; try mercia",
)
