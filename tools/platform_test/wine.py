"""Windows' CPython under Wine, with a folder of wheels for its pip."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.platform_test.installing import CACHE, install_packages, run
from tools.system_runs import PROJECT, Failed, once

PYTHON, WHEELS, PREFIX = CACHE / "python", CACHE / "wheels", CACHE / "wine"
# From 3.12 on, pip's builds call CopyFile2, which Wine 8 lacks.
VERSION = "3.11"
# This machine's pip judges a wheel's needs as if for Linux, and so misses the first two. Hatchling asks for
# the last only once it runs.
UNLISTED = ("colorama", "tzdata", "editables")
# A later typer loads pydantic's core, which needs a library that Wine 8 lacks.
HELD_BACK = ("typer<0.17", "click<8.3")
# Wine would offer to download .NET and a browser. Its desktop would inherit the pipes of the process that
# starts it, so that whoever reads them waits for ever.
TURNED_OFF = ("mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe", "explorer.exe")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def requirements(pyproject: dict[str, Any]) -> list[str]:
    """All that `start.py host` installs, and all that builds it."""
    project = pyproject["project"]

    def expanded(requirement: str) -> list[str]:
        if not (own := re.fullmatch(rf"{project['name']}\[(.*)\]", requirement)):
            return [requirement]
        listed = [it for extra in own[1].split(",") for it in project["optional-dependencies"][extra.strip()]]
        return [each for it in listed for each in expanded(it)]

    wanted = [*pyproject["build-system"]["requires"], *project["dependencies"]]
    return [*wanted, *expanded(f"{project['name']}[all]"), *UNLISTED, *HELD_BACK]


def environment() -> dict[str, str]:
    """Its pip has no index, and it has no screen and no loudspeaker."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(PREFIX),
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ";".join(f"{name}=" for name in TURNED_OFF),
        "WINEPATH": windows_path(PYTHON / "Library" / "bin"),
        "PIP_NO_INDEX": "1",
        # Under Wine, compiling every library would take most of the run.
        "PIP_COMPILE": "0",
        "PIP_FIND_LINKS": windows_path(WHEELS),
        "SDL_AUDIODRIVER": "dummy",
    }


def python(*arguments: str) -> list[str]:
    return ["wine", windows_path(PYTHON / "python.exe"), *arguments]


@contextmanager
def running() -> Iterator[str]:
    """Install what is missing, and yield the versions.

    Wine's server outlives its programs here, as Windows does, so it is what frees a dead table's lock.
    """
    if platform.machine() != "x86_64":
        raise Failed(f"Windows' Python needs an x86-64 PC, and this is {platform.machine()}")
    install_packages(("wine", "wine64"))
    once(PYTHON, VERSION, _fetch_python)
    wanted = requirements(tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8")))
    once(WHEELS, (VERSION, wanted), lambda: _fetch_wheels(wanted))
    once(PREFIX, TURNED_OFF, _make_prefix)
    run("start Wine", ["wineserver", "--persistent"], environment())
    try:
        # Wine's services start with its first program, and must not be in a table's process group.
        ask = "import sys; print(sys.version.split()[0], sys.platform)"
        version = run("run Windows' Python", python("-c", ask), environment()).split()[-2:]
        wine = run("ask Wine's version", ["wine", "--version"], environment()).splitlines()[-1].split()[0]
        yield f"Python {' for '.join(version)}, under {wine}"
    finally:
        _stop_server()


def _stop_server() -> None:
    """Only this prefix's, with whatever it still runs."""
    for flag in ("--kill", "--wait"):
        subprocess.run(["wineserver", flag], env=environment(), capture_output=True, check=False)


def _fetch_python() -> None:
    create = ["micromamba", "create", "--yes", "--prefix", str(PYTHON), "--platform", "win-64"]
    channel = ["--override-channels", "--channel", "conda-forge"]
    run("fetch Windows' Python", [*create, *channel, f"python={VERSION}"])
    # micromamba lays pip out as for Linux, and Wine would take this `lib` for `Lib`.
    for name in ("lib", "bin"):
        shutil.rmtree(PYTHON / name, ignore_errors=True)


def _fetch_wheels(wanted: list[str]) -> None:
    download = [sys.executable, "-m", "pip", "download", "--dest", str(WHEELS), "--only-binary=:all:"]
    run("fetch Windows' wheels", [*download, "--platform=win_amd64", f"--python-version={VERSION}", *wanted])


def _make_prefix() -> None:
    PREFIX.mkdir()
    try:
        run("set Wine up", ["wine", "winecfg", "-v", "win10"], environment())
    finally:
        _stop_server()
