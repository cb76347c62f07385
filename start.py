#!/usr/bin/env python3
"""Run Wolfmoot from a clone, on Linux, macOS or Windows.

    python3 start.py host    play with friends, on their phones
    python3 start.py sim     play at the simulated table (or any other wolfmoot command)
    python3 start.py voice   let the table speak players' names, or with --language, another language
    python3 start.py test    run the tests (further arguments go to pytest)

On Windows, write `py` for `python3`.

The first use makes .venv beside this file, and installs into it. This file needs the standard library only,
and runs on an older Python than Wolfmoot does, such as the 3.9 of macOS, in order to look for a newer one.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
# Where Homebrew and python.org put a Mac's Pythons. A terminal's PATH may not have these.
MAC_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin")
HOW_TO_GET = {
    "darwin": "Install one from https://www.python.org/downloads/ or with `brew install python`",
    "win32": "Install one from https://www.python.org/downloads/",
}


def new_enough_python() -> list[str]:
    """The command for this Python if it will do, or else for another that is installed."""
    if sys.version_info >= OLDEST:
        return [sys.executable]
    folders = os.pathsep.join([*os.get_exec_path(), *(MAC_FOLDERS if sys.platform == "darwin" else ())])
    names = [[f"python3.{minor}"] for minor in range(OLDEST[1], 30)]
    for name, *flags in [*names, ["python3"], ["python"], ["py", "-3"]]:
        if (path := shutil.which(name, path=folders)) and is_new_enough([path, *flags]):
            return [path, *flags]
    how = HOW_TO_GET.get(sys.platform, "Install one with your system's package manager")
    sys.exit(
        f"start.py: Wolfmoot needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        f"{how}, and run this again."
    )


def is_new_enough(python: list[str]) -> bool:
    """A name proves nothing: pyenv and Windows leave stand-ins for Pythons that cannot be run."""
    check = [*python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST})"]
    return subprocess.run(check, capture_output=True, check=False).returncode == 0


def run(what: str, *command: object) -> None:
    """What the command says on stderr is held back until it ends: after Ctrl-C, that is only a traceback."""
    done = subprocess.run(
        [str(part) for part in command], stdout=sys.stderr, stderr=subprocess.PIPE, check=False
    )
    if done.returncode:
        sys.stderr.buffer.write(done.stderr)
        sys.exit(f"start.py: could not {what}; see the messages above. Run it again to try once more.")


def install_once(name: str, *arguments: str, quiet: bool = True) -> None:
    """Again only if the project's needs have changed, or its folder has moved."""
    stamp = VENV / f"installed-{name}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text(encoding="ascii") != wanted:
        print(f"Installing {name} into {VENV}. This happens once.", file=sys.stderr, flush=True)
        options = ["--disable-pip-version-check", *["--quiet"] * quiet]
        run(f"install {name}", PYTHON, "-m", "pip", "install", *options, *arguments)
        point_to_clone()
        stamp.write_text(wanted, encoding="ascii")


def point_to_clone() -> None:
    """pip notes its path in UTF-8, which Python 3.11 on Windows misreads. A relative path is ASCII."""
    for note in VENV.glob("Lib/site-packages/*wolfmoot*.pth"):
        note.write_text(os.path.relpath(ROOT, note.parent), encoding="ascii")


def prepare(arguments: list[str]) -> None:
    """Install what this command needs."""
    if not PYTHON.exists() or not any(VENV.glob("*/pip*")):
        what = "make .venv (on Debian or Ubuntu, install python3-venv)"
        run(what, *new_enough_python(), "-m", "venv", "--clear", VENV)
    install_once("wolfmoot", "--editable", f"{ROOT}[all]")
    if arguments[:1] == ["voice"] and "--help" not in arguments:
        # Piper is large, so pip shows its progress.
        install_once("piper", "--editable", f"{ROOT}[voice]", quiet=False)
    if arguments[:1] == ["test"]:
        # What mfrc522 depends on installs on a Pi alone. The tests run it over a model of the chip.
        install_once("mfrc522", "--no-deps", "mfrc522==0.0.7")


def launch(arguments: list[str]) -> int:
    command = ["-m", "wolfmoot", *arguments]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--dist=worksteal",
            "-m",
            "not long",
            *arguments[1:],
        ]
    # -P keeps a folder named `sim` or `engine` in the working directory from standing in for ours.
    command = [str(PYTHON), "-P", *command]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl-C reaches the command too, which needs time to save its game.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command, check=False).returncode


def main(arguments: list[str]) -> int:
    try:
        prepare(arguments)
        return launch(arguments)
    except KeyboardInterrupt:
        print("\nstart.py: stopped while installing. Run it again to go on.", file=sys.stderr)
        return 130
    except OSError as error:
        sys.exit(f"start.py: {error.filename or VENV}: {error.strerror}. Mend that, and run it again.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
