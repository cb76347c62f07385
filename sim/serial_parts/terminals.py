"""The models behind real terminals, in real time: `python -m sim.serial_parts.terminals`. Unix only.

It prints the paths of two ptys as one line of JSON, the PN532's and then the WLED controller's, for
`ports` under `[serial]` in the settings. It then takes the lines `place UID` and `remove UID` on standard
input, and ends when that closes. `Terminal` also puts a model behind a USB gadget's port.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress

from sim.serial_parts.bus import SerialDevice
from sim.serial_parts.pn532 import Pn532Model
from sim.serial_parts.wled import WledModel
from sim.tags import Field


class Terminal:
    """Powers a device, and carries its bytes over an open terminal. Make it inside the loop."""

    def __init__(self, device: SerialDevice, descriptor: int) -> None:
        import tty

        self._device, self._descriptor = device, descriptor
        tty.setraw(descriptor)
        os.set_blocking(descriptor, False)
        device.power_on(self._send)
        asyncio.get_running_loop().add_reader(descriptor, self._read)

    def unplug(self) -> None:
        if self._device.powered:
            self._device.power_off()
            asyncio.get_running_loop().remove_reader(self._descriptor)
            self._close()

    def _close(self) -> None:
        os.close(self._descriptor)

    def _read(self) -> None:
        try:
            data = os.read(self._descriptor, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._device.receive(data)
        else:
            self.unplug()

    def _send(self, data: bytes) -> None:
        with suppress(OSError):
            os.write(self._descriptor, data)


class Pty(Terminal):
    """`path` is the port for the driver."""

    def __init__(self, device: SerialDevice) -> None:
        # The far end stays open here too, or reading would fail whenever no driver has it.
        near, self._far = os.openpty()
        self.path = os.ttyname(self._far)
        super().__init__(device, near)

    def _close(self) -> None:
        super()._close()
        os.close(self._far)


async def _serve() -> None:
    field = Field()
    print(json.dumps([Pty(device).path for device in (Pn532Model(field), WledModel())]), flush=True)
    while line := await asyncio.to_thread(sys.stdin.readline):
        try:
            verb, uid = line.split()
            {"place": field.place, "remove": field.remove}[verb](uid)
        except (KeyError, ValueError):
            print(f"{line.strip()!r} is not `place UID` or `remove UID`, with an id in hex", file=sys.stderr)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve())
