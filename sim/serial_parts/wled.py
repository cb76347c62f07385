"""A WLED controller with a string of pixels, as its source has it behave on the serial line and by UDP."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hardware import clock
from hardware.board import Colour
from sim.serial_parts.bus import SerialDevice

BLACK: Colour = (0, 0, 0)
OWN_EFFECT: Colour = (255, 160, 0)
LIVE_MS = 2500
BOOT_MS = 1800
_RATES = range(0xB1, 0xB8)


class WledModel(SerialDevice):
    """`pixels` are what the string shows, and `on_change` is called when they change.

    It is set to `count` pixels, and a new one to 30. With `hung`, it takes nothing in.

    - It starts with its own effect lit, and goes back to that 2.5 s after the last frame, unless it is off.
    - The first frame on the serial line shows black.
    - Frames are scaled by its own brightness. Switching it off while they come darkens them.
    - Its parser never times out, so a frame that is cut short eats the next, whose pixels act as commands.
    """

    def __init__(self, count: int = 50, on_change: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.count, self._on_change = count, on_change
        self.hung = self.restarts_on_open = self.swaps_red_and_green = False
        self.pixels: tuple[Colour, ...] = (BLACK,) * count
        self._to_lose = 0
        self._waiting = b""
        self._timer: asyncio.TimerHandle | None = None
        self._reset()

    def power_on(self, send: Callable[[bytes], None]) -> None:
        super().power_on(send)
        self._reset()
        self._show()

    def power_off(self) -> None:
        super().power_off()
        self._reset()
        self._show()

    def port_opened(self) -> None:
        if self.restarts_on_open:
            self.restart()

    def restart(self) -> None:
        """As after a dip in its power, which its USB bridge may ride out."""
        self._reset()
        self._deaf = True
        self._timer = clock.call_later(BOOT_MS, self._boot)

    def cut_next_frame(self, by: int) -> None:
        """Lose so many bytes from the end of the next frame."""
        self._to_lose = by

    def receive(self, data: bytes) -> None:
        if self._to_lose and data.startswith(b"Ada"):
            data, self._to_lose = data[: -self._to_lose], 0
        self._waiting += b"" if self.hung else data
        while self._waiting and not self._deaf and (taken := self._parse(self._waiting)):
            self._waiting = self._waiting[taken:]

    def receive_packet(self, data: bytes) -> bytes | None:
        """A packet to its UDP port. Return the answer, which goes to the sender's port 65442."""
        if self.hung or self._deaf or not self.powered:
            return None
        if data[:1] == b"\x02" and len(data) > 4:
            self._go_live(1000 * data[1])
            self._take(data[2:])
            self._show()
        elif data[:1] == b"{":
            with suppress(ValueError):
                self._set_state(json.loads(data))
        return b"\xac" if data[:2] == b"\x9c\xaa" else None

    def _reset(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._waiting, self._live, self._deaf, self._on = b"", False, False, True
        self._frame = [BLACK] * self.count
        # The brightness that is set, and the one that frames are shown at.
        self._brightness = self._scale = 128

    def _boot(self) -> None:
        self._reset()
        self._show()
        self._send(b"\xfc\x8c\x00Ada\r\n")

    def _parse(self, data: bytes) -> int:
        """Obey what these bytes begin with. Return how many that took, or 0 if more must come."""
        if data[0] == ord("A"):
            return self._parse_frame(data)
        if data[0] == ord("{"):
            return self._parse_json(data)
        if data[0] == ord("v"):
            self._send(b"WLED 2508020\r\n")
        self._deaf = data[0] in _RATES
        return len(data) - len(data.lstrip(b"\0")) or 1

    def _parse_frame(self, data: bytes) -> int:
        for place, letter in enumerate(data[:3]):
            if letter != b"Ada"[place]:
                return place + 1
        if len(data) < 6:
            return 0
        if data[5] != data[3] ^ data[4] ^ 0x55:
            return 6
        if len(data) < (end := 6 + 3 * (256 * data[3] + data[4] + 1)):
            return 0
        self._take(data[6:end])
        self._go_live(LIVE_MS)
        self._show()
        return end

    def _parse_json(self, data: bytes) -> int:
        try:
            state, end = json.JSONDecoder().raw_decode(data.decode("latin-1"))
        except ValueError:
            return data.find(b"\n") + 1
        if end == len(data):
            return 0
        self._set_state(state)
        if state.get("v"):
            info = {"ver": "0.15.1", "leds": {"count": self.count, "rgbw": False}}
            self._send(json.dumps({"state": {"on": self._on}, "info": info}).encode() + b"\r\n")
        return end + 1

    def _set_state(self, state: dict[str, Any]) -> None:
        self._brightness = state.get("bri", self._brightness)
        self._on = state.get("on", self._on or "bri" in state)
        if "on" in state or "bri" in state:
            self._scale = self._brightness * self._on
        self._live &= state.get("live", True)
        self._show()

    def _take(self, data: bytes) -> None:
        red, green = (1, 0) if self.swaps_red_and_green else (0, 1)
        taken = list(zip(data[red::3], data[green::3], data[2::3], strict=False))[: self.count]
        self._frame[: len(taken)] = taken

    def _go_live(self, ms: int) -> None:
        if not self._live:
            self._live, self._scale, self._frame = True, self._brightness, [BLACK] * self.count
        if self._timer is not None:
            self._timer.cancel()
        self._timer = clock.call_later(ms, lambda: self._set_state({"live": False}))

    def _show(self) -> None:
        if self._live:
            pixels = tuple(
                self._frame if self._scale == 255 else (_dim(it, self._scale) for it in self._frame)
            )
        else:
            pixels = (_dim(OWN_EFFECT, self._brightness * self._on * self.powered),) * self.count
        if pixels != self.pixels:
            self.pixels = pixels
            self._on_change()


def _dim(colour: Colour, brightness: int) -> Colour:
    red, green, blue = (level * brightness // 255 for level in colour)
    return red, green, blue
