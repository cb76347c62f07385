"""All that commands write. A slip of tab completion must not cost the table its data, or anybody a pack."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from controller.config.settings import FILE_NAME, load_settings, usual_folder
from controller.storage import Store, Trouble
from engine.errors import BadInput
from hardware.errors import cause_of

# In any folder, since it may be another table's.
_TABLE_NAMES: Final = ("wolfmoot.db", "wolfmoot.tags", "wolfmoot.lock", "pod-lamps.txt", FILE_NAME)
_TABLE_FOLDERS: Final = ("voice", "damaged-*")


def check_outputs(
    outputs: Mapping[str, Path | None], *, inputs: Iterable[Path] = (), data: Path | None = None
) -> None:
    """Raise BadInput unless each flag's file is safe to write. Call it before any work is done.

    `inputs` are the files that the command reads, and `data` is the data folder that it uses. That folder's
    files and packs are guarded, and so are those of this user's usual folders.
    """
    given = {flag: path for flag, path in outputs.items() if path is not None}
    if not given:
        return
    folders = [*([data] if data else []), usual_folder(sim=False), usual_folder(sim=True)]
    guarded = [(path, "is read by this command") for path in inputs]
    guarded += [each for folder in folders for each in _table_files(folder)]
    for flag, path in given.items():
        if why := _why_unsafe(path, guarded, folders):
            raise BadInput(f"{flag} cannot write to {path}, which {why}; choose another file")
        guarded.append((path, f"is given to {flag} too"))


def write_output(path: Path, content: bytes) -> None:
    """The file appears whole, or else what was there stays. A device or a pipe is simply written to."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
            return
        target = Path(os.path.realpath(path))
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(content)
            if target.exists():
                # Renaming would get round a file's being read-only, and would change who may read it.
                target.open("ab").close()
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {cause_of(error)}") from None


@contextmanager
def open_store(folder: Path | None, what: str, *, threaded: bool) -> Iterator[Store]:
    """Say that `what` ("the game") is saved only after this block: until then the disk may yet refuse it."""
    with Store.open(folder, threaded=threaded) as store:
        yield store
    if store.trouble is Trouble.FULL:
        raise BadInput(
            f"{what} could not be saved in {folder}: the disk is full, or failing. "
            "Whatever was saved before that is safe"
        )


def _table_files(folder: Path) -> Iterator[tuple[Path, str]]:
    with suppress(OSError):
        for name in _TABLE_NAMES:
            yield from ((path, "is one of the table's own files") for path in folder.glob(f"{name}*"))
    with suppress(BadInput):
        yield from ((pack, "is a card pack") for pack in load_settings(folder).packs)


def _why_unsafe(path: Path, guarded: list[tuple[Path, str]], folders: list[Path]) -> str:
    """Empty if the path may be written to."""
    target = Path(os.path.realpath(path))
    if any(each.name.lower().startswith(_TABLE_NAMES) for each in (path, target)):
        return "is a name for the table's own data"
    if os.path.exists(target) and not os.path.isfile(target):
        return ""
    for other, why in guarded:
        if _same_file(target, other):
            return why
    for parent in target.parents:
        if any(map(parent.match, _TABLE_FOLDERS)) and any(_same_file(parent.parent, it) for it in folders):
            return "is among the table's own files"
    with suppress(OSError), target.open("rb") as file:
        if file.read(15) == b"SQLite format 3":
            return "is a database"
        if target.suffix.lower() == ".py":
            return "is a card pack, or other Python code"
    return ""


def _same_file(one: Path, other: Path) -> bool:
    """By whatever name, link or spelling, and whether or not it exists yet."""
    try:
        return os.path.samefile(one, other)
    except OSError:
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))
