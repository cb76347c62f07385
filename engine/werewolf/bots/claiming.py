"""What a smart bot claims: the truth when it helps the village, and a bluff when it helps a wolf."""

from typing import Final

from engine.events import Seat
from engine.werewolf.bots.mind import Mind
from engine.werewolf.claims import Claim
from engine.werewolf.sides import VILLAGE

# How often one who is not the Seer says so: on any day, and when the Seer has named them or they are accused.
_BLUFF: Final = 0.04
_CORNERED_BLUFF: Final = 0.45
_SEER: Final = "seer"


def claim(mind: Mind, accused: bool) -> Claim | None:
    """Something that it has not said before, or None. `accused` is whether this is its defence."""
    speak = _truths if mind.role.side == VILLAGE else _bluffs
    for each in speak(mind, accused):
        if (mind.me, *each) not in [(old.seat, old.role, old.target, old.wolf) for old in mind.view.claims]:
            return each
    return None


def _truths(mind: Mind, accused: bool) -> list[Claim]:
    view, claimed = mind.view, mind.evidence.claimed
    if mind.role.most >= 5 and not accused:
        return []
    rivals = [seat for seat, card in claimed.items() if card == view.card and seat != mind.me]
    impostor = mind.role.most < 5 and any(seat in view.living and seat not in view.known for seat in rivals)
    if mind.role.finds_wolves:
        looks = sorted(view.looks.items(), key=lambda look: not look[1])
        findings = [Claim(view.card, seat, wolf) for seat, wolf in looks if seat in view.living]
        findings = [each for each in findings if each.target != mind.beloved or not each.wolf]
        if accused or impostor or mind.me in claimed or any(each.wolf for each in findings):
            return findings or [Claim(view.card)] * (mind.me not in claimed)
        return []
    if accused or impostor:
        return [Claim(view.card), *[Claim("", mind.me)] * accused]
    fellows = [seat for seat, card in view.known.items() if card == view.card and seat in view.living]
    return [Claim("", seat) for seat in fellows if mind.evidence.spared[seat]]


def _bluffs(mind: Mind, accused: bool) -> list[Claim]:
    view, claimed = mind.view, mind.evidence.claimed
    if mind.me in claimed:
        return _next_finding(mind) if claimed[mind.me] == _SEER else [Claim("", mind.me)] * accused
    accusers = [each.seat for each in view.claims if each.target == mind.me and each.wolf]
    free = [
        card for card in view.deck if view.roles[card].side == VILLAGE and card not in view.shown.values()
    ]
    odds = _CORNERED_BLUFF if accused or accusers else _BLUFF * (not mind.evidence.spared)
    ally_has = any(claimed.get(wolf) == _SEER for wolf in mind.wolves)
    if _SEER in free and not ally_has and mind.random.random() < odds:
        return [Claim(_SEER, _scapegoat(mind, accusers), True)]
    if not accused:
        return []
    cover = [card for card in free if card != _SEER and card not in claimed.values()]
    return [Claim(mind.random.choice(cover)) if cover else Claim("", mind.me)]


def _next_finding(mind: Mind) -> list[Claim]:
    """A false Seer keeps up with the nights: one finding for each, and mostly a safe one."""
    view = mind.view
    named = [each.target for each in view.claims if each.seat == mind.me and each.target]
    fresh = [seat for seat in view.living if seat not in (mind.me, *named)]
    if not fresh or len(named) >= view.round or mind.evidence.spared:
        return []
    seat = mind.random.choice(fresh)
    return [Claim(_SEER, seat, seat not in (*mind.wolves, mind.beloved) and mind.random.random() < 0.3)]


def _scapegoat(mind: Mind, accusers: list[Seat]) -> Seat:
    others = [seat for seat in mind.view.living if seat != mind.me]
    outsiders = [seat for seat in others if seat not in mind.wolves] or others
    return max([seat for seat in accusers if seat in outsiders] or outsiders, key=mind.wishes.__getitem__)
