"""The host can see and undo who has what: the host's page, seats, places in the line, and the code."""

import errno

import pytest

from controller import scores
from controller.storage import Store
from controller.storage.disk import Disk
from controller.wording import evening, phones
from hardware.phones import messages as m
from hardware.signals import AddressesChanged
from sim.phones import SimPage
from sim.phones.network import MemoryDriver
from tests.controller.evening.hosting import FIVE, begun, guests, host_page_of, refusal, sitters
from tests.controller.rig import EIGHT, plan

NAMES = [f"Guest {letter}{number}" for letter in "AB" for number in range(40)]


def from_one_device(table, names):
    pages = [SimPage(table.sim.phones.driver, "seat", "192.0.2.66") for _ in names]
    for page, name in zip(pages, names, strict=True):
        table.do(page.open)
        table.wait(0.1)
        table.send(page, m.Join(name))
    return pages


def waiting(table):
    return list(table.host_page.screen.room.waiting)


@pytest.fixture
def playing(make_table):
    """At the first day. The wolves have killed somebody."""
    table = make_table(plan(table="phones", laptop=True, bots="random"))
    table.until("accuse")
    table.wait(0.1)
    return table


def dead_seat(table):
    return next(place.seat for place in table.host_page.screen.public.table.places if not place.alive)


def test_the_host_sees_who_has_the_page_and_can_take_it_back_from_one_alone(lobby):
    table = lobby()
    ada, ben = guests(table, "Ada", "Ben")
    host = table.host_page
    for seat in (1, 2):
        table.send(host, m.ShareHost(seat))
    path, adas, bens = ada.screen.host_path, host_page_of(table, ada), host_page_of(table, ben)
    table.send(host, m.TakeBackHost("Ada"))
    assert [guest.has_host_page for guest in host.screen.guests] == [False, True] and not ada.screen.host_path
    assert host.connected and bens.connected and not adas.connected
    assert host_page_of(table, ada, path).refused == "token"
    table.hear(phones.LOST_HOST_PAGE, seat=1, seconds=60)


def test_however_many_have_the_page_the_laptop_keeps_it(lobby):
    table = lobby()
    pages = [table.host_page]
    for seat, phone in enumerate(guests(table, *FIVE), 1):
        table.send(table.host_page, m.ShareHost(seat))
        pages.append(host_page_of(table, phone))
        assert all(page.connected for page in pages)


def test_a_guest_who_is_removed_and_joins_again_has_lost_the_hosts_page(lobby):
    table = lobby()
    (ada,) = guests(table, "Ada")
    table.send(table.host_page, m.ShareHost(1))
    path, adas = ada.screen.host_path, host_page_of(table, ada)
    table.send(table.host_page, m.RemoveGuests(("Ada",)))
    table.send(ada, m.Join("Ada"))
    assert not ada.screen.host_path and not adas.connected and not host_page_of(table, ada, path).connected


def costly(table):
    """The choices of the host's menu that the page asks about, and its choice that changes nothing."""
    (menu,) = [ask for ask in table.host_page.asks if ask.style == "menu"]
    return [choice.value for choice in menu.choices if choice.cost], menu.back


def test_a_guest_who_is_removed_at_the_ending_is_told_and_has_neither_the_page_nor_a_new_code(playing):
    playing.until("rematch")
    host, ada = playing.without_bots().host_page, playing.phone(1)
    playing.send(host, m.ShareHost(1))
    adas = host_page_of(playing, ada)
    playing.send(host, m.RemoveSeat(1))
    assert ada.screen.sent_away == str(phones.REMOVED) and not ada.screen.host_path and not adas.connected
    assert refusal(playing, host, m.ShareHost(1))
    playing.send(host, m.RenewCode())
    assert ada.refused == "code" and host.screen.room.code.encode() not in ada.sent


def test_an_undo_that_brings_a_player_back_gives_them_their_seat_back(playing):
    playing.without_bots()
    living = [it.seat for it in playing.host_page.screen.public.table.places if it.alive and it.seat > 2]
    playing.lynch(1, living[0], 2, [1, 2, *living[1:]])
    playing.until(lambda: playing.phone(living[0]).screen.may_stand_up)
    playing.send(playing.phone(living[0]), m.StandUp())
    assert playing.host_page.screen.room.sitters[living[0] - 1].gone
    playing.from_the_menu("undo")
    playing.menu("undo", "undo")
    assert not playing.host_page.screen.room.sitters[living[0] - 1].gone


def test_in_play_what_would_lose_something_is_asked_about(playing):
    playing.pause()
    assert costly(playing) == (["power-off"], None)
    playing.menu("pause", "end")
    assert costly(playing) == ([], "keep")
    playing.menu("sure", "keep")
    playing.menu("pause", "go-on")
    playing.until("rematch")
    playing.wait(0.1)
    assert costly(playing) == (["power-off"], None)


def test_guests_are_told_that_the_host_has_ended_the_game(playing):
    playing.from_the_menu("end")
    playing.menu("sure", "end")
    playing.wait(5)
    assert {playing.phone(seat).screen.notice.text for seat in range(1, 9)} == {str(phones.HOST_ENDED_GAME)}


