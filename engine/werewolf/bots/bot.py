"""Werewolf's smart bot. Its votes are in `voting`, its powers in `tactics`, and its claims in `claiming`."""

from random import Random
from typing import Final
from weakref import WeakKeyDictionary

from engine.bots import Bot
from engine.events import Seat, Value
from engine.game import NO, YES, Question, Turn
from engine.werewolf.bots import voting
from engine.werewolf.bots.claiming import claim
from engine.werewolf.bots.evidence import SharedEvidence
from engine.werewolf.bots.mind import Mind
from engine.werewolf.bots.tactics import tactic_for
from engine.werewolf.deck import FILLER
from engine.werewolf.rules import WerewolfRules
from engine.werewolf.view import WerewolfView

# How often a wolf is as quick to accuse as a Seer who has found one.
_BLUFF: Final = 0.05

# The bots that play by one `Rules` sit at one table.
_TABLES: Final[WeakKeyDictionary[WerewolfRules, SharedEvidence]] = WeakKeyDictionary()


class SmartWerewolfBot(Bot):
    """Everybody votes by suspicion. Some are better informed, and a wolf's suspicion is an act."""

    view: WerewolfView

    def __init__(self, view: WerewolfView, random: Random, rules: WerewolfRules) -> None:
        super().__init__(view, random)
        if rules not in _TABLES:
            _TABLES[rules] = SharedEvidence(view.roles, rules.options.claims)
        self._mind = Mind(view, random, _TABLES[rules])

    def choose(self, turn: Turn, question: Question) -> Value | None:
        mind = self._mind
        if question.kind == "claim" and self.view.card == FILLER and turn.seat != mind.me:
            return None  # Most questions are this one, so it is answered without a thought.
        mind.catch_up()
        match question.kind:
            case "vote":
                return YES if voting.would_hang(mind, turn.seat) else NO
            case "second":
                return YES if voting.would_hang(mind, turn.seat) else None
            case "defend" | "ready" | "last-words" | "campaign" | "standoff":
                return YES
            case "claim":
                said = claim(mind, accused=turn.seat == mind.me)
                return said.value if said and said.value in question.options else None
        seats = [seat for seat in question.options_for(mind.me) if isinstance(seat, int)]
        if question.kind in self.view.roles.day_steps:
            return self.random.choice(seats)  # It cannot know whether being picked is good or bad.
        value = tactic_for(question.kind, seats)(mind, seats)
        if value in question.options:
            return value
        # A pack has changed the power, so that what the bot wanted is not on offer.
        return None if question.aside else self.random.choice(question.options)

    def eagerness(self, turn: Turn, question: Question) -> float:
        whim = self.random.random()
        if question.kind != "nominate":
            return whim
        view, mind = self.view, self._mind
        mind.catch_up()
        if mind.role.wolf:
            sure = self.random.random() < _BLUFF
        else:
            sure = bool(view.looks) and any(wolf and seat in view.living for seat, wolf in view.looks.items())
        eagerness = 0.8 + 0.2 * whim if sure else 0.85 * whim
        # Whoever has been turned down gives the others a turn, and so does one who hopes to be accused.
        return float(eagerness * 0.6 ** (mind.evidence.turned_down.get(view.seat, 0) + mind.wants_to_hang))

    def suspects(self) -> list[Seat]:
        """The other living players, in the order in which it would accuse them. A wolf's order is an act."""
        self._mind.catch_up()
        others = [seat for seat in self.view.living if seat != self.view.seat]
        return sorted(others, key=voting.urge_to_accuse(self._mind), reverse=True)
