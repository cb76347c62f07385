"""What can be wrong with a pack's role, found before anybody sits down: by looking, then by playing."""

import inspect
import traceback
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final

from engine.bot_table import BotTable
from engine.errors import BadInput, GameFailed
from engine.game import BACK, MOST_SEATS, NO, PASS, YES
from engine.pack_format import (
    TRIAL_GAMES,
    CardFault,
    Faults,
    check_against,
    check_printable,
    id_faults,
    mismatch,
    refuse_first,
)
from engine.werewolf.catalogue import Roles
from engine.werewolf.day_step import DayStep
from engine.werewolf.deck import FILLER
from engine.werewolf.entry import WEREWOLF
from engine.werewolf.office import Office
from engine.werewolf.role import NIGHT, Call, Power, Role
from engine.werewolf.rules import WerewolfRules
from engine.werewolf.sides import LOVERS, VILLAGE, WOLVES, Side

MOST_NEW_ROLES: Final = 24
MOST_CARDS_OFFERED: Final = 12
_MOST_SPARE: Final = 4
# Words that mean something else in a turn, a question, an event or a story. Adding one would refuse packs.
_RESERVED: Final = {
    "classic", "starter", "potions", "turncoats",
    PASS, BACK, YES, NO, VILLAGE, WOLVES, "alone", "claim", "defend", "grief", "last-act",
    "leave", "left", "lovers", "meet", "night", "nobody", "nominate", "none", "point", "ready", "round",
    "second", "suspect", "talk", "timeout", "vote",
}  # fmt: skip


def check_class(kind: type[Power]) -> None:
    if isinstance(side := getattr(kind, "side", ""), type):
        raise CardFault(f"`side` needs brackets after it, as in {side.__name__}()", kind, "side")
    check_against(kind, Power)
    for attribute, wanted in (("powers", Power), ("calls", Call)):
        for part in getattr(kind, attribute, ()):
            if not isinstance(part, wanted) or isinstance(part, Role):
                words = f"`{attribute}` must hold {wanted.__name__}s, as in (Heal(),), not {part!r}"
                raise CardFault(words, kind, attribute)
            check_class(type(part))


def check_role(role: Role, others: Roles) -> None:
    """`others` is the catalogue that it joins."""
    for part in parts_of(role):
        check_printable(part)
        refuse_first(part, _part_faults(part, role, others))
    refuse_first(role, _role_faults(role))


def check_addition(part: Side | DayStep | Office, roles: Roles) -> None:
    """A pack's team, step or office. `roles` is the whole catalogue."""
    check_printable(part)
    refuse_first(part, _addition_faults(part, roles))


def _addition_faults(part: Side | DayStep | Office, roles: Roles) -> Faults:
    yield from _name_faults(part, roles, is_new=True)
    if not isinstance(part, Side) and part.role not in ("", *roles):
        yield "role", f"names no role: {part.role!r}"
    if isinstance(part, Office):
        if not part.effect.strip():
            yield "effect", "is missing: say what its holder can do"
        if not 0 <= part.extra_votes <= 9:
            yield "extra_votes", "must be from 0 to 9"
        return
    if isinstance(part, Side):
        for attribute in ("goal", "label", "verdict", "why", "victory", "emblem"):
            if not isinstance(getattr(part, attribute), str):
                yield attribute, "must be text in quotes"
        for hook in ("wins", "winners"):
            if words := mismatch(getattr(type(part), hook), getattr(Side, hook)):
                yield hook, words
        return
    for attribute in ("call", "title"):
        if not getattr(part, attribute).strip():
            yield attribute, "is missing: a step needs a `call` to say, and a `title` for screens"
    if not 5 <= part.seconds <= 600:
        yield "seconds", "must be from 5 to 600"


def parts_of(role: Role) -> list[Power]:
    return [part for call in (role, *role.calls) for part in (call, *call.powers)]


def _name_faults(part: Power | Side | DayStep | Office, others: Roles, is_new: bool) -> Faults:
    if not 0 < len(part.name.strip()) <= 30:
        yield "name", "must be given, in 30 letters at most"
    if is_new:
        yield from id_faults(part.id, _RESERVED)
    if is_new and part.id in (*others, *others.calls, *others.powers):
        yield "id", f"{part.id!r} belongs to another role already"


def _part_faults(part: Power, role: Role, others: Roles) -> Faults:
    replaced = parts_of(others[role.id]) if role.id in others else []
    yield from _name_faults(part, others, is_new=part.id not in [each.id for each in replaced])
    if [each.id for each in parts_of(role) if each.title].count(part.id) > 1:
        yield "id", f"{part.id!r} is given to two powers of this role"
    if part.title:
        yield from _power_faults(part, role)
    elif type(part).act is not Power.act or not isinstance(part, Call):
        yield "title", 'is missing: give the question that the player is asked, such as "Heal whom?"'
    if isinstance(part, Call) and not part.call and (part.steps or part is not role):
        yield "call", 'is missing: give what the table says at night, such as "Healer, open your eyes."'


