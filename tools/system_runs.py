"""What the VM test and the platform test share: how they report, and what they keep under build/."""

import fcntl
import shutil
import subprocess
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]


class Failed(Exception):
    """A fault of the product, or something that the run needs and cannot have."""


def show(kind: str, text: str) -> None:
    print(f"{kind:7}{text}", flush=True)


@contextmanager
def only_run_in(cache: Path, parser: ArgumentParser) -> Iterator[None]:
    """Refuse to start beside another run. Ctrl-C exits with 130."""
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "lock").open("w", encoding="ascii") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            parser.error(f"another run is using {cache}")
        try:
            yield
        except KeyboardInterrupt:
            parser.exit(130)


def once(made: Path, recipe: object, make: Callable[[], object]) -> None:
    """Make a folder or a file afresh, unless it has been made to the end from this recipe."""
    stamp = made.with_suffix(".stamp")
    if made.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == repr(recipe):
        return
    show("", f"making {made}, which is kept for the next run")
    stamp.unlink(missing_ok=True)
    shutil.rmtree(made, ignore_errors=True)
    make()
    stamp.write_text(repr(recipe), encoding="utf-8")


def copy_checkout(copy: Path, leaving_out: tuple[str, ...] = ()) -> None:
    """The working tree as it stands, less what git ignores."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    if (listed := subprocess.run(listing, cwd=PROJECT, capture_output=True, text=True)).returncode:
        raise Failed(f"could not list the checkout's files: {listed.stderr}")
    for name in listed.stdout.split("\0"):
        if (PROJECT / name).is_file() and not name.startswith(leaving_out):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(PROJECT / name, copy / name)
