"""What the models stand in for: hidapi's threads, the kernel's files, and SDL."""

import asyncio
import os
import queue
import subprocess
import sys
import threading

import pytest

from hardware.handsets import usb_handsets
from hardware.handsets.buzzers import Buzzers
from hardware.handsets.event_nodes import EventNodes
from hardware.handsets.gamepads import Gamepads
from hardware.handsets.hid import Hid
from hardware.signals import HandsetKey, HandsetLost, Key
from sim.handsets.pad import MODELS, Pad
from sim.handsets.usb import sysfs_facts

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It is Linux's own.")


class BlockingHidapi:
    """One set, whose writes block until they are allowed."""

    def __init__(self):
        self.reports, self.written = queue.Queue(), []
        self.writing, self.may_write, self.closed = threading.Event(), threading.Event(), threading.Event()

    def enumerate(self, vendor):
        return [{"path": b"set", "vendor_id": 0x54C, "product_id": product} for product in (2, 2, 0x268)]

    def device(self):
        return self

    def open_path(self, path):
        assert path == b"set"

    def set_nonblocking(self, on):
        self.blocks = not on

    def read(self, most, ms=0):
        assert ms > 0 or not self.blocks  # hidapi would block for ever.
        if (report := self.reports.get()) is None:
            raise OSError("read error")
        return list(bytes.fromhex(report))

    def write(self, report):
        self.writing.set()
        self.may_write.wait()
        self.written.append(report.hex())
        return len(report)

    def close(self):
        self.closed.set()


def test_a_lamp_write_that_blocks_holds_up_neither_the_loop_nor_the_keys():
    hid, signals = Hid(), asyncio.Queue()
    hid.api = api = BlockingHidapi()

    async def main():
        driver = Buzzers(hid, print)
        driver.start(signals.put_nowait)
        handsets = [(await signals.get()).handset for _ in range(4)]
        api.writing.wait()
        for handset in handsets:
            driver.light(frozenset([handset]))
        for report in (*["7f7f0100f0"] * 400, "7f", "7f7f0000f0", None):
            api.reports.put(report)
        seen = [await signals.get() for _ in range(3)]
        assert seen == [*(HandsetKey("set#1", "red", down) for down in (True, False)), HandsetLost("set#1")]
        assert not api.closed.is_set()  # hidapi would free what the write is using.
        api.may_write.set()
        driver.close()

    asyncio.run(main())
    assert api.closed.wait(10) and api.written == ["00" * 8] * 2


def test_the_real_libraries_load_and_look_for_handsets():
    async def main():
        for driver in usb_handsets():
            driver.start(lambda signal: None)
            assert not [problem for problem in driver.problems() if "cannot be used" in problem]
            driver.close()

    asyncio.run(main())


@on_linux
def test_of_the_kernels_nodes_only_a_gamepads_is_opened_and_waited_on(tmp_path):
    (tmp_path / "dev/input").mkdir(parents=True)
    pad = Pad(lambda events: os.write(far_end, events), MODELS[0])
    facts = sysfs_facts(pad, "usb-1.2/input0")
    keyboard = {"capabilities/key": facts["capabilities/key"][:-1] + "40000000"}
    buzz, power_button = {"id/vendor": "054c", "id/product": "0002"}, {"capabilities/key": "10000000000000 0"}
    for n, differences in enumerate((keyboard, buzz, power_button, {})):
        os.mkfifo(tmp_path / f"dev/input/event{n}")
        for name, fact in (facts | differences).items():
            path = tmp_path / f"sys/class/input/event{n}/device/{name}"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(fact + "\n")
    far_end, signals = os.open(tmp_path / "dev/input/event3", os.O_RDWR), asyncio.Queue()

    async def main():
        driver = Gamepads(EventNodes(tmp_path), print)
        driver.start(signals.put_nowait)
        arrived = signals.get_nowait()
        assert arrived.port == "usb-1.2/input0" and "event3" in arrived.handset and signals.empty()
        pad.push(Key.NO, True)
        assert await signals.get() == HandsetKey(arrived.handset, "289", True)
        driver.close()

    asyncio.run(main())
    os.close(far_end)


# SDL's own virtual joystick. It has a process to itself, since the window's tests use SDL's events too.
SDL_EVENING = """
import ctypes, pygame
from hardware.handsets.sdl_gamepads import SdlGamepads
from sim.clock import VirtualLoop

sdl, loop, driver = ctypes.CDLL(pygame.joystick.__file__), VirtualLoop(), SdlGamepads(print)
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
tell = lambda it: print(getattr(it, "button", type(it).__name__), getattr(it, "down", ""))
loop.call(lambda: driver.start(tell))
index = sdl.SDL_JoystickAttachVirtual(0, 2, 4, 1)
stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
loop.advance(600)
moves = [("Button", 3, 1), ("Button", 3, 0), ("Hat", 0, 8), ("Hat", 0, 0), ("Axis", 0, 32767)]
for what, which, value in moves:
    getattr(sdl, "SDL_JoystickSetVirtual" + what)(stick, which, value)
    loop.advance(20)
sdl.SDL_JoystickDetachVirtual(index)
loop.advance(20)
"""


@on_linux
def test_sdl_reports_a_pad_that_comes_is_used_and_goes():
    done = subprocess.run([sys.executable, "-c", SDL_EVENING], capture_output=True, text=True, check=True)
    told = " ".join(done.stdout.split())
    assert "HandsetArrived 3 True 3 False left True left False right True" in told
    assert told.endswith("HandsetLost")
