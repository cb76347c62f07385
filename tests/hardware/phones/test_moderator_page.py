"""The moderator's page is sent every secret, so it has a token of its own, and no player's device gets it."""

import pytest

from hardware.signals import MODERATOR_PAGE

SECRETS = {"cards": "all"}
ELSEWHERE = "192.0.2.9"


def token_in(path):
    return path.rpartition("/")[2]


def offer(room, phone=""):
    room.do(lambda: room.driver.renew_moderator_token(phone=phone))
    room.show(MODERATOR_PAGE, SECRETS)
    return token_in(room.driver.moderator_path(phone))


def test_only_its_own_token_opens_it(room):
    token, (phone,) = offer(room), room.seated(1)
    host = token_in(room.driver.host_path)
    for proof in (
        {"code": room.driver.code},
        {"token": phone.token},
        {"token": host},
        {"token": token[:-1]},
        {},
    ):
        caller = room.hello("moderator", **proof)
        assert caller.refused == "token" and not caller.screens
    assert len(token) == len(host)
    assert room.hello("moderator", token=token).screens == [SECRETS]
    assert not phone.screens and not room.host().screens and not room.board().screens


def test_with_no_moderator_an_empty_token_opens_nothing(room):
    room.show(MODERATOR_PAGE, SECRETS)
    assert room.driver.moderator_path() == ""
    assert room.hello("moderator", token="").refused == "token"


def test_a_token_that_was_made_for_a_phone_is_in_no_other_path(room):
    one, other = room.seated(2)
    assert offer(room, one.id)
    assert room.driver.moderator_path() == room.driver.moderator_path(other.id) == ""


def test_a_new_token_shuts_the_old_page_and_forgets_its_screen(room):
    page = room.hello("moderator", token=(old := offer(room)))
    room.do(room.driver.renew_moderator_token)
    assert page.refused == "signed-out" and room.hello("moderator", token=old).refused == "token"
    assert not room.hello("moderator", token=token_in(room.driver.moderator_path())).screens


def test_the_token_outlasts_a_restart(room, make_room):
    token = offer(room)
    assert make_room(room.kept).hello("moderator", token=token).token == token


def test_a_players_device_is_known_by_its_seats_token_or_by_its_address(room):
    token, ada, ben = offer(room), room.guest("192.0.2.1"), room.guest("192.0.2.2")
    room.driver.set_playing([ada.id])
    for caller in (
        room.hello("moderator", ELSEWHERE, token=token, seat_token=ada.token),
        room.hello("moderator", "192.0.2.1", token=token),
    ):
        assert caller.refused == "playing" and not caller.screens
    bens = room.hello("moderator", "192.0.2.2", token=token, seat_token=ben.token)
    assert bens.screens == [SECRETS]
    room.do(lambda: room.driver.set_playing([ada.id, ben.id]))
    assert bens.refused == "playing"


def test_an_address_that_several_seats_have_is_a_routers_even_if_only_one_still_plays(room):
    room.driver.set_playing([room.seated(5)[0].id])
    assert room.hello("moderator", token=offer(room)).screens == [SECRETS]


def test_loopback_is_no_sign_of_a_players_device(room):
    room.driver.set_playing([room.guest("127.0.0.1").id])
    assert room.hello("moderator", "127.0.0.1", token=offer(room)).screens == [SECRETS]


@pytest.mark.parametrize(
    "request_",
    [
        {"message": "answer-for", "answers": [{"seat": 1, "number": 1, "value": 2}]},
        {"message": "end-step", "number": 1},
        {"message": "step-back"},
        {"message": "set-voice", "on": False},
        {"message": "set-stepping", "on": False},
        {"message": "make-ruling", "kind": "kill", "seat": 1},
    ],
    ids=lambda it: it["message"],
)
def test_no_other_page_may_ask_what_it_may(room, request_):
    for caller in (room.host(), *room.seated(1), room.board()):
        assert caller.say(**request_).refused == "bad-message"
    assert not room.requests
    assert room.hello("moderator", token=offer(room)).say(**request_).open and room.requests
