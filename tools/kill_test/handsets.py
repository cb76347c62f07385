"""What a table of handsets says on resume besides its summary: it finds a host, and calls every seat."""

from collections.abc import Iterable, Sequence

from controller.storage import Setup
from controller.wording import evening, handsets
from controller.wording.line import Line
from engine.events import Seat
from sim.plan import HANDSETS, kind_by_id

_CALLS = (handsets.CALL_BUZZER, handsets.CALL_GAMEPAD)
_OTHERS = (
    *(handsets.HOST_BY_BUZZER, handsets.HOST_BY_GAMEPAD, handsets.LEARN_PAUSE, handsets.NEW_HOST),
    *(handsets.THANK_YOU, handsets.ALL_BACK),
)


def offer_to_resume(setup: Setup) -> list[str]:
    """At handsets alone, the choice is read out once somebody is the host."""
    intro, choice = evening.UNFINISHED, evening.RESUME + evening.MENU_KEYS
    has_no_keys = all(kind_by_id(device) in HANDSETS for device in setup.table["devices"])
    return [str(intro), str(choice)] if has_no_keys else [str(intro + choice)]


def without_their_lines(said: Iterable[str], setup: Setup) -> list[str]:
    theirs = [text for seat in range(1, len(setup.deal) + 1) for text in _texts((*_CALLS, *_OTHERS), seat)]
    left = []
    for text in said:
        for each in theirs:
            text = text.replace(each, "")
        left.append(text.strip())
    return list(filter(None, left))


def seats_not_called(said: Sequence[str], setup: Setup, living: Iterable[Seat]) -> list[Seat]:
    """To pass over a seat that is dead, but not yet known to be, would tell of the night."""
    at_handsets = [seat for seat in living if kind_by_id(setup.table["devices"][seat - 1]) in HANDSETS]
    return [seat for seat in at_handsets if not any(call in " ".join(said) for call in _texts(_CALLS, seat))]


def _texts(lines: Iterable[Line], seat: Seat) -> list[str]:
    return [str(line(seat=seat)) for line in lines]
