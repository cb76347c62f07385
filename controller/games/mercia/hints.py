"""How a screen presents Wolves of Mercia."""

from collections.abc import Mapping
from typing import Any

from controller.games.mercia import screen_words as words
from controller.games.mercia.table_view import face
from controller.moderating.pages import Guide
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.mercia.catalogue import cards_in
from engine.mercia.deck import Deck
from engine.mercia.rules import MerciaRules


def _secrets(options: Mapping[str, Any], catalogues: Catalogues, seats: int) -> dict[str, str]:
    cards = cards_in(catalogues)
    try:
        deck = Deck(cards, MerciaRules(options, cards).options, seats)
    except BadInput:
        return {}
    ids = {*deck.required, *(deck.others if deck.size > len(deck.required) else ())}
    return {id: cards.name(id) for id in sorted(ids)}


GUIDE = Guide(
    emblem="cultist",
    blurb=words.BLURB,
    face=lambda cards, id: face(cards_in(cards), id),
    roles=_secrets,
    options=words.OPTIONS,
)
