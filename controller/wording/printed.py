"""What a game puts on paper, and the parts of the player aid that all games share."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.catalogues import Catalogues
from engine.messages import Message, Text, marked

# Part of the player aid: a heading, the emblem beside it, and its paragraphs.
Section = tuple[Text, str, list[Text]]


@dataclass(frozen=True)
class Plain:
    """Marks a card's own words in a paragraph, where our own may hold markup. `most` letters are kept."""

    most: int = 0


def plain(text: Text, most: int = 0) -> Message:
    return marked(text, Plain(most))


@dataclass(frozen=True)
class Face:
    """What one printed card says."""

    id: str
    name: Text
    kind: Text
    # The word on its back. Cards with one word have one back.
    back: Text
    effect: Text
    goal: Text = ""
    source: Text = ""
    number: str = ""
    number_name: Text = ""
    # Whether its band is red, as the cards that lie face up are.
    is_public: bool = False
    # Whether its back has a place for a sticker.
    tagged: bool = False


@dataclass(frozen=True)
class Aid:
    """A game's player aid. The aid for all games takes only its `rules` and `notes`."""

    # The two columns of the aid for this game alone.
    columns: tuple[Sequence[Section], Sequence[Section]]
    rules: Sequence[Section]
    notes: Sequence[Section] = ()
    # Pages of its own, if the game needs one: a title, and a short section for each card.
    glossary: tuple[Text, Sequence[Section]] | None = None


@dataclass(frozen=True, kw_only=True)
class Printed:
    """All that `wolfmoot cards` prints for one game. The catalogue holds the owner's packs."""

    aid: Callable[[Catalogues], Aid] = lambda cards: Aid((KEYS, ()), ())
    # A face for every copy of every card, or None if the game has no cards of ours.
    faces: Callable[[Catalogues], list[Face]] | None = None
    # The ids of the faces that are not dealt, but that a game with these options and dealt cards needs.
    badges: Callable[[Mapping[str, Any], Catalogues, Collection[str]], list[str]] = lambda *given: []
    # Why it has no cards. This follows the game's id, in the refusal to print them.
    why_no_cards: str = "has no cards to print"


SITTING_DOWN: Section = (
    Message("Sitting down"),
    "villager",
    [
        Message(
            "When the table asks, press <b>Yes</b> in turn, clockwise, to take your seat. "
            "When your seat is called, lay your card on the reader, face down."
        ),
        Message("At night, close your eyes and drum on the table. Open them only when you are called."),
    ],
)
TWO_KEYS: Section = (
    Message("With two keys"),
    "jailer",
    [
        Message(
            "<b>No</b> steps the light round the ring; hold it to keep stepping. "
            "<b>Yes</b> chooses the seat that is lit."
        ),
        Message("On a buzzer, <b>red</b> is Yes, <b>blue</b> is No, and <b>orange</b> steps back."),
    ],
)
POD_KEYS: Section = (
    Message("With a pod"),
    "lantern",
    [
        Message("<b>Left</b> and <b>Right</b> move, <b>Yes</b> chooses, and <b>No</b> goes back."),
        Message("<b>Hold No</b> to see your own card."),
        Message(
            "When nothing is asked of you, <b>Left</b> or <b>Right</b> opens the cards' texts, "
            "and who holds what."
        ),
    ],
)
PHONE: Section = (
    Message("With a phone"),
    "seer",
    [
        Message("Scan the table's QR code, and type your name. Tap a choice, then <b>confirm</b> it."),
        Message("<b>Hold your card down</b> to read your secrets. Keep the screen to yourself."),
        Message("If the phone locks, open the page again: your seat is kept."),
    ],
)
HOST_KEYS: Section = (
    Message("The host's keys"),
    "noble",
    [
        Message("<b>Next</b> takes the choice on offer, or skips speech."),
        Message("<b>Pause</b> steps to the next choice in a menu. In a game it opens the pause menu."),
        Message("On the host's buzzer, <b>green</b> is Next and <b>yellow</b> is Pause."),
    ],
)
KEYS: Sequence[Section] = (SITTING_DOWN, TWO_KEYS, POD_KEYS, PHONE, HOST_KEYS)
