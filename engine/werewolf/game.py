"""A game of Werewolf. A chapter is a night with its morning, or one of those in `day`."""

from collections.abc import Callable, Coroutine
from typing import Any

from engine.errors import Refused
from engine.events import EVERYONE, Seat
from engine.messages import Message
from engine.werewolf import offices, rulings
from engine.werewolf.ballots import FEWEST_TO_VOTE
from engine.werewolf.day import (
    another_round,
    end_day,
    has_another_round,
    last_act,
    last_words,
    nomination,
    pointing,
    standoff,
    step_due,
    take_step,
)
from engine.werewolf.events import Lapsed, Ruled
from engine.werewolf.night import night
from engine.werewolf.referee import Referee


class Werewolf(Referee):
    def chapter(self) -> Coroutine[Any, Any, None]:
        state = self.state
        if state.last_acts:
            return last_act(self)
        if state.offices and (office := offices.office_of_the_dead(self)):
            return offices.hand_on(self, office)
        if state.last_words:
            return last_words(self)
        if (state.options.sheriff or len(self.roles.offices) > 1) and (office := offices.election_due(self)):
            return offices.election(self, office)
        if self.plan.day_steps and (step := step_due(self)):
            return take_step(self, step)
        if state.night_is_next:
            return another_round(self) if has_another_round(self) else night(self, self.kill_tonight())
        if len(state.living) < FEWEST_TO_VOTE:
            return standoff(self)
        return nomination(self) if state.options.vote == "nominate" else pointing(self)

    def kill_tonight(self) -> bool:
        """Asked as night falls, before it is counted."""
        return self.state.options.kills_on(self.state.round + 1, len(self.state.cards))

    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.state.living if seat not in self.state.leaving)

    def remove(self, seat: Seat) -> None:
        if self.state.night or self.state.round == 0:
            self.state.leaving += (seat,)
            return
        self._break_in(lambda: self.kill(seat, "left"))

    def make_ruling(self, kind: str, seat: Seat, card: str = "") -> None:
        if kind == rulings.END_DAY:
            return self._end_the_talk(seat)
        rulings.check(self, kind, seat, card)
        state = self.state
        state.deck = state.deck or self.plan.deck
        if kind == rulings.CHANGE or rulings.waits_for_morning(state):
            return rulings.rule_in_secret(self, kind, seat, card)
        self.emit(Ruled(EVERYONE, kind, seat))
        if kind == rulings.KILL:
            return self._break_in(lambda: self.kill(seat, rulings.MODERATOR))
        return self._break_in(lambda: rulings.revive(self, seat))

    def _end_the_talk(self, seat: Seat) -> None:
        state = self.state
        is_next = not (state.night or state.night_is_next or state.last_acts or state.last_words or self.over)
        if not (self.turn.kind == "nominate" if self.turn else is_next and not offices.election_due(self)):
            raise Refused(
                Message("The day can be ended only while the village talks, and nobody is accused.")
            )
        self.emit(Ruled(EVERYONE, rulings.END_DAY, seat))
        self.abandon_chapter()
        end_day(self)

    def _break_in(self, change_the_living: Callable[[], None]) -> None:
        """By day. Whatever was being decided is dropped, since it was put to other players."""
        accused = self.turn.seat if self.turn and self.turn.kind in ("second", "defend", "vote") else 0
        self.abandon_chapter()
        change_the_living()
        if accused:
            self.emit(Lapsed(EVERYONE, accused))
        self.settle()
