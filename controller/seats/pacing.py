"""How long things take at this table, going by who shares a phone and who has more time. Both are public.

The flows and the announced length of a night both take their times from here.
"""

from typing import Final, NamedTuple

from engine.events import Seat

# To call a player, and get a phone into their hands.
PASS_MS: Final = 6000
# With eyes closed: the same, and then to put it down and look asleep again.
WAKE_MS: Final = 7000
SLEEP_MS: Final = 4500


class Leg(NamedTuple):
    """The players who have the shared phones at one time, and how many times as long as usual they get."""

    seats: tuple[Seat, ...]
    factor: float

    def stretched(self, ms: float) -> int:
        return round(ms * self.factor)


class Pacing(NamedTuple):
    """Each method is given the time that one player usually has. The defaults are for a plain table."""

    # The greatest factor that anybody has.
    longest: float = 1.0
    # Empty if nobody shares. Those who have a device to themselves play in the first, or in any.
    legs: tuple[Leg, ...] = ()
    # Those that follow each turn of a night with eyes closed.
    dark_legs: tuple[Leg, ...] = ()

    @property
    def legs_or_one(self) -> tuple[Leg, ...]:
        return self.legs or (Leg((), self.longest),)

    def stretched(self, ms: float) -> int:
        """For all who have a device in their hands."""
        return round(ms * self.longest)

    def for_any(self, ms: float) -> int:
        """For any one player to get hold of their device, and answer."""
        return self.stretched(ms) + (PASS_MS if self.legs else 0)

    def for_each(self, ms: float) -> int:
        """For everybody to answer, while the shared phones go round."""
        return sum(leg.stretched(ms) for leg in self.legs_or_one) + PASS_MS * len(self.legs)

    def for_round(self, pick_ms: float, result_ms: int, is_first: bool) -> int:
        """The phones go round for the picks and back for the results, and stay put at either end."""
        unneeded = (1 if is_first else 2) if self.legs else 0
        return self.for_each(pick_ms) + self.for_each(result_ms) - PASS_MS * unneeded

    def in_the_dark(self, ms: float) -> int:
        """What the sharers add to a turn of a night with eyes closed."""
        return sum(WAKE_MS + leg.stretched(ms) + SLEEP_MS for leg in self.dark_legs)
