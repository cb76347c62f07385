"""The sides that can win. Each has its own test of whether it has, and its own words."""

from typing import Final, Self

from engine.catalogues import id_from
from engine.events import Seat
from engine.werewolf.moot import Moot


class Side(str):
    """A team. A role joins it with `side = Cult()`. It equals its id: `role.side == "cult"`."""

    # The name in lower case with hyphens, unless it is given. It is the `reason` of the ending.
    id = ""
    name = ""
    # For the cards of its roles: "You win with the village, when ..."
    goal = ""
    # At the foot of their printed cards.
    label = ""
    # When it has won: the headline on screens, the reason below that, and what the table says.
    verdict = ""
    why = ""
    victory = ""
    # For ours, the recap's heading if it is not the verdict. And the id of the picture beside it.
    heading = ""
    emblem = ""

    def __new__(cls, id: str = "") -> Self:
        side = super().__new__(cls, id or cls.id or id_from(cls.name))
        side.id = str(side)
        return side

    def __init__(self, id: str = "") -> None:
        self.label = self.label or f"With the {self.name}"
        self.verdict = self.verdict or f"The {self.name} wins"
        self.victory = self.victory or f"{self.verdict}."
        self.why = self.why or self.victory

    def wins(self, game: Moot) -> bool:
        """Asked whenever deaths have run their course."""
        return False

    def winners(self, game: Moot) -> tuple[Seat, ...] | None:
        """None if it has not won."""
        return game.members(self) if self.wins(game) else None


class _Village(Side):
    name = "Village"
    goal = "You win with the village, when no wolf is left."
    label = "With the village"
    verdict = "The village wins"
    why = "No wolf is left alive."
    victory = "The last wolf is dead, and the village can sleep again. The village wins!"
    emblem = "villager"

    def wins(self, game: Moot) -> bool:
        return not game.wolves


class _Wolves(Side):
    name = "Wolves"
    goal = "You win with the wolves, when they are as many as everyone else."
    label = "With the wolves"
    verdict = "The werewolves win"
    heading = "The wolves win"
    why = "The wolves are as many as everyone else."
    victory = "[howl] Too few are left to bar the doors. The werewolves win!"
    emblem = "werewolf"

    def wins(self, game: Moot) -> bool:
        wolves = game.wolves
        if game.options.wolves_win == "all":
            enough = all(game.role(seat).side == self for seat in game.living)
        else:
            enough = 2 * len(wolves) >= len(game.living) and set(_torn_lovers(game)).isdisjoint(wolves)
        return enough and not any(game.role(seat).keeps_wolves_from_winning for seat in game.living)


class _WolvesNeedingAll(_Wolves):
    """The same side, in the words for `wolves_win=all`."""

    goal = "You win with the wolves, when nobody outside their side is alive."
    why = "Nobody outside their side is left alive."


class _Lovers(Side):
    name = "Lovers"
    verdict = "The lovers win"
    heading = "The Lovers win"
    why = "They are the last two alive."
    victory = "Only two are left, and they have eyes only for each other. The lovers win!"

    def winners(self, game: Moot) -> tuple[Seat, ...] | None:
        return game.living if len(game.living) == 2 and _torn_lovers(game) else None


class _Nobody(Side):
    name = "Nobody"
    verdict = "Nobody wins"
    why = "Everybody is dead."
    victory = "The village is empty, and the wind blows through it. Nobody wins."

    def __new__(cls) -> Self:
        return str.__new__(cls)


def _torn_lovers(game: Moot) -> tuple[Seat, ...]:
    """The lovers, if both live and they are of different sides."""
    lovers = game.lovers
    if lovers and all(map(game.alive, lovers)) and game.role(lovers[0]).side != game.role(lovers[1]).side:
        return lovers
    return ()


VILLAGE: Final = _Village()
WOLVES: Final = _Wolves()
WOLVES_NEEDING_ALL: Final = _WolvesNeedingAll()
LOVERS: Final = _Lovers()
# Its id is empty.
NO_SIDE: Final = _Nobody()
# By id. These are in every game, whatever the deck.
COMMON_SIDES: Final = {side.id: side for side in (VILLAGE, WOLVES, LOVERS, NO_SIDE)}
