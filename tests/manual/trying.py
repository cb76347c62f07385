"""Tries one command from the manual, by the first rule that fits it. One that fits none fails.

| Command | Is |
|---|---|
| `wolfmoot` and `start.py` | Run, and must exit 0, or 1 for a planted fault. Bots play a `sim` to its end. |
| `odds` | Run, with `--games` cut to `FEW_GAMES`. |
| `host` | Run on loopback, until it prints where to join. |
| Those in `NEEDS_MORE`, and one that prose only names | Given to the real parser. |
| `python -m` | Looked for, and its flags given to its parser. These take minutes, or write files. |
| `pytest`, `pip install` and our scripts | Checked for their paths, extras and flags. |
| `NOT_OURS` | Checked for the paths that they name in the clone. |
"""

import argparse
import importlib.util
import re
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import patch

import pytest
import typer

from tests.manual.finding import ROOT, Command
from wolfmoot.cli import COMMANDS, build_app, main

FEW_GAMES = 5
# They need a Pi, pods, the network or minutes, unless they have one of these flags.
NEEDS_MORE = {
    "run": (),
    "flash": (),
    "voice": (),
    "bench": (),
    "doctor": ("--sim",),
    "enroll": ("--sim", "--export", "--import", "--forget"),
}
NOT_OURS = (
    "alsactl", "apt", "apt-get", "cd", "firewall-cmd", "git", "journalctl", "reboot", "systemctl", "ufw",
    "usermod",
)  # fmt: skip
PYTHONS = ("python", "python3", "py")


class _Parsed(BaseException):
    """Stops a tool once its parser has accepted the flags."""


def try_out(command: Command) -> None:
    words = list(command.words)
    while words[0] == "sudo" or re.match(r"[A-Z_]+=", words[0]):
        del words[0]
    words = ["python", *words] if words[0] == "start.py" else words
    program = Path(words[0]).name
    match ["python" if program in PYTHONS else program, *words[1:]]:
        case ["python", "start.py", "test", *rest] | ["python", "-m", "pytest", *rest] | ["pytest", *rest]:
            _check_paths(rest)
        case ["python", "start.py", *rest] | ["python", "-m", "wolfmoot", *rest] | ["wolfmoot", *rest]:
            _wolfmoot(rest, command.in_prose)
        case ["python", "-m", "pip", "install", *rest] | ["pip", "install", *rest]:
            _check_extras(rest)
        case ["python", "-m", "sim.ptypods", count]:
            assert count.isdecimal()
        case ["python", "-m", module, *rest]:
            _check_tool(module, rest)
        case ["bash", script, *rest]:
            _check_script(script, rest)
        case [_, *rest] if program.endswith(".sh"):
            _check_script(words[0], rest)
        case [_, *rest] if program in NOT_OURS:
            _check_paths(rest)
        case _:
            pytest.fail("no rule in tests/manual/trying.py says how to try this")


def _wolfmoot(args: list[str], in_prose: bool) -> None:
    if not args or "--help" in args:
        assert main([*args, "--help"]) == 0
        return
    name, *flags = args
    assert name in COMMANDS, f"there is no command {name}"
    if not _parses(name, flags, in_prose) or (name in NEEDS_MORE and not {*NEEDS_MORE[name]} & {*flags}):
        return
    if name == "host":
        _host(flags)
        return
    if name == "odds":
        flags += ["--games", str(FEW_GAMES)]
    if name == "sim" and "--resume" in flags:
        flags += ["--data", "data/sim"]  # With no display, it would not look there.
    code = main([name, *flags])
    assert code == (1 if "--plant" in flags else 0), f"it exits {code}"


def _parses(name: str, flags: list[str], in_prose: bool) -> bool:
    """False for a command that prose only names, without a value that it needs. Any other fault fails."""
    parser = typer.main.get_command(build_app((name,))).commands[name]
    try:
        parser.make_context(name, list(flags))
    except Exception as error:
        if in_prose and type(error).__name__ == "MissingParameter":
            return False
        if in_prose and re.search(r"requires \w+ argument", str(error)):
            _parses(name, flags[:-1], in_prose)
            return False
        raise AssertionError(f"the parser refuses it: {error}") from None
    return True


def _host(flags: list[str]) -> None:
    """In a process of its own, which knows nothing of the test's data folder unless it is told."""
    harmless = ["--listen", "127.0.0.1", "--port", "0", "--no-browser", "--data", "data"]
    flags = [flag for flag in flags if flag != "--find-parts"]  # It would open this computer's serial ports.
    command = [sys.executable, "-m", "wolfmoot", "host", *flags, *harmless]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, errors="replace") as table:
        try:
            assert any(line.startswith("Join: ") for line in table.stdout), "it never said where to join"
        finally:
            table.kill()


def _check_tool(module: str, flags: list[str]) -> None:
    spec = importlib.util.find_spec(module)
    if spec and spec.submodule_search_locations:
        spec = importlib.util.find_spec(f"{module}.__main__")
    assert spec, f"there is no module {module} to run"
    if not flags:
        return
    source = Path(spec.origin).read_text(encoding="utf-8")
    assert ".parse_args(" in source, f"{module} has no argparse parser to check its flags"
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser, *_):
        try:
            parse(parser, flags)
        except SystemExit as stop:
            assert not stop.code, "the parser refuses it"
        raise _Parsed

    with patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop), pytest.raises(_Parsed):
        runpy.run_path(spec.origin, run_name="__main__")


def _check_script(script: str, flags: list[str]) -> None:
    assert (ROOT / script).is_file(), f"there is no {script}"
    source = (ROOT / script).read_text(encoding="utf-8")
    for flag in flags:
        assert not flag.startswith("-") or f" {flag})" in source, f"{script} has no flag {flag}"


def _check_extras(words: list[str]) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for extras in re.findall(r"\[(.*?)\]", " ".join(words)):
        assert set(extras.split(",")) <= project["optional-dependencies"].keys(), f"there is no [{extras}]"


def _check_paths(words: list[str]) -> None:
    for word in words:
        if "/" in word and not word.startswith("/") and (ROOT / word.split("/")[0]).is_dir():
            assert any(ROOT.glob(word.partition("::")[0])), f"there is no {word}"
