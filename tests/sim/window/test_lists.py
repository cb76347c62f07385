"""What is shown is what is chosen, however the cursor got there."""

from dataclasses import replace

import pygame
import pytest

from sim.plan import Plan
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop

BOX = Plan("mercia-box", 5, humans=5, dealing="menu", shared=True)


def shown(laptop):
    return laptop.rows[laptop.snapshot.menu.cursor]


def to_the_villagers(laptop):
    yield from laptop.play_until(lambda: laptop.table.asking("villager"))
    yield from laptop.read_the_question()


@pytest.mark.parametrize("keys", [["up"], ["up", "up", "up"], ["up", "down", "down"], ["up", "n"]])
@pytest.mark.parametrize("pause", [0, 20, 300])
def test_enter_straight_after_the_arrows_takes_the_row_that_is_shown(keys, pause):
    def script(laptop):
        yield from to_the_villagers(laptop)
        rows, place = laptop.rows, 0
        for name in keys:
            yield from laptop.flick(pygame.key.key_code(name), pause)
            place += -1 if name == "up" else 1
            assert shown(laptop) == rows[place]
        yield from laptop.flick(pygame.K_RETURN, 0)
        yield from laptop.until(lambda: laptop.snapshot.places[0].role)
        assert laptop.read(laptop.snapshot.places[0].role.name) == rows[place]

    Laptop().run(script, BOX)


def test_so_it_is_in_the_hosts_menus():
    def script(laptop):
        yield from to_the_villagers(laptop)
        yield from laptop.key(pygame.K_p)
        yield from laptop.until(lambda: laptop.table.asking("pause"))
        while "volume" not in shown(laptop):
            yield from laptop.flick(pygame.K_UP, 0)
        yield from laptop.flick(pygame.K_RETURN, 0)
        yield from laptop.until(lambda: laptop.table.prompts and not laptop.table.asking("pause"))
        assert laptop.table.asking("volume")

    Laptop().run(script, BOX)


def test_every_villager_can_be_clicked_at_every_seat():
    def script(laptop):
        for seat in range(1, 4):
            yield from laptop.play_until(lambda: laptop.table.asking("villager"))
            yield from laptop.look()
            rows = [spot.value for _, spot in laptop.app.pointer.spots if spot.do is Do.ROW]
            assert rows == list(range(18 - seat + (seat > 1)))
            yield from laptop.click(Do.ROW, 3)

    Laptop().run(script, BOX)


def test_the_people_say_how_many_are_playing():
    def script(laptop):
        yield from laptop.until(lambda: laptop.table.asking("players"))
        yield from laptop.wait(20_000)
        assert laptop.read(laptop.snapshot.menu.title) == "How many are playing?" and laptop.snapshot.urgent
        yield from laptop.choose("Twelve")
        yield from to_the_villagers(laptop)
        assert len(laptop.snapshot.places) == 12
        assert not any(place.human or not place.taken for place in laptop.snapshot.places)
        yield from laptop.play_until(lambda: laptop.phase == "Day 1")

    Laptop().run(script, replace(BOX, seats=9, humans=9, ask_seats=True))
