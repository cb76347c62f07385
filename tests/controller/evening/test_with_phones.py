"""A game on phones: bots, late arrivals, a change of device, the host's page, and what comes after."""

import pytest

from controller.config.settings import Settings
from controller.storage import Store
from controller.wording import evening, phones
from hardware.board import Board
from hardware.phones import messages as m
from hardware.signals import Key
from sim.table import SimTable
from tests.controller.evening.hosting import (
    FIVE,
    arranged_table,
    begun,
    guests,
    host_page_of,
    leave,
    refusal,
    sitters,
)
from tests.controller.rig import EIGHT, MERCIA, plan


@pytest.fixture
def playing(make_table):
    def playing(moment="accuse", deal=EIGHT, **more):
        table = make_table(plan(deal, **{"table": "phones", "laptop": True} | more))
        table.until(moment)
        return table.without_bots()

    return playing


@pytest.mark.parametrize("game", ["werewolf", "mercia"])
def test_the_tables_own_bots_play_a_game_to_its_end(lobby, game):
    table, _ = begun(lobby, game=game, bot_seats=7)
    table.until("rematch")
    assert table.store.latest().ending is not None and table.host_page.screen.room.recap


def test_nobody_has_the_recap_before_the_ending_and_a_late_arrival_joins_the_rematch(lobby):
    table, _ = begun(lobby, bot_seats=5)
    table.until("night 1")
    (late,) = guests(table, "Ada")
    assert (late.screen.status, late.screen.own, late.screen.room.recap) == ("watching", None, ())
    table.until("rematch")
    table.wait(0.1)
    assert late.screen.room.recap and late.screen.room.rematch
    table.menu("rematch", "rematch")
    table.until("ready")
    table.wait(0.1)
    assert late.screen.own.seat == 1 and late.screen.own.secrets and late.screen.room.recap == ()


def test_the_rematch_begins_once_every_phone_wants_it(make_table):
    table = make_table(plan(EIGHT[:5], table="phones", laptop=True, bots="random"))
    table.until("rematch")
    table.without_bots()
    for seat in range(1, 5):
        table.send(table.phone(seat), m.PlayAgain())
    assert table.sim.asking("rematch")
    assert [it.wants_rematch for it in table.host_page.screen.room.sitters] == [True] * 4 + [False]
    table.send(table.phone(5), m.PlayAgain())
    assert not table.sim.asking("rematch")


def test_a_seat_is_taken_over_only_with_the_hosts_consent_which_is_said_aloud(playing):
    table = playing()
    old, new, host = table.phone(3), table.new_phone(20), table.host_page
    table.send(new, m.TakeOver(3))
    assert new.screen.own is None and new.screen.asked_for == 3
    table.send(host, m.Consent(host.screen.requests[0].number, False))
    assert new.screen.own is None and new.screen.notice.text == str(phones.HOST_REFUSED) and old.connected
    table.send(new, m.TakeOver(3))
    table.send(host, m.Consent(host.screen.requests[0].number, True))
    assert (new.screen.own.seat, new.screen.name, old.refused) == (3, "Cleo", "signed-out")
    table.hear(phones.TAKEN_OVER, seat=3, seconds=30)
    assert table.store.unfinished().setup.table["devices"][2] == table.sim.phones.id_of(20)


def test_a_seated_phone_cannot_ask_for_another_seat(playing):
    table = playing()
    assert refusal(table, table.phone(4), m.TakeOver(1)) == str(phones.HAS_A_SEAT)
    assert table.host_page.screen.requests == ()


def test_a_phone_with_no_seat_cannot_answer_the_hosts_menus(playing):
    table = playing()
    table.pause()
    table.until("pause")
    stranger = table.new_phone(20)
    (menu,) = stranger.screen.public.asks
    table.send(stranger, m.Answer(menu.number, "go-on"))
    assert table.sim.asking("pause")


def test_the_hosts_page_cannot_answer_for_a_seat(playing):
    table = playing()
    accuse = next(ask for ask in table.host_page.asks if ask.kind == "accuse")
    table.send(table.host_page, m.Answer(accuse.number, "yes"))
    assert table.sim.asking("accuse")


def test_the_hosts_page_cannot_skip_a_line_at_night(playing):
    table = playing("night 1")
    table.until(lambda: table.sim.screens.public().night)
    quiet_at = table.sim.screens.public().quiet_at
    table.send(table.host_page, m.Skip())
    assert table.sim.screens.public().quiet_at == quiet_at


def test_at_a_pi_a_guest_gets_the_hosts_page_if_nobody_has_it_and_the_table_says_who(lobby):
    table = lobby(laptop=False)
    ada, ben = guests(table, "Ada", "Ben")
    assert ada.screen.may_be_host and not ada.screen.host_path
    table.send(ada, m.BeHost())
    adas = host_page_of(table, ada)
    assert adas.connected and "Ada" in ben.screen.room.host
    table.hear(phones.HAS_HOST_PAGE, seat=1, seconds=60)
    assert refusal(table, ben, m.BeHost()) == str(phones.HOST_IS_TAKEN) and not ben.screen.host_path
    first = ada.screen.host_path
    table.do(ada.close)
    table.do(adas.close)
    table.send(ben, m.BeHost())
    assert ben.screen.host_path not in ("", first) and not host_page_of(table, ada, first).connected


