"""Werewolf's entry in `engine.games`. Its bots are imported on first use, to keep start-up quick."""

from operator import attrgetter
from random import Random
from typing import Final, cast

from engine.bots import Bot
from engine.entry import BotPlay, GameEntry
from engine.rules import Rules
from engine.werewolf.catalogue import SHIPPED, roles_in
from engine.werewolf.deck import SEATS
from engine.werewolf.rules import WerewolfRules
from engine.werewolf.state import Options
from engine.werewolf.view import WerewolfView


def _random_bot(rules: Rules, view: WerewolfView, random: Random) -> Bot:
    from engine.werewolf.bots.uniform import RandomWerewolfBot

    return RandomWerewolfBot(view, random)


def _smart_bot(rules: Rules, view: WerewolfView, random: Random) -> Bot:
    from engine.werewolf.bots.bot import SmartWerewolfBot

    return SmartWerewolfBot(view, random, cast("WerewolfRules", rules))


WEREWOLF: Final = GameEntry(
    id=WerewolfRules.id,
    make_rules=lambda options, cards: WerewolfRules(options, roles_in(cards)),
    seats=SEATS,
    options=Options,
    events_module="engine.werewolf.events",
    bots={"random": _random_bot, "smart": _smart_bot},
    bot_play=BotPlay(
        races=frozenset({"nominate", "second"}),
        not_decisions=frozenset({"defend", "ready", "last-words", "campaign", "standoff"}),
        must_answer={"nominate": "nobody nominates"},
        endless_bots={"pass": "pass bots never lynch, so their Werewolf never ends; use random or smart"},
        # People make claims, so odds that are to guide them come from bots that do.
        options={"smart": {"claims": True}},
        cards_stay=True,
        is_wolf=lambda dealt: dealt in SHIPPED and SHIPPED[dealt].wolf,
        next_chapter=attrgetter("night_is_next"),
    ),
    night_first=True,
)
