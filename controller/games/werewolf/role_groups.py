"""The groups under which a long list of roles is shown. They follow from attributes, so a pack's fit in."""

from typing import Final

from controller.wording.line import Line, unrecorded
from engine.messages import Message
from engine.werewolf.catalogue import Roles
from engine.werewolf.role import Role
from engine.werewolf.sides import VILLAGE, WOLVES

_AT_NIGHT: Final = Line("Village: at night")
_FIRST_NIGHT: Final = Line("Village: first night only")
_NO_NIGHT_TURN: Final = Line("Village: no night turn")
_WOLVES: Final = Line("Wolves")
_HELPERS: Final = Line("The wolves' helpers")
_ALONE: Final = Line("On their own")
_A_TEAM: Final = Line("A team from your pack")
_IN_ORDER: Final = (_WOLVES, _HELPERS, _AT_NIGHT, _FIRST_NIGHT, _NO_NIGHT_TURN, _ALONE)


def grouped(roles: Roles) -> dict[Line, list[Role]]:
    """By title, with none that is empty. Each team that a pack adds is a group, after ours."""
    groups: dict[Line, list[Role]] = {title: [] for title in _IN_ORDER}
    for role in roles.values():
        groups.setdefault(_title(role), []).append(role)
    return {title: members for title, members in groups.items() if members}


def _title(role: Role) -> Line:
    if role.side == WOLVES:
        return _WOLVES if role.wolf else _HELPERS
    if role.side != VILLAGE:
        return _ALONE if role.side == role.id else unrecorded(Message(role.side.name), _A_TEAM)
    if not (calls := [call for call in (role, *role.calls) if call.call]):
        return _NO_NIGHT_TURN
    return _FIRST_NIGHT if all(call.first_night_only for call in calls) else _AT_NIGHT
