"""More time for one seat."""

import pytest

from controller.wording import sharing as words
from hardware.phones.messages import GiveTime, MoveSeat
from tests.controller.evening.hosting import FIVE, guests
from tests.controller.rig import plan


def time_for(table, kind):
    """In seconds, from the end of its line."""
    prompt = table.until(kind)
    return (prompt.deadline - table.sim.screens.public(brief=True).quiet_at) / 1000


def test_it_is_said_and_shown_and_follows_its_player(lobby):
    table = lobby()
    ada, *_ = guests(table, *FIVE)
    before = table.host_page.screen.setup.night
    table.send(table.host_page, GiveTime(2, 150))
    table.hear(words.TIME_GIVEN[150], seat=2)
    table.send(table.host_page, MoveSeat(2, 5))
    assert [(it.name, it.time) for it in ada.screen.room.sitters if it.time > 100] == [("Ben", 150)]
    assert table.host_page.screen.setup.night != before
    table.send(table.host_page, GiveTime(5, 100))
    assert table.host_page.screen.setup.night == before


@pytest.mark.parametrize(("seat", "percent"), [(1, 100), (1, 300), (8, 150)])
def test_it_lengthens_the_reading_and_a_vote_alike_and_a_defence_only_for_its_own_seat(
    make_table, seat, percent
):
    table = make_table(plan(table="phones", dealing="table"))
    table.until("begin")
    table.send(table.host_page, GiveTime(seat, percent))
    assert time_for(table, "ready") == 45 * percent / 100
    table.without_bots().until("accuse")
    accused, accuser, seconder = [it for it in table.sim.asking("accuse").seats if it != seat][:3]
    table.accuse(accuser, accused)
    table.answer(seconder, "second")
    assert time_for(table, "defend") == table.sim.settings.pace.defence
    assert time_for(table, "vote") == table.sim.settings.pace.vote * percent / 100
