"""What a deck tells the bots before anybody has done anything."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from engine.werewolf.catalogue import Roles
from engine.werewolf.role import Hour, Role

# How many times likelier a finding is to be right than wrong, in a deck where nothing misleads.
SUREST: Final = 200.0


class DeckFacts:
    def __init__(self, cards: Sequence[str], roles: Roles) -> None:
        deck = [roles[card] for card in cards]
        self.copies = Counter(cards)
        self.wolves = sum(role.wolf for role in deck)
        self.turncoats = sum(role.recruits + (role.becomes == "werewolf") for role in deck)
        self.martyrs = [card for card in self.copies if wins_by_hanging(card, day=1)]
        # How many players may come to hold each role that finds wolves.
        held = [role.id for role in deck] + [role.becomes for role in deck if role.becomes in roles]
        self.seers = Counter(card for card in held if roles[card].finds_wolves)
        # How likely a wolf is to be among the night's victims, against anybody else.
        self.wolf_dies_by_night = 0.3 * any(map(_can_kill_a_wolf, deck))
        # What a look is worth, when it finds a wolf and when it finds none.
        self.sure_of_wolf = 10.0 if any(role.disguised and not role.wolf for role in deck) else SUREST
        missed = sum(role.disguised and role.wolf for role in deck) + self.turncoats / 3
        self.sure_of_none = (self.wolves + self.turncoats / 3) / missed if missed else SUREST


def _can_kill_a_wolf(role: Role) -> bool:
    return role.hour in (Hour.STRIKE, Hour.MEND) or role.id == "swordsman"


def wins_by_hanging(card: str, day: int) -> bool:
    return card == "tanner" or (card == "angel" and day <= 1)
