"""Every role of Werewolf by id, with their calls, powers and sides. Also the offices, and packs' steps."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import lru_cache
from typing import Final, TypeVar

from engine.catalogues import Catalogues, classes_in
from engine.messages import Message
from engine.werewolf.day_step import DayStep
from engine.werewolf.office import Office, Sheriff
from engine.werewolf.role import DEATH, Call, Loner, Power, Role
from engine.werewolf.roles import changers, court, loners, village, wolf_hunters, wolves
from engine.werewolf.sides import COMMON_SIDES, WOLVES, WOLVES_NEEDING_ALL

C = TypeVar("C", bound=Call)
SHERIFF: Final = Sheriff()


class Roles(Mapping[str, Role]):
    """Of two roles with one id, the later stands, in the earlier's place. `digest` stands for packs' code."""

    def __init__(
        self,
        roles: Iterable[Role],
        digest: str = "",
        day_steps: Iterable[DayStep] = (),
        offices: Iterable[Office] = (),
    ) -> None:
        self._roles = {role.id: role for role in roles}
        self.digest = digest
        self.day_steps = {step.id: step for step in day_steps}
        self.offices = {office.id: office for office in (SHERIFF, *offices)}
        self.extra_votes = {id: office.extra_votes for id, office in self.offices.items()}
        calls: list[Call] = [wolves.Meet(), wolves.Hunt()]
        # Each role's own powers, by the role's id.
        self.powers_of: dict[str, tuple[Power, ...]] = {}
        for role in self._roles.values():
            role.role = role.id
            extra = [_owned(call, role) for call in role.calls]
            calls += [role, *extra] if role.call else extra
            self.powers_of[role.id] = (role, *role.powers) if role.title else role.powers
        # By role, the ids of the powers that it uses on dying.
        self.last_acts = {id: [it.id for it in its if it.when == DEATH] for id, its in self.powers_of.items()}
        # The sides that packs have added, and with them everything that can win, by `Ended.reason`.
        sides = [role.side for role in self._roles.values() if not isinstance(role.side, Loner)]
        self.teams = {str(side): side for side in sides if side is not COMMON_SIDES.get(side)}
        self.sides = {id: Loner(role) for id, role in self._roles.items()} | COMMON_SIDES | self.teams
        # The ids of those that can win with these roles. `sides` also has every role as if it won alone.
        self.sides_in_use = tuple(
            dict.fromkeys([*COMMON_SIDES, *(str(it.side) for it in self._roles.values())])
        )
        # By the kind of their turn, in the order of the night.
        self.calls = {call.id: call for call in sorted(calls, key=lambda call: call.hour)}
        # By the kind of their question.
        self.powers = {power.id: power for call in calls for power in call.steps}
        for role_id, powers in reversed(self.powers_of.items()):
            for power in powers:
                power.role, self.powers[power.id] = role_id, power

    def __getitem__(self, role_id: str) -> Role:
        return self._roles[role_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._roles)

    def __len__(self) -> int:
        return len(self._roles)

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other

    def name(self, word: str) -> str:
        """The name of a role, a call or a power. One from a pack that has gone is named after its id."""
        named = self._roles.get(word) or self.calls.get(word) or self.powers.get(word)
        return named.name if named else word.replace("-", " ").title()

    def office_name(self, office: str) -> str:
        return self.offices[office].name if office in self.offices else office.replace("-", " ").title()

    def named(self, word: str, n: int = 1) -> Message:
        """The same for a player to read. With `n`, the name of so many of a role."""
        return Message(self.name(word), plural=self[word].plural)(n=n) if n > 1 else Message(self.name(word))


def _owned(call: C, role: Role) -> C:
    """A copy, since a role that extends another shares its calls."""
    owned = copy(call)
    owned.role = role.id
    owned.steps = tuple(owned if step is call else step for step in call.steps)
    return owned


# Stored games depend on the order of the roles that they have. A role's `changes` also run in this order.
_MODULES: Final = (village, wolf_hunters, court, changers, wolves, loners)
SHIPPED: Final = Roles(role() for module in _MODULES for role in classes_in(module, Role))


@lru_cache(maxsize=32)
def with_wolves_needing_all(roles: Roles) -> Roles:
    """Their cards and their ending say how they win under `wolves_win=all`."""

    def reworded(role: Role) -> Role:
        if role.goal not in (WOLVES.goal, wolves.Werewolf.goal):
            return role
        role = _owned(role, role)
        role.goal = WOLVES_NEEDING_ALL.goal
        role.text = f"{role.effect} {role.goal}"
        return role

    new = Roles(map(reworded, roles.values()), roles.digest, roles.day_steps.values(), roles.offices.values())
    new.sides[WOLVES.id] = WOLVES_NEEDING_ALL
    return new


def roles_in(catalogues: Catalogues) -> Roles:
    return catalogues.in_place_of(SHIPPED)
