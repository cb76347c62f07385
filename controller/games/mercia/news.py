"""The line for each public event of a day in Mercia."""

from controller.games.mercia import words
from controller.moderating.moderator import NotModerated
from controller.wording.line import SILENCE, Line
from engine.events import Died, Event, Seat
from engine.mercia import events as e
from engine.mercia.board import CURSED, STUDY, UNTIL_TOMORROW
from engine.mercia.catalogue import Catalogue
from engine.mercia.view import MerciaView


class News:
    def __init__(self, cards: Catalogue) -> None:
        self._cards = cards
        # The latest action, and whom it has come to rest on.
        self._action: e.Acted | None = None
        self._target: Seat = 0
        # What to tell the actor to read, once it is known that nothing has stopped the action.
        self._after: Line | None = None

    def line(self, event: Event, view: MerciaView, at_dawn: bool) -> Line:
        """News that is told while it is still night is of the night in which the game has ended."""
        name = self._cards.name
        match event:
            case e.Acted():
                self._action, self._target = event, event.target
                return self._acted(event)
            case e.Passed():
                return words.PASSED[event.turn](seat=event.seat)
            case e.TurnLost(cause="arrested"):
                return words.UNDER_ARREST(seat=event.seat)
            case e.TurnLost():
                return words.BARRED(seat=event.seat, thing=name(event.cause))
            case e.Turned():
                self._target = event.target
                return words.TURNED(seat=event.target)
            case e.Absorbed():
                self._after = None
                return words.ABSORBED()
            case e.Fizzled():
                self._after = None
                return words.FIZZLED()
            case e.CardFailed():
                return words.CARD_FAILED()
            case e.Moved():
                return self._moved(event, at_dawn, over=view.night)
            case e.TrackSet():
                return words.track(event.track, event.value, event.before)
            case e.RitualPlayed():
                return words.RITUAL_PLAYED(ritual=name(event.card))
            case e.CurfewSet():
                return words.CURFEW(count=event.count)
            case e.UsedUp():
                return words.USED_UP()
            case e.PhantomTaken():
                return words.PHANTOM_TAKEN(seat=event.seat)
            case e.SecretRevealed():
                return words.REVEALED(seat=event.seat, card=name(event.card))
            case Died() if event.cause != "left":
                villager = name(view.villagers[event.seat])
                return (_death(view, event.seat) if at_dawn else words.KILLED)(
                    seat=event.seat, villager=villager
                )
            case Died() | e.SetUp() | e.CountersSet() | e.Marked() | e.Revived() | e.Won():
                return SILENCE  # The screens show it, or another line tells it.
        raise NotModerated(event)

    def afterword(self) -> Line:
        """For when the last action is over: who has something new to read. It is given once."""
        after, self._after = self._after, None
        if after is None or self._action is None:
            return SILENCE
        return after(seat=self._action.seat, seats=[self._action.seat, self._target])

    def _moved(self, moved: e.Moved, at_dawn: bool, over: bool) -> Line:
        thing = self._cards.name(moved.thing)
        if moved.giver and moved.taker:
            return words.HANDED(thing=thing, seat=moved.giver, other=moved.taker)
        if moved.giver and moved.thing == STUDY and self._action and self._action.action == "scholar":
            self._after = None if at_dawn else words.READ_RESULT
        if moved.taker:
            curse = words.CURSE_MEANS() if moved.thing == CURSED and not over else SILENCE
            return words.GETS(seat=moved.taker, thing=thing) + curse
        return (
            SILENCE
            if at_dawn and moved.thing in UNTIL_TOMORROW
            else words.LOSES(seat=moved.giver, thing=thing)
        )

    def _acted(self, acted: e.Acted) -> Line:
        ghost = words.BORROWS(seat=acted.borrowed_from) if acted.borrowed_from else SILENCE
        action = self._cards.actions[acted.action]
        seat = acted.target or next((each for each in acted.arguments if isinstance(each, int)), 0)
        # A pack's card may do anything, so it gets words that fit anything.
        if self._cards.is_as_shipped(acted.action) and acted.action in words.ACTIONS:
            self._after = words.AFTER_ACTIONS.get(acted.action)
            return ghost + words.ACTIONS[acted.action](seat=seat)
        card = action.name if acted.action in self._cards else self._owner(acted.action)
        line = (
            words.USES_ON(seat=acted.seat, card=card, other=acted.target)
            if acted.target
            else words.USES(seat=acted.seat, card=card)
        )
        self._after = words.READ_RESULT if acted.private else None
        return ghost + line

    def _owner(self, action: str) -> str:
        return next(card.name for card in self._cards if any(each.id == action for each in card.actions))


def _death(view: MerciaView, seat: Seat) -> Line:
    """The lines take turns, so that they give no hint of how anybody died."""
    dead = [event.seat for event in view.told if isinstance(event, Died) and event.cause == "night"]
    return words.DEATHS[dead.index(seat) % len(words.DEATHS)]
