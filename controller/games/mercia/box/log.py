"""The boxed game's own lines of the public log."""

from collections.abc import Callable

from controller.games.mercia.box import words
from controller.games.mercia.naming import a_card
from engine.events import Event, Seat
from engine.mercia.box.events import BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.mercia.catalogue import Catalogue


def ruling(ruled: BoxRuled, cards: Catalogue, who: str) -> str:
    shown = words.LOG_SHOWN.format(card=a_card(cards, ruled.secret)) if ruled.secret else ""
    return words.LOG_RULINGS[ruled.stands].format(who=who, shown=shown)


def log_line(event: Event, cards: Catalogue, who: Callable[[Seat], str]) -> str:
    """Empty for an event that both kinds of Mercia log alike."""
    match event:
        case BoxTurnEnded():
            return (words.LOG_DOUSED if event.doused else words.LOG_TURN).format(who=who(event.seat))
        case BoxRevived():
            return words.LOG_ALIVE.format(who=who(event.seat))
        case BoxRuled():
            return ruling(event, cards, who(event.seat))
        case BoxWinner():
            return words.LOG_WINNER.format(who=who(event.seat))
    return ""
