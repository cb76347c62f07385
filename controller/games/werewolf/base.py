"""What the parts of Werewolf's moderator share."""

from collections.abc import Callable
from functools import cached_property
from typing import cast

from controller.games.werewolf.bot_talk import BotTalk
from controller.games.werewolf.pages import card_text
from controller.games.werewolf.timing import PACES
from controller.moderating.moderator import Moderator
from controller.table.prompt import Option
from engine.events import Seat, Value
from engine.game import PASS, Question
from engine.messages import Message
from engine.werewolf.catalogue import Roles
from engine.werewolf.game import Werewolf
from engine.werewolf.view import WerewolfView

WARNING_MS = 5000
# Somebody who is choosing, and does nothing for this long, has thought better of it.
IDLE_MS = 12_000


class WerewolfBase(Moderator[WerewolfView]):
    @cached_property
    def calls_made(self) -> set[str]:
        """The night calls that have been heard whole. After a restart, each is explained once more."""
        return set()

    @cached_property
    def card_listeners(self) -> list[Callable[[Seat], None]]:
        """Each is told when a ruling may have changed a seat's card."""
        return []

    @cached_property
    def bot_talk(self) -> BotTalk:
        return BotTalk(self.play, self.log, self.parts)

    def ruled_in_secret(self, seat: Seat) -> None:
        for listener in self.card_listeners:
            listener(seat)

    @property
    def game(self) -> Werewolf:
        return cast("Werewolf", self.match.game)

    @property
    def roles(self) -> Roles:
        return self.public.roles

    def has_last_turn(self, seat: Seat) -> bool:
        state = self.game.state
        hands_on = seat not in state.living and seat in state.offices.values()
        return hands_on or seat in (*state.last_words, *dict(state.last_acts))

    def explain_afresh(self) -> None:
        self.calls_made.clear()

    def ms(self, seconds: float) -> int:
        return round(seconds * 1000 * PACES[self.play.pace])

    def options(self, question: Question, seat: Seat, on_ring: bool) -> tuple[Option, ...]:
        """What a seat may answer about players, or about using a power. On the ring, no press is a pass."""
        values = [value for value in question.options_for(seat) if not (on_ring and value == PASS)]
        return tuple(self.option(question, value, seat) for value in values)

    def option(self, question: Question, value: Value, seat: Seat) -> Option:
        if isinstance(value, int):
            return Option(value, self.name(value), value)
        power = self.roles.powers.get(question.kind)
        if power and power.cards_offered:
            if value == PASS:
                return Option(value, Message("None of these"))
            return Option(value, self.roles.named(value), help=card_text(self.roles[value]))
        if value == PASS and question.stands_anyway:
            return Option(value, Message("Nobody else"))
        if value == PASS or power is None:
            return Option(value, Message("No") if power and not power.picks else Message("Nobody"))
        # The ring needs a lamp to show that there is a question.
        return Option(value, Message(power.yes_label), seat if self.roster.ring_is_the_screen else 0)
