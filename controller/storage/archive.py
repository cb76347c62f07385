"""Past games, read-only. This takes no lock, so it works while a table is running."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec

from controller.storage import rows
from controller.storage.files import ASIDE_PREFIX
from controller.storage.reading import (
    FILE_NAME,
    READ_ERRORS,
    Reader,
    connect,
    connect_alone,
    is_ours,
    log_of,
    marks_are_damaged,
)
from controller.storage.records import Entry, Json, SavedGame
from engine.errors import BadInput
from hardware.errors import cause_of


class Archive:
    """A folder with no file in it has no games. Nothing is created."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        # Whether any game has been left out of a list because it could not be read.
        self.damaged = False
        self._connection: sqlite3.Connection | None = None
        try:
            if self.path.exists():
                self._open()
        except OSError as error:
            raise BadInput(f"{self.path} cannot be read: {cause_of(error)}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()

    def games(self, limit: int | None = None) -> list[SavedGame]:
        """The latest first. A running game's heading holds its deal: look at `over` before showing it."""
        return self._games("ORDER BY id DESC LIMIT ?", -1 if limit is None else limit)

    def game(self, game_id: int) -> SavedGame | None:
        return next(iter(self._games("WHERE id = ?", game_id)), None) if 0 < game_id < 2**63 else None

    def last_decided(self) -> SavedGame | None:
        return next(iter(self._games("WHERE ending IS NOT NULL ORDER BY id DESC LIMIT 1")), None)

    def recall(self, key: str) -> Json:
        """What the table has remembered under this key."""
        if self._connection is None:
            return None
        found = list(Reader(self._connection).rows("SELECT * FROM choices WHERE key = ?", key))
        return msgspec.json.decode(found[0][1]) if found else None

    def journal(self, game: SavedGame) -> list[Entry]:
        """Every entry, those taken back too. A game that is still running is refused."""
        if not game.over:
            raise BadInput(
                f"game {game.id} is still running, so its secrets stay secret; "
                "play it out, or end it from the Pause menu"
            )
        assert self._connection is not None
        reader = Reader(self._connection)
        found = reader.journal(game.id)
        if reader.damaged:
            raise BadInput(f"game {game.id} cannot be read: that part of {self.path} is damaged")
        return [rows.entry_of(row) for row in found]

    def warnings(self) -> list[str]:
        """What to tell whoever has been given games from here. Not for use in the process of a table."""
        with suppress(OSError):
            self.damaged |= marks_are_damaged(self.path)
        notes = [f"Part of {self.path} is damaged, so some games may be missing."] * self.damaged
        return notes + [
            f'A damaged file was set aside. For its games: --data "{it}"' for it in self.set_aside()
        ]

    def set_aside(self) -> list[Path]:
        """The folders that hold files found damaged. Each can be opened as an archive of its own."""
        return sorted(path.parent for path in self.path.parent.glob(f"{ASIDE_PREFIX}*/{FILE_NAME}"))

    def _games(self, clause: str, *values: object) -> list[SavedGame]:
        if self._connection is None:
            return []
        reader = Reader(self._connection)
        games = [rows.game_of(row) for row in reader.rows(f"SELECT * FROM games {clause}", *values)]
        self.damaged |= reader.damaged
        return games

    def _open(self) -> None:
        if not os.access(self.path, os.R_OK):
            raise PermissionError("only its owner may read it")
        # A running table always has a log. With none, sharing the file would leave side files behind.
        shared = log_of(self.path).exists() and self.path.stat().st_size > 0
        if not ((shared and self._begin(shared=True)) or self._begin(shared=False)):
            raise BadInput(
                f"{self.path} is damaged, and its games cannot be listed. A table that starts on such a file "
                "sets it aside, and carries over what can be mended"
            )

    def _begin(self, *, shared: bool) -> bool:
        """Start one transaction for all that is read, so that a heading and its journal agree."""
        connection = None
        try:
            connection = connect(self.path, "mode=ro") if shared else connect_alone(self.path)
            connection.execute("BEGIN")
            if is_ours(connection, self.path):
                self._connection, connection = connection, None
        except READ_ERRORS:
            pass
        finally:
            if connection is not None:
                connection.close()
        return self._connection is not None
