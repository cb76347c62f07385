"""How a smart bot answers each kind of pick. To teach it a pack's power, add a function under its id."""

from collections.abc import Callable, Sequence
from typing import Final

from engine.events import Seat, Value
from engine.game import PASS, YES
from engine.werewolf.bots import voting
from engine.werewolf.bots.clues import other_dangers
from engine.werewolf.bots.mind import Mind
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.events import Nominated, Seconded, WolfPicked
from engine.werewolf.sides import VILLAGE

# Given the seats on offer. PASS declines.
Tactic = Callable[[Mind, Sequence[Seat]], Value]

# How much chance has to do with the choice of a victim, or of a patient.
_NOISE: Final = 0.1


def _most_valuable(mind: Mind, seats: Sequence[Seat]) -> Seat:
    """The likeliest Seer, or whoever the village trusts most. A wolf also fears the Piper."""
    seers, suspicion = mind.likely_seers(), mind.evidence.belief.wolf
    dangers, chance = other_dangers(mind.view) if mind.role.wolf else {}, mind.random.random
    worth = {seat: seers.get(seat, 0) + dangers.get(seat, 0) - suspicion[seat] / 2 for seat in seats}
    return max(seats, key=lambda seat: worth[seat] + _NOISE * chance())


def _sparing_beloved(mind: Mind, seats: Sequence[Seat]) -> Sequence[Seat]:
    beloved = mind.beloved
    return [seat for seat in seats if seat != beloved] or seats


def _chief_suspect(mind: Mind, seats: Sequence[Seat]) -> Seat:
    return max(seats, key=lambda seat: mind.suspicion[seat] * mind.hunch(seat))


def _pack_pick(power: str) -> Tactic:
    def pick(mind: Mind, prey: Sequence[Seat]) -> Value:
        prey = _sparing_beloved(mind, prey)
        for wolf, victim in mind.view.shared_picks.get(power, {}).items():
            if wolf != mind.me and victim in prey:
                return victim
        # A victim who has lived was guarded, cured or tough, and none of those works twice running. A
        # Harlot can be out every night.
        last = next((event.target for event in reversed(mind.view.told) if type(event) is WolfPicked), 0)
        return last if last in prey and "harlot" not in mind.view.deck else _most_valuable(mind, prey)

    return pick


def _look(mind: Mind, seats: Sequence[Seat]) -> Value:
    seen = mind.view.looks.keys() | mind.view.known.keys() | mind.view.shown.keys()
    return _chief_suspect(mind, [seat for seat in seats if seat not in seen] or seats)


def _sniff(mind: Mind, seats: Sequence[Seat]) -> Value:
    """Where a wolf is likely but not sure: a yes keeps the power, and still tells something."""
    suspicion = mind.suspicion

    def miss(place: int) -> float:
        three = sum(suspicion[seats[(place + step) % len(seats)]] for step in (-1, 0, 1))
        return abs(three - 0.7) + mind.random.random() / 20

    return seats[min(range(len(seats)), key=miss)]


def _test_for_seer(mind: Mind, seats: Sequence[Seat]) -> Value:
    tested = {seat for news in mind.view.news for seat in news.seats if news.yes is not None}
    return _most_valuable(mind, [seat for seat in seats if seat not in tested] or seats)


def _cure(mind: Mind, victims: Sequence[Seat]) -> Value:
    dear = [seat for seat in victims if seat in (mind.me, mind.beloved)]
    victim = dear[0] if dear else _most_valuable(mind, victims)
    worth_it = (
        dear or mind.likely_seers().get(victim, 0) > 0.3 or mind.random.random() < 0.3 * mind.view.round
    )
    return victim if worth_it else PASS


def _strike(sure: float, sure_at_the_end: float) -> Tactic:
    """Kill the chief suspect, if the chance of a wolf is high enough."""

    def strike(mind: Mind, seats: Sequence[Seat]) -> Value:
        target = _chief_suspect(mind, _sparing_beloved(mind, seats))
        doomed = any(news.source == "witch" and mind.me in news.seats for news in mind.view.news[-1:])
        late = doomed or mind.outlook.last_chance
        return target if mind.suspicion[target] >= (sure_at_the_end if late else sure) else PASS

    return strike


def _shoot(mind: Mind, seats: Sequence[Seat]) -> Value:
    """With an even number alive, a miss costs the village no hanging."""
    is_free = len(mind.view.living) % 2 == 0 and mind.view.round > 1
    return (_strike(0.1, 0.1) if is_free else _strike(0.6, 0.6))(mind, seats)


