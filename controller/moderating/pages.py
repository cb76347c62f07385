"""What every game's pages share."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from controller.match.playback import Playback
from controller.seats.pages import Page, SeatPages
from controller.seats.table_view import Ballot, Moment, PlaceView, TableView
from controller.wording import screens
from engine.events import Died, Event, PhaseBegan, Seat, Voted
from engine.messages import Message, Text, lines
from engine.view import ONLOOKER, View

V = TypeVar("V", bound=View)
T = TypeVar("T")
# Names a player, for a sentence.
Who = Callable[[Seat], Text]
# Among a game's facts about its table: the ids of the cards with no recording that the voice calls by name.
CALLED_BY_NAME = "called_by_name"


class GamePages(SeatPages, Generic[V]):
    """A game overrides `secret_pages`, `look_up` and `lay_out`. Each result is kept until there is news."""

    def __init__(self, play: Playback) -> None:
        self._play = play
        self._kept: dict[tuple[str, Seat], tuple[object, Any]] = {}
        # What the latest moment was made for, how many events it has taken in, and the moment.
        self._moment: tuple[object, int, Moment | None] = None, 0, None

    @property
    def public(self) -> V:
        return self.view(ONLOOKER)

    @property
    def called_by_name(self) -> Sequence[str]:
        ids: Sequence[str] = self._play.match.setup.table.get(CALLED_BY_NAME, ())
        return ids

    def view(self, seat: Seat) -> V:
        view: V = self._play.views[seat]
        return view

    def name(self, seat: Seat) -> Text:
        return screens.seat_name(seat, self._play.names, self.role(seat), self._play.numbered)

    def who(self, seat: Seat) -> Text:
        return screens.who(seat, self._play.names, self.role(seat), self._play.numbered)

    def listed(self, seats: Sequence[Seat]) -> Text:
        return screens.players(seats, self._play.names)

    def corner(self) -> Text:
        view = self.public
        return screens.phase(view.night, view.round) if view.round else Message("Dealt")

    def secrets(self, seat: Seat) -> list[Page]:
        pages, lost = self._until_news("secrets", seat, self.secret_pages), self._play.lost.get(seat)
        if lost and self.table_view(ONLOOKER).place(seat).plays:
            return [*pages[:1], Page(screens.LOST_IN_THE_NIGHT, lines(*lost)), *pages[1:]]
        return pages

    def reference(self, seat: Seat) -> list[Page]:
        return self._until_news("reference", self.looks_up_as(seat), self.look_up)

    def table_view(self, reader: Seat) -> TableView:
        return self._until_news(
            "table", reader, lambda seat: self._with_ending(self.lay_out(self.view(seat)))
        )

    def secret_pages(self, seat: Seat) -> list[Page]:
        return []

    def looks_up_as(self, seat: Seat) -> Seat:
        """Whose pages this seat is given to look things up in. The onlooker's are made once for all."""
        return ONLOOKER

    def look_up(self, seat: Seat) -> list[Page]:
        return []

    def lay_out(self, view: V) -> TableView:
        """What any game's table shows. A game adds its own to this, from the same view and no other."""
        ending = view.ending
        table = TableView(
            phase=screens.phase(view.night, view.round) if view.round else "",
            night=view.night,
            places=tuple(self.place(view, seat) for seat in range(1, view.seats + 1)),
            moment=None if self._play.ending else self._latest_moment(),
        )
        return (
            replace(table, over=True, verdict=screens.winners(ending.winners, self._play.names))
            if ending
            else table
        )

    def place(self, view: V, seat: Seat) -> PlaceView:
        alive = seat in view.living
        return PlaceView(
            seat, alive, plays=alive, won=view.ending is not None and seat in view.ending.winners
        )

    def moment_after(self, event: Event, before: Moment | None) -> Moment | None:
        """The moment that stands once this public event has been told. A game adds its own to these."""
        match event:
            case Voted():
                title = screens.VOTE_CARRIED if event.carried else Message("{who} is spared.")
                votes = (
                    *(Ballot(seat, "yes") for seat in event.ayes),
                    *(Ballot(seat, "no") for seat in event.noes),
                    *(Ballot(seat, "none") for seat in event.silent),
                )
                accusers = before.accusers if before else ()
                title = title(who=self.who(event.accused))
                return Moment("vote", title, "", event.accused, accusers, votes, event.carried)
            case Died():
                title = screens.LOG_LEFT if event.cause == "left" else screens.LOG_DIED
                voted_out = before.ballots if before and before.carried and before.seat == event.seat else ()
                return Moment("death", title(who=self.who(event.seat)), seat=event.seat, ballots=voted_out)
        return before

    def _with_ending(self, table: TableView) -> TableView:
        """The views know nothing of an ending while it is being told, so what has been is added here."""
        if (told := self._play.ending) is None or not told.verdict:
            return table
        places = tuple(
            replace(it, won=it.won or it.seat in told.winners, card=told.cards.get(it.seat, it.card), note="")
            for it in table.places
        )
        return replace(table, over=True, verdict=table.verdict or told.verdict, why=told.why, places=places)

    def _latest_moment(self) -> Moment | None:
        """It goes on from the last, unless the views or the names are new, so a long day costs no more."""
        view, (stamp, read, moment) = self.public, self._moment
        names = [self.who(seat) for seat in range(1, view.seats + 1)]
        if stamp != (view, names):
            read, moment = len(view.told) - len(view.this_phase()), None
        for event in view.told[read:]:
            moment = self.moment_after(event, None if isinstance(event, PhaseBegan) else moment)
        self._moment = (view, names), len(view.told), moment
        return moment

    def _until_news(self, what: str, seat: Seat, make: Callable[[Seat], T]) -> T:
        # Every key press builds every seat's screen.
        play, view = self._play, self.view(seat)
        stamp = (view, len(view.told), play.eyes_closed, play.names, play.ending, self.called_by_name)
        kept = self._kept.get((what, seat))
        if kept is None or kept[0] != stamp:
            kept = self._kept[what, seat] = stamp, make(seat)
        made: T = kept[1]
        return made
