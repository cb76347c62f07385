"""A moderator can end a turn by hand, in place of its time limit."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from controller.table.prompt import BY_HAND
from engine.messages import Text


class Steps:
    """`by_hand` says whether a turn that begins now waits for the moderator.

    While one does, it has a `number` of its own, and `label` says what ending it would do. Any
    `cost` is a question to put to the moderator first.
    """

    def __init__(self, by_hand: Callable[[], bool], on_change: Callable[[], None]) -> None:
        self.number = 0
        self.label: Text = ""
        self.cost: Text = ""
        self.is_waiting = False
        self.ended = asyncio.Event()
        self._by_hand, self._on_change = by_hand, on_change
        self._numbers = count(1)

    @contextmanager
    def time_limit(self, at: int, label: Text, cost: Text = "") -> Iterator[int]:
        if not self._by_hand():
            yield at
            return
        self.is_waiting, self.cost = True, cost
        self._show(next(self._numbers) if label else 0, label)
        try:
            yield BY_HAND
        finally:
            self.is_waiting = False
            self.ended.clear()
            self._show(0, "")

    def end(self, number: int) -> None:
        """Nothing happens if that turn is over, so that a second tap does not end the next."""
        if number and number == self.number:
            self.ended.set()
            self._show(0, "")

    def _show(self, number: int, label: Text) -> None:
        self.number, self.label = number, label
        self._on_change()
