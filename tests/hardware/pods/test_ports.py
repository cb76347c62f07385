import asyncio
import json
import os
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
from serial.tools import list_ports

from hardware.pods import FixedPorts, Pods, UsbPorts
from hardware.serial_ports import open_port
from hardware.signals import Key, PodArrived, PodKey, PodLost
from sim.clock import VirtualLoop
from sim.pods import SimPods
from tests.firmware.rig import ROOT, until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="real pods are played on Unix only")


@pytest.fixture
def pty():
    near, far = os.openpty()
    yield os.ttyname(far)
    os.close(near)
    os.close(far)


def test_usb_ids_are_read_only_when_a_device_comes_or_goes(monkeypatch):
    class Port(SimpleNamespace):
        def __lt__(self, other):
            return self.device < other.device

    attached, looks = [Port(device="modem", vid=1, pid=5)], []
    monkeypatch.setattr(list_ports, "comports", lambda: looks.append(1) or attached)
    monkeypatch.setattr(
        "hardware.serial_ports.os", SimpleNamespace(listdir=lambda _: [port.device for port in attached])
    )
    usb = UsbPorts()
    assert usb.find() == usb.find() == []
    attached.append(Port(device="pico", vid=0x2E8A, pid=5))
    assert usb.find() == usb.find() == ["pico"]
    assert len(looks) == 2


def test_a_port_that_another_program_holds_is_reported_once(pty, caplog, tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.service.UNIT", tmp_path)
    loop, pods = VirtualLoop(), Pods(FixedPorts([pty]))
    with open_port(pty):
        loop.call(lambda: pods.start(print))
        loop.advance(10_000)
    assert len(caplog.messages) == 1
    assert "systemctl stop wolfmoot" in pods.problems()[0]


def test_a_pod_that_reads_nothing_never_holds_up_the_table(pty):
    with open_port(pty) as port:
        for _ in range(200):
            FixedPorts([]).write(port, bytes(1400))
        with pytest.raises(BlockingIOError):
            for _ in range(10):
                os.write(port.fileno(), bytes(1400))


def test_pods_on_ptys_arrive_answer_and_are_unplugged():
    ids = SimPods(2).id_of

    async def evening(process):
        pods, heard = Pods(FixedPorts(json.loads(process.stdout.readline()))), []
        pods.start(heard.append)
        await until(lambda: len(heard) == 2)
        assert set(heard) == {PodArrived(ids(1)), PodArrived(ids(2))}
        print("press 2 yes", file=process.stdin, flush=True)
        await until(lambda: len(heard) == 3)
        print("unplug 2", file=process.stdin, flush=True)
        await until(lambda: len(heard) == 5)
        assert heard[2:] == [PodKey(ids(2), Key.YES, True), PodKey(ids(2), Key.YES, False), PodLost(ids(2))]
        pods.close()

    command = [sys.executable, "-m", "sim.ptypods", "2"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        asyncio.run(evening(process))
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux says whether a port is exclusive")
def test_the_kernel_keeps_other_programs_out_for_as_long_as_the_port_is_ours(pty):
    import fcntl

    def exclusive(descriptor):
        return any(fcntl.ioctl(descriptor, 0x80045440, bytes(4)))  # TIOCGEXCL

    async def use():
        other, usb = os.open(pty, os.O_RDWR), FixedPorts([pty])
        port = usb.open(pty, lambda: None)
        during = exclusive(other)
        usb.close(port, b"")
        after = exclusive(other)
        os.close(other)
        return during, after

    assert asyncio.run(use()) == (True, False)


def test_a_port_that_will_not_close_holds_up_neither_the_stop_nor_a_later_open(pty):
    drained = threading.Event()

    async def use():
        usb = FixedPorts([pty])
        port = usb.open(pty, lambda: None)
        close = port.close
        port.close = lambda: (drained.wait(20), close())
        usb.close(port, b"bye")
        assert port.is_open
        with pytest.raises(OSError, match="stopped reading"):
            usb.open(pty, lambda: None)
        drained.set()
        await until(lambda: not port.is_open)

    asyncio.run(use())
