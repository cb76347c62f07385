"""Evenings at buzzers and gamepads: taking seats, the host's handset, and what the table calls the keys."""

import re

import pytest

from controller.config.settings import Settings
from controller.games.phrases import every_line
from controller.games.werewolf import words as werewolf
from controller.storage import Store
from controller.wording import evening, faults, handsets, phones, seats
from hardware.signals import Key
from sim.plan import Plan
from sim.table import SimTable
from tests.controller.rig import EIGHT, plan

TWELVE = (*EIGHT, *["villager"] * 4)
A_LABELLED_KEY = r"\b([Pp]ress|[Hh]old|[Tt]ap|tapping|[Vv]ote|your|or) (Yes|No|Next|Pause)\b"


def touch(table, number, key, ms=60):
    """Whoever has this number presses, whatever seat they have."""
    table.do(lambda: table.sim.handsets.press(number, Key(key)))
    table.wait(ms / 1000)
    table.do(lambda: table.sim.handsets.release(number, Key(key)))
    table.wait(0.7)


def lit(table):
    return [number for number in range(1, table.sim.plan.devices + 1) if table.sim.handsets.lamp(number)]


@pytest.mark.parametrize("laptop", [False, True], ids=["pi", "laptop"])
def test_three_sets_get_from_power_on_to_power_off_by_their_colours(make_table, laptop):
    table = make_table(plan(TWELVE, table="buzzers", laptop=laptop, lamps="screen", dealing="playing-cards"))
    table.sim.host.takes_handset = False
    table.hear(handsets.HOST_BY_BUZZER)
    touch(table, 6, "next")
    assert not table.heard(handsets.NEW_HOST)
    touch(table, 6, "next", 1000)
    table.hear(handsets.NEW_HOST)
    table.until("day 1")
    victim = next(seat for seat in (4, 5) if table.sim._running.roster.needed(seat))
    table.lynch(6, victim, 1, ayes=range(1, 13))
    table.until("night 2")
    table.from_the_menu("undo")
    table.wait(15)
    table.menu("undo", "undo")
    table.until("day 1")
    for wolf in (1, 2):
        table.from_the_menu("leave")
        table.menu("leave", wolf)
        table.menu("sure-leave", "leave")
    table.menu("rematch", "rematch")
    table.until("dealt")
    table.from_the_menu("power-off")
    table.wait(30)
    assert table.evening.done() and len(table.of_kind("end")) == 1 and not lit(table)
    assert [line for line in table.lines if re.search(A_LABELLED_KEY, line)] == []


def test_the_boxed_game_names_colours_too(make_table):
    table = make_table(Plan("mercia-box", 5, "buzzers", bots="pass", briefing=True))
    table.until("box-died")
    assert [line for line in table.lines if re.search(A_LABELLED_KEY, line)] == []
    assert any("Press red for yes, or blue for no." in line for line in table.lines)


def test_only_a_line_for_other_devices_may_name_a_key_by_its_label():
    for_others = r"pod|box|centre board|gamepad|Left|[Hh]old No to|to take a seat|Yes when you are ready, or"
    written = {form.english for line in every_line() for form in line.forms()}
    named = [it for it in written if re.search(A_LABELLED_KEY, it) and not re.search(for_others, it)]
    assert named == [], "write the key as {yes}, {no}, {next} or {pause}"


@pytest.mark.parametrize("others", ["buttons", "gamepads", "pods", "phones"])
def test_among_other_seats_buzzers_are_told_their_colours_once_for_each_line(make_table, others):
    table = make_table(plan(table=f"buzzers,{others}"))
    table.until("day 1")
    table.hear(werewolf.TALK)
    assert "hold your Yes key down. On a buzzer, Yes is red, and No is blue." in table.lines[-1]
    assert table.heard(handsets.JOIN_BY_BUZZER)
    table.lynch(1, 2, 3, ayes=[1, 3, 5, 7, 4, 6, 8])
    table.until("day 2")
    table.hear(werewolf.TALK)
    assert table.lines[-1].endswith("Hold Yes to accuse.")


@pytest.mark.parametrize("kinds", ["buzzers", "gamepads", "buttons,buzzers", "buzzers,gamepads"])
def test_the_wolves_share_one_cursor_which_steps_both_ways(make_table, kinds):
    table = make_table(plan(table=kinds))
    wolves = table.until("wolves")
    table.without_bots()
    start, size = wolves.place(1), len(wolves.options)
    for seat, key, ahead in ((2, "left", -1), (1, "no", 0), (2, "right", 1), (4, "left", 1)):
        table.tap(seat, key)
        assert wolves.place(1) == wolves.place(2) == (start + ahead) % size
        assert table.ring == {wolves.offered(1).seat}
    assert table.heard(seats.RING_KEYS) == ("," in kinds)


@pytest.mark.parametrize("kind", ["buzzers", "gamepads"])
def test_a_sleepers_slip_does_nothing_and_the_host_pauses_a_night_by_holding(make_table, kind):
    table = make_table(plan(("villager", *EIGHT[:-1]), table=kind))
    table.until("wolves")
    table.wait(0.1)
    said, ring = len(table.lines), table.ring
    for number, ms in ((1, 60), (1, 1000), (5, 2000)):
        touch(table, number, "pause", ms)
        touch(table, number, "next", ms)
    assert len(table.lines) == said and table.ring == ring and table.sim.hands.host == 1 and not lit(table)
    touch(table, 1, "pause", 1600)
    table.until("pause", 20)


