"""What a screen shows of the boxed game: the public board, and nothing else."""

from msgspec.structs import replace

from controller.games.mercia.box.descriptions import describe
from controller.games.mercia.pages import BoardPages
from controller.seats.table_view import Moment, PlaceView
from engine.events import Event, Seat
from engine.mercia.box.events import BoxChanged, BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.mercia.events import TrackSet
from engine.mercia.view import MerciaView
from engine.messages import Message


class BoxPages(BoardPages):
    # Every phone is offered the tracks, so a tap as cover could move one.
    offers_cover = False

    def logged(self, event: Event) -> Message:
        return describe(event).for_log(self.cards, self.who)

    def place(self, view: MerciaView, seat: Seat) -> PlaceView:
        # The table does not know who wakes, nor which of the dead are Phantoms.
        return replace(super().place(view, seat), plays=True, awake=False)

    def moment_after(self, event: Event, before: Moment | None) -> Moment | None:
        match event:
            case BoxRevived() | BoxRuled() | BoxWinner() | BoxTurnEnded(doused=True):
                return Moment("news", self.logged(event), seat=event.seat)
            case BoxTurnEnded() | BoxChanged() if before and before.kind == "news":
                return None
            case TrackSet() if self.public.night:
                return before  # It is nobody's doing, as far as the table knows.
        return super().moment_after(event, before)
