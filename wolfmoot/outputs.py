"""All that commands write. A slip of tab completion must not cost the table its data, or anybody a pack."""

import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Final

from controller.config.settings import FILE_NAME, load_settings, usual_folder
from controller.storage import Store, Trouble
from engine.errors import BadInput
from engine.messages import OR, listed
from hardware.errors import cause_of

# In any folder, since it may be another table's.
_TABLE_NAMES: Final = (
    "wolfmoot.db",
    "wolfmoot.tags",
    "wolfmoot.lock",
    "pod-lamps.txt",
    "pixel-order.txt",
    FILE_NAME,
)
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


def check_writable(path: Path, endings: Sequence[str] = ()) -> None:
    """Call it before a long run, so that the run is not lost to a slip."""
    if endings and path.suffix.lower() not in endings:
        raise BadInput(f"{path} must end in {listed(endings, OR)}")
    with writing(path):
        if path.is_dir():
            raise OSError("it is a folder")
        if not path.parent.is_dir():
            raise OSError(f"there is no folder {path.parent}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise OSError("permission denied")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Whatever the system refuses within it is blamed on this file."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {cause_of(error)}") from None


def write_output(path: Path, content: bytes, *, secret: bool = False) -> None:
    """The file appears whole, or else what was there stays. A device or a pipe is simply written to.

    A secret goes only to a file, which only its owner may read.
    """
    with writing(path):
        if path.exists() and not path.is_file():
            if secret:
                raise OSError("it is a folder or a device")
            path.write_bytes(content)
            return
        target = Path(os.path.realpath(path))
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(content)
            if secret:
                draft.chmod(0o600)
            elif target.exists():
                # Renaming would get round a file's being read-only, and would change who may read it.
                target.open("ab").close()
                draft.chmod(target.stat().st_mode)
            draft.replace(target)


def write_new(path: Path, content: bytes) -> None:
    """For a file that its owner goes on to edit, and so must never be replaced."""
    if os.path.lexists(path):
        raise BadInput(f"{path} exists already, and has been left alone; edit it, or move it away")
    write_output(path, content)


def open_trace(path: Path, stack: ExitStack) -> Callable[[dict[str, Any]], object]:
    """Return a function that writes one record. The file closes with `stack`."""

    def refused(error: OSError) -> BadInput:
        return BadInput(f"cannot write the trace to {path}: {error.strerror}")

    def write(record: dict[str, Any]) -> None:
        try:
            if not file.closed:
                file.write(json.dumps(record).encode() + b"\n")
        except OSError as error:
            file.close()
            raise refused(error) from None

    try:
        # Unbuffered, so that the trace of a table that is killed is whole as far as it goes.
        file = stack.enter_context(path.open("wb", buffering=0))
    except OSError as error:
        raise refused(error) from None
    return write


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
