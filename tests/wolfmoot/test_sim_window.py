"""How `wolfmoot sim` comes to a window, or does without one."""

import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from engine.errors import BadInput
from sim.window.app import App, find_display
from wolfmoot.simulating import Flags, simulate


def test_with_no_display_it_says_so_and_plays_headless(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    simulate(Flags(seats=5, humans=2, seed=1))
    out, err = capsys.readouterr()
    assert "no display" in err
    assert out.endswith("The game has ended.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's libraries are silenced")
def test_the_display_libraries_do_not_complain_on_the_console(monkeypatch, capfd):
    def complain():
        os.write(2, b"error: XDG_RUNTIME_DIR is invalid")
        raise pygame.error("No available video device")

    monkeypatch.setattr(pygame.display, "init", complain)
    assert not find_display()
    assert capfd.readouterr().err == ""


def test_a_headless_screenshot_needs_no_display(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    simulate(Flags(seats=5, seed=1, headless=True, until=85, screenshot=tmp_path / "night.PNG"))
    assert "left unfinished" in capsys.readouterr().out.splitlines()[-1]
    red, _, blue, _ = pygame.image.load(tmp_path / "night.PNG").get_at((4, 120))
    assert red < blue < 100, "it is night"


@pytest.mark.parametrize("name", ["missing/a.png", "a.txt", "folder.png"])
def test_a_bad_screenshot_path_is_refused_before_the_game(tmp_path, capsys, name):
    (tmp_path / "folder.png").mkdir()
    with pytest.raises(BadInput, match="screenshot"):
        simulate(Flags(headless=True, screenshot=tmp_path / name))
    assert not capsys.readouterr().out


def test_a_headless_game_does_without_pygame():
    code = (
        "import sys; from wolfmoot.simulating import *; simulate(Flags(headless=True, until=5));"
        "sys.exit('pygame' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_closes_the_window_with_the_game_saved(monkeypatch, tmp_path, capsys, number):
    def wait(app, handle):
        if app.store.unfinished():
            signal.raise_signal(number)
        app.clock = SimpleNamespace(tick=lambda frames_a_second: 250)
        return real(app, handle)

    real = App._wait
    monkeypatch.setattr(App, "_wait", wait)
    monkeypatch.setattr(App, "_show", lambda *_: None)
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setitem(os.environ, driver, "dummy")
    simulate(Flags(seats=5, humans=0, data=tmp_path, trace=tmp_path / "trace"))
    assert "It is saved" in capsys.readouterr().out
    assert '"kind": "tag"' in (tmp_path / "trace").read_text(encoding="utf-8")
    simulate(Flags(headless=True, resume=True, data=tmp_path))
    assert capsys.readouterr().out.endswith("The game has ended.\n")


def test_an_owner_of_the_box_has_no_tags_to_scan(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with pytest.raises(BadInput, match="no tags to scan"):
        simulate(Flags(game="mercia-box", dealing="scan", data=tmp_path))
    pygame.display.quit()
