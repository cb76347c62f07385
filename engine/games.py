"""The engine's one registry of games. Look a game up when it is needed, since entries can be added."""

from collections.abc import Mapping
from random import Random
from typing import Final

from engine.bots import Bot
from engine.catalogues import NO_PACKS, Catalogues
from engine.entry import GameEntry
from engine.errors import BadInput
from engine.mercia.box.entry import BOX
from engine.mercia.entry import MERCIA
from engine.rules import Rules
from engine.view import View
from engine.werewolf.entry import WEREWOLF

GAMES: Final[dict[str, GameEntry]] = {entry.id: entry for entry in (WEREWOLF, MERCIA, BOX)}


def entry_for(game: str) -> GameEntry:
    """Raises BadInput for an unknown game."""
    if game not in GAMES:
        raise BadInput(f"there is no game {game!r}; there are {', '.join(GAMES)}")
    return GAMES[game]


def rules_for(game: str, options: Mapping[str, object] | None = None, cards: Catalogues = NO_PACKS) -> Rules:
    return entry_for(game).make_rules(options or {}, cards)


def make_bot(kind: str, rules: Rules, view: View, random: Random) -> Bot:
    return entry_for(rules.id).make_bot(kind, rules, view, random)
