"""Sony's Buzz! sets. Each is one USB device with four handsets, and has no serial number."""

from collections.abc import Sequence
from functools import partial

from hardware.handsets.driver import Found, UsbHandsets, Warn
from hardware.handsets.hid import Hid, HidLink, LinkEvents
from hardware.signals import Button, HandsetKind

HANDSETS = 4
# In the order of their bits, which is not their order on the handset.
_COLOURS = (Button.RED, Button.YELLOW, Button.GREEN, Button.ORANGE, Button.BLUE)
_REPORT_BYTES = 5


def buttons_down(report: bytes, place: int) -> frozenset[str]:
    """Two bytes of unused axes come first, and then five bits for each handset."""
    bits = int.from_bytes(report[2:_REPORT_BYTES], "little") >> len(_COLOURS) * place
    return frozenset(colour for n, colour in enumerate(_COLOURS) if bits >> n & 1)


def lamp_report(lit: Sequence[bool]) -> bytes:
    """The report has seven bytes. hidapi wants a report id before them, which is 0 where there are none."""
    return bytes([0, 0, *(0xFF * each for each in lit), 0, 0])


_DARK = lamp_report([False] * HANDSETS)


class Buzzers(UsbHandsets):
    kind = HandsetKind.BUZZERS

    def __init__(self, hid: Hid, warn: Warn) -> None:
        super().__init__(warn)
        self._hid = hid
        self._links: dict[str, HidLink] = {}
        self._written: dict[str, bytes] = {}

    def light(self, handsets: frozenset[str]) -> None:
        for path, its in self._handsets.items():
            self._write(path, lamp_report([handset in handsets for handset in its]))

    def close(self) -> None:
        super().close()
        self._hid.close()

    def _find(self) -> Sequence[Found]:
        return self._hid.find()

    def _open(self, found: Found) -> int:
        path = found.path
        events = LinkEvents(
            partial(self._read, path), partial(self._lose, path), partial(self._lamps_failed, path)
        )
        self._links[path] = self._hid.open(path, events)
        self._write(path, _DARK)  # A wireless receiver is mute until it has had one report.
        return HANDSETS

    def _close(self, path: str) -> None:
        self._write(path, _DARK)
        self._links.pop(path).close()
        del self._written[path]

    def _write(self, path: str, report: bytes) -> None:
        if report != self._written.get(path):
            self._written[path] = report
            self._links[path].write(report)

    def _read(self, path: str, report: bytes) -> None:
        for place in range(HANDSETS if len(report) >= _REPORT_BYTES else 0):
            self._set_down(path, place, buttons_down(report, place))

    def _lamps_failed(self, path: str) -> None:
        self._note_problem(
            path,
            f"The Buzz! set at {path} refuses to light its lamps, as some older sets do. "
            "It plays without them. To rule out the hub, plug it straight into the computer.",
        )
