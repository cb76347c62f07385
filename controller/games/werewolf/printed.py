"""Werewolf's printed cards and player aid."""

from collections.abc import Collection, Mapping
from typing import Any

from controller.games.werewolf.role_groups import grouped
from controller.wording.printed import KEYS, Aid, Face, Printed, Section, plain
from controller.wording.screens import sentence
from engine.catalogues import Catalogues
from engine.messages import Message
from engine.werewolf.catalogue import SHERIFF, roles_in
from engine.werewolf.office import Office
from engine.werewolf.referee import offices_in
from engine.werewolf.role import Role
from engine.werewolf.rules import WerewolfRules
from engine.werewolf.sides import VILLAGE, WOLVES

_RULES: Section = (
    Message("Werewolf", context="game"),
    "werewolf",
    [
        Message(
            "Wolves hide in the village, and each night they choose a victim. Each day you talk, and vote to "
            "hang one player. Everybody is told which roles are in the deck. The dead stay silent."
        ),
        Message("<b>To nominate,</b> hold Yes, then choose a seat. <b>To second,</b> press Yes."),
        Message("<b>If you are accused,</b> speak, then press Yes to end your defence."),
        Message(
            "<b>To vote,</b> press Yes or No. You can change your vote until it closes. "
            "It takes more than half of the living to hang somebody."
        ),
        Message("The village wins when no wolf is left. The wolves win when they are as many as the rest."),
    ],
)
_HOUSE_RULES: Section = (
    Message("If the host chooses"),
    "mayor",
    [
        Message(
            "<b>Pointing.</b> Once more than half are ready, all point at once. The most votes hangs, and "
            "a tie gets one run-off."
        ),
        Message(
            "<b>A night together.</b> Eyes stay open, and everybody picks on their own screen. If you have "
            "nothing to do, you are asked whom you suspect."
        ),
        Message("<b>A {office}.</b> {effect}")(office=Message(SHERIFF.name), effect=Message(SHERIFF.effect)),
    ],
)


def werewolf_faces(cards: Catalogues) -> list[Face]:
    """A face for every copy of every role, and a badge for each office."""
    roles = roles_in(cards)
    dealt = [face for role in roles.values() for face in [_face(role)] * role.copies]
    return [*dealt, *map(_badge, roles.offices.values())]


def _badge(office: Office) -> Face:
    keep = Message("Keep this badge face up in front of you. It is never dealt.")
    badge = Message("Badge")
    return Face(office.id, Message(office.name), badge, badge, Message(office.effect), keep, is_public=True)


def _badges(options: Mapping[str, Any], cards: Catalogues, dealt: Collection[str]) -> list[str]:
    rules = WerewolfRules(options, roles_in(cards))
    return [office.id for office in offices_in(rules.roles, rules.options, dealt)]


def _face(role: Role) -> Face:
    # A back that said Werewolf would be taken for the role.
    return Face(
        role.id,
        Message(role.name),
        Message("Werewolf deck"),
        "Wolfmoot",
        Message(role.effect),
        Message(role.goal),
        Message(role.side.label),
        tagged=True,
    )


def _aid(cards: Catalogues) -> Aid:
    roles = [role for members in grouped(roles_in(cards)).values() for role in members]
    glossary: list[Section] = [(Message(role.name), role.id, [_about(role)]) for role in roles]
    return Aid(
        (KEYS, [_RULES, _HOUSE_RULES]), [_RULES], glossary=(Message("The roles of Werewolf"), glossary)
    )


def _about(role: Role) -> Message:
    """The rules on the aid say how the village and the wolves win. Any other side's goal is given here."""
    side = sentence(role.side.label) if role.side in (VILLAGE, WOLVES) else Message(role.goal)
    return Message("{effect} <i>{side}</i>")(effect=plain(Message(role.effect)), side=plain(side))


PRINTED = Printed(aid=_aid, faces=werewolf_faces, badges=_badges)
