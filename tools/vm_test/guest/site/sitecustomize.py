"""Python loads this into the service. It seats the simulator's players and host there, to watch.

They need the table's prompts, since they cannot hear. They act only by asking the room (room.py) to
move a switch or a card, so every answer comes back through the kernel. The drivers are left as they are.
"""

import asyncio
import json
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from controller.evening import running
from controller.table.observer import Observer, Stage
from controller.table.prompt import Prompt
from hardware.board import Board

_running_table = running.running_table


class _Line(Observer):
    """The socket to the room."""

    def __init__(self) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect("/run/vm-test.socket")

    def send(self, *message: object) -> None:
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def divert(self, part: object, name: str, *methods: str) -> None:
        for method in methods:
            setattr(part, method, lambda *args, what=f"{name}.{method}": self.send(what, *args))

    def copy_lamps(self, board: Board) -> None:
        show = board.show

        def copied(lit: frozenset[str]) -> None:
            show(lit)
            self.send("lamps", sorted(lit))

        board.show = copied  # type: ignore[method-assign]

    def stage(self, stage: Stage) -> None:
        self.send("stage", stage)

    def said(self, text: str, ms: int) -> None:
        self.send("said", text, ms)

    def phase(self, name: str) -> None:
        self.send("phase", name)

    def seated(self, devices: tuple[int | str, ...]) -> None:
        self.send("seated", devices)

    def opened(self, prompt: Prompt) -> None:
        self.send("opened", prompt.kind)

    def closed(self, prompt: Prompt) -> None:
        self.send("closed", prompt.kind)


def _holder_of(handset: str) -> int:
    """Follow the lead of the handset that the driver knows by this id, such as /dev/hidraw0#2."""
    if not handset:
        return 0
    node, _, place = handset.partition("#")
    device = next(Path("/sys/class").glob(f"*/{Path(node).name}")).resolve()
    (port,) = re.findall(r"dummy_hcd\.(\d+)", str(device))
    return int(json.loads(Path("/run/vm-test.holders").read_bytes())[port][int(place) - 1])


def _people(line: _Line, store: Any, settings: Any, captions: Observer) -> Observer:
    from sim.builder import Builder
    from sim.plan import Plan
    from sim.table import SimTable

    table = SimTable(Plan(**json.loads(Path("/run/vm-test.plan").read_bytes())), store, settings)
    line.divert(table.centre, "key", "press", "release")
    line.divert(table.centre.field, "tag", "place", "remove")
    if table.pods is not None:
        line.divert(table.pods, "pod", "press", "release")
    if table.handsets is not None:
        line.divert(table.handsets, "handset", "press")
        table.handsets.number_of = _holder_of  # type: ignore[method-assign]

    class Teacher(Builder):
        def opened(self, prompt: Prompt) -> None:
            if table.now_at is Stage.ENROLLING:
                super().opened(prompt)

    for observer in (Teacher(table), line, captions):
        table.watch(observer)
    usual = table.host.wishes
    table.host.wishes = {}

    def wish() -> None:
        """The host touches nothing until the room says what is wanted."""
        table.host.wishes = usual | json.loads(line.socket.recv(4096))
        for prompt in table.prompts:
            table.host.closed(prompt)
            table.host.opened(prompt)

    asyncio.get_running_loop().add_reader(line.socket, wish)
    return table.audience


@contextmanager
def _watched(
    board: Board, settings: Any, store: Any, observer: Any, *more: Any, **named: Any
) -> Iterator[Any]:
    line = _Line()
    line.copy_lamps(board)
    with _running_table(
        board, settings, store, _people(line, store, settings, observer), *more, **named
    ) as it:
        yield it


running.running_table = _watched
