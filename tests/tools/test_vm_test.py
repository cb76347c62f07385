"""The judge outside the guest. The run itself is too long for the suite."""

import io
import sys
from pathlib import Path

import pygame
import pytest

if sys.platform != "linux":
    pytest.skip("the VM test runs on Linux", allow_module_level=True)

from tools.vm_test import __main__ as vm
from tools.vm_test import picture
from tools.vm_test.guest import bought_parts, header, pods, room  # noqa: F401 (they must keep up with the simulator)


class Guest:
    def __init__(self, lines, loud=3.0, off=True):
        self.lines, self.loud_seconds, self.powered_off = lambda: lines, lambda: loud, lambda: off
        self.has_power = True

    def cut_power(self):
        self.has_power = False


def boot(monkeypatch, guest):
    monkeypatch.setattr(vm, "Machine", lambda disk, project, screen: guest)
    try:
        return vm.boot(None, None, io.StringIO())
    finally:
        assert not guest.has_power


def test_only_a_power_off_from_the_menu_ends_the_run(monkeypatch):
    assert boot(monkeypatch, Guest(["ok one", "do listen", "do expect-power-off"]))
    assert not boot(monkeypatch, Guest(["ok one"]))
    assert not boot(monkeypatch, Guest(["do cut-power", "do expect-power-off"]))


@pytest.mark.parametrize(
    ("guest", "why"),
    [
        (Guest(["FAIL no lamp", "do expect-power-off"]), "no lamp"),
        (Guest(["do listen"], loud=0), "no speech"),
        (Guest(["do expect-power-off"], off=False), "did not power off"),
    ],
)
def test_a_failed_check_a_silent_speaker_and_a_crash_each_fail_it(monkeypatch, guest, why):
    with pytest.raises(vm.Failed, match=why):
        boot(monkeypatch, guest)


def judge(folder, phase, ground, *patches):
    screen = pygame.Surface((640, 360))
    screen.fill(ground)
    for colour, *place in patches:
        screen.fill(colour, place)
    pygame.image.save(screen, folder / "screen.bmp")
    return picture.judge(folder / "screen.bmp", phase, 2)


def test_only_the_board_passes_for_the_board(tmp_path):
    panel, wood = (picture.PANEL, 500, 0, 140, 360), (picture.WOOD, 50, 50, 300, 200)
    assert "screen.png" in judge(tmp_path, "day", "navy", panel, wood, (picture.GOLD, 0, 0, 20, 20))
    for ground, *patches in (["black"], ["white"], [picture.PANEL], ["navy", panel, wood]):
        with pytest.raises(vm.Failed, match="does not show the board"):
            judge(tmp_path, "day", ground, *patches)


def test_the_night_needs_a_lamp_for_each_seat_and_the_same_light_in_each(tmp_path):
    lit = (picture.LAMP, 20, 20, 4, 4)
    off = [(picture.LAMP, 300 + 6 * n, 100, 2, 2) for n in range(4)]
    assert "2 lamps" in judge(tmp_path, "night", "black", lit, *off)
    for ground, *patches in (["black"], ["black", lit], ["black", lit, *off[1:]], ["white", lit, *off]):
        with pytest.raises(vm.Failed, match="does not show 2 lamps"):
            judge(tmp_path, "night", ground, *patches)


def test_the_colours_looked_for_are_the_pages_own():
    pages = Path(__file__).parents[2] / "hardware/phones/pages"
    styles = "".join(file.read_text(encoding="utf-8") for file in pages.glob("*.css"))
    assert all(colour in styles for colour in (picture.PANEL, picture.WOOD, picture.GOLD, picture.LAMP))