def test_pages_keep_the_game_as_the_table_goes_off_and_say_that_it_is_saved(playing):
    seat = dead_seat(playing)
    playing.pause()
    log = playing.board_page.screen.public.log
    playing.menu("pause", "power-off")
    playing.wait(0.3)
    shown = playing.board_page.screen.public
    assert shown.status == str(phones.OFF_WITH_GAME_STATUS)
    assert log and shown.log == log and not shown.table.places[seat - 1].alive


def test_with_a_full_disk_no_page_says_that_the_game_is_saved(make_table, tmp_path, monkeypatch):
    def full(self, changes):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = make_table(plan(table="phones", laptop=True), store=Store.open(tmp_path, threaded=False))
    table.until("accuse")
    monkeypatch.setattr(Disk, "_commit", full)
    table.from_the_menu("power-off")
    table.hear(evening.NOT_SAVED)
    table.wait(0.3)
    assert table.board_page.screen.public.status == str(phones.OFF_STATUS)


def test_so_it_is_while_cards_are_dealt(make_table):
    table = make_table(plan(table="phones", laptop=True, dealing="own-cards"))
    table.until("dealt")
    table.pause()
    assert costly(table) == (["deal", "end", "power-off"], None)


@pytest.mark.long
def test_one_device_cannot_crowd_the_others_out_and_the_host_can_remove_all_its_names(lobby):
    table = lobby()
    *_, last = from_one_device(table, NAMES)
    (extra,) = from_one_device(table, ["One more"])
    assert extra.screen.notice.text == str(phones.LINE_FULL)
    (ada,) = guests(table, "Ada")
    assert ada.screen.status == "watching" and last.screen.sent_away == str(phones.PUSHED_OUT)
    host = table.host_page
    table.send(host, m.RemoveSeat(1))
    assert ada.screen.status == "seated"
    (group,) = host.screen.groups
    table.send(host, m.RemoveGuests(tuple(guest.name for guest in group.guests)))
    assert (sitters(table), waiting(table)) == (["Ada"], [])


@pytest.mark.long
def test_a_full_line_of_phones_that_have_gone_keeps_nobody_from_a_free_seat(lobby):
    table = lobby()
    for page in from_one_device(table, NAMES):
        table.do(page.close)
    table.send(table.host_page, m.RemoveGuests(tuple(NAMES[:40])))
    assert not sitters(table)
    (ada,) = from_one_device(table, ["Ada"])
    assert ada.screen.status == "seated"


def test_a_freed_seat_goes_to_whoever_waits_and_the_host_can_drop_a_waiting_name(lobby):
    table = lobby()
    first, *_ = guests(table, *NAMES[:40], "Ada", "Ben", "Cleo")
    table.send(table.host_page, m.RemoveGuests(("Ada",)))
    table.send(first, m.StandUp())
    assert (sitters(table)[-1], waiting(table)) == ("Ben", ["Cleo"])
    assert refusal(table, table.host_page, m.RemoveGuests(("Cleo", "Ada"))) == str(phones.NO_SUCH_GUEST)
    assert waiting(table) == ["Cleo"]


def test_a_new_code_shuts_out_the_board_and_all_who_have_no_name(lobby):
    table = lobby()
    ada, troll = guests(table, "Ada", "Troll")
    host, board, old = table.host_page, table.board_page, ada.screen.room.code
    token = troll.token
    table.send(host, m.RemoveGuests(("Troll",)))
    table.send(host, m.RenewCode())
    new = table.sim.phones.driver.code
    assert new != old and ada.screen.room.join_url.endswith(new) and ada.connected and host.connected
    assert (troll.refused, board.refused) == ("code", "code") and new.encode() not in troll.sent + board.sent
    table.do(troll.open)
    table.wait(0.1)
    assert troll.token != token


def test_a_new_code_shuts_out_a_phone_whose_token_is_still_being_saved(lobby, tmp_path):
    table = lobby(Store.open(tmp_path, threaded=False, commit_delay_ms=500))
    table.wait(30)
    late, heard = table.new_phone(20), []
    late.on_message = heard.append
    table.send(table.host_page, m.RenewCode())
    table.wait(1)
    assert late.refused == "code" and len(heard) == 1


def test_the_invitation_follows_the_machines_address_and_the_hosts_choice(lobby, monkeypatch):
    found, preferred = ["http://192.0.2.1:8080"], []
    monkeypatch.setattr(
        MemoryDriver, "addresses", lambda _: sorted(found, key=lambda it: it not in preferred)
    )
    monkeypatch.setattr(MemoryDriver, "prefer_address", lambda _, url: preferred.append(url))
    store = Store.open(None, threaded=False)
    table = lobby(store)
    found[:] = ["http://192.0.2.2:8080", "http://192.0.2.3:8080"]
    table.do(lambda: table.sim.phones.driver._listener(AddressesChanged()))
    assert table.board_page.screen.room.join_url.startswith(found[0])
    host = table.host_page
    assert refusal(table, host, m.ChooseAddress("http://example.test/j/1")) == str(phones.NO_SUCH_CHOICE)
    table.send(host, m.ChooseAddress(host.screen.other_urls[0]))
    assert table.board_page.screen.room.join_url.startswith(found[1])
    preferred.clear()
    assert lobby(store.rehearsal()).board_page.screen.room.join_url.startswith(found[1])


