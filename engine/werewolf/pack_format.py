"""Packs of Werewolf's roles: how they are laid over ours, and one to start from."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final, cast

from engine.messages import Message
from engine.pack_format import CardFault, PackFormat, check_against, set_up
from engine.werewolf import checks
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.day_step import DayStep
from engine.werewolf.deck import PLAYING_CARDS
from engine.werewolf.role import Role
from engine.werewolf.sides import Side

ROLE_TEMPLATE: Final = '''"""A Wolfmoot role pack for Werewolf: one role changed and one added, to start from.

docs/packs.md says what a role can do.

    wolfmoot pack --check THIS-FILE
    wolfmoot sim --pack THIS-FILE --option deck=werewolf,werewolf,doctor,sleuth
"""

from engine.packs import Moot, Role, Seat, shipped_role


class Doctor(shipped_role("doctor")):
    effect = "Each night, protect another player from attack."
    summary = "The Doctor protects another player each night."

    def targets(self, game: Moot, me: Seat):
        return game.others(me)


class Sleuth(Role):
    name = "Sleuth"
    effect = "Once, at night, you may learn another player's card."
    summary = "The Sleuth may look at one player's card, once."
    call = "Sleuth, open your eyes. You may choose a player to follow."
    title = "Follow whom?"
    deed = "follows {who}"
    optional = True
    uses = 1
    needs_screens = True

    def act(self, game: Moot, me: Seat, target: Seat):
        role = game.role(target)
        game.tell(me, "{who} holds the card: " + role.name, [target], card=role.id)
'''


def _lay_over(packs: Sequence[Sequence[type[Role | DayStep]]], digest: str) -> Roles:
    roles, new, steps = SHIPPED, list[Role](), list[DayStep]()
    for classes in packs:
        own: list[Role] = []
        for kind in classes[: checks.MOST_NEW_ROLES + 1]:
            if issubclass(kind, DayStep):
                check_against(kind, DayStep)
                steps.append(set_up(kind))
                continue
            checks.check_class(kind)
            role = set_up(kind)
            checks.check_role(role, roles)
            if role.id in [each.id for each in own]:
                raise CardFault(f"this file has a role {role.id!r} already", kind)
            own.append(role)
            roles = Roles([*roles.values(), role])
        new += own
    roles = Roles(roles.values(), digest[:16], steps)
    for part in _additions(roles):
        checks.check_addition(part, roles)
    checks.try_out(roles, [*(role for role in new if roles[role.id] is role), *roles.day_steps.values()])
    return roles


def _additions(roles: Roles) -> list[Side | DayStep]:
    return [*roles.teams.values(), *roles.day_steps.values()]


def _shipped_words() -> Iterator[Message]:
    for part in (*SHIPPED.values(), *SHIPPED.calls.values(), *SHIPPED.powers.values()):
        yield from map(Message, (part.name, part.title, part.result, part.yes_label))
    for role in SHIPPED.values():
        yield Message(role.name, plural=role.plural)
        yield from map(Message, (role.summary, role.effect, role.goal))
    for side in SHIPPED.sides.values():
        yield from map(Message, (side.name, side.label, side.verdict, side.heading, side.why))
    yield from map(Message, PLAYING_CARDS)


def _changes(roles: Roles) -> Iterator[str]:
    for role in roles.values():
        if role is not SHIPPED.get(role.id):
            yield f"{'replaces' if role.id in SHIPPED else 'adds':8} {'role':8} {role.id} ({role.side})"
    for part in _additions(roles):
        yield f"{'adds':8} {'side' if isinstance(part, Side) else 'step':8} {part.id}"


ROLE_PACKS: Final = PackFormat(
    base=cast("type", Role | DayStep),
    example="class Piper(Role): for Werewolf",
    lay_over=_lay_over,
    parts=lambda roles: chain(*map(checks.parts_of, roles.values()), _additions(roles)),
    changes=_changes,
    shipped_words=_shipped_words,
    template=lambda: ROLE_TEMPLATE,
)
