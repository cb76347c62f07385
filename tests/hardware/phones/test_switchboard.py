"""Who is let in, and what they are sent."""

import re

import pytest

from hardware.phones import limits
from hardware.phones.messages import Answer, Start
from hardware.signals import BOARD, HOST_PAGE, PageClosed, PageOpened, PageSent


def test_the_code_earns_a_token_of_128_bits_which_then_needs_no_code(room):
    ada, ben = room.guest(), room.guest()
    assert re.fullmatch("[0-9a-f]{32}", ada.token) and ada.token != ben.token
    assert re.fullmatch("/host/[0-9a-f]{32}", room.driver.host_path)
    room.hello(token=ada.token).say("answer", number=3, value="yes")
    assert room.signals == [PageOpened(ada.id), PageOpened(ben.id), PageSent(ada.id, Answer(3, "yes"))]


def test_a_code_may_be_typed_with_spaces(room):
    assert room.hello(code=f" {room.driver.code[:3]} {room.driver.code[3:]}").token


@pytest.mark.parametrize("zero", [0x660, 0x6F0, 0x966, 0xFF10, 0x1E950], ids=hex)
def test_a_code_may_be_typed_in_any_scripts_digits_and_among_marks_of_direction(room, zero):
    def typed(code):
        return "\u200f\u061c" + "".join(chr(zero + int(digit)) for digit in code) + "\u202c"

    assert room.hello(code=typed(room.driver.code)).token
    assert room.hello(code=typed(room.wrong_code)).refused == "code"
    assert room.hello(code=typed(room.driver.code) + "x").refused == "code"


def test_every_page_is_told_when_the_table_stops(room):
    pages = [room.guest(), room.board(), room.host()]
    room.do(room.driver.close)
    assert [(page.refused, page.open) for page in pages] == [("off", False)] * 3


@pytest.mark.parametrize(
    ("hello", "why"),
    [
        ({}, "code"),
        ({"code": "wolves"}, "code"),
        ({"code": "ζ"}, "code"),
        ({"token": "0" * 32}, "token"),
        ({"page": "board"}, "code"),
        ({"page": "board", "code": "1"}, "code"),
        ({"page": "host"}, "token"),
        ({"page": "kitchen"}, "bad-message"),
        ({"page": "host", "token": "é" * 32}, "token"),
    ],
)
def test_a_wrong_code_or_token_is_refused_and_shown_nothing(room, hello, why):
    room.show(BOARD, "board")
    room.show(HOST_PAGE, "host")
    caller = room.hello(**hello)
    assert caller.got == [{"type": "refused", "why": why}] and not caller.open
    assert room.signals == []


def test_neither_the_code_nor_a_seats_token_opens_the_hosts_page(room):
    assert room.hello("host", code=room.driver.code, token=room.guest().token).refused == "token"


def test_a_seats_token_does_not_open_the_board(room):
    assert room.hello("board", token=room.guest().token).refused == "token"


def test_a_token_from_another_table_is_replaced_if_the_code_is_right(room):
    assert room.hello(token="0" * 32, code=room.driver.code).token not in (None, "0" * 32)


def test_a_token_is_handed_out_only_once_it_is_kept(room):
    room.disk_ms = 500
    phones = [room.guest() for _ in range(10)]
    room.wait(499)
    assert [phone.got for phone in phones] == [[]] * 10
    room.wait(501)
    assert all(phone.id in room.kept["phones"] for phone in phones)
    assert room.writes == 2


def test_a_failing_disk_turns_newcomers_away_and_nobody_else(room):
    ada = room.guest()
    room.disk_works = False
    assert room.guest().refused == "busy"
    assert room.hello(token=ada.token).token == ada.token


def test_the_code_and_tokens_survive_a_restart_and_no_seats_token_is_stored(make_room):
    before = make_room()
    ada = before.guest()
    after = make_room(before.kept)
    assert (after.driver.code, after.driver.host_path) == (before.driver.code, before.driver.host_path)
    after.hello(token=ada.token)
    assert after.signals == [PageOpened(ada.id)]
    assert ada.token not in str(before.kept)


@pytest.mark.parametrize("kept", [7, [], {"code": "1"}, {"code": "123456", "host": ""}])
def test_what_was_kept_and_cannot_be_read_is_replaced(make_room, kept):
    room = make_room(kept)
    assert room.hello("host", token="").refused == "token"
    assert room.host().open and room.guest().open


