"""A PN532 and a WLED controller, modelled byte by byte, and the USB sockets that they are plugged into."""

from sim.serial_parts.bus import SerialDevice, SimBus
from sim.serial_parts.parts import SimSerialParts
from sim.serial_parts.pn532 import Pn532Model
from sim.serial_parts.wled import WledModel

__all__ = ["Pn532Model", "SerialDevice", "SimBus", "SimSerialParts", "WledModel"]
