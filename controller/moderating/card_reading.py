"""Time for everybody to read their card. It ends when all are ready, or when the host goes on."""

from dataclasses import replace

from controller.match.playback import Playback
from controller.moderating.parts import TableParts
from controller.table.prompt import BY_HAND, Option, Prompt, Style, next_key
from controller.wording import evening as words
from controller.wording import screens
from controller.wording.line import Line
from engine.events import Seat
from engine.game import YES
from engine.messages import Text

READING_MS = 45_000
_READY = Option(YES, screens.READY, help=screens.WAITING_FOR_OTHERS)


class CardReading:
    def __init__(self, play: Playback, parts: TableParts, readers: tuple[Seat, ...]) -> None:
        self._play, self._readers = play, readers
        self._table, self._narrator, self._roster = parts.table, parts.narrator, parts.roster

    async def run(self, line: Line, text: Text) -> None:
        table, readers = self._table, self._readers
        began, ms = self._narrator.start(line), self._roster.pacing(readers).for_each(READING_MS)
        with table.time_limit(began + ms) as deadline:
            prompt = Prompt(
                "ready", Style.KEYS, readers, (_READY,), text=text, secret=True, deadline=deadline
            )
            prompt = replace(prompt, goes_round=True)
            with table.asking(prompt, next_key("all-ready")):
                # Those who were ready before a pause or a restart still are.
                table.show_taken(prompt, dict.fromkeys(set(readers) & set(self._ready), YES))
                await self._wait(prompt, deadline if deadline == BY_HAND else began + ms // 2, deadline)
        self._play.note_table(ready=None)

    @property
    def _ready(self) -> list[Seat]:
        """Who has read their card since the last thing that happened."""
        heard, seats = self._play.match.setup.table.get("ready") or (0, [])
        return list(seats) if heard == self._play.heard else []

    async def _wait(self, prompt: Prompt, reminder_at: int, deadline: int) -> None:
        table, readers, done = self._table, self._readers, self._table.taken(prompt)
        for until in (reminder_at, deadline):
            while reply := await table.wait(until, lambda: len(done) == len(readers)):
                if reply.prompt is not prompt:
                    return
                self._play.note_table(ready=[self._play.heard, sorted({*self._ready, reply.seat})])
                table.show_taken(prompt, {reply.seat: YES})
            if until < deadline and (slow := [seat for seat in readers if seat not in done]):
                self._narrator.start(words.STILL_READING(seats=slow))
