"""A host who adds guests, moves seats from phone to phone, and gives out more time."""

from collections.abc import Callable
from random import Random

from controller.seats.phone_screens import HostPage
from hardware import clock
from hardware.phones import messages as m
from sim.phones import SimPage
from sim.plan import NAMES


def sharing_request(random: Random, seats: int) -> m.Message:
    def seat() -> int:
        return random.randint(0, seats + 1) if random.random() < 0.1 else random.randint(1, max(1, seats))

    share = m.SharePhone(tuple(seat() for _ in range(random.choice((1, 1, 2, 5)))), seat())
    time = m.GiveTime(seat(), random.choice((100, 100, 150, 200, 300, 7)))
    return random.choice((share, share, m.StopSharing(seat()), time, m.AddGuest(random.choice(NAMES))))


async def keep_sharing(page: SimPage, random: Random, send: Callable[[m.Message], None]) -> None:
    """For a host who wants games to begin, and so finds every guest a phone. Until it is cancelled."""
    while True:
        await clock.sleep(random.randint(200, 30_000))
        if isinstance(page.screen, HostPage):
            sitters = page.screen.room.sitters
            lacking = tuple(it.seat for it in sitters if it.device == "guests" and not it.phone_of)
            phones = [it.seat for it in sitters if it.device == "phones" and not it.away]
            is_wanted = lacking and phones
            send(
                m.SharePhone(lacking, random.choice(phones))
                if is_wanted
                else sharing_request(random, len(sitters))
            )
