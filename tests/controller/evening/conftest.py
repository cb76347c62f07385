import pytest

from controller.games.werewolf import words as werewolf
from controller.storage import Store
from controller.wording import moderator as words
from hardware.phones import messages as m
from tests.controller.evening.hosting import arranged_table, guests, refusal
from tests.controller.evening.moderating import DEAL, NAMES, Desk
from tests.controller.rig import plan


@pytest.fixture
def lobby(make_table):
    """A laptop's table with its phones' pages open, at which nobody has done anything yet."""

    def lobby(store=None, laptop=True, table="phones", **arranged):
        its_plan = plan(table=table, laptop=laptop, dealing="table", humans=16)
        rig = (
            make_table(its_plan, store=store, table=arranged_table(**arranged)).without_bots().without_host()
        )
        rig.wait(6)
        return rig

    return lobby


@pytest.fixture
def desk(lobby):
    """Six players with no phones, at the wolf's first call."""

    def desk(*first, store=None, deal=DEAL):
        desk = Desk(lobby(store, deal=deal, moderator_link=True, keeps_guests=True))
        desk.send(*map(m.AddGuest, NAMES), *first)
        desk.begin()
        return desk

    return desk


@pytest.fixture
def hanged(lobby, tmp_path):
    """Seat 3 has just been hanged, at a table of phones."""
    table = lobby(Store.open(tmp_path, threaded=False), deal=DEAL, keeps_guests=True)
    pages = guests(table, *NAMES)
    table.send(table.host_page, m.Start())
    table.until("accuse")
    table.wait(1)
    assert refusal(table, table.host_page, m.SetModerator("Cleo")) == str(words.CANNOT_MODERATE)
    table.lynch(1, 3, 2, (1, 2, 4, 5))
    table.hear(werewolf.HANGED, seat=3)
    table.pause()
    table.send(table.host_page, m.SetModerator("Cleo"))
    table.hear(words.SEAT_APPOINTED, seat=3)
    return Desk(table, pages[2].screen.moderator_path, pages[2].address), pages
