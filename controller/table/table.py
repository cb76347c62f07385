"""The table's side of a conversation: say a line, ask something, wait for the reply."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any, TypeVar

from controller.table.faults import FaultMonitor
from controller.table.inbox import Inbox
from controller.table.observer import Observer
from controller.table.open_prompts import OpenPrompts
from controller.table.outbox import Outbox
from controller.table.prompt import BY_HAND, HOST, MOVED, Mark, Option, Prompt, Reply, Style
from controller.table.steps import Steps
from controller.voice.narrator import Narrator
from controller.wording import evening as words
from controller.wording.line import SILENCE, Line
from engine.events import Seat, Value
from engine.messages import Text
from hardware import clock

T = TypeVar("T")

FIRST_REMINDER_MS = 20_000


class Cause(StrEnum):
    """Why play has stopped. That of a pause is stored with the game."""

    PAUSE = auto()
    POD = auto()
    SPEAKER = auto()
    LAMPS = auto()
    # The machine has been asleep, or has stood still for some other reason.
    SLEEP = auto()
    # Every phone at the table is out of touch.
    PHONES = auto()
    # The host has changed who shares a phone.
    SHARING = auto()


class Interrupted(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause


class TurnOverruled(Exception):
    """A human moderator's ruling has ended the running turn. Play goes straight on."""


class SteppedBack(Exception):
    """A moderator wants a turn of the night called again."""


class StartPressed(Exception):
    """The host's page has begun the game, whatever spoken menu was open."""


def is_anything(error: Exception) -> bool:
    return True


def is_start(error: Exception) -> bool:
    return isinstance(error, StartPressed)


def is_not_sleep(error: Exception) -> bool:
    """For a flow that has no deadline, and would lose its place if it were started again."""
    return not (isinstance(error, Interrupted) and error.cause is Cause.SLEEP)


