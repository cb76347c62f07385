"""What a WLED controller is sent, over its serial line or by UDP, and what it answers."""

from abc import ABC, abstractmethod
from enum import Enum, auto

import msgspec

from hardware.serial_ports import ms_on_wire

# A frame of so many takes 27 ms on the line, and no byte of its heading can change the line's rate.
MOST_PIXELS = 100
# After a frame that was cut short, WLED takes pixels for commands. The first command is "A", one higher.
BRIGHTEST = 0x40

UDP_PORT = 21324
# WLED answers to this port, whichever it was asked from.
UDP_ANSWER_PORT = 65442

# Switched off, it still shows frames, and goes dark rather than back to its own effect when they stop.
# It takes its brightness only as frames begin, and only if no fade is running: hence `live` and `tt`.
# `lor` ends any override of frames, and `nn` keeps it from switching off the other WLED lamps in the house.
_OFF = b'{"on":false,"bri":255,"tt":0,"live":false,"lor":0,"udpn":{"nn":true}'
# Its parser never times out, so the only way out of half a frame is to finish it.
_FINISH_FRAME = bytes(3 * MOST_PIXELS)
WHO_IS_THERE = _FINISH_FRAME + b"v"

_LONGEST_LINE = 32_768


class Answer(Enum):
    HERE = auto()
    # It has been switched off, and waits for frames.
    READY = auto()
    RESTARTED = auto()


class Protocol(ABC):
    """`pixel_count` is what the controller is set to, once it has said."""

    set_up: tuple[bytes, ...]
    answer_to_set_up: Answer
    ping: bytes
    off: bytes
    pixel_count: int | None = None

    @abstractmethod
    def frame(self, pixels: bytes) -> bytes:
        """`pixels` has red, green and blue for each."""

    @abstractmethod
    def feed(self, data: bytes) -> list[Answer]: ...

    def ms_to_send(self, data: bytes) -> int:
        return 0


class _Leds(msgspec.Struct):
    count: int


class _Info(msgspec.Struct):
    leds: _Leds


class _Status(msgspec.Struct):
    info: _Info


class SerialProtocol(Protocol):
    """Frames are Adalight's. WLED drops the byte that follows a JSON object."""

    set_up = (_FINISH_FRAME + _OFF + b',"v":true}\n',)
    answer_to_set_up = Answer.READY
    ping = b"v"
    off = _OFF + b"}\n"

    def __init__(self) -> None:
        self._waiting = b""

    def frame(self, pixels: bytes) -> bytes:
        high, low = divmod(len(pixels) // 3 - 1, 256)
        return b"Ada" + bytes([high, low, high ^ low ^ 0x55]) + pixels

    def feed(self, data: bytes) -> list[Answer]:
        *lines, self._waiting = (self._waiting[-_LONGEST_LINE:] + data).split(b"\n")
        return [answer for line in lines if (answer := self._read(line.strip()))]

    def ms_to_send(self, data: bytes) -> int:
        return ms_on_wire(data)

    def _read(self, line: bytes) -> Answer | None:
        """As it starts, the chip prints noise at another rate, which may run into the first line."""
        if line.endswith(b"Ada"):
            return Answer.RESTARTED
        if b"WLED " in line and line.rpartition(b"WLED ")[2].isdigit():
            return Answer.HERE
        try:
            self.pixel_count = msgspec.json.decode(line, type=_Status).info.leds.count
        except (ValueError, RecursionError):
            return None
        return Answer.READY


class UdpProtocol(Protocol):
    """Frames are DRGB. The only question that WLED answers here is TPM2.NET's poll."""

    ping = b"\x9c\xaa"
    off = _OFF + b"}"
    set_up = (off, ping)
    answer_to_set_up = Answer.HERE
    _DRGB, _HOLD_SECONDS = 2, 3

    def frame(self, pixels: bytes) -> bytes:
        return bytes([self._DRGB, self._HOLD_SECONDS]) + pixels

    def feed(self, data: bytes) -> list[Answer]:
        return [Answer.HERE] if data == b"\xac" else []
