"""The boxed game's own lines of the public log."""

from collections.abc import Callable

from controller.games.box import words
from engine.box.events import BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.events import Event, Seat


def log_line(event: Event, who: Callable[[Seat], str]) -> str:
    """Empty for an event that both kinds of Mercia log alike."""
    match event:
        case BoxTurnEnded():
            return (words.LOG_DOUSED if event.doused else words.LOG_TURN).format(who=who(event.seat))
        case BoxRevived():
            return words.LOG_ALIVE.format(who=who(event.seat))
        case BoxRuled():
            return words.LOG_RULINGS[event.stands].format(who=who(event.seat))
        case BoxWinner():
            return words.LOG_WINNER.format(who=who(event.seat))
    return ""
