"""What the morning's board tells of who was at work in the night.

The factors are guesses at how people play, and none is zero unless the rules make it so.
"""

from dataclasses import dataclass, field

from engine.events import Seat
from engine.mercia.board import BLACKMAIL, CONSECRATION, CURSED, FIRE, RITUAL, SHIELD, Board
from engine.mercia.bots.belief import Belief
from engine.mercia.bots.card_facts import ARSONIST, ASSASSIN, BLACKMAILER, FUGITIVE, MARTYR, SLAYER, CardFacts
from engine.mercia.deck import CULTIST, WEREWOLF
from engine.mercia.view import MerciaView


@dataclass
class Night:
    """The public facts of one night, and of the day before it."""

    number: int
    dusk: Board
    # Whether anybody is a Phantom.
    has_phantoms: bool = False
    curfew: int = 0
    jailed: list[Seat] = field(default_factory=list)
    targeted: list[Seat] = field(default_factory=list)
    killed: list[Seat] = field(default_factory=list)


def holding(board: Board, token: str) -> list[Seat]:
    return [seat for seat, tokens in board.tokens.items() if token in tokens]


def read_night(belief: Belief, night: Night, dawn: Board, view: MerciaView, facts: CardFacts) -> None:
    free = [seat for seat in night.dusk.living if seat not in night.jailed]
    called = {card for card, count in facts.counts.items() if count != night.curfew}
    if CULTIST in called:
        _read_ritual(belief, night, dawn, free, view, facts)
    if FUGITIVE in called:
        _read_fugitive(belief, night, dawn, free, facts)
    if ARSONIST in called:
        # One counter on an empty track may be the Phantom of Ashes.
        burned = dawn.tracks[FIRE] > max(night.dusk.tracks[FIRE], night.has_phantoms)
        _read_work(belief, ARSONIST, free, burned, idle=0.05)
    if BLACKMAILER in called:
        _read_blackmail(belief, night, dawn, free)
    dead = night.killed
    if ASSASSIN in called and night.number >= facts.assassin.first_night:
        stabbed = [seat for seat in dead if seat in facts.assassin.marks_in(view.order, 0)][:1]
        _read_stab(belief, night, dawn, free, stabbed, facts.assassin.marks_in(view.order, 0))
        dead = [seat for seat in dead if seat not in stabbed]
    elif ASSASSIN in called:
        _read_curses(belief, night, dawn, free)
    if WEREWOLF in called:
        _read_deaths(belief, night, dead, free, facts)


def _read_work(belief: Belief, card: str, able: list[Seat], worked: bool, idle: float) -> None:
    """`idle` is how often a holder who could act leaves no sign."""
    if worked:
        belief.favour(card, able, 100)
    else:
        belief.weigh(card, able, idle)


def _read_ritual(
    belief: Belief, night: Night, dawn: Board, free: list[Seat], view: MerciaView, facts: CardFacts
) -> None:
    before, after = (
        facts.steps_left(board, view.lengths[RITUAL], view.seats) for board in (night.dusk, dawn)
    )
    able = [seat for seat in free if seat not in holding(night.dusk, CONSECRATION)]
    belief.balance()
    belief.expect(CULTIST, able, before - after)


def _read_fugitive(belief: Belief, night: Night, dawn: Board, free: list[Seat], facts: CardFacts) -> None:
    before = night.dusk.tracks[FUGITIVE]
    watched = [seat for seat in free if seat in night.targeted]
    unwatched = [seat for seat in free if seat not in watched]
    # The more it has run, the likelier that it has no escape left.
    cornered = 0.1 if before < facts.fugitive.escapes else 0.4
    if dawn.tracks[FUGITIVE] > before:
        belief.favour(FUGITIVE, free, 1000)
        belief.weigh(FUGITIVE, watched, 1 - cornered)
    else:
        belief.weigh(FUGITIVE, unwatched, 0.03)
        belief.weigh(FUGITIVE, watched, cornered)


def _read_blackmail(belief: Belief, night: Night, dawn: Board, free: list[Seat]) -> None:
    before, after = holding(night.dusk, BLACKMAIL), holding(dawn, BLACKMAIL)
    moved = bool(after) and after != before
    if moved or not before:
        _read_work(belief, BLACKMAILER, [seat for seat in free if seat not in after], moved, idle=0.2)


def _read_deaths(belief: Belief, night: Night, dead: list[Seat], free: list[Seat], facts: CardFacts) -> None:
    belief.weigh(WEREWOLF, dead, 0.01)
    cursed = holding(night.dusk, CURSED)
    if not dead:
        belief.weigh(WEREWOLF, free, 0.7 if cursed else 0.35)
        return
    slaying = night.number >= facts.slayer.first_night
    belief.favour(WEREWOLF, free, 100 if len(dead) > slaying else 5)
    if len(dead) > 1:
        belief.favour(SLAYER, dead, 50)
    elif cursed and dead[0] not in cursed:
        # A Martyr or a Slayer died, or else the only Cursed player is the Werewolf.
        belief.weigh(MARTYR, dead, 8)
        belief.weigh(SLAYER, dead, 8 if slaying else 1)
        belief.weigh(WEREWOLF, cursed, 5 if len(cursed) == 1 else 1)


def _read_stab(
    belief: Belief, night: Night, dawn: Board, free: list[Seat], stabbed: list[Seat], marks: list[Seat]
) -> None:
    able = [seat for seat in free if seat in dawn.living]
    if stabbed:
        belief.favour(ASSASSIN, able, 8)
    elif not set(marks).intersection(holding(night.dusk, SHIELD)):
        belief.weigh(ASSASSIN, able, 0.1)


def _read_curses(belief: Belief, night: Night, dawn: Board, free: list[Seat]) -> None:
    cursed = [
        seat
        for seat, tokens in dawn.tokens.items()
        if tokens.count(CURSED) > night.dusk.tokens.get(seat, ()).count(CURSED)
    ]
    able = [seat for seat in free if seat in dawn.living and seat not in cursed]
    if not cursed:
        belief.weigh(ASSASSIN, able, 0.3)
    else:
        # After Ritual I it may have been a Cultist.
        belief.favour(ASSASSIN, able, 4 if dawn.rituals else 100)
