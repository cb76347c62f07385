"""The Pico's pins, USB port and watchdog."""

import select
import sys

import machine
import neopixel

from firmware import pins
from firmware.display import Display
from firmware.pod import Parts
from firmware.protocol import KEYS

WATCHDOG_MS = 3000
_BLOCK_BYTES = 128

# `wolfmoot flash` writes these. They lie outside the package, so that new firmware keeps them.
_DISPLAY, _ID = "display.txt", "id.txt"
_KEY_PINS = {"left": pins.LEFT, "right": pins.RIGHT, "yes": pins.YES, "no": pins.NO}


class Board(Parts):
    def __init__(self) -> None:
        self.uid = _setting(_ID) or "".join([f"{byte:02x}" for byte in machine.unique_id()])
        bus = machine.I2C(0, sda=machine.Pin(pins.SDA), scl=machine.Pin(pins.SCL), freq=400_000)
        self.display = Display(bus, _setting(_DISPLAY))
        self._keys = [machine.Pin(_KEY_PINS[key], machine.Pin.IN, machine.Pin.PULL_UP) for key in KEYS]
        self._lamp = neopixel.NeoPixel(machine.Pin(pins.LAMP), 1)
        self._usb = select.poll()
        self._usb.register(sys.stdin, select.POLLIN)
        self._byte = bytearray(1)
        self._block = memoryview(bytearray(_BLOCK_BYTES))
        self._watchdog: machine.WDT | None = None

    def receive(self, wait_ms: int) -> bytes:
        """A block of what has come, small enough for the keys to be read between blocks.

        Each byte is asked for by itself, because on a Pico any longer read waits for the rest: if the Pi
        died mid-line, that would leave a secret on the screen. `ipoll`, unlike `poll`, allocates nothing.
        """
        count, byte, block = 0, self._byte, self._block
        ready, read = self._usb.ipoll, sys.stdin.buffer.readinto
        while count < _BLOCK_BYTES:
            for _ in ready(wait_ms):
                break
            else:
                break
            if not read(byte):
                break
            block[count] = byte[0]
            count += 1
            wait_ms = 0
        return bytes(block[:count]) if count else b""

    def send(self, line: bytes) -> None:
        sys.stdout.buffer.write(line)

    def show(self, pixels: bytes, lamp: tuple[int, int, int]) -> bool:
        self._lamp.fill(lamp)
        self._lamp.write()
        return self.display.show(pixels)

    def levels(self) -> int:
        levels, bit = 0, 1
        for key in self._keys:
            if not key.value():
                levels |= bit
            bit <<= 1
        return levels

    def feed_watchdog(self) -> None:
        """The first call starts it."""
        if self._watchdog is None:
            self._watchdog = machine.WDT(timeout=WATCHDOG_MS)
        self._watchdog.feed()

    def stop_watchdog(self) -> None:
        """Or it would restart the Pico in the middle of being flashed. MicroPython has no call for this."""
        if self._watchdog is not None:
            rp2350 = "RP2350" in getattr(sys.implementation, "_machine", "")
            control = 0x400D8000 if rp2350 else 0x40058000
            machine.mem32[control] = machine.mem32[control] & ~(1 << 30)


def _setting(name: str) -> str:
    try:
        with open(name) as setting:
            return str(setting.read()).strip().lower()
    except OSError:
        return ""
