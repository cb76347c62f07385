"""Where each cursor stands. Only devices with keys have one: boxes, pods and the host's keys."""

from collections.abc import Callable, Iterable

from controller.table.observer import Observer
from controller.table.open_prompts import OpenPrompts, PromptListener
from controller.table.prompt import MOVED, Option, Prompt
from engine.events import Seat


class Cursors(PromptListener):
    def __init__(self, prompts: OpenPrompts, observer: Observer, on_move: Callable[[], None]) -> None:
        self._prompts, self._observer, self._on_move = prompts, observer, on_move
        self._moved: dict[Prompt, dict[Seat, int]] = {}
        prompts.listeners.append(self)

    def place(self, prompt: Prompt, seat: Seat) -> int:
        return self._moved.get(prompt, {}).get(seat, prompt.start)

    def offered(self, prompt: Prompt, seat: Seat) -> Option:
        """The option under this seat's cursor."""
        return prompt.options[self.place(prompt, seat)]

    def move(self, prompt: Prompt, seats: Iterable[Seat], by: int) -> None:
        places = {seat: (self.place(prompt, seat) + by) % len(prompt.options) for seat in seats}
        self._moved.setdefault(prompt, {}).update(places)
        self._observer.moved(prompt, places)
        if prompt.reports_moves:
            self._prompts.reply(prompt, next(iter(places)), MOVED)
        self._on_move()

    def choose(self, prompt: Prompt, seat: Seat) -> None:
        """Answer with the option on offer. Whoever has moved the cursor has seen it, however soon."""
        give = self._prompts.reply if seat in self._moved.get(prompt, ()) else self._prompts.press
        give(prompt, seat, self.offered(prompt, seat).value)

    def prompt_closed(self, prompt: Prompt) -> None:
        self._moved.pop(prompt, None)
