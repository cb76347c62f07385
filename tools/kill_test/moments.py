"""What the pages show at one moment of an evening, and how far the disk had come by then."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from typing import Any
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from controller.match.playback import Playback
from controller.seats.phone_screens import HostPage, HowToPlay, SeatPage
from controller.storage import SavedGame
from controller.storage.disk import Disk
from controller.storage.rows import Change
from controller.storage.writer import Writer
from controller.table.observer import Stage
from controller.table.table import Cause
from engine.events import Left, Seat
from hardware.signals import Device
from sim.phones.page import Screen, SimPage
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
    # The kinds of the prompts that are open, private ones too, and a step that the moderator must end.
    prompts: tuple[str, ...]
    # The unfinished game, or 0; how many of its events have been told; and how many it has.
    game: int
    told: int
    events: int
    decided: bool
    night: bool
    # The seats that go when the seats next open.
    leavers: tuple[Seat, ...]
    # How many rows have been sent to the disk.
    rows: int
    browsers: dict[str, Browser]
    # The screen of each page that is in touch, or the one that it gets once those rows are on the disk.
    pages: dict[str, Any]
    # Whether the game is paused only until its phones are back.
    waits_for_phones: bool = False


class Camera:
    """It sees into the table while it is `installed`. `committed` counts rows as `Moment.rows` does."""

    def __init__(self, on_commit: Callable[[bool], None]) -> None:
        """`on_commit` is called as a commit begins, and with True as it has ended."""
        self.rows = self.committed = 0
        self._on_commit = on_commit
        self._play: Playback | None = None
        self._held: list[Callable[[], bool]] | None = None
        self._rules: dict[SimPage, HowToPlay] = {}
        self._last: dict[str, Screen] = {}

    def glance(self, table: LaptopTable) -> bool:
        """Between two turns of the loop: whether the pages show something new."""
        last, self._last = self._last, self._screens(table)
        if last == self._last:
            return False
        for name, screen in self._last.items():
            if isinstance(screen, SeatPage) and screen.how_to_play is not None:
                self._rules[table.browsers.pages[name]] = screen.how_to_play
        return True

    def hold_commits(self) -> None:
        """From now on a commit reaches the file only at `release_commits`.

        An answer shows as taken after its commit. With the commit held, that can be pictured first, and so no
        kill leaves the disk in a state of which there is no picture. The table cannot tell the difference.
        """
        self._held = []

    @property
    def holds_a_commit(self) -> bool:
        return bool(self._held)

    def release_commits(self) -> None:
        while self._held:
            if not self._held.pop(0)():
                raise RuntimeError("a commit has failed")

    def picture(self, table: LaptopTable) -> Moment:
        screens = self._screens(table)
        game, host = table.store.unfinished(), screens.get(HOST)
        assert isinstance(host, HostPage), "the host's page has lost touch"
        if host.room.seating:
            self._play = None
        play = self._play if game and self._play and self._play.match.id == game.id else None
        return Moment(
            place=_place(table.now_at, host.room.seating, game is not None),
            prompts=table.waits_for,
            game=game.id if game else 0,
            told=play.heard if play else 0,
            events=len(play.match.history) if play else 0,
            decided=game is not None and game.ending is not None,
            night=host.public.night,
            leavers=self._leavers(host, table.devices),
            rows=self.rows,
            browsers=table.browsers.kept(),
            pages={name: self._whole(table.browsers.pages[name], it) for name, it in screens.items()},
            waits_for_phones=game is not None and _pause_cause(game) == Cause.PHONES,
        )

    def _leavers(self, host: HostPage, devices: tuple[Device, ...]) -> tuple[Seat, ...]:
        """Those who have left a game are marked only once it is over."""
        left = []
        if self._play is not None:
            match = self._play.match
            left = [match.setup.table["devices"][it.seat - 1] for it in match.history if isinstance(it, Left)]
        # The host's page may still show seats that the roster has just dropped.
        seats = [seat for seat, device in enumerate(devices, 1) if device in left]
        return tuple(it.seat for it in host.room.sitters if it.gone or it.seat in seats)

    def _screens(self, table: LaptopTable) -> dict[str, Screen]:
        """Between games, screens wait for the disk. Those tell what a commit under way will leave there."""
        waiting = self.rows > self.committed
        pages = {name: page for name, page in table.browsers.pages.items() if page.connected}
        screens = {name: table.made_for(page) if waiting else page.screen for name, page in pages.items()}
        return {name: screen for name, screen in screens.items() if screen}

    def _whole(self, page: SimPage, screen: Screen) -> Screen:
        """A phone keeps the rules, which it is not sent again and again."""
        if not isinstance(screen, SeatPage):
            return screen
        return replace(screen, how_to_play=self._rules.get(page))

    @contextmanager
    def installed(self) -> Iterator[None]:
        write, commit, begin = Writer.write, Disk.commit, Playback.__init__

        def writing(writer: Writer, changes: list[Change], secret: bool = False) -> None:
            self.rows += len(changes)
            write(writer, changes, secret)

        def commit_now(disk: Disk, changes: list[Change]) -> bool:
            self._on_commit(False)
            done = commit(disk, changes)
            self.committed += len(changes) if done else 0
            self._on_commit(True)
            return done

        def committing(disk: Disk, changes: list[Change]) -> bool:
            if self._held is None:
                return commit_now(disk, changes)
            self._held.append(partial(commit_now, disk, changes))
            return True

        def playing(play: Playback, *given: Any) -> None:
            begin(play, *given)
            self._play = play

        with (
            patch.object(Writer, "write", writing),
            patch.object(Disk, "commit", committing),
            patch.object(Playback, "__init__", playing),
        ):
            yield


def could_be_left(moments: list[Moment], committed: int) -> list[Moment]:
    """From the last moment at which all that had been written is now on the disk.

    With nothing waiting for the disk, that is the very last.
    """
    safe = [n for n, moment in enumerate(moments) if moment.rows <= committed]
    return moments[max(safe, default=0) :]


def pages_in_common(moment: Moment, other: Moment) -> list[str]:
    """Those of this moment's pages that were not opened, closed or signed out between the two."""
    return [page for page in moment.pages if other.browsers.get(page) == moment.browsers[page]]


def _pause_cause(game: SavedGame) -> object:
    return (msgspec.to_builtins(game.setup.table.get("paused")) or {}).get("cause")


def _place(stage: Stage, seating: bool, has_game: bool) -> Place:
    if seating:
        return Place.LOBBY
    if stage is Stage.PAUSED and has_game:
        return Place.PAUSE
    return {Stage.PLAYING: Place.PLAY, Stage.ENDING: Place.ENDING}.get(stage, Place.BETWEEN)
