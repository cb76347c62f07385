"""The lines of Mercia's public log. Each comes from its event and the Villagers, which never change."""

from collections.abc import Callable

from controller.games.mercia import screen_words as words
from controller.games.mercia.naming import a_card
from engine.events import Died, Event, Seat
from engine.mercia import events as e
from engine.mercia.catalogue import TRACK_NAMES, Catalogue


def log_line(event: Event, cards: Catalogue, who: Callable[[Seat], str]) -> str:
    """Empty for an event that needs no line, or that every game logs alike."""
    match event:
        case e.Acted():
            return _acted(event, cards, who)
        case e.Passed():
            return words.LOG_PASSED[event.turn].format(who=who(event.seat))
        case e.TurnLost(cause="arrested"):
            return words.LOG_ARRESTED.format(who=who(event.seat))
        case e.TurnLost():
            return words.LOG_BARRED.format(who=who(event.seat), card=cards.name(event.cause))
        case e.Turned():
            return words.LOG_TURNED.format(who=who(event.seat), other=who(event.target))
        case e.Absorbed():
            return words.LOG_ABSORBED.format(who=who(event.target))
        case e.Fizzled():
            return words.LOG_FIZZLED
        case e.Moved():
            text = words.LOG_LOSES if not event.taker else words.LOG_TAKES if event.giver else words.LOG_GETS
            giver = who(event.giver) if event.giver else ""
            return text.format(
                who=who(event.taker or event.giver), other=giver, thing=a_card(cards, event.thing)
            )
        case e.TrackSet() if event.value != event.before:
            return words.LOG_TRACK.format(name=TRACK_NAMES[event.track], before=event.before, now=event.value)
        case e.RitualPlayed():
            return words.LOG_RITUAL.format(number="I" * event.number, card=cards.name(event.card))
        case e.CurfewSet():
            return words.CURFEW_TEXT.format(count=event.count)
        case e.PhantomTaken():
            return words.LOG_PHANTOM.format(who=who(event.seat))
        case e.SecretRevealed():
            return words.LOG_REVEALED.format(who=who(event.seat), card=a_card(cards, event.card))
        case e.CardFailed():
            return words.LOG_FAILED
        case Died(cause="night"):
            return words.LOG_FOUND_DEAD.format(who=who(event.seat))
        case e.Won():
            card = cards[event.card]
            return words.LOG_WON.format(who=who(event.seat), card=a_card(cards, card.id), goal=card.goal)
    return ""


def _acted(acted: e.Acted, cards: Catalogue, who: Callable[[Seat], str]) -> str:
    deed = words.DEEDS.get(acted.action, "")
    first = acted.arguments[0] if acted.arguments else ""
    # A pack may give one of our ids to an action with other arguments.
    if deed and not acted.arguments and "{}" in deed:
        deed = words.LOG_WATCHES if acted.action == "courtesan" else ""
    if acted.action == "curfew" and deed:
        doing = words.LOG_CURFEW  # Its count has a line of its own.
    elif deed and (acted.target or acted.action == "knight" or "{}" not in deed):
        doing = deed.format(who(first) if isinstance(first, int) else first)
    else:
        uses = words.LOG_USES_ON if acted.target else words.LOG_USES
        doing = uses.format(card=cards.name(acted.action), other=who(acted.target) if acted.target else "")
    if acted.borrowed_from:
        doing = words.LOG_BORROWS.format(other=who(acted.borrowed_from), doing=doing)
    return f"{who(acted.seat)} {doing}."
