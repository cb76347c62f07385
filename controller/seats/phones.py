"""Guests' phones as seats. It hands the driver each page's screen, and passes answers to the open prompts."""

import asyncio
from collections.abc import Iterable
from functools import partial
from typing import Protocol

from controller.seats.kind import SeatKind, SeatParts
from controller.seats.page_encoder import PageEncoder
from controller.seats.phone_receipts import PhoneReceipts
from controller.seats.phone_screens import PageReceipt
from controller.seats.shared_screens import SharedScreens
from controller.table.observer import Stage
from controller.table.prompt import HOST, Prompt, Style
from controller.table.receipt import Outcome
from controller.wording import phones as words
from controller.wording import screens, sharing
from controller.wording.seats import DRUM, PHONE_PICK, PHONE_TAPS_TABLE
from engine.events import Seat
from engine.game import MOST_SEATS
from hardware import clock
from hardware.phones.messages import Answer, AnswerFor, Request
from hardware.phones.shown import Shown
from hardware.phones.switchboard import Switchboard
from hardware.signals import HOSTING_PAGES, MODERATOR_PAGE, Device, PageClosed, PageOpened, PageSent, Signal

# How long a turn waits on a phone that is away, before the table says so.
NAME_AWAY_MS = 6000


class PageSite(Protocol):
    """The evening's side of the pages: it makes their screens, and sees to all that they ask but answers."""

    def pages_for(self, clients: list[str]) -> Iterable[object]: ...

    def take_request(self, client: str, request: Request) -> None: ...

    def came_or_went(self, client: str) -> None: ...


class PageWatcher(Protocol):
    """For a trace."""

    def page_sent(self, client: str, shown: Shown) -> None: ...

    def page_touched(self, client: str) -> None: ...


