"""The slots that only Werewolf's lines have."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from controller.wording.slots import (
    NUMBERS,
    THE_CARD,
    Slot,
    SlotPiece,
    add_slots,
    as_shown,
    in_a_list,
    name_cards,
    one_of,
    spoken_number,
    with_article,
)
from engine.messages import Message
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.deck import MARKED_CARD, PLAYING_CARDS
from engine.werewolf.own_cards import OWN_IDS

# Where the table cannot say their names, it tells this many of the packs' roles apart by number.
_PACK_NUMBERS: Final = range(1, 7)
NO_ARTICLE: Final = ("Cupid",)
_NAMED: Final = {
    role.id: Message(role.name) if role.name in NO_ARTICLE else with_article(Message(role.name), role.copies)
    for role in SHIPPED.values()
}


class PackRole(NamedTuple):
    """A role that has no recording. Until the table makes one, it goes by its place among such roles."""

    name: str
    number: int
    # It is a moderator's own card, and from no pack.
    is_own: bool = False

    @property
    def by_name(self) -> Message:
        return THE_CARD(card=Message(self.name))

    @property
    def spoken(self) -> Message:
        if self.is_own:
            return Message("house card {number}")(number=NUMBERS[self.number])
        if self.number in _PACK_NUMBERS:
            return Message("pack card {number}")(number=NUMBERS[self.number])
        return Message("a card from your pack")


def role_in(roles: Roles, role_id: str) -> str | PackRole:
    """What fills `{role}` for this role."""
    if role_id in OWN_IDS:
        return PackRole(roles.name(role_id), OWN_IDS.index(role_id) + 1, is_own=True)
    from_packs = [id for id, role in roles.items() if id not in SHIPPED or SHIPPED[id].name != role.name]
    if role_id in SHIPPED and role_id not in from_packs:
        return role_id
    return PackRole(roles.name(role_id), from_packs.index(role_id) + 1 if role_id in from_packs else 0)


def _role(role: str | PackRole) -> list[SlotPiece]:
    if isinstance(role, PackRole):
        return [SlotPiece(role.by_name, role.spoken, role.by_name)]
    return [as_shown(_NAMED[role])]


def _some(role: str | PackRole, count: int) -> list[SlotPiece]:
    if count > 1 and isinstance(role, str) and count <= SHIPPED[role].most:
        name = Message(SHIPPED[role].name, plural=SHIPPED[role].plural)(n=count)
        several, number = Message("{number} {cards}")(cards=name), spoken_number(count)
        return [SlotPiece(several(number=number.shown), several(number=number.said))]
    return _role(role) * count


def _deck(counts: Sequence[tuple[str | PackRole, int]]) -> list[SlotPiece]:
    return in_a_list([piece for role, count in counts for piece in _some(role, count)])


_ROLES: Final[list[str | PackRole]] = [*_NAMED, *(PackRole("", number) for number in (0, *_PACK_NUMBERS))]
_ROLES.extend(role_in(SHIPPED, id) for id in OWN_IDS)
_SEVERAL: Final = [(role.id, count) for role in SHIPPED.values() for count in range(2, role.most + 1)]

add_slots(
    role=Slot(_role, lambda: _ROLES),
    # Two or more roles, each with how many there are of it.
    deck=Slot(_deck, lambda: [[each] * 3 for each in (*((role, 1) for role in _ROLES), *_SEVERAL)]),
    playing_card=one_of(
        {card: Message(card) for card in (*PLAYING_CARDS[1:], MARKED_CARD)},
        Message,
        Message("the card that your pack names"),
    ),
)
name_cards(
    {role.name: _NAMED[role.id] for role in SHIPPED.values()}, bare=[role.name for role in SHIPPED.values()]
)
