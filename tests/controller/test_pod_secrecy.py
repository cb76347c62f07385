"""What a neighbour could notice of a pod: its glow, its clicks, and what it shows while eyes are open."""

from dataclasses import replace

import pytest

from controller.games.mercia import words as mercia
from controller.games.mercia.card_words import BY_DAY
from controller.games.mercia.descriptions import DEATHS_AT_DAWN, TRACK_RISES
from controller.seats.pods import PodSeats
from controller.wording import evening
from hardware.pods.screen import NIGHT_PIXELS, Screen, render
from tests.controller.rig import EIGHT, MERCIA, plan
from tests.controller.test_mercia import act, pass_the_day
from tests.controller.werewolf import lines as werewolf

SEEDS = range(6)


def glow(table, seat):
    """How many of a pod's pixels are lit."""
    return int.from_bytes(table.sim.pods.pixels(seat)).bit_count()


@pytest.mark.parametrize(
    ("deal", "call"), [(EIGHT, werewolf.WOLVES_HUNT_PODS), (MERCIA, mercia.COUNT(count=3))]
)
def test_the_time_warning_at_night_comes_on_every_pod_at_once(make_table, deal, call):
    table, seats = make_table(plan(deal, table="pods")), range(1, len(deal) + 1)
    table.hear(call)
    table.without_bots().wait(0.5)
    before = {seat: glow(table, seat) for seat in seats}
    table.until(lambda: any(glow(table, seat) != before[seat] for seat in seats), 60)
    table.wait(0.1)
    assert all(glow(table, seat) > before[seat] + 300 for seat in seats)


@pytest.mark.parametrize(
    ("deal", "call"),
    [
        (EIGHT, werewolf.WOLVES_HUNT_PODS),
        (EIGHT, werewolf.SEER_LOOKS_PODS),
        (EIGHT[:7], werewolf.WOLVES_MEET),
        (MERCIA, mercia.COUNT(count=3)),
    ],
)
def test_a_sleepers_pod_glows_exactly_as_much_as_that_of_somebody_awake(make_table, deal, call):
    table = make_table(plan(deal, table="pods"))
    table.hear(call)
    table.without_bots().wait(1)
    seats = range(1, len(deal) + 1)
    assert any(table.screen(seat).split()[-3:] != table.screen(5).split()[-3:] for seat in seats)
    assert len({glow(table, seat) for seat in seats}) == 1


def unequal_glows(table, until):
    """Every moment of the night at which a pod, whatever it shows, is brighter than another."""
    seats, found = range(1, table.sim.plan.seats + 1), []
    while not until():
        table.wait(0.25)
        if table.sim.screens.public(brief=True).night and len({glow(table, seat) for seat in seats}) > 1:
            table.wait(0.1)  # A frame may have been on its way.
            found += [table.loop.ms] * (
                len({glow(table, seat) for seat in seats}) > 1 and table.sim.screens.public().night
            )
    return found


@pytest.mark.parametrize("deal", [EIGHT, MERCIA])
def test_all_night_no_pod_is_brighter_than_another(make_table, deal):
    table = make_table(plan(deal, table="pods", bots="random"))
    table.until("night 1")
    assert unequal_glows(table, lambda: table.phase != "night 1") == []


def test_a_planted_difference_of_light_is_found(make_table, monkeypatch):
    monkeypatch.setattr(PodSeats, "_at_night", lambda self, screen: screen)
    table = make_table(plan(table="pods", bots="random"))
    table.until("night 1")
    assert unequal_glows(table, lambda: table.phase != "night 1")


@pytest.mark.parametrize("hurry", [False, True])
@pytest.mark.parametrize("text", ["", "Seat 3", "MWMWMW " * 30])
def test_any_night_screen_lights_the_same_number_of_pixels(text, hurry):
    for screen in (
        Screen("3 Ada", "Night 1", text=text),
        Screen(big="A wolf", text=text),
        Screen(menu=(text,) * 9, yes="pick"),
    ):
        pixels = render(replace(screen, night=True, hurry=hurry))
        assert int.from_bytes(pixels).bit_count() == NIGHT_PIXELS[hurry]


def test_by_day_a_target_cannot_be_told_from_the_number_of_clicks(start):
    def blessed_with_no_click(seed):
        table = start("day 1", MERCIA, seed=seed)
        table.pick(2, "action", "bishop")
        table.until("seat")
        table.tap(2, "yes")
        table.hear(BY_DAY["bishop"].spoken)
        return next(seat for seat in range(1, 6) if table.heard(BY_DAY["bishop"].spoken, seat=seat))

    assert len({blessed_with_no_click(seed) for seed in SEEDS}) > 1


def test_at_night_even_the_menu_of_actions_opens_at_a_random_place(make_table):
    def first_picture(seed):
        table = make_table(plan(MERCIA, seed=seed))
        table.hear(mercia.COUNT, count=3)
        table.without_bots().wait(1)
        return table.sim.pods.pixels(2)

    assert len({first_picture(seed) for seed in SEEDS}) > 1


def test_what_was_seen_in_the_night_cannot_be_looked_up_while_a_pause_has_eyes_open(start):
    def board_pages(seat):
        pages = []
        table.tap(seat, "right")
        for _ in ("who holds what", "the tracks"):
            table.tap(seat, "yes")
            pages.append(table.screen(seat))
            table.tap(seat, "no")
            table.tap(seat, "right")
        return pages

    table = start("day 1", MERCIA)
    pass_the_day(table, (2, 5, 1, 3))
    table.until(lambda: table.just_said(mercia.TURNS["day"](seat=4, villager="Artist")))
    by_day = board_pages(5)
    act(table, 4, "pass")
    act(table, 2, "cultist")
    act(table, 1, "werewolf", 5)
    table.hear(mercia.COUNT, count=10)
    table.pause()
    table.hear(evening.EYES_OPEN)
    assert by_day[0] != by_day[1]
    assert board_pages(1) == board_pages(2) == by_day
    table.menu("pause", "go-on")
    table.hear(DEATHS_AT_DAWN[0], seat=5)
    table.hear(TRACK_RISES["ritual"])


@pytest.mark.parametrize("key", ["no", "yes", "left", "right"])
def test_a_sleepers_keys_call_nothing_up(start, key):
    table = start("wolves", table="pods")
    table.wait(0.5)
    asleep = table.sim.pods.pixels(3)
    table.press(3, key)
    table.wait(1)
    assert table.sim.pods.pixels(3) == asleep
