"""What a game puts on paper, and the parts of the player aid that all games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.catalogues import Catalogues

# Part of the player aid: a heading, the emblem beside it, and its paragraphs.
Section = tuple[str, str, list[str]]
# Makes plain text, such as the name of a pack's card, safe to put in a paragraph.
Escape = Callable[[str], str]


@dataclass(frozen=True)
class Face:
    """What one printed card says."""

    id: str
    name: str
    kind: str
    # The word on its back. Cards with one word have one back.
    back: str
    effect: str
    goal: str = ""
    source: str = ""
    number: str = ""
    number_name: str = ""
    # Whether its back has a place for a sticker.
    tagged: bool = False


@dataclass(frozen=True)
class Aid:
    """A game's player aid. The aid for all games takes only its `rules` and `notes`."""

    # The two columns of the aid for this game alone.
    columns: tuple[Sequence[Section], Sequence[Section]]
    rules: Sequence[Section]
    notes: Sequence[Section] = ()
    # A page of its own, if the game needs one: a title, and a short section for each card.
    glossary: tuple[str, Sequence[Section]] | None = None


@dataclass(frozen=True, kw_only=True)
class Printed:
    """All that `wolfmoot cards` prints for one game. The catalogue holds the owner's packs."""

    aid: Callable[[Catalogues, Escape], Aid] = lambda cards, escape: Aid((KEYS, ()), ())
    # A face for every copy of every card, or None if the game has no cards of ours.
    faces: Callable[[Catalogues], list[Face]] | None = None
    # Why it has no cards. This follows the game's id, in the refusal to print them.
    why_no_cards: str = "has no cards to print"


SITTING_DOWN: Section = (
    "Sitting down",
    "villager",
    [
        "When the table asks, press <b>Yes</b> in turn, clockwise, to take your seat. "
        "When your seat is called, lay your card on the reader, face down.",
        "At night, close your eyes and drum on the table. Open them only when you are called.",
    ],
)
TWO_KEYS: Section = (
    "With two keys",
    "jailer",
    [
        "<b>No</b> steps the light round the ring; hold it to keep stepping. "
        "<b>Yes</b> chooses the seat that is lit."
    ],
)
POD_KEYS: Section = (
    "With a pod",
    "lantern",
    [
        "<b>Left</b> and <b>Right</b> move, <b>Yes</b> chooses, and <b>No</b> goes back.",
        "<b>Hold No</b> to see your own card.",
        "When nothing is asked of you, <b>Left</b> or <b>Right</b> opens the cards' texts, "
        "and who holds what.",
    ],
)
PHONE: Section = (
    "With a phone",
    "seer",
    [
        "Scan the table's QR code, and type your name. Tap a choice, then <b>confirm</b> it.",
        "<b>Hold your card down</b> to read your secrets. Keep the screen to yourself.",
        "If the phone locks, open the page again: your seat is kept.",
    ],
)
HOST_KEYS: Section = (
    "The host's keys",
    "noble",
    [
        "<b>Next</b> takes the choice on offer, or skips speech.",
        "<b>Pause</b> steps to the next choice in a menu. In a game it opens the pause menu.",
    ],
)
KEYS: Sequence[Section] = (SITTING_DOWN, TWO_KEYS, POD_KEYS, PHONE, HOST_KEYS)

AID_MOTTO = "The table is the moderator, and always says what to press."

JOIN_TITLE = "Take a seat with your phone"
JOIN_STEPS = (
    "<b>1.</b> Join this room's Wi-Fi.",
    "<b>2.</b> Scan this with your camera, or type the address below.",
    "<b>3.</b> Type tonight's code, which the table says aloud, and then your name.",
    "You need no app, account or internet.",
)
JOIN_BLANKS = ("Wi-Fi", "Tonight's code")
