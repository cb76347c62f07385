"""A Buzz! set as its USB lead sees it: reports in and out. It has no clock, so a USB gadget can use it."""

from collections.abc import Callable
from dataclasses import dataclass

VENDOR, PRODUCT, RELEASE = 0x054C, 0x0002, 0x05A1
MAKER, NAME = "Logitech", "Logitech Buzz(tm) Controller V1"
# The HID report descriptor: two axes, twenty buttons and four spare bits in; seven bytes out.
DESCRIPTOR = bytes.fromhex(
    "0501 0904 a101 a102"
    "7508 9502 1500 26ff00 3500 46ff00 0930 0931 8102"
    "7501 9514 2501 4501 0509 1901 2914 8102"
    "0600ff 7501 9504 2501 4501 0901 8102 c0"
    "a102 7508 9507 26ff00 46ff00 0902 9102 c0 c0"
)
OUTPUT_BYTES = 7
INTERVAL_MS = 10
_BITS = ("red", "yellow", "green", "orange", "blue")


@dataclass(frozen=True)
class Quirks:
    # It reports nothing until it has been sent an output report.
    starts_mute: bool = False
    # It sends its report at every interval, and not only when that changes.
    repeats: bool = False
    refuses_lamps: bool = False


class BuzzSet:
    """Its handsets are 1 to 4. `send` is given each input report."""

    def __init__(self, send: Callable[[bytes], object], quirks: Quirks) -> None:
        self.quirks, self._send = quirks, send
        self._bits = 0
        self.lose_power()

    def lose_power(self) -> None:
        self.lamps: tuple[bool, ...] = (False,) * 4
        self._mute = self.quirks.starts_mute

    def push(self, handset: int, colour: str, down: bool) -> None:
        bit = self._bit(handset, colour)
        self._bits = self._bits | bit if down else self._bits & ~bit
        self.report()

    def held(self, handset: int, colour: str) -> bool:
        return bool(self._bits & self._bit(handset, colour))

    def report(self) -> None:
        """Call it at each interval too, for a set that repeats."""
        if not self._mute:
            self._send(b"\x7f\x7f" + (0xF00000 | self._bits).to_bytes(3, "little"))

    def take_output(self, report: bytes) -> bool:
        """An output report, with no report id. Return whether the set accepts it."""
        if len(report) != OUTPUT_BYTES or self.quirks.refuses_lamps:
            return False
        self.lamps, self._mute = tuple(level == 0xFF for level in report[1:5]), False
        return True

    def _bit(self, handset: int, colour: str) -> int:
        return 1 << 5 * (handset - 1) + _BITS.index(colour)
