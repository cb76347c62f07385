"""A moderator's own cards. The table deals, calls and counts one, and a person rules on what it does."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal

import msgspec

from engine.errors import BadInput
from engine.events import Seat
from engine.messages import Message, Worded
from engine.werewolf.catalogue import Roles
from engine.werewolf.moot import Moot
from engine.werewolf.role import ALONE, Public, Role
from engine.werewolf.sides import COMMON_SIDES

# Each has an emblem, and a number by which the voice calls it.
OWN_IDS: Final = tuple(f"own-{number}" for number in range(1, 9))

_RESULT: Final = Message("You point at {who}.")

OwnSide = Literal["village", "wolves", "alone"]


class OwnCard(msgspec.Struct, frozen=True):
    """Stored with games and decks: a file format. Without a `call` it has no night turn."""

    id: str
    name: str
    side: OwnSide
    text: str = ""
    call: str = ""


class OwnRole(Role):
    """Its holder's pointing is recorded, and changes nothing."""

    deed = "points at {who}"
    optional = True

    def __init__(self, card: OwnCard) -> None:
        name = card.name
        self.id, self.name, self.plural = card.id, Worded(name), Worded(name)
        self.effect = Worded(card.text or Message("The moderator rules on this card."))
        self.summary = Worded(Message("The {card}'s card says: {text}")(card=name, text=Message(self.effect)))
        self.victory = Worded(Message("The {card} wins.")(card=name))
        self.side, self.wolf = COMMON_SIDES.get(card.side, ALONE), card.side == "wolves"
        if card.call:
            self.call, self.title = Worded(card.call), Worded(Message("Point at whom?"))
            self.result = _RESULT.english
            self.sleep = Worded(Message("{card}, close your eyes.")(card=name))
        super().__init__()

    def possible(self, public: Public) -> bool:
        """The table cannot know whether the moderator's ruling needs the turn."""
        return True

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return game.living


class _OwnLoner(OwnRole):
    goal = Worded(Message("You win if you are one of the last two alive."))

    def __init__(self, card: OwnCard) -> None:
        super().__init__(card)
        self.side.verdict = Worded(Message("The {card} wins")(card=card.name))

    def wins(self, game: Moot, me: Seat) -> bool:
        return game.alive(me) and len(game.living) <= 2

    also_wins = wins


def read_own_cards(stored: object) -> tuple[OwnCard, ...]:
    try:
        return msgspec.convert(stored, tuple[OwnCard, ...])
    except msgspec.ValidationError:
        raise BadInput("a moderator's own card is made on the host's page, and saved in a deck") from None


@lru_cache(maxsize=32)
def with_own_cards(roles: Roles, cards: tuple[OwnCard, ...]) -> Roles:
    if not cards:
        return roles
    own = [(_OwnLoner if card.side == ALONE else OwnRole)(card) for card in cards]
    return Roles([*roles.values(), *own], roles.digest, roles.day_steps.values(), roles.offices.values())
