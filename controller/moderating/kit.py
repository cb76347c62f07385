"""All that a game declares above the engine, in its folder's `kit.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from controller.moderating.choices import Choices, GameProfile
from controller.moderating.dealer import Dealer
from controller.moderating.moderator import Moderator
from controller.recap.story_writer import StoryWriter
from controller.seats.deck_view import DeckBuilder
from controller.seats.table_view import CardFace
from controller.voice.card_clips import CardWords
from controller.wording.printed import Printed
from engine.catalogues import Catalogues
from engine.messages import Text


def _plain_face(cards: Catalogues, id: str) -> CardFace | None:
    return CardFace(id, id.capitalize()) if id else None


@dataclass(frozen=True)
class Guide:
    """What a screen needs of a game even while none is running. A hint may name the keys {Y} and {N}."""

    # For where the game's own title is too long.
    short_title: Text = ""
    emblem: str = "back"
    blurb: Text = ""
    # A card's face by its id, for cards that are handed out before the game begins.
    face: Callable[[Catalogues, str], CardFace | None] = _plain_face
    # The ids of the things at a seat that are tokens, and not cards.
    tokens: tuple[str, ...] = ()
    # The names of the hidden cards that may be dealt with these options, by id.
    roles: Callable[[Mapping[str, Any], Catalogues, int], Mapping[str, Text]] = lambda *given: {}
    # A word or two for each value of the game's own options, where there is no room for its line.
    values: Mapping[str, Mapping[str, Text]] = field(default_factory=dict)
    # Hints by the kind of prompt: what a pick is for, and what Yes and No do.
    picks: Mapping[str, Text] = field(default_factory=dict)
    keys: Mapping[str, Text] = field(default_factory=dict)
    # What to do on a day when anybody may accuse, and a hint that stands all night in place of any other.
    accuse: Text = ""
    all_night: Text = ""
    # False if the players keep their cards to themselves, so that the table cannot tell who is awake.
    knows_cards: bool = True


@dataclass(frozen=True, kw_only=True)
class GameKit(GameProfile):
    """A game's profile, with the classes that run it. Of those, `dealer` and `moderator` are required."""

    dealer: Callable[..., Dealer]
    moderator: type[Moderator[Any]]
    # How the window presents it.
    guide: Guide = field(default_factory=Guide)

    # The name of each card that its recap may mention, by id, given the catalogue with the owner's packs.
    card_names: Callable[[Catalogues], Mapping[str, str]] = lambda cards: {}
    # The words of packs' and own cards that the table should make clips of, given the options.
    unrecorded_words: Callable[[Mapping[str, Any], Catalogues], Sequence[CardWords]] = lambda *given: ()
    # For a game whose deck the host builds. It is given the number of seats, and whom to tell of a change.
    deck_builder: Callable[[Choices, Callable[[], int], Callable[[], None]], DeckBuilder] | None = None
    # Without one, `recap --story` is refused.
    story_writer: type[StoryWriter] | None = None
    # What `wolfmoot cards` prints for it.
    printed: Printed = field(default_factory=Printed)
