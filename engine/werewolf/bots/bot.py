"""How a smart bot plays Werewolf's days. Its powers are in `tactics`, and its claims in `claiming`."""

from random import Random
from typing import Final
from weakref import WeakKeyDictionary

from engine.bots import Bot
from engine.events import Seat, Value
from engine.game import NO, PASS, YES, Question, Turn
from engine.rules import Rules
from engine.werewolf.bots.claiming import claim
from engine.werewolf.bots.evidence import SharedEvidence
from engine.werewolf.bots.mind import Mind
from engine.werewolf.bots.tactics import TACTICS, unknown_power
from engine.werewolf.view import WerewolfView

# A bot votes to hang anybody whom it suspects at least this much, as a share of its first choice.
_NEAR_ENOUGH: Final = 0.88
# The hope left of hanging a player after one failed try; then it falls faster. A bot comes round to its next
# choice, so no day can stall.
_HOPE_LEFT: Final = 0.3
# A wolf mostly lets others do the accusing, but now and then is as quick as a Seer who has found one.
_LIE_LOW: Final = 0.85
_BLUFF: Final = 0.05

# The bots that play by one `Rules` sit at one table.
_TABLES: Final[WeakKeyDictionary[Rules, SharedEvidence]] = WeakKeyDictionary()


class SmartWerewolfBot(Bot):
    """Everybody votes by suspicion. Some are better informed, and a wolf's suspicion is an act."""

    view: WerewolfView

    def __init__(self, view: WerewolfView, random: Random, rules: Rules) -> None:
        super().__init__(view, random)
        if rules not in _TABLES:
            _TABLES[rules] = SharedEvidence(view.roles)
        self._mind = Mind(view, random, _TABLES[rules])

    def choose(self, turn: Turn, question: Question) -> Value | None:
        mind = self._mind
        mind.catch_up()
        match question.kind:
            case "vote":
                return YES if self._would_hang(turn.seat) else NO
            case "second":
                return YES if self._would_hang(turn.seat) else None
            case "defend" | "ready" | "last-words":
                return YES
            case "claim":
                said = claim(mind, accused=turn.seat == mind.me)
                return said.value if said and said.value in question.options else None
        seats = [seat for seat in question.options_for(mind.me) if isinstance(seat, int)]
        if question.kind in ("nominate", "point", "suspect"):
            hopes = self._hopes()
            return max(seats, key=hopes.__getitem__, default=PASS)
        if question.kind in self.view.roles.day_steps:
            return self.random.choice(seats)  # It cannot know whether being picked is good or bad.
        value = TACTICS.get(question.kind, unknown_power)(mind, seats)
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
            sure, whim = self.random.random() < _BLUFF, whim * _LIE_LOW
        else:
            sure = self._wants_to_hang or any(
                wolf and seat in view.living for seat, wolf in view.looks.items()
            )
        eagerness = 0.8 + 0.2 * whim if sure else 0.85 * whim
        # Whoever has been turned down gives the others a turn.
        return float(eagerness * 0.6 ** mind.evidence.turned_down.get(view.seat, 0))

    @property
    def _wants_to_hang(self) -> bool:
        """The Tanner plays a Seer who keeps being wrong, which is what a wolf looks like."""
        return self.view.card == "tanner"

    def _hopes(self) -> list[float]:
        hopes = self._mind.wishes
        if spared := self._mind.evidence.spared:
            hopes = hopes.copy()
            for seat, tries in spared.items():
                hopes[seat] *= _HOPE_LEFT ** (tries * tries)
        return hopes

    def _would_hang(self, accused: Seat) -> bool:
        view, mind = self.view, self._mind
        if accused == view.seat:
            return self._wants_to_hang
        if len(view.living) <= 4 and mind.role.wolf and accused not in (*view.wolves, mind.beloved):
            return True  # The last wolf wins by any hanging but its own, so cover no longer matters.
        return mind.wishes[accused] >= _NEAR_ENOUGH * max(map(self._hopes().__getitem__, view.living))
