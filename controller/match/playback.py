"""Tells a match at the table: what each seat has heard of it so far, and the loop that runs it.

The engine runs ahead of the speaker. `heard` and `spoken` mark how far the table has come in the match's
history, so that `run` can be cut off anywhere and called again.
"""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol

import msgspec

from controller.match.ending import ToldEnding
from controller.match.match import Match
from controller.seats.display import Display
from controller.table.observer import Observer, Stage
from controller.table.prompt import Reply
from controller.table.table import Cause, Table, TurnOverruled
from controller.wording import screens
from engine.errors import BadInput, GameFailed, Refused
from engine.events import Ended, Event, PhaseBegan, Seat, Value
from engine.game import Question, Turn
from engine.messages import Text, from_json, to_json
from engine.rules import Rules
from engine.view import ONLOOKER
from hardware import clock

# The pause before a result is spoken. A commit that is quicker than this does not move the timeline.
BEAT_MS = 400


class Storyteller(Protocol):
    """What the loop needs of a game's moderator."""

    @property
    def dark(self) -> bool: ...

    def show(self) -> None: ...

    def show_winners(self) -> None: ...

    async def lead_in(self, event: Event) -> None: ...

    async def narrate(self, event: Event) -> None: ...

    async def close_eyes_again(self) -> None: ...

    async def run_turn(self, turn: Turn) -> None: ...


class _Pause(msgspec.Struct):
    """How far a game had been told when it was paused. It is stored with the game."""

    cause: Cause
    heard: int
    spoken: int
    # As `ToldEnding.stored` gives it.
    ending: Any


