"""What is said of each public event in Mercia, where that depends on what came before, and of the ending."""

from controller.games.mercia import descriptions, words
from controller.games.mercia.card_words import READ_RESULT, CardWords, words_for
from controller.moderating.moderator import NotModerated
from controller.wording.line import SILENCE, Line
from engine.events import Died, Ended, Event
from engine.mercia import events as e
from engine.mercia.board import BOARD_EVENTS, CURSED, STUDY, UNTIL_TOMORROW
from engine.mercia.catalogue import SHIPPED, Catalogue
from engine.mercia.deck import WEREWOLF
from engine.mercia.secrets import Assassin
from engine.mercia.view import MerciaView

CURSE_MEANS = Line("If the Werewolf kills, it must take someone who is cursed.", brief="")
# The screens show these, or another line tells them.
_UNSPOKEN = (Died, e.SetUp, e.CountersSet, e.Marked, e.Revived)


class News:
    def __init__(self, cards: Catalogue) -> None:
        self._cards = cards
        # The latest action, and whom it has come to rest on.
        self._action = e.Acted(None, 0, "")
        self._target = 0
        # What to tell the actor to read, once it is known that nothing has stopped the action.
        self._follow_up = SILENCE

    def line(self, event: Event, view: MerciaView, at_dawn: bool) -> Line:
        """News that is told while it is still night is of the night in which the game has ended."""
        line = descriptions.describe(event).for_speech(self._cards)
        match event:
            case e.Acted():
                return self._acted(event)
            case e.Turned():
                self._target = event.target
            case e.Absorbed() | e.Fizzled():
                self._follow_up = SILENCE
            case e.Moved(giver=0) if event.thing == CURSED and not view.night:
                return line + CURSE_MEANS
            case e.Moved(taker=0) if event.thing == STUDY and self._action.action == "scholar":
                self._follow_up = SILENCE if at_dawn else READ_RESULT
            case e.Moved(taker=0) if at_dawn and event.thing in UNTIL_TOMORROW:
                return SILENCE
            case Died() if line:
                line = _death_at_dawn(view, event) if at_dawn else line
                return line(seat=event.seat, villager=self._cards[view.villagers[event.seat]].name)
        if not line and not isinstance(event, _UNSPOKEN):
            raise NotModerated(event)
        return line

    def follow_up(self) -> Line:
        """For when the last action is over: who has something new to read. It is given once."""
        line, self._follow_up = self._follow_up, SILENCE
        return line and line(seat=self._action.seat, seats=[self._action.seat, self._target])

    def _acted(self, acted: e.Acted) -> Line:
        self._action, self._target = acted, acted.target
        cards, words = self._cards, words_for(acted.action)
        ghost = descriptions.BORROWS(seat=acted.borrowed_from) if acted.borrowed_from else SILENCE
        if words.spoken and cards.is_as_shipped(acted.action):
            self._follow_up = words.follow_up
            return ghost + words.spoken(seat=next((it for it in acted.arguments if isinstance(it, int)), 0))
        self._follow_up = READ_RESULT if acted.private else SILENCE
        line = descriptions.USES_ON if acted.target else descriptions.USES
        card = cards.actions[acted.action] if acted.action in cards else cards.owner_of(acted.action)
        return ghost + line(seat=acted.seat, card=card.name, other=acted.target)


def _death_at_dawn(view: MerciaView, death: Died) -> Line:
    """The lines take turns, so that they give no hint of how anybody died."""
    dead = [event.seat for event in view.told if isinstance(event, Died) and event.cause == "night"]
    return descriptions.DEATHS_AT_DAWN[dead.index(death.seat) % len(descriptions.DEATHS_AT_DAWN)]


def last_night(view: MerciaView) -> list[Event]:
    """The news of a night in which the game has ended, which no dawn will tell."""
    night = view.this_phase() if view.night else []
    return [event for event in night if type(event) in (*BOARD_EVENTS, e.SecretRevealed)]


def why_won(won: e.Won, view: MerciaView, cards: Catalogue) -> Line:
    """Why the seat has won, unless an earlier winner had the same reason."""
    earlier = [_why(each, view, cards) for each in view.won[: view.won.index(won)]]
    return SILENCE if (why := _why(won, view, cards)) in earlier else why


def werewolf_yields(ending: Ended, view: MerciaView) -> bool:
    alive = any(ending.cards[seat - 1] == WEREWOLF for seat in view.living)
    return alive and ending.reason in ("lover", "lonely-heart")


def _why(won: e.Won, view: MerciaView, cards: Catalogue) -> Line:
    """A pack's card may win in any way, so its own text has to say."""
    card = cards[won.card]
    ours = card.id in SHIPPED and type(card) is type(SHIPPED[card.id])
    row = words_for(card.id) if ours else CardWords()
    if won.rider:
        return row.rides
    if ours and isinstance(card, Assassin):
        return row.wins(seats=sorted(card.marks_in(view.order, won.seat)))
    return row.wins or words.GOAL_MET