def _murder(mind: Mind, seats: Sequence[Seat]) -> Value:
    """Wolves are the Killer's danger by night, and the trusted by day."""
    seats = _sparing_beloved(mind, seats)
    suspect = max(seats, key=mind.suspicion.__getitem__)
    return suspect if mind.suspicion[suspect] > 0.5 else _most_valuable(mind, seats)


def _take_office(mind: Mind, _: Sequence[Seat]) -> Value:
    """When it stands accused, or when one vote matters."""
    last = mind.public[-1]
    accused = isinstance(last, Nominated | Seconded) and last.accused == mind.me
    return YES if accused or len(mind.view.living) <= 7 else PASS


def _visit(mind: Mind, seats: Sequence[Seat]) -> Value:
    """Somebody new, who is unlikely to be a wolf or to be bitten. If all are too risky, she stays at home."""
    seers, claimed = mind.likely_seers(), mind.evidence.claimed
    risk = {seat: mind.suspicion[seat] + seers.get(seat, 0) + _NOISE * (seat in claimed) for seat in seats}
    hosts = mind.picked("harlot")
    host = min(seats, key=lambda seat: risk[seat] * mind.hunch(seat) + 0.25 * (seat in hosts))
    return host if risk[host] < 0.35 or mind.me in claimed else PASS


def _steal(mind: Mind, _: Sequence[Seat]) -> Value:
    """The stronger card, of whichever side."""
    cards = [
        mind.view.roles[card] for news in mind.view.news if news.source == "thief" for card in news.cards
    ]
    best = max(cards, key=lambda role: abs(role.weight), default=None)
    return best.id if best and best.weight else PASS


def _bite_again(mind: Mind, seats: Sequence[Seat]) -> Value:
    bitten = mind.view.shared_picks.get("wolves", {}).values()
    fresh = [seat for seat in seats if seat not in bitten and seat != mind.beloved]
    return _most_valuable(mind, fresh) if fresh else PASS


def _betray(mind: Mind, pack: Sequence[Seat]) -> Value:
    """It keeps one partner for as long as the village is strong, and kills the one least likely to hang."""
    pack = [seat for seat in pack if seat != mind.beloved] or pack
    is_time = len(pack) > 1 or len(mind.view.living) <= 7
    return min(pack, key=mind.suspicion.__getitem__) if is_time else PASS


def _charm(mind: Mind, seats: Sequence[Seat]) -> Value:
    """A charm is wasted on somebody who is about to hang or be bitten."""
    seers = mind.likely_seers()
    return min(seats, key=lambda seat: (mind.suspicion[seat] + seers.get(seat, 0)) * mind.hunch(seat))


def _at_random(mind: Mind, seats: Sequence[Seat]) -> Value:
    return mind.random.choice(seats)


def _unknown_power(mind: Mind, seats: Sequence[Seat]) -> Value:
    """A pack's: the village aims it at a suspect, and anybody else at random."""
    if not seats:
        return YES
    suspects = sorted(seats, key=voting.urge_to_accuse(mind))[-3:]
    return mind.random.choice(suspects if mind.role.side == VILLAGE else seats)


TACTICS: Final[dict[str, Tactic]] = {
    "wolves": _pack_pick("wolves"),
    "revenge": _pack_pick("revenge"),
    "alpha": lambda mind, _: YES if mind.random.random() < 0.4 * mind.view.round else PASS,
    "seer": _look,
    "fox": _sniff,
    "sorcerer": _test_for_seer,
    "doctor": _most_valuable,
    "cure": _cure,
    "poison": _strike(0.6, 0.4),
    "hunter": _strike(0.2, 0.2),
    "gunner": _shoot,
    "killer": _murder,
    "mayor": _take_office,
    "cupid": _at_random,
    "wild-child": _at_random,
    "doppelganger": _at_random,
    "detective": _look,
    "harlot": _visit,
    "raven": voting.accused_by,
    "judge": lambda mind, _: YES if mind.view.round > 1 else PASS,
    "thief": _steal,
    "hound": lambda mind, _: mind.random.choice((YES, PASS)),
    "great-wolf": _bite_again,
    "hag": lambda mind, seats: _most_valuable(mind, _sparing_beloved(mind, seats)),
    "white-wolf": _betray,
    "piper": _charm,
    "nominate": voting.accused_by,
    "suspect": voting.accused_by,
    "point": voting.pointed_at,
    "elect": voting.most_trusted,
    "badge": voting.most_trusted,
    "tiebreak": voting.tie_broken,
}


def tactic_for(kind: str, seats: Sequence[Seat]) -> Tactic:
    """A pack's power may have the id of one of ours, and yet pick no player."""
    ours = SHIPPED.powers.get(kind)
    if ours and ours.picks and not ours.cards_offered and not seats:
        return _unknown_power
    return TACTICS.get(kind, _unknown_power)
