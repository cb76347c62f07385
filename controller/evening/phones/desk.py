"""The phones' part in an evening: it puts the pages' pieces together, and follows who comes and goes."""

from controller.evening.company import Company
from controller.evening.next_game import NextGame
from controller.evening.phones.game_setup import SetupForm
from controller.evening.phones.handover import Handover
from controller.evening.phones.requests import PageRequests
from controller.evening.phones.screens import PageScreens
from controller.evening.phones.state import PageState, menu_number
from controller.evening.phones.switch import PhoneSwitch
from controller.evening.results import Results
from controller.evening.rule_book import RuleBook
from controller.evening.spoken_names import SpokenNames
from controller.moderating.parts import TableParts
from controller.storage import SavedGame
from controller.table.prompt import HOST
from engine.mercia.catalogue import Catalogue
from hardware import clock
from hardware.phones import messages as m
from hardware.signals import HOST_PAGE

# If no phone has connected by then, the board and the host's page say what to try.
HINTS_AFTER_MS = 45_000


class PhoneDesk:
    def __init__(
        self,
        parts: TableParts,
        cards: Catalogue,
        company: Company,
        next_game: NextGame,
        names: SpokenNames,
        rule_book: RuleBook,
        rehearsal: bool,
    ) -> None:
        assert parts.phones is not None
        self._seats = seats = parts.phones
        self.switch, self.results = PhoneSwitch(parts, seats, company), Results()
        self._table, self._display, self._is_laptop = parts.table, parts.display, parts.is_laptop
        self._company, self._state = company, PageState(rehearsal)
        self._setup = SetupForm(parts, cards, company, next_game, seats.refresh)
        # The phones whose coming back resumes the unfinished game.
        self._expected: list[object] = []
        self._any_phone = False
        shared, handover = (
            (parts, seats, company, next_game, names, self._state),
            Handover(parts, seats, company),
        )
        self._requests = PageRequests(*shared, handover, self._setup)
        screens = PageScreens(*shared, self.switch, handover, self._setup, self.results, rule_book)
        seats.pages_for = screens.pages_for
        seats.on_request, seats.on_presence = self._request, self._presence
        parts.lights.on_change = seats.refresh
        parts.roster.listeners.append(self._keep_seats)

    def open(self, bot_seats: int | None) -> None:
        """At the start of the evening."""
        if self._company.is_new:
            self._seats.driver.renew_code()
            self._seats.driver.renew_host_token()
        self._table.announce(self.switch.start())
        if not self.switch.is_on:
            return
        if self._company.continues:
            self._company.restore()
        self._company.save()
        if bot_seats is not None:
            self._company.set_bots(min(bot_seats, self._setup.most_bots))
        clock.call_later(HINTS_AFTER_MS, self._give_hints)

    def expect_back(self, saved: SavedGame) -> None:
        """A game that was played on phones needs them on. At a laptop it goes on as soon as one is back."""
        if self._seats.name in saved.setup.table["kind"].split(","):
            self._table.announce(self.switch.turn(True))
            if self._is_laptop and self._company.continues:
                self._expected = list(saved.setup.table["devices"])
                clock.call_later(0, self._resume_if_back)

    def game_begins(self) -> None:
        self.results.recap = ()
        self._state.want_rematch.clear()
        self._setup.close()

    def _request(self, client: str, request: m.Request) -> None:
        self._requests.take(client, request)
        self._keep_seats()

    def _give_hints(self) -> None:
        self._state.nobody_came = not self._any_phone
        self._seats.refresh()

    def _presence(self, client: str) -> None:
        self._state.rules_sent.pop(client, None)
        self._any_phone |= self._seats.owns(client)
        self._state.nobody_came &= not self._any_phone
        if client not in self._seats.connected:
            self._state.notices.pop(client, None)
        if HOST_PAGE not in self._seats.connected:
            self._setup.close()
        self._resume_if_back()

    def _resume_if_back(self) -> None:
        number = menu_number(self._display, "resume")
        if number is not None and any(phone in self._expected for phone in self._seats.connected):
            self._seats.prompts.answer(HOST, number, "resume")

    def _keep_seats(self) -> None:
        devices = (*self._seats.roster.devices, *self._company.waiting)
        self._seats.driver.set_seated([str(device) for device in devices if self._seats.owns(device)])
