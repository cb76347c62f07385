"""How the table says how long a night takes."""

from typing import Final, NamedTuple

from controller.wording.line import SILENCE, Line
from controller.wording.slots import add_slots, one_of
from engine.messages import Message

# By seconds. From 20 up, they lie so close together that the nearest is off by a ninth at most.
_LENGTHS: Final = {
    15: Message("fifteen seconds"),
    20: Message("twenty seconds"),
    25: Message("twenty-five seconds"),
    30: Message("half a minute"),
    35: Message("thirty-five seconds"),
    40: Message("forty seconds"),
    45: Message("forty-five seconds"),
    50: Message("fifty seconds"),
    60: Message("a minute"),
    70: Message("seventy seconds"),
    80: Message("eighty seconds"),
    90: Message("a minute and a half"),
    105: Message("a minute and three quarters"),
    110: Message("a minute and fifty seconds"),
    120: Message("two minutes"),
    135: Message("two and a quarter minutes"),
    150: Message("two and a half minutes"),
    180: Message("three minutes"),
    210: Message("three and a half minutes"),
    240: Message("four minutes"),
    270: Message("four and a half minutes"),
    300: Message("five minutes"),
    360: Message("six minutes"),
    420: Message("seven minutes"),
    480: Message("eight minutes"),
    540: Message("nine minutes"),
    600: Message("ten minutes, or more"),
}
add_slots(length=one_of(_LENGTHS))

EVERY_NIGHT = Line("A night takes about {length}.")
FIRST_NIGHT = Line("The first night takes about {length}.")
LATER_NIGHTS = Line("Later ones take about {length}.")
ROLES_DROP_OUT = Line("Nights get shorter as roles drop out.")
LATER_ARE_SHORTER = Line("Later ones are shorter.")
FOR_USUAL_SEATS = Line("That is with {m} players.")


class NightLengths(NamedTuple):
    """In seconds."""

    first: float
    # A later night on which no role has dropped out, and one on which all have that can.
    later: float
    shortest: float


def for_the_host(nights: NightLengths) -> Line:
    first, later = _nearest(nights.first), _nearest(nights.later)
    line = EVERY_NIGHT(length=first) if first == later else first_night(nights) + LATER_NIGHTS(length=later)
    return line + (ROLES_DROP_OUT if nights.shortest < nights.later else SILENCE)


def coming_nights(nights: NightLengths) -> Line:
    """As a game begins. It promises no length that depends on who dies."""
    if nights.first == nights.later == nights.shortest:
        return EVERY_NIGHT(length=_nearest(nights.first))
    return first_night(nights) + (LATER_ARE_SHORTER if nights.later < 0.75 * nights.first else SILENCE)


def first_night(nights: NightLengths) -> Line:
    return FIRST_NIGHT(length=_nearest(nights.first))


def _nearest(seconds: float) -> int:
    return min(_LENGTHS, key=lambda its: abs(its - seconds))
