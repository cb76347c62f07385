"""Who wins how often when smart bots play a deck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from engine.bot_table import BotTable
from engine.events import Ended
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.deck import seats_for
from engine.werewolf.entry import WEREWOLF
from engine.werewolf.rules import WerewolfRules


def bots_odds(
    deck: Sequence[str],
    options: Mapping[str, object],
    roles: Roles = SHIPPED,
    games: int = 200,
    seed: int = 0,
) -> Counter[str]:
    """Games won, by `Ended.reason`. `deck` is whole. Sums over different seeds can be added up."""
    # The kind of night and the clock change nothing for bots, and a called night is the quicker to play.
    rules = WerewolfRules(
        {**options, "deck": list(deck), "night": "called", "day_limit": 0, "claims": True}, roles
    )
    random = Random(seed)
    table = BotTable(WEREWOLF, rules, seats_for(deck, roles), "smart", random)
    return Counter(cast("Ended", table.play(random.getrandbits(48)).events[-1]).reason for _ in range(games))
