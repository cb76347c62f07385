"""The moments that any game has: a vote, and a death."""

from collections.abc import Callable

from controller.seats.table_view import Ballot, Moment
from controller.wording import screens
from engine.events import Died, Event, Seat, Voted
from engine.messages import Text

Who = Callable[[Seat], Text]


def after(event: Event, before: Moment | None, who: Who) -> Moment | None:
    """The moment that stands once this public event has been told."""
    match event:
        case Voted():
            title = screens.VOTE_CARRIED if event.carried else screens.VOTE_FAILED
            votes = (
                *(Ballot(seat, "yes") for seat in event.ayes),
                *(Ballot(seat, "no") for seat in event.noes),
                *(Ballot(seat, "none") for seat in event.silent),
            )
            accusers = before.accusers if before else ()
            title = title(who=who(event.accused))
            return Moment("vote", title, "", event.accused, accusers, votes, event.carried)
        case Died():
            title = screens.LOG_LEFT if event.cause == "left" else screens.LOG_DIED
            voted_out = before.ballots if before and before.carried and before.seat == event.seat else ()
            return Moment("death", title(who=who(event.seat)), seat=event.seat, ballots=voted_out)
    return before
