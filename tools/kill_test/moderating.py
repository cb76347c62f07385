"""Evenings with a careless moderator, whose page the host hands round, and guests who have no device."""

from random import Random

from controller.seats.moderator_screen import ModeratorPage
from controller.seats.phone_screens import HostPage
from hardware import clock
from hardware.phones import messages as m
from sim.plan import NAMES
from tools.kill_test.careless import Careless
from tools.kill_test.laptop import HOST, MODERATOR, moderators_name
from tools.monkey.moderating import CarelessModerator, appointment
from tools.monkey.sharing import sharing_request


async def moderate(people: Careless, random: Random) -> None:
    moderator, browsers = CarelessModerator(random), people.browsers
    while True:
        await clock.sleep(random.randint(1, 3000))
        host, name = browsers.pages[HOST].screen, browsers.moderators_page()
        assert isinstance(host, HostPage)
        if name is None or random.random() < 0.02:
            await _open_or_close(people, random)
        elif random.random() < (0.3 if host.setup else 0.05):
            people.send(HOST, _hosts_wish(host, random))
        elif isinstance(page := browsers.pages[name].screen, ModeratorPage) and (
            wish := moderator.wish(page)
        ):
            people.send(name, wish)


def _hosts_wish(host: HostPage, random: Random) -> m.Message:
    wishes = [appointment(host, random), sharing_request(random, len(host.room.sitters))]
    if host.setup and len(host.room.sitters) < 8:
        wishes += [m.AddGuest(random.choice(NAMES))] * 3
    return random.choice(wishes)


async def _open_or_close(people: Careless, random: Random) -> None:
    """On the phone that has been given the page, or else by the printed link."""
    await people.wait_for_the_disk()
    browsers = people.browsers
    if name := browsers.moderators_page():
        browsers.close(name)
        await clock.sleep(random.choice((1, 5000, 20_000)))
        return
    paths = {moderators_name(number): it.moderator_path for number, it in browsers.guests().items()}
    for name, path in (paths | {MODERATOR: browsers.printed_link}).items():
        if path:
            browsers.open(name, path.rpartition("/")[2])
            return
    # Their phone has gone home.
    people.send(HOST, m.SetModerator())
