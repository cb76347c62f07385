"""A USB hub full of simulated pods, and the hands that plug and press them."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import serial

from firmware.protocol import KEYS
from hardware.board import Colour
from hardware.pods import Pods, Ports
from hardware.signals import Key
from sim.pods.pico import Pico

# Given a pod's number, whether the line goes to the pod, and the line: what arrives, after how many ms.
Noise = Callable[[int, bool, bytes], Iterable[tuple[int, bytes]]]


class SimPods:
    """Pods are numbered from 1. Once the driver has started, change things only from inside the loop."""

    def __init__(self, count: int, on_screen: Callable[[int], object] | None = None) -> None:
        self.on_screen = on_screen
        self.noise: Noise | None = None
        self._cables: dict[int, _Cable] = {}
        self._sockets = _Sockets()
        self.driver = Pods(self._sockets)
        for n in range(1, count + 1):
            self.plug(n)

    def id_of(self, n: int) -> str:
        return self._cable(n).pico.uid

    def plugged(self, n: int) -> bool:
        return self._cable(n).pico.powered

    def plug(self, n: int) -> None:
        """The driver finds it at its next look, within half a second."""
        if not self.plugged(n):
            self._sockets.cables[f"wolfpod://{n}"] = cable = self._cable(n)
            cable.pico.power(True)

    def unplug(self, n: int) -> None:
        if self.plugged(n):
            self._sockets.cables.pop(f"wolfpod://{n}").pull()

    def restart(self, n: int) -> None:
        """Start the firmware afresh while its port stays open."""
        self._cable(n).pico.power(self.plugged(n))

    def set_display(self, n: int, working: bool) -> None:
        """Loosen the display's data wire, or mend it."""
        self._cable(n).pico.display_works = working

    def press(self, n: int, key: Key) -> None:
        """Close a key's contact. It counts once it has been steady for the firmware's 10 ms."""
        self._touch(n, key, True)

    def release(self, n: int, key: Key) -> None:
        self._touch(n, key, False)

    def pixels(self, n: int) -> bytes:
        return self._cable(n).pico.pixels

    def lamp(self, n: int) -> Colour:
        return self._cable(n).pico.lamp

    def _touch(self, n: int, key: Key, closed: bool) -> None:
        if key not in KEYS:
            raise ValueError(f"a pod has no {key} key")
        # Behind any frame already sent, and never from inside the firmware's own call to `on_screen`.
        asyncio.get_running_loop().call_soon(self._cable(n).pico.touch, key, closed)

    def _cable(self, n: int) -> "_Cable":
        if n not in self._cables:
            if n < 1:
                raise ValueError(f"pods are numbered from 1, so there is no pod {n}")
            self._cables[n] = _Cable(self, n)
        return self._cables[n]


class _Port(serial.SerialBase):
    """The Pi's end of a cable. What is written goes to `written`, and `readable` is the driver's."""

    def __init__(self, written: Callable[[bytes], None], readable: Callable[[], None]) -> None:
        super().__init__()
        self.is_open = True
        self._written, self._readable = written, readable
        self._cut = False
        self._waiting = b""

    def close(self) -> None:
        self.is_open = False

    def arrive(self, data: bytes) -> None:
        self._waiting += data
        while self._waiting and self.is_open and not self._cut:
            self._readable()

    def cut(self) -> None:
        """As on Linux, an unplugged port turns readable, and then fails at everything."""
        self._cut = True
        asyncio.get_running_loop().call_soon(lambda: self.is_open and self._readable())

    def read(self, size: int = 1, /) -> bytes:
        self._check()
        data, self._waiting = self._waiting[:size], self._waiting[size:]
        return data

    def write(self, line: Any, /) -> int:
        self._check()
        self._written(line)
        return len(line)

    def _check(self) -> None:
        if self._cut or not self.is_open:
            raise serial.SerialException("device disconnected")


class _Cable:
    def __init__(self, hub: SimPods, n: int) -> None:
        self.pico = Pico(n, self._to_pi, self._changed)
        self._hub = hub
        self._n = n
        self._port: _Port | None = None

    def connect(self, readable: Callable[[], None]) -> _Port:
        self._port = _Port(partial(self._carry, True, self.pico.receive), readable)
        return self._port

    def pull(self) -> None:
        port, self._port = self._port, None
        if port and port.is_open:
            port.cut()
        self.pico.power(False)

    def _to_pi(self, line: bytes) -> None:
        if self._port:
            self._carry(False, self._port.arrive, line)

    def _carry(self, to_pod: bool, deliver: Callable[[bytes], None], line: bytes) -> None:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            # The driver was closed after the loop ended.
            return
        if self._hub.noise is None:
            loop.call_soon(deliver, line)
            return
        for ms, data in self._hub.noise(self._n, to_pod, line):
            loop.call_later(ms / 1000, deliver, data)

    def _changed(self) -> None:
        if self._hub.on_screen:
            self._hub.on_screen(self._n)


class _Sockets(Ports):
    def __init__(self) -> None:
        self.cables: dict[str, _Cable] = {}

    def find(self) -> Sequence[str]:
        return list(self.cables)

    def open(self, path: str, readable: Callable[[], None]) -> serial.SerialBase:
        return self.cables[path].connect(readable)

    def write(self, port: serial.SerialBase, line: bytes) -> None:
        port.write(line)

    def close(self, port: serial.SerialBase, last: bytes) -> None:
        with contextlib.suppress(OSError):
            port.write(last)
        port.close()
