"""All that a pack imports. The shipped cards and roles use no other names. docs/packs.md is the guide."""

from typing import Any

from engine.events import Seat
from engine.mercia.board import (
    ARRESTED,
    BLACKMAIL,
    CONSECRATION,
    COUNTS,
    CURSED,
    FIRE,
    FUGITIVE,
    JAILED,
    PATRONAGE,
    PROTECTED,
    RITUAL,
    SHIELD,
    STUDY,
    TARGETED,
)
from engine.mercia.cards import (
    Action,
    Card,
    Choice,
    Holder,
    Item,
    Move,
    Phantom,
    Ritual,
    Secret,
    Villager,
    another_player,
    any_player,
)
from engine.mercia.catalogue import SHIPPED as CARDS
from engine.mercia.village import Village
from engine.rules import Source
from engine.werewolf.catalogue import SHIPPED as ROLES
from engine.werewolf.day_step import DayStep
from engine.werewolf.moot import Moot
from engine.werewolf.office import Office
from engine.werewolf.role import ALONE, DAY, DEATH, NIGHT, Call, Hour, Power, Public, Role
from engine.werewolf.sides import VILLAGE, WOLVES, Side

__all__ = [
    "ARRESTED", "BLACKMAIL", "CONSECRATION", "COUNTS", "CURSED", "FIRE", "FUGITIVE", "JAILED", "PATRONAGE",
    "PROTECTED", "RITUAL", "SHIELD", "STUDY", "TARGETED",
    "Action", "Card", "Choice", "Holder", "Item", "Move", "Phantom", "Ritual", "Seat", "Secret", "Source",
    "Village", "Villager", "another_player", "any_player", "shipped",
]  # fmt: skip
# For Werewolf.
__all__ += [
    "ALONE", "DAY", "DEATH", "NIGHT", "VILLAGE", "WOLVES",
    "Call", "DayStep", "Hour", "Moot", "Office", "Power", "Public", "Role", "Side", "shipped_role",
]  # fmt: skip


def shipped(card_id: str) -> Any:
    """The class of one of our cards, for a pack to change only a part of: `class Slow(shipped("slayer"))`."""
    if card_id not in CARDS:
        raise LookupError(f"there is no card {card_id!r}")
    card = type(CARDS[card_id])
    return type(card.__name__, (card,), {"id": card_id})


def shipped_role(role_id: str) -> Any:
    """The same for one of Werewolf's roles: `class Medic(shipped_role("doctor"))`."""
    if role_id not in ROLES:
        raise LookupError(f"there is no role {role_id!r}")
    role = type(ROLES[role_id])
    return type(role.__name__, (role,), {"id": role_id})