def test_at_a_pi_a_phone_that_has_not_joined_cannot_take_the_hosts_page(lobby):
    table = lobby(laptop=False)
    stranger = table.new_phone(1)
    table.wait(1)
    assert refusal(table, stranger, m.BeHost()) == str(phones.TAKE_A_SEAT_FIRST)
    assert not stranger.screen.host_path


def test_at_a_laptop_only_the_host_can_share_the_page(lobby):
    table = lobby()
    (ada,) = guests(table, "Ada")
    table.send(table.host_page, m.ShareHost(1))
    (ben,) = guests(table, "Ben", first=2)
    table.do(table.host_page.close)
    table.do(ada.close)
    assert ada.screen.host_path and refusal(table, ben, m.BeHost()) == str(phones.HOST_IS_TAKEN)


def test_by_day_the_table_names_a_locked_phone_that_holds_up_its_turn(playing):
    table = playing("action", MERCIA)
    (seat,) = table.sim.asking("action").seats
    table.do(table.phone(seat).lock)
    table.hear(phones.AWAY, seat=seat, seconds=29)


def test_at_night_nobody_is_told_which_phones_are_away(playing):
    table = playing("night 1")
    table.until(lambda: table.sim.screens.public().night)
    table.do(table.phone(5).close)
    table.wait(1)
    assert not any(sitter.away for sitter in table.board_page.screen.room.sitters)
    table.until("accuse")
    table.wait(0.1)
    assert [sitter.seat for sitter in table.board_page.screen.room.sitters if sitter.away] == [5]


def test_a_laptop_that_is_started_again_goes_on_as_soon_as_a_phone_is_back(lobby, tmp_path):
    table, _ = begun(lobby, *FIVE, store=Store.open(tmp_path, threaded=False), keeps_guests=True)
    table.until("ready")
    game = table.store.unfinished()
    table.close()
    table = lobby(Store.open(tmp_path, threaded=False), keeps_guests=True)
    table.until("ready", 60)
    assert table.store.unfinished().id == game.id and sitters(table) == list(FIVE)


def test_a_late_arrival_is_seated_when_the_host_goes_back_to_the_lobby(lobby):
    table, _ = begun(lobby, bot_seats=5)
    table.until("night 1")
    (late,) = guests(table, "Ada")
    table.until("rematch")
    table.menu("rematch", "lobby")
    table.wait(1)
    assert late.screen.status == "seated" and table.host_page.screen.setup.bots == 5


TOGETHER = Settings(rules={"werewolf": {"night": "together"}})


def test_a_pi_with_no_pins_says_its_address_and_lets_a_guest_be_the_host(make_table):
    class NoPins(arranged_table()):
        def _board(self):
            return Board([self.speaker, self.phones.driver])

    table = make_table(plan(table="phones"), table=NoPins).without_bots().without_host()
    table.wait(6)
    (ada,) = guests(table, "Ada")
    table.send(ada, m.BeHost())
    assert table.heard(phones.BY_ADDRESS) and not table.heard(phones.SCAN_THE_CODE) and ada.screen.host_path


def test_a_table_for_phones_speaks_of_next_only_once_a_key_has_been_pressed(make_table):
    table = make_table(plan(table="phones"), Settings(table="phones")).without_bots().without_host()
    table.wait(6)
    assert "Next" not in table.lines[-1]
    table.next()
    assert "Next" in table.lines[-1]


def test_a_box_cannot_take_the_seat_of_an_unplugged_pod(make_table):
    class WithBoxes(SimTable):
        def _board(self):
            return Board([self.speaker, *self.centre.drivers(boxes=True), self.pods.driver])

    table = make_table(plan(table="pods"), TOGETHER, table=WithBoxes)
    table.until("suspect")
    table.without_bots().do(lambda: table.sim.pods.unplug(8))
    table.until("spare")
    table.do(lambda: table.sim.centre.press(1, Key.YES))
    table.wait(1)
    assert table.sim.asking("spare") and table.store.unfinished().setup.table["kind"] == "pods"


def test_a_round_waits_once_for_a_phone_that_is_away_but_not_for_a_leavers(playing):
    def waits(leaves):
        table = playing("suspect")
        if leaves:
            leave(table, 8)
        table.do(table.phone(8).close)
        table.until("day 1")
        return len(table.times_of(evening.WAITING_FOR_PHONES))

    assert (waits(leaves=False), waits(leaves=True)) == (1, 0)


def test_after_a_pause_in_a_night_together_players_are_sent_to_their_cards(playing):
    table = playing("suspect")
    table.from_the_menu("go-on")
    table.hear(evening.SEE_WHAT_YOU_LEARNED, seconds=1)


def test_a_leaver_does_not_hold_up_the_rematch(make_table):
    table = make_table(plan(table="phones", laptop=True, bots="random"))
    seat = table.until("accuse").seats[-1]
    leave(table, seat)
    table.until("rematch")
    table.without_bots()
    for other in set(range(1, 9)) - {seat}:
        table.send(table.phone(other), m.PlayAgain())
    table.wait(10)
    assert not table.sim.asking("rematch") and len(sitters(table)) == 7


def test_a_bot_wolf_lets_a_person_lead_the_hunt(lobby):
    table, (ada,) = begun(lobby, "Ada", game="werewolf", bot_seats=7, deal=EIGHT)
    table.until("wolves")
    table.wait(8)
    assert [prompt.seats for prompt in table.sim.prompts if prompt.kind == "wolves"] == [(1,), (2,)]
    table.send(ada, m.Answer(ada.asks[0].number, 6))
    table.until("accuse")
    assert not table.sim.screens.public().table.place(6).alive
