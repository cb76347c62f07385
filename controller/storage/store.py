"""The table's memory. Reads come from RAM, and writes go to a queue, so that nothing here waits.

Writes with no `await` between them go in one commit.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Final, Self

import msgspec
from msgspec.structs import replace

from controller.storage import rows
from controller.storage.disk import Disk
from controller.storage.records import Entry, Json, SavedGame, Setup, Status, Tag
from controller.storage.rows import AMENDED, FORGOTTEN, Change, LiveRows, Row
from controller.storage.writer import InlineWriter, ThreadWriter, Trouble, Writer
from engine.errors import Refused
from engine.events import Ended

# How many of the latest games' headings are kept at hand. No evening has more.
RECENT_GAMES: Final = 100


class Store:
    def __init__(
        self, disk: Disk | None, threaded: bool, commit_delay_ms: int, held: Sequence[Change] = ()
    ) -> None:
        # Each is told whenever `trouble` changes.
        self.listeners: list[Callable[[Trouble | None], object]] = []
        self._disk = disk
        self._closed = False
        self._writer: Writer | None = None
        if disk is not None and threaded:
            self._writer = ThreadWriter(disk, self._report)
        elif disk is not None:
            self._writer = InlineWriter(disk, self._report, commit_delay_ms)
        self._live = LiveRows(disk.live.changes() if disk else held)
        self._latest = rows.game_of(self._live.game) if self._live.game else None
        # By id. Those of earlier runs are read when they are first wanted.
        self._recent: dict[int, Row] = {}
        self._has_read_recent = False
        self._tags = {uid: Tag(card, copy) for uid, card, copy, _ in self._live.tags.values()}
        self.tags: Mapping[str, Tag] = MappingProxyType(self._tags)

    @classmethod
    def open(cls, folder: Path | None, *, threaded: bool, commit_delay_ms: int = 0) -> Self:
        """With no folder, nothing outlasts the process. The delay is for a folder with no thread.

        Trouble found at opening is in `trouble`, and is not reported to `listeners`.
        """
        return cls(None if folder is None else Disk(folder), threaded, commit_delay_ms)

    def rehearsal(self) -> "Store":
        """A copy in memory, to try something out on."""
        return Store(None, False, 0, self._live.changes())

    def close(self) -> None:
        """Wait for a last try at whatever is unwritten. If that fails, `trouble` is FULL afterwards."""
        if not self._closed:
            self._closed, self.listeners = True, []
            if self._writer is not None:
                self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def saved(self) -> None:
        """Return once all that has been written so far is safe on the disk, or has failed."""
        if self._writer is not None:
            self._writer.end_step()  # The caller is at an `await`.
        ended = asyncio.Event()
        self.when_saved(ended.set)
        await ended.wait()

    def when_saved(self, then: Callable[[], object], secrets_too: bool = False) -> None:
        """The same, by a call on the loop: at once, if there is nothing to wait for.

        A secret write is waited for only with `secrets_too`, so that no delay shows that it was made.
        """
        if self._writer is None:
            then()
        else:
            self._writer.when_saved(then, secrets_too)

    @property
    def trouble(self) -> Trouble | None:
        return None if self._writer is None else self._writer.trouble

    @property
    def folder(self) -> Path | None:
        return None if self._disk is None else self._disk.path.parent

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged file went, if one has been found since opening."""
        return None if self._disk is None else self._disk.set_aside

    @property
    def damaged(self) -> bool:
        """Whether the file has been found damaged since opening. A warning is logged when it is."""
        return self._disk is not None and self._disk.damaged

    def set_tags(self, tags: Mapping[str, Tag]) -> None:
        """Tie each tag to a card, in place of whatever tag that copy had."""
        changes = []
        for uid, tag in tags.items():
            for old in [old for old, held in self._tags.items() if held == tag]:
                del self._tags[old]
                changes.append(Change(FORGOTTEN, (old,)))
            self._tags[uid] = tag
            changes.append(rows.put_tag(uid, tag))
        self._write(changes)

    def forget_tags(self, uids: Iterable[str]) -> None:
        self._write([Change(FORGOTTEN, (uid,)) for uid in list(uids) if self._tags.pop(uid, None)])

    def recall(self, key: str) -> Json:
        row = self._live.choices.get(key)
        return None if row is None else msgspec.json.decode(row[1])

    def remember(self, key: str, value: Json) -> None:
        change = rows.put_choice(key, value)
        if change.row != self._live.choices.get(key):
            self._write([change])

    def unfinished(self) -> SavedGame | None:
        """The game to offer for resume. It may be decided already, with its ending still to tell."""
        game = self._latest
        return game if game is not None and game.status is Status.RUNNING else None

    def amend_games(self, games: Sequence[SavedGame]) -> None:
        """Store new setups for these games, which are otherwise as they were read from this folder."""
        self._write([Change(AMENDED, rows.put_game(game).row) for game in games])
        self._latest = rows.game_of(self._live.game) if self._live.game else None

    def latest(self) -> SavedGame | None:
        """The last game that began, whether or not it is over."""
        return self._latest

    def latest_journal(self) -> list[Entry]:
        return [rows.entry_of(row) for row in self._live.journal]

    def recent_games(self) -> Iterator[SavedGame]:
        """Their headings, the latest first. The first call reads the disk, so make it before play begins."""
        if self._disk is not None and not self._has_read_recent:
            self._has_read_recent = True
            self._recent = {row[0]: row for row in self._disk.latest_games(RECENT_GAMES)} | self._recent
        return (rows.game_of(self._recent[id]) for id in sorted(self._recent, reverse=True))

    def every_game(self) -> Callable[[], list[SavedGame]]:
        """A function that reads every game's heading. It blocks, and any thread may call it."""
        disk, recent = self._disk, dict(self._recent)

        def read() -> list[SavedGame]:
            on_disk = {row[0]: row for row in disk.latest_games(-1)} if disk else {}
            return [rows.game_of(row) for row in (on_disk | recent).values()]

        return read

    # What a Match calls.

    def add_game(self, setup: Setup, first: Entry) -> int:
        older = self.unfinished()
        game = SavedGame(self._latest.id + 1 if self._latest else 1, setup, int(time.time()))
        changes = [rows.put_game(_shelved(older))] if older else []
        self._write([*changes, rows.put_game(game), rows.put_entry(game.id, first)])
        self._latest = game
        return game.id

    def add_entries(self, game_id: int, entries: Sequence[Entry], phase: str, ending: Ended | None) -> None:
        game = self.running(game_id)
        changes = [rows.put_entry(game_id, entry) for entry in entries]
        if (phase, ending) == (game.phase, game.ending):
            return self._write(changes)
        ended = None if ending is None else int(time.time())
        return self._update(replace(game, phase=phase, ending=ending, ended=ended), *changes)

    def add_secret_entry(self, game_id: int, entry: Entry) -> None:
        """One that changes nothing public."""
        self.running(game_id)
        self._write([rows.put_entry(game_id, entry)], secret=True)

    def set_setup(self, game_id: int, setup: Setup) -> None:
        self._update(replace(self.running(game_id), setup=setup))

    def shelve(self, game_id: int) -> None:
        """The game will not be played on. It counts as finished if it was decided, or else as abandoned."""
        if (game := self.unfinished()) and game.id == game_id:
            self._update(_shelved(game))

    def running(self, game_id: int) -> SavedGame:
        game = self.unfinished()
        if game is None or game.id != game_id:
            raise Refused(f"game {game_id} is over")
        return game

    def _update(self, game: SavedGame, *changes: Change) -> None:
        self._write([rows.put_game(game), *changes])
        self._latest = game

    def _write(self, changes: list[Change], secret: bool = False) -> None:
        if self._closed:
            raise RuntimeError("the store is closed")
        self._live.apply(changes)
        self._recent |= {row[0]: row for table, row in changes if table in ("games", AMENDED)}
        for id in sorted(self._recent)[:-RECENT_GAMES]:
            del self._recent[id]
        if self._writer is not None:
            self._writer.write(changes, secret)

    def _report(self, trouble: Trouble | None) -> None:
        for listener in self.listeners:
            listener(trouble)


def _shelved(game: SavedGame) -> SavedGame:
    return replace(game, status=Status.ABANDONED if game.ending is None else Status.FINISHED)
