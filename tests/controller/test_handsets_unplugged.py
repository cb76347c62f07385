"""Handsets cannot be told apart, so one that comes back is asked to say whose it is."""

import pytest

from controller.storage import Store
from controller.wording import evening, handsets
from hardware.signals import Key
from sim.handsets.hub import SPARES
from tests.controller.rig import plan
from tests.controller.test_handsets import touch

SPARE = SPARES[0]
EVERYBODY = list(range(1, 9))


@pytest.fixture
def by_day(make_table):
    """Seven seats on the first day, when nobody has died. The second set has a buzzer to spare."""

    def by_day(kind="buzzers", **more):
        table = make_table(plan(("werewolf", "seer", *["villager"] * 5), table=kind), **more)
        table.until("accuse")
        return table

    return by_day


def replug(table, ports, after):
    """`ports` has, for the holder of a handset, the port into which its lead goes back."""
    hub = table.sim.handsets
    table.do(lambda: [hub.unplug(number) for number in ports])
    table.wait(after)
    table.do(lambda: [hub.plug(number, port) for number, port in ports.items()])
    table.wait(0.7)


def called(table):
    return prompt.seats[0] if (prompt := table.sim.asking("spare")) else 0


def assert_all_have_their_own_seats(table):
    table.until("accuse", 200)
    assert table.sim.hands.numbers == list(range(1, 8)) and table.sim.hands.host == 1
    touch(table, 6, "yes", 900)
    assert table.until("nominate", 10).seats == (6,)


def test_a_lead_that_is_knocked_comes_back_unasked(by_day):
    table = by_day().without_bots()
    replug(table, {1: 1}, after=1)
    table.hear(handsets.BUZZER_UNPLUGGED, 1, seat=1)
    table.hear(handsets.ALL_BACK, 5)
    assert_all_have_their_own_seats(table)


def test_every_seat_of_a_set_that_is_out_is_lit(by_day):
    table = by_day().without_bots()
    for number, seats in ((1, {1, 2, 3, 4}), (5, {1, 2, 3, 4, 5, 6, 7})):
        table.do(lambda number=number: table.sim.handsets.unplug(number))
        table.wait(2)
        assert table.flashing() == seats


def test_a_gamepads_no_does_not_become_its_yes_as_its_seat_is_called(by_day):
    table = by_day("gamepads").without_bots()
    replug(table, {1: 9}, after=1)
    touch(table, 1, "no", 1000)
    assert called(table) == 1 and table.heard(handsets.THAT_IS_NO)
    touch(table, 1, "yes", 1000)
    table.until("accuse", 60)
    touch(table, 1, "yes", 900)
    assert table.until("nominate", 10).seats == (1,)


def test_unless_its_holder_insists(by_day):
    table = by_day("gamepads").without_bots()
    replug(table, {1: 9}, after=1)
    for key in ("no", "no", "yes"):
        touch(table, 1, key, 1000)
    table.until("accuse", 60)
    touch(table, 1, "no", 900)
    assert table.until("nominate", 10).seats == (1,)


@pytest.mark.parametrize(
    ("ports", "after"),
    [({1: 9}, 1), ({1: 1}, 10), ({5: 1, 1: 2}, 1)],
    ids=["another port", "a long while", "swapped"],
)
@pytest.mark.parametrize("kind", ["buzzers", "gamepads"])
def test_any_other_return_is_asked_about_and_nobody_loses_a_seat(by_day, kind, ports, after):
    table = by_day(kind)
    lessons = table.times_of(handsets.LEARN_NO)
    if len(ports) > 1:  # Two of one model.
        ports = {5: table.sim.handsets.lead(1).port, 1: table.sim.handsets.lead(5).port}
    replug(table, ports, after)
    assert called(table) == 1
    assert_all_have_their_own_seats(table)
    assert table.times_of(handsets.LEARN_NO) == lessons


def test_a_neighbour_takes_no_seat_by_tapping_or_by_holding_out_of_turn(by_day):
    table = by_day().without_bots()
    replug(table, {1: 9}, after=1)
    for _ in range(3):
        touch(table, 1, "yes")
    assert called(table) == 1
    touch(table, 2, "yes", 1000)
    assert called(table) == 1 and table.just_said(handsets.NOT_THE_SAME)
    table.do(lambda: table.sim.handsets.press(3, Key.YES))
    touch(table, 1, "yes", 1000)
    assert called(table) == 1 and table.heard(handsets.ONE_AT_A_TIME)
    table.do(lambda: table.sim.handsets.release(3, Key.YES))
    for number in range(1, 5):
        touch(table, number, "yes", 1000)
        assert table.heard(handsets.THANK_YOU, seat=number)
    assert_all_have_their_own_seats(table)


def test_a_spare_takes_a_seat_once_its_holder_insists_and_the_host_can_check_all_seats(by_day):
    table = by_day().without_bots()
    replug(table, {5: 9}, after=1)
    for number in (SPARE, SPARE, 6, 7):
        touch(table, number, "yes", 1000)
    table.until("accuse", 60)
    assert table.sim.hands.numbers == [1, 2, 3, 4, SPARE, 6, 7]
    table.from_the_menu("seats")
    for number in range(1, 8):
        assert table.until(lambda: called(table), 10) == number
        touch(table, number, "yes", 1000)
    assert_all_have_their_own_seats(table)


def test_with_the_hosts_set_gone_another_player_can_host(by_day):
    table = by_day().without_bots().without_host()
    table.do(lambda: table.sim.handsets.unplug(1))
    table.hear(handsets.HOST_BY_BUZZER, 60)
    touch(table, 5, "next", 1000)
    table.next()
    table.until("pause", 10)


def test_unplugging_at_night_stops_the_night_as_for_a_pod(make_table):
    table = make_table(plan(table="buzzers"))
    table.until("wolves")
    replug(table, {5: 9}, after=1)
    table.hear(evening.PAUSED_AT_NIGHT, 1)
    assert not table.ring
    table.until("wolves", 200)
    assert table.sim.hands.numbers == EVERYBODY


def test_a_set_that_is_replugged_during_seating_takes_no_second_seats(make_table):
    table = make_table(plan(table="buzzers"))
    table.until(lambda: table.sim.hands.seated == 6)
    replug(table, {5: 9}, after=1)
    table.until("night 1")
    assert table.heard(handsets.CALL_BUZZER, seat=6) and table.sim.hands.numbers == EVERYBODY


@pytest.mark.parametrize("kind", ["buzzers", "gamepads"])
def test_after_a_restart_with_the_leads_swapped_every_seat_is_called(by_day, make_table, tmp_path, kind):
    by_day(kind, store=Store.open(tmp_path, threaded=False)).close()
    again = plan(("villager",) * 7, table=kind, resume=True)
    table = make_table(again, store=Store.open(tmp_path, threaded=False))
    hub = table.sim.handsets
    first, second = hub.lead(1), hub.lead(5)
    first.port, second.port = second.port, first.port
    assert_all_have_their_own_seats(table)
    assert all(table.heard(handsets.THANK_YOU, seat=seat) for seat in range(1, 8))
    assert not table.heard(handsets.LEARN_NO)
