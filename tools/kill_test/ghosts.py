"""Evenings of Werewolf with last words, in which the dead guess and look."""

from random import Random
from typing import Final

from controller.config.settings import Settings
from controller.seats.phone_screens import HostPage, SeatPage
from hardware import clock
from hardware.phones import messages as m
from tools.kill_test.careless import USUAL, Careless, Tastes
from tools.kill_test.laptop import HOST, phone_name
from tools.kill_test.moments import Moment

SETTINGS: Final = Settings(rules={"werewolf": {"ghosts": "see", "last_words": True}})
# The host lets a game run until somebody has died.
TASTES: Final[Tastes] = USUAL | {"end": 0, "leave": 0.2, "undo": 0.5, "go-on": 10}


async def haunt(people: Careless, random: Random) -> None:
    browsers, send = people.browsers, people.send
    while True:
        await clock.sleep(random.randint(1, 3000))
        host = browsers.pages[HOST].screen
        if isinstance(host, HostPage) and host.setup and host.setup.deck is None:
            send(HOST, m.SetGame("werewolf"))
        ghosts = [(number, it.own, it.own.ghost) for number, it in browsers.guests().items() if it.own]
        for number, own, ghost in ghosts:
            if ghost and ghost.may_look and random.random() < 0.05:
                send(phone_name(number), m.Look(own.seat, not ghost.secrets))
            elif ghost and ghost.suspects:
                suspect = random.choice(ghost.suspects)
                send(phone_name(number), m.Guess(own.seat, suspect.seat, not suspect.guessed))


def has_a_guess(moment: Moment) -> bool:
    ghosts = (it.own.ghost for it in moment.pages.values() if isinstance(it, SeatPage) and it.own)
    return any(suspect.guessed for ghost in ghosts if ghost for suspect in ghost.suspects)
