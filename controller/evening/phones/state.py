"""What the pages' screens and requests share: the pieces that serve them, and what each page was told."""

from itertools import count

from controller.evening.guest_list import GuestList
from controller.evening.next_game import NextGame
from controller.evening.phones.appointment import Appointment
from controller.evening.phones.game_setup import SetupForm
from controller.evening.phones.handover import Handover
from controller.evening.phones.league import LeagueMaker
from controller.evening.phones.removals import Removals
from controller.evening.phones.shares import Shares
from controller.evening.phones.switch import PhoneSwitch
from controller.evening.results import Results
from controller.evening.rotation import Rotation
from controller.evening.spoken_names import SpokenNames
from controller.moderating.parts import TableParts
from controller.seats.display import Display
from controller.seats.phone_screens import HowToPlay, Notice
from controller.table.observer import Stage
from controller.table.prompt import HOST, Style
from engine.messages import Text
from hardware.signals import Device

CAN_PAUSE = (Stage.BRIEFING, Stage.DEALING, Stage.PLAYING, Stage.ENDING)


class PageState:
    """In a `rehearsal`, the host could know the cards."""

    def __init__(
        self,
        parts: TableParts,
        guests: GuestList,
        next_game: NextGame,
        names: SpokenNames,
        rehearsal: bool,
        offers_moderator_link: bool,
    ) -> None:
        assert parts.phones is not None
        self.seats = seats = parts.phones
        self.guests, self.next_game, self.names, self.rehearsal = guests, next_game, names, rehearsal
        self.appointment = Appointment(parts, seats, guests, offers_moderator_link)
        self.switch = PhoneSwitch(parts, seats, guests, on_off=self.appointment.dismiss)
        self.results = Results(parts.store, guests.kept)
        self.setup = SetupForm(parts, guests, next_game, seats.refresh)
        self.league = LeagueMaker(parts, seats)
        self.shares = Shares(parts, seats, guests)
        self.handover = Handover(parts, seats, guests, self.shares)
        self.rotation = Rotation(parts.roster, guests)
        self.removals = Removals(parts, seats, guests, self.appointment.may_moderate)
        # The reply to each client's last request.
        self.notices: dict[str, Notice] = {}
        # The seat whose name a phone has tried to join under, by the device that had it.
        self.namesakes: dict[str, Device] = {}
        # The rules that each phone has been sent since it connected, and the phase in which it was sent them.
        self.rules_sent: dict[str, tuple[HowToPlay | None, Text]] = {}
        # Whether a while has passed with no phone connected, so that the host needs hints.
        self.nobody_came = False
        self._numbers = count(1)

    def notify(self, client: str, text: Text, refused: bool = False) -> None:
        if text:
            self.notices[client] = Notice(next(self._numbers), text, refused)
        else:
            self.notices.pop(client, None)


def has_menu(display: Display, kind: str) -> bool:
    """Whether the host's menu of this kind is open."""
    return any(ask.style is Style.MENU and ask.kind == kind for ask in display.asks(HOST))
