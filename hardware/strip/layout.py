"""Which pixel of the string is which lamp, and the colour of each."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hardware.board import Colour
from hardware.errors import cause_of
from hardware.kept_pairs import read_lines, write_pairs
from hardware.pins import BOXES, LAMPS
from hardware.strip.wled import BRIGHTEST, MOST_PIXELS

log = logging.getLogger("hardware.parts")

FILE = "pixel-order.txt"
RING = LAMPS[:BOXES]

# The path on the printed face: round the ring, and then to and fro up the tracks.
THREADING: tuple[str, ...] = (
    *RING,
    *(f"fugitive-{n}" for n in (3, 2, 1)),
    *(f"ritual-{n}" for n in (1, 2, 3, 4, 5)),
    *(f"fire-{n}" for n in (5, 4, 3, 2, 1)),
    *(f"time-{n}" for n in (1, 2, 3, 4, 5)),
    "moon",
    "sun",
)

# A lamp's colour follows from its name alone, so it tells nothing that a plain LED in its place would not.
_COLOURS: Mapping[str, Colour] = {
    "seat": (255, 170, 80),
    "time": (160, 160, 160),
    "sun": (255, 180, 0),
    "moon": (40, 90, 255),
    "fire": (255, 30, 0),
    "ritual": (170, 0, 255),
    "fugitive": (0, 255, 50),
}


def colour_of(lamp: str) -> Colour:
    return _COLOURS[lamp.partition("-")[0]]


@dataclass(frozen=True)
class Layout:
    """`places` counts pixels from 0. `colours` is what the string shows when sent red, green and blue."""

    places: Mapping[str, int] = field(default_factory=lambda: {lamp: n for n, lamp in enumerate(THREADING)})
    colours: str = "rgb"

    @property
    def length(self) -> int:
        """How many pixels the controller must be set to."""
        return max(self.places.values()) + 1

    def encode(self, colour: Colour, brightness: int) -> bytes:
        """One pixel, at a percentage of the brightest that is safe to send."""
        levels = (colour["rgb".index(letter)] for letter in self.colours)
        return bytes(round(level * BRIGHTEST * brightness / (255 * 100)) for level in levels)

    def keep(self, folder: Path) -> None:
        numbers = {lamp: self.places[lamp] + 1 for lamp in sorted(LAMPS, key=self.places.__getitem__)}
        write_pairs(folder / FILE, {"colours": self.colours, **numbers})


def kept_layout(folder: Path) -> Layout:
    """The one that the doctor has learned, or else the printed one."""
    file = folder / FILE
    try:
        lines = read_lines(file)
        return _parse(lines) if lines else Layout()
    except OSError as error:
        fault = f"cannot be read ({cause_of(error)})"
    except (ValueError, KeyError):
        fault = "is damaged"
    log.warning("%s %s, so the wrong pixels may light. Run: wolfmoot doctor --only strip", file, fault)
    return Layout()


def _parse(lines: list[list[str]]) -> Layout:
    written = {name: value for name, value in lines}  # noqa: C416
    colours, places = written["colours"], {lamp: int(written[lamp]) - 1 for lamp in LAMPS}
    if sorted(colours) != sorted("rgb") or len({*places.values()} & {*range(MOST_PIXELS)}) < len(LAMPS):
        raise ValueError("not a pixel of its own for each lamp")
    return Layout(places, colours)
