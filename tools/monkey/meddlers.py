"""Those who meddle beside the monkey. Each goes on until it is cancelled, or has had enough."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import closing, contextmanager
from random import Random
from typing import Final

from controller.seats.moderator_screen import ModeratorPage
from controller.seats.phone_screens import HostPage
from hardware import clock
from hardware.phones import messages as m
from hardware.signals import Key
from sim.phones import SimPage
from sim.plan import PODS
from sim.table import SimTable
from tools.monkey.deck_wishes import fiddle_with_decks
from tools.monkey.mending import open_moderator_page
from tools.monkey.moderating import CarelessModerator, appointment
from tools.monkey.sharing import sharing_request
from tools.monkey.turns import take_turns

FIDDLING_MS: Final = 60_000
TURNS_MS: Final = 400_000
HAUNTING_MS: Final = 900_000


async def build_decks(table: SimTable, random: Random) -> None:
    """With a moderator it mostly keeps away, or few own cards would be left to play."""
    if table.plan.moderator and random.random() < 0.7:
        return
    with _host_page(table) as page:
        await _for_a_while(fiddle_with_decks(page, random, page.send), FIDDLING_MS)
        page.send(m.ShowLeague(random.choice(("", "2020-01-01", "soon"))))


async def rotate_guests(table: SimTable, random: Random) -> None:
    with _host_page(table) as page:
        await _for_a_while(take_turns(page, random, page.send), TURNS_MS)


async def shuffle_phones(table: SimTable, random: Random) -> None:
    await clock.sleep(1000)
    while True:
        with _host_page(table) as page:
            await clock.sleep(random.randint(200, 15_000))
            if isinstance(page.screen, HostPage):
                page.send(sharing_request(random, len(page.screen.room.sitters)))


async def haunt_pods(table: SimTable, random: Random) -> None:
    """The dead wander through their pods' menus. The monkey alone seldom gets so far into one."""
    while True:
        await clock.sleep(500)
        seat = random.randint(1, table.plan.seats)
        if table.screens.ghosts.screen(seat) and table.hands.kind(seat) == PODS:
            for key in (Key.RIGHT, Key.YES, *random.choices((Key.LEFT, Key.RIGHT, Key.YES), k=4), Key.NO):
                table.hands.tap(seat, key)
                await clock.sleep(400)


async def appoint_moderators(table: SimTable, random: Random) -> None:
    gap = random.choice((10_000, 60_000, 300_000))
    while True:
        await clock.sleep(random.randint(200, gap))
        with _host_page(table) as page:
            await clock.sleep(100)
            if isinstance(page.screen, HostPage):
                page.send(appointment(page.screen, random))


async def moderate(table: SimTable, random: Random) -> None:
    """On the page that the simulated moderator uses too."""
    moderator, gap = CarelessModerator(random), random.choice((600, 2500, 8000))
    while True:
        await clock.sleep(random.randint(1, gap))
        page = open_moderator_page(table)
        if random.random() < 0.03:
            random.choice((page.lock, page.close, page.open))()
            await clock.sleep(random.choice((1, 1000, 40_000)))
        elif isinstance(page.screen, ModeratorPage) and (wish := moderator.wish(page.screen)):
            for _ in range(random.choice((1, 1, 1, 2))):
                page.send(wish)


@contextmanager
def _host_page(table: SimTable) -> Iterator[SimPage]:
    assert table.phones is not None
    with closing(table.phones.host_page()) as page:
        yield page


async def _for_a_while(meddling: Coroutine[None, None, None], ms: int) -> None:
    task = asyncio.ensure_future(meddling)
    try:
        await clock.sleep(ms)
    finally:
        if not task.cancel():
            task.result()
