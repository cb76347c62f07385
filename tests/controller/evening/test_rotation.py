"""More guests than seats: who is told what, and how they take turns."""

from collections import Counter

import pytest

from controller.storage import Store
from controller.wording import phones
from controller.wording import rotation as words
from hardware.phones import messages as m
from hardware.signals import Key
from sim.plan import NAMES
from tests.controller.evening.hosting import guests, leave, refusal, sitters
from tests.controller.rig import plan

TWENTY = list(NAMES[:20])
MERCIA = "Wolves of Mercia seats 16 at most."


def waiting(table):
    return list(table.host_page.screen.room.waiting)


def at_mercia(lobby, *store, **arranged):
    table = lobby(*store, **arranged)
    pages = guests(table, *TWENTY)
    table.send(table.host_page, m.SetGame("mercia"))
    return table, pages


def play_a_little(table):
    table.send(table.host_page, m.Start())
    table.until(lambda: table.sim.store.unfinished())
    table.wait(1)
    table.from_the_menu("end")
    table.menu("sure", "end")
    table.until(lambda: table.host_page.screen.setup)


def test_a_smaller_game_has_the_last_seats_wait_and_a_larger_one_puts_them_back(lobby):
    table, pages = at_mercia(lobby)
    host = table.host_page
    assert (sitters(table), waiting(table)) == (TWENTY[:16], TWENTY[16:])
    assert host.screen.setup.watchers == f"{MERCIA} Quinn, Rosa, Sami and Tess will watch this game."
    assert not host.screen.setup.obstacle and host.screen.setup.most_bots == 0
    assert [page.screen.in_line for page in pages[15:18]] == [
        "",
        f"{MERCIA} You are next in line for a seat.",
        f"{MERCIA} You are number 2 in line for a seat.",
    ]
    table.send(host, m.SetGame("werewolf"))
    assert sitters(table) == TWENTY and not host.screen.setup.watchers


def test_bots_give_up_their_seats_before_anybody_waits(lobby):
    table = lobby(bot_seats=20)
    guests(table, "Ada", "Ben")
    table.send(table.host_page, m.SetGame("mercia"))
    assert sitters(table)[:3] == ["Ada", "Ben", "Bot Alder"] and len(sitters(table)) == 16
    assert not waiting(table)


@pytest.mark.long
def test_the_forty_first_guest_is_told_why_and_can_be_brought_in(lobby):
    table = lobby()
    *_, last = guests(table, *NAMES, "Zoë")
    assert last.screen.in_line == "Werewolf seats 40 at most. You are next in line for a seat."
    table.send(table.host_page, m.BringIn("Zoë"))
    assert table.host_page.screen.notice.text == "Zoë will play, and Nico will watch."
    assert last.screen.own.seat == 40


def test_one_who_is_brought_in_is_not_the_next_to_give_way(lobby):
    table, _ = at_mercia(lobby)
    for name in ("Tess", "Sami"):
        table.send(table.host_page, m.BringIn(name))
    assert (sitters(table)[-2:], waiting(table)) == (["Sami", "Tess"], ["Quinn", "Rosa", "Pia", "Otto"])


def test_whoever_sits_out_misses_one_game_though_a_seat_is_free(lobby):
    table = lobby()
    ada, *_ = guests(table, *NAMES[:7])
    for name in ("Ada", "Ben"):
        table.send(table.host_page, m.SitOut(name))
    assert (ada.screen.name, ada.screen.in_line) == ("Ada", str(words.SITTING_OUT))
    table.send(table.host_page, m.BringIn("Ben"))
    assert waiting(table) == ["Ada"]
    play_a_little(table)
    assert ada.screen.status == "seated"


@pytest.mark.long
def test_over_five_games_each_of_twenty_watches_once(lobby):
    table, _ = at_mercia(lobby)
    host, watched = table.host_page, Counter()
    for _ in range(5):
        assert not host.screen.setup.can_rotate
        assert refusal(table, host, m.Rotate()) == str(words.NOBODY_TO_SWAP)
        watched.update(waiting(table))
        play_a_little(table)
        before = sitters(table)
        assert host.screen.setup.can_rotate
        table.send(host, m.Rotate())
        assert sum(old != new for old, new in zip(before, sitters(table), strict=True)) == 4
    assert watched == Counter(TWENTY)


@pytest.mark.long
def test_the_line_and_whose_turn_it_is_outlast_a_restart(lobby, tmp_path):
    table, _ = at_mercia(lobby, Store.open(tmp_path, threaded=False), keeps_guests=True)
    play_a_little(table)
    table.send(table.host_page, m.SitOut("Ada"))
    before = sitters(table), waiting(table)
    table.close()
    table = lobby(Store.open(tmp_path, threaded=False), keeps_guests=True)
    ada, *_ = [table.new_phone(number) for number in range(1, 21)]
    assert (sitters(table), waiting(table)) == before and ada.screen.in_line == str(words.SITTING_OUT)
    table.send(table.host_page, m.Rotate())
    assert waiting(table) == ["Ada", "Pia", "Otto", "Nora"]


@pytest.mark.long
def test_a_rematch_can_let_those_who_wait_take_a_turn(make_table):
    table = make_table(plan(("werewolf", *["villager"] * 15), table="pods,phones"))
    table.until("accuse")
    (late,) = guests(table.without_bots(), "Zoë", first=17)
    assert late.screen.in_line.startswith(str(words.KEYS_SEAT(n=16)))
    assert refusal(table, table.host_page, m.BringIn("Zoë")) == str(phones.NOT_NOW)
    table.without_host()
    leave(table, 1)
    (later,) = guests(table, "Yan", first=18)
    table.menu("rematch", "rotate")
    table.wait(5)
    assert (late.screen.status, later.screen.status, waiting(table)) == ("seated", "seated", ["Pia"])


def test_a_bot_cannot_sit_out_and_a_pod_is_told_why_it_cannot_join_a_large_table(lobby):
    table = lobby(laptop=False, table="pods,phones", bot_seats=20)
    assert refusal(table, table.host_page, m.SitOut("Bot Alder")) == str(words.CANNOT_WAIT)
    table.do(lambda: table.sim.pods.press(1, Key.YES))
    table.hear(words.TOO_MANY_FOR_KEYS, m=16)
    assert len(sitters(table)) == 20
