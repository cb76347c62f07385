"""A host who has more guests than seats, and keeps changing who plays."""

from collections.abc import Callable
from random import Random

from controller.seats.phone_screens import GameSetup, HostPage
from hardware import clock
from hardware.phones import messages as m
from sim.phones import SimPage


async def take_turns(page: SimPage, random: Random, send: Callable[[m.Message], None]) -> None:
    """For ever. It gives most games up early, since turns are taken between them."""
    while True:
        await clock.sleep(random.randint(200, 3000))
        if isinstance(host := page.screen, HostPage) and (wish := _wish(host, random)):
            send(wish)


def _wish(host: HostPage, random: Random) -> m.Message | None:
    if host.setup is not None:
        return _in_the_lobby(host, host.setup, random)
    for menu in host.public.asks:
        if wished := {"end", "rotate"} & {choice.value for choice in menu.choices}:
            return m.Answer(menu.number, wished.pop())
    return m.Pause() if host.public.table.phase and random.random() < 0.2 else None


def _in_the_lobby(host: HostPage, setup: GameSetup, random: Random) -> m.Message | None:
    if setup.can_rotate and random.random() < 0.7:
        return m.Rotate()
    if len(host.guests) <= 16:
        return None
    anybody, waiting = random.choice(host.guests).name, random.choice(host.room.waiting or ("Nobody",))
    smaller = m.SetGame("mercia")
    return random.choice(
        (
            smaller,
            smaller,
            m.SetGame("werewolf"),
            m.SitOut(anybody),
            m.BringIn(waiting),
            m.Rotate(),
            m.Start(),
        )
    )
