"""A step that a pack adds to the day, such as an election."""

from collections.abc import Mapping, Sequence

from engine.catalogues import id_from
from engine.events import Seat
from engine.werewolf.moot import Moot


class DayStep:
    """Some players each pick a player, or nobody, in the open. Only `decide` may change anything."""

    # The name in lower case with hyphens, unless it is given. It is the kind of the turn and of the question.
    id = ""
    name = ""
    # What the table says, and the question on screens.
    call = ""
    title = ""
    # The time to answer in, where all answer at once.
    seconds = 30
    # The id of the role that brings it into a game. Without one, every game has it.
    role = ""

    def __init__(self) -> None:
        self.id = self.id or id_from(self.name)

    def due(self, game: Moot) -> bool:
        """Asked in the morning, and again after each try at a hanging. It is taken once a day at most."""
        return True

    def voters(self, game: Moot) -> Sequence[Seat]:
        """Who is asked. Everybody can see who is."""
        return game.living

    def candidates(self, game: Moot) -> Sequence[Seat]:
        return game.living

    def decide(self, game: Moot, picks: Mapping[Seat, Seat]) -> None:
        """`picks` has the pick of each voter who made one. Tell the outcome with `game.announce`."""
