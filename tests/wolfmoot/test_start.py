"""start.py, run by a Python that is too old for Wolfmoot."""

import ast
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

import start

pytestmark = pytest.mark.skipif(os.name != "posix", reason="its Pythons are shell scripts")


@pytest.fixture
def old_mac(tmp_path, monkeypatch):
    """Gives a way to install a Python, which is new enough or not."""

    def install(name, works):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\nexit {0 if works else 1}\n")
        path.chmod(0o755)
        return str(path)

    old = SimpleNamespace(version_info=(3, 9), version="3.9.6", platform="darwin", exit=start.sys.exit)
    monkeypatch.setattr(start, "sys", old)
    monkeypatch.setattr(start, "MAC_FOLDERS", [str(tmp_path / "homebrew")])
    monkeypatch.setattr(start, "VENV", tmp_path / "venv")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    install("bin/python3", works=False)
    return install


def test_it_parses_on_the_python_of_macos():
    ast.parse(Path(start.__file__).read_text(encoding="utf-8"), feature_version=(3, 9))


def test_it_makes_the_venv_with_a_newer_python_that_runs(old_mac, monkeypatch):
    old_mac("bin/python3.11", works=False)
    newer, ran = old_mac("homebrew/python3.13", works=True), []
    monkeypatch.setattr(start, "run", lambda what, *command: ran.append(command[:3]))
    monkeypatch.setattr(start, "install_once", lambda *arguments: None)
    start.prepare(["host"])
    assert ran == [(newer, "-m", "venv")]


def test_with_no_newer_python_it_says_how_to_get_one(old_mac):
    with pytest.raises(SystemExit, match=r"needs Python 3.11 or later, and this is 3.9.6.*python.org.*brew"):
        start.main(["host"])
