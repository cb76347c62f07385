"""A saved deck in words, and the names that one cannot have."""

import re
from collections.abc import Mapping
from typing import Any

from controller.config.names import same_name
from controller.games.werewolf.deal_words import counted
from controller.games.werewolf.lobby_words import OPTIONS
from controller.games.werewolf.own_cards import own_cards_in
from controller.wording.line import SILENCE, Line
from engine.catalogues import Catalogues
from engine.werewolf.catalogue import roles_in
from engine.werewolf.deck import FILLER, PRESETS, presets_beside, spare_count
from engine.werewolf.fitting import made_for, split
from engine.werewolf.own_cards import OWN_IDS, with_own_cards

HAS_CARDS = Line("It has | {deck}.")
HAS_SPARE_CARDS = Line("It has more cards than seats, and those left over are spare.")


def deck_in_words(options: Mapping[str, Any], cards: Catalogues) -> Line:
    ids, _ = split(options["deck"].split(","))
    if ids[0] in presets_beside(roles_in(cards)):
        return OPTIONS["deck"][ids[0]]
    roles = with_own_cards(roles_in(cards), own_cards_in(options))
    held = counted([id for id in ids if id != FILLER], roles)
    spare = HAS_SPARE_CARDS if spare_count(ids, roles) else SILENCE
    return (HAS_CARDS(deck=held) if len(held) > 1 else SILENCE) + spare


def deck_to_save(deck: str, seats: int) -> str:
    """A list of cards notes its table, so that it can be fitted to another. A preset has no need."""
    return deck if deck in PRESETS else ",".join(made_for(deck.split(","), seats))


def is_built_in(name: str, cards: Catalogues) -> bool:
    """Whether it reads as a preset, or as a list of cards."""
    ids = [*PRESETS, *roles_in(cards), *OWN_IDS]
    return all(same_name("-".join(word.split()), ids) for word in re.split("[,;]", name) if word.strip())
