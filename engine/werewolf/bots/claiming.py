"""What a smart bot claims: the truth when it helps the village, and a bluff when it helps a wolf."""

from typing import Final

from engine.events import Seat
from engine.werewolf.bots import tells
from engine.werewolf.bots.bear import TAMER
from engine.werewolf.bots.claimed_roles import cover_stories
from engine.werewolf.bots.clues import proved_innocent
from engine.werewolf.bots.mind import Mind
from engine.werewolf.bots.voting import can_win_today, urge_to_accuse
from engine.werewolf.claims import Claim
from engine.werewolf.deck import FILLER
from engine.werewolf.sides import VILLAGE

# How often one who is not the Seer says so: on any day, when one hanging would win the game for them, and
# when the Seer has named them or they are accused.
_BLUFF: Final = 0.02
_BOLD_BLUFF: Final = 0.08
_CORNERED_BLUFF: Final = 0.6
# How often a false Seer's later findings are of a wolf.
_FRAMES: Final = 0.3


def claim(mind: Mind, accused: bool) -> Claim | None:
    """Something that it has not said before, or None. `accused` is whether this is its defence."""
    speak = _bluffs if mind.role.side != VILLAGE else _findings if mind.role.finds_wolves else _truths
    for each in speak(mind, accused):
        if (mind.me, *each) not in mind.evidence.said:
            return each
    return None


def _findings(mind: Mind, accused: bool) -> list[Claim]:
    """A Seer who speaks is soon bitten, so it waits for a wolf, or until silence would cost more."""
    view, spoken = mind.view, mind.me in mind.evidence.claimed
    roles = {seat: view.roles[card] for seat, card in view.known.items()}
    seen = view.looks | {seat: role.wolf for seat, role in roles.items() if role.wolf or role.side == VILLAGE}
    findings = [Claim(view.card, seat, wolf) for seat, wolf in seen.items() if seat in view.living]
    findings = [each for each in findings if each.target != mind.beloved or not each.wolf]
    findings.sort(key=lambda each: not each.wolf)
    has_news = findings and (findings[0].wolf or mind.outlook.last_chance)
    if accused or spoken or has_news or _has_impostor(mind):
        return findings or [Claim(view.card)] * (mind.evidence.claimed.get(mind.me) != view.card)
    return []


def _truths(mind: Mind, accused: bool) -> list[Claim]:
    """Each player who is known for no wolf makes the village's next hanging likelier to be right."""
    view = mind.view
    if accused:
        return [Claim(view.card), Claim("", mind.me)]
    if mind.role.most >= 5:
        return []
    proved = [seat for seat in proved_innocent(view) if seat in view.living]
    fellows = [seat for seat, card in view.known.items() if card == view.card and seat in view.living]
    growls = view.card == TAMER and any(morning.growled for morning in mind.evidence.mornings[-1:])
    if proved or growls or mind.outlook.last_chance or _has_impostor(mind):
        return [Claim(view.card), *[Claim("", seat) for seat in proved + fellows if seat != mind.me]]
    return [Claim("", seat) for seat in fellows if seat in mind.evidence.spared]


def _has_impostor(mind: Mind) -> bool:
    view = mind.view
    rivals = [seat for seat, card in mind.evidence.claimed.items() if card == view.card and seat != mind.me]
    return any(seat in view.living and view.known.get(seat) != view.card for seat in rivals)


def _bluffs(mind: Mind, accused: bool) -> list[Claim]:
    view, claimed = mind.view, mind.evidence.claimed
    if mind.me in claimed and view.roles[claimed[mind.me]].finds_wolves:
        return _next_finding(mind)
    if claimed.get(mind.me, FILLER) != FILLER:
        return [Claim("", mind.me)] * accused
    if mind.random.random() < _chance_of_bluff(mind, accused) and (card := _seer_to_play(mind)):
        return [Claim(card, _scapegoat(mind), True)]
    lies = accused and not mind.wants_to_hang and mind.random.random() < tells.CORNERED_WOLF_CLAIMS_ROLE
    if (card := _role_to_play(mind, lies)) or accused:
        return [Claim(card or FILLER)] * bool(card or FILLER in view.deck) + [Claim("", mind.me)] * accused
    return []


def _role_to_play(mind: Mind, lies: bool) -> str:
    """A village role, or nothing. Once most of the silent are wolves, even a disputed claim is safer."""
    claimed = mind.evidence.claimed
    silent = [seat in mind.wolves for seat in mind.view.living if claimed.get(seat, FILLER) == FILLER]
    must = mind.role.wolf and 2 * sum(silent) > len(silent)
    if not (lies or must):
        return ""
    covers = [card for card in cover_stories(mind.view) if card not in map(claimed.get, mind.wolves)]
    covers = [card for card in covers if card not in claimed.values()] or covers * must
    return mind.random.choice(covers) if covers else ""


def _chance_of_bluff(mind: Mind, accused: bool) -> float:
    if accused or mind.evidence.is_named(mind.me):
        return _CORNERED_BLUFF * (not mind.wants_to_hang)
    if mind.evidence.spared:
        return 0
    return _BOLD_BLUFF if can_win_today(mind) else _BLUFF


def _seer_to_play(mind: Mind) -> str:
    """A role that finds wolves, which no card has shown and no ally has claimed, or nothing."""
    taken = [*mind.view.shown.values(), *map(mind.evidence.claimed.get, mind.wolves)]
    return next(
        (card for card in mind.evidence.facts.seers if card in mind.view.deck and card not in taken), ""
    )


def _next_finding(mind: Mind) -> list[Claim]:
    """A false Seer keeps up with the nights: one finding for each, and mostly a safe one."""
    view = mind.view
    named = [each.target for each in view.claims if each.seat == mind.me and each.target]
    fresh = [seat for seat in view.living if seat not in (mind.me, *named)]
    if not fresh or len(named) >= view.round or mind.evidence.spared:
        return []
    seat = mind.random.choice(fresh)
    framed = seat not in (*mind.wolves, mind.beloved) and mind.random.random() < _FRAMES
    return [Claim(mind.evidence.claimed[mind.me], seat, framed)]


def _scapegoat(mind: Mind) -> Seat:
    """Whoever has named it, or else its first choice outside the pack."""
    others = [seat for seat in mind.view.living if seat != mind.me]
    outsiders = [seat for seat in others if seat not in mind.wolves] or others
    accusers = [each.seat for each in mind.view.claims if each.target == mind.me and each.wolf]
    return max([seat for seat in accusers if seat in outsiders] or outsiders, key=urge_to_accuse(mind))
