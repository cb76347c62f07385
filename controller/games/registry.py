"""The one list of games above the engine. Look a game up when it is needed, since entries can be added."""

from typing import Final

from controller.games.mercia.box.kit import BOX
from controller.games.mercia.kit import MERCIA
from controller.games.werewolf.kit import WEREWOLF
from controller.moderating.decks import Deck, Tagged
from controller.moderating.kit import GameKit
from controller.recap.teller import Teller
from controller.storage import SavedGame
from engine.catalogues import Catalogues
from engine.errors import BadInput

# In the order in which menus offer them.
GAMES: Final[dict[str, GameKit]] = {kit.id: kit for kit in (WEREWOLF, MERCIA, BOX)}
# Played when nobody names a game.
DEFAULT_GAME: Final = WEREWOLF.id


def kit_for(game: str) -> GameKit:
    """Raises BadInput for an unknown game."""
    if game not in GAMES:
        raise BadInput(f"there is no game {game!r}; there are {', '.join(GAMES)}")
    return GAMES[game]


def teller_for(game: SavedGame) -> type[Teller]:
    """A saved game that this version does not have is told by the events that every game has."""
    kit = GAMES.get(game.setup.game)
    return kit.moderator.teller_class if kit else Teller


def all_decks() -> dict[str, Deck]:
    """Every deck of tagged cards, by id. Games may share one."""
    return {kit.deck.id: kit.deck for kit in GAMES.values() if kit.deck}


def all_tagged_cards(catalogue: Catalogues) -> dict[str, Tagged]:
    """The cards of every deck, each under the `deck/card` name that its tags carry."""
    return {
        f"{deck.id}/{card}": facts
        for deck in all_decks().values()
        for card, facts in deck.cards(catalogue).items()
    }
