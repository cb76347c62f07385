"""Every card, pick and effect of a running game. Only a moderator, or a ghost who may see, is sent these."""

from controller.match.playback import Playback
from controller.moderating.pages import GamePages
from controller.recap.tale import Tale
from controller.recap.teller import Teller
from controller.seats.phone_screens import AllSecrets, RecapChapter, RecapLine, SeatSecrets
from engine.events import Seat
from engine.view import View


def chapters_of(tale: Tale) -> tuple[RecapChapter, ...]:
    return tuple(
        RecapChapter(
            chapter.name,
            chapter.night,
            tuple(
                RecapLine(tale.with_names(it.text), it.tone.value, it.secret, it.label)
                for it in chapter.moments
            ),
        )
        for chapter in tale.chapters
        if chapter.moments
    )


class SecretsSoFar:
    """It goes as far as the seats have heard, so it never runs ahead of the voice or the disk."""

    def __init__(self, play: Playback, pages: GamePages[View], teller: type[Teller]) -> None:
        self._play, self._pages, self._teller_class = play, pages, teller
        # The teller goes on from where it stopped, until an undo or a restart makes the views afresh.
        self._teller, self._views, self._told = teller(play.match.saved), play.views, 0
        self._kept: tuple[object, AllSecrets] = None, AllSecrets()

    def now(self) -> AllSecrets:
        play = self._play
        stamp = (play.public, play.heard, play.eyes_closed, play.names, play.match.setup)
        if stamp != self._kept[0]:
            seats = range(1, play.public.seats + 1)
            self._kept = stamp, AllSecrets(tuple(map(self._of_seat, seats)), chapters_of(self._tale()))
        return self._kept[1]

    def _of_seat(self, seat: Seat) -> SeatSecrets:
        pages = self._pages
        return SeatSecrets(pages.place(pages.view(seat), seat), tuple(pages.secrets(seat)))

    def _tale(self) -> Tale:
        play = self._play
        if self._views is not play.views:
            self._teller, self._views, self._told = self._teller_class(play.match.saved), play.views, 0
        for event in play.match.history[self._told : play.heard]:
            self._teller.hear(event)
        self._told = play.heard
        return self._teller.tale
