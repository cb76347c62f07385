"""The commands find handsets by themselves: here, the models in place of hidapi and the kernel."""

import pytest

from controller.evening.flow import Evening
from controller.wording import handsets
from sim.handsets import SimHandsets
from tests.hardware.fake_pi import FakePi
from wolfmoot.cli import main


@pytest.fixture
def seen(monkeypatch):
    """What a command's table has, once it runs. It stops there."""
    hub, seen = SimHandsets(range(1, 13), [13]), {}

    async def look(evening):
        parts = evening._parts
        seen["has keys"], seen["call"] = parts.narrator.host_keys, parts.narrator.call_for_host.in_turn()
        seen["phones are on"] = evening._gathers

    monkeypatch.setattr(Evening, "run", look)
    monkeypatch.setattr("hardware.sound_card.cards", dict)
    for module in ("wolfmoot.real_table", "wolfmoot.hosting.laptop"):
        monkeypatch.setattr(f"{module}.usb_handsets", lambda: hub.drivers)
    return seen


CALL = (handsets.HOST_BY_BUZZER, handsets.HOST_BY_GAMEPAD)


@pytest.mark.parametrize(("table", "soldered"), [("buzzers", False), ("gamepads", False), ("buttons", True)])
def test_a_pi_finds_them_at_any_table_and_claims_pins_only_if_it_is_soldered(
    seen, tmp_path, monkeypatch, table, soldered
):
    machine = FakePi(tmp_path, monkeypatch)
    (tmp_path / "settings.toml").write_text(f'table = "{table}"', encoding="utf-8")
    assert main(["run", "--data", str(tmp_path)]) == 0
    assert seen == {"has keys": soldered, "call": CALL, "phones are on": False}
    assert bool(machine.opened) == soldered


def test_run_refuses_a_laptop_which_it_could_turn_off(seen, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("hardware.pi.model", lambda: None)
    (tmp_path / "settings.toml").write_text('table = "buzzers"', encoding="utf-8")
    assert main(["run", "--data", str(tmp_path)]) == 2
    assert "wolfmoot host" in capsys.readouterr().err


def test_a_laptop_finds_them(seen, tmp_path):
    flags = ["--listen", "127.0.0.1", "--port", "0", "--no-browser", "--speed", "20", "--data", str(tmp_path)]
    assert main(["host", *flags]) == 0
    assert seen == {"has keys": False, "call": CALL, "phones are on": True}


@pytest.mark.parametrize("table", ["buzzers", "gamepads", "gamepads,buttons,buzzers,pods,phones"])
def test_the_simulator_resumes_a_game_at_them(table, tmp_path, capsys):
    sim = ["sim", "--headless", "--data", str(tmp_path), "--seed", "2"]
    assert main([*sim, "--table", table, "--seats", "6", "--until", "200"]) == 0
    assert main([*sim, "--resume", "--table", table]) == 0
    out, err = capsys.readouterr()
    assert "until I thank you" in out and "The game has ended" in out and not err
