"""What the two kinds of Mercia share: the tracks, and the counts of a called night."""

from contextlib import AbstractContextManager
from typing import TypeVar

from controller.games.mercia import words
from controller.games.mercia.descriptions import TRACK_AT
from controller.games.mercia.pages import BoardPages
from controller.games.mercia.timing import count_ms
from controller.moderating.moderator import Moderator
from controller.table.lights import track
from controller.table.prompt import BY_HAND
from controller.wording.line import SILENCE, Line
from engine.events import Event
from engine.game import Turn
from engine.mercia.board import COUNTS
from engine.mercia.catalogue import Catalogue
from engine.mercia.view import MerciaView
from engine.messages import Message, Text
from hardware import clock

V = TypeVar("V", bound=MerciaView)

# "Close your eyes" comes this long before the next count, so that two counts never see each other.
CUE_MS = 2500
# Prompts close with that cue. So in a count that would leave less than this to pick in, it comes later.
PICKING_MS = 6500
SHORTEST_CUE_MS = 1500
# A count that starts later than this has been held up by a pause, and gets its full length from now.
LATE_MS = 250

TAKING_TURN = Message("{who} is taking their turn.")
DUSK = Message("Dusk. Night falls when everybody is ready.")
DONE = Message("done", phones="Done")


class CountingModerator(Moderator[V]):
    pages: BoardPages
    # When the next count is to begin.
    _due = 0
    # Whether the day's first turn is still to come, and the latest night that all have been made ready for.
    _at_dawn = False
    _ready_for = 0

    @property
    def cards(self) -> Catalogue:
        return self.pages.cards

    def rewind(self) -> None:
        self._at_dawn, self._ready_for = False, 0
        super().rewind()

    def count_under_way(self) -> int:
        """The count that a night has come to, or 0 if that is no later than its first."""
        turn, first = self.match.game.turn, 2 if self.public.curfew == 1 else 1
        return turn.count if turn and turn.count > first else 0

    def tracks(self) -> list[str]:
        return [lamp for name, value in self.public.board.tracks.items() for lamp in track(name, value)]

    def logged(self, event: Event) -> Text:
        return self.pages.logged(event) or super().logged(event)

    def villager(self, seat: int) -> str:
        """As a spoken line takes it."""
        return self.cards[self.public.villagers[seat]].name

    def summary(self) -> Line:
        return super().summary() + self.state_of_tracks()

    def state_of_tracks(self) -> Line:
        tracks = self.public.board.tracks
        if not any(tracks.values()):
            return words.TRACKS_EMPTY
        return sum((TRACK_AT(track=name, few=value) for name, value in tracks.items()), SILENCE)

    def call_count(self, turn: Turn) -> AbstractContextManager[int]:
        """Call it, and return its time limit. Counts keep to a schedule, so lateness never adds up."""
        now, ms = clock.now(), self.pacing.stretched(count_ms(self.play.pace))
        start = self._due if 0 <= now - self._due < LATE_MS else now
        self._due = start + ms
        called = self.narrator.start(words.COUNT(count=turn.count) if turn.count else words.PHANTOMS_WAKE)
        self.narrator.prepare(words.COUNT_CLOSES)
        cue = self._due - max(SHORTEST_CUE_MS, min(CUE_MS, ms - PICKING_MS))
        return self.table.time_limit(cue if cue > called else self._due, words.COUNT_CLOSES.as_label())

    async def end_count(self, turn: Turn, closed_at: int) -> None:
        """Have eyes close, and wait out the count. No prompt may be open, or cover could answer it."""
        if closed_at == BY_HAND:
            self._due = clock.now() + CUE_MS
        if clock.now() < self._due:
            self.narrator.start(words.COUNT_CLOSES)
        following = next((count for count in COUNTS if turn.count < count != self.public.curfew), 0)
        self.narrator.prepare(words.COUNT(count=following) if following else SILENCE)
        await clock.sleep_until(self._due)
