"""Watches one life of a table from inside, and reports what the players have been led to rely on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import msgspec

from controller.storage import Setup, Store
from controller.storage.disk import Disk
from controller.storage.records import Answer, Entry
from controller.table.observer import Observer, Stage
from controller.table.prompt import OpenPrompt
from controller.voice.narrator import Narrator
from controller.wording.line import SILENCE, Line
from engine.events import Ended, Event, PhaseBegan, Seat
from hardware import clock
from sim.table import SimTable

Report = dict[str, Any]


def plain(entry: Entry) -> Any:
    """As it is after a trip through JSON."""
    return msgspec.json.decode(msgspec.json.encode(msgspec.structs.replace(entry, checkpoint=None)))


class Witness(Observer):
    """An entry of the journal counts as `acknowledged` once

    - its answer shows as taken, on a lamp or a screen;
    - an event that came of its answer has reached anybody;
    - a public result in it is told with eyes open, or the ending is; or
    - it ended a turn by an answer, and with eyes open somebody is asked the next question.
    """

    def __init__(self, report: Callable[[Report], None]) -> None:
        self._report = report
        self._entries: list[Entry] = []
        self._sources: dict[int, Entry] = {}
        # How many entries there were as each prompt opened.
        self._prompts: dict[OpenPrompt, int] = {}
        self._acknowledged = 0
        self._eyes_open = True
        # The line that is starting. It is reported with seats' numbers, whatever names and devices they have.
        self.line = SILENCE

    def wrote(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self._entries.append(entry)
            self._sources |= {id(event): entry for event in entry.events}
            self._report({"kind": "entry", "entry": plain(entry)})

    def seated(self, devices: tuple[int | str, ...]) -> None:
        self._report({"kind": "seated", "devices": list(devices)})

    def stage(self, stage: Stage) -> None:
        self._report({"kind": "stage", "stage": stage.value})

    def phase(self, name: str) -> None:
        self._report({"kind": "phase", "name": name})

    def said(self, text: str, ms: int) -> None:
        self.look()
        asleep = not self._eyes_open
        self._report({"kind": "say", "text": str(self.line), "t": clock.now(), "ms": ms, "asleep": asleep})

    def eyes(self, awake: tuple[Seat, ...] | None) -> None:
        self._eyes_open = awake is None
        if awake:
            self._report({"kind": "called", "t": clock.now()})

    def event(self, event: Event) -> None:
        if event.to is None:
            self._report({"kind": "told", "event": msgspec.to_builtins(event)})
        if entry := self._sources.get(id(event)):
            result = event.to is None and self._eyes_open and not isinstance(event, PhaseBegan)
            if result or isinstance(event, Ended) or (isinstance(entry.move, Answer) and event.to != ()):
                self._acknowledge(entry, f"{type(event).__name__} was told")

    def opened(self, prompt: OpenPrompt) -> None:
        self._prompts[prompt] = len(self._entries)
        if prompt.question is not None:
            self._report({"kind": "called", "t": clock.now()})
        if self._eyes_open and prompt.seats:
            answers = (entry for entry in reversed(self._entries) if isinstance(entry.move, Answer))
            last = next(answers, None)
            if last is not None and (last.turn is not None or last.checkpoint is not None):
                self._acknowledge(last, f"the table went on to ask {prompt.kind}")

    def closed(self, prompt: OpenPrompt) -> None:
        self.look()
        del self._prompts[prompt]

    def drawn(self, pod: str, screen: object) -> None:
        self.look()

    def look(self, *_: object) -> None:
        """Called whenever anything is said, lit or drawn."""
        for prompt, since in self._prompts.items():
            unseen = set(prompt.chosen.items()) if prompt.question is not None else set()
            for entry in self._entries[since:] if unseen else ():
                if isinstance(move := entry.move, Answer) and (move.seat, move.value) in unseen:
                    unseen.remove((move.seat, move.value))
                    self._acknowledge(entry, f"seat {move.seat}'s {move.question} showed as taken")

    def _acknowledge(self, entry: Entry, how: str) -> None:
        if entry.number > self._acknowledged:
            self._acknowledged = entry.number
            self._report({"kind": "acknowledged", "number": entry.number, "how": how})


@contextmanager
def witnessed(report: Callable[[Report], None], commit_delay_ms: int) -> Iterator[None]:
    """Whatever simulated table is made meanwhile has a witness, and a disk that is so slow."""
    witness = Witness(report)
    make, add_game, add_entries, commit = SimTable.__init__, Store.add_game, Store.add_entries, Disk.commit
    start = Narrator.start

    def look_first(then: Callable[[int], object], number: int) -> None:
        witness.look()
        then(number)

    def table(self: SimTable, *args: Any, **named: Any) -> None:
        make(self, *args, **named)
        self.watch(witness)
        self.centre.on_lamps = witness.look
        if self.phones is not None:
            self.phones.on_screen = partial(look_first, self.phones.on_screen)

    def line(self: Narrator, line: Line, in_full: bool = False) -> int:
        witness.line = line
        return start(self, line, in_full)

    def store(folder: Path, *, threaded: bool) -> Store:
        return Store(Disk(folder), threaded, commit_delay_ms)

    def game(self: Store, setup: Setup, first: Entry) -> int:
        report({"kind": "dealt", "deal": list(setup.deal), "seed": setup.seed})
        witness.wrote([first])
        return add_game(self, setup, first)

    def entries(self: Store, game_id: int, entries: Sequence[Entry], *rest: Any) -> None:
        witness.wrote(entries)
        add_entries(self, game_id, entries, *rest)

    def committing(self: Disk, changes: Any) -> bool:
        report({"kind": "committing"})
        done = commit(self, changes)
        report({"kind": "committed"})
        return done

    with (
        patch.object(SimTable, "__init__", table),
        patch.multiple(Store, open=store, add_game=game, add_entries=entries),
        patch.object(Disk, "commit", committing),
        patch.object(Narrator, "start", line),
    ):
        yield
