"""A day's free talk, which ends in an accusation, in enough players being ready, or at the time limit."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from itertools import cycle

from controller.games.werewolf import words
from controller.games.werewolf.base import WerewolfBase
from controller.games.werewolf.day_prompts import DayPrompts, Wait
from controller.games.werewolf.seat_menu import SeatMenu
from controller.table.lights import Glow, steady
from controller.table.prompt import TAPPED, Answerers, Option, Prompt, Reply, Style
from controller.wording.line import Line
from engine.events import Seat
from engine.game import NO, YES
from engine.messages import Message, Text
from engine.werewolf.events import Nominated
from engine.werewolf.rulings import END_DAY
from hardware import clock

TAP_HINT_MS = 20_000
# A key that is still down as another prompt opens must not count as a second hold.
SECOND_HOLD_MS = 3000
# Whoever has made today's last two accusations gives the others this long.
OTHERS_FIRST_MS = 20_000
_TALK = Message(
    "Talk it over. To accuse someone, hold Yes.", phones="Talk it over. Who is a wolf? Anyone may accuse."
)
_TALK_UNTIL_READY = Message(
    "Talk it over. Hold Yes when you are ready to vote.",
    phones="Talk it over. The vote comes when more than half are ready.",
)
_HOW_MANY_READY = Message("The village is talking. {ready} of {living} are ready to vote.")


class DayClock:
    """The time that is left of a day with a limit. It stands still in a pause."""

    def __init__(self) -> None:
        self._day = self._spent = self._since = 0

    def reset(self) -> None:
        self._day = 0

    @contextmanager
    def running(self, day: int) -> Iterator[None]:
        if day != self._day:
            self._day, self._spent = day, 0
        self._since = clock.now()
        try:
            yield
        finally:
            self._spent += clock.now() - self._since

    def deadline(self, limit_seconds: int) -> int | None:
        return self._since - self._spent + 1000 * limit_seconds if limit_seconds else None


class Talk:
    """One lasts for the whole game, so that its reminders do not repeat."""

    def __init__(self, moderator: WerewolfBase) -> None:
        self.clock = DayClock()
        self._moderator, self._table, self._narrator = moderator, moderator.table, moderator.narrator
        self._reminders = cycle(words.REMINDERS)
        self._hinted = -TAP_HINT_MS
        self._next_hold: dict[Seat, int] = {}

    @property
    def _deadline(self) -> int | None:
        return self.clock.deadline(self._moderator.game.state.options.day_limit)

    # Until somebody accuses.

    async def until_accusation(self) -> None:
        moderator, day = self._moderator, DayPrompts(self._moderator)
        hold = self._hold("accuse", day.asides.with_keys(_TALK), Message("Accuse"))
        hold = replace(hold, answerers=Answerers.WHOEVER)
        accusers = [event.seat for event in moderator.public.this_phase() if isinstance(event, Nominated)]
        eager = accusers[-1] if len(accusers) > 1 and accusers[-1] == accusers[-2] else 0
        at_once = replace(hold, seats=tuple(seat for seat in hold.seats if seat != eager))
        later = replace(hold, seats=(eager,), private=True)

        def take(reply: Reply) -> None:
            if self._is_held(reply, day):
                day.open_menu(reply.seat, SeatMenu.accusation)

        def show() -> None:
            if not day.menu_is_spoken:
                moderator.show()
                moderator.display.set_status(Message("The village is talking. The dead stay silent."))

        line = words.TALK + day.asides.hints()
        if eager in hold.seats:
            line += words.OTHERS_FIRST(seat=eager)
            clock.call_later(OTHERS_FIRST_MS, lambda: day.ask([at_once, later]))
        self._narrator.start(line)
        with self._moderators_step(Message("End the day"), Message("End the talk, with nobody hanged?")):
            await day.run(at_once, take, self._waiting(day, words.HOW_TO_ACCUSE), show)
        await self._end(day)

    # Until more than half are ready.

    async def until_ready(self) -> None:
        moderator, roster, day = self._moderator, self._moderator.roster, DayPrompts(self._moderator)
        question = moderator.game.questions[0]
        hold = self._hold(
            "ready-to-vote", day.asides.with_keys(_TALK_UNTIL_READY), Message("I am ready to vote")
        )
        # A second hold of a key takes it back. A phone has a button of its own for that.
        not_ready = (Option(NO, Message("I am not ready after all")),)
        buttons = {
            seat: Prompt("not-ready", Style.KEYS, (seat,), not_ready, private=True, aside=True)
            for seat in question.seats
            if seat in roster.without_keys and roster.has_private_menus(seat)
        }

        def take(reply: Reply) -> None:
            seat = reply.seat
            if not self._is_held(reply, day):
                return
            if seat in buttons or seat in roster.bots:
                moderator.play.answer(question, reply)
            elif clock.now() >= self._next_hold.get(seat, 0):
                self._next_hold[seat] = clock.now() + SECOND_HOLD_MS
                moderator.play.answer(question, reply, NO if seat in moderator.game.state.ready else YES)

        def show() -> None:
            day.ask([hold, *(button for seat, button in buttons.items() if seat in moderator.public.ready)])
            self._show_the_ready(hold)

        self._narrator.start(words.TALK_THEN_POINT + day.asides.hints())
        with self._moderators_step(Message("Vote now"), Message("End the talk, and vote now?")):
            await day.run(hold, take, self._waiting(day, words.HOW_TO_BE_READY), show)
        await self._end(day)

    def _show_the_ready(self, hold: Prompt) -> None:
        moderator, view = self._moderator, self._moderator.public
        for seat in self._table.taken(hold).keys() - view.ready:
            self._table.withdraw_answer(hold, seat)
        self._table.show_taken(hold, dict.fromkeys(view.ready, YES))
        moderator.lights.rest(steady(view.living) | dict.fromkeys(view.ready, Glow.SLOW))
        moderator.display.set_status(_HOW_MANY_READY(ready=len(view.ready), living=len(view.living)))

    # What the two share.

    def _hold(self, kind: str, text: Text, button: Text) -> Prompt:
        turn, question = self._moderator.game.turn, self._moderator.game.questions[0]
        return Prompt(
            kind,
            Style.HOLD,
            question.seats,
            text=text,
            deadline=self._deadline,
            button=button,
            turn=turn,
            question=question,
        )

    def _is_held(self, reply: Reply, day: DayPrompts) -> bool:
        """Somebody who only taps is told to hold, now and then."""
        if reply.value != TAPPED:
            return True
        if clock.now() > self._hinted + TAP_HINT_MS and not (self._narrator.speaking or day.menu_is_spoken):
            self._hinted = self._narrator.start(words.HOLD_LONGER)
        return False

    async def _end(self, day: DayPrompts) -> None:
        self._narrator.hush()
        moderator, turn = self._moderator, self._moderator.game.turn
        if day.running and turn and turn.kind == "nominate" and self._deadline is None:
            moderator.match.make_ruling(END_DAY, min(moderator.public.living))
        elif day.running:
            await self._table.say(words.TIME_IS_UP)
            moderator.match.close()

    def _moderators_step(self, label: Text, cost: Text) -> AbstractContextManager[int]:
        """A human moderator can cut the talk short, with or without a time limit."""
        return self._table.steps.time_limit(0, label, cost)

    def _waiting(self, day: DayPrompts, how: Line) -> Wait:
        """Waits with reminders, with warnings of the time limit, and with what the bots have to say."""
        bots = self._moderator.bot_talk
        every, deadline = round(self._moderator.settings.pace.reminder * 1000), self._deadline or 0
        times = {deadline - 1000 * seconds: line for seconds, line in words.TIME_LEFT.items()}
        warnings = {at: line for at, line in times.items() if at > clock.now()}

        def reminder() -> Line:
            return next(self._reminders) + how

        async def wait(done: Callable[[], bool]) -> None:
            remark_at = None if day.menu_is_spoken else bots.due_at()
            if (due := min(filter(None, (*warnings, remark_at)), default=None)) is None:
                await self._table.wait_with_reminders(reminder, done, every)
                return
            timer = clock.call_at(due, self._table.wake)
            try:
                await self._table.wait_with_reminders(reminder, lambda: done() or clock.now() >= due, every)
            finally:
                timer.cancel()
            if clock.now() >= due and due in warnings:
                self._narrator.start(warnings.pop(due))
            elif not (done() or day.menu_is_spoken):
                bots.speak_if_due()

        return wait
