"""A laptop's table as `wolfmoot host` has it, and the browsers round it, which outlast its process."""

import asyncio
from functools import lru_cache, partial
from itertools import count
from random import Random
from typing import Final

import msgspec

from controller.config.settings import Settings
from controller.evening.flow import Arrangements, Evening
from controller.seats.phone_screens import SeatPage
from controller.storage import Store
from controller.table.prompt import OpenPrompt, Style
from engine.events import Seat
from engine.game import MOST_SEATS
from hardware.phones.page_kinds import PAGE_KINDS
from hardware.phones.shown import Shown
from hardware.phones.tokens import phone_id
from hardware.signals import Device
from sim.phones import SimPage, SimPhones
from sim.phones.network import NETWORK
from sim.phones.page import Screen
from sim.plan import PHONES, Plan
from sim.players import Players
from sim.table import SimTable

BOARD: Final = "the board"
HOST: Final = "the host's page"
MODERATOR: Final = "the moderator's page"


class Browser(msgspec.Struct, frozen=True):
    token: str
    open: bool


def phone_name(number: int) -> str:
    return f"phone {number}"


def lent_name(number: int) -> str:
    return f"{HOST} on phone {number}"


def moderators_name(number: int) -> str:
    return f"{MODERATOR} on phone {number}"


@lru_cache
def _decoded(shown: Shown, log_lines: int) -> Screen:
    screen: Screen = msgspec.json.decode(shown.whole(log_lines), type=Screen)
    return screen


class Browsers:
    """Every page by name. Use it inside the loop."""

    def __init__(self, phones: SimPhones) -> None:
        self.pages: dict[str, SimPage] = {}
        self._phones = phones
        self._closed: set[str] = set()

    def restore(self, kept: dict[str, Browser]) -> None:
        for name, browser in kept.items():
            self._add(name, browser.token)
            if browser.open:
                self.open(name)

    def kept(self) -> dict[str, Browser]:
        return {name: Browser(page.token, name not in self._closed) for name, page in self.pages.items()}

    def open(self, name: str, token: str | None = None) -> None:
        """With a token, it is a new page."""
        if token is not None or name not in self.pages:
            self._add(name, token or "")
        self._closed.discard(name)
        self.pages[name].open()

    def close(self, name: str) -> None:
        self._closed.add(name)
        self.pages[name].close()

    def guests(self) -> dict[int, SeatPage]:
        """By number, what the phones that are in touch show."""
        shown = {number: page.screen for number, page in self._phones.pages.items() if page.connected}
        return {number: screen for number, screen in shown.items() if isinstance(screen, SeatPage)}

    @property
    def printed_link(self) -> str:
        """The path of the moderator's page, unless that has been given to a phone."""
        return self._phones.driver.moderator_path()

    def moderators_page(self) -> str | None:
        """Its name, if it is in touch."""
        return next(
            (name for name, it in self.pages.items() if it.kind == "moderator" and it.connected), None
        )

    def _add(self, name: str, token: str) -> None:
        if name in self.pages:
            self.close(name)
        if name == BOARD or name.startswith(HOST):
            page = SimPage(self._phones.driver, "board" if name == BOARD else "host", "127.0.0.1", token)
        elif name.startswith(MODERATOR):
            address = (
                f"{NETWORK}.2" if name == MODERATOR else self._phones.page(int(name.split()[-1])).address
            )
            page = SimPage(self._phones.driver, "moderator", address, token)
        else:
            page = self._phones.page(int(name.split()[-1]))
            # A simulated phone would keep its token on the table's own disk, and lose it with a commit.
            page.token, page.on_token = token, lambda: None
        self.pages[name] = page
        self._closed.add(name)


class _Guests(Players):
    """They play once they may act, and leave the taking of seats to others."""

    may_act: asyncio.Event

    def opened(self, prompt: OpenPrompt) -> None:
        if prompt.style is not Style.JOIN:
            super().opened(prompt)

    async def _answer(self, prompt: OpenPrompt, seat: Seat) -> None:
        await self.may_act.wait()
        await super()._answer(prompt, seat)


class LaptopTable(SimTable):
    """Nobody does anything until `may_act` is set. With no browsers, the evening is new."""

    def __init__(
        self, store: Store, seed: int, browsers: dict[str, Browser], settings: Settings, moderator_link: bool
    ) -> None:
        bots = Random(seed).choice(("smart", "random"))
        super().__init__(
            Plan(seats=MOST_SEATS, table=PHONES, bots=bots, seed=seed, laptop=True), store, settings
        )
        assert self.phones is not None
        self.phones.pages.clear()
        self._arranged = Arrangements(keeps_guests=True, moderator_link=moderator_link)
        self.devices: tuple[Device, ...] = ()
        self.browsers, self._kept = Browsers(self.phones), browsers
        guests = _Guests(self.plan, self.hands, self.dealt, self.sharers, self.audience)
        self.may_act = guests.may_act = asyncio.Event()
        self.audience.members = [self, self.dealt, guests, self.sharers]

    def seated(self, devices: tuple[Device, ...]) -> None:
        super().seated(devices)
        self.devices = devices

    @property
    def waits_for(self) -> tuple[str, ...]:
        """The kinds of the open prompts, and "step" if a turn waits for the moderator to end it."""
        step = ["step"] * bool(self._running.table.steps.number)
        return tuple(sorted([prompt.kind for prompt in self.prompts] + step))

    def made_for(self, page: SimPage) -> Screen | None:
        """The latest screen that the table has made for this page, whether or not it has been sent yet."""
        assert self._running is not None and self._running.phones is not None
        made = self._running.phones.made.get(PAGE_KINDS[page.kind].client or phone_id(page.token), {})
        shown = next(iter(made.values()), None)
        return shown and _decoded(shown, page.log_lines)

    async def run(self, tagged: bool = True) -> None:
        assert self.phones is not None
        with self.running() as parts:
            assert self.host.page is not None
            self.host.page.close()
            self.browsers.restore(self._kept)
            seeds = partial(next, count(self.plan.seed))
            evening = Evening(parts, self.cards, seeds, lambda: True, arranged=self._arranged)
            if not self._kept:
                self.browsers.open(HOST, self.phones.driver.host_path.rpartition("/")[2])
                self.browsers.open(BOARD)
            await evening.run()