def test_a_phone_that_is_signed_out_stays_out_after_a_restart(make_room):
    room = make_room()
    ada = room.guest()
    room.do(lambda: room.driver.sign_out(ada.id))
    room.show(ada.id, "a secret")
    assert ada.refused == "signed-out" and ada.screens == []
    for each in (room, make_room(room.kept)):
        assert each.hello(token=ada.token, code=each.driver.code).refused == "signed-out"


def test_a_new_host_token_shuts_the_old_page_out(room):
    old = room.host()
    room.do(room.driver.renew_host_token)
    assert old.refused == "signed-out"
    assert room.hello("host", token=old.token).refused == "token"
    assert room.host().token == room.kept["host"]


def test_a_new_code_leaves_tokens_good(room):
    ada, old = room.guest(), room.driver.code
    while room.driver.code == old:
        room.do(room.driver.renew_code)
    assert room.hello(code=old).refused == "code"
    assert room.hello(token=ada.token, code=old).token == ada.token


def test_a_screen_goes_to_each_tab_of_its_client_and_to_nobody_else(room):
    ada, ben, board, host, silent = room.guest(), room.guest(), room.board(), room.host(), room.call()
    tab = room.hello(token=ada.token)
    room.show(ada.id, "old")
    room.show(ada.id, "wolf")
    room.show(ada.id, "wolf")
    room.show("", "for nobody")
    assert ada.screens == tab.screens == ["old", "wolf"]
    assert room.hello(token=ada.token).screens == ["wolf"]
    assert ben.screens == board.screens == host.screens == silent.screens == []


def test_a_client_closes_with_its_last_tab(room):
    ada = room.guest()
    tab = room.hello(token=ada.token)
    room.do(lambda: room.driver.disconnect(ada.socket))
    assert room.signals == [PageOpened(ada.id)]
    room.do(lambda: room.driver.disconnect(tab.socket))
    assert room.signals[1:] == [PageClosed(ada.id)]


def test_each_page_may_send_only_what_is_its_to_send(room):
    assert room.guest().say("start").refused == "bad-message"
    assert room.board().say("answer", number=1, value=1).refused == "bad-message"
    assert room.call().say("join", name="Ada").refused == "bad-message"
    assert room.guest().say("answer", number=1, value=1, seat=2).refused == "bad-message"
    assert room.guest().say("hello", page="board", code=room.driver.code).refused == "bad-message"
    assert room.host().say("start").open
    assert room.requests == [PageSent(HOST_PAGE, Start())]


def test_nothing_is_heard_from_a_phone_whose_code_is_still_to_be_judged(room):
    room.disk_ms = 100
    assert room.guest().say("join", name="Ada").refused == "bad-message"
    room.wait(200)
    assert room.signals == []


@pytest.mark.parametrize("speed", [1, 20])
def test_a_socket_that_falls_silent_is_closed_by_the_walls_clock(make_room, speed):
    room = make_room(speed=speed)
    hung, lively, mute = room.guest(), room.guest(), room.call()
    room.wait(limits.SILENCE_MS * speed, [lively])
    assert hung.open
    room.wait(1000 * speed, [lively])
    assert not hung.open and room.signals[-1] == PageClosed(hung.id)
    room.wait(limits.PATIENCE_MS * speed, [lively])
    assert lively.open and lively.of_type("pong") and not mute.open


def test_a_screen_tells_the_tables_time_and_speed(make_room):
    room = make_room(speed=4)
    board = room.board()
    room.wait(1234)
    room.show(BOARD, {"a": 1})
    assert board.got[-1] == {"type": "screen", "now": 1234, "speed": 4, "screen": {"a": 1}}


def test_a_stalled_reader_gets_only_the_latest_screen_and_delays_no_other_tab(room):
    slow = room.guest()
    quick = room.hello(token=slow.token)
    room.do(lambda: room.driver.stalled(slow.socket))
    for n in range(5):
        room.show(slow.id, n)
    slow.say("ping")
    assert quick.screens == [0, 1, 2, 3, 4] and len(slow.got) == 1
    room.do(lambda: room.driver.drained(slow.socket))
    assert slow.screens == [4]


def test_a_reader_that_stays_stalled_is_dropped_though_it_pings(room):
    slow = room.guest()
    room.do(lambda: room.driver.stalled(slow.socket))
    room.wait(limits.PATIENCE_MS + 2000, [slow])
    assert not slow.open
