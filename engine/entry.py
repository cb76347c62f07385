"""What a game declares about itself, in its folder's `entry.py`. `engine.games` lists the entries."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from random import Random
from typing import Any, Final, Literal, get_args, get_origin

import msgspec

from engine.bots import Bot, RandomBot
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.rules import Rules
from engine.view import View

# Called with the game's rules, the seat's view and the seat's random stream.
BotMaker = Callable[[Any, Any, Random], Bot]
_COMMON_BOTS: Final[dict[str, BotMaker]] = {
    "pass": lambda rules, view, random: Bot(view, random),
    "random": lambda rules, view, random: RandomBot(view, random),
}


class NoOptions(msgspec.Struct, frozen=True):
    """The options of a game that has none."""


@dataclass(frozen=True)
class Option:
    """One rule option. `values` is all that it can be, or empty if it is open-ended, as a list is."""

    name: str
    type: Any
    default: object
    values: tuple[object, ...]


@dataclass(frozen=True, kw_only=True)
class BotPlay:
    """What `engine.bot_table` must know to run whole games between bots."""

    # Kinds of question that several seats are asked, where the first answer wins.
    races: frozenset[str] = frozenset()
    # Kinds of question whose answers are not counted as decisions.
    not_decisions: frozenset[str] = frozenset()
    # Kinds of turn that stay open until somebody answers, each with what to report if no bot does.
    must_answer: Mapping[str, str] = field(default_factory=dict)
    # Kinds of bot that never finish a game, each with the message that refuses it.
    endless_bots: Mapping[str, str] = field(default_factory=dict)
    # By kind of bot: rule options that its odds are measured with, unless others are given.
    options: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # Whether a card stays with its seat even if the role changes, so that a win counts for the card as dealt.
    cards_stay: bool = False
    # Whether a seat with this entry of a deal gets the bot that `--wolves` names.
    is_wolf: Callable[[str], bool] = lambda dealt: False
    # From a state, a guess at the kind of chapter that comes next. It serves only to sort games for speed.
    next_chapter: Callable[[Any], Hashable] = attrgetter("night")


@dataclass(frozen=True, kw_only=True)
class GameEntry:
    """One game, as the rest of the engine sees it. Only `id`, `make_rules` and `seats` are required."""

    id: str
    # Called with the options as given, which may be text, and the cards as the owner's packs leave them.
    make_rules: Callable[[Mapping[str, object], Catalogues], Rules]
    # The numbers of players that it takes.
    seats: range
    # The one declaration of the game's rule options. Every field has a default.
    options: type[msgspec.Struct] = NoOptions
    # The module that defines the game's own events, if it has any, so that they can be read back.
    events_module: str = ""
    # By kind. Every game also has `pass` and `random` bots, which it may replace here.
    bots: Mapping[str, BotMaker] = field(default_factory=dict)
    bot_play: BotPlay = BotPlay()
    # Set if the engine cannot decide a winner, so has no odds or stories. It ends "..., since".
    why_not_refereed: str = ""
    # Whether night 1 comes before day 1.
    night_first: bool = False

    def make_bot(self, kind: str, rules: Rules, view: View, random: Random) -> Bot:
        """The game's own bot of this kind if it has one, or else the one that can play any game."""
        makers = {**_COMMON_BOTS, **self.bots}
        if kind not in makers:
            raise BadInput(f"{self.id} has no {kind!r} bots; there are {', '.join(makers)}")
        return makers[kind](rules, view, random)

    def list_options(self) -> tuple[Option, ...]:
        """For the settings, flags and menus that offer them, in the order in which they are declared."""
        fields, defaults = msgspec.structs.fields(self.options), self.options()
        return tuple(
            Option(it.name, it.type, getattr(defaults, it.name), _finite_values(it.type)) for it in fields
        )


def _finite_values(kind: Any) -> tuple[object, ...]:
    if kind is bool:
        return (False, True)
    return get_args(kind) if get_origin(kind) is Literal else ()
