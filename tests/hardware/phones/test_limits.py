"""One device can neither stall the table nor lock the others out."""

import json
from random import Random

import pytest

from engine.game import MOST_SEATS
from hardware.phones import limits
from hardware.phones.messages import HostMessage
from hardware.signals import BOARD, HOST_PAGE, PageClosed, PageOpened

GREEDY = "192.0.2.66"


def test_an_oversized_message_is_refused(room):
    message = b'{"type":"play-again"}'
    assert room.guest().say(message.ljust(limits.MESSAGE_BYTES)).open
    assert room.guest().say(message.ljust(limits.MESSAGE_BYTES + 1)).refused == "bad-message"


def test_a_flood_of_pings_closes_only_its_own_socket(room):
    flooder, ada = room.guest(), room.guest()
    for _ in range(500):
        flooder.say("ping")
    assert flooder.refused == "busy" and len(flooder.of_type("pong")) < limits.MESSAGES.burst
    assert ada.say("join", name="Ada").open


@pytest.mark.parametrize("seated", [True, False])
def test_a_flood_of_requests_gains_nothing_by_a_new_socket_and_spares_its_neighbour(room, seated):
    flooder, ada = room.seated(2) if seated else (room.guest(), room.guest())
    for _ in range(20):
        tab = room.hello(token=flooder.token)
        for _ in range(50):
            tab.say("play-again")
    assert tab.refused == "busy" and len(room.requests) < limits.REQUESTS.burst
    assert ada.say("play-again").open and room.requests[-1].client == ada.id
    room.wait(1000)
    assert room.hello(token=flooder.token).say("play-again").open


def test_a_flood_of_requests_gains_little_by_new_tokens(room):
    (ada,) = room.seated(1, GREEDY)
    for _ in range(30):
        flooder = room.guest(GREEDY)
        for _ in range(50):
            flooder.say("play-again")
    assert len(room.requests) < limits.GUEST_REQUESTS.burst
    assert ada.say("play-again").open and room.guest().say("join", name="Ben").open


def test_a_flood_of_boards_shuts_out_no_board_at_another_address(room):
    for _ in range(2 * limits.REQUESTS.burst):
        room.board(GREEDY)
    assert room.board().open


def test_rates_go_by_the_walls_clock(make_room):
    room = make_room(speed=20)
    hasty = room.guest()
    for _ in range(2 * limits.REQUESTS.burst):
        room.loop.advance(limits.REQUESTS.every_ms)
        hasty.say("play-again")
    assert hasty.refused == "busy"


def test_codes_can_be_guessed_only_slowly_and_others_get_in_meanwhile(room):
    (ada,) = room.seated(1, GREEDY)
    guesses = []
    for _ in range(100):
        guesses += [room.hello(address=GREEDY, code=room.wrong_code) for _ in range(5)]
        room.wait(100, [ada])
    judged = sum(guess.refused == "code" for guess in guesses)
    assert judged <= limits.WRONG_CODES.burst + 10_000 / limits.WRONG_CODES.every_ms
    assert guesses[-1].refused == "busy"
    assert not room.do(lambda: room.driver.admits_code(room.driver.code, GREEDY))
    assert room.guest().token and room.hello(address=GREEDY, token=ada.token).token


def test_an_honest_phone_at_a_guessers_address_only_waits_its_turn(room):
    for _ in range(limits.WRONG_CODES.burst + 2):
        room.hello(code=room.wrong_code)
    honest = room.guest()
    assert honest.got == []
    room.wait(limits.CODE_QUEUE_MS)
    assert honest.token


def test_sixteen_phones_and_their_boards_may_share_an_address(room):
    assert all(each.token is not None for _ in range(16) for each in (room.guest(), room.board()))


def test_one_device_cannot_keep_the_disk_busy_with_new_tokens(room):
    assert [room.guest(GREEDY).refused for _ in range(100)][-1] == "busy"
    assert room.writes == limits.NEW_TOKENS.burst
    assert room.guest().token


def test_a_fifth_tab_takes_the_place_of_the_quietest(room):
    first = room.guest()
    tabs = [room.hello(token=first.token) for _ in range(limits.TABS - 1)]
    room.wait(2000, [first, *tabs[1:]])
    assert room.hello(token=first.token).open
    assert [each.refused for each in (first, *tabs)] == [None, "full", None, None]


