"""Faults to plant in the table, each of which the checks must find."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Final
from unittest.mock import patch

from controller.evening.guest_list import GuestList
from controller.evening.phones.appointment import Appointment
from controller.evening.playing import Playing
from controller.evening.results import Results
from controller.games.werewolf.ghosts import WerewolfGhosts
from controller.games.werewolf.moderator import WerewolfModerator
from controller.match.match import Match
from controller.match.playback import Playback
from controller.moderating.log import PublicLog
from controller.moderating.moderator import Moderator
from controller.seats.handsets.seats import HandsetSeats
from controller.storage import SavedGame, Store
from controller.wording import evening
from controller.wording.line import SILENCE, Line
from engine.chance import Chance
from engine.events import Event
from engine.rules import Rules
from hardware.phones.tokens import Keep, Tokens

Plant = AbstractContextManager[Any]


async def _do_nothing(self: object) -> None:
    pass


def _hasty() -> Plant:
    """Nothing waits for its commit."""
    return patch.object(Store, "saved", _do_nothing)


def _blabbing() -> Plant:
    """The summary counts a wolf among the dead: a harmless line, from a secret."""
    summary = Moderator.summary

    def blab(self: Moderator[Any]) -> Line:
        wolves = [seat for seat, hand in enumerate(self.match.setup.deal, 1) if "werewolf" in hand]
        return summary(self) + evening.THE_DEAD(seats=wolves[:1] or [1])

    return patch.object(Moderator, "summary", blab)


def _open_eyed() -> Plant:
    """A night of Werewolf goes on with nobody told to close their eyes."""

    async def close_eyes(self: Moderator[Any]) -> None:
        self.table.set_night(True)

    return patch.object(WerewolfModerator, "close_eyes_again", close_eyes)


def _uncalling() -> Plant:
    """A seat whose handset must be found again is not named."""
    return patch.object(HandsetSeats, "call_back", lambda self, device, seat: SILENCE)


def _redealing() -> Plant:
    """Resume starts the game again, on other luck."""

    def resume(store: Store, saved: SavedGame, rules: Rules) -> Match:
        return Match.begin(store, saved.setup, rules, Chance(saved.setup.seed + 1))

    return patch.object(Match, "resume", resume)


def _forgetful() -> Plant:
    """The phones' tokens are handed out and never kept."""
    return patch.object(Tokens, "write", lambda self: None)


def _no_standings() -> Plant:
    """The standings count only the games that were played since the table started."""
    make = Results.__init__
    return patch.object(Results, "__init__", lambda self, store, earlier: make(self, store, False))


def _unpausing() -> Plant:
    """That a game was paused is not read back."""
    resume = Playing.resume
    return patch.object(Playing, "resume", lambda self, game, paused: resume(self, game, False))


def _hostless() -> Plant:
    """Who has been given the host's page is not read back."""
    restore = Tokens.restore

    def forget(self: Tokens, kept: object, keep: Keep) -> None:
        restore(self, kept | {"lent": {}} if isinstance(kept, dict) else kept, keep)

    return patch.object(Tokens, "restore", forget)


def _reseating() -> Plant:
    """Who has gone home is not read back."""
    restore = GuestList.restore

    def forget(self: GuestList) -> None:
        self.record.leaving = []
        restore(self)

    return patch.object(GuestList, "restore", forget)


def _short_log() -> Plant:
    """The log of a resumed game begins where the game goes on."""
    make = PublicLog.__init__

    def log(self: PublicLog, play: Playback, describe: Callable[[Event], str]) -> None:
        make(self, play, describe)
        self._events = play.match.history[: play.heard]

    return patch.object(PublicLog, "__init__", log)


def _no_guesses() -> Plant:
    """The ghosts' guesses are not read back."""
    make = WerewolfGhosts.__init__

    def forget(self: WerewolfGhosts, moderator: WerewolfModerator) -> None:
        moderator.match.guesses.clear()
        make(self, moderator)

    return patch.object(WerewolfGhosts, "__init__", forget)


def _talkative() -> Plant:
    """That the moderator has turned the voice off is not read back."""
    restore = Appointment.open

    def forget(self: Appointment) -> None:
        restore(self)
        if moderator := self._roster.moderator:
            moderator.voice = True

    return patch.object(Appointment, "open", forget)


PLANTS: Final[dict[str, Callable[[], Plant]]] = {
    "hasty": _hasty,
    "blabbing": _blabbing,
    "open-eyed": _open_eyed,
    "forgetful": _forgetful,
    "uncalling": _uncalling,
    "redealing": _redealing,
    "no-standings": _no_standings,
    "unpausing": _unpausing,
    "hostless": _hostless,
    "reseating": _reseating,
    "short-log": _short_log,
    "no-guesses": _no_guesses,
    "talkative": _talkative,
}


def planted(name: str) -> Plant:
    return PLANTS[name]() if name else nullcontext()
