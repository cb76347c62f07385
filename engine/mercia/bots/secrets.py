"""What each Secret's Night action is worth."""

from typing import Final

from engine.events import Seat
from engine.mercia.board import CONSECRATION, RITUAL, ROUNDS
from engine.mercia.bots.card_facts import ASSASSIN, SINNER
from engine.mercia.bots.mind import Mind
from engine.mercia.bots.strategy import Strategy, aimed, simple
from engine.mercia.deck import CULTIST, LONELY_HEART, LOVER, WEREWOLF
from engine.mercia.events import SecretSeen

_DETECTIVES: Final = ("inquisitor", "scholar", "barkeep", "courtesan")
_RIVAL_HEARTS: Final = 0.3


def sweetheart(mind: Mind, seat: Seat) -> float:
    """Somebody likely to last, chosen as late as still leaves a night to protect them."""
    if mind.view.round < ROUNDS - 1:
        return -0.1
    odds = mind.odds[seat]
    doom = (
        mind.doom(seat) + 0.5 * (seat in mind.marks) * mind.position.holders[ASSASSIN] + 0.1 * odds[CULTIST]
    )
    # A Lover who wakes with the Lonely Heart is one way to win already.
    return 1 - 0.5 * doom + 0.1 * odds[WEREWOLF] - 0.1 * (seat in mind.view.awake_with)


def protect(mind: Mind, seat: Seat) -> float:
    """There is one use, so it waits for a curse or for the last night."""
    danger = mind.peril(seat, mind.cursed) * mind.position.able[WEREWOLF]
    return mind.bond(seat) * danger - (0.2 if mind.view.round < ROUNDS else -0.001)


def protectable(mind: Mind) -> list[Seat]:
    seats = (*mind.view.awake_with, mind.view.remembered.get("sweetheart"))
    return [seat for seat in mind.others if seat in seats]


def hierophant(mind: Mind, seat: Seat) -> float:
    cultist = mind.odds[seat][CULTIST]
    rewarded = mind.view.spent.get("find", 0) < mind.facts.hierophant.rewarded_finds
    if not rewarded:
        return 0.01 + 0.1 * cultist * (1 - cultist)
    # A full track has no room for the counter, so the find is saved.
    full = mind.view.board.tracks[RITUAL] == mind.view.lengths[RITUAL]
    return -cultist if full else 0.01 + 0.3 * cultist


def always(mind: Mind) -> float:
    """The Cultist's step, and the Fugitive's: an escape is worth one counter whenever it is used."""
    return 1


def arsonist(mind: Mind, seat: Seat) -> float:
    """Soak whoever is likeliest to be dead by tomorrow night."""
    return 1 + mind.doom(seat) * (1 + 0.5 * mind.odds[seat][CULTIST])


def blackmailer(mind: Mind, seat: Seat) -> float:
    """The token can come back to a good Secret, so a first look is worth more while there is time."""
    time = max(0, 3 - mind.view.round)
    return 0.1 + mind.backing(seat) + 0.05 * time * (1 - max(mind.odds[seat].values()))


def slayer(mind: Mind, seat: Seat) -> float:
    """Strike now, unless the game will probably last until a better guess."""
    true = mind.odds[seat][WEREWOLF]
    if mind.view.round == ROUNDS:
        return true
    learning = 0.5 if mind.view.villager in _DETECTIVES or mind.has(mind.me, "lantern") else 0.04
    best = max(mind.odds[other][WEREWOLF] for other in mind.others)
    return true - mind.lasts * (best + learning * (1 - best) * min(1, 3 * best))


def werewolf(mind: Mind, seat: Seat) -> float:
    """It goes hungry only if a death would help a rival, as the last mark's would."""
    danger = 0.1 * mind.has(seat, "silver-dagger") + 0.02 * mind.grudges[seat]
    danger += 0.02 * (mind.view.villagers[seat] in (*_DETECTIVES, "dissident", "lunatic"))
    # The Sinner may take the Werewolf's card, and with it the win.
    danger += mind.odds[seat][SINNER] * (ROUNDS + 1 - mind.view.round) / len(mind.others)
    # Lovers who outlive the last night win in its place.
    danger += _RIVAL_HEARTS * (mind.odds[seat][LOVER] + mind.odds[seat][LONELY_HEART])
    return (0.01 + mind.death(seat) + danger) * (0.1 if mind.guarded(seat) else 1)


def werewolf_targets(mind: Mind) -> list[Seat]:
    return [seat for seat in mind.others if seat in mind.cursed] or mind.others


def assassin(mind: Mind, seat: Seat) -> float:
    if seat not in mind.marks or mind.has(seat, CONSECRATION):
        return -0.1
    # The Priest lifts curses, and the Werewolf is never its own victim.
    priest = mind.view.villagers[seat] == "priest"
    return 1 - 0.5 * (seat in mind.cursed) - 0.2 * priest - 0.4 * mind.odds[seat][WEREWOLF]


def stab(mind: Mind, seat: Seat) -> float:
    """First the mark who could stop the next blow, and not one whom the Werewolf may kill anyway."""
    guard = mind.view.villagers[seat] in ("noble", "knight", "jailer")
    return 2 + 0.5 * guard - 0.2 * (seat in mind.cursed)


def martyr(mind: Mind, seat: Seat) -> float:
    """Die for a player whose chances beat those of whoever may be killed later."""
    waiting = 0 if mind.view.round == ROUNDS else mind.lasts * 0.7 * _average_promise(mind)
    return 0.001 + mind.promise_of_return(seat) - waiting


def _average_promise(mind: Mind) -> float:
    wolf = mind.prospects[WEREWOLF]
    promises = [mind.promise(seat) - mind.odds[seat][WEREWOLF] * wolf for seat in mind.others]
    return sum(promises) / max(1, len(promises))


def killed_tonight(mind: Mind) -> list[Seat]:
    return [seat for seat in mind.dead if seat in mind.evidence.tonight.dusk.living]


def grave_robber(mind: Mind, seat: Seat) -> float:
    return 0.01 + mind.promise_of_return(seat)


def takes_from_grave(mind: Mind) -> bool:
    """Whether the Secret just seen beats the hope of a better grave."""
    seen = mind.view.seen[-1].event
    if not isinstance(seen, SecretSeen):
        return True
    nights = min(2, max(0, ROUNDS - 1 - mind.view.round))
    return mind.prospect(seen.card, joins=True) > 0.35 * nights * mind.lasts * _average_promise(mind)


def sinner(mind: Mind, seat: Seat) -> float:
    return 0.5 + mind.promise(seat)


SECRETS: Final[dict[str, Strategy]] = {
    "sweetheart": aimed(sweetheart),
    "protect": aimed(protect, protectable),
    "hierophant": aimed(hierophant),
    "cultist": simple(always),
    "fugitive": simple(always),
    "arsonist": aimed(arsonist),
    "blackmailer": aimed(blackmailer),
    "slayer": aimed(slayer),
    "werewolf": aimed(werewolf, werewolf_targets),
    "assassin": aimed(assassin),
    "stab": aimed(stab, lambda mind: mind.marks),
    "martyr": Strategy(martyr, killed_tonight),
    "grave-robber": Strategy(grave_robber, lambda mind: mind.dead),
    "sinner": aimed(sinner),
}
