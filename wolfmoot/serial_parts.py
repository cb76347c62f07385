"""The drivers of the parts on this computer's serial ports, as the settings and the data folder have them."""

from pathlib import Path
from typing import NamedTuple

from controller.config.settings import Settings
from hardware.reader.pn532 import Pn532
from hardware.serial_parts.finder import Finder
from hardware.serial_parts.system import SystemBus
from hardware.strip.driver import Strip
from hardware.strip.layout import kept_layout


class UsbParts(NamedTuple):
    reader: Pn532
    strip: Strip
    finder: Finder


def serial_parts(folder: Path, settings: Settings, *, is_pi: bool = False, asked: bool = False) -> UsbParts:
    """Ports are searched if the host has `asked`, and on a Pi unless the settings list the ports."""
    reader, named = Pn532(), settings.serial.ports
    strip = Strip(kept_layout(folder), settings.strip.brightness, settings.strip.address)
    by_itself = asked or (is_pi and named is None)
    return UsbParts(reader, strip, Finder(SystemBus(), reader, strip, named or (), by_itself))
