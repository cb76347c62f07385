"""No deadline falls while every phone is out of touch, or after the machine has slept."""

import pytest

from controller.table.table import Cause, Interrupted, Table
from controller.wording import evening
from tests.controller.evening.hosting import FIVE, begun
from tests.controller.rig import plan


@pytest.fixture
def at_nightfall(lobby):
    table, pages = begun(lobby, *FIVE)
    table.until("night 1")
    return table, pages


@pytest.mark.parametrize("how", ["close", "lock"])
def test_the_game_waits_while_every_phone_is_gone_and_goes_on_when_all_are_back(at_nightfall, how):
    table, pages = at_nightfall
    for page in pages:
        table.do(getattr(page, how))
    table.wait(600)
    assert table.heard(evening.PHONES_LOST) and table.phase == "night 1"
    for page in pages:
        assert table.sim.asking("pause")
        table.do(page.open)
        table.wait(1)
    table.until("suspect", 60)


def test_the_host_can_go_on_without_them(at_nightfall):
    table, pages = at_nightfall
    for page in pages:
        table.do(page.close)
    table.menu("pause", "go-on")
    table.until("day 1", 600)


def test_a_game_does_not_begin_with_every_phone_gone(lobby):
    table, pages = begun(lobby, *FIVE)
    for page in pages:
        table.do(page.close)
    table.wait(600)
    assert table.sim.asking("pause") and not table.phase


def test_neither_a_reload_nor_one_phone_in_touch_pauses_it(at_nightfall):
    table, pages = at_nightfall
    for page in pages:
        table.do(page.close)
    table.wait(1)
    table.do(pages[0].open)
    table.until("day 1", 600)
    assert not table.heard(evening.PHONES_LOST)


def test_one_phone_among_pods_is_only_a_player_who_is_away(make_table):
    table = make_table(plan(table="pods,pods,pods,pods,pods,pods,pods,phones"))
    table.until("night 1")
    table.do(table.phone(8).close)
    table.until("day 1", 600)
    assert not table.heard(evening.PHONES_LOST)


@pytest.mark.parametrize(
    ("phones", "night", "pauses"), [(1, False, False), (3, False, True), (3, True, False)]
)
def test_among_pods_it_takes_several_phones_and_daylight(make_table, phones, night, pauses):
    table = make_table(plan(table=",".join(["pods"] * (8 - phones) + ["phones"] * phones)))
    table.until(
        (lambda: table.sim.now_at == "playing" and table.sim.screens.public().night) if night else "accuse"
    )
    for seat in range(9 - phones, 9):
        table.do(table.phone(seat).close)
    table.wait(20)
    assert table.heard(evening.PHONES_LOST) == pauses


@pytest.fixture
def sleep(monkeypatch):
    """Tells the running table that the machine has slept."""
    tables, set_phase = set(), Table.set_phase
    monkeypatch.setattr(Table, "set_phase", lambda self, name: (tables.add(self), set_phase(self, name)))
    return lambda: tables.pop().interrupt(Interrupted(Cause.SLEEP))


def test_after_a_sleep_the_game_waits_for_the_host(lobby, sleep):
    table, _ = begun(lobby, *FIVE)
    table.until("suspect")
    table.do(sleep)
    table.wait(600)
    assert table.heard(evening.STOOD_STILL) and table.sim.asking("pause") and table.phase == "night 1"


def test_a_sleep_does_not_start_the_seating_again(make_table, sleep):
    table = make_table(plan())
    table.until(lambda: len(table.sim.hands.numbers) == 3)
    table.without_bots().do(sleep)
    table.wait(5)
    assert len(table.sim.hands.numbers) >= 3
