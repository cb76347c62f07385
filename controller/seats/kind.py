"""What a kind of seat is: something that draws the screen models, and answers the open prompts."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from controller.seats.roster import Roster
from controller.seats.screens import Screens
from controller.table.cursors import Cursors
from controller.table.observer import Observer
from controller.table.open_prompts import OpenPrompts, PromptListener
from controller.table.outbox import Outbox
from controller.table.presenters import Presenter
from controller.table.prompt import Style
from controller.voice.narrator import Narrator
from controller.wording import seats as words
from controller.wording.line import Line
from engine.game import YES
from engine.messages import Language
from hardware.signals import Device, Signal


class SeatParts(NamedTuple):
    """What every kind of seat is handed."""

    roster: Roster
    screens: Screens
    prompts: OpenPrompts
    cursors: Cursors
    narrator: Narrator
    observer: Observer
    language: Language
    outbox: Outbox


class SeatKind(Presenter, PromptListener):
    """One object serves all the devices of its kind. It draws in `refresh`, and answers through `prompts`."""

    # Stored with a game, so that it resumes only at a table that has this kind.
    name: ClassVar[str]
    # The largest table at which it can be used.
    most_seats: ClassVar[int]
    # Whether each seat has a screen that only its player sees.
    has_screen: ClassVar[bool] = False
    # Whether it has Yes and No. If no seat has, the table's lines speak of phones.
    has_keys: ClassVar[bool] = True
    # Whether it is a bot of the table's, and no person.
    plays_itself: ClassVar[bool] = False
    # What the table says of how to pick a player on it, and of what a sleeper taps as cover.
    how_to_pick: ClassVar[Line] = words.SCREEN_KEYS
    cover: ClassVar[Line] = words.TAP_ANYTHING

    def __init__(self, parts: SeatParts) -> None:
        self.roster, self.screens, self.prompts = parts.roster, parts.screens, parts.prompts

    def owns(self, device: Device) -> bool:
        """Whether the device is of this kind, going by its id alone."""
        raise NotImplementedError

    def is_connected(self, device: Device) -> bool:
        """Play pauses for a device that is not."""
        return True

    def is_away(self, device: Device) -> bool:
        """Whether the device is out of touch for now. Play goes on."""
        return False

    def can_show(self, name: str) -> bool:
        """Whether its screen, if it has one, has the letters for this name."""
        return True

    def receive(self, signal: Signal) -> None:
        """Every signal from every driver comes here."""

    def join(self, device: Device) -> None:
        """A device with no seat asks for one: the next, or the one that lacks a device."""
        prompt, roster = self.prompts.of_style(Style.JOIN), self.roster
        if prompt is not None and prompt.seats:
            if roster.has_screens and not self.has_screen:
                return  # The game may need screens, and the ring would begin to show secrets.
            roster.replace(prompt.seats[0], device)
            self.prompts.reply(prompt, prompt.seats[0], YES)
        elif prompt is not None and len(roster.devices) < min(self.most_seats, roster.most_seats):
            roster.seat([*roster.devices, device])
            self.prompts.reply(prompt, len(roster.devices), YES)


MakeSeats = Callable[[SeatParts], SeatKind]
