"""What dousing is worth, and the action of each Ritual, Item and Phantom."""

from typing import Final

from engine.events import Seat
from engine.mercia.board import CONSECRATION, FIRE, ROUNDS
from engine.mercia.bots.card_facts import ARSONIST, ENDINGS, SLAYER
from engine.mercia.bots.mind import Mind
from engine.mercia.bots.strategy import Strategy, aimed, anybody, others, simple
from engine.mercia.deck import CULTIST, WEREWOLF


def douse(mind: Mind) -> float:
    return _dousing(mind, 1)


def bucket(mind: Mind) -> float:
    """It is kept for a fire that one pair of hands cannot hold."""
    return _dousing(mind, mind.view.board.tracks[FIRE]) - 0.01 * (ROUNDS - mind.view.round)


def _dousing(mind: Mind, counters: int) -> float:
    return mind.gain(fire=mind.position.fire + counters) if mind.view.board.tracks[FIRE] else -0.01


def mark_of_the_wolf(mind: Mind, seat: Seat) -> float:
    """A Cursed Cultist may give up a step of the Ritual, which is worth 1, to offer the Werewolf another."""
    if mind.me not in mind.cursed or seat in mind.cursed or mind.has(seat, CONSECRATION):
        return -0.1
    able, cultists = mind.position.able, len(mind.view.woke.seats) if mind.view.woke else 1
    stepping = mind.gain(able=able | {CULTIST: cultists})
    cursing = mind.gain(able=able | {CULTIST: cultists - 1}, **mind.under_curses([*mind.cursed, seat]))
    return 0.9 + cursing - stepping - mind.friend(seat) + 0.1 * mind.cursing(seat)


def vampiric_ring(mind: Mind, seat: Seat) -> float:
    days = ROUNDS - mind.view.round
    return -1 if seat == mind.me else days * (0.02 + 0.5 * mind.hindrance(seat))


def silver_dagger(mind: Mind, seat: Seat) -> float:
    """A Slayer who kills the Werewolf this way has lost."""
    wolf = mind.odds[seat][WEREWOLF]
    if mind.card == SLAYER:
        return -wolf
    return wolf * mind.removals[WEREWOLF] + mind.looking(seat) - 0.02 * (mind.view.round < ROUNDS)


def phantom_of_mercy(mind: Mind, seat: Seat) -> float:
    return 0.1 + mind.promise(seat)


def phantom_of_hunger(mind: Mind, seat: Seat) -> float:
    """It takes the Werewolf's choice away, so only a sure foe is worth it."""
    return mind.cursing(seat) - 0.05


def phantom_chance(mind: Mind, phantom: str) -> float:
    """The chance of winning as a Phantom."""
    if phantom not in ENDINGS:
        return max(map(mind.promise, mind.others), default=0)
    chance = mind.chances[ENDINGS[phantom]]
    if phantom == "phantom-of-hunger":
        return chance * mind.position.holders[WEREWOLF]
    # The other two help their side along.
    return chance * (1.1 if ENDINGS[phantom] == ARSONIST else 1.2)


SPECIALS: Final[dict[str, Strategy]] = {
    "douse": simple(douse),
    "mark-of-the-wolf": aimed(mark_of_the_wolf, anybody),
    "black-mass": aimed(Mind.looking),
    "vampiric-ring": aimed(vampiric_ring, anybody),
    "silver-dagger": aimed(silver_dagger),
    "bucket": simple(bucket),
    "lantern": aimed(Mind.looking),
    "phantom-of-mercy": Strategy(phantom_of_mercy, others),
    "phantom-of-hunger": aimed(phantom_of_hunger, anybody),
}