class Table:
    def __init__(
        self,
        narrator: Narrator,
        prompts: OpenPrompts,
        faults: FaultMonitor,
        inbox: Inbox,
        outbox: Outbox,
        observer: Observer,
        reminder_ms: int,
        on_night: Callable[[bool], None],
        steps: Steps,
    ) -> None:
        # Whether eyes are closed. Then nothing can be skipped, and nothing is reported.
        self.night = False
        self.outbox, self._inbox, self._on_night = outbox, inbox, on_night
        self._narrator, self._prompts = narrator, prompts
        self._faults, self._observer, self._reminder_ms = faults, observer, reminder_ms
        self.steps = steps
        self._phase = ""
        self._stop: asyncio.Future[None] | None = None
        self._stopped_by: Callable[[Exception], bool] = is_anything

    # Speaking.

    async def say(self, line: Line) -> None:
        if line:
            await self._wait_for_commit()
            await self._narrator.say(line)

    async def start(self, line: Line) -> None:
        """The same, without waiting for its end."""
        await self._wait_for_commit()
        self._narrator.start(line)

    async def _wait_for_commit(self) -> None:
        """Never at night, when the delay would tell that somebody had acted."""
        if not self.night:
            await self.outbox.wait_for_commit()

    async def report_faults(self) -> None:
        """By day, say what has gone wrong since the last time."""
        while self._faults.notices and not self.night:
            await self.say(self._faults.take())

    def announce(self, line: Line) -> None:
        """Have this said as soon as it would cut nothing short, and never at night."""
        if line:
            self._faults.notices.append(line)
            self.wake()

    def set_phase(self, name: str) -> None:
        if name != self._phase:
            self._phase = name
            if name:
                self._observer.phase(name)

    def set_night(self, night: bool) -> None:
        self.night = night
        self._narrator.night_bed(night)
        self._on_night(night)
        self._faults.set_night(night)
        self._observer.eyes(() if night else None)

    # Prompts.

    def open(
        self, prompt: Prompt, on_reply: Callable[[Reply], None] | None = None, not_before: int = 0
    ) -> None:
        """Replies go to `on_reply`, or else to `wait`."""

        def at_once(reply: Reply) -> None:
            assert on_reply is not None
            on_reply(reply)
            self._prompts.confirm(reply)

        self._prompts.open(prompt, at_once if on_reply else self._inbox.post, not_before)

    def close(self, prompt: Prompt) -> None:
        self._inbox.discard(prompt)
        self._prompts.close(prompt)

    @contextmanager
    def asking(self, *prompts: Prompt, not_before: int = 0) -> Iterator[None]:
        for prompt in prompts:
            self.open(prompt, not_before=not_before)
        try:
            yield
        finally:
            for prompt in prompts:
                self.close(prompt)

    def show_taken(self, prompt: Prompt, answers: Mapping[Seat, Value]) -> None:
        self._prompts.take(prompt, answers)

    def withdraw_answer(self, prompt: Prompt, seat: Seat) -> None:
        self._prompts.withdraw(prompt, seat)

    def show_marks(self, prompt: Prompt, marks: tuple[Mark, ...]) -> None:
        self._prompts.mark(prompt, marks)

    def taken(self, prompt: Prompt) -> Mapping[Seat, Value]:
        """The answers that show as taken. The mapping is kept up to date until the prompt closes."""
        return self._prompts[prompt].chosen

    # Waiting.

    async def wait(self, until: int | None, done: Callable[[], bool] = lambda: False) -> Reply | None:
        """The next reply, or None once the time is up or `done` holds."""
        if until != BY_HAND:
            return await self._inbox.wait(until, done)

        def is_over() -> bool:
            return done() or self.steps.ended.is_set()

        # It may be long, so by day the notices are not kept waiting.
        return await (
            self._inbox.wait(None, is_over) if self.night else self.wait_with_reminders(SILENCE, is_over)
        )

    def time_limit(self, at: int, label: Text = "") -> AbstractContextManager[int]:
        """A turn's deadline, for a `with`: `at`, or BY_HAND if the turn waits for a moderator.

        `label` says what their ending it does. A turn that the host's Next can end needs none.
        """
        return self.steps.time_limit(at, label)

    def is_time_up(self, deadline: int | None) -> bool:
        """Or a moderator has ended the turn."""
        return self.steps.ended.is_set() or (deadline is not None and clock.now() >= deadline)

    async def sleep_until(self, deadline: int) -> None:
        await (self.steps.ended.wait() if deadline == BY_HAND else clock.sleep_until(deadline))

    async def wait_with_reminders(
        self, reminder: Line | Callable[[], Line], done: Callable[[], bool] = lambda: False, every: int = 0
    ) -> Reply | None:
        """Wait with no time limit, but never in silence for long. Faults are reported meanwhile."""
        narrator, notices = self._narrator, self._faults.notices
        longest = max(every, self._reminder_ms)
        gap = every or min(FIRST_REMINDER_MS, longest)
        since = clock.now()
        while not done():
            due = narrator.quiet_at if notices else max(since, narrator.quiet_at) + gap
            waiting = len(notices)
            if reply := await self.wait(due, lambda n=waiting: done() or len(notices) > n):  # type: ignore[misc]
                return reply
            if done() or narrator.speaking:
                continue
            if notices:
                narrator.start(self._faults.take())
            elif clock.now() >= max(since, narrator.quiet_at) + gap:
                line = reminder if isinstance(reminder, Line) else reminder()
                narrator.start(self.calling_for_host(line, self._prompts), in_full=True)
                since, gap = clock.now(), min(2 * gap, longest)
        return None

    def calling_for_host(self, line: Line, prompts: Iterable[Prompt]) -> Line:
        """The line, and then how to become the host, if these prompts want one and there is none."""
        call = self._narrator.call_for_host
        wanted = any(it.style is Style.MENU or (it.style is Style.JOIN and not it.seats) for it in prompts)
        return line + call if call and wanted else line

    def wake(self) -> None:
        """Have whoever waits look at their condition again."""
        self._inbox.wake()

    # Asking.

    async def ask(
        self, line: Line, *prompts: Prompt, reminder: Callable[[], Line] | None = None, not_before: int = 0
    ) -> Reply:
        """Say the line and wait for as long as it takes. A reply cuts the line short."""
        reply = await self._ask_unless(lambda: False, line, prompts, reminder or line, not_before)
        assert reply is not None
        return reply

    async def _ask_unless(
        self,
        done: Callable[[], bool],
        line: Line,
        prompts: Sequence[Prompt],
        reminder: Line | Callable[[], Line],
        not_before: int = 0,
    ) -> Reply | None:
        await self.start(self.calling_for_host(line, prompts))
        with self.asking(*prompts, not_before=not_before):
            reply = await self.wait_with_reminders(reminder, done)
        self._narrator.hush()
        return reply

    async def offer(self, line: Line, *prompts: Prompt, ms: int, step: Text | None = None) -> Reply | None:
        """Say the line, and wait for at most `ms` after it. The reply names a copy of its prompt.

        With a `step`, the wait is a `time_limit` with that label.
        """
        at = self._narrator.start(line) + ms
        limit = nullcontext(at) if step is None else self.time_limit(at, step)
        with limit as deadline, self.asking(*(replace(prompt, deadline=deadline) for prompt in prompts)):
            reply = await self.wait(deadline)
        self._narrator.hush()
        return reply

    async def ask_in_parallel(self, prompt: Prompt, idle_ms: int | None, until: int | None) -> Reply | None:
        """Wait for the reply to this prompt alone, beside whatever the flow waits for.

        None comes at the time `until`, or after `idle_ms` with no speech and no move of its cursor.
        """
        inbox = Inbox(self._prompts.confirm)
        self._prompts.open(prompt, inbox.post)
        try:
            while True:
                idle_at = idle_ms and max(clock.now(), self._narrator.quiet_at) + idle_ms
                reply = await inbox.wait(min(filter(None, (idle_at, until)), default=None))
                if reply is None or reply.value != MOVED:
                    return reply
        finally:
            inbox.discard(prompt)
            self._prompts.close(prompt)

    async def menu(
        self,
        kind: str,
        options: Sequence[Option],
        intro: Line = SILENCE,
        start: int = 0,
        must_be_heard: bool = False,
        back: Value | None = None,
        until: Callable[[], bool] = lambda: False,
    ) -> Value:
        """A spoken menu for the host. With `must_be_heard`, Next does nothing until the choice has been.

        `back` is the option that changes nothing, where the others are for good.
        Once `until` holds, the first option is taken unasked.
        """
        text = self._narrator.caption_of(intro)
        prompt = Prompt(kind, Style.MENU, options=tuple(options), text=text, start=start, back=back)
        narrator, choice = self._narrator, intro + options[start].speech

        def reminder() -> Line:
            """The host's page shows the choices for as long as it takes, so it leaves the room in peace."""
            return (
                self._prompts[prompt].offered(HOST).speech + words.MENU_KEYS
                if narrator.host_keys
                else SILENCE
            )

        if narrator.host_keys:
            not_before = clock.now() + narrator.length(choice) if must_be_heard else 0
            reply = await self._ask_unless(until, choice + words.MENU_KEYS, [prompt], reminder, not_before)
        else:
            reply = await self._ask_unless(until, intro, [prompt], reminder)
        return reply.value if reply else options[0].value

    async def pick(self, line: Line, prompt: Prompt, on_screens: bool) -> Value:
        """A public menu for one or more seats: on their screens, or else spoken."""

        def question(option: Option) -> Line:
            return line + (words.PICK_KEYS_PODS if on_screens else option.speech + words.PICK_KEYS)

        def reminder() -> Line:
            return question(self._prompts[prompt].offered(prompt.seats[0]))

        return (await self.ask(question(prompt.options[prompt.start]), prompt, reminder=reminder)).value

    # Interruptions.

    async def interruptible(
        self, flow: Coroutine[Any, Any, T], by: Callable[[Exception], bool] = is_anything
    ) -> T:
        """Run a flow until it ends, or raise what interrupts it. What `by` does not accept is ignored.

        The flow must be one that can be started again.
        """
        loop = asyncio.get_running_loop()
        outer, self._stop, self._stopped_by = (self._stop, self._stopped_by), loop.create_future(), by
        stop, task = self._stop, loop.create_task(flow)
        try:
            await asyncio.wait((task, stop), return_when=asyncio.FIRST_COMPLETED)
            if stop.done() and (not task.done() or task.exception()):
                stop.result()
            return task.result()
        finally:
            self._stop, self._stopped_by = outer
            if stop.done():
                stop.exception()
            if not task.done():
                task.cancel()
                await asyncio.wait((task,))
                self._narrator.hush()

    def interrupt(self, error: Exception) -> None:
        if self._stop is not None and not self._stop.done() and self._stopped_by(error):
            self._stop.set_exception(error)
