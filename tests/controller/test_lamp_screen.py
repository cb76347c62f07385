"""A screen as the lamps, and what the table does when nobody can see any."""

import pytest

from controller.seats import lamp_watch
from controller.wording import evening, faults, phones
from sim.phones import SimPage
from tests.controller.rig import plan
from tests.controller.secrecy import leaks


@pytest.fixture
def table(start):
    return start("night 1", lamps="screen")


def settled_lamps(table):
    """The lamps at the end of each millisecond in which they changed."""
    return {record["t"]: record["lit"] for record in table.of_kind("lamps")}


def test_a_screen_shows_what_the_wired_lamps_do(make_table):
    wired, screen = (make_table(plan(lamps=lamps, bots="random")) for lamps in ("wired", "screen"))
    for table in (wired, screen):
        table.until("day 1")
    assert screen.lines == wired.lines
    assert settled_lamps(screen) == settled_lamps(wired) and len(settled_lamps(wired)) > 30


def test_the_ring_shows_a_night_pick_and_the_board_does_not(start):
    table = start("night 1", lamps="screen", table="buttons,phones")
    table.pick(1, "wolves", 5)
    ring, board = table.sim.lamp_screen.page.screen, table.board_page.screen
    assert ring.night_ring and "seat-5" in ring.lamps
    assert not board.night_ring and not [lamp for lamp in board.lamps if lamp.startswith("seat-")]


def test_where_all_have_screens_the_ring_is_only_a_board(start):
    table = start("night 1", lamps="screen", table="phones")
    table.wait(10)
    assert table.sim.lamp_screen.page.screen == table.board_page.screen


@pytest.mark.parametrize("kinds", ["buttons", "buttons,phones"])
def test_a_screen_gives_away_no_more_than_the_lamps(kinds):
    found, seconds = leaks("werewolf", kinds, 7, 2, lamps="screen", minutes=3)
    assert found == [] and seconds > 45


def test_a_night_stops_while_the_screen_is_off(table):
    table.until("wolves")
    table.do(table.sim.lamp_screen.turn_off)
    table.hear(evening.PAUSED_AT_NIGHT, seconds=3)
    table.hear(faults.NO_LAMPS)
    table.wait(300)
    assert not table.sim.asking("wolves") and table.phase == "night 1"
    table.do(table.sim.lamp_screen.turn_on)
    table.hear(faults.LAMPS_BACK, seconds=1)
    table.until("wolves", 60)


def test_the_hosts_page_does_not_offer_to_go_on_without_lamps(table):
    table.do(table.sim.lamp_screen.turn_off)
    assert [str(it.label) for it in table.until("fault").options] == ["Other choices"]


def test_a_reload_stops_nothing(table):
    table.do(table.sim.lamp_screen.turn_off)
    table.wait(1)
    table.do(table.sim.lamp_screen.turn_on)
    table.wait(60)
    assert not table.heard(faults.NO_LAMPS)


def test_by_day_the_host_may_look_at_another_window_for_a_while(start):
    table = start("accuse", lamps="screen")
    table.do(table.sim.lamp_screen.turn_off)
    table.wait(25)
    assert not table.heard(faults.NO_LAMPS)
    table.hear(faults.NO_LAMPS, seconds=10)


def test_with_no_lamps_the_host_can_still_end_the_game(table):
    table.do(table.sim.lamp_screen.turn_off)
    table.until("fault")
    table.next()
    table.until("pause", 10)


def test_nothing_is_dealt_until_there_are_lamps_and_the_host_is_told_so(make_table):
    table = make_table(plan(lamps="screen", table="buttons,phones"))
    table.wait(0.1)
    table.do(table.sim.lamp_screen.turn_off)
    table.until(lambda: table.sim.hands.seated == 2)
    assert "ring of lamps" in table.host_page.screen.lamps_wanted
    table.hear(faults.NO_LAMPS)
    table.wait(120)
    assert not table.of_kind("tag")
    table.do(table.sim.lamp_screen.turn_on)
    table.until("night 1")
    assert not table.host_page.screen.lamps_wanted


def test_an_ending_is_told_without_lamps(make_table, monkeypatch):
    monkeypatch.setattr(lamp_watch, "DAY_PATIENCE_MS", 0)
    table = make_table(plan(lamps="screen", bots="random"))
    table.until(lambda: table.sim.now_at == "ending")
    table.do(table.sim.lamp_screen.turn_off)
    table.until("rematch", 60)
    assert not table.heard(faults.NO_LAMPS)


def test_the_table_says_when_another_device_shows_the_lamps(start):
    """Whoever has the host's page could otherwise watch the night on their own phone."""
    table = start("accuse", lamps="screen", table="buttons,phones")
    driver = table.sim.phones.driver
    assert not table.heard(phones.RING_SHOWN)
    page = SimPage(driver, "ring", table.phone(2).address, driver.ring_path.rpartition("/")[2])
    for _ in range(2):
        table.do(page.open)
        table.wait(30)
    assert len(table.times_of(phones.RING_SHOWN)) == 1


def test_with_no_pages_it_asks_only_for_the_string_and_before_anybody_sits(make_table):
    table = make_table(plan(lamps="screen", table="buzzers"))
    table.wait(0.1)
    table.do(table.sim.lamp_screen.turn_off)
    table.hear(faults.PLUG_IN_LAMPS)
    assert not table.sim.hands.seated
    table.until("fault")
    assert not table.heard(faults.LAMPS_FROM_THE_PAGE)


def test_phones_need_no_lamps(start):
    table = start("night 1", lamps="screen", table="phones")
    table.do(table.sim.lamp_screen.turn_off)
    table.until("day 1")
    assert not table.heard(faults.NO_LAMPS)


def test_the_screen_follows_a_new_host_token(make_table):
    table = make_table(plan(lamps="screen", table="buttons,phones"))
    table.until("night 1")
    table.do(table.sim.phones.driver.renew_host_token)
    table.until("day 1")
    assert not table.heard(faults.NO_LAMPS) and "sun" in table.lit
