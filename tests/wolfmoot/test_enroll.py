import json
import os
import subprocess
import sys

import pytest

from controller.storage import Store
from controller.voice.narrator import Narrator
from sim.speaker import SilentSpeaker
from tests.firmware.rig import ROOT
from wolfmoot.cli import main
from wolfmoot.doctor.keyboard import Keyboard


def enroll(folder, *flags):
    return main(["enroll", "--data", str(folder), *map(str, flags)])


def tags(folder):
    with Store.open(folder, threaded=False) as store:
        return dict(store.tags)


def test_tags_are_taught_exported_and_imported(tmp_path, capsys):
    assert enroll(tmp_path / "one", "--sim", "--game", "werewolf") == 0
    assert enroll(tmp_path / "one", "--sim", "--game", "mercia") == 0
    assert "62 of 62 for werewolf, 36 of 36 for mercia" in capsys.readouterr().out
    assert enroll(tmp_path / "one", "--export", tmp_path / "tags.csv") == 0
    assert enroll(tmp_path / "two", "--import", tmp_path / "tags.csv") == 0
    assert tags(tmp_path / "two") == tags(tmp_path / "one")


def test_with_no_flags_the_simulated_builder_takes_the_first_deck(tmp_path):
    assert enroll(tmp_path, "--sim") == 0
    assert len(tags(tmp_path)) == 62


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--replace", "werewolf"), "write werewolf/werewolf or mercia/werewolf"),
        (("--replace", "wizard"), "no card 'wizard'"),
        (("--identify", "--export", "tags.csv"), "cannot go together"),
        (("--import", "no-such.csv"), "no-such.csv"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, capsys, flags, cause):
    assert enroll(tmp_path, *flags) == 2
    assert cause in capsys.readouterr().err


def test_the_simulated_builder_has_no_new_card_and_keeps_the_old_ones(tmp_path):
    assert enroll(tmp_path, "--sim") == 0
    before = tags(tmp_path)
    assert enroll(tmp_path, "--sim", "--replace", "villager") == 0
    assert tags(tmp_path) == before


def test_a_deck_names_the_cards_to_teach(tmp_path, capsys):
    assert enroll(tmp_path, "--sim", "--deck", "classic", "--seats", "8") == 0
    assert "8 of 62 for werewolf" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--deck", "clasic"), "classic"),
        (("--seats", "8"), "goes with --deck"),
        (("--deck", "classic", "--game", "mercia"), "deck"),
        (("--deck", "werewolf,seer,witch,hunter,cupid,doctor", "--seats", "5"), "too many for 5 seats"),
    ],
)
def test_a_deck_that_will_not_do_says_why(tmp_path, capsys, flags, cause):
    assert enroll(tmp_path, "--sim", *flags) == 2
    assert cause in capsys.readouterr().err


@pytest.fixture
def laptop(monkeypatch):
    monkeypatch.setattr("hardware.pi.model", lambda: None)
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    monkeypatch.setattr("wolfmoot.real_reader.laptop_speaker", lambda settings: SilentSpeaker())
    typed, typing = os.pipe()
    monkeypatch.setattr("wolfmoot.real_reader.Keyboard", lambda: Keyboard(typed))
    yield typing
    os.close(typing)


@pytest.mark.parametrize(
    ("flags", "advice"), [((), "Add --find-parts"), (("--find-parts",), "No PN532 is found")]
)
def test_a_laptop_with_no_reader_says_what_to_do(tmp_path, capfd, laptop, flags, advice):
    assert enroll(tmp_path, *flags) == 2
    assert advice in capfd.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="only Unix has ptys")
def test_a_laptop_is_taught_a_card_on_a_pn532_and_stopped_from_the_keyboard(tmp_path, monkeypatch, laptop):
    set_tags = Store.set_tags

    def and_pause(store, tags):
        set_tags(store, tags)
        os.write(laptop, b"p\n")

    async def unsaid(narrator, line):
        pass

    monkeypatch.setattr(Store, "set_tags", and_pause)
    monkeypatch.setattr(Narrator, "say", unsaid)
    command = [sys.executable, "-m", "sim.serial_parts.terminals"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as far:
        port, _ = json.loads(far.stdout.readline())
        print("place 04a1b2c3d4e580", file=far.stdin, flush=True)
        (tmp_path / "settings.toml").write_text(f'[serial]\nports = ["{port}"]\n', encoding="utf-8")
        assert enroll(tmp_path, "--game", "mercia") == 0
    assert list(tags(tmp_path)) == ["04a1b2c3d4e580"]


def test_a_deck_for_forty_is_taught_whole_and_its_tag_list_can_be_read_back(tmp_path, capsys):
    flags, tags = ["enroll", "--sim", "--data", str(tmp_path / "data")], str(tmp_path / "tags.csv")
    assert main([*flags, "--deck", "classic", "--seats", "40"]) == 0
    assert main([*flags, "--export", tags]) == 0
    assert main([*flags, "--import", tags]) == 0
    assert "Read 40 tags" in capsys.readouterr().out
