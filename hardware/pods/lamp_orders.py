"""The order in which each pod's lamp takes its colours. Lamps that look alike differ, so the doctor asks."""

import logging
from pathlib import Path

from hardware.board import Colour
from hardware.errors import cause_of
from hardware.kept_pairs import read_lines, write_pairs

log = logging.getLogger("hardware.pods")

# What the firmware sends, unless the colours are changed round before they reach it.
USUAL = "grb"


class LampOrders:
    """Kept in `folder`, as a line for each pod: its id, and an order such as `rgb`. With None, not kept."""

    FILE = "pod-lamps.txt"

    def __init__(self, folder: Path | None = None) -> None:
        self._file = folder / self.FILE if folder else None
        self._orders = _read(self._file) if self._file else {}

    def of(self, pod: str) -> str:
        return self._orders.get(pod, USUAL)

    def arrange(self, pod: str, colour: Colour) -> Colour:
        """What to send, for this pod's lamp to show `colour`."""
        if pod not in self._orders:
            return colour
        first, second, third = (colour["rgb".index(letter)] for letter in self._orders[pod])
        return second, first, third

    def keep(self, pod: str, order: str) -> None:
        self._orders[pod] = order
        if self._file is not None:
            write_pairs(self._file, self._orders)


def _read(file: Path) -> dict[str, str]:
    """A wrong colour is no reason to stop a game, so a fault here is only a warning."""
    try:
        lines = read_lines(file)
    except OSError as error:
        log.warning("%s cannot be read (%s), so pods may light in wrong colours.", file, cause_of(error))
        return {}
    valid = [line for line in lines if len(line) == 2 and sorted(line[1]) == sorted(USUAL)]
    if len(valid) < len(lines):
        log.warning(
            "%s is damaged, so pods may light in wrong colours. Run: wolfmoot doctor --only pods", file
        )
    return {line[0]: line[1] for line in valid}
