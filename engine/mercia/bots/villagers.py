"""What each Villager's action is worth, and each Edict."""

from typing import Final

from engine.events import Seat
from engine.mercia.board import (
    BLACKMAIL,
    CONSECRATION,
    COUNTS,
    CURSED,
    JAILED,
    PATRONAGE,
    ROUNDS,
    SHIELD,
    STUDY,
)
from engine.mercia.bots.belief import INACTIVE
from engine.mercia.bots.card_facts import ASSASSIN, DRIVERS, FUGITIVE, SLAYER
from engine.mercia.bots.dawn import holding
from engine.mercia.bots.mind import Mind
from engine.mercia.bots.situation import RING, WOLFSBANE
from engine.mercia.bots.strategy import Strategy, aimed, anybody, others, simple
from engine.mercia.deck import CULTIST, WEREWOLF

# What an action is worth if it does no more than keep a hand in.
_SLIGHT: Final = 0.01


def bishop(mind: Mind, seat: Seat) -> float:
    spared = mind.position.able[ASSASSIN] * -mind.cursing(seat) / len(mind.marks) if seat in mind.marks else 0
    return _SLIGHT + mind.acts(seat, CULTIST) * mind.stalls[CULTIST] + spared


def priest(mind: Mind, seat: Seat) -> float:
    worth = -0.3 if seat == mind.backed and mind.has(seat, BLACKMAIL) else 0.0
    if seat not in mind.cursed:
        return worth
    if mind.card == WEREWOLF:
        # It frees the Werewolf's choice, unless the curse is on itself.
        return 0 if seat == mind.me else 0.1 - mind.death(seat)
    lifted = mind.gain(**mind.under_curses([other for other in mind.cursed if other != seat]))
    return worth + lifted + (0 if seat == mind.me else _rescue(mind, seat))


def _rescue(mind: Mind, seat: Seat) -> float:
    return -mind.death(seat) * mind.peril(seat, mind.cursed) * mind.position.able[WEREWOLF]


def knight(mind: Mind, seat: Seat) -> float:
    """The Shield also keeps off the day's next action, which suits a Fugitive."""
    hunger = 0.1 if mind.card == WEREWOLF and seat in mind.cursed else 0
    stabbing = seat in mind.marks and mind.view.round >= mind.facts.assassin.first_night
    # With another mark to hand, the Assassin loses little.
    parried = mind.position.able[ASSASSIN] * mind.stalls[ASSASSIN] / len(mind.marks) ** 3 if stabbing else 0
    return _SLIGHT + parried + _rescue(mind, seat) - 0.5 * mind.watching(seat) - hunger


def inquisitor(mind: Mind, seat: Seat) -> float:
    return 0.5 * mind.looking(seat)


def jailer(mind: Mind, seat: Seat) -> float:
    if mind.view.marked(seat, JAILED):
        return -_SLIGHT
    # Seeing what fails to happen tells what the prisoner is.
    return mind.jailing(seat) + 0.3 * mind.looking(seat) + _SLIGHT * mind.grudges[seat]


def not_yesterdays(mind: Mind) -> list[Seat]:
    return [seat for seat in mind.others if seat not in mind.evidence.last_night.jailed]


def artist(mind: Mind, seat: Seat) -> float:
    patrons = holding(mind.view.board, PATRONAGE)
    if seat in patrons or len(patrons) > 2 or mind.view.villager != "artist":
        return 0
    cover = 0.3 if mind.card == FUGITIVE else 0.05 if mind.card in DRIVERS else 0.02
    return cover * (0.3 if len(patrons) == 2 else 1) * (1 - mind.peril(seat, mind.cursed))


def scholar(mind: Mind, seat: Seat) -> float:
    return mind.looking(seat) * (1 if mind.has(seat, STUDY) else 0.4 * (mind.view.round < ROUNDS))


def merchant(mind: Mind, seat: Seat) -> float:
    """Most Items help their holder."""
    return (0.1 if mind.card == SLAYER and seat == mind.me else 0.04) * mind.friend(seat)


def jester(mind: Mind) -> float:
    return 0.3 if mind.card == FUGITIVE else 0.03


def turning(mind: Mind, seat: Seat) -> float:
    """Of the Jester's sending on to another player the action that targets it."""
    action = mind.evidence.acted.action
    hostile = action in ("bishop", "arrest", "jailer", "dissident")
    sent = VILLAGERS[action].worth(mind, seat) if hostile else mind.watching(seat) - 0.01 * mind.friend(seat)
    return sent - _being_targeted(mind, action) + (0.5 if mind.card == FUGITIVE else 0)


def _being_targeted(mind: Mind, action: str) -> float:
    """Of being an action's target."""
    match action:
        case "priest":
            return 0.8 if mind.me in mind.cursed else 0.02
        case "merchant" | "conscript" | "artist":
            return 0.05
        case "bishop":
            return -0.5 if mind.card == CULTIST else 0.02
        case "silver-dagger":
            return -1 if mind.card == WEREWOLF else -0.05
        case "lunatic":
            return lunatic(mind, mind.evidence.acted.seat)
        case "jailer" | "dissident":
            return -0.5
    return -0.03


def dissident(mind: Mind, seat: Seat) -> float:
    return 0.4 * verdict(mind, seat)