def test_the_hosts_keys_can_change_hands_in_the_lobby_and_not_in_a_game(make_table):
    table = make_table(plan(table="buzzers"))
    table.until("day 1")
    touch(table, 3, "next", 1000)
    touch(table, 3, "pause")
    assert table.sim.hands.host == 1 and not table.sim.asking("pause")
    table.from_the_menu("end")
    table.menu("sure", "end")
    table.without_host().until("game")
    touch(table, 3, "next", 1000)
    assert table.sim.hands.host == 3 and lit(table) == [3]


def test_lamps_show_who_has_a_seat_and_who_has_voted(make_table):
    table = make_table(plan(table="buzzers"))
    table.until(lambda: table.sim.hands.seated == 3)
    assert lit(table) == [1, 2, 3]
    table.until("day 1")
    table.without_bots().put_on_trial(1, 2, 3)
    table.until("vote")
    table.tap(1, "yes")
    table.tap(3, "no")
    assert lit(table) == [1, 3]


def test_a_stuck_button_is_named_by_its_colour(make_table):
    table = make_table(plan(table="buzzers"))
    table.until("day 1")
    table.press(3, "left")
    table.hear(faults.KEY_STUCK, seat=3, key="orange")


def test_a_gamepads_buttons_are_learned_remembered_and_can_be_changed(make_table, tmp_path):
    def until_seating():
        table = make_table(plan(table="gamepads"), store=Store.open(tmp_path, threaded=False)).without_bots()
        table.until("joined")
        return table

    table = until_seating()
    touch(table, 2, "no")
    assert table.just_said(handsets.LEARN_NO) and not table.sim.hands.seated
    for key in ("no", "left", "yes"):
        touch(table, 2, key)
    assert table.sim.hands.numbers == [2]
    assert list(table.store.recall("gamepads").values())[-1] == ["291", "289"]
    table.close()
    table = until_seating()
    touch(table, 2, "no")
    assert table.sim.hands.numbers == [2] and not table.heard(handsets.LEARN_NO)
    touch(table, 2, "pause")
    assert list(table.store.recall("gamepads").values())[-1] == ["291", "299"]


class NothingPluggedIn(SimTable):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        for lead in list(self.handsets.usb.plugged.values()):
            self.handsets.usb.unplug(lead)


def test_a_table_for_buzzers_asks_for_a_set_and_then_for_a_host(make_table):
    table = make_table(
        plan(table="buzzers"), Settings(table="buzzers"), table=NothingPluggedIn
    ).without_host()
    table.hear(handsets.PLUG_IN_BUZZERS)
    table.do(lambda: table.sim.handsets.plug(1))
    table.hear(handsets.HOST_BY_BUZZER, 1)
    table.hear(handsets.HOST_BY_BUZZER, 30)
    assert not table.heard(evening.MENU_KEYS)


def test_a_table_of_phones_says_nothing_of_handsets_until_one_is_plugged_in(make_table):
    table = make_table(plan(table="phones,buzzers", laptop=True), table=NothingPluggedIn).without_bots()
    table.wait(200)
    assert not any("buzzer" in line for line in table.lines)
    table.do(lambda: table.sim.handsets.plug(2))
    table.hear(handsets.JOIN_BY_BUZZER, 1)


def test_a_laptop_with_no_network_seats_buzzers_clockwise_and_speaks_of_wi_fi_once(make_table):
    table = make_table(plan(table="buzzers", laptop=True, lamps="screen")).without_bots().without_host()
    table.sim.phones.driver.on_a_network = False
    table.wait(400)
    assert len(table.times_of(handsets.IN_TURN)) > 2 and len(table.times_of(phones.NO_NETWORK)) == 1


def test_a_table_that_is_set_for_buzzers_does_not_ask_for_them_where_it_has_gamepads(make_table):
    table = make_table(plan(table="gamepads"), Settings(table="buzzers"))
    table.until("night 1")
    assert not [line for line in table.lines if "buzzer" in line]


@pytest.fixture
def lobby(make_table):
    """A laptop with three people seated at buzzers, of whom the first is the host."""
    table = make_table(plan(table="buzzers", laptop=True, lamps="screen")).without_bots().without_host()
    table.sim.host.takes_handset = False
    table.hear(handsets.HOST_BY_BUZZER)
    touch(table, 1, "next", 1000)
    for number in (1, 5, 2):
        touch(table, number, "yes")
    assert table.sim.hands.seated == 3
    return table


def test_with_too_few_seated_green_warns_before_it_opens_the_menu(lobby):
    touch(lobby, 1, "next")
    assert lobby.heard(evening.NEED_MORE) and lobby.sim.asking("join")
    touch(lobby, 1, "next")
    assert "mercia" not in [option.value for option in lobby.sim.asking("game").options]


def test_when_a_seat_is_given_up_and_the_numbers_move_everybody_sits_again(lobby):
    lobby.do(lambda: lobby.sim.handsets.unplug(5))
    lobby.until("fault", 30)
    lobby.wait(1)
    touch(lobby, 1, "next")
    lobby.hear(handsets.SIT_AGAIN, seconds=5)
    assert lobby.sim.hands.seated == 0
    lobby.hear(handsets.IN_TURN, seconds=10)
