"""The `smart` Mercia bot: it gives the answer that is worth most to it."""

from functools import lru_cache
from random import Random
from typing import Any, Final

from engine.bots import Bot
from engine.events import Value
from engine.game import BACK, NO, PASS, YES, Question, Turn
from engine.mercia.bots import remarks
from engine.mercia.bots.card_facts import CardFacts
from engine.mercia.bots.evidence import Evidence
from engine.mercia.bots.mind import Mind
from engine.mercia.bots.secrets import SECRETS, takes_from_grave
from engine.mercia.bots.specials import SPECIALS, phantom_chance
from engine.mercia.bots.strategy import Strategy
from engine.mercia.bots.villagers import VILLAGERS, loot, turning, verdict
from engine.mercia.catalogue import SHIPPED, Catalogue
from engine.mercia.deck import WEREWOLF
from engine.mercia.picking import DECOYS, HUNCHES, SUSPECT
from engine.mercia.state import Options
from engine.mercia.view import MerciaView
from engine.messages import Text

# By action.
STRATEGIES: Final[dict[str, Strategy]] = VILLAGERS | SECRETS | SPECIALS

# A pack's action is presumably good for its holder: better than an idle turn, but not than saving the game.
_UNKNOWN: Final = 0.1
# Noise settles near ties, so that bots do not all pick the same seat.
_NOISE: Final = 0.002

_card_facts = lru_cache(maxsize=4)(CardFacts)


class SmartMerciaBot(Bot):
    view: MerciaView

    def __init__(
        self, view: MerciaView, random: Random, cards: Catalogue = SHIPPED, options: Options | None = None
    ) -> None:
        super().__init__(view, random)
        self._facts = _card_facts(cards, options or Options())
        self._evidence: Evidence | None = None
        self._latest: tuple[int, Mind] | None = None

    def choose(self, turn: Turn, question: Question) -> Value | None:
        if question.kind == "held":
            return None
        options = [option for option in question.options_for(self.view.seat) if option != BACK]
        if len(options) < 2:
            return options[0] if options else None
        if question.kind in DECOYS:
            return self._decoy(question, options)
        mind, noise = self._mind(), self.random.random
        return max(options, key=lambda option: _worth(mind, turn, question, option) + _NOISE * noise())

    def remark(self, turn: Turn, question: Question, value: Value) -> Text:
        lines = remarks.lines(turn, question, value)
        return self.random.choice(lines) if lines else ""

    def _decoy(self, question: Question, options: list[Value]) -> Value:
        """It changes nothing, so it gets no fresh thought: the suspect is the last likeliest Werewolf."""
        if question.kind == SUSPECT and self._latest:
            odds = self._latest[1].odds
            return max(options, key=lambda seat: odds[int(seat)][WEREWOLF] + _NOISE * self.random.random())
        return options[0] if question.kind == "hunch" else self.random.choice(options)

    def _mind(self) -> Mind:
        heard = len(self.view.told)
        if self._latest is None or self._latest[0] != heard:
            self._evidence = self._evidence or Evidence(self.view, self._facts)
            self._evidence.catch_up()
            self._latest = heard, Mind(self.view, self._evidence, self._facts)
        return self._latest[1]


def _worth(mind: Mind, turn: Turn, question: Question, option: Any) -> float:
    if option == PASS:
        return -1 if question.kind == "phantom" else 0
    if option in HUNCHES and option not in mind.facts.cards.actions:
        return -_NOISE * HUNCHES.index(option)
    strategy = STRATEGIES.get(question.action)
    match question.kind:
        case "action":
            return STRATEGIES[option].best(mind) if option in STRATEGIES else _UNKNOWN
        case "vote":
            return verdict(mind, turn.seat) if option == YES else 0
        case "phantom":
            return phantom_chance(mind, option)
        case "thing" if question.action == "beggar":
            return loot(mind, option)
        case "confirm":
            willing = question.action != "grave-robber" or takes_from_grave(mind)
            return float(option == (YES if willing else NO))
        case "seat" if turn.kind == "response":
            return turning(mind, option)
        case kind if strategy and strategy.kind == kind:
            return strategy.worth(mind, option)
        case "seat":
            # Most actions do their target no good.
            return -mind.friend(option) if option in mind.odds else 0
    return 0
