"""A careless host and careless guests, who do all that their pages offer.

Unlike the monkey they mostly ask for what can be had, so that an evening gets through game after game.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine
from functools import partial
from random import Random
from typing import Final

from controller.games.registry import DEFAULT_GAME, kit_for
from controller.seats.phone_screens import GameSetup, HostPage, SeatPage
from controller.seats.screens import PublicScreen
from controller.table.observer import Stage
from controller.table.prompt import Style
from engine.events import Value
from engine.werewolf.deck import CLASSIC
from hardware import clock
from hardware.phones import limits
from hardware.phones import messages as m
from sim.phones import SimPage
from sim.plan import NAMES
from tools.kill_test.laptop import HOST, LaptopTable, lent_name, phone_name

# How likely each choice in a menu is, where 1 is usual.
Tastes = dict[Value, float]
USUAL: Final[Tastes] = {"power-off": 0, "new": 0.1, "end": 0.5, "go-on": 3, "undo": 2, "leave": 3}
# Two ways to be done with a game soon: send players home until it is decided, or end it.
SENDS_HOME: Final[Tastes] = USUAL | {"end": 0.1, "go-on": 1, "undo": 1, "leave": 30, "stay": 1, "back": 0.2}
GIVES_UP: Final[Tastes] = USUAL | {"end": 15, "lobby": 5}
SPELLINGS: Final = (*NAMES, "Zoë", "狼人", "مريم")
MOST_PHONES: Final = 40


class Careless:
    """About `people` come. `done` counts what they have asked for."""

    def __init__(self, table: LaptopTable, random: Random, people: int, tastes: Tastes) -> None:
        self.done: Counter[str] = Counter()
        self._table, self.browsers, self._random = table, table.browsers, random
        self._people, self._tastes = people, tastes

    async def run(self) -> None:
        self._table.may_act.set()
        while True:
            await clock.sleep(self._random.randint(1, self._random.choice((300, 2000, 6000))))
            host = self.browsers.pages[HOST].screen
            assert isinstance(host, HostPage)
            chance = self._random.random()
            if chance < (0.5 if self._wants_company(host) else 0.04 if host.room.seating else 0.015):
                await self._come_or_go(host)
            elif self._random.random() < 0.4:
                self._be_guest(host)
            elif message := self._hosts_wish(host):
                self.send(HOST, message)

    def send(self, page: str, message: m.Message) -> None:
        self.done[type(message).__name__] += 1
        self.browsers.pages[page].send(message)

    async def wait_for_the_disk(self) -> None:
        """Before a page opens or closes, so that every state that a kill could leave has the same pages."""
        while not self._disk_is_idle():
            await clock.sleep(100)

    # Guests.

    def _wants_company(self, host: HostPage) -> bool:
        return host.room.seating and len(self.browsers.guests()) < self._people

    async def _come_or_go(self, host: HostPage) -> None:
        await self.wait_for_the_disk()
        browsers, random, here = self.browsers, self._random, self.browsers.guests()
        seated = [number for number, screen in here.items() if screen.own]
        # With every player's phone gone, a restart waits for the host instead of going on.
        may_go = [number for number in here if number not in seated or len(seated) > 2]
        absent = [n for n in range(1, MOST_PHONES) if n not in here]
        if may_go and not self._wants_company(host) and random.random() < len(here) / self._people - 0.6:
            browsers.close(phone_name(random.choice(may_go)))
        else:
            browsers.open(phone_name(random.choice(absent[:2])))

    def _disk_is_idle(self) -> bool:
        saved = asyncio.Event()
        self._table.store.when_saved(saved.set, secrets_too=True)
        return saved.is_set()

    def _be_guest(self, host: HostPage) -> None:
        if not (here := self.browsers.guests()):
            return
        strangers = [number for number, screen in here.items() if screen.status == "stranger"]
        number = self._random.choice(strangers if strangers and host.room.seating else list(here))
        screen, lent = here[number], self.browsers.pages.get(lent_name(number))
        token = screen.host_path.rpartition("/")[2]
        # The table lets in only so many host's pages at once, and shuts out the quietest.
        tabs = sum(name.startswith(HOST) and page.connected for name, page in self.browsers.pages.items())
        if token and (lent is None or lent.token != token) and tabs < limits.TABS - 1:
            self.browsers.open(lent_name(number), token)
        elif message := self._guests_wish(screen):
            self.send(phone_name(number), message)

    def _guests_wish(self, screen: SeatPage) -> m.Message | None:
        random, room = self._random, screen.room
        join, seat = m.Join(random.choice((*SPELLINGS, *screen.regulars))), self._seat(len(room.sitters))
        if screen.own is None and (room.seating or random.random() < 0.3):
            stands = [m.StandUp()] if screen.may_stand_up else [join]
            return random.choice((join, join, join, join, m.TakeOver(seat), *stands))
        if room.rematch:
            return m.StandUp() if random.random() < 0.1 else m.PlayAgain()
        if room.seating:
            return random.choice((join, join, m.SitAfter(seat), m.SitAfter(seat), m.StandUp(), None))
        return m.StandUp() if screen.may_stand_up and random.random() < 0.1 else None

    # The host.

    def _hosts_wish(self, host: HostPage) -> m.Message | None:
        random = self._random
        menu = next((ask for ask in host.public.asks if ask.style is Style.MENU), None)
        if host.requests and random.random() < 0.5:
            return m.Consent(random.choice(host.requests).number, random.random() < 0.8)
        if random.random() < (0.12 if host.setup or menu else 0.04):
            return self._about_guests(host)
        if host.setup is not None:
            return self._in_the_lobby(host, host.setup)
        if host.can_pause and random.random() < self._urge_to_pause(host.public):
            return m.Pause()
        if menu is not None and random.random() < (0.25 if host.room.rematch else 0.7):
            values = [choice.value for choice in menu.choices]
            if menu.kind == "leave" and len(values) == 1:
                self._tastes = USUAL  # There is nobody left to send home.
            return m.Answer(
                menu.number, random.choices(values, [self._tastes.get(it, 1) for it in values])[0]
            )
        return m.Skip() if random.random() < 0.1 else None

    def _urge_to_pause(self, public: PublicScreen) -> float:
        """One who leaves at night goes only at dawn, so sending players home is for the day."""
        if public.stage is Stage.ENDING:
            return 0.25
        by_day = bool(public.table.phase) and not public.table.night
        hurries = self._tastes is GIVES_UP or (self._tastes is SENDS_HOME and by_day)
        return 0.5 if hurries else 0.02 if self._tastes is SENDS_HOME else 0.1

    def _about_guests(self, host: HostPage) -> m.Message:
        random = self._random
        share = m.ShareHost(self._seat(len(host.room.sitters)))
        wishes: list[m.Message] = [share, share, m.RenewCode()]
        if hosts := [guest.name for guest in host.guests if guest.has_host_page]:
            wishes.append(m.TakeBackHost(random.choice(hosts)))
        if removable := [guest.name for guest in host.guests if guest.removable]:
            wishes.append(m.RemoveGuests(tuple(random.choices(removable, k=random.choice((1, 1, 2))))))
        return random.choice(wishes)

    def _in_the_lobby(self, host: HostPage, setup: GameSetup) -> m.Message | None:
        random, seats = self._random, len(host.room.sitters)
        people = sum(screen.own is not None for screen in self.browsers.guests().values())
        if people >= min(self._people - 1, 4) and random.random() < 0.4:
            return self._towards_a_start(host, setup)
        option = random.choice(setup.options)
        wishes: list[m.Message] = [
            m.SetGame(random.choice(setup.games).id),
            m.SetOption(option.name, random.randrange(len(option.values))),
            m.SetBots(random.choice((0, 0, 1, 3))),
            m.MoveSeat(self._seat(seats), self._seat(seats)),
            m.NameSeat(self._seat(seats), random.choice(SPELLINGS)),
        ]
        if deck := setup.deck:
            wishes.append(m.ChangeDeck(random.choice(deck.cards).face.id, random.choice((-1, 1, 1))))
            wishes.append(m.ChangeDeck(preset=random.choice(deck.presets).id))
        return random.choice(wishes)

    def _towards_a_start(self, host: HostPage, setup: GameSetup) -> m.Message:
        """A game would wait for ever on a phone that has gone."""
        if away := tuple(guest.name for guest in host.guests if guest.seat and guest.away):
            return m.RemoveGuests(away)
        if (short := kit_for(host.public.game or DEFAULT_GAME).seats[0] - len(host.room.sitters)) > 0:
            return m.SetBots(setup.bots + short)
        if not setup.obstacle:
            return m.Start()
        if setup.deck and setup.deck.fault:
            return m.ChangeDeck(preset=CLASSIC)
        return self._random.choice((m.SetBots(0), m.SetGame(self._random.choice(setup.games).id)))

    def _seat(self, seats: int) -> int:
        return self._random.randint(1, max(seats, 1))


def as_host(
    meddle: Callable[[SimPage, Random, Callable[[m.Message], None]], Coroutine[None, None, None]],
) -> Callable[[Careless, Random], Coroutine[None, None, None]]:
    """One of the monkey's meddlers, on the careless host's page."""
    return lambda people, random: meddle(people.browsers.pages[HOST], random, partial(people.send, HOST))
