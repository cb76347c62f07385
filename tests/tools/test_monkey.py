from functools import partial

import pytest

from controller.evening.rotation import Rotation
from controller.match.playback import Playback
from controller.storage import Store
from controller.storage.records import Guess, Look
from hardware import clock
from tools.monkey import TABLES, lay_table, one_game
from tools.monkey.crowd import lay_crowded_table
from tools.monkey.decks import lay_deck_table


@pytest.mark.parametrize(
    ("game", "kinds", "through_pins"),
    [
        ("werewolf", "buttons", True),
        ("werewolf", "buzzers", True),
        ("werewolf", "pods", False),
        ("werewolf", "phones", False),
        ("werewolf", "buttons,pods,phones", False),
        ("mercia", "pods", False),
        ("mercia", "phones", False),
        ("mercia-box", "buttons", False),
        ("mercia-box", "pods", False),
        ("mercia-box", "phones", False),
        ("mercia-box", "buzzers", False),
        ("mercia-box", "buttons,pods,phones", False),
        ("mercia-box", "gamepads", False),
    ],
)
@pytest.mark.long
def test_a_monkey_finds_no_crash_and_no_dead_end(game, kinds, through_pins):
    assert one_game(TABLES.index((game, kinds)), through_pins) >= 100


@pytest.mark.parametrize("kinds", ["pods", "buzzers", "gamepads", "buzzers,gamepads,buttons,pods,phones"])
def test_nor_does_one_that_unplugs_pods_and_swaps_handsets(kinds):
    assert one_game(TABLES.index(("werewolf", kinds)) + len(TABLES), through_pins=False) >= 100


@pytest.mark.long
@pytest.mark.parametrize("kinds", ["phones", "pods"])
def test_nor_does_one_among_ghosts_and_last_words(kinds, monkeypatch):
    """A monkey often tires before anybody has died, so games go on until one has guessed and looked."""
    moves, write = set(), Store.add_secret_entry

    def noting(store, game, entry):
        moves.add(type(entry.move))
        write(store, game, entry)

    monkeypatch.setattr(Store, "add_secret_entry", noting)
    for seed in range(TABLES.index(("werewolf", kinds)) + 3 * len(TABLES), 30 * len(TABLES), len(TABLES)):
        assert one_game(seed, through_pins=False, lay=partial(lay_table, ghosts="see", last_words=True))
        if moves >= {Guess, Look}:
            break
    assert moves >= {Guess, Look}


def test_a_planted_dead_end_is_found(monkeypatch):
    monkeypatch.setattr(Playback, "run", lambda self, moderator: clock.sleep(10**9))
    with pytest.raises(AssertionError, match="dead end"):
        one_game(0, through_pins=False)


@pytest.mark.long
@pytest.mark.parametrize("seed", [0, 1])
def test_nor_does_one_with_saved_decks_and_own_cards(seed):
    assert one_game(seed, through_pins=False, lay=lay_deck_table) >= 100


@pytest.mark.parametrize(
    "table",
    [
        ("werewolf", "phones"),
        ("werewolf", "buttons,pods,phones"),
        ("mercia", "phones"),
        ("mercia-box", "phones"),
    ],
    ids=str,
)
@pytest.mark.long
def test_nor_does_one_that_moves_seats_between_phones(table):
    assert one_game(TABLES.index(table), through_pins=False, sharing=True) >= 100


@pytest.mark.long
def test_nor_does_one_at_a_table_of_over_sixteen_who_take_turns(monkeypatch):
    rotate, rotations = Rotation.rotate, []
    monkeypatch.setattr(Rotation, "rotate", lambda self: rotations.append(rotate(self)))
    assert one_game(0, through_pins=False, lay=lay_crowded_table) >= 100
    assert rotations
