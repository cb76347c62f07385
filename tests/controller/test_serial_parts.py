"""Whole evenings with a PN532 and a pixel string, through their real drivers."""

from dataclasses import replace
from itertools import product

import pytest

from controller.evening.phones.usb_parts import _OUTCOMES
from controller.moderating.choices import SCAN
from controller.wording import faults
from hardware.board import PortOutcome
from hardware.phones.messages import FindParts
from hardware.strip.driver import Strip
from sim.plan import LampKind, Plan, ReaderKind
from sim.serial_parts import SerialDevice
from sim.table import SimTable
from tests.controller.rig import plan
from tests.controller.secrecy import leaks

BOUGHT = {"reader": "pn532", "lamps": "strip"}


@pytest.mark.parametrize(
    ("game", "table"), [("werewolf", "buzzers"), ("mercia", "pods"), ("mercia-box", "gamepads")]
)
def test_each_game_is_scanned_lit_and_played_to_its_end(make_table, game, table):
    rig = make_table(Plan(game, 5, table, seed=2, **BOUGHT))
    rig.until("rematch")
    assert len(rig.of_kind("tag")) >= 5 and rig.sim.centre.usb.pn532.polls
    _, dark, *later = [record["lit"] for record in rig.of_kind("lamps")]
    assert dark == [] and {"sun", "moon", "seat-5"} <= {lamp for lit in later for lamp in lit}
    # The controller's own effect, which lights every pixel, never comes back.
    assert not any("seat-16" in lit for lit in later)


@pytest.mark.long
@pytest.mark.parametrize("lamps", LampKind)
@pytest.mark.parametrize("reader", ReaderKind)
@pytest.mark.parametrize(
    ("game", "table"),
    [*product(("werewolf", "mercia-box"), ("buzzers", "gamepads")), ("mercia", "pods,phones")],
)
def test_every_mix_of_parts_plays_to_the_end(make_table, game, table, reader, lamps):
    rig = make_table(Plan(game, 5, table, seed=2, reader=reader, lamps=lamps))
    rig.until("rematch")
    assert rig.sim.told_ending and len(rig.of_kind("tag")) >= 5
    assert {"sun", "moon", "seat-5"} <= {lamp for record in rig.of_kind("lamps") for lamp in record["lit"]}


@pytest.mark.parametrize(
    ("game", "table"), [("werewolf", "buzzers"), ("werewolf", "pods"), ("mercia", "pods")]
)
@pytest.mark.long
def test_the_strings_bytes_give_no_secret_away(game, table):
    found, seconds = leaks(game, table, 8, 1, **BOUGHT)
    assert found == [] and seconds > 45


def test_a_colour_that_depends_on_a_secret_is_found(monkeypatch):
    run, show_pixels = SimTable.run, Strip.show_pixels

    async def tinted(table, tagged):
        [strip] = [part for part in table.board.parts if isinstance(part, Strip)]
        wolves = sum(seat for seat, card in enumerate(table.plan.deal) if card == "werewolf")

        def tint(pixels):
            at = 3 * strip.layout.places["moon"]
            show_pixels(strip, pixels[:at] + bytes([pixels[at] and 1 + wolves]) + pixels[at + 1 :])

        strip.show_pixels = tint
        await run(table, tagged)

    monkeypatch.setattr(SimTable, "run", tinted)
    assert [leak.split()[0] for leak in leaks("werewolf", "buttons", 7, 1, **BOUGHT)[0]] == ["strip"]


def test_a_reader_that_is_unplugged_in_the_deal_is_asked_for_and_the_deal_goes_on(make_table):
    table = make_table(replace(plan(), **BOUGHT))
    usb = table.sim.centre.usb
    table.until("scan-card")
    table.do(lambda: usb.bus.unplug(usb.pn532))
    table.hear(faults.READER_DEAF)
    table.do(lambda: usb.bus.plug(usb.pn532))
    table.hear(faults.READER_BACK)
    table.until("night 1")


class Laptop(SimTable):
    def _board(self):
        board = super()._board()
        board.finder.by_itself = False
        return board


def test_a_laptop_offers_scanning_only_once_the_host_has_had_it_look_for_its_reader(make_table):
    table = make_table(
        Plan("werewolf", 5, "phones", laptop=True, reader="pn532"), table=Laptop
    ).without_host()
    table.wait(30)
    bus, host = table.sim.centre.usb.bus, table.host_page
    table.do(lambda: bus.plug(SerialDevice()))

    def offers_scanning():
        table.wait(1)
        [dealing] = [option for option in host.screen.setup.options if option.name == "dealing"]
        return any(SCAN in value for value in dealing.values)

    table.do(lambda: table.sim.phones.page(1).send(FindParts()))
    assert not offers_scanning() and bus.opened == [] and host.screen.usb_parts.lines == ()
    table.do(lambda: host.send(FindParts()))
    assert offers_scanning() and host.screen.usb_parts.searching
    table.wait(10)
    reader, stranger = host.screen.usb_parts.lines
    assert reader == "The card reader is on /dev/ttyUSB0." and "does not answer" in stranger
    assert not host.screen.usb_parts.searching


def test_every_outcome_has_words_for_the_hosts_page():
    assert set(_OUTCOMES) == set(PortOutcome)
