"""The simulator's Buzz! sets, gamepad, PN532 and WLED controller, each behind a USB gadget."""

import asyncio
import json
from pathlib import Path
from random import Random

from hardware.handsets.buzzers import HANDSETS
from hardware.handsets.event_nodes import EV_ABS, EV_KEY, EVENT
from hardware.signals import Key
from sim.handsets import buzz_set
from sim.handsets.buzz_set import BuzzSet, Quirks
from sim.handsets.hub import COLOURS
from sim.handsets.pad import MODELS, Pad
from sim.serial_parts import SerialDevice, SimSerialParts
from sim.serial_parts.terminals import Terminal
from tools.vm_test.guest.usb import HidGadget, SerialGadget

# Who holds the handsets at each port, for the players in sitecustomize.py.
HOLDERS = Path("/run/vm-test.holders")
# WCH's CH9102. Unlike the more usual CH340, it is a standard serial device, which a gadget can be.
_BRIDGE = (0x1A86, 0x55D4)
# Three axes, twelve buttons and four spare bits in. hid-dr refuses a pad without seven bytes out, for rumble.
_PAD_DESCRIPTOR = bytes.fromhex(
    "0501 0904 a101 7508 9503 1500 26ff00 0930 0931 0932 81027501 950c 2501 0509 1901 290c 8102 9504 8101"
    "7508 9507 26ff00 0600ff 0902 9102 c0"
)
_FIRST_BUTTON, _UNWIRED_AXIS = 0x120, 2


class UsbBuzzSet:
    """`lit` has each handset whose lamp has ever been on."""

    def __init__(self, name: str, holders: list[int]) -> None:
        self.holders, self.lit = holders, set[int]()
        self.gadget = HidGadget(name, (buzz_set.VENDOR, buzz_set.PRODUCT), buzz_set.DESCRIPTOR, self._take)
        self.set = BuzzSet(self.gadget.send, Quirks(starts_mute=True))

    def push(self, holder: int, key: Key, down: bool) -> None:
        self.set.push(self.holders.index(holder) + 1, COLOURS[key], down)

    def unplug(self) -> None:
        self.gadget.unplug()
        self.set.lose_power()

    def _take(self, report: bytes) -> None:
        self.set.take_output(report)
        self.lit |= {holder for holder, lamp in zip(self.holders, self.set.lamps, strict=False) if lamp}


class UsbPad:
    """The simulator's pad makes events. This turns them back into the reports that would cause them."""

    def __init__(self, holder: int) -> None:
        self.holders, self._pad = [holder], Pad(self._report, model := MODELS[0])
        self.gadget = HidGadget("pad", (model.vendor, model.product), _PAD_DESCRIPTOR, lambda report: None)
        self._axes, self._buttons = bytearray([127] * 3), 0

    def push(self, holder: int, key: Key, down: bool) -> None:
        self._pad.push(key, down)

    def wander(self, to: int) -> None:
        self._report(EVENT.pack(0, 0, EV_ABS, _UNWIRED_AXIS, to))

    def _report(self, events: bytes) -> None:
        for _, _, kind, code, value in EVENT.iter_unpack(events):
            if kind == EV_ABS:
                self._axes[code] = value
            elif kind == EV_KEY:
                bit = code - _FIRST_BUTTON
                self._buttons = self._buttons & ~(1 << bit) | value << bit
        self.gadget.send(bytes(self._axes) + self._buttons.to_bytes(2, "little"))


class UsbSerialPart:
    def __init__(self, name: str, device: SerialDevice) -> None:
        self.gadget, self._device = SerialGadget(name, _BRIDGE), device

    def plug(self, port: int) -> None:
        self._terminal = Terminal(self._device, self.gadget.plug(port))

    def unplug(self) -> None:
        self.gadget.unplug()
        self._terminal.unplug()


class BoughtParts:
    """Three sets and a gamepad. Players are known by their numbers, and the buzzers left over lie idle."""

    SPARE_PORT = 6

    def __init__(self, buzzers: list[int], gamepad: int, serial: SimSerialParts) -> None:
        self.sets = [UsbBuzzSet(f"buzz{n}", buzzers[n * HANDSETS :][:HANDSETS]) for n in range(3)]
        self.pad = UsbPad(gamepad)
        self.reader, self.strip = UsbSerialPart("pn532", serial.pn532), UsbSerialPart("wled", serial.wled)
        self._handsets: list[UsbBuzzSet | UsbPad] = [*self.sets, self.pad]

    def plug_all(self) -> None:
        for port, handsets in enumerate(self._handsets):
            self.plug(handsets, port)
        self.reader.plug(4)
        self.strip.plug(5)

    def plug(self, handsets: UsbBuzzSet | UsbPad, port: int) -> None:
        handsets.gadget.plug(port)
        HOLDERS.write_text(json.dumps({str(each.gadget.port): each.holders for each in self._handsets}))

    def push(self, holder: int, key: Key, down: bool) -> None:
        next(each for each in self._handsets if holder in each.holders).push(holder, key, down)

    async def chatter(self) -> None:
        """Every set repeats its report at each interval, and the pad's unwired axis never rests."""
        random = Random(0)
        while True:
            for each in self.sets:
                each.set.report()
            self.pad.wander(random.randrange(256))
            await asyncio.sleep(buzz_set.INTERVAL_MS / 1000)
