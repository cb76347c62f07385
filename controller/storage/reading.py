"""Reading a file that may be damaged, without changing it."""

import sqlite3
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from controller.storage.rows import APPLICATION_ID, FORMAT, Change, LiveRows, Row, is_sound
from engine.errors import BadInput

FILE_NAME: Final = "wolfmoot.db"
# A format number beyond this is noise, and not the work of a later version.
_LAST_FORMAT: Final = 999
_LOG_MARKS: Final = (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83")
# SQLite's own message about a damaged schema can hold bytes that are not text.
READ_ERRORS: Final = (sqlite3.Error, UnicodeDecodeError)


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest commits while a table runs and after a power cut."""
    return path.with_name(path.name + "-wal")


def connect(path: Path, parameters: str) -> sqlite3.Connection:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):
        # SQLite wants a Windows share's server in the path.
        uri = uri.replace("file://", "file:////", 1)
    connection = sqlite3.connect(
        f"{uri}?{parameters}", uri=True, isolation_level=None, check_same_thread=False, timeout=1
    )
    # Damaged text then fails its row's check, and the rows after it can still be read.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def connect_alone(path: Path) -> sqlite3.Connection:
    """For a file that nobody is writing. This makes no side file, so it works on a full or read-only disk."""
    if _log_mark(path) not in _LOG_MARKS or not path.stat().st_size:
        return connect(path, "immutable=1")
    connection = connect(path, f"mode=ro&vfs={'win32' if sys.platform == 'win32' else 'unix'}-none")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _log_mark(path: Path) -> bytes:
    with suppress(FileNotFoundError), log_of(path).open("rb") as log:
        return log.read(4)
    return b""


def marks_are_damaged(path: Path) -> bool:
    """Damage that SQLite does not report: it would drop the log, or take the file for read-only."""
    with path.open("rb") as file:
        write_version = file.read(19)[18:]
    mark = _log_mark(path)
    # Zeros are a log that a power cut caught before its first commit.
    return write_version not in (b"\1", b"\2") or (any(mark) and mark not in _LOG_MARKS)


def is_ours(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether the header says that this is a file of our format. A later format raises BadInput."""
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        return False
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if FORMAT < version <= _LAST_FORMAT:
        raise BadInput(
            f"{path} is in format {version}, from a later version of Wolfmoot; this one reads format "
            f"{FORMAT}. Upgrade Wolfmoot, or name another folder with --data. The file has not been changed"
        )
    return version == FORMAT


class Reader:
    """Gives the rows that are sound, and sets `damaged` on meeting anything else."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.damaged = False

    def rows(self, query: str, *values: object) -> Generator[Row, None, None]:
        try:
            with closing(self._connection.execute(query, values)) as cursor:
                for row in cursor:
                    if is_sound(row):
                        yield row
                    else:
                        self.damaged = True
        except READ_ERRORS:
            self.damaged = True

    def journal(self, game: int) -> list[Row]:
        """As far as it is unbroken. Any beginning of a journal is a game that can go on."""
        rows: list[Row] = []
        for row in self.rows("SELECT * FROM journal WHERE game = ? ORDER BY number", game):
            if row[:2] != (game, len(rows) + 1):
                self.damaged = True
                break
            rows.append(row)
        if not rows:
            self.damaged = True
        return rows

    def game(self, row: Row) -> list[Change]:
        """A game with its journal: whole, or what there is of it if it could still go on, or else nothing."""
        reader = Reader(self._connection)
        journal = reader.journal(row[0])
        self.damaged |= reader.damaged
        if not journal or (reader.damaged and row[3] != "running"):
            return []
        return [Change("games", row), *(Change("journal", entry) for entry in journal)]

    def live(self) -> LiveRows:
        """Only the latest game can be unfinished, so this takes no longer with many games than with one."""
        live = LiveRows()
        for table in ("tags", "choices"):
            live.apply(Change(table, row) for row in self.rows(f"SELECT * FROM {table}"))
        # If the latest is lost, the next game's id must follow on from the last that can be read.
        with closing(self.rows("SELECT * FROM games ORDER BY id DESC")) as games:
            live.apply(next(filter(None, map(self.game, games)), ()))
        last = list(self.rows("SELECT * FROM journal ORDER BY game DESC, number DESC LIMIT 1"))
        self.damaged |= last != live.journal[-1:]
        return live
