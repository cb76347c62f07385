"""A whole table as the controller sees it. It cannot tell from this whether the pins are real."""

from collections.abc import Awaitable, Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hardware.phones.shown import Log
from hardware.phones.translations import Translations
from hardware.signals import Listener

Colour = tuple[int, int, int]


class Driver(Protocol):
    def start(self, listener: Listener) -> None:
        """Begin to report. Called once, on the running loop."""

    def close(self) -> None:
        """Leave the part dark and quiet, and let go of it."""


class LampDriver(Driver, Protocol):
    def show(self, lit: frozenset[str]) -> None:
        """Light exactly these lamps, by their names in the pin table."""


class ReaderDriver(Driver, Protocol):
    def want(self, scanning: bool) -> None:
        """Poll only while a scan is wanted. A card that has rested there throughout does not arrive twice."""

    def working(self) -> bool:
        """Whether a card could be read now. It may be asked at any time, and reports no signal."""


class SpeakerDriver(Driver, Protocol):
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


class PodDriver(Driver, Protocol):
    def show(self, pod: str, pixels: bytes, lamp: Colour, meaning: Hashable = None) -> None:
        """Have a pod show this. Its keys come back with the `meaning` of the screen they answer."""


class PhoneDriver(Driver, Protocol):
    """Serves the pages. A client is BOARD, HOST_PAGE, or a phone's id, which begins with `phone:`."""

    @property
    def code(self) -> str:
        """The evening's short code, which joining takes."""

    @property
    def host_path(self) -> str:
        """The path of the host's page, which ends in its token."""

    @property
    def lent_host_paths(self) -> dict[str, str]:
        """Each phone that has been given the host's page, with its own path to it."""

    def addresses(self) -> list[str]:
        """Where it listens, as `http://192.168.1.7:8080`, the likeliest first. Empty while it is off."""

    def prefer_address(self, url: str) -> None:
        """Put this one first in `addresses`, whenever the machine has it."""

    def address_of(self, client: str) -> str:
        """The network address that a client last came from, or nothing if it has not come since the start."""

    def set_up(
        self,
        kept: object,
        keep: Callable[[object], Awaitable[None]],
        art: Callable[[str], bytes],
        translations: Translations = ...,
    ) -> None:
        """Called before `start`. `kept` is the JSON that `keep` was last given (code and tokens), if any.

        A new token is handed out only once `keep` has returned. `art` gives an emblem as SVG, by its id.
        `translations` are of the pages' own words, which are English by default.
        """

    def turn_on(self) -> None:
        """Listen. Raises HardwareError, naming the cause, if it cannot."""

    def turn_off(self) -> None: ...

    def show(self, client: str, screen: bytes, log: Log = ...) -> None:
        """Send this JSON to each of the client's sockets, and to any that it opens later. It never waits.

        The JSON's own `log` is empty, and the driver fills it from `log`.
        """

    def set_seated(self, phones: Collection[str]) -> None:
        """These phones have a seat or wait for one, so no cap may ever evict them or lock them out."""

    def sign_out(self, phone: str) -> None:
        """Its token is good no longer."""

    def renew_host_token(self) -> None:
        """Whoever has the host's page loses it."""

    def lend_host(self, phone: str) -> None: ...

    def take_back_host(self, phone: str) -> None:
        """That phone's path to the host's page is good no longer. The others' are."""

    def shut_out_strangers(self) -> None:
        """The boards, and the phones that neither have a seat nor wait for one, must give the code again."""

    def renew_code(self) -> None:
        """A new evening has a new code. Tokens stay good."""


@dataclass(frozen=True)
class Board:
    """`keys` reports the host keys, and with `boxes` the seat boxes: by default, where there are no pods."""

    keys: Driver
    lamps: LampDriver
    reader: ReaderDriver
    speaker: SpeakerDriver
    pods: PodDriver | None = None
    phones: PhoneDriver | None = None
    boxes: bool | None = None
    # False where it is known that there is no Next and no Pause to press.
    host_keys: bool = True
    # Whether it has a screen of its own, for the QR code and the host's page.
    is_laptop: bool = False

    def _drivers(self) -> list[Driver]:
        drivers: list[Driver] = [self.lamps, self.speaker, self.keys, self.reader]
        return drivers + [each for each in (self.pods, self.phones) if each is not None]

    def start(self, listener: Listener) -> None:
        for driver in self._drivers():
            driver.start(listener)

    def close(self) -> None:
        for driver in reversed(self._drivers()):
            driver.close()
