"""Players that the table can seat when friends are short, and that the odds are measured with."""

from random import Random
from typing import Final

from engine.bots.base import Bot
from engine.bots.uniform import RandomBot
from engine.errors import BadInput
from engine.games import entry_for
from engine.rules import Rules
from engine.view import View

__all__ = ["Bot", "make_bot"]

_FOR_ANY_GAME: Final = {"pass": Bot, "random": RandomBot}


def make_bot(kind: str, rules: Rules, view: View, random: Random) -> Bot:
    """The game's own bot of this kind if it has one, or else the one that can play any game."""
    own = entry_for(rules.id).bots
    if kind in own:
        return own[kind](rules, view, random)
    if kind in _FOR_ANY_GAME:
        return _FOR_ANY_GAME[kind](view, random)
    raise BadInput(f"{rules.id} has no {kind!r} bots; there are {', '.join(_FOR_ANY_GAME | dict(own))}")
