"""What pages are sent: little to those that ask for patches, and whole screens to those that do not."""

import json

import pytest
from msgspec.structs import replace

from engine.game import NO
from hardware.phones.messages import Answer, Hello
from sim.phones import page as sim_page
from sim.phones.page import SimPage
from sim.plan import Plan

SEATS = range(1, 17)


def in_english(log):
    return tuple(replace(entry, text=str(entry.text)) for entry in log.entries())


def bytes_for_a_vote(make_table, more_lines):
    table = make_table(Plan("werewolf", 16, "phones", bots="pass", seed=1, dealing="table", laptop=True))
    table.until("accuse")
    table.without_bots()
    log = table.sim.screens._log
    for _ in range(more_lines):
        log.remark(1, "Some line of the log.")
    table.do(table.sim.screens.refresh)
    table.wait(1)
    voters, sent = table.sim.asking("accuse").seats, {seat: [] for seat in SEATS}
    for seat in SEATS:
        table.phone(seat).on_message = sent[seat].append
    table.put_on_trial(*voters[:3])
    for seat in voters:
        table.answer(seat, "vote", NO)
    table.until("accuse")
    table.wait(5)
    assert table.phone(1).screen.public.log == in_english(log)[-sim_page.LOG_LINES :]
    return [sum(map(len, texts)) for texts in sent.values()]


@pytest.mark.long
def test_a_vote_costs_each_phone_20_kb_or_less_however_long_the_log_is(make_table):
    early = bytes_for_a_vote(make_table, 0)
    assert max(early) <= 20_000 and bytes_for_a_vote(make_table, 9000) == early


@pytest.fixture
def first_release(monkeypatch):
    """Pages say only what the first release's protocol had. Return the type of each message they get."""
    send, receive, types = SimPage.send, SimPage.receive, set()

    def as_released(self, message):
        if isinstance(message, Hello):
            fields = {"type": "hello", "page": message.page, "code": message.code, "token": message.token}
        elif isinstance(message, Answer):
            fields = {"type": "answer", "number": message.number, "value": message.value}
        else:
            return send(self, message)
        return send(self, json.dumps(fields).encode())

    def noting_types(self, line, text):
        types.add(text and json.loads(text)["type"])
        receive(self, line, text)

    monkeypatch.setattr(SimPage, "send", as_released)
    monkeypatch.setattr(SimPage, "receive", noting_types)
    return types


def test_pages_of_the_first_release_join_host_and_play_on_whole_screens(make_table, first_release):
    table = make_table(Plan("werewolf", 7, "phones", bots="random", seed=3, dealing="table", laptop=True))
    table.until("accuse")
    log = table.sim.screens._log
    for _ in range(2 * sim_page.LOG_LINES):
        log.remark(1, "Some line of the log.")
    table.until(lambda: table.sim.told_ending)
    for page in (table.board_page, table.host_page, table.phone(1)):
        assert len(page.screen.public.log) > 2 * sim_page.LOG_LINES
        assert page.screen.public.log == in_english(log)
    assert first_release == {"welcome", "screen", "pong"}
