import errno

import pytest

from hardware.board import PortOutcome
from hardware.serial_ports import PICO
from sim.serial_parts import Pn532Model, SerialDevice

FIRST, SECOND, THIRD = (f"/dev/ttyUSB{n}" for n in range(3))


def test_parts_with_the_same_usb_ids_are_told_apart_and_a_stranger_is_asked_once(make_rig):
    rig = make_rig()
    rig.plug(SerialDevice(), rig.wled, rig.pn532)
    assert rig.board.working() and rig.board.can_be_seen() and rig.finder.is_searching()
    rig.wait(60_000)
    assert rig.outcomes == [PortOutcome.SILENT, PortOutcome.STRIP, PortOutcome.READER]
    assert rig.bus.opened == [FIRST, SECOND, THIRD]
    assert not rig.finder.is_searching()


def test_a_controller_that_restarts_as_its_port_opens_is_waited_for(make_rig):
    rig = make_rig()
    rig.wled.restarts_on_open = True
    rig.plug(rig.wled)
    rig.wait(3000)
    assert rig.board.can_be_seen()
    assert rig.bus.opened == [FIRST]


@pytest.mark.parametrize("named", [(), (FIRST,)])
def test_a_pods_port_is_never_opened(make_rig, named):
    rig = make_rig(named=named)
    rig.plug(SerialDevice(), usb_id=PICO)
    rig.do(rig.finder.search)
    rig.wait(10_000)
    assert rig.bus.opened == []


def test_a_pod_that_takes_a_parts_path_between_two_looks_is_not_opened(make_rig):
    rig = make_rig()
    rig.plug(rig.pn532)
    rig.do(rig.bus.unplug, rig.pn532)
    rig.plug(SerialDevice(), usb_id=PICO)
    assert rig.bus.opened == [FIRST]


def test_a_port_that_is_not_on_usb_is_opened_only_if_it_is_named(make_rig):
    for named, opened in (((), []), ((FIRST,), [FIRST])):
        rig = make_rig(named=named)
        rig.plug(rig.pn532, usb_id=None)
        assert rig.bus.opened == opened


def test_a_laptop_opens_nothing_until_it_is_asked_and_then_only_what_is_there(make_rig):
    rig = make_rig(by_itself=False)
    rig.plug(rig.pn532)
    assert (rig.bus.opened, rig.finder.findings(), rig.board.exists()) == ([], None, False)
    rig.do(rig.finder.search)
    rig.wait(1000)
    assert rig.board.exists() and rig.outcomes == [PortOutcome.READER]
    rig.plug(SerialDevice())
    assert rig.bus.opened == [FIRST]


def test_a_laptop_opens_a_named_port_and_no_other(make_rig):
    rig = make_rig(by_itself=False, named=[SECOND])
    rig.plug(SerialDevice())
    assert rig.outcomes == [PortOutcome.GONE]
    rig.plug(rig.wled)
    assert (rig.bus.opened, rig.outcomes) == ([SECOND], [PortOutcome.STRIP])


def test_a_laptop_takes_a_part_back_in_its_own_socket_but_not_a_printer_under_its_path(make_rig):
    rig = make_rig(by_itself=False)
    rig.plug(rig.pn532)
    rig.do(rig.finder.search)
    rig.wait(1000)
    rig.unplug(rig.pn532)
    rig.plug(SerialDevice())
    assert rig.outcomes == [PortOutcome.GONE]
    rig.plug(rig.pn532)
    assert (rig.bus.opened, rig.outcomes) == ([FIRST, SECOND], [PortOutcome.READER])


@pytest.mark.parametrize(
    ("number", "outcome", "advice"),
    [
        (errno.EACCES, PortOutcome.FORBIDDEN, "dialout"),
        (errno.EBUSY, PortOutcome.HELD, "another program"),
        (errno.EIO, PortOutcome.BROKEN, "cannot be opened"),
    ],
)
def test_a_port_that_will_not_open_is_reported_once_and_tried_again(
    make_rig, caplog, number, outcome, advice
):
    rig = make_rig()
    rig.bus.refusals[rig.pn532] = OSError(number, "no")
    rig.plug(rig.pn532)
    rig.wait(60_000)
    assert rig.outcomes == [outcome]
    assert [advice in message for message in caplog.messages] == [True]
    rig.bus.refusals.clear()
    rig.wait(12_000)
    assert rig.board.working()


def test_a_second_reader_is_spare_until_the_first_goes(make_rig):
    rig = make_rig()
    rig.plug(rig.pn532)
    rig.plug(Pn532Model(rig.field), socket="another")
    assert rig.outcomes == [PortOutcome.READER, PortOutcome.SPARE]
    rig.unplug(rig.pn532)
    rig.wait(2000)
    assert rig.outcomes == [PortOutcome.READER]


def test_at_rest_the_ports_ids_are_not_read(make_rig, monkeypatch):
    rig = make_rig()
    rig.plug(rig.pn532, rig.wled)
    monkeypatch.setattr(rig.bus, "ports", lambda named: pytest.fail("listed"))
    assert rig.wait(60_000) == []
