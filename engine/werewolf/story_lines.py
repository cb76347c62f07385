"""What a line of a Werewolf story means, and why one is refused."""

from typing import Final

from engine.errors import BadInput
from engine.events import Seat, Value
from engine.game import NO, PASS, YES, Question
from engine.story.story import Move
from engine.werewolf.ballots import FEWEST_TO_VOTE
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.claims import Claim
from engine.werewolf.day import TIEBREAK
from engine.werewolf.game import Werewolf
from engine.werewolf.offices import BADGE, ELECT
from engine.werewolf.picking import HUNT, LOOK
from engine.werewolf.role import DEATH, NIGHT, Power
from engine.werewolf.rulings import CHANGE, END_DAY, RULINGS

# Every wolf bites with this action.
BITE: Final = "werewolf"
TIMEOUT: Final = "timeout"
# The actions that are no role's, each with the `vote` option that it needs, if any.
_COMMON: Final = {
    "nominate": "nominate", "second": "nominate", "vote": "nominate", "point": "point", "ready": "point",
    "claim": "", "suspect": "", TIMEOUT: "",
}  # fmt: skip
_OF_AN_OFFICE: Final = (ELECT, BADGE, TIEBREAK)
RULING: Final = "ruling"
# A change of card that is made before the first night, and so does not wait for morning.
DEAL: Final = "deal"
_NOBODY: Final = ("nobody", "none", PASS)


def kind_of(move: Move) -> str:
    """The kind of question that it answers."""
    return HUNT if move.action == BITE else move.action


def values_of(move: Move) -> tuple[Value, ...]:
    """Its answers, one for each question."""
    if move.action == "claim":
        return (_claim(move).value,)
    return tuple(PASS if value in _NOBODY else value for value in move.args) or (YES,)


def _claim(move: Move) -> Claim:
    match move.args:
        case [str(role)]:
            return Claim(role)
        case [str(role), int(target), "wolf" | "clear" as verdict]:
            return Claim(role, target, verdict == "wolf")
        case [int(target), "clear"]:
            return Claim("", target)
    raise BadInput("write 'claim doctor', 'claim seer 4 wolf', 'claim seer 4 clear' or 'claim 4 clear'")


def ruling_of(move: Move) -> tuple[str, str]:
    """Its kind and its card."""
    match move.own_args:
        case [str(kind), str(card)] if kind == CHANGE or (kind == DEAL and move.phase == "night 1"):
            return CHANGE, card
        case [str(kind)] if kind in (*RULINGS, END_DAY) and kind != CHANGE:
            return kind, ""
    raise BadInput(
        "after 'ruling' write kill, spare, revive, withdraw, end-day, 'change CARD' "
        "or, on night 1, 'deal CARD'"
    )


def check_line(game: Werewolf, move: Move, ruled: bool) -> None:
    """Raise BadInput for a move that could never be made. In a game that is `ruled` on, cards can change."""
    if move.action == RULING:
        ruling_of(move)
        return
    power = None if move.action == HUNT else game.roles.powers.get(kind_of(move))
    steps = game.roles.day_steps
    if power is None and move.action not in (*_COMMON, *steps, *_OF_AN_OFFICE):
        actions = [
            BITE if kind == HUNT else kind for kind in (*game.roles.powers, *steps, *_COMMON, *_OF_AN_OFFICE)
        ]
        raise BadInput(f"werewolf has no action {move.action!r}; it has {', '.join(actions)}, leave, ruling")
    _check_arguments(move, power, is_pointing=not power and move.action in ("point", *steps, *_OF_AN_OFFICE))
    for target in move.args:
        if isinstance(target, int) and target not in game.moot.seats:
            raise BadInput(f"there is no seat {target}; the deal has {len(game.state.cards)} seats")
    by_night = power.when == NIGHT if power else move.action == "suspect"
    if by_night != move.phase.startswith("night"):
        raise BadInput(f"'{move.action}' belongs to the {'night' if by_night else 'day'}")
    if power and not ruled and not _could_have(game, move.seat, power):
        wanted = move.action if move.action in game.roles else power.role
        if power.shared and move.action != BITE:
            wanted = BITE
        raise BadInput(f"seat {move.seat} is a {game.state.dealt[move.seat - 1]}, not a {wanted}")
    if power and power.cards_offered and move.args[0] not in (*game.roles, *_NOBODY):
        raise BadInput(f"werewolf has no card {move.args[0]!r}")
    if not power and move.action not in steps and move.action in _OF_AN_OFFICE:
        _check_office(game, move.action)
    _check_options(game, move.action)


def _check_office(game: Werewolf, action: str) -> None:
    if not game.offices:
        raise BadInput(f"'{action}' needs: option sheriff true")
    if action == TIEBREAK and game.state.options.vote != "point":
        raise BadInput(f"'{action}' needs: option vote point")


