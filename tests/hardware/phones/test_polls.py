"""Sockets made of HTTP requests, on virtual time."""

import base64
import json

import pytest

from hardware.phones import limits
from hardware.phones.messages import Join
from hardware.phones.polls import HOLD_MS, Polls
from hardware.phones.tokens import phone_id
from hardware.signals import PageClosed, PageSent

GREEDY = "192.0.2.66"


class Request:
    def __init__(self, address):
        self.address, self.answer = address, None

    def reply(self, reply):
        assert self.answer is None, "answered twice"
        self.answer = reply

    @property
    def news(self):
        return json.loads(self.answer.body)


class Poller:
    def __init__(self, room, polls, address="192.0.2.1"):
        self.room, self.polls, self.address, self.id, self.heard = room, polls, address, "new", 0
        self.id = self.post("open").answer.body.decode()

    def post(self, verb, **headers):
        asked = {f"wolfmoot-{name}": value for name, value in {"channel": self.id, **headers}.items()}
        request = Request(self.address)
        request.channel = self.room.do(lambda: self.polls.take(f"/poll/{verb}", asked, request))
        return request

    def say(self, kind, **fields):
        return self.post("say", message=base64.b64encode(json.dumps({"type": kind, **fields}).encode()))

    def hear(self):
        self.heard += 1
        return self.post("hear", heard=str(self.heard - 1))

    def join(self):
        self.say("hello", page="seat", code=self.room.driver.code)
        self.phone = phone_id(self.hear().news[0]["token"])
        return self


@pytest.fixture
def poller(room):
    polls = Polls(room.driver)
    return lambda *address: Poller(room, polls, *address)


def test_a_phone_joins_is_heard_and_is_shown_its_own_screen_at_once(room, poller):
    ada, ben = poller().join(), poller().join()
    ada.say("join", name="Ζωή")
    assert room.requests == [PageSent(ada.phone, Join("Ζωή"))]
    waiting, other = ada.hear(), ben.hear()
    room.show(ada.phone, "wolf")
    assert waiting.news[0]["screen"] == "wolf" and other.answer is None


def test_a_wait_with_no_news_ends_in_a_pong_and_keeps_the_phone_at_the_table(room, poller):
    ada = poller().join()
    for _ in range(20):
        waiting = ada.hear()
        room.wait(HOLD_MS)
        assert waiting.news == [{"type": "pong"}]
    assert PageClosed(ada.phone) not in room.signals
    room.wait(limits.SILENCE_MS)
    assert room.signals[-1] == PageClosed(ada.phone) and ada.hear().answer.status == 410


def test_waiting_does_not_keep_a_channel_that_never_says_hello(room, poller):
    mute = poller()
    for _ in range(limits.PATIENCE_MS // HOLD_MS + 1):
        mute.hear()
        room.wait(HOLD_MS)
    assert mute.post("say").answer.status == 410


def test_between_two_requests_no_screen_is_queued(room, poller):
    ada = poller().join()
    for n in range(5):
        room.show(ada.phone, n)
    assert [it["screen"] for it in ada.hear().news] == [4]


def test_a_refusal_waits_for_the_next_request_and_then_the_channel_is_gone(room, poller):
    ada = poller().join()
    ada.say("start")
    ada.say("join", name="Ada")
    assert ada.hear().news == [{"type": "refused", "why": "bad-message"}] and room.requests == []
    assert ada.hear().answer.status == 410


@pytest.mark.parametrize(
    "message", ["", "{}", "é", base64.b64encode(b'{"type":"ping"}'.ljust(limits.MESSAGE_BYTES + 1))]
)
def test_a_malformed_or_oversized_message_is_refused(poller, message):
    ada = poller().join()
    ada.post("say", message=message)
    assert ada.hear().news[-1]["why"] == "bad-message"


def test_a_flood_of_messages_is_refused(poller):
    ada = poller().join()
    for _ in range(limits.MESSAGES.burst + 1):
        ada.say("ping")
    assert ada.hear().news == [{"type": "refused", "why": "busy"}]


def test_only_a_channels_own_id_of_128_bits_speaks_for_it(room, poller):
    ada, other = poller().join(), poller()
    assert len(bytes.fromhex(ada.id)) == 16 and ada.id != other.id
    for other.id in ("", "new", ada.id[:-1], ada.phone):
        assert other.say("join", name="Ada").answer.status == other.hear().answer.status == 410
    assert room.requests == []


def test_a_request_without_the_header_opens_nothing(room, poller):
    """Another site's page can send a bare POST, and an old browser adds no `Origin` to it."""
    request = Request(GREEDY)
    room.do(lambda: Polls(room.driver).take("/poll/open", {}, request))
    assert request.answer.status == 400


def test_after_a_lost_reply_the_channel_ends_since_the_next_patch_would_not_fit(room, poller):
    ada = poller().join()
    ada.heard -= 1
    assert ada.hear().answer.status == 410 and room.signals[-1] == PageClosed(ada.phone)


def test_a_channel_holds_only_one_request(room, poller):
    ada = poller().join()
    first, second = (ada.post("hear", heard="1") for _ in range(2))
    assert first.answer.status == second.answer.status == 410


def test_a_page_that_closes_is_missed_at_once(room, poller):
    ada = poller().join()
    waiting = ada.hear()
    room.do(lambda: waiting.channel.gave_up(waiting))
    assert room.signals[-1] == PageClosed(ada.phone)


def test_channels_that_are_not_let_in_push_out_only_their_own(room, poller):
    others = [poller(GREEDY).join(), poller()]
    crowd = [poller(GREEDY) for _ in range(2 * limits.VISITORS)]
    assert sum(each.hear().answer is None for each in crowd) == limits.VISITORS - 1
    assert all(each.hear().answer is None for each in others)
