"""All that a game declares above the engine, in its folder's `kit.py`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from controller.moderating.choices import Choices, GameProfile
from controller.moderating.dealer import Dealer
from controller.moderating.moderator import Moderator
from controller.moderating.pages import Guide
from controller.seats.deck_view import DeckBuilder
from engine.catalogues import Catalogues

if TYPE_CHECKING:
    from controller.recap.story_writer import StoryWriter
    from controller.recap.teller import Teller
    from controller.wording.printed import Printed


@dataclass(frozen=True, kw_only=True)
class GameKit(GameProfile):
    """A game's profile, with the classes that run it. Of those, `dealer` and `moderator` are required."""

    dealer: Callable[..., Dealer]
    moderator: Callable[..., Moderator[Any]]
    # How the window presents it.
    guide: Guide = field(default_factory=Guide)

    # The name of each card that its recap may mention, by id, given the catalogue with the owner's packs.
    card_names: Callable[[Catalogues], Mapping[str, str]] = lambda cards: {}
    # For a game whose deck the host builds. It is given the number of seats, and whom to tell of a change.
    deck_builder: (
        Callable[[Choices, Catalogues, Callable[[], int], Callable[[], None]], DeckBuilder] | None
    ) = None

    # No game needs the rest in order to be played, so each is a function that imports what it returns.
    # Without a teller, a recap has only the events that every game has.
    load_teller: Callable[[], type[Teller]] | None = None
    # Without a story writer, `recap --story` is refused.
    load_story_writer: Callable[[], type[StoryWriter]] | None = None
    # Without this, `wolfmoot cards` prints only what all games share.
    load_printed: Callable[[], Printed] | None = None
