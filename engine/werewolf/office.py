"""An office, such as the Sheriff's: a public badge that is no card."""

from engine.catalogues import id_from
from engine.werewolf.moot import Moot


class Office:
    """The living elect its holder by pointing. A role or a step can also `game.give_office`."""

    # The name in lower case with hyphens, unless it is given.
    id = ""
    name = ""
    # What the holder can do, for the briefing and the screens.
    effect = ""
    # How many more times the holder's vote counts.
    extra_votes = 0
    # In a vote by pointing, the holder decides a second tie.
    breaks_ties = False
    # A holder who dies names the next. Otherwise it falls empty.
    is_handed_on = True
    # The id of the role that brings it into a game. Without one, every game has it.
    role = ""

    def __init__(self) -> None:
        self.id = self.id or id_from(self.name)

    def election_is_due(self, game: Moot) -> bool:
        """Asked each morning while nobody holds it."""
        return game.round == 1


class Sheriff(Office):
    """A game has it only with the option `sheriff`."""

    name = "Sheriff"
    effect = (
        "The Sheriff is elected on the first day, has one more vote, and on dying names the next Sheriff."
    )
    extra_votes = 1
    breaks_ties = True
