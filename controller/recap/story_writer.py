"""Turning a journal into the lines of a story: the part that every game shares."""

from collections.abc import Iterable
from dataclasses import dataclass

from controller.storage.records import Entry, Leave, Ruling
from engine.events import Event, PhaseBegan, Seat


@dataclass
class StoryLine:
    """`place` is its move's in the journal, and `turns` is how many turns had ended once it was played."""

    place: int
    turns: int
    phase: str
    text: str
    # For a leave or a ruling: how many had ended just before it.
    due: int | None = None


def as_story_text(value: object) -> str:
    """A value as a story writes it."""
    if isinstance(value, list | tuple):
        return ",".join(map(as_story_text, value))
    return "" if value is None else str(value).lower()


class StoryWriter:
    """Each game's subclass turns the events that it knows into lines, in `hear`."""

    starts_by_night: bool
    writes_spare_cards = False

    def __init__(self, seats: int) -> None:
        self.chances: list[str] = []
        self.phase = PhaseBegan(None, self.starts_by_night, 1)
        self.lines: list[StoryLine] = []
        self._place = self._turns = 0
        # How many turns had ended as each phase began.
        self._began = {self.phase.name: 0}

    def read_journal(self, entries: list[Entry]) -> None:
        running = False
        for place, entry in enumerate(entries):
            self._place, before = place, self._turns
            if entry.turn or entry.checkpoint:
                self._turns += running
                running = entry.turn is not None
            if isinstance(entry.move, Leave):
                self.write(entry.move.seat, "leave")
                self.lines[-1].due = before
            elif isinstance(entry.move, Ruling):
                self.write(entry.move.seat, "ruling", *self.ruling_words(entry.move))
                self.lines[-1].due = before
            for event in entry.events:
                self.hear(event, entry)
                if isinstance(event, PhaseBegan):
                    self.phase, self._began[event.name] = event, self._turns

    def hear(self, event: Event, entry: Entry) -> None:
        """Write the lines, if any, that would cause this event again."""
        raise NotImplementedError

    def ruling_words(self, ruling: Ruling) -> list[str]:
        return [word for word in (ruling.ruling, ruling.card) if word]

    def line(self, seats: Seat | Iterable[Seat], *words: object) -> StoryLine:
        who = as_story_text([seats] if isinstance(seats, int) else list(seats))
        return StoryLine(self._place, self._turns, self.phase.name, " ".join(map(str, (who, *words))))

    def write(self, seats: Seat | Iterable[Seat], *words: object) -> None:
        if seats:
            self.lines.append(self.line(seats, *words))

    def moves(self) -> list[list[str]]:
        """Each phase's lines. A leave says how many turns to let end, after the line above it."""
        phases: dict[str, list[str]] = {}
        turns = dict(self._began)
        for line in sorted(self.lines, key=lambda line: line.place):
            waited = 0 if line.due is None else line.due - turns[line.phase]
            after, turns[line.phase] = f" after {waited}" if waited else "", line.turns
            phases.setdefault(line.phase, []).append(f"{line.phase}: {line.text}{after}")
        return list(phases.values())

    def next_phase(self) -> str:
        night, number = self.phase.night, self.phase.number
        return PhaseBegan(None, not night, number + (night != self.starts_by_night)).name