def _power_faults(power: Power, role: Role) -> Faults:
    most = 3 if power.when == NIGHT and not power.shared else 1
    if not power.shared <= power.picks <= most:
        yield "picks", f"must be from {int(power.shared)} to {most} for this kind of power"
    is_own_night_pick = power.when == NIGHT and not power.shared
    if power.fewest_picks and not (is_own_night_pick and 0 < power.fewest_picks <= power.picks):
        yield "fewest_picks", "must be from 1 to `picks`, for a night power that is not shared"
    if power.cards_offered and not (
        is_own_night_pick and power.picks == 1 and 0 < power.cards_offered <= MOST_CARDS_OFFERED
    ):
        yield (
            "cards_offered",
            f"must be from 1 to {MOST_CARDS_OFFERED}, for one pick at night that is not shared",
        )
    if bool(power.cards_offered) != ("cards_to_pick" in power.hooks):
        yield "cards_offered", "and `cards_to_pick` go together: give both, or neither"
    if power.shared and not (isinstance(power, Call) and power.steps == (power,)):
        yield "shared", "is for a night call that has no other power"
    if power.when != NIGHT and power is not role and power not in role.powers:
        yield "when", "must be NIGHT here; a power for another time goes in the role's own `powers`"
    if type(power).act is Power.act:
        yield "act", "is missing: there is something to choose, and nothing happens"
    parameters = ["game", "me", *["target", "other", "third"][: power.picks]]
    try:
        inspect.signature(power.act).bind(*parameters)
        inspect.signature(power.act).bind(*parameters[: 2 + (power.fewest_picks or power.picks)])
    except TypeError:
        parameters = ["game", "me", "*targets"] if power.fewest_picks else parameters
        yield "act", f"must be `def act(self, {', '.join(parameters)})`, with a seat for each of `picks`"


def _role_faults(role: Role) -> Faults:
    if not role.effect.strip():
        yield "effect", "is missing: say what the role does"
    if role.side == LOVERS or not isinstance(role.side, Side):
        yield "side", "must be VILLAGE, WOLVES or ALONE, or a Side of your own"
    if not role.goal.strip():
        yield "goal", "is missing: say how the role wins"
    if role.wolf and role.side == VILLAGE:
        yield "side", "cannot be VILLAGE for a wolf"
    if not 1 <= role.fewest <= role.most < MOST_SEATS:
        yield "most", f"must be from `fewest` to {MOST_SEATS - 1}"
    if not 0 <= role.spare_cards * role.most <= _MOST_SPARE:
        yield "spare_cards", f"must be from 0 to {_MOST_SPARE}, counting every copy of the role"
    if not role.needs_screens and (role.spare_cards or any(part.cards_offered for part in parts_of(role))):
        yield "needs_screens", "must be True for a role that picks among cards or brings spare ones"
    if role.id == FILLER and role.wolf:
        yield "wolf", "cannot be set for the role that fills every deck"
    if not all(isinstance(card, str) for card in role.playing_cards):
        yield "playing_cards", 'must be names, as in ("the Two of Clubs",)'


def try_out(roles: Roles, new: Sequence[Role | DayStep | Office]) -> None:
    """Play a few random games that have the new roles and steps, in both kinds of night."""
    for role in roles.values():
        if role.becomes and role.becomes not in roles:
            raise CardFault(f"`becomes` names no role: {role.becomes!r}", type(role), "becomes")
    if len(new) > MOST_NEW_ROLES:
        raise CardFault(f"packs can have {MOST_NEW_ROLES} roles at most", type(new[MOST_NEW_ROLES]))
    for seed in range(TRIAL_GAMES if new else 0):
        part = new[seed % len(new)]
        role = roles[part.role or FILLER]
        deck = Counter(("werewolf", "seer", "doctor", "hunter")) | Counter({role.id: role.fewest})
        night = ("called", "together")[seed // len(new) % 2]
        try:
            rules = WerewolfRules(
                {"deck": list(deck.elements()), "night": night, "sheriff": part.id == "sheriff"}, roles
            )
            played = BotTable(WEREWOLF, rules, (16, 9, 12)[seed % 3], "random", Random(seed)).play(seed)
        except BadInput as error:
            raise CardFault(f"a trial game could not be played: {error}", type(part)) from None
        except GameFailed as failure:
            details = "".join(traceback.format_exception(failure.__cause__ or failure))
            raise CardFault("a trial game failed", type(part), details=details) from None
        if played.card_failure:
            raise CardFault("it failed in a trial game", type(part), details=played.card_failure)