def _check_arguments(move: Move, power: Power | None, is_pointing: bool) -> None:
    match move.action, move.args:
        case "claim", _:
            _claim(move)
        case "vote", args if args not in ((YES,), (NO,)):
            raise BadInput("a vote is 'vote yes' or 'vote no'")
        case ("vote", _) | ("ready", ["yes" | "no"]):
            pass
        case action, [word] if word in _NOBODY and (is_pointing or (power and power.optional)):
            pass
        case action, args if power and power.cards_offered:
            if len(args) != 1 or isinstance(args[0], int):
                raise BadInput(f"'{action}' takes one card, such as: {move.seat} {action} seer")
        case action, args if power and power.fewest_picks:
            if not power.fewest_picks <= len(args) <= power.picks or not all(type(it) is int for it in args):
                counts = f"from {power.fewest_picks} to {power.picks} seats"
                raise BadInput(f"'{action}' takes {counts}, such as: {move.seat} {action} 4 5")
        case action, args:
            seats = power.picks if power else int(is_pointing or action in ("nominate", "suspect"))
            if not seats and args:
                raise BadInput(f"'{action}' takes nothing after it")
            if len(args) != seats or not all(isinstance(each, int) for each in args):
                count, example = ("one seat", "two seats", "three seats")[seats - 1], "4 5 6"[: 2 * seats - 1]
                raise BadInput(f"'{action}' takes {count}, such as: {move.seat} {action} {example}")


def _check_options(game: Werewolf, action: str) -> None:
    options = game.state.options
    if _COMMON.get(action) and _COMMON[action] != options.vote:
        raise BadInput(f"'{action}' needs: option vote {_COMMON[action]}")
    if action == "claim" and not options.claims:
        raise BadInput("'claim' needs: option claims true")
    if action == "suspect" and options.night != "together":
        raise BadInput("'suspect' needs: option night together")


def _could_have(game: Werewolf, seat: Seat, power: Power) -> bool:
    roles, deck = game.roles, [game.roles[card] for card in game.state.dealt + game.state.spare]
    if any(type(role) is not type(SHIPPED.get(role.id)) for role in deck):
        return True  # A pack's role can give anybody any role.
    role = deck[seat - 1]
    if role.takes_any_card or role.spare_cards:
        return True
    if power.shared:
        return role.wolf or role.becomes == BITE or any(each.recruits for each in deck)
    return power.id in [each.id for each in roles.powers_of[role.id]]


def objection(game: Werewolf, question: Question, seat: Seat, value: Value) -> str:
    """Why this answer cannot be given, or nothing if it can."""
    for named in (seat, value):
        if isinstance(named, int) and named not in (*game.state.living, *question.seats):
            return f"seat {named} is dead"
    if seat not in question.seats and question.kind != "second":
        return f"seat {seat} is not asked about '{question.kind}'"
    if seat not in question.seats:
        return f"seat {seat} cannot second: that takes somebody besides the accuser and the accused"
    if value in question.options_for(seat):
        return ""
    power = game.roles.powers.get(question.kind)
    if power and power.shared:
        return "wolves cannot pick a wolf" if value in game.state.wolves else "revenge takes a second player"
    if question.kind == "claim":
        return (
            "a claim names a village role of this deck, and only a Seer's has a finding, on a living player"
        )
    if value == PASS and power and game.must_pick(power, seat):
        return f"seat {seat} must pick one of {', '.join(map(str, question.options))}"
    if value == seat and question.kind not in (
        "doctor",
        "cure",
        "cupid",
        *game.roles.day_steps,
        *_OF_AN_OFFICE,
    ):
        return f"seat {seat} must pick another player"
    choices = ", ".join(map(str, question.options_for(seat)))
    return f"seat {seat} cannot pick {value} for '{question.kind}'; the choices are {choices}"


def why_unused(game: Werewolf, move: Move) -> str:
    if move.action == RULING:
        return f"{move.phase} ended before the ruling on seat {move.seat} could be made"
    state, power = game.state, game.roles.powers.get(kind_of(move))
    if move.action == TIMEOUT and not state.options.day_limit:
        return "'timeout' needs a limit, such as: option day_limit 300"
    call = game.roles.calls.get(power.role or power.id) if power else None
    if (
        call
        and call.needs_kill
        and move.phase == "night 1"
        and not state.options.kills_on(1, len(state.cards))
    ):
        because = f"first_kill is {state.options.first_kill}, with {len(state.cards)} seats"
        return f"the wolves only meet on night 1 ({because})"
    dead = move.seat not in state.living
    if move.action == LOOK and game.moot.role(move.seat).id == "seer":
        return "the Seer has one look a night" + (
            ", and none once dead" if dead and move.phase != "night 1" else ""
        )
    if power:
        if power.uses and game.moot.used(move.seat, power.id) >= power.uses:
            return f"seat {move.seat} has used '{move.action}' already"
        reason = f"seat {move.seat} had no chance to use '{move.action}' in {move.phase}"
        return f"seat {move.seat} is dead, and {reason}" if dead and power.when != DEATH else reason
    if move.action in (BADGE, TIEBREAK):
        return f"seat {move.seat} was not asked about '{move.action}' at this point of {move.phase}"
    if dead:
        return f"seat {move.seat} is dead"
    if move.action in (ELECT, *game.roles.day_steps):
        return f"'{move.action}' was not open at this point of {move.phase}"
    if move.action == "suspect":
        return f"seat {move.seat} had no decoy left to answer in {move.phase}"
    if len(state.living) < FEWEST_TO_VOTE:
        return "a day with fewer than three alive has no vote"
    if state.night or state.night_is_next:
        return f"{move.phase} has ended" + (" with its lynching" if state.options.vote == "nominate" else "")
    if move.action == "second":
        return "no nomination is waiting for a second"
    return "no vote is open: that takes a nomination and a second"
