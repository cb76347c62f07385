import os
import subprocess
import sys

import pytest

from hardware import clock, pi
from hardware.board import Board
from hardware.errors import HardwareError
from hardware.pins import Pins
from hardware.signals import BoxKey, Health, Key, Part
from sim.clock import run
from sim.pods import SimPods
from tests.hardware.fake_pi import FakePi, LgpioError
from wolfmoot import cli


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.sound_card.cards", dict)
    return FakePi(tmp_path, monkeypatch)


def open_board():
    return Board(pi.open_parts(Pins(), None, boxes=True, keys_needed=True))


def test_off_a_pi_it_lists_what_is_missing_and_points_to_sim(machine):
    for file in machine.dev.iterdir():
        file.unlink()
    machine.uninstall("lgpio")
    with pytest.raises(
        HardwareError, match=r"(?s)not a Raspberry Pi.*lgpio.*gpiochip.*wolfmoot sim"
    ) as error:
        open_board()
    assert "sudo" not in str(error.value)


def test_the_chip_is_found_by_its_label_for_both_libraries(machine):
    open_board().close()
    assert machine.opened == [4]
    assert os.environ["RPI_LGPIO_CHIP"] == "4"


def test_the_first_stage_of_the_build_plays_with_no_reader_spi_or_speaker(machine, caplog):
    machine.uninstall("mfrc522")
    (machine.dev / "spidev0.0").unlink()

    async def main():
        board, heard = open_board(), []
        board.start(heard.append)
        machine.centre.press(1, Key.YES)
        await clock.sleep(100)
        board.want(True)
        await clock.sleep(5000)
        board.close()
        return heard

    assert run(main()) == [Health(Part.SPEAKER, False), BoxKey(1, Key.YES, True), Health(Part.READER, False)]
    assert "mfrc522" in caplog.text
    assert "do_spi" in caplog.text


def test_an_empty_lgpio_stub_is_named(machine):
    machine.install("lgpio")
    with pytest.raises(HardwareError, match=r"empty stub.*install\.sh"):
        open_board()


def test_a_user_outside_the_groups_is_told_how_to_join(machine, monkeypatch):
    monkeypatch.setattr(pi, "may_use", lambda device: False)
    with pytest.raises(HardwareError, match="usermod -aG gpio"):
        open_board()
    assert "usermod -aG spi" in pi.reader_problems()[0]


def test_the_original_rpi_gpio_is_named(machine):
    assert pi.reader_problems() == []
    machine.install("RPi.GPIO", VERSION="0.7.1")
    assert "RPi.GPIO is the original" in pi.reader_problems()[0]


def test_an_rpi_gpio_that_will_not_load_is_not_called_the_original(machine, monkeypatch):
    package = machine.dev / "RPi"
    package.mkdir()
    (package / "GPIO.py").write_text("raise RuntimeError('unknown board')", encoding="utf-8")
    machine.install("RPi", __path__=[str(package)], __spec__=None)
    monkeypatch.delitem(sys.modules, "RPi.GPIO")
    (problem,) = pi.reader_problems()
    assert "will not load on this board (unknown board)" in problem


def test_busy_pins_point_to_the_service_and_none_stays_claimed(machine, monkeypatch):
    def busy(*args):
        raise LgpioError("GPIO busy")

    monkeypatch.setattr(pi, "Keys", busy)
    with pytest.raises(HardwareError, match=r"GPIO busy.*systemctl stop wolfmoot"):
        open_board()
    assert all(wire.driven is None for wire in machine.centre.factory.wires.values())


@pytest.mark.parametrize(("outcome", "agreed"), [(0, True), (1, False), (FileNotFoundError(), False)])
def test_power_off_says_whether_the_system_agreed(monkeypatch, outcome, agreed):
    def systemctl(command, **options):
        assert command == ["systemctl", "poweroff"]
        if isinstance(outcome, Exception):
            raise outcome
        return subprocess.CompletedProcess(command, outcome, b"", b"Access denied")

    monkeypatch.setattr(subprocess, "run", systemctl)
    assert pi.power_off() is agreed


def test_busy_pins_exit_as_bad_settings_do_not(machine, monkeypatch, tmp_path):
    def busy(*args):
        raise OSError(16, "Device or resource busy")

    monkeypatch.setattr(pi, "Keys", busy)
    assert cli.main(["run", "--data", str(tmp_path / "data")]) == 75


def test_a_table_of_phones_runs_with_no_library_for_its_pins_or_its_sound(machine, caplog):
    machine.uninstall("lgpio")
    machine.uninstall("hardware.sound_card")
    board, heard = Board(pi.open_parts(Pins(), None, boxes=True, keys_needed=False)), []
    board.start(heard.append)
    board.show(frozenset({"sun"}))
    board.speaker.say([])
    board.close()
    assert (board.has_boxes, board.has_host_keys, board.working()) == (False, False, False)
    assert heard == [Health(Part.SPEAKER, False)]
    assert "lgpio is missing" in caplog.text


@pytest.mark.parametrize("boxes", [True, False])
def test_only_a_table_of_seat_boxes_is_taken_to_have_wired_lamps(machine, boxes):
    board = Board(pi.open_parts(Pins(), None, boxes, keys_needed=True))
    assert board.can_be_seen() == boxes
    board.close()


def test_boxes_and_pods_may_share_a_table(machine):
    async def main():
        board, heard = Board([*open_board().parts, SimPods(0).driver]), []
        board.start(heard.append)
        machine.centre.press(2, Key.NO)
        await clock.sleep(100)
        board.close()
        return heard

    assert BoxKey(2, Key.NO, True) in run(main())
