"""Mercia's entry in `controller.games.registry`."""

from collections.abc import Mapping
from typing import Any, Final

from controller.config.settings import COUNT_SECONDS
from controller.games.mercia import words
from controller.games.mercia.briefing import lesson
from controller.games.mercia.dealer import MerciaDealer
from controller.games.mercia.moderator import MerciaModerator
from controller.games.mercia.printed import PRINTED
from controller.games.mercia.story_writer import MerciaStoryWriter
from controller.games.mercia.table_view import face
from controller.games.mercia.timing import night_lengths
from controller.moderating.choices import OWN_CARDS, SCAN, TABLE
from controller.moderating.decks import Deck, Tagged
from controller.moderating.kit import GameKit, Guide
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.mercia import deck
from engine.mercia.catalogue import TOKEN_TEXTS, cards_in
from engine.mercia.rules import MerciaRules
from engine.messages import Message


def _tagged_cards(catalogues: Catalogues) -> dict[str, Tagged]:
    cards = cards_in(catalogues)
    # Misinformation is never dealt, but it has a Secret's back, so it must have a sticker like the rest.
    tagged = [*cards.villagers.values(), *cards.secrets.values(), cards["misinformation"]]
    return {card.id: Tagged(card.name, card.copies) for card in tagged}


def _dealt_secrets(options: Mapping[str, Any], catalogues: Catalogues, seats: int) -> dict[str, Message]:
    cards = cards_in(catalogues)
    try:
        secrets = deck.Deck(cards, MerciaRules(options, cards).options, seats)
    except BadInput:
        return {}
    ids = {*secrets.required, *(secrets.others if secrets.size > len(secrets.required) else ())}
    return {id: cards.name(id) for id in sorted(ids)}


DECK: Final = Deck(
    id="mercia", spoken_name=words.DECK_NAME, cards=_tagged_cards, hand=("villager", "secret", "inactive")
)

GUIDE: Final = Guide(
    emblem="cultist",
    blurb=Message("Everybody has a public power and a secret goal. Most card effects are our stand-ins."),
    face=lambda cards, id: face(cards_in(cards), id),
    tokens=tuple(TOKEN_TEXTS),
    roles=_dealt_secrets,
)

MERCIA: Final = GameKit(
    id=MerciaRules.id,
    title=Message("Wolves of Mercia"),
    spoken_name=words.GAME_NAME,
    lesson=lesson,
    night_lengths=night_lengths,
    needs_screens=True,
    ways_to_deal=(SCAN, TABLE, OWN_CARDS),
    deck=DECK,
    paces=COUNT_SECONDS,
    pace_in_settings=lambda settings: settings.pace.count_seconds,
    option_words=words.OPTIONS,
    option_titles={"phantoms": Message("Phantoms"), "true_love": Message("True love")},
    dealer=MerciaDealer,
    moderator=MerciaModerator,
    guide=GUIDE,
    card_names=lambda cards: {card.id: card.name for card in cards_in(cards)},
    story_writer=MerciaStoryWriter,
    printed=PRINTED,
)
