"""The prompts that are open now, and the answers that have been taken. All input comes through here."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from controller.table.observer import Observer
from controller.table.outbox import Outbox
from controller.table.prompt import HOST, MOVED, SETTLING_MS, Mark, OpenPrompt, Prompt, Reply, Style
from controller.table.receipt import Outcome, Receipt
from controller.wording import screens as words
from engine.events import Seat, Value
from engine.game import YES
from hardware import clock


class PromptListener:
    """A part that follows the open prompts."""

    def prompt_opened(self, prompt: Prompt) -> None: ...

    def prompt_closed(self, prompt: Prompt) -> None: ...

    def answer_taken(self, prompt: Prompt) -> None:
        """Or withdrawn, or the marks on its options have changed."""


class OpenPrompts:
    """Iterates over the open prompts, oldest first. `on_move` is called when a cursor has moved."""

    def __init__(self, observer: Observer, outbox: Outbox, on_move: Callable[[], None]) -> None:
        self.listeners: list[PromptListener] = []
        self._observer, self._outbox, self._on_move = observer, outbox, on_move
        self._open: dict[Prompt, OpenPrompt] = {}
        self._asked: Counter[Seat] = Counter()

    def __iter__(self) -> Iterator[Prompt]:
        return iter(self._open)

    def __contains__(self, prompt: Prompt) -> bool:
        return prompt in self._open

    def __getitem__(self, prompt: Prompt) -> OpenPrompt:
        return self._open[prompt]

    # What the flow calls.

    def open(self, prompt: Prompt, on_reply: Callable[[Reply], None], not_before: int = 0) -> None:
        readers = prompt.seats if prompt.private else (HOST, *prompt.seats)
        self._asked.update(readers)
        settles_at = max(not_before, clock.now() + SETTLING_MS)
        numbers = {seat: self._asked[seat] for seat in readers}
        opened = OpenPrompt(**vars(prompt), on_reply=on_reply, settles_at=settles_at, numbers=numbers)
        self._open[prompt] = opened
        for listener in self.listeners:
            listener.prompt_opened(prompt)
        self._observer.opened(opened)

    def close(self, prompt: Prompt) -> None:
        closed = self._open.pop(prompt)
        for listener in self.listeners:
            listener.prompt_closed(prompt)
        self._observer.closed(closed)

    def take(self, prompt: Prompt, answers: Mapping[Seat, Value]) -> None:
        """Show these answers as taken. One that is part of a game must be on the disk first."""
        if prompt in self._open:
            self._open[prompt].chosen.update(answers)
            self._changed(prompt)

    def withdraw(self, prompt: Prompt, seat: Seat) -> None:
        """Show the seat as not having answered after all."""
        if self._open[prompt].chosen.pop(seat, None) is not None:
            self._changed(prompt)

    def mark(self, prompt: Prompt, marks: tuple[Mark, ...]) -> None:
        if list(marks) != self._open[prompt].marks:
            self._open[prompt].marks[:] = marks
            self._changed(prompt)

    def confirm(self, reply: Reply) -> None:
        """A flow has been handed this reply. It is taken once all that the flow does at once is saved.

        The receipt outlives the prompt and the flow, which a deadline or a pause may end meanwhile.
        """

        if reply.receipt:
            taken = partial(reply.receipt.decide, Outcome.TAKEN, words.TAKEN)
            asyncio.get_running_loop().call_soon(self._outbox.after_commit, taken)

    def _changed(self, prompt: Prompt) -> None:
        for listener in self.listeners:
            listener.answer_taken(prompt)

    # What is open.

    def numbered(self, reader: Seat, number: int) -> Prompt | None:
        return next((each for each, its in self._open.items() if its.numbers.get(reader) == number), None)

    def of_style(self, style: Style) -> Prompt | None:
        return next((prompt for prompt in self._open if prompt.style is style), None)

    def for_seat(self, seat: Seat, *styles: Style) -> Prompt | None:
        """The seat's oldest prompt of the first of these styles that it has one of."""
        asked = [each for each in self._open if seat in each.seats]
        return next((each for style in styles for each in asked if each.style is style), None)

    # What devices call.

    def reply(self, prompt: Prompt, seat: Seat, value: Value) -> None:
        if prompt in self._open and not any(it.barred and it.value == value for it in prompt.options):
            self._open[prompt].on_reply(Reply(prompt, seat, value))

    def press(self, prompt: Prompt, seat: Seat, value: Value) -> None:
        """A reply by a key, which is dropped while the prompt settles."""
        if clock.now() >= self._open[prompt].settles_at:
            self.reply(prompt, seat, value)

    def move_cursor(self, prompt: Prompt, seats: Sequence[Seat], by: int) -> None:
        """Only devices with keys have one: boxes, pods and the host's keys."""
        opened = self._open[prompt]
        opened.cursors.update({seat: (opened.place(seat) + by) % len(prompt.options) for seat in seats})
        if prompt.reports_moves:
            self.reply(prompt, seats[0], MOVED)
        self._on_move()

    def choose(self, prompt: Prompt, seat: Seat) -> None:
        """Answer with the option under the cursor. Whoever has moved it has seen that, however soon."""
        give = self.reply if seat in self._open[prompt].cursors else self.press
        give(prompt, seat, self._open[prompt].offered(seat).value)

    def answer(self, seat: Seat, number: int, value: Value, receipt: Receipt | None = None) -> bool:
        """A reply from a device that names the prompt. False if that is closed, or offers no such answer."""
        prompt = self.numbered(seat, number)
        if prompt is not None and value in _answers(prompt, seat):
            self._open[prompt].on_reply(Reply(prompt, seat, value, receipt))
            return True
        if receipt and prompt:
            receipt.decide(Outcome.REFUSED, words.NOT_A_CHOICE)
        elif receipt:
            receipt.decide(Outcome.LATE, words.TOO_LATE)
        return False

    def answer_all(self, answers: Sequence[tuple[Seat, int, Value]], receipt: Receipt | None) -> None:
        """Each as `answer` takes it, if all would be. Otherwise none counts."""
        for seat, number, value in answers:
            if (prompt := self.numbered(seat, number)) is None or value not in _answers(prompt, seat):
                self.answer(seat, number, value, receipt)
                return
        # The first has the receipt, since the turn may have enough before the last.
        self.answer(*answers[0], receipt)
        for answer in answers[1:]:
            self.answer(*answer)


def _answers(prompt: Prompt, seat: Seat) -> list[Value]:
    if prompt.style in (Style.JOIN, Style.SCAN) or (prompt.style is Style.MENU) != (seat == HOST):
        return []
    if prompt.style in (Style.HOLD, Style.BOTH):
        return [YES]
    return [it.value for it in prompt.options if not it.barred] + (
        [] if prompt.back is None else [prompt.back]
    )
