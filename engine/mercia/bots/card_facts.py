"""What anybody who has read the cards knows: the Secrets by name, and the numbers on them."""

from typing import Final, TypeVar

from engine.mercia.board import RITUAL, Board
from engine.mercia.cards import Card
from engine.mercia.catalogue import Catalogue
from engine.mercia.deck import CULTIST, LONELY_HEART, LOVER, WEREWOLF
from engine.mercia.secrets import Arsonist, Assassin, Fugitive, Hierophant, Slayer
from engine.mercia.specials import BlackMass
from engine.mercia.state import Options

C = TypeVar("C", bound=Card)

HIEROPHANT: Final = "hierophant"
FUGITIVE: Final = "fugitive"
ARSONIST: Final = "arsonist"
BLACKMAILER: Final = "blackmailer"
SLAYER: Final = "slayer"
ASSASSIN: Final = "assassin"
MARTYR: Final = "martyr"
GRAVE_ROBBER: Final = "grave-robber"
SINNER: Final = "sinner"

# The Secrets whose Night action decides how the game ends.
DRIVERS: Final = (CULTIST, FUGITIVE, ARSONIST, SLAYER, WEREWOLF, ASSASSIN)
# The ending in which Night five runs out. Every other ending has the name of the Secret that declares it.
TIME: Final = "time"
# The ending that each Secret or Phantom plays for, if it is fixed.
ENDINGS: Final = {
    **{card: card for card in DRIVERS},
    WEREWOLF: TIME,
    LOVER: TIME,
    LONELY_HEART: TIME,
    HIEROPHANT: CULTIST,
    "phantom-of-heresy": CULTIST,
    "phantom-of-ashes": ARSONIST,
    "phantom-of-hunger": TIME,
}


class CardFacts:
    """The numbers are read from the catalogue, so that bots follow a card that has been tuned."""

    def __init__(self, cards: Catalogue, options: Options) -> None:
        self.cards, self.options = cards, options
        self.counts = {card.id: card.count for card in cards.secrets.values()}
        self.arsonist, self.assassin = self._card(ARSONIST, Arsonist), self._card(ASSASSIN, Assassin)
        self.fugitive, self.slayer = self._card(FUGITIVE, Fugitive), self._card(SLAYER, Slayer)
        self.hierophant = self._card(HIEROPHANT, Hierophant)
        self._black_mass = self._card("black-mass", BlackMass)

    def _card(self, card_id: str, kind: type[C]) -> C:
        card = self.cards[card_id]
        return card if isinstance(card, kind) else kind()

    def on_count(self, count: int) -> list[str]:
        return [card for card, its in self.counts.items() if its == count]

    def steps_left(self, board: Board, length: int, seats: int) -> int:
        """How many Cultist actions it takes to play Ritual III."""
        played = len(board.rituals)
        head_start = self._black_mass.kept_at_small_table if seats <= 7 and played < 2 else 0
        return (3 - played) * (length + 1) - board.tracks[RITUAL] - head_start
