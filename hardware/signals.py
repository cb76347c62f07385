"""Everything a driver can tell the controller. Drivers call their listener on the loop's thread."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from hardware.phones.messages import Request

# A seat box by its socket, or any other device by its id.
Device = int | str


# The clients of the phones' driver that are no seat. All the boards are one client, as are the host's pages.
BOARD: Final = "board"
HOST_PAGE: Final = "host"
# A board that stands in for the lamps, and so shows at night what they would.
RING_PAGE: Final = "ring"
# The only client that is sent every secret. It can also do all that the host's page can.
MODERATOR_PAGE: Final = "moderator"
HOSTING_PAGES: Final = (HOST_PAGE, MODERATOR_PAGE)


class Key(StrEnum):
    YES = "yes"
    NO = "no"
    LEFT = "left"
    RIGHT = "right"
    NEXT = "next"
    PAUSE = "pause"


class HandsetKind(StrEnum):
    BUZZERS = "buzzers"
    GAMEPADS = "gamepads"


class Button(StrEnum):
    """A buzzer's five, and the two ways of a gamepad's stick. A gamepad's buttons go by their numbers."""

    RED = "red"
    BLUE = "blue"
    ORANGE = "orange"
    GREEN = "green"
    YELLOW = "yellow"
    LEFT = "left"
    RIGHT = "right"


class Part(StrEnum):
    READER = "reader"
    SPEAKER = "speaker"
    LAMPS = "lamps"


@dataclass(frozen=True, slots=True)
class HostKey:
    key: Key
    down: bool


@dataclass(frozen=True, slots=True)
class BoxKey:
    """A key on the seat box in socket `box`, 1 to 16. Who sits there is the controller's business."""

    box: int
    key: Key
    down: bool


@dataclass(frozen=True, slots=True)
class PodKey:
    """A key on a pod. `meaning` is what was given with the screen that the player saw as they pressed."""

    pod: str
    key: Key
    down: bool
    meaning: Hashable = None


@dataclass(frozen=True, slots=True)
class PodArrived:
    pod: str


@dataclass(frozen=True, slots=True)
class PodLost:
    pod: str


@dataclass(frozen=True, slots=True)
class HandsetArrived:
    """`handset` names it until it is unplugged, and may then name another. Nothing tells two alike apart.

    `port` is its USB socket, or empty. `model` is the product, with the handset's place in its set.
    """

    handset: str
    kind: HandsetKind
    port: str
    model: str


@dataclass(frozen=True, slots=True)
class HandsetKey:
    handset: str
    button: str
    down: bool


@dataclass(frozen=True, slots=True)
class HandsetLost:
    """Buttons that were down are not reported as coming up."""

    handset: str


@dataclass(frozen=True, slots=True)
class PageOpened:
    """A client that had no socket has one."""

    client: str


@dataclass(frozen=True, slots=True)
class PageClosed:
    """A client's last socket has closed, or has fallen silent."""

    client: str


@dataclass(frozen=True, slots=True)
class SecretsShown:
    """The ring's page or the moderator's has been let in, on the device with this network address."""

    client: str
    address: str
    # The phone that is on the same device, as far as the table can tell.
    phone: str = ""


@dataclass(frozen=True, slots=True)
class PageSent:
    """A request that this client may make, by the `may_send` of its kind of page."""

    client: str
    request: Request


@dataclass(frozen=True, slots=True)
class AddressesChanged:
    """The addresses at which phones can reach the table are no longer what they were."""


@dataclass(frozen=True, slots=True)
class TagArrived:
    """`uid` is the whole id, as lower-case hex with no separators."""

    uid: str


@dataclass(frozen=True, slots=True)
class TagLeft:
    uid: str


@dataclass(frozen=True, slots=True)
class TagsStacked:
    """Two or more cards lie on the reader, so none can be read."""


@dataclass(frozen=True, slots=True)
class PartsChanged:
    """What the finder of serial parts has to tell is no longer what it was."""


@dataclass(frozen=True, slots=True)
class Health:
    """A part stopped working, or works again."""

    part: Part
    working: bool


Signal = (
    HostKey
    | BoxKey
    | PodKey
    | PodArrived
    | PodLost
    | HandsetArrived
    | HandsetKey
    | HandsetLost
    | PageOpened
    | PageClosed
    | PageSent
    | SecretsShown
    | AddressesChanged
    | TagArrived
    | TagLeft
    | TagsStacked
    | PartsChanged
    | Health
)
Listener = Callable[[Signal], None]


class Driver:
    """The driver of any part. `hardware/board.py` has the kinds."""

    def start(self, listener: Listener) -> None:
        """Begin to report. Called once, on the running loop."""

    def close(self) -> None:
        """Leave the part dark and quiet, and let go of it."""
