"""Guests join with their phones, and the host sets the game up on the host's page."""

import time

import pytest

from controller.scores.tonight import EVENING_SECONDS
from controller.storage import Store
from controller.wording import evening, phones, screens
from hardware.phones import messages as m
from sim.phones import SimPhones
from tests.controller.evening.hosting import FIVE, arranged_table, guests, refusal, sitters
from tests.controller.rig import EIGHT, plan


def test_a_guest_who_types_a_name_is_seated_and_greeted_by_it(lobby):
    table = lobby()
    (ada,) = guests(table, "  Ada ")
    assert (ada.screen.status, ada.screen.own.seat, sitters(table)) == ("seated", 1, ["Ada"])
    assert table.heard(phones.SCAN_THE_CODE) and table.lines[-1] == "Welcome, Ada (seat one)."


@pytest.mark.parametrize(("name", "why"), [(" ", "Type a name"), ("ADA", "already"), ("x" * 40, "too long")])
def test_a_name_that_will_not_do_is_refused_with_the_reason(lobby, name, why):
    table = lobby()
    _, other = guests(table, "Ada", name)
    assert other.screen.status == "stranger" and why in other.screen.notice.text
    assert sitters(table) == ["Ada"]


def test_guests_and_the_host_put_the_seats_in_order(lobby):
    table = lobby()
    ada, _, _, dev, _ = guests(table, *FIVE)
    table.send(ada, m.SitAfter(3))
    table.send(dev, m.SitAfter(0))
    assert sitters(table) == ["Dev", "Ben", "Cleo", "Ada", "Edith"]
    table.send(table.host_page, m.MoveSeat(5, 1))
    table.send(table.host_page, m.RemoveSeat(3))
    table.send(table.host_page, m.NameSeat(1, "Edie"))
    assert sitters(table) == ["Edie", "Dev", "Cleo", "Ada"] and ada.screen.own.seat == 4
    assert refusal(table, ada, m.SitAfter(9)) == str(phones.NO_SUCH_SEAT)


def test_people_sit_before_the_bots_and_take_their_seats_when_the_table_is_full(lobby):
    table = lobby(bot_seats=39)
    guests(table, "Ada", "Ben")
    assert sitters(table)[:3] == ["Ada", "Ben", "Bot Alder"] and len(sitters(table)) == 40
    assert refusal(table, table.host_page, m.SetBots(39)) == str(phones.NO_SUCH_CHOICE)


def test_start_is_refused_with_the_reason(lobby):
    table = lobby()
    host = table.host_page
    guests(table, "Ada", "Ben")
    assert (
        refusal(table, host, m.Start())
        == str(screens.TOO_FEW(fewest="five", more=3))
        == host.screen.setup.obstacle
    )
    table.send(host, m.SetBots(3))
    table.send(host, m.SetGame("mercia-box"))
    assert refusal(table, host, m.Start()) == str(evening.NO_BOTS)
    assert refusal(table, host, m.SetGame("chess")) == str(phones.NO_SUCH_CHOICE)


def test_a_fixed_deal_needs_its_number_of_seats_and_is_called_a_rehearsal(lobby):
    table = lobby(deal=EIGHT, rehearsal=True, bot_seats=6)
    (ada,) = guests(table, "Ada")
    assert "8 cards" in refusal(table, table.host_page, m.Start())
    guests(table, "Ben", first=2)
    table.send(table.host_page, m.Start())
    table.until("ready")
    assert table.heard(phones.REHEARSAL) and ada.screen.room.rehearsal
    assert table.store.unfinished().setup.deal == EIGHT


def test_an_option_chosen_on_the_page_is_the_games(lobby):
    table = lobby(bot_seats=4)
    host = table.host_page
    guests(table, "Ada")
    table.send(host, m.SetOption("first_kill", 2))
    assert next(option.place for option in host.screen.setup.options if option.name == "first_kill") == 2
    table.send(host, m.Start())
    table.until("ready")
    setup = table.store.unfinished().setup
    assert setup.options["first_kill"] == "never" and setup.names[0] == "Ada"
    assert setup.table["bots"] == [2, 3, 4, 5]
    assert host.screen.setup is None and refusal(table, host, m.SetBots(0)) == str(phones.NOT_NOW)


def test_start_pressed_while_the_table_is_still_saying_hello_is_not_lost(make_table):
    table = make_table(plan(table="phones", laptop=True), table=arranged_table(bot_seats=5))
    table.without_bots().without_host().wait(0.2)
    table.send(table.host_page, m.Start())
    assert table.just_said(evening.READY)
    table.until("night 1", 600)


def test_start_on_the_page_cuts_a_spoken_menu_short(lobby):
    table = lobby(laptop=False)
    guests(table, *FIVE)
    table.menu("gather", "next")
    table.until("game")
    table.send(table.host_page, m.Start())
    table.until("skip", 60)


def test_a_table_with_no_screen_says_its_address_and_code_and_its_pods_show_it(lobby):
    table = lobby(laptop=False, table="pods,phones")
    driver = table.sim.phones.driver
    assert any(
        driver.addresses()[0].removeprefix("http://") in it and driver.code in it for it in table.lines
    )
    assert table.screen(1).startswith(str(screens.SCAN_OR_SIT)[:20])


def test_hints_come_only_while_no_phone_has_connected(make_table, monkeypatch):
    monkeypatch.setattr(SimPhones, "start", lambda self: None)
    table = make_table(plan(table="phones")).without_bots().without_host()
    table.wait(50)
    assert table.board_page.screen.hints == tuple(map(str, phones.HINTS))
    table.new_phone(20)
    assert table.board_page.screen.hints == ()


def test_after_a_restart_the_phones_have_their_seats_but_not_on_another_evening(lobby, tmp_path, monkeypatch):
    def restarted():
        return lobby(Store.open(tmp_path, threaded=False), keeps_guests=True)

    table = restarted()
    guests(table, "Ada", "Ben")
    table.send(table.host_page, m.SetBots(1))
    code = table.sim.phones.driver.code
    table.close()
    table = restarted()
    assert sitters(table) == ["Ada", "Ben", "Bot Alder"] and table.sim.phones.driver.code == code
    assert table.new_phone(2).screen.own.seat == 2
    table.close()
    later = time.time() + EVENING_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    table = restarted()
    assert sitters(table) == []


def test_those_who_have_played_are_offered_their_names(lobby, tmp_path):
    table = lobby(Store.open(tmp_path, threaded=False), bot_seats=3)
    ada, _ = guests(table, "Adq", "Ben")
    table.send(ada, m.Join("Ada"))
    table.send(table.host_page, m.Start())
    table.close()
    table = lobby(Store.open(tmp_path, threaded=False))
    assert table.new_phone(1).screen.regulars == ("Ben", "Ada")


def test_the_spoken_menu_turns_phones_off_and_on_and_their_seats_go(lobby):
    table = lobby(laptop=False, table="buttons,phones")
    guests(table, "Ada")
    table.menu("gather", "next")
    table.menu("game", "phones")
    menu = table.until("game")
    assert "mercia" not in [option.value for option in menu.options] and not table.sim.hands.numbers
    table.menu("game", "phones")
    table.until("gather")
