"""What can fill each slot of a spoken line. Every value is listed, so that each can be recorded.

The slots here belong to no one game. A game adds its own, and names its cards, in its folder's `slots.py`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from controller.wording.keys import COLOURS
from engine.events import Seat
from engine.messages import SEAT, Message, Text, sentences

NUMBERS: Final = (
    Message("zero"), Message("one"), Message("two"), Message("three"), Message("four"), Message("five"),
    Message("six"), Message("seven"), Message("eight"), Message("nine"), Message("ten"), Message("eleven"),
    Message("twelve"), Message("thirteen"), Message("fourteen"), Message("fifteen"), Message("sixteen"),
    Message("seventeen"), Message("eighteen"), Message("nineteen"), Message("twenty"), Message("twenty-one"),
    Message("twenty-two"), Message("twenty-three"), Message("twenty-four"), Message("twenty-five"),
    Message("twenty-six"), Message("twenty-seven"), Message("twenty-eight"), Message("twenty-nine"),
    Message("thirty"), Message("thirty-one"), Message("thirty-two"), Message("thirty-three"),
    Message("thirty-four"), Message("thirty-five"), Message("thirty-six"), Message("thirty-seven"),
    Message("thirty-eight"), Message("thirty-nine"), Message("forty"),
)  # fmt: skip
# Each phrase is recorded whole for these. Any larger seat or number is spliced into it, as a name is.
RECORDED_SEATS: Final = range(1, 17)
EVERY_SEAT: Final = range(1, len(NUMBERS))
# In what a piece says, this ends one clip and begins the next.
CUT: Final = "|"
GAP: Final = "\0"

# A list is spoken an item to a clip.
FIRST_SEAT: Final = Message("seats {item},")
NEXT_ITEM: Final = Message("{item},")
LAST_BUT_ONE: Final = Message("{item},", context="last but one")
LAST_ITEM: Final = Message("and {item}")
A_CARD: Final = Message("a {card}")
THE_CARD: Final = Message("the {card}")


class SlotPiece(NamedTuple):
    """One clip's worth of a value, in the caption and in the voice. They differ where it has no clip.

    If the table has made a clip of `name` itself, it says `spliced` instead, with that clip in the `GAP`.
    """

    shown: Text
    said: Text
    name: Text = ""
    spliced: Text = f"{CUT}{GAP}{CUT}"

    def within(self, pattern: Message) -> "SlotPiece":
        return SlotPiece(
            pattern(item=self.shown), pattern(item=self.said), self.name, pattern(item=self.spliced)
        )


def as_shown(text: Text) -> SlotPiece:
    return SlotPiece(text, text)


@dataclass(frozen=True)
class Slot:
    """`samples` are values whose pieces cover every clip that the slot needs."""

    pieces: Callable[[Any], list[SlotPiece]]
    samples: Callable[[], Iterable[Any]]


def one_of(words: Mapping[Any, Text], shown: Callable[[Any], Text] = str, said: Text = "") -> Slot:
    """Any other value, such as a pack's card, is captioned as `shown` has it, and spoken as `said`."""
    return Slot(
        lambda value: [as_shown(words[value]) if value in words else SlotPiece(shown(value), said)],
        lambda: [*words, "?"] if said else [*words],
    )


def number(n: int) -> Text:
    """In words, if there is a clip of it."""
    return NUMBERS[n] if n < len(NUMBERS) else str(n)


def spoken_number(n: int) -> SlotPiece:
    if n <= RECORDED_SEATS[-1]:
        return as_shown(NUMBERS[n])
    if n < len(NUMBERS):
        return SlotPiece(NUMBERS[n], sentences(CUT, NEXT_ITEM(item=NUMBERS[n]), CUT))
    return SlotPiece(str(n), Message("many"))


def numbers(values: Sequence[int]) -> Slot:
    return Slot(lambda n: [spoken_number(n)], lambda: values)


def spoken_seat(seat: Seat) -> Message:
    return SEAT(number=number(seat))


def _seat_list(seats: Sequence[Seat]) -> list[SlotPiece]:
    if len(seats) < 3:
        first, *rest = (as_shown(spoken_seat(seat)) for seat in seats)
        return [first, *(piece.within(LAST_ITEM) for piece in rest)]
    first, *rest = map(spoken_number, seats)
    return [first.within(FIRST_SEAT), *in_a_list(rest)]


def in_a_list(pieces: Sequence[SlotPiece]) -> list[SlotPiece]:
    patterns = [*[NEXT_ITEM] * len(pieces), LAST_BUT_ONE, LAST_ITEM][-len(pieces) :]
    return list(map(SlotPiece.within, pieces, patterns))


def with_article(name: Text, copies: int) -> Message:
    return (A_CARD if copies > 1 else THE_CARD)(card=name)


def cards(named: Mapping[str, Text]) -> Slot:
    """Cards by their English names, since a pack's card has no other that we could say."""
    return one_of(named, lambda name: THE_CARD(card=Message(name)), Message("a card from your pack"))


# Filled by the games, for the lines of dealing and enrolment, which speak of any game's cards.
_CARDS: Final[dict[str, Text]] = {}
_BARE_NAMES: Final[dict[str, Text]] = {}
_ONE_SEAT: Final = Slot(lambda seat: _seat_list([seat]), lambda: RECORDED_SEATS)
_KEYS: Final = {
    "yes": Message("Yes"),
    "no": Message("No"),
    "left": Message("Left", context="key"),
    "right": Message("Right"),
    "next": Message("Next"),
    "pause": Message("Pause"),
    **{colour: COLOURS[colour] for colour in ("red", "blue", "orange")},
}

SLOTS: Final[dict[str, Slot]] = {
    "seat": _ONE_SEAT,
    "other": _ONE_SEAT,
    "seats": Slot(_seat_list, lambda: [[seat] * count for seat in EVERY_SEAT for count in (1, 2, 4)]),
    # Any count; a number of players; and a count of five at most.
    "n": numbers(range(len(NUMBERS) + 1)),
    "m": numbers(EVERY_SEAT),
    "few": numbers(range(6)),
    "key": one_of(_KEYS),
    "card": cards(_CARDS),
    "name": one_of(_BARE_NAMES, Message, Message("pack")),
}


def add_slots(**slots: Slot) -> None:
    """Add a game's own slots. All games share one set of names."""
    if taken := slots.keys() & SLOTS.keys():
        raise ValueError(f"there is a slot called {min(taken)} already")
    SLOTS.update(slots)


def name_cards(named: Mapping[str, Text], bare: Iterable[str]) -> None:
    """Let `{card}` say each name as given, and `{name}` say the `bare` names without an article."""
    for name, words in named.items():
        # Where two games have a card of one name, "the" does for both, whichever is loaded first.
        _CARDS[name] = THE_CARD(card=Message(name)) if _CARDS.get(name, words) != words else words
    _BARE_NAMES.update({name: Message(name) for name in bare})
