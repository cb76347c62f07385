"""The boxed game's own events, all public. These are stored, so a name or a field here is a file format.

SetUp, TrackSet and CurfewSet come from engine.mercia.events. Died has the cause `marked` or `left`.
"""

from engine.events import Event, Seat


class BoxTurnEnded(Event, frozen=True):
    seat: Seat
    doused: bool = False

    is_step = True


class BoxChanged(Event, frozen=True):
    """By day, the players have changed the board. The event that follows says how."""

    is_step = True


class BoxRevived(Event, frozen=True):
    seat: Seat


class BoxRuled(Event, frozen=True):
    """The host has ruled on a seat's claim of victory. If it stands, BoxWinner follows."""

    seat: Seat
    stands: bool
    # The Secret that the claimant showed to all, if the table was told which.
    secret: str = ""


class BoxWinner(Event, frozen=True):
    """The host has confirmed a declaration, or the players have named a winner after Night five."""

    seat: Seat

    is_step = True
