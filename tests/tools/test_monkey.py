import pytest

from controller.match.playback import Playback
from hardware import clock
from tools.monkey import TABLES, one_game


@pytest.mark.parametrize(
    ("seed", "through_pins"), [(0, True), (3, True), *((seed, False) for seed in (2, 11, 13, 15, 18, 20))]
)
@pytest.mark.long
def test_a_monkey_finds_no_crash_and_no_dead_end(seed, through_pins):
    assert one_game(seed, through_pins) >= 100


@pytest.mark.parametrize("kinds", ["buzzers", "gamepads", "buzzers,gamepads,buttons,pods,phones"])
def test_nor_does_one_that_unplugs_and_swaps_handsets(kinds):
    assert one_game(TABLES.index(("werewolf", kinds)) + len(TABLES), through_pins=False) >= 100


def test_a_planted_dead_end_is_found(monkeypatch):
    monkeypatch.setattr(Playback, "run", lambda self, moderator: clock.sleep(10**9))
    with pytest.raises(AssertionError, match="dead end"):
        one_game(0, through_pins=False)
