"""What a deck builder shows, and what can be asked of one."""

from typing import Protocol

import msgspec
from msgspec.structs import replace

from controller.seats.table_view import CardFace
from engine.messages import Text


class DeckCard(msgspec.Struct, frozen=True):
    """`face.kind` names its side."""

    face: CardFace
    count: int
    can_add: bool
    can_remove: bool
    # What else a host should know before adding it.
    note: Text = ""


class CardGroup(msgspec.Struct, frozen=True):
    title: Text
    ids: tuple[str, ...]


class Preset(msgspec.Struct, frozen=True):
    id: str
    name: Text
    text: Text


class Odds(msgspec.Struct, frozen=True):
    side: Text
    percent: int


class SavedDeckView(msgspec.Struct, frozen=True):
    """One that `is_unsaved` was put aside by the table, and has no name of the host's."""

    id: int
    name: Text
    text: Text
    is_unsaved: bool
    # Whether the cards and the house rules are now just as it has them.
    in_use: bool


class OwnCardView(msgspec.Struct, frozen=True):
    """A moderator's own card, as it was typed. It is among the deck's `cards` too."""

    id: str
    name: str
    side: str
    text: str
    call: str


class DeckView(msgspec.Struct, frozen=True):
    """`preset` is empty for a deck of the host's own. `odds` is empty while they are being worked out."""

    seats: int
    cards: tuple[DeckCard, ...]
    presets: tuple[Preset, ...]
    preset: str
    odds: tuple[Odds, ...]
    # Whose odds these are and from how many games, or that they are on their way.
    odds_note: Text
    night: Text
    # Why the deck cannot be played, or else that it is lopsided.
    fault: Text
    warning: Text
    # The one change that would even it most, in words.
    advice: Text
    saved: tuple[SavedDeckView, ...] = ()
    own_cards: tuple[OwnCardView, ...] = ()
    # Whether the cards come from `--deal`, so that nothing can be changed.
    is_fixed: bool = False
    # How many more cards it has than seats.
    spare: int = 0
    # Each of `cards` is in one.
    groups: tuple[CardGroup, ...] = ()

    def fixed(self, by: Preset) -> "DeckView":
        """The same deck, with no change on offer."""
        cards = tuple(replace(card, can_add=False, can_remove=False) for card in self.cards)
        return replace(self, cards=cards, presets=(by,), preset=by.id, advice="", saved=(), is_fixed=True)


class DeckBuilder(Protocol):
    """It changes the host's choices. A card, a change or a preset that is not on offer is ignored."""

    def view(self) -> DeckView:
        """The first look at a deck sets its odds being worked out."""

    def change(self, card: str, by: int) -> None: ...

    def use(self, preset: str) -> None: ...

    def take_advice(self) -> None: ...

    def put_own_card(self, card: OwnCardView) -> None:
        """Change one, or with no id add one to the deck. Raises BadInput, with a sentence for the host."""

    def delete_own_card(self, id: str) -> None: ...

    def close(self) -> None:
        """Nobody is looking, so stop any work. A later `view` takes it up again."""
