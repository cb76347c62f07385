"""The open file. Every call here may wait for the disk."""

import errno
import logging
import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from controller.storage import files, spare_tags
from controller.storage.lock import lock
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
from controller.storage.rows import FORGOTTEN, Change, LiveRows, Row
from engine.errors import BadInput
from hardware.errors import cause_of

log = logging.getLogger(__name__)

# SQLITE_ERROR, from statements that never change, means that a table or a column has gone.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Disk:
    """`live` is a copy of what has been committed, from which a new file can be made at any moment."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.set_aside: Path | None = None
        self.damaged = False
        self.live = LiveRows()
        self._spare_is_stale = True
        self._connection: sqlite3.Connection | None = None
        self._needs_new_file = False
        self._stamp: object = None
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            self._lock = lock(folder)
            try:
                self._load()
            except BaseException:
                os.close(self._lock)
                raise
        except (OSError, sqlite3.Error) as error:
            cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else cause_of(error)
            raise BadInput(f"the data in {folder} cannot be used: {cause}") from None

    def commit(self, changes: list[Change]) -> bool:
        """Whether the changes are now safe on the disk."""
        # A second try follows a repair, or uses the room that closing the log has made.
        for _ in range(2):
            try:
                self._commit(changes)
            except (OSError, *READ_ERRORS) as error:
                self._needs_new_file |= _is_damage(error)
                self._disconnect()
            else:
                self.live.apply(changes)
                self._spare_is_stale |= any(table in ("tags", FORGOTTEN) for table, _ in changes)
                self._copy_tags()
                return True
            finally:
                self._stamp = self._file_stamps()
        if self._needs_new_file and not self.damaged and self.path.exists():
            self.damaged = True
            log.warning("%s is damaged, and cannot be set aside until the disk can be written to", self.path)
        return False

    def latest_games(self, count: int) -> list[Row]:
        """Those of their headings that can be read. -1 is all. This may be called while a commit runs."""
        with suppress(*READ_ERRORS), closing(connect(self.path, "mode=ro")) as connection:
            return list(Reader(connection).rows("SELECT * FROM games ORDER BY id DESC LIMIT ?", count))
        return []

    def close(self) -> None:
        self._disconnect()
        os.close(self._lock)

    def _load(self) -> None:
        if files.successor_of(self.path).exists():
            self._install_successor()
        if not self.path.exists():
            self._check_access(self.path.parent)
            self._needs_new_file = True
            self.live.tags = spare_tags.read(self.path.parent)
            if self.live.tags:
                log.warning("%s is missing. Its tags come back from %s", self.path, spare_tags.FILE_NAME)
            return
        if not self.path.is_file():
            raise BadInput(f"{self.path} should be the table's database, but is not a file; move it away")
        self._check_access(self.path.parent, self.path, *files.side_files(self.path))
        if (live := self._read_whole()) is None:
            self._needs_new_file = True
            with suppress(OSError, *READ_ERRORS), files.salvage(self.path) as reader:
                self.live = reader.live()
            self.live.tags = spare_tags.merged(spare_tags.read(self.path.parent), self.live.tags)
        else:
            self.live = live
            # A file restored from a backup may have been left open to others.
            for file in (self.path, *files.side_files(self.path)):
                with suppress(OSError):
                    file.chmod(0o600)
        self._stamp = self._file_stamps()

    @staticmethod
    def _check_access(*paths: Path) -> None:
        """Somebody else's files are an error. An SD card gone read-only is not: the table plays on."""
        for path in paths:
            if not path.exists() or os.access(path, os.R_OK | os.W_OK):
                continue
            if sys.platform == "win32" or not os.statvfs(path).f_flag & os.ST_RDONLY:
                raise PermissionError(errno.EACCES, f"this user may not read and write {path}")

    def _read_whole(self) -> LiveRows | None:
        with suppress(*READ_ERRORS), closing(connect_alone(self.path)) as connection:
            if is_ours(connection, self.path) and not marks_are_damaged(self.path):
                reader = Reader(connection)
                live = reader.live()
                return None if reader.damaged else live
        return None

    def _commit(self, changes: list[Change]) -> None:
        if not self._needs_new_file and self._file_stamps() != self._stamp:
            self._needs_new_file = not self._is_as_we_left_it()
            self._disconnect()
        if self._needs_new_file:
            self._replace_file()
        if self._connection is None:
            self._connection = connect(self.path, "mode=rw")
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                # So that a forgotten name is not left in the file's free space.
                "PRAGMA secure_delete = FAST"
            )
        if changes:
            files.write(self._connection, changes)
        if games := [row[0] for table, row in changes if table == "games"]:
            # Damage to an old game's id can put a new one where the next start would not look.
            latest = self._connection.execute("SELECT id FROM games ORDER BY id DESC LIMIT 1").fetchone()
            if latest != (games[-1],):
                raise sqlite3.DatabaseError("the games are out of order")
        if journals := [row[0] for table, row in changes if table == "journal"]:
            # As a page splits, a damaged row of an old game can become the signpost to this one.
            query = "SELECT number FROM journal WHERE game = ? ORDER BY number LIMIT 1"
            if self._connection.execute(query, journals[-1:]).fetchone() != (1,):
                raise sqlite3.DatabaseError("the journal is out of order")

    def _file_stamps(self) -> object:
        """Changes when anything writes to the files. SQLite's caches would hide that until too late."""
        marks = []
        for file in (self.path, log_of(self.path)):
            with suppress(OSError):
                found = file.stat()
                marks.append((found.st_ino, found.st_size, found.st_mtime_ns))
        return marks

    def _is_as_we_left_it(self) -> bool:
        with suppress(OSError, BadInput, *READ_ERRORS):
            with closing(connect(self.path, "immutable=1")) as bare:
                if not is_ours(bare, self.path) or marks_are_damaged(self.path):
                    return False
            with closing(connect_alone(self.path)) as connection:
                if connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok":
                    return Reader(connection).live().changes() == self.live.changes()
        return False

    def _replace_file(self) -> None:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not files.successor_of(self.path).exists():
            files.write_successor(self.path, self.live)
        self._install_successor()
        self._needs_new_file = False
        self._spare_is_stale = True

    def _install_successor(self) -> None:
        if aside := files.install_successor(self.path):
            self.set_aside, self.damaged = aside, True
            log.warning(
                "The file of saved games was damaged. It has been set aside as %s, and a new one has all "
                "that could be read",
                aside,
            )

    def _copy_tags(self) -> None:
        """The commit stands even if this fails, and the next one tries again."""
        if not self._spare_is_stale or self._connection is None:
            return
        with suppress(OSError, *READ_ERRORS):
            if not spare_tags.is_current(self.path.parent, self.live.tags):
                spare_tags.write(self.path.parent, self.live.tags)
                # A log that is cut short looks sound, so tags must not be left only there.
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._spare_is_stale = False

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is None:
            return
        reader = None
        if self._needs_new_file:
            # The last connection to close writes the log into the file, unless it is read-only.
            with suppress(*READ_ERRORS):
                reader = connect(self.path, "mode=ro")
                reader.execute("PRAGMA user_version")
        connection.close()
        if reader is not None:
            reader.close()


def _is_damage(error: Exception) -> bool:
    if isinstance(error, OSError):
        return False
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF in _DAMAGE or code == sqlite3.SQLITE_IOERR_READ
