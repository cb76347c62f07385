"""Guests' phones as seats. It hands the driver each page's screen, and passes answers to the open prompts."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from controller.seats.kind import SeatKind, SeatParts
from controller.seats.phone_receipts import PhoneReceipts
from controller.seats.phone_screens import BoardPage, HostPage, PageReceipt, SeatPage
from controller.seats.screens import encode
from controller.table.observer import Stage
from controller.table.prompt import HOST, Prompt, Style
from controller.table.receipt import Outcome
from controller.wording import phones as words
from controller.wording import screens
from engine.events import Seat
from engine.game import MOST_SEATS
from hardware import clock
from hardware.board import PhoneDriver
from hardware.phones.messages import Answer, Request
from hardware.phones.shown import NO_LOG, Log, Shown
from hardware.signals import HOST_PAGE, Device, PageClosed, PageOpened, PageSent, Signal

# How long a turn waits on a phone that is away, before the table says so.
NAME_AWAY_MS = 6000


class PhoneSeats(SeatKind):
    """The evening sets `pages_for`, which makes the screens, and `on_request`, for all but answers."""

    name = "phones"
    most_seats = MOST_SEATS
    has_screen = True
    has_keys = False

    def __init__(self, parts: SeatParts, driver: PhoneDriver) -> None:
        super().__init__(parts)
        self.driver = driver
        self.connected: set[str] = set()
        self.pages_for: Callable[[list[str]], Iterable[object]] | None = None
        self.on_request: Callable[[str, Request], None] = lambda client, request: None
        self.on_presence: Callable[[str], None] = lambda client: None
        # For a trace.
        self.on_sent: Callable[[str, bytes], object] | None = None
        self.on_touch: Callable[[str], object] = lambda client: None
        self._narrator = parts.narrator
        self._encode = partial(encode, language=parts.language)
        self._sent: dict[str, Shown] = {}
        self._log = NO_LOG
        self._receipts = PhoneReceipts(self.refresh)
        self._drawing = False
        self._last_touched = ""

    def owns(self, device: Device) -> bool:
        return isinstance(device, str) and device.startswith("phone:")

    def is_away(self, device: Device) -> bool:
        return device not in self.connected

    def receipts_for(self, client: str) -> tuple[PageReceipt, ...]:
        return self._receipts.shown(client)

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, PageSent):
            self._last_touched = signal.client
            self.on_touch(signal.client)
        match signal:
            case PageOpened(client):
                self.connected.add(client)
                self._sent.pop(client, None)
                self.on_presence(client)
            case PageClosed(client):
                self.connected.discard(client)
                self._sent.pop(client, None)
                if seat := self.roster.seat_of(client):
                    self._watch_for(seat)
                elif client != HOST_PAGE:
                    self._receipts.forget(client)
                self.on_presence(client)
            case PageSent(client, Answer() as answer):
                self._answer(client, answer)
                return  # Whatever comes of it refreshes the screens.
            case PageSent(client, request):
                self.on_request(client, request)
            case _:
                return
        self.refresh()

    def prompt_opened(self, prompt: Prompt) -> None:
        if len(prompt.seats) == 1:
            self._watch_for(prompt.seats[0])

    def refresh(self) -> None:
        if not self._drawing:
            self._drawing = True
            asyncio.get_running_loop().call_soon(self._draw)

    def stop(self) -> None:
        self.pages_for = None

    def _answer(self, client: str, answer: Answer) -> None:
        receipt = self._receipts.begin(client, answer.id) if answer.id else None
        if answer.id and receipt is None:
            return
        # The seat follows from the socket's token. A phone with none must not pass for the host.
        seat, refusal = self.roster.seat_of(client), None
        if not seat and client != HOST_PAGE:
            refusal = screens.NOT_SEATED
        elif seat and self.screens.public(brief=True).stage is Stage.PAUSED:
            refusal = screens.NOT_WHILE_PAUSED
        if not refusal:
            self.prompts.answer(seat or HOST, answer.number, answer.value, receipt)
        elif receipt:
            receipt.decide(Outcome.REFUSED, refusal)

    def _draw(self) -> None:
        self._drawing = False
        if self.pages_for is None:
            return
        # A phone that is away is kept up to date too, so that it never wakes to an old screen.
        seated = [str(device) for device in self.roster.devices if self.owns(device)]
        clients = list(dict.fromkeys([*seated, *sorted(self.connected)]))
        # Whoever has just tapped is looking, so theirs is made and sent first.
        clients.sort(key=lambda client: client != self._last_touched)
        for client, model in zip(clients, self.pages_for(clients) if clients else (), strict=True):
            shown = self._encoded(model)
            if shown != self._sent.get(client):
                self._sent[client] = shown
                self.driver.show(client, shown.screen, shown.log)
                if self.on_sent is not None:
                    self.on_sent(client, shown.whole())

    def _encoded(self, page: object) -> Shown:
        """The log is left to the driver, which encodes only the lines that a page lacks."""
        assert isinstance(page, SeatPage | BoardPage | HostPage)
        if page.public.log is not self._log.lines:
            self._log = Log(page.public.log, self._encode)
        return Shown(self._encode(replace(page, public=replace(page.public, log=()))), self._log)

    def _watch_for(self, seat: Seat) -> None:
        """By day, name a phone that is away while the table waits for it alone."""
        prompt = self.prompts.for_seat(seat, Style.PICK, Style.KEYS)

        def name_it() -> None:
            if prompt is None or prompt not in self.prompts or self.prompts.taken(prompt):
                return
            if self._narrator.speaking:
                clock.call_at(self._narrator.quiet_at + 1, name_it)
            elif seat in self.roster.away() and not self.screens.public(brief=True).night:
                self._narrator.start(words.AWAY(seat=seat))

        alone = prompt is not None and prompt.seats == (seat,) and not prompt.aside
        if alone and seat in self.roster.away() and not self.screens.public(brief=True).night:
            clock.call_later(NAME_AWAY_MS, name_it)
