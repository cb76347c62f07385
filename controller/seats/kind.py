"""What a kind of seat is: something that draws the screen models, and answers the open prompts."""

from collections.abc import Callable
from typing import NamedTuple

from controller.languages import Languages
from controller.seats.device_kind import DeviceKind
from controller.seats.roster import Roster
from controller.seats.screens import Screens
from controller.table.observer import Observer
from controller.table.open_prompts import OpenPrompts, PromptListener
from controller.table.outbox import Outbox
from controller.table.presenters import Presenter
from controller.table.prompt import Style
from controller.voice.narrator import Narrator
from controller.wording.rotation import TOO_MANY_FOR_KEYS
from engine.game import YES
from hardware.signals import Device, Signal


class SeatParts(NamedTuple):
    """What every kind of seat is handed."""

    roster: Roster
    screens: Screens
    prompts: OpenPrompts
    narrator: Narrator
    observer: Observer
    languages: Languages
    outbox: Outbox


class SeatKind(DeviceKind, Presenter, PromptListener):
    """One object serves all the devices of its kind. It draws in `refresh`, and answers through `prompts`."""

    def __init__(self, parts: SeatParts) -> None:
        self.roster, self.screens, self.prompts = parts.roster, parts.screens, parts.prompts
        self._narrator = parts.narrator

    def receive(self, signal: Signal) -> None:
        """Every signal from every driver comes here."""

    def join(self, device: Device) -> None:
        """A device with no seat asks for one: the next, or the one that lacks a device."""
        prompt, roster = self.prompts.of_style(Style.JOIN), self.roster
        if prompt is None:
            return
        if len(roster.devices) + (not prompt.seats) > (most := min(self.most_seats, roster.most_seats)):
            self._narrator.start(TOO_MANY_FOR_KEYS(m=most))
        elif prompt.seats:
            if roster.has_screens and not self.has_screen:
                return  # The game may need screens, and the ring would begin to show secrets.
            roster.replace(prompt.seats[0], device)
            self.prompts.reply(prompt, prompt.seats[0], YES)
        else:
            roster.seat([*roster.devices, device])
            self.prompts.reply(prompt, len(roster.devices), YES)


MakeSeats = Callable[[SeatParts], SeatKind]