def verdict(mind: Mind, seat: Seat) -> float:
    """Of a player's being voted to death. It leaves the Werewolf fewer others to choose among."""
    return mind.death(seat) + 0.05 * mind.grudges[seat] - 0.02


def widow(mind: Mind) -> float:
    return _trading(mind, mind.promise_of_return(INACTIVE))


def lunatic(mind: Mind, seat: Seat) -> float:
    # Whichever way it falls, half the time the Lunatic knows both Secrets.
    return 0.5 * _trading(mind, mind.promise(seat))


def _trading(mind: Mind, hope: float) -> float:
    own = mind.prospects.get(mind.card, mind.hope)
    return (hope - own) / (own + 0.05) - 0.05


def beggar(mind: Mind, seat: Seat) -> float:
    things = (*mind.view.board.items.get(seat, ()), *mind.view.board.tokens.get(seat, ()))
    return max([loot(mind, thing) for thing in things], default=0)


def loot(mind: Mind, thing: str) -> float:
    """Of holding an Item or a token."""
    wolf = mind.card == WEREWOLF
    worths = {
        CURSED: 0.05 if wolf else -0.5,
        CONSECRATION: -0.3 if mind.card == CULTIST else 0,
        RING: -0.1,
        WOLFSBANE: 0.05 if wolf else 0.12,
        "silver-dagger": 0.2 if wolf else 0.06,
        "lantern": 0.3 if mind.card == SLAYER else 0.02,
        "bucket": 0.04,
        SHIELD: 0.05,
        BLACKMAIL: -0.2 if mind.backed else 0,
        STUDY: -0.005,
        PATRONAGE: 0.002,
    }
    return worths.get(thing, _SLIGHT)


def barkeep(mind: Mind, seat: Seat) -> float:
    early = sum([chance for card, chance in mind.odds[seat].items() if mind.facts.counts[card] <= 6])
    return mind.looking(seat) * 1.6 * early * (1 - early)


def courtesan(mind: Mind, count: int) -> float:
    """Watching a count finds all who wake on it."""
    if count == mind.view.curfew:
        return -1
    worth = 0.0
    for card in mind.facts.on_count(count):
        hidden = sum([mind.odds[seat][card] * (1 - mind.odds[seat][card]) for seat in mind.others])
        if card == WEREWOLF and mind.card == SLAYER:
            worth += 5 * hidden
        elif card in DRIVERS:
            worth += hidden * (0.02 + 0.1 * abs(mind.removals[card]) + 0.1 * mind.prospects[card])
    return worth


def curfew(mind: Mind, count: int) -> float:
    """A Curfew that is used today has to be cleared before the next, which takes a day."""
    cards = [card for card in mind.facts.on_count(count) if card in DRIVERS]
    worth = sum(mind.stall(card, mind.position.able[card]) for card in cards)
    own = 0.05 if count == mind.facts.counts.get(mind.card) else 0
    return worth - own - (0.02 if mind.view.round < ROUNDS else 0)


def arrest(mind: Mind, seat: Seat) -> float:
    if seat not in mind.yet_to_act:
        return -0.005
    return mind.hindrance(seat) + mind.gain(helpers=mind.position.helpers - 1)


def conscript(mind: Mind, seat: Seat) -> float:
    return -0.5 if seat == mind.me or mind.has(seat, RING) else -mind.hindrance(seat)


def clear_edicts(mind: Mind) -> float:
    counters = mind.view.board.counters
    if mind.view.round == ROUNDS:
        return -0.001
    if "curfew" in counters:
        return 0.02 + 0.8 * max(mind.stall(card, mind.position.able[card]) for card in DRIVERS)
    return 0.002 * (("arrest" in counters) + ("conscript" in counters)) - 0.001


def medium(mind: Mind, seat: Seat) -> float:
    view, cards = mind.view, mind.facts.cards
    villager = view.villagers[seat]
    actions = [action.id for action in cards["edicts"].actions] if villager == "noble" else [villager]
    spent = {*view.board.counters, *view.used_up, "medium", "jester", *(() if view.pile else ("merchant",))}
    return max(
        [VILLAGERS[each].best(mind) for each in actions if each in VILLAGERS.keys() - spent], default=0
    )


VILLAGERS: Final[dict[str, Strategy]] = {
    "bishop": aimed(bishop),
    "priest": aimed(priest, anybody),
    "curfew": Strategy(curfew, lambda mind: COUNTS, "count"),
    "arrest": aimed(arrest, anybody),
    "conscript": aimed(conscript, anybody),
    "clear-edicts": simple(clear_edicts),
    "knight": Strategy(knight, others),
    "inquisitor": aimed(inquisitor),
    "jailer": aimed(jailer, not_yesterdays),
    "artist": aimed(artist, anybody),
    "scholar": aimed(scholar),
    "merchant": aimed(merchant, anybody),
    "jester": simple(jester),
    "dissident": aimed(dissident),
    "widow": simple(widow),
    "medium": Strategy(medium, lambda mind: mind.dead),
    "lunatic": aimed(lunatic),
    "beggar": aimed(beggar),
    "barkeep": aimed(barkeep),
    "courtesan": Strategy(courtesan, lambda mind: COUNTS, "count"),
}
