"""How a screen presents Werewolf."""

from collections.abc import Mapping
from typing import Any

from controller.games.werewolf import screen_words as words
from controller.games.werewolf.table_view import face
from controller.moderating.pages import Guide
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.werewolf.catalogue import roles_in
from engine.werewolf.rules import WerewolfRules


def _roles(options: Mapping[str, Any], cards: Catalogues, seats: int) -> dict[str, str]:
    try:
        deck = WerewolfRules(options, roles_in(cards)).deck(seats)
    except BadInput:
        return {}
    return {id: role.name for id, role in roles_in(cards).items() if id in deck}


GUIDE = Guide(
    emblem="werewolf",
    blurb=words.BLURB,
    face=lambda cards, id: face(id, roles_in(cards)),
    roles=_roles,
    options=words.OPTIONS,
    picks=words.PICKS,
    keys=words.KEYS,
    accuse=words.ACCUSE,
)
