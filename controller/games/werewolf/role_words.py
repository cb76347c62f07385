"""Speaks the words of roles and sides. A pack's have no recordings, so each has a stand-in that has."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from controller.games.werewolf.slots import PackRole, role_in
from controller.wording.line import SILENCE, Line, unrecorded
from engine.events import Seat
from engine.messages import Message, Worded, sentences
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.own_cards import OwnRole
from engine.werewolf.role import NIGHT, Call, Role, written_deed
from engine.werewolf.sides import Side

PACK_CALL = Line("If you hold | {role}, | open your eyes.")
PACK_SLEEP = Line("Now close your eyes.")
PACK_RING = Line("A flashing light means yes. A steady light means no.")
PACK_QUESTION = Line("Make your choice.")
PACK_SUMMARY = Line("There is a card from your pack, which I will call | {role}.")
OWN_SUMMARY = Line("There is a card on which the moderator rules. I will call it | {role}.")
NAME_IS_LOST = Line("There is a card whose name I can no longer say. I will call it | {role}.")
_CALLED = Message("I will call it {name}.")
PACK_VICTORY = Line("The game is won by | {role}.")
PACK_DEED = Line("{seat} uses their card.")
PACK_DEED_ON = Line("{seat} uses their card on | {seats}.")


def _shipped_texts() -> Iterator[str]:
    for call in SHIPPED.calls.values():
        yield from (call.call, call.sleep, call.ring)
        yield from (power.title for power in call.steps if len(call.steps) > 1)
    yield from (role.summary for role in SHIPPED.values())
    yield from (SHIPPED.sides[id].victory for id in SHIPPED.sides_in_use)
    yield from (power.title for power in SHIPPED.powers.values() if power.when != NIGHT)


RECORDED: Final = {text: Line(re.sub(r"(?<=[.?!\]]) ", " | ", text)) for text in _shipped_texts() if text}
NO_TARGET: Final = "uses their power"
DEEDS: Final = {
    power.deed: Line("{seat} | " + power.deed.replace("{who}", "| {seats}") + ".")
    for power in SHIPPED.powers.values()
    if power.when != NIGHT
}


def is_recorded(text: str) -> bool:
    return text in RECORDED and not isinstance(text, Worded)


def _spoken(text: str, stand_in: Line) -> Line:
    if not text:
        return SILENCE
    return RECORDED[text] if is_recorded(text) else unrecorded(Message(text), stand_in)


def wake(roles: Roles, call: Call) -> Line:
    return _spoken(call.call, PACK_CALL(role=role_in(roles, call.role)))


def sleep(call: Call) -> Line:
    return _spoken(call.sleep, PACK_SLEEP)


def ring(call: Call) -> Line:
    """How to read the lamps."""
    return _spoken(call.ring, PACK_RING)


def question(text: str) -> Line:
    """A power's title, or the call of a day's step."""
    return _spoken(text, PACK_QUESTION)


def summary(roles: Roles, role: Role) -> Line:
    named = role_in(roles, role.id)
    if not isinstance(named, PackRole):
        return _spoken(role.summary, PACK_SUMMARY(role=named))
    stand_in = (OWN_SUMMARY if named.is_own else PACK_SUMMARY)(role=named)
    by_number = unrecorded(sentences(Message(role.summary), _CALLED(name=named.spoken)), stand_in)
    return by_number.but(if_named=(named.by_name, unrecorded(Message(role.summary), stand_in)))


def name_is_lost(role: PackRole) -> Line:
    lost = Message("I can no longer say the name of {card}.")(card=role.by_name)
    return unrecorded(sentences(lost, _CALLED(name=role.spoken)), NAME_IS_LOST(role=role))


def victory(roles: Roles, side: Side) -> Line:
    return _spoken(side.victory, PACK_VICTORY(role=role_in(roles, side.id)))


# For the catalogue.
_WRITTEN_DEEDS: Final = [written_deed(NO_TARGET), written_deed(OwnRole.deed)]


def deed(words: str, seat: Seat, targets: Sequence[Seat]) -> Line:
    """A power that has been used in the open."""
    return DEEDS.get(words, PACK_DEED_ON if targets else PACK_DEED)(seat=seat, seats=targets)