def test_typing_a_seated_name_leads_to_that_seat_but_only_the_host_gives_it(playing):
    new = playing.new_phone(20)
    assert refusal(playing, new, m.Join(" cleo")) == str(phones.NAME_HAS_A_SEAT(name="Cleo"))
    assert (new.screen.namesake, new.screen.own, playing.host_page.screen.requests) == (3, None, ())


def test_a_watcher_on_a_new_device_has_their_own_name_back(playing):
    (old,) = guests(playing, "Zoe", first=20)
    new = playing.new_phone(21)
    assert "already" in refusal(playing, new, m.Join("Zoe"))
    playing.do(old.close)
    playing.wait(0.1)
    assert not refusal(playing, new, m.Join("Zoe")) and waiting(playing) == ["Zoe"]


def test_a_full_tables_regulars_are_all_offered(lobby):
    store = Store.open(None, threaded=False)
    for name in NAMES[:40]:
        scores.remember_regular(store, name)
    assert set(lobby(store).new_phone(20).screen.regulars) == set(NAMES[:40])


def test_a_watcher_who_has_closed_the_browser_is_not_dealt_in(lobby):
    table, _ = begun(lobby, bot_seats=5)
    table.until("night 1")
    gone, here = guests(table, "Ada", "Ben")
    table.do(gone.close)
    table.until("rematch")
    table.menu("rematch", "rematch")
    table.until("ready")
    assert here.screen.own and "Ada" not in sitters(table) and waiting(table) == ["Ada"]


def test_play_again_says_whom_it_waits_for_and_goes_on_once_they_are_marked_as_gone(playing):
    playing.until("rematch")
    playing.without_bots().do(playing.phone(8).close)
    for seat in range(1, 7):
        playing.send(playing.phone(seat), m.PlayAgain())
    seven, eight = sitters(playing)[6:]
    assert playing.phone(1).screen.room.held_up == (
        f"Waiting for {seven} and {eight} (out of touch). {phones.REMATCH_WITHOUT!s}"
    )
    assert costly(playing)[0] == ["rematch", "power-off"]
    playing.send(playing.host_page, m.RemoveGuests((eight,)))
    assert costly(playing)[0] == ["power-off"]
    playing.send(playing.phone(7), m.StandUp())
    playing.until("ready", 120)
    assert len(sitters(playing)) == 6


def test_guests_are_told_why_the_next_game_cannot_begin(lobby):
    table = lobby()
    (ada,) = guests(table, "Ada")
    assert ada.screen.room.held_up == table.host_page.screen.setup.obstacle != ""


@pytest.mark.parametrize("how", ["menu", "page"])
def test_the_dead_can_be_marked_as_gone_which_changes_nothing_in_this_game(playing, how):
    seat, journal = dead_seat(playing), playing.without_bots().store.latest_journal()
    if how == "menu":
        playing.from_the_menu("leave")
        playing.menu("leave", seat)
        playing.menu("sure-leave", "leave")
    else:
        playing.send(playing.host_page, m.RemoveSeat(seat))
    assert playing.board_page.screen.room.sitters[seat - 1].gone and playing.store.latest_journal() == journal
    name = sitters(playing)[seat - 1]
    playing.from_the_menu("end")
    playing.menu("sure", "end")
    playing.wait(5)
    assert name not in sitters(playing) and len(sitters(playing)) == len(EIGHT) - 1


def test_a_seat_that_is_marked_as_gone_stays_so_when_it_is_taken_over(playing):
    seat, host = dead_seat(playing), playing.without_bots().host_page
    playing.send(host, m.RemoveSeat(seat))
    playing.send(new := playing.new_phone(20), m.TakeOver(seat))
    playing.send(host, m.Consent(host.screen.requests[0].number, True))
    assert new.screen.own.seat == seat and new.screen.sent_away == str(phones.WENT_HOME)
    assert host.screen.room.sitters[seat - 1].gone


def test_a_living_player_is_not_removed_from_a_page(playing):
    seat = dead_seat(playing) % 8 + 1
    assert refusal(playing, playing.host_page, m.RemoveSeat(seat)) == str(phones.STILL_PLAYING)
    assert refusal(playing, playing.phone(seat), m.StandUp()) == str(phones.STILL_PLAYING)


def test_at_night_the_host_is_not_told_which_guests_are_away(lobby):
    table, pages = begun(lobby, *FIVE)
    table.until(lambda: table.sim.screens.public().night)
    for page in [pages[0], *guests(table, "Zoe", "Yan", first=20)]:
        table.do(page.close)
    table.wait(1)
    screen = table.host_page.screen
    assert screen.public.night and not any(guest.away for guest in screen.guests) and not screen.groups