class Playback:
    def __init__(
        self, match: Match, rules: Rules, table: Table, display: Display, observer: Observer
    ) -> None:
        self.match, self.rules = match, rules
        self._table, self._display, self._observer = table, display, observer
        self.views: dict[Seat, Any] = {}
        self.heard = self.spoken = 0
        # None until the table begins to tell it.
        self.ending: ToldEnding | None = None
        # The turn that `run` is seeing to.
        self._turn: Turn | None = None
        self.rebuild(0)

    @property
    def public(self) -> Any:
        return self.views[ONLOOKER]

    @property
    def names(self) -> tuple[str, ...]:
        return self._display.names

    @property
    def numbered(self) -> bool:
        return self._display.numbered

    @property
    def eyes_closed(self) -> bool:
        return self._table.night

    @property
    def pace(self) -> Any:
        return self.match.setup.table["pace"]

    @property
    def has_news(self) -> bool:
        return self.spoken < len(self.match.history)

    def note_table(self, **facts: Any) -> None:
        """Keep something about the table with the game, for a resume."""
        if (table := self.match.setup.table | facts) != self.match.setup.table:
            self.match.set_table(table)

    def rebuild(self, upto: int) -> None:
        """Start every view afresh, from the history up to here and with nothing said."""
        history = self.match.history[:upto]
        self.views = {seat: self.rules.view(seat) for seat in range(len(self.match.setup.deal) + 1)}
        for view in self.views.values():
            view.hear_all(history)
        self.heard = self.spoken = len(history)
        self.ending = None
        self._observer.began(self.rules, history)
        self._display.refresh_details()

    def catch_up_silently(self) -> None:
        """After a resume or an undo. The deal, and the move that ends the game, are left to be told."""
        self.rebuild(self._caught_up_at())

    def public_once_caught_up(self) -> Any:
        """The public view as `catch_up_silently` would leave it. No screen changes."""
        view = self.rules.view(ONLOOKER)
        view.hear_all(self.match.history[: self._caught_up_at()])
        return view

    def _caught_up_at(self) -> int:
        return self.match.events_before_the_end() if self.match.game.state.round else 0

    def note_pause(self, cause: Cause | None) -> None:
        """With no cause, the pause is over."""
        self.note_table(
            paused=cause and _Pause(cause, self.heard, self.spoken, self.ending and self.ending.stored())
        )

    def go_back_to_pause(self) -> Cause | None:
        """After a restart, have told no more than when the game was paused. Return why it was, if it was."""
        pause = msgspec.convert(self.match.setup.table.get("paused"), _Pause | None, str_keys=True)
        if pause is not None and pause.heard <= len(self.match.history) and not self.match.rewound:
            self.rebuild(pause.heard)
            self.spoken, self.ending = pause.spoken, pause.ending and ToldEnding.restore(pause.ending)
        return pause.cause if pause else None

    def answer(self, question: Question, reply: Reply, value: Value | None = None) -> bool:
        """Give the match the reply, or the `value` that it stands for. False if it does not count."""
        try:
            self.match.answer(question.number, reply.seat, reply.value if value is None else value)
        except Refused:
            reply.too_late()  # The prompt offered it, so an earlier answer has closed the question.
            return False
        except GameFailed as failure:
            reply.refuse(screens.RULE_FAILED)
            self._table.interrupt(failure)
            return False
        return True

    def make_ruling(self, kind: str, seat: Seat, card: str, on_told: Callable[[], None]) -> None:
        """A public one is news like any other. A secret one must not wake the flow, or make it wait.

        `on_told` is called once a secret one has reached the screen of whoever is told.
        """
        turn, had_news, before = self.match.game.turn, self.has_news, len(self.match.history)
        try:
            self.match.make_ruling(kind, seat, card)
        except GameFailed as failure:
            self._table.interrupt(failure)
            raise BadInput(screens.RULE_FAILED) from None
        game, upto = self.match.game, len(self.match.history)
        if self._next_public(before) < upto:
            if turn is not None and turn is self._turn:
                self._table.interrupt(TurnOverruled())
            return

        def tell() -> None:
            if self.match.game is game and self._next_public(self.heard) >= upto:
                self.deliver(upto)
                on_told()

        self.spoken = self.spoken if had_news else upto
        self._table.outbox.after_secret_commit(tell)

    @property
    def lost(self) -> dict[Seat, tuple[Text, ...]]:
        """By seat, what it has lost in the latest night by running out of time, unless that was undone."""
        lost: dict[Seat, tuple[Text, ...]] = {}
        # A game that an earlier version stored has no `move`.
        for after, seat, sentence, *move in self.match.setup.table.get("lost", ()):
            if after <= self.heard and all(map(self.match.stands, move)):
                lost[seat] = (*lost.get(seat, ()), from_json(sentence))
        return lost

    def note_loss(self, seat: Seat, sentence: Text) -> None:
        """Once the turn has closed. A result shows for a few seconds, so this is kept with the card too."""
        loss = [self.heard, seat, to_json(sentence), self.match.last_move]
        self.note_table(lost=[*self.match.setup.table.get("lost", ()), loss])

    def begin_ending(self, ending: Ended) -> None:
        if self.ending is None:
            self.ending = ToldEnding(ending)
            self._observer.event(ending)

    def deliver(self, upto: int) -> None:
        for event in self.match.history[self.heard : upto]:
            self.heard += 1
            for seat in self.views if event.to is None else event.to:
                self.views[seat].hear(event)
            if isinstance(event, PhaseBegan):
                self._table.set_phase(event.name)
                if event.night and self.match.setup.table.get("lost"):
                    self.note_table(lost=[])
            if not isinstance(event, Ended):
                self._observer.event(event)
        # At once, or else a later redraw would show by its timing that something hidden had set it off.
        self._display.refresh_details()

    async def show_once_saved(self, upto: int | None = None) -> None:
        """Let the seats hear the history up to here, or else what is private up to the next public event."""
        await self._table.outbox.wait_for_commit()
        self.deliver(self._next_public(self.heard) if upto is None else upto)

    def cursor_start(self, purpose: str, choices: int) -> int:
        """A random place, so that counted clicks tell nothing. Each purpose has its own stream."""
        phase = self.match.game.state.phase
        return Random(f"{self.match.setup.seed}/cursor/{phase}/{purpose}").randrange(choices)

    def show_as_running(self) -> None:
        self._display.set_stage(Stage.ENDING if self.ending else Stage.PLAYING)

    async def run(self, moderator: Storyteller) -> None:
        table, match = self._table, self.match
        self.show_as_running()
        if self.public.round:
            table.set_phase(self.public.phase)
        moderator.show()
        while True:
            await self.tell_news(moderator)
            game = match.game
            if game.over:
                return moderator.show_winners()
            if game.turn is None:
                match.proceed()
            elif moderator.dark and not table.night:
                await moderator.close_eyes_again()
            else:
                await self._run_turn(moderator, game.turn)

    async def _run_turn(self, moderator: Storyteller, turn: Turn) -> None:
        self._turn = turn
        try:
            if not self._table.night:
                # A new turn acknowledges the answer that ended the last.
                await self._take_a_beat()
            await self._table.report_faults()
            await moderator.run_turn(turn)
        finally:
            self._turn = None

    async def tell_news(self, moderator: Storyteller) -> None:
        """Narrate all that has happened and has not been told."""
        # Players may answer while the news is told, so the history can grow past what is known to be saved.
        saved = 0
        while self.has_news:
            event = self.match.history[self.spoken]
            if self.spoken >= saved and self._is_result(event):
                saved = len(self.match.history)
                await self._take_a_beat()
            await self._tell(event, moderator)
            self.spoken += 1

    async def _tell(self, event: Event, moderator: Storyteller) -> None:
        """The views hear an event as its line begins. An ending has many lines, so they hear that last."""
        if event.to is None:
            await moderator.lead_in(event)
        if isinstance(event, Ended):
            self.begin_ending(event)
            await moderator.narrate(event)
        self.deliver(self._next_public(self.spoken + 1))
        if event.to is None and not isinstance(event, Ended):
            await moderator.narrate(event)

    async def _take_a_beat(self) -> None:
        end = clock.now() + BEAT_MS
        await self._table.outbox.wait_for_commit()
        await clock.sleep_until(end)

    def _next_public(self, start: int) -> int:
        """What an action shows in private is on the pod by the time the action is told."""
        history = self.match.history
        return next((n for n in range(start, len(history)) if history[n].to is None), len(history))

    def _is_result(self, event: Event) -> bool:
        """A result waits for its commit. The call of a phase or of a night turn never does."""
        if event.to is not None or isinstance(event, PhaseBegan):
            return False
        return isinstance(event, Ended) or not self._table.night
