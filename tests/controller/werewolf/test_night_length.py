"""A called night is no longer than it need be, and as long as the table has said."""

from itertools import pairwise

import pytest

from controller.config.settings import Pace, Settings
from controller.evening.next_game import NextGame
from controller.games.werewolf import deal_words
from controller.games.werewolf.timing import Step
from controller.storage import Tag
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


def for_the_host(table):
    return NextGame(table.sim._running, NO_PACKS).night_line()


@pytest.fixture
def play(make_table):
    def play(deck, seats, until, kind="buttons", pace=None, **options):
        settings = Settings(
            rules={"werewolf": {"deck": tuple(deck.split(",")), **options}}, pace=pace or Pace()
        )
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
@pytest.mark.long
def test_the_announced_lengths_follow_the_table(play, deck, seats, kind, pace):
    table = play(deck, seats, "the end", kind, pace, reveal="none")
    first, *later = nights_of(table)
    assert announced(table, words.FIRST_NIGHT) == pytest.approx(first, rel=0.15)
    on_the_page = for_the_host(table).in_turn()[-1].values["length"]
    assert later and [on_the_page] * len(later) == pytest.approx(later, rel=0.15)


@pytest.mark.parametrize(
    ("deck", "night", "reveal", "shortens"),
    [
        ("potions", "called", "all", True),
        ("potions", "called", "none", False),
        ("classic", "called", "hanged", True),
        ("classic", "together", "all", False),
        ("werewolf,witch", "together", "all", True),
    ],
)
def test_the_host_is_told_whether_deaths_can_shorten_a_night(play, deck, night, reveal, shortens):
    table = play(deck, 8, "night 1", "pods", night=night, reveal=reveal)
    assert (words.ROLES_DROP_OUT in for_the_host(table).in_turn()) == shortens
    assert not (shortens and table.heard(words.EVERY_NIGHT))


@pytest.mark.parametrize("deck", ["classic", "potions"])
def test_with_playing_cards_the_first_night_includes_the_deal(make_table, deck):
    settings = Settings(rules={"werewolf": {"deck": (deck,)}})
    table = make_table(Plan(seats=12, table="buzzers", seed=3, dealing="playing-cards"), settings)
    table.until("day 1")
    assert announced(table, words.FIRST_NIGHT) == pytest.approx(nights_of(table)[0], rel=0.15)


def test_falling_back_on_playing_cards_corrects_the_first_nights_length(make_table):
    table = make_table(Plan(seats=12, table="buzzers", seed=3), tagged=False)
    table.do(lambda: table.store.set_tags({"04112233": Tag("werewolf/werewolf", 1)}))
    table.until("day 1")
    said = {n: table.times_of(words.FIRST_NIGHT(length=n)) for n in words._LENGTHS}
    assert table.heard(deal_words.NOT_TAUGHT)
    assert max(said, key=said.get) == pytest.approx(nights_of(table)[0], rel=0.15)


def test_and_a_pause_then_has_no_card_dealt_again(make_table):
    table = make_table(Plan(seats=12, table="buzzers", seed=3), tagged=False)
    table.do(lambda: table.store.set_tags({"04112233": Tag("werewolf/werewolf", 1)}))
    table.until("claim")
    table.from_the_menu("go-on")
    table.until("day 1")
    assert len(table.times_of(deal_words.SHUFFLE_PLAYING_CARDS)) == 1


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
