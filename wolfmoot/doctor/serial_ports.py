"""What the reader's step and the string's share: looking for a part on USB, and why it was not found."""

import shutil
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from engine.messages import listed
from hardware import clock
from hardware.board import Board, Finding, PortOutcome, SpeakerDriver
from hardware.errors import HardwareError
from hardware.reader.pn532 import Pn532
from hardware.signals import Listener
from hardware.strip.driver import Strip
from wolfmoot.doctor.dialog import Dialog, Skipped
from wolfmoot.serial_parts import UsbParts

_SILENT = {
    "PN532": "If that is the reader and it has two small switches, set both to off (HSU) and replug it.",
    "WLED controller": (
        "If that is the controller, check that it runs WLED (not 16.0.0-beta, which is deaf on USB), and "
        "that GPIO 1 and 3 are not in use under its LED Preferences."
    ),
}


class NotPluggedIn(HardwareError):
    """There is no port on which the part could be."""


@asynccontextmanager
async def found(
    dialog: Dialog,
    parts: UsbParts,
    part: Pn532 | Strip,
    listener: Listener = lambda signal: None,
    may_ask: bool = True,
) -> AsyncIterator[None]:
    """The drivers run meanwhile. It begins once `part` has been found, or looked for everywhere."""
    board = Board([SpeakerDriver(), parts.reader, parts.strip, parts.finder])
    try:
        board.start(listener)
        await _settled(parts, part)
        if may_ask and not (part.is_attached() or parts.finder.by_itself):
            text = "Open every USB serial port to look for it? That can reset a 3D printer."
            if not await dialog.allow(text, lambda sim: sim.agree()):
                raise Skipped
            parts.finder.search()
            await _settled(parts, part)
        yield
    finally:
        board.close()


async def _settled(parts: UsbParts, part: Pn532 | Strip) -> None:
    def is_up() -> bool:
        return part.is_attached() and parts.strip.outcome is not PortOutcome.ASKING

    while parts.finder.is_searching() and not is_up():
        await clock.sleep(50)


def why_not_found(name: str, findings: Sequence[Finding]) -> list[str]:
    """`name` is "PN532" or "WLED controller". Raises NotPluggedIn if no port is to blame."""
    faults = [f"{it.why}." for it in findings if it.why]
    if gone := [it.place for it in findings if it.outcome is PortOutcome.GONE]:
        faults.append(f"The settings name {listed(gone)}, but nothing is plugged in there.")
    if silent := [it.place for it in findings if it.outcome is PortOutcome.SILENT]:
        faults.append(f"No {name} answers on {listed(silent)}. {_SILENT[name]}")
    if not faults:
        raise NotPluggedIn(f"No {name} is found on USB. {_why_no_port()}")
    return faults


def _why_no_port() -> str:
    advice = "Try another cable and socket: some cables, and the USB sockets of some parts, carry only power."
    if sys.platform == "win32":
        return f"{advice} If Device Manager shows an unknown device, install WCH's CH340 driver."
    if sys.platform == "linux" and shutil.which("brltty"):
        return (
            f"{advice} This computer has brltty, which takes such ports for braille displays. "
            "Unless you need it, run: sudo apt remove brltty, and plug the part in again."
        )
    return advice
