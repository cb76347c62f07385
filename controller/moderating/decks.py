"""The cards that carry tags. A tag names its card as `deck/card`, since two decks may have a Werewolf."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from controller.storage import Tag
from controller.wording.line import SILENCE, Line
from engine.catalogues import Catalogues


class Tagged(NamedTuple):
    """A card's name, and how many of it the deck has. A large table may need up to `most`."""

    name: str
    copies: int
    most: int = 0
    # In a deck that has too many cards for one spoken menu: the title of this one's part of it.
    group: Line = SILENCE


@dataclass(frozen=True, kw_only=True)
class Deck:
    """A set of cards that the table can be taught, and can then scan."""

    id: str
    spoken_name: Line
    # Its cards by id, given the catalogue that holds the owner's packs.
    cards: Callable[[Catalogues], Mapping[str, Tagged]]
    # The kinds of card in a hand, in the order in which a deal lists them.
    hand: tuple[str, ...] = ("card",)


def knows_deck(tags: Mapping[str, Tag], deck: str) -> bool:
    """Whether any card of this deck has a tag."""
    return any(card_in(deck, tag) for tag in tags.values())


def every_copy(cards: Mapping[str, Tagged], for_large_table: bool = False) -> list[Tag]:
    """A tag for each physical card."""
    counts = {card: max(facts.copies, facts.most * for_large_table) for card, facts in cards.items()}
    return [Tag(card, n) for card, count in counts.items() for n in range(1, count + 1)]


def card_in(deck: str, tag: Tag | None) -> str:
    """The card's id within the deck, or nothing if the tag is unknown or of another deck."""
    its_deck, _, card = tag.card.partition("/") if tag else ("", "", "")
    return card if its_deck == deck else ""
