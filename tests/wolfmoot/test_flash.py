import asyncio
import os

import pytest

from firmware.protocol import BLANK
from hardware.pods import FixedPorts, Pods, ports
from hardware.serial_ports import open_port
from tests.firmware.rig import UID, Rig, install, needs_micropython, until
from wolfmoot import flashing
from wolfmoot.cli import main


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_with_no_pico_it_tells_how_to_prepare_one(monkeypatch, capsys):
    monkeypatch.setattr(ports, "find_picos", list)
    assert main(["flash"]) == 2
    assert "BOOTSEL" in capsys.readouterr().err


def test_an_unknown_display_is_refused(monkeypatch, capsys):
    monkeypatch.setattr(ports, "find_picos", list)
    assert main(["flash", "--display", "crt"]) == 2
    assert "sh1106" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
def test_a_held_a_silent_and_a_missing_port_are_each_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(flashing, "ANSWER_SECONDS", 0)
    monkeypatch.setattr("hardware.service.UNIT", tmp_path)
    ends = [*os.openpty(), *os.openpty()]
    held, silent = os.ttyname(ends[1]), os.ttyname(ends[3])
    with open_port(held):
        assert main(["flash", "--port", held, "--port", silent, "--port", str(tmp_path / "gone")]) == 2
    for end in ends:
        os.close(end)
    first, *reasons = capsys.readouterr().err.splitlines()
    assert "3 of 3" in first
    assert "sudo systemctl stop wolfmoot" in reasons[0]
    assert "no MicroPython prompt" in reasons[1]
    assert "gone cannot be opened" in reasons[2]


@needs_micropython
def test_a_new_pico_and_a_pod_fresh_from_play_are_both_flashed(tmp_path, monkeypatch, capsys):
    new, old = tmp_path / "new", tmp_path / "old"
    new.mkdir()
    (new / "main.py").write_text("print('my own program')", encoding="utf-8")
    install(old, "sh1106")
    (old / "id.txt").write_text("0123", encoding="ascii")
    (old / "firmware/left_over.py").touch()

    async def play(rig):
        pods, heard = Pods(FixedPorts([rig.path])), []
        pods.start(heard.append)
        await until(lambda: heard and rig.watchdog == "on")
        pods.close()

    with Rig(new) as first, Rig(old, "sh1106") as second:
        asyncio.run(play(second))
        monkeypatch.setattr(ports, "find_picos", lambda: [first.path, second.path])
        assert main(["flash"]) == 0
        asyncio.run(until(lambda: BLANK not in (first.panel.pixels, second.panel.pixels)))
        assert second.watchdog == "off"
    said = capsys.readouterr().out
    assert f"{first.path}: pod {UID}, ssd1306" in said
    assert f"{second.path}: pod 0123, sh1106" in said
    assert files_in(new / "firmware") == files_in(old / "firmware") == flashing.sources()
    assert (new / "main.py.old").read_text(encoding="utf-8") == "print('my own program')"
    assert not (old / "main.py.old").exists()


@needs_micropython
def test_the_display_is_set_and_one_that_does_not_answer_is_named(tmp_path, capsys):
    with Rig(tmp_path, address=0) as rig:
        assert main(["flash", "--port", rig.path, "--display", "SH1106"]) == 0
    said = capsys.readouterr().out
    assert "sh1106" in said
    assert "SDA (GP4)" in said


@needs_micropython
def test_a_damaged_copy_leaves_the_old_firmware_in_place(tmp_path, monkeypatch, capsys):
    install(tmp_path)
    before = files_in(tmp_path / "firmware")
    monkeypatch.setattr(flashing, "sources", lambda: {"pod.py": b"new"})
    monkeypatch.setattr(flashing, "_AFTER", "open('incoming/pod.py', 'w').close()" + flashing._AFTER)
    with Rig(tmp_path) as rig:
        assert main(["flash", "--port", rig.path]) == 2
    assert "pod.py was damaged" in capsys.readouterr().err
    assert files_in(tmp_path / "firmware") == before


@needs_micropython
def test_two_picos_with_one_id_are_told_apart(tmp_path, capsys):
    for name in "ab":
        (tmp_path / name).mkdir()
        install(tmp_path / name)
    with Rig(tmp_path / "a") as first, Rig(tmp_path / "b") as twin:
        assert main(["flash", "--port", first.path, "--port", twin.path]) == 0
    own = (tmp_path / "b" / "id.txt").read_text(encoding="ascii")
    said = capsys.readouterr().out
    assert f"{first.path}: pod {UID}" in said
    assert f"{twin.path}: pod {own}" in said
    assert own != UID


def test_new_ids_are_never_given_to_every_pod(capsys):
    assert main(["flash", "--new-id"]) == 2
    assert "needs --port" in capsys.readouterr().err
