"""What the dead may do on their own screens. A ghost is a dead player who is still at the table."""

import msgspec

from controller.seats.pages import Page
from controller.wording.phones import NOT_NOW
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import Text


class Suspect(msgspec.Struct, frozen=True):
    """A player in a ghost's guess. A `settled` guess cannot be changed."""

    seat: Seat
    label: Text
    guessed: bool
    settled: bool


class GhostScreen(msgspec.Struct, frozen=True):
    """`guess_text` says how the guess stands. `look_text` is what looking costs, or why it cannot be done."""

    suspects: tuple[Suspect, ...]
    guess_text: Text
    may_look: bool
    look_text: Text
    # Every card and pick, while the ghost has asked for them.
    secrets: tuple[Page, ...]


class Ghosts:
    """This is for a game that has nothing for its dead. A request that cannot be met raises BadInput."""

    def screen(self, seat: Seat) -> GhostScreen | None:
        return None

    def guess(self, seat: Seat, suspect: Seat, wolf: bool) -> None:
        raise BadInput(NOT_NOW)

    def look(self, seat: Seat, looking: bool) -> None:
        raise BadInput(NOT_NOW)
