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


class Preset(msgspec.Struct, frozen=True):
    id: str
    name: Text
    text: Text


class Odds(msgspec.Struct, frozen=True):
    side: Text
    percent: int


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

    def fixed(self, by: Preset) -> "DeckView":
        """The same deck, with no change on offer."""
        cards = tuple(replace(card, can_add=False, can_remove=False) for card in self.cards)
        return replace(self, cards=cards, presets=(by,), preset=by.id, advice="")


class DeckBuilder(Protocol):
    """It changes the host's choices. A card, a change or a preset that is not on offer is ignored."""

    def view(self) -> DeckView:
        """The first look at a deck sets its odds being worked out."""

    def change(self, card: str, by: int) -> None: ...

    def use(self, preset: str) -> None: ...

    def take_advice(self) -> None: ...

    def close(self) -> None:
        """Nobody is looking, so stop any work. A later `view` takes it up again."""
