"""Werewolf's moments, for a screen that pictures the day."""

from msgspec.structs import replace

from controller.games.werewolf import log
from controller.games.werewolf import screen_words as words
from controller.moderating import moments
from controller.seats.table_view import Ballot, Moment
from engine.events import Died, Event
from engine.werewolf import events
from engine.werewolf.catalogue import Roles


def after(event: Event, before: Moment | None, roles: Roles, who: moments.Who) -> Moment | None:
    """The moment that stands once this public event has been told."""
    common, told = moments.after(event, before, who), log.entry(event, roles, who)
    match event:
        case events.Nominated():
            return Moment("accusation", told, seat=event.accused, accusers=(event.seat,))
        case events.Seconded() if before:
            return replace(before, text=told, accusers=(*before.accusers, event.seat))
        case events.Pointed():
            ballots = tuple(Ballot(seat, "yes", at) for seat, at in event.votes)
            return Moment(
                "vote", pointed(event, who), seat=event.hanged, ballots=ballots, carried=bool(event.hanged)
            )
        case Died() if common:
            return replace(common, title=log.death(event, who), text=log.card_of(event, roles))
        case events.Reprieved() | events.DayEnded():
            return Moment("news", told, ballots=before.ballots if before else ())
        case events.QuietNight() | events.Lapsed():
            return Moment("news", told)
        case events.CardShown() if not (before and before.kind in ("accusation", "vote")):
            return Moment("news", told, seat=event.seat)
    return common


def pointed(vote: events.Pointed, who: moments.Who) -> str:
    if not vote.votes:
        return words.LOG_NO_VOTES
    return (
        words.MOST_POINTED_AT.format(who=who(vote.hanged))
        if vote.hanged
        else words.TIED.format(who=events.listed([who(seat) for seat in vote.leaders]))
    )
