"""Mercia's entry in `engine.games`. Its bots are imported on first use, to keep start-up quick."""

from random import Random
from typing import Final

from engine.bots import Bot
from engine.entry import BotPlay, GameEntry
from engine.mercia.catalogue import cards_in
from engine.mercia.deck import SEATS, WEREWOLF
from engine.mercia.picking import DECOYS
from engine.mercia.rules import MerciaRules
from engine.mercia.state import Options
from engine.mercia.view import MerciaView


def _smart_bot(rules: MerciaRules, view: MerciaView, random: Random) -> Bot:
    from engine.mercia.bots.bot import SmartMerciaBot

    # The cards' texts and numbers are public, a pack's too.
    return SmartMerciaBot(view, random, rules.cards, rules.options)


MERCIA: Final = GameEntry(
    id=MerciaRules.id,
    make_rules=lambda options, cards: MerciaRules(options, cards_in(cards)),
    seats=SEATS,
    options=Options,
    events_module="engine.mercia.events",
    bots={"smart": _smart_bot},
    bot_play=BotPlay(
        is_wolf=lambda dealt: dealt.split(":")[1] == WEREWOLF,
        not_decisions=frozenset((*DECOYS, "held")),
    ),
)
