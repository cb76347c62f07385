"""A whole table as the controller sees it: a list of parts. It cannot tell from this whether they are real.

Each kind of part has a base class here, whose methods do nothing. The phones' is `Switchboard`.
"""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from hardware.phones.switchboard import Switchboard
from hardware.signals import RING_PAGE, Driver, HandsetKind, Health, Listener, Part, Signal

Colour = tuple[int, int, int]
Kind = TypeVar("Kind", bound=Driver)


class KeyDriver(Driver):
    """Reports Next and Pause, and with `has_boxes` the keys of seat boxes."""

    has_boxes = False


class LampDriver(Driver):
    def show(self, lit: frozenset[str]) -> None:
        """Light exactly these lamps, by their names in the pin table."""

    def can_be_seen(self) -> bool:
        """Whether the players have these lamps before them now. A change is reported as `Health`."""
        return True


class ReaderDriver(Driver):
    def want(self, scanning: bool) -> None:
        """Poll only while a scan is wanted. A card that has rested there throughout does not arrive twice."""

    def working(self) -> bool:
        """Whether a card could be read now. It may be asked at any time, and reports no signal."""
        return False

    def exists(self) -> bool:
        """Whether the table has this reader, working or not. One on USB counts once it has been found."""
        return True


class PortOutcome(Enum):
    """What has come of a serial port, or of the pixel string's address."""

    ASKING = auto()
    READER = auto()
    STRIP = auto()
    # Its controller is set to too few pixels.
    SHORT_STRIP = auto()
    # A second part of a kind, which is not used.
    SPARE = auto()
    # It answered as neither part.
    SILENT = auto()
    # A part is expected there, and does not answer.
    MUTE = auto()
    # A part is expected there, and nothing is plugged in.
    GONE = auto()
    # It would not open: another program has it, this user may not, or for another reason.
    HELD = auto()
    FORBIDDEN = auto()
    BROKEN = auto()


class Finding(NamedTuple):
    """`why` is for the command line: why the port would not open, and how to fix that."""

    place: str
    outcome: PortOutcome
    why: str = ""


class PartFinder(Driver):
    """Looks for parts on serial ports. It reports `PartsChanged` when it has something new to tell."""

    def search(self) -> None:
        """Ask every USB serial port that is there now. Only the host may set this off: it can reset one."""

    def is_searching(self) -> bool:
        return False

    def findings(self) -> list[Finding] | None:
        """None if it has not looked anywhere."""
        return None


class SpeakerDriver(Driver):
    """No call waits for a sound to end: the controller keeps time from the clips' manifest."""

    def prepare(self, clips: Sequence[Path]) -> None:
        """Load these now, so that saying them later starts on time."""

    def say(self, clips: Sequence[Path]) -> None:
        """Play these back to back, with the bed lowered under them."""

    def hush(self) -> None:
        """Cut the speech short."""

    def bed(self, sound: Path | None) -> None:
        """Loop this under everything, or fade it out."""

    def set_volume(self, percent: int) -> None: ...


class PodDriver(Driver):
    def show(self, pod: str, pixels: bytes, lamp: Colour, meaning: Hashable = None) -> None:
        """Have a pod show this. Its keys come back with the `meaning` of the screen they answer."""


class HandsetDriver(Driver):
    """All the handsets of one kind."""

    kind: HandsetKind

    def light(self, handsets: frozenset[str]) -> None:
        """Light the lamps of exactly these, if they have any. It never waits, and may not work."""

    def problems(self) -> list[str]:
        """What is wrong with those that are plugged in, and how to fix it."""
        return []


class Board(LampDriver, ReaderDriver):
    """The parts that were found or named. Any kind may be missing.

    There may be any number of key drivers, lamps and readers: the board stands for all its lamps and all its
    readers. There is at most one speaker, one driver for all the pods, and one for all the phones.
    `is_laptop`: it has a screen of its own, for the QR code and the host's page.
    `shows_captions`: everybody can read what it says, with or without a page, as in the simulator's window.
    """

    def __init__(
        self, parts: Iterable[Driver | None], is_laptop: bool = False, shows_captions: bool = False
    ) -> None:
        self.parts = [part for part in parts if part is not None]
        self.is_laptop, self.shows_captions = is_laptop, shows_captions
        keys = self._all(KeyDriver)
        self.has_host_keys = bool(keys)
        self.has_boxes = any(each.has_boxes for each in keys)
        self.speaker = self._one(SpeakerDriver) or SpeakerDriver()
        self.pods = self._one(PodDriver)
        self.handsets = self._all(HandsetDriver)
        self.phones = self._one(Switchboard)
        self.finder = self._one(PartFinder)
        self._can_read = True

    def start(self, listener: Listener) -> None:
        if self.speaker not in self.parts:
            listener(Health(Part.SPEAKER, False))
        for part in self.parts:
            part.start(partial(self._from_reader, listener) if isinstance(part, ReaderDriver) else listener)

    def close(self) -> None:
        for part in reversed(self.parts):
            part.close()

    def show(self, lit: frozenset[str]) -> None:
        for lamps in self._all(LampDriver):
            lamps.show(lit)

    def can_be_seen(self) -> bool:
        on_a_screen = self.phones is not None and self.phones.is_open(RING_PAGE)
        return on_a_screen or any(lamps.can_be_seen() for lamps in self._all(LampDriver))

    def want(self, scanning: bool) -> None:
        for reader in self._all(ReaderDriver):
            reader.want(scanning)

    def working(self) -> bool:
        return any(reader.working() for reader in self._all(ReaderDriver))

    def exists(self) -> bool:
        return any(reader.exists() for reader in self._all(ReaderDriver))

    def _from_reader(self, listener: Listener, signal: Signal) -> None:
        """A reader that is missing beside one that works is no fault."""
        if not (isinstance(signal, Health) and signal.part is Part.READER):
            listener(signal)
        elif (can_read := signal.working or self.working()) != self._can_read:
            self._can_read = can_read
            listener(Health(Part.READER, can_read))

    def _all(self, kind: type[Kind]) -> list[Kind]:
        return [part for part in self.parts if isinstance(part, kind)]

    def _one(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self._all(kind)), None)
