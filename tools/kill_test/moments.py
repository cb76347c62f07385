"""What the pages show at one moment of an evening, and how far the disk had come by then."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from typing import Any
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from controller.match.playback import Playback
from controller.seats.phone_screens import HostPage, HowToPlay, SeatPage
from controller.storage.disk import Disk
from controller.storage.rows import Change
from controller.storage.writer import Writer
from controller.table.observer import Stage
from hardware.phones.tokens import Tokens
from sim.phones import SimPage
from tools.kill_test.laptop import HOST, Browser, LaptopTable


class Place(StrEnum):
    LOBBY = "in a lobby"
    # From Start until a game is stored, and from the host's ending a game until the seats open.
    BETWEEN = "between the lobby and a game"
    PLAY = "in play"
    PAUSE = "in a pause"
    ENDING = "in an ending"
    RESTART = "as the table started again"


class Moment(msgspec.Struct, frozen=True):
    place: Place
    # The kinds of the prompts that are open, private ones too.
    prompts: tuple[str, ...]
    # The unfinished game, or 0; how many of its events have been told; and how many it has.
    game: int
    told: int
    events: int
    decided: bool
    # How many rows have been sent to the disk, and whether the phones' tokens wait for their turn to be.
    rows: int
    tokens_wait: bool
    browsers: dict[str, Browser]
    # The screen of each page that is in touch.
    pages: dict[str, Any]


class Camera:
    """It sees into the table while it is `installed`. `committed` counts rows as `Moment.rows` does."""

    def __init__(self, on_commit: Callable[[bool], None]) -> None:
        """`on_commit` is called as a commit begins, and with True as it has ended."""
        self.rows = self.committed = 0
        self._on_commit = on_commit
        self._play: Playback | None = None
        self._saving_tokens = 0
        self._rules: dict[SimPage, HowToPlay] = {}
        self._last: object = None

    def look(self, table: LaptopTable) -> Moment | None:
        """Between two turns of the loop. None if the pages show what they did at the last look."""
        last, self._last = self._last, (_screens(table), self._saving_tokens > 1)
        return None if last == self._last else self.picture(table)

    def picture(self, table: LaptopTable) -> Moment:
        screens = _screens(table)
        game, host = table.store.unfinished(), screens.get(HOST)
        play = self._play if game and self._play and self._play.match.id == game.id else None
        return Moment(
            place=_place(table.now_at, isinstance(host, HostPage) and host.room.seating, game is not None),
            prompts=tuple(sorted(prompt.kind for prompt in table.prompts)),
            game=game.id if game else 0,
            told=play.heard if play else 0,
            events=len(play.match.history) if play else 0,
            decided=game is not None and game.ending is not None,
            rows=self.rows,
            tokens_wait=self._saving_tokens > 1,
            browsers=table.browsers.kept(),
            pages={name: self._whole(table.browsers.pages[name]) for name in screens},
        )

    def _whole(self, page: SimPage) -> object:
        """A phone keeps the rules, which it is not sent again and again."""
        if not isinstance(screen := page.screen, SeatPage):
            return screen
        if screen.how_to_play is not None:
            self._rules[page] = screen.how_to_play
        return replace(screen, how_to_play=self._rules.get(page))

    @contextmanager
    def installed(self) -> Iterator[None]:
        write, commit, save, begin = Writer.write, Disk.commit, Tokens.save, Playback.__init__

        def writing(writer: Writer, changes: list[Change]) -> None:
            self.rows += len(changes)
            write(writer, changes)

        def committing(disk: Disk, changes: list[Change]) -> bool:
            self._on_commit(False)
            done = commit(disk, changes)
            self.committed += len(changes) if done else 0
            self._on_commit(True)
            return done

        async def saving(tokens: Tokens) -> None:
            self._saving_tokens += 1
            try:
                await save(tokens)
            finally:
                self._saving_tokens -= 1

        def playing(play: Playback, *given: Any) -> None:
            begin(play, *given)
            self._play = play

        with ExitStack() as stack:
            stack.enter_context(patch.object(Writer, "write", writing))
            stack.enter_context(patch.object(Disk, "commit", committing))
            stack.enter_context(patch.object(Tokens, "save", saving))
            stack.enter_context(patch.object(Playback, "__init__", playing))
            yield


def could_be_left(moments: list[Moment], committed: int) -> list[Moment]:
    """From the last moment at which all that had been written is now on the disk.

    With nothing waiting for the disk, that is the very last.
    """
    safe = [n for n, moment in enumerate(moments) if moment.rows <= committed and not moment.tokens_wait]
    return moments[max(safe, default=0) :]


def _screens(table: LaptopTable) -> dict[str, object]:
    return {
        name: page.screen for name, page in table.browsers.pages.items() if page.connected and page.screen
    }


def _place(stage: Stage, seating: bool, has_game: bool) -> Place:
    if seating:
        return Place.LOBBY
    if stage is Stage.PAUSED and has_game:
        return Place.PAUSE
    return {Stage.PLAYING: Place.PLAY, Stage.ENDING: Place.ENDING}.get(stage, Place.BETWEEN)
