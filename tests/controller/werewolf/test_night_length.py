"""A called night is no longer than it need be, and as long as the table has said."""

from itertools import pairwise

import pytest

from controller.config.settings import Pace, Settings
from controller.evening.next_game import NextGame
from controller.games.werewolf.timing import Step
from controller.wording import night_lengths as words
from controller.wording.line import SILENCE
from engine.catalogues import NO_PACKS
from engine.werewolf.catalogue import SHIPPED
from sim.plan import Plan


def nights_of(table):
    phases = table.of_kind("phase")
    return [(after["t"] - it["t"]) / 1000 for it, after in pairwise(phases) if it["name"].startswith("night")]


def announced(table, line):
    (seconds,) = [n for n in range(601) if n in words._LENGTHS and table.heard(line, length=n)]
    return seconds


@pytest.fixture
def play(make_table):
    def play(deck, seats, until, kind="buttons", pace=None, **options):
        settings = Settings(rules={"werewolf": {"deck": (deck,), **options}}, pace=pace or Pace())
        table = make_table(Plan(seats=seats, table=kind, seed=3), settings)
        table.until(lambda: table.phase == until or table.sim.told_ending)
        return table

    return play


def test_the_long_game_has_short_nights_and_says_how_long(play):
    table = play("potions", 12, "the end")
    first, *later = nights_of(table)
    assert first <= 180 and len(later) > 1 and max(later) <= 105
    assert announced(table, words.FIRST_NIGHT) == pytest.approx(first, rel=0.15)
    assert table.heard(words.LATER_ARE_SHORTER)


def test_its_longest_later_night_is_short_too(play):
    """With no card shown every role is called, and the Traitor's first call comes with its instructions."""
    table = play("potions", 12, "day 4", reveal="none")
    assert any(line.startswith("Traitor, open") for line in table.lines)
    assert 95 < max(nights_of(table)[1:]) <= 105


@pytest.mark.parametrize(
    ("deck", "seats", "kind", "pace"),
    [
        ("turncoats", 7, "buttons", None),
        ("potions", 12, "pods", None),
        ("classic", 9, "buzzers,phones", None),
        ("classic", 7, "buttons,pods", None),
        ("classic", 8, "buttons", Pace(40, 5)),
    ],
)
def test_the_announced_lengths_follow_the_table(play, deck, seats, kind, pace):
    table = play(deck, seats, "day 2", kind, pace, reveal="none")
    first, second = nights_of(table)
    assert announced(table, words.FIRST_NIGHT) == pytest.approx(first, rel=0.15)
    for_the_host = NextGame(table.sim._running, NO_PACKS).night_line().in_turn()[-1]
    assert for_the_host.values["length"] == pytest.approx(second, rel=0.15)


@pytest.mark.parametrize("deck", ["classic", "potions"])
def test_with_playing_cards_the_first_night_includes_the_deal(make_table, deck):
    settings = Settings(rules={"werewolf": {"deck": (deck,)}})
    table = make_table(Plan(seats=12, table="buzzers", seed=3, dealing="playing-cards"), settings)
    table.until("day 1")
    assert announced(table, words.FIRST_NIGHT) == pytest.approx(nights_of(table)[0], rel=0.15)


def test_a_call_is_explained_the_first_time_that_it_is_made_and_not_again(play):
    """With odd seats nobody is bitten on the first night, so the Witch first wakes on the second."""
    table = play("potions", 11, "day 3", reveal="none")
    calls = [line for line in table.lines if line.startswith("Witch, open")]
    assert "While you have the cure" in calls[0] and calls[1:] == [
        "Witch, open your eyes. Cure whom? Or press nothing."
    ]
    assert sum("I draw lots" in line for line in table.lines) == 1


def test_repeat_explains_each_call_again(play):
    table = play("classic", 8, "night 2", reveal="none")
    table.from_the_menu("repeat")
    table.until("day 2")
    assert sum("A flashing light is a wolf" in line for line in table.lines) == 2


def test_half_of_a_turn_is_left_however_long_its_line():
    step = Step(SILENCE, SHIPPED.calls["seer"].steps, 10_000)
    assert [step.ms(line_ms) for line_ms in (0, 5000, 20_000)] == [10_000, 10_000, 25_000]
