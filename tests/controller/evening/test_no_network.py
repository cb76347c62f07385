"""A table whose Wi-Fi is gone says so."""

from controller.wording import phones as words
from tests.controller.rig import plan


def test_it_reads_out_no_address_that_phones_cannot_reach(make_table):
    table = make_table(plan(table="phones")).without_host()
    table.sim.phones.driver.on_a_network = False
    table.hear(words.NO_NETWORK, seconds=10)
    table.wait(200)
    assert not table.heard(words.BY_ADDRESS)
    assert "not on any network" in table.board_page.screen.room.offline
    table.do(lambda: table.sim.phones.driver.set_network(True))
    table.hear(words.NETWORK_BACK, seconds=30)
    assert "192.0.2.1:8080" in table.lines[-1]
    assert not table.board_page.screen.room.offline


def test_a_loss_at_night_is_told_by_day(start):
    table = start("night 1", table="buttons,phones")
    table.do(lambda: table.sim.phones.driver.set_network(False))
    table.until("day 1")
    assert not table.heard(words.NO_NETWORK)
    table.hear(words.NO_NETWORK)


def test_a_new_address_is_no_news(start):
    table = start("accuse", table="phones")
    table.do(lambda: table.sim.phones.driver.set_network(True))
    table.wait(60)
    assert not table.heard(words.NO_NETWORK) and not table.heard(words.NETWORK_BACK)
