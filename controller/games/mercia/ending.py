"""Says why a game of Mercia has ended, and who has won. It goes by what has been told so far."""

from controller.games.mercia import words
from controller.games.mercia.card_words import CardWords, words_for
from controller.wording.line import SILENCE, Line
from engine.events import Ended, Event
from engine.mercia.board import BOARD_EVENTS
from engine.mercia.catalogue import SHIPPED, Catalogue
from engine.mercia.deck import WEREWOLF
from engine.mercia.events import SecretRevealed, Won
from engine.mercia.secrets import Assassin
from engine.mercia.view import MerciaView


def last_night(view: MerciaView) -> list[Event]:
    """The news of a night in which the game has ended, which no dawn will tell."""
    night = view.this_phase() if view.night else []
    return [event for event in night if type(event) in (*BOARD_EVENTS, SecretRevealed)]


def reason(won: Won, view: MerciaView, cards: Catalogue) -> Line:
    """Why the seat has won, unless an earlier winner had the same reason."""
    earlier = [_why(each, view, cards) for each in view.won[: view.won.index(won)]]
    return SILENCE if (why := _why(won, view, cards)) in earlier else why


def werewolf_yields(ending: Ended, view: MerciaView) -> bool:
    alive = any(ending.cards[seat - 1] == WEREWOLF for seat in view.living)
    return alive and ending.reason in ("lover", "lonely-heart")


def _why(won: Won, view: MerciaView, cards: Catalogue) -> Line:
    """A pack's card may win in any way, so its own text has to say."""
    card = cards[won.card]
    ours = card.id in SHIPPED and type(card) is type(SHIPPED[card.id])
    row = words_for(card.id) if ours else CardWords()
    if won.rider:
        return row.rides
    if ours and isinstance(card, Assassin):
        return row.wins(seats=sorted(card.marks_in(view.order, won.seat)))
    return row.wins or words.GOAL_MET
