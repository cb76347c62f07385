"""The parts that plug in: buzzers, gamepads, the PN532, a pixel string and a screen."""

from dataclasses import replace

import pygame
import pytest

from controller.table.observer import Stage
from engine.events import Voted
from hardware.signals import Key
from hardware.strip.layout import colour_of
from sim.plan import Plan
from sim.window.draw.pieces import light_of
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop

DEAL = ("seer", "werewolf", "villager", "villager", "villager")
BUZZERS = Plan(seats=5, table="buzzers", humans=1, deal=DEAL, seed=1, reader="pn532", lamps="strip")
GAMEPADS = replace(BUZZERS, table="gamepads", reader="rc522", lamps="screen")
both = pytest.mark.parametrize("plan", [BUZZERS, GAMEPADS], ids=["buzzers", "gamepads"])


def reach(laptop, kind):
    yield from laptop.play_until(lambda: laptop.table.asking(kind) and laptop.snapshot.urgent)
    yield from laptop.read_the_question()


def keys_drawn(laptop):
    yield from laptop.look()
    return sorted(spot.value for _, spot in laptop.app.pointer.spots if spot.do is Do.KEY)


@both
@pytest.mark.long
def test_a_whole_game_with_steps_both_ways_a_pause_at_night_and_a_rematch(plan):
    def cursor(laptop):
        return laptop.table.asking("seer").place(1)

    def script(laptop):
        yield from reach(laptop, "join")
        # On a gamepad, this must not be learned as Yes.
        yield from laptop.key(pygame.K_n)
        yield from reach(laptop, "seer")
        assert ("orange [←] or blue [→] and press red [Y]" in laptop.hint) == (plan is BUZZERS)
        start = cursor(laptop)
        for step, ahead in (
            (laptop.key(pygame.K_RIGHT), 1),
            (laptop.click(Do.KEY, Key.NO), 2),
            (laptop.key(pygame.K_LEFT), 1),
            (laptop.click(Do.KEY, Key.LEFT), 0),
        ):
            yield from step
            assert cursor(laptop) == (start + ahead) % 4

        yield from laptop.key(pygame.K_p)
        assert laptop.table.now_at is Stage.PLAYING, "at night, Pause is held"
        yield from laptop.click(Do.KEY, Key.PAUSE, ms=2000)
        yield from reach(laptop, "pause")
        yield from laptop.key(pygame.K_SPACE)

        yield from reach(laptop, "vote")
        yield from laptop.key(pygame.K_RIGHT)
        assert 1 not in laptop.table.asking("vote").chosen, "an arrow casts no vote"
        yield from laptop.click(Do.KEY, Key.YES)
        assert any(laptop.snapshot.own.device.lamp or ()) == (plan is BUZZERS)
        assert "seat-1" in laptop.snapshot.lit
        yield from laptop.play_out()
        assert 1 in next(event for event in laptop.view(1).told if isinstance(event, Voted)).ayes
        yield from laptop.read_the_question()
        yield from laptop.click(Do.KEY, Key.NEXT)
        yield from reach(laptop, "scan-card")

    Laptop().run(script, plan)


@both
def test_a_resumed_game_finds_its_handsets_whatever_is_pressed_meanwhile(plan):
    def again(laptop):
        yield from laptop.key(pygame.K_r)
        while not laptop.table.asking("seer"):
            yield from (
                laptop.key(pygame.K_n, 1000) if "which handset" in laptop.hint else laptop.follow_hint()
            )
        assert laptop.table.hands.numbers == [1, 2, 3, 4, 5]
        yield from laptop.read_the_question()
        yield from laptop.key(pygame.K_y)
        assert "a wolf. There is nothing to press" in laptop.hint

    first = Laptop()
    first.run(lambda laptop: reach(laptop, "seer"), plan)
    Laptop(first.store).run(again, Plan(), start_screen=True)


@pytest.mark.parametrize(
    ("table", "humans", "keys"),
    [
        ("buzzers", 1, [Key.YES, Key.NO, Key.LEFT, Key.NEXT, Key.PAUSE]),
        ("buzzers,buttons", 1, [Key.YES, Key.NO, Key.LEFT, Key.NEXT, Key.PAUSE]),
        ("gamepads", 0, [Key.NEXT, Key.PAUSE]),
    ],
)
def test_next_and_pause_are_drawn_once_and_pause_works(table, humans, keys):
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.table.now_at is Stage.DEALING)
        assert (yield from keys_drawn(laptop)) == sorted(keys)
        yield from laptop.click(Do.KEY, Key.PAUSE)
        assert laptop.table.asking("pause")
        assert ("green [Space]" in laptop.hint) == (table == "buzzers")

    Laptop().run(script, replace(BUZZERS, table=table, humans=humans))


def test_a_pixel_is_drawn_in_the_colour_that_it_is_sent():
    def script(laptop):
        yield from reach(laptop, "seer")
        assert light_of(laptop.snapshot, "moon", ()) == pytest.approx(colour_of("moon"), abs=8)

    Laptop().run(script, BUZZERS)


@both
def test_a_sleeper_is_shown_no_lamp_of_the_ring_and_nobody_s_buttons(plan):
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.snapshot.blind)
        table, loop = laptop.table, laptop.runner.loop
        while not (table.hands.down and ring(table.centre.lit)):
            assert laptop.runner.watcher.public.night, "there is a button and a light to hide"
            loop.advance(20)
        snapshot = laptop.snapshot
        assert snapshot.blind
        assert not ring(snapshot.lit)
        assert not ring(snapshot.colours)
        assert not any(place.device.down for place in snapshot.places)

        laptop.runner.everything = True
        assert ring(laptop.snapshot.lit)
        assert any(place.device.down for place in laptop.snapshot.places)

    def ring(lamps):
        return [lamp for lamp in lamps if lamp.startswith("seat-")]

    Laptop().run(script, replace(plan, deal=DEAL[::-1]))
