"""Mercia's moments, for a screen that pictures the day."""

from msgspec.structs import replace

from controller.moderating import moments
from controller.seats.table_view import Moment
from engine.events import Died, Event
from engine.mercia import events as e
from engine.mercia.card_text import text_of
from engine.mercia.catalogue import Catalogue
from engine.messages import Text


def after(
    event: Event, before: Moment | None, told: Text, cards: Catalogue, who: moments.Who
) -> Moment | None:
    """The moment that stands once this public event has been told. `told` is its line in the log."""
    common = moments.after(event, before, who)
    # The action that is under way, to which its effects are added.
    action = before if before and before.kind in ("news", "accusation") else None
    match event:
        case e.Acted(action="dissident") if event.target:
            return Moment("accusation", told, seat=event.target, accusers=(event.seat,))
        case e.Acted():
            return Moment("news", told, seat=event.target)
        case e.Turned() if action:
            return replace(action, text=told, seat=event.target)
        case e.Absorbed() | e.Fizzled() if action:
            return Moment("news", action.title, told, action.seat)
        case e.Moved() | e.TrackSet() | e.CurfewSet() if action and not action.text:
            return replace(action, text=told)
        case e.SecretRevealed() | e.PhantomTaken():
            return Moment("news", told, seat=event.seat)
        case e.RitualPlayed():
            return Moment("news", told, text_of(cards[event.card], "effect"))
        case Died() if common and told:
            # It is made afresh, so a Secret that the Dagger has just shown is not named with the death.
            return replace(common, title=told)
        case e.Passed(turn="day" | "granted") | e.TurnLost() if action:
            return None
    return common
