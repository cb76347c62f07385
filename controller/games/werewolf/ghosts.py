"""Werewolf's dead: their guesses at the wolves and, with `ghosts=see`, their look at every secret.

None of it is an event, a prompt or a write that the table waits for, so no other seat can tell of it.
"""

from controller.games.werewolf.base import WerewolfBase
from controller.seats.ghosts import Ghosts, GhostScreen, Suspect
from controller.seats.pages import Page
from controller.seats.phone_screens import AllSecrets
from controller.wording import screens
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import COMMA, Message, Text, lines, listed
from hardware.signals import Device

_HOW_TO_GUESS = Message(
    "Mark whom you take for wolves. Nobody sees it until the recap, which scores it. "
    "You can change a mark for as long as that player lives."
)
_GUESS_IS_CLOSED = Message("You have looked, so your guess stands as it was.")
_NOT_A_GHOST = Message("That is only for a player who is dead, while the game goes on.")
_SETTLED = Message("Only a player who is alive can be marked or cleared.")
_COST_OF_LOOKING = Message("Once you look, your guess cannot be changed. Keep your screen from the living.")
_LOOK_AGAIN = Message("Keep your screen from the living.")
_BLIND = Message("In this game the dead may not look.")
_STILL_TO_ACT = Message("You may look once you have had your last turn.")
_SHARED = Message("You cannot look, since a living player uses this device too.")


class WerewolfGhosts(Ghosts):
    def __init__(self, moderator: WerewolfBase) -> None:
        self._moderator, self._match = moderator, moderator.match
        # The guesses and the looks that are on the disk.
        self._guesses, self._looked = dict(self._match.guesses), set(self._match.looked)
        # Who is asking to see, each with the device that asked.
        self._looking: dict[Seat, Device] = {}
        self._pages: tuple[AllSecrets | None, tuple[Page, ...]] = None, ()

    def screen(self, seat: Seat) -> GhostScreen | None:
        if not self._is_ghost(seat):
            self._looking.pop(seat, None)
            return None
        objection, looked = self._objection_to_looking(seat), seat in self._looked
        if objection or self._looking.get(seat) != self._device(seat):
            self._looking.pop(seat, None)
        return GhostScreen(
            suspects=self._suspects(seat),
            guess_text=_GUESS_IS_CLOSED if seat in self._match.looked else _HOW_TO_GUESS,
            may_look=not objection,
            look_text=""
            if objection is _BLIND
            else objection or (_LOOK_AGAIN if looked else _COST_OF_LOOKING),
            secrets=self._secrets() if looked and seat in self._looking else (),
        )

    def guess(self, seat: Seat, suspect: Seat, wolf: bool) -> None:
        if not self._is_ghost(seat):
            raise BadInput(_NOT_A_GHOST)
        if seat in self._match.looked:
            raise BadInput(_GUESS_IS_CLOSED)
        if suspect not in self._moderator.public.living:
            raise BadInput(_SETTLED)
        self._match.guess(seat, suspect, wolf)
        self._show_once_saved(seat)

    def look(self, seat: Seat, looking: bool) -> None:
        if not looking:
            self._looking.pop(seat, None)
            return self._moderator.display.refresh()
        if objection := self._objection_to_looking(seat) if self._is_ghost(seat) else _NOT_A_GHOST:
            raise BadInput(objection)
        self._match.look(seat)
        self._looking[seat] = self._device(seat)
        return self._show_once_saved(seat)

    def _show_once_saved(self, seat: Seat) -> None:
        guess, looked = self._match.guesses.get(seat, frozenset()), {seat} & self._match.looked

        def show() -> None:
            self._guesses[seat] = guess
            self._looked |= looked
            self._moderator.display.refresh()

        self._moderator.table.outbox.after_secret_commit(show)

    def _is_ghost(self, seat: Seat) -> bool:
        """From when the death is told, until the ending begins to be."""
        view, play = self._moderator.public, self._moderator.play
        is_dead = 0 < seat <= view.seats and seat not in view.living and seat not in view.left
        return is_dead and play.ending is None and view.ending is None and self._match.is_running

    def _objection_to_looking(self, seat: Seat) -> Text:
        """The rules run ahead of the voice, so they may have a turn for the player, or have revived them."""
        state = self._moderator.game.state
        if state.options.ghosts != "see":
            return _BLIND
        if seat in state.living or self._moderator.has_last_turn(seat):
            return _STILL_TO_ACT
        living = {*state.living, *self._moderator.public.living}
        return _SHARED if any(self._device(other) == self._device(seat) for other in living) else ""

    def _device(self, seat: Seat) -> Device:
        roster = self._moderator.roster
        return roster.sharing.phone_of(roster.devices[0 if roster.shared else seat - 1])

    def _suspects(self, seat: Seat) -> tuple[Suspect, ...]:
        living, guess = self._moderator.public.living, self._guesses.get(seat, frozenset())
        name, closed = self._moderator.name, seat in self._match.looked
        return tuple(
            Suspect(each, name(each), each in guess, closed or each not in living)
            for each in sorted({*living, *guess})
        )

    def _secrets(self) -> tuple[Page, ...]:
        """Every card, and then each night and day, the latest first."""
        secrets = self._moderator.secrets.now()
        if secrets is not self._pages[0]:
            story = [Page(it.title, lines(*(line.text for line in it.lines))) for it in secrets.chapters]
            self._pages = secrets, (self._every_card(secrets), *reversed(story))
        return self._pages[1]

    def _every_card(self, secrets: AllSecrets) -> Page:
        rows = [
            Message("{name}: {facts}")(
                name=self._moderator.name(place.seat),
                facts=listed([place.card.name, *[screens.DEAD] * (not place.alive)], COMMA),
            )
            for place in (each.place for each in secrets.seats)
            if place.card
        ]
        return Page(Message("Every card"), lines(*rows))