def test_a_crowd_of_sockets_pushes_out_only_its_own(room):
    others = [*room.seated(16, GREEDY), room.host(), room.board(), room.guest()]
    crowd = [room.board(GREEDY) for _ in range(200)]
    assert sum(each.open for each in crowd) == limits.GUEST_SOCKETS - 2
    assert all(each.open for each in others) and room.guest("192.0.2.2").open


def test_the_caps_fit_in_the_256_files_that_macos_allows():
    assert limits.SEATED_SOCKETS + limits.GUEST_SOCKETS + limits.VISITORS <= 256 - 32
    # A socket for each seat, for as many who wait, and for the host.
    assert limits.SEATED_SOCKETS > 2 * MOST_SEATS


def test_spare_tabs_make_room_and_no_seated_phone_loses_its_last(room):
    phones = room.seated(32)
    tabs = [room.hello(token=phone.token) for phone in phones[8:] for _ in range(limits.TABS - 1)]
    still_open = [each for each in (*phones, *tabs, room.host()) if each.open]
    assert len(still_open) == limits.SEATED_SOCKETS
    assert {each.token for each in still_open} > {each.token for each in phones}


def test_sockets_whose_seats_are_cleared_count_against_the_guests_cap(room):
    phones = room.seated(16)
    tabs = [room.hello(token=phone.token) for phone in phones for _ in range(limits.TABS - 1)]
    room.driver.set_seated([])
    assert sum(each.open for each in (*phones, *tabs, room.board("192.0.2.2"))) == limits.GUEST_SOCKETS


def test_a_flood_of_tokens_never_pushes_out_one_that_had_a_seat(make_room):
    before = make_room()
    (ada,) = before.seated(1)
    before.guest()
    room = make_room(before.kept)  # Its game has yet to be resumed, so nobody is seated.
    for _ in range(limits.TOKENS + 50):
        room.guest(GREEDY)
        room.wait(1000)
    assert len(room.kept["phones"]) == limits.TOKENS
    assert room.hello(token=ada.token).token == ada.token


# Fuzzing.

ODD = (None, True, -1, 2**64, 1e308, 1.5, "", "\ud800", "\0", "狼" * 401, [], {}, [[[]]], "yes", 3, "Ada")
SHAPES = (
    {"type": "ping"},
    {"type": "answer", "number": 1, "value": 2},
    {"type": "join", "name": "Ada"},
    {"type": "take-over", "seat": 2},
    {"type": "start"},
    {"type": "consent", "request": 1, "allow": True},
    {"type": "hello", "page": "seat", "code": "", "token": ""},
    {"type": "hello", "page": "host", "token": "0" * 32},
)


def garbled(random):
    message = dict(random.choice(SHAPES))
    if random.random() < 0.3:
        message[random.choice([*message, "seat"])] = random.choice(ODD)
    text = bytearray(json.dumps(message).encode())
    match random.randrange(20):
        case 0:
            text[random.randrange(len(text))] = random.randrange(256)
        case 1:
            del text[random.randrange(len(text)) :]
        case 2:
            return random.choice((b"[" * 4000, b'{"a":' * 800, b'{"x":' + b"[" * 4000, b"9" * 4000))
        case 3:
            return random.randbytes(random.randrange(64))
    return bytes(text)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_sent_an_honest_phone_plays_on_and_its_screen_is_its_own(room, seed):
    random, (ada,) = Random(seed), room.seated(1)
    callers, tokens = [], [""]
    for step in range(3000):
        callers = [each for each in callers if each.open]
        if len(callers) < 5:
            token, page = random.choice(tokens), random.choice(("seat", "seat", "board"))
            new = room.call(GREEDY)
            callers.append(
                new.say("hello", page=page, code=room.driver.code, token=token) if step % 7 else new
            )
            tokens.append(new.token or "")
        caller = random.choice(callers).say(garbled(random))
        assert caller.screens == []
        if step % 50 == 0:
            room.show(ada.id, step)
            room.show(HOST_PAGE, step)
            room.wait(1500, [ada])
    assert ada.open and ada.screens == list(range(0, 3000, 50))
    assert len(room.requests) > 100
    for sent in room.requests:
        assert sent.client not in (ada.id, BOARD, HOST_PAGE) and not isinstance(sent.request, HostMessage)
    opened = set()
    for signal in room.signals:
        assert (signal.client in opened) != isinstance(signal, PageOpened)
        (opened.remove if isinstance(signal, PageClosed) else opened.add)(signal.client)