class PhoneSeats(SeatKind):
    """Pages are shown nothing, and not heard, until it is given a site to `serve`."""

    name = "phones"
    most_seats = MOST_SEATS
    has_screen = True
    has_keys = False
    how_to_pick = PHONE_PICK
    cover, cover_among_others = DRUM, PHONE_TAPS_TABLE

    def __init__(self, parts: SeatParts, driver: Switchboard) -> None:
        super().__init__(parts)
        self.driver = driver
        self.connected: set[str] = set()
        # The latest screen of each client, in each of its languages. It may still be waiting in the outbox.
        self.made: dict[str, dict[str, Shown]] = {}
        self.watchers: list[PageWatcher] = []
        self._site: PageSite | None = None
        self._outbox = parts.outbox
        self._narrator = parts.narrator
        self._languages = parts.languages
        self._encoders: dict[str, PageEncoder] = {}
        self._receipts = PhoneReceipts(self.refresh)
        self.shared = SharedScreens(parts, lambda phone: self._receipts.hide(str(phone)), self.refresh)
        self.passing = self.shared.passing
        self._drawing = False
        self._touched_at: dict[str, int] = {}

    def serve(self, site: PageSite) -> None:
        self._site = site

    def owns(self, device: Device) -> bool:
        return isinstance(device, str) and device.startswith("phone:")

    def is_away(self, device: Device) -> bool:
        return device not in self.connected

    def receipts_for(self, client: str) -> tuple[PageReceipt, ...]:
        return self._receipts.shown(client)

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, PageSent):
            self._touched_at[signal.client] = clock.now()
            if signal.client == MODERATOR_PAGE:
                self._narrator.script.clear()  # They have said it, and moved on.
            for watcher in self.watchers:
                watcher.page_touched(signal.client)
        match signal:
            case PageOpened(client):
                self.connected.add(client)
                self.made.pop(client, None)
                self._came_or_went(client)
            case PageClosed(client):
                self.connected.discard(client)
                self._touched_at.pop(client, None)
                self.made.pop(client, None)
                for seat in self.roster.sharing.seats_on(client):
                    self._watch_for(seat)
                if client not in HOSTING_PAGES and not self.roster.seat_of(client):
                    self._receipts.forget(client)
                self._came_or_went(client)
            case PageSent(client, Answer() as answer):
                self._answer(client, answer)
                return  # Whatever comes of it refreshes the screens.
            case PageSent(client, AnswerFor() as answers):
                self._answer_for_seats(client, answers)
                return
            case PageSent(client, request) if self._site:
                self._site.take_request(client, request)
            case _:
                return
        self.refresh()

    def prompt_opened(self, prompt: Prompt) -> None:
        if len(prompt.seats) == 1:
            self._watch_for(prompt.seats[0])

    def answer_taken(self, prompt: Prompt) -> None:
        self.passing.answer_taken(prompt)

    def refresh(self) -> None:
        if not self._drawing:
            self._drawing = True
            asyncio.get_running_loop().call_soon(self._draw)

    refresh_details = refresh

    def stop(self) -> None:
        self._site = None
        self.passing.stop()

    def _came_or_went(self, client: str) -> None:
        if self._site:
            self._site.came_or_went(client)

    def _answer(self, client: str, answer: Answer) -> None:
        receipt = self._receipts.begin(client, answer.id) if answer.id else None
        if answer.id and receipt is None:
            return
        # The seat follows from the socket's token. A phone with none must not pass for the host.
        seat, number, refusal = self.roster.seat_of(client), answer.number, None
        self.passing.update()
        if client in self.shared:
            if (holders := self.shared.route(client, answer, receipt)) is None:
                return
            seat, number = holders
        if not seat and client not in HOSTING_PAGES:
            refusal = screens.NOT_SEATED
        elif self.roster.sharing.is_carried(client):
            refusal = sharing.SEAT_IS_ELSEWHERE
        elif seat and self.screens.public(brief=True).stage is Stage.PAUSED:
            refusal = screens.NOT_WHILE_PAUSED
        if not refusal:
            self.prompts.answer(seat or HOST, number, answer.value, receipt)
        elif receipt:
            receipt.decide(Outcome.REFUSED, refusal)

    def _answer_for_seats(self, client: str, request: AnswerFor) -> None:
        """From the moderator. The host's menus are no seat's, and a bot's seat is the bot's alone."""
        receipt = self._receipts.begin(client, request.id) if request.id else None
        if request.id and receipt is None:
            return
        people = [seat for seat in self.roster.all if not self.roster.kind_at(seat).plays_itself]
        if all(it.seat in people for it in request.answers):
            self.prompts.answer_all([(it.seat, it.number, it.value) for it in request.answers], receipt)
        elif receipt:
            receipt.decide(Outcome.REFUSED, words.NO_SUCH_SEAT)

    def _draw(self) -> None:
        """During play the playback holds back what is not saved, and a wait here could give a move away."""
        self._drawing = False
        if self._site is None:
            return
        self.passing.update()
        # A phone that is away is kept up to date too, so that it never wakes to an old screen.
        seated = [str(device) for device in self.roster.devices if self.owns(device)]
        clients = list(dict.fromkeys([*seated, *sorted(self.connected)]))
        # Whoever has just tapped is looking, so theirs is made and sent first.
        clients.sort(key=lambda client: -self._touched_at.get(client, -1))
        public = self.screens.public(brief=True)
        at_once = public.night or public.stage is Stage.PLAYING
        for encoder in self._encoders.values():
            encoder.begin()
        for client, model in zip(clients, self._site.pages_for(clients) if clients else (), strict=True):
            before = self.made.get(client, {})
            self.made[client] = {
                it: self._encoder(it).shown(model) for it in self.driver.languages_of(client)
            }
            for language, shown in self.made[client].items():
                if shown != before.get(language):
                    self._outbox.send(partial(self._show, client, language, shown), at_once)

    def _encoder(self, language: str) -> PageEncoder:
        if language not in self._encoders:
            self._encoders[language] = PageEncoder(self._languages[language])
        return self._encoders[language]

    def _show(self, client: str, language: str, shown: Shown) -> None:
        if self._site is not None:
            self.driver.show(client, shown.screen, shown.log, language)
            for watcher in self.watchers:
                watcher.page_sent(client, shown)

    def _watch_for(self, seat: Seat) -> None:
        """By day, name a phone that is away while the table waits for it alone, or for those who share it."""
        if seat not in self.roster.away() or self.screens.public(brief=True).night:
            return
        sharing = self.roster.sharing
        seats = sharing.seats_on(phone := sharing.phone_of(self.roster.devices[seat - 1]))
        asked = (self.prompts.for_seat(it, Style.PICK, Style.KEYS) for it in (seat, *seats))
        prompt = next(filter(None, asked), None)

        def name_it() -> None:
            if prompt is None or prompt not in self.prompts:
                return
            if not set(seats).intersection(prompt.seats).difference(self.prompts[prompt].chosen):
                return
            if self._narrator.speaking:
                clock.call_at(self._narrator.quiet_at + 1, name_it)
            elif seat in self.roster.away() and not self.screens.public(brief=True).night:
                self._narrator.start(words.AWAY(seat=self.roster.seat_of(phone)))

        holds_up = (
            prompt and not prompt.aside and (len(prompt.seats) == 1 or (prompt.goes_round and len(seats) > 1))
        )
        if holds_up:
            clock.call_later(NAME_AWAY_MS, name_it)
