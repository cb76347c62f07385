"""Packs of Werewolf's roles: how they are laid over ours, and one to start from."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final, cast

from engine.catalogues import Catalogues
from engine.messages import Message
from engine.pack_format import CardFault, PackFormat, check_against, set_up
from engine.werewolf import checks
from engine.werewolf.catalogue import SHERIFF, SHIPPED, Roles
from engine.werewolf.day_step import DayStep
from engine.werewolf.deck import PLAYING_CARDS
from engine.werewolf.office import Office
from engine.werewolf.role import Loner, Role, written_deed
from engine.werewolf.sides import WOLVES_NEEDING_ALL, Side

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


# Packs were written before we had these, and may use their ids for anything. Ours then give way.
_LATER_ROLES: Final = (
    "detective", "harlot", "raven", "judge", "scapegoat", "bear-tamer", "swordsman", "thief", "doppelganger",
    "hound", "great-wolf", "hag", "white-wolf", "piper", "angel",
)  # fmt: skip


def _lay_over(packs: Sequence[Sequence[type[Role | DayStep | Office]]], digest: str) -> Roles:
    roles, new, steps, offices = SHIPPED, list[Role](), list[DayStep](), list[Office]()
    for classes in packs:
        own: list[Role] = []
        for kind in classes[: checks.MOST_NEW_ROLES + 1]:
            if issubclass(kind, Office):
                check_against(kind, Office)
                offices.append(set_up(kind))
                continue
            if issubclass(kind, DayStep):
                check_against(kind, DayStep)
                steps.append(set_up(kind))
                roles = _giving_way(roles, {steps[-1].id})
                continue
            checks.check_class(kind)
            role = set_up(kind)
            team = set() if isinstance(role.side, Loner) else {str(role.side)}
            roles = _giving_way(roles, {part.id for part in checks.parts_of(role)} | team, role)
            checks.check_role(role, roles)
            if role.id in [each.id for each in own]:
                raise CardFault(f"this file has a role {role.id!r} already", kind)
            own.append(role)
            roles = Roles([*roles.values(), role])
        new += own
    roles = Roles(roles.values(), digest[:16], steps, offices)
    for part in _additions(roles):
        checks.check_addition(part, roles)
    checks.try_out(
        roles, [*(role for role in new if roles[role.id] is role), *roles.day_steps.values(), *offices]
    )
    return roles


def _giving_way(roles: Roles, ids: set[str], pack_role: Role | None = None) -> Roles:
    """Without those of `_LATER_ROLES` that use one of these ids, but for one that the pack's role extends."""
    ours = [SHIPPED[id] for id in _LATER_ROLES if not isinstance(pack_role, type(SHIPPED[id]))]
    gone = [role for role in ours if ids & {part.id for part in checks.parts_of(role)}]
    return Roles(role for role in roles.values() if role not in gone) if gone else roles


def _additions(roles: Roles) -> list[Side | DayStep | Office]:
    offices = [office for office in roles.offices.values() if office is not SHERIFF]
    return [*roles.teams.values(), *roles.day_steps.values(), *offices]


def _words(catalogues: Catalogues) -> Iterator[Message]:
    """All that a player may read or hear of the roles, and that is no literal in their source."""
    roles = catalogues.in_place_of(SHIPPED)
    for part in (*roles.values(), *roles.calls.values(), *roles.powers.values()):
        yield from map(Message, (part.name, part.title, part.result, part.yes_label, part.recap_cause))
    for role in roles.values():
        yield Message(role.name, plural=role.plural)
        yield from map(Message, (role.summary, role.effect, role.goal, *role.announcements))
    sides = [roles.sides[id] for id in roles.sides_in_use]
    for side in (*sides, WOLVES_NEEDING_ALL):
        yield from map(Message, (side.name, side.label, side.verdict, side.heading, side.why))
    yield from (Message(text) for office in roles.offices.values() for text in (office.name, office.effect))
    yield from (Message(text) for it in roles.day_steps.values() for text in (it.name, it.call, it.title))
    yield from (message for power in roles.powers.values() for message in written_deed(power.deed))
    yield from map(Message, (WOLVES_NEEDING_ALL.goal, *PLAYING_CARDS))
    # Ours are the table's spoken lines, which have cuts.
    yield from map(Message, sorted(_spoken(roles) - _spoken(SHIPPED)))


def _spoken(roles: Roles) -> set[str]:
    calls = {text for call in roles.calls.values() for text in (call.call, call.sleep, call.ring)}
    return calls | {roles.sides[id].victory for id in roles.sides_in_use}


def _changes(roles: Roles) -> Iterator[str]:
    for role in roles.values():
        if role is not SHIPPED.get(role.id):
            yield f"{'replaces' if role.id in SHIPPED else 'adds':8} {'role':8} {role.id} ({role.side})"
    for part in _additions(roles):
        kind = "side" if isinstance(part, Side) else "office" if isinstance(part, Office) else "step"
        yield f"{'adds':8} {kind:8} {part.id}"
    for id in [id for id in SHIPPED if id not in roles]:
        yield f"{'removes':8} {'role':8} {id} (the pack uses its id)"


ROLE_PACKS: Final = PackFormat(
    base=cast("type", Role | DayStep | Office),
    example="class Sleuth(Role): for Werewolf",
    lay_over=_lay_over,
    parts=lambda roles: chain(*map(checks.parts_of, roles.values()), _additions(roles)),
    changes=_changes,
    words=_words,
    telling=dict.fromkeys(("tell", "announce"), lambda english: [Message(english)]),
    template=lambda: ROLE_TEMPLATE,
)
