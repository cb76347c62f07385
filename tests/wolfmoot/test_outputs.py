"""No command loses what is stored, or says that something is safe when it is not."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import start
from controller.storage import Archive, Store, Tag
from wolfmoot.cli import main

ROOT = Path(__file__).parents[2]
PACK = """
from engine.mercia.secrets import Arsonist as Printed

class Firebug(Printed):
    id = "arsonist"
    name = "Firebug"
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit, links and /dev/full")


def wolfmoot(*args):
    return main([*map(str, args)])


def in_a_shell(line, folder):
    line = line.replace("wolfmoot", f"'{sys.executable}' -B -m wolfmoot")
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(line, shell=True, cwd=folder, env=env, capture_output=True, check=False)
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Store.open(tmp_path / "d", threaded=False) as store:
        store.set_tags({"04a31b2c": Tag("werewolf/seer", 1), "04a31b2d": Tag("werewolf/werewolf", 1)})
    return tmp_path / "d"


@on_linux
@pytest.mark.parametrize(
    "command",
    [
        "enroll --data d --export",
        "sim --headless --until 1 --data d --trace",
        "recap --data d --html",
        "recap --data d --story",
    ],
)
def test_no_output_lands_on_the_tables_files_or_a_pack(data, tmp_path, capsys, command):
    shutil.copy(ROOT / "tests/controller/storage/format-1.db", data / "wolfmoot.db")
    Store.open(data, threaded=False).close()
    Path("cards.txt").write_text(PACK)
    Path("mine.toml").write_text('packs = ["../cards.txt"]')
    (data / "settings.toml").symlink_to(tmp_path / "mine.toml")
    Path("link.csv").symlink_to(data / "wolfmoot.db")
    Path("hard.csv").hardlink_to(data / "wolfmoot.tags")
    shutil.copy(data / "wolfmoot.db", "backup")
    before = contents(tmp_path)
    for target in (
        *("d/wolfmoot.db", "d/../d/WOLFMOOT.DB-wal", "d/settings.toml", "d/wolfmoot.tags", "d/voice/a.onnx"),
        *("mine.toml", "link.csv", "hard.csv", "cards.txt", "backup"),
    ):
        assert wolfmoot(*command.split(), target) == 2
        assert f"cannot write to {target}" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_two_outputs_cannot_share_a_file_or_land_on_an_input(data, capsys):
    Path("pack").write_text(PACK)
    assert wolfmoot("sim", "--headless", "--trace", "a.png", "--screenshot", "./a.png") == 2
    assert wolfmoot("sim", "--headless", "--game", "mercia", "--pack", "pack", "--trace", "pack") == 2
    assert Path("pack").read_text() == PACK


def test_damage_is_reported_and_never_empties_a_backup(data, capsys, caplog):
    assert wolfmoot("enroll", "--data", data, "--export", "tags.csv") == 0
    backup = Path("tags.csv").read_bytes()
    (data / "wolfmoot.tags").unlink()
    for _ in range(2):
        (data / "wolfmoot.db").write_bytes(b"noise" * 1000)
        assert wolfmoot("sim", "--headless", "--resume", "--data", data) == 2
        assert "damaged" in capsys.readouterr().err
    assert wolfmoot("enroll", "--data", data, "--export", "tags.csv") == 2
    assert "was damaged" in capsys.readouterr().err
    assert Path("tags.csv").read_bytes() == backup


@on_linux
def test_an_export_is_for_its_owner_alone_and_goes_to_no_device(data):
    Path("tags.csv").touch(0o644)
    assert wolfmoot("enroll", "--data", data, "--export", "tags.csv") == 0
    assert Path("tags.csv").stat().st_mode & 0o777 == 0o600
    assert wolfmoot("enroll", "--data", data, "--export", os.devnull) == 2


def test_an_example_never_replaces_the_settings(data):
    (data / "settings.toml").write_text("# Mine")
    assert wolfmoot("settings", "--init", "--data", data) == 2
    assert (data / "settings.toml").read_text() == "# Mine"


def test_the_tags_of_a_card_or_a_deck_can_be_forgotten(data, capsys):
    assert wolfmoot("enroll", "--data", data, "--forget", "seer") == 0
    assert wolfmoot("enroll", "--data", data, "--forget", "werewolf/") == 0
    assert capsys.readouterr().out.count("Forgot 1 tag.") == 2


@pytest.mark.long
def test_a_game_goes_on_with_its_own_packs_or_is_kept(data, capsys):
    shutil.copy(ROOT / "examples/pack.py", "pack.py")
    sim = ["sim", "--headless", "--data", data]
    assert (
        wolfmoot(*sim, "--game", "mercia", "--pack", "pack.py", "--seats", 12, "--seed", 1, "--until", 300)
        == 0
    )
    Path("pack.py").rename("moved.py")
    assert wolfmoot(*sim, "--resume") == 2
    assert "pack.py, which is not there now" in capsys.readouterr().err
    Path("moved.py").rename("pack.py")
    assert wolfmoot(*sim, "--resume") == 0
    with Archive(data) as archive:
        assert [bool(game.ending) for game in archive.games()] == [True]


@pytest.mark.long
def test_a_recap_has_a_packs_names_and_its_story_takes_the_pack(data, capsys):
    Path("pack.py").write_text(PACK)
    deal = "knight:werewolf,bishop:cultist,priest:cultist,artist:arsonist,noble:assassin"
    assert (
        wolfmoot("sim", "--headless", "--data", data, "--game", "mercia", "--pack", "pack.py", "--deal", deal)
        == 0
    )
    Path("pack.py").rename("moved.py")
    capsys.readouterr()
    assert wolfmoot("recap", "--data", data) == 0
    told = capsys.readouterr().out
    assert "Firebug" in told and "Arsonist" not in told
    assert wolfmoot("recap", "--data", data, "--story", "a.story", "--pack", "moved.py") == 0
    assert capsys.readouterr().err == ""


def test_settings_shows_the_names_as_it_read_them(data, capsys):
    (data / "settings.toml").write_text('names = ["Ada", "Ben”, “Cleo", "ada"]', encoding="utf-8")
    assert wolfmoot("settings", "--data", data) == 0
    assert "Seat  2: Ben\nSeat  3: Cleo\nSeat  4: ada  (The name Ada" in capsys.readouterr().out


def test_no_control_character_of_a_file_reaches_the_terminal(data, capsys):
    (data / "settings.toml").write_text('"\\u001b[2J" = 1')
    assert wolfmoot("settings", "--data", data) == 2
    assert "\x1b" not in capsys.readouterr().err


@on_linux
@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("ulimit -f 20; wolfmoot sim --headless --until 200 --data new", 2, "the game could not be saved"),
        ("PYTHONIOENCODING=cp1252 wolfmoot settings --init --data Łukasz", 0, "Wrote ?ukasz"),
        ("wolfmoot sim --headless > /dev/full", 2, "no space left"),
        ("wolfmoot history --data d > /dev/full", 2, "no space left"),
        ("ln -s loop loop; wolfmoot settings --data loop", 2, "the data in loop cannot be used"),
    ],
)
@pytest.mark.long
def test_trouble_around_a_command_is_told_plainly(tmp_path, line, code, cause):
    found, text = in_a_shell(line, tmp_path)
    assert found == code and cause in text
    assert not any(word in text for word in ("Traceback", "Exception", "It is saved"))


def test_ctrl_c_while_installing_says_how_to_go_on(tmp_path, monkeypatch, capsys):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "run", interrupted)
    assert start.main(["sim"]) == 130
    assert "Run it again" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
