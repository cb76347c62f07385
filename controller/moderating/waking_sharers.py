"""Puts a turn of a called night to each who shares a phone, once those who woke for it are asleep again.

They could not take the phone unnoticed, so all of them do.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from controller.moderating.legs import send_to_sleep, wake_for
from controller.moderating.moderator import Moderator
from controller.seats.pacing import Leg
from controller.table.prompt import Mark, Prompt
from controller.wording import sharing
from engine.events import Seat
from engine.game import Question


@dataclass(frozen=True)
class SharersTurn:
    """The turn usually takes `ms`. If it `is_shared`, those who wake for it pick together."""

    moderator: Moderator[Any]
    ms: float
    present: Callable[[Question], Prompt]
    show_notes: Callable[[Sequence[Seat]], None]
    is_shared: bool = False

    async def run(self) -> None:
        match = self.moderator.match
        turn = match.game.turn
        for leg in self.moderator.pacing.dark_legs:
            if match.game.turn is turn:
                await self._run_leg(leg)

    async def _run_leg(self, leg: Leg) -> None:
        """Nothing of any other seat's may show, on a screen or on the ring, while these eyes are open."""
        moderator, table = self.moderator, self.moderator.table

        def present(question: Question) -> Prompt:
            prompt = self.present(question)
            return replace(prompt, seats=tuple(s for s in prompt.seats if s in leg.seats), deadline=deadline)

        limit = table.time_limit(wake_for(moderator.parts, leg, self.ms), sharing.PUT_IT_DOWN.as_label())
        with limit as deadline, moderator.night_turn_until(deadline):
            with moderator.questions(
                present, lambda: self.show_notes(leg.seats), self.is_shared
            ) as questions:
                standing = moderator.match.standing_answers() if self.is_shared else {}
                marks = tuple(Mark(value, seat) for seat, value in standing.items() if seat not in leg.seats)
                for prompt in questions:
                    table.show_marks(prompt, marks)
                await table.wait(deadline, questions.finished)
            await send_to_sleep(moderator.parts)
