"""A game of Mercia in plain sentences, secrets and all, as `wolfmoot story` prints it."""

from engine.events import Died, Event, Holds, Value
from engine.mercia import events as e
from engine.mercia.board import BOARD_EVENTS
from engine.mercia.catalogue import TRACK_NAMES, Catalogue

_BOOKKEEPING = (e.Passed, e.Chose, e.Wakes, e.Slept, e.Remembers, e.LeftDuring, e.RoundBegan)


def describe(event: Event, cards: Catalogue) -> str | None:
    """Empty for an event that only repeats another, and None for one that any game has."""
    retold = type(event) in BOARD_EVENTS or isinstance(event, Holds | e.HoldsInactive | e.Woke)
    if isinstance(event, _BOOKKEEPING) or (retold and event.to):
        return ""
    match event:
        case e.SetUp():
            villagers = ", ".join(f"{seat} {cards.name(id)}" for seat, id in enumerate(event.villagers, 1))
            return f"Villagers: {villagers}."
        case e.Woke():
            seats = [*map(str, event.seats), *(f"{seat} (watching)" for seat in event.watchers)]
            return f"{f'Count {event.count}' if event.count else 'Nightfall'} wakes: {', '.join(seats)}."
        case e.Did() if not (event.count or event.card in cards.phantoms or _hidden(event.action, cards)):
            return ""  # Acted has said it.
        case e.Acted() | e.Did():
            lender = f" from dead seat {event.borrowed_from}" if event.borrowed_from else ""
            chosen = f": {_words(event.arguments)}" if event.arguments else ""
            return f"Seat {event.seat} uses {cards.name(event.action)}{lender}{chosen}."
        case e.Answered():
            return f"Seat {event.seat} answers: {event.value}."
        case e.DeadOnCount():
            return f"Count {event.count} comes, and finds its player dead."
        case e.HadHunch():
            return f"Seat {event.seat} has a hunch about seat {event.target}: {event.hunch}."
        case e.TurnLost():
            return f"Seat {event.seat} has no Day actions ({cards.name(event.cause)})."
        case e.Turned():
            return f"Seat {event.seat} turns it on seat {event.target}."
        case e.Absorbed():
            return f"The Shield at seat {event.target} takes it."
        case e.Fizzled():
            return f"Seat {event.seat}'s {cards.name(event.action)} comes to nothing."
        case e.CardFailed():
            return f"{cards.name(event.card) or 'A card'} has failed."
        case e.Drew():
            return f"Chance: {event.key} = {_words(event.outcome)}."
        case e.Won():
            return f"Seat {event.seat} wins{' along' if event.rider else ''}: {cards.name(event.card)}."
        case Died(cause="night"):
            return f"Seat {event.seat} is found dead."
        case Died() if event.cause != "left":
            return f"Seat {event.seat} dies by the {cards.name(event.cause)}."
        case e.Revived():
            return f"Seat {event.seat} lives after all."
        case e.Moved() if event.giver and event.taker:
            return f"{cards.name(event.thing)} goes from seat {event.giver} to seat {event.taker}."
        case e.Moved():
            verb = "gets" if event.taker else "loses"
            return f"Seat {event.giver or event.taker} {verb}: {cards.name(event.thing)}."
        case e.TrackSet():
            return f"The {TRACK_NAMES[event.track]} track goes from {event.before} to {event.value}."
        case e.CountersSet():
            return f"Counters on {cards.name(event.card)}: {event.value}."
        case e.RitualPlayed():
            return f"Ritual {'I' * event.number} is played: {cards.name(event.card)}."
        case e.Marked():
            return f"Seat {event.seat} is {event.mark} until dawn."
        case e.CurfewSet():
            return f"Tonight leaves out count {event.count}."
        case e.UsedUp():
            return f"{cards.name(event.action)} is used up."
        case e.PhantomTaken():
            return f"Seat {event.seat} takes a Phantom."
        case Holds() | e.HoldsPhantom():
            return f"Seat {event.seat} holds the {cards.name(event.card)}."
        case e.HoldsInactive():
            return f"Seat {event.seat}'s inactive Secret is the {cards.name(event.card)}."
        case e.SecretSeen():
            return f"Seat {event.seat} is shown, for seat {event.target}: {cards.name(event.card)}."
        case e.Learned():
            return f"Seat {event.seat} learns that seat {event.target} {event.fact}."
        case e.SecretRevealed():
            return f"Seat {event.seat} is revealed: {cards.name(event.card)}."
    return None


def _hidden(action: str, cards: Catalogue) -> bool:
    return action in cards.actions and cards.actions[action].hidden_choice


def _words(values: tuple[Value, ...]) -> str:
    return " ".join(map(str, values))
