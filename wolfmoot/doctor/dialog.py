"""The conversation with the builder, and the record of what was found."""

import asyncio
import itertools
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from rich.console import Console
from rich.table import Table
from rich.text import Text

from hardware import clock
from hardware.phones import qr
from hardware.pins import HEADER, Pins
from wolfmoot.doctor.keyboard import Keyboard
from wolfmoot.doctor.simulated import Request, SimBuilder

T = TypeVar("T")

BLINK_MS = 400
YES, NO = ("", "y", "yes"), ("n", "no", "none")


class Skipped(Exception):
    """The rest of this step is not to be checked."""


class Stopped(Exception):
    """Nothing more is to be checked."""


class Dialog:
    """Prints what the doctor finds, and asks the builder. An answer is cancelled if the hardware is first."""

    def __init__(self, builder: Keyboard | SimBuilder, pins: Pins, console: Console) -> None:
        self.pins = pins
        self.faults: list[str] = []
        self._builder = builder
        self._console = console

    def wire(self, signal: str) -> str:
        pin = dict(self.pins.uses())[signal]
        return f"{signal} (BCM {pin}, header pin {HEADER[pin]})"

    def heading(self, text: str) -> None:
        self._console.print(Text(f"\n{text}", "bold"))

    def note(self, text: str, mark: str = "", style: str = "") -> None:
        row = Table.grid()
        row.add_column(width=7, style=style)
        row.add_column(overflow="fold")
        row.add_row(mark, Text(text))
        if self._console.is_terminal:
            self._console.print(row)
        else:
            self._console.print(Text(f"{mark:7}{text}"), soft_wrap=True)

    def qr_code(self, text: str) -> None:
        """It is left out where the output is no terminal that can draw it."""
        if not self._console.is_terminal or not self._console.encoding.startswith("utf"):
            return
        for line in qr.for_terminal(text, margin=4):
            self._console.print(Text.assemble(" " * 7, (line, "black on bright_white")), soft_wrap=True)

    def ok(self, text: str) -> None:
        self.note(text, "ok", "green")

    def fault(self, *texts: str) -> None:
        for text in texts:
            if text not in self.faults:
                self.faults.append(text)
                self.note(text, "FAULT", "bold red")

    async def ask(self, text: str, request: Request) -> str:
        self.note(text, "?", "bold cyan")
        line = (await self._builder.answer(request)).strip().lower()
        if line in ("s", "skip"):
            raise Skipped
        if line in ("q", "quit"):
            raise Stopped
        return line

    async def confirm(self, text: str, request: Request) -> bool:
        line = await self.ask(f"{text} [Y/n]", request)
        while line not in YES + NO:
            line = await self.ask("Type y or n, or s to skip this step.", request)
        return line in YES

    async def allow(self, text: str, request: Request) -> bool:
        """For something that could do harm, so a bare Enter is no."""
        line = await self.ask(f"{text} [y/N]", request)
        return bool(line) and line in YES

    async def until(self, text: str, request: Request, seen: Coroutine[Any, Any, T]) -> T | None:
        """Make a request, and wait until the hardware has `seen` it done. None if the builder gives up."""
        noticed = asyncio.ensure_future(seen)
        given_up = asyncio.ensure_future(self._give_up(text, request))
        try:
            await asyncio.wait([noticed, given_up], return_when=asyncio.FIRST_COMPLETED)
            return given_up.result() if given_up.done() else noticed.result()
        finally:
            noticed.cancel()
            given_up.cancel()

    async def _give_up(self, text: str, request: Request) -> None:
        while await self.ask(text, request) not in NO:
            text = "Still waiting. Type n if you did it and nothing happened, or s to skip this step."


@contextmanager
def cycling(show: Callable[[T], object], states: Sequence[T]) -> Iterator[None]:
    """Show each state in turn, over and over, and leave the last one showing."""
    turns = itertools.cycle(states)
    timer: asyncio.TimerHandle

    def turn() -> None:
        nonlocal timer
        timer = clock.call_later(BLINK_MS, turn)
        show(next(turns))

    turn()
    try:
        yield
    finally:
        timer.cancel()
        show(states[-1])
