"""The board as the lamps. A room with its eyes closed must not see its light change."""

from copy import deepcopy
from io import BytesIO

import tests.browser.needs  # noqa: F401

# isort: split
import numpy
import pygame
import pytest
from playwright.sync_api import expect

from tools.phone_pictures.browser import LAPTOP, TELEVISION, StagedPage, new_device

PATTERNS = (
    {},
    {"seat-1": "steady"},
    {"seat-4": "slow", "seat-7": "fast", "fire-1": "steady"},
    {f"seat-{seat}": "steady" for seat in range(1, 10)},
)


@pytest.fixture
def night(scenes):
    screen = deepcopy(
        next(it.screen for name, it in scenes.items() if name.startswith("board-playing-night"))
    )
    face = {"id": "fire", "name": "Fire"}
    screen["public"]["table"]["tracks"] = [{"id": "fire", "face": face, "value": 0, "length": 5}]
    return screen | {"night_ring": True, "lamps": {}}


def pixels(page):
    return pygame.surfarray.array3d(pygame.image.load(BytesIO(page.screenshot()))).astype(numpy.int64)


def colours(picture):
    """How many pixels have each colour. Equal counts give equal light, whatever the screen's gamma."""
    return dict(zip(*numpy.unique(picture @ [1 << 16, 1 << 8, 1], return_counts=True), strict=True))


@pytest.mark.parametrize(("size", "scale"), [(TELEVISION, 1), ((1229, 691), 1.25), ((768, 1024), 2)])
def test_every_pattern_gives_exactly_the_same_light(browser, night, size, scale):
    page = new_device(browser, size, scale)
    staged, pictures = StagedPage(page, night, folder="ring"), []
    for lamps in PATTERNS:
        night["public"]["caption"] = f"A caption for {lamps}"
        staged.show(night | {"lamps": lamps})
        pictures.append(pixels(page))
    page.context.close()
    for picture in pictures:
        assert colours(picture) == colours(pictures[0])
    assert (pictures[1] != pictures[0]).any() and (pictures[3] != pictures[1]).any()


def test_a_flashing_lamp_gives_the_same_light_in_both_halves(device, night):
    page = StagedPage(device(LAPTOP), night | {"lamps": {"seat-2": "slow"}}, folder="ring").page
    stop_at = "ms => document.getAnimations().map(it => { it.pause(); it.currentTime = ms; }).length"
    pictures = [pixels(page) for ms in (250, 750) if page.evaluate(stop_at, ms)]
    assert colours(pictures[0]) == colours(pictures[1]) and (pictures[0] != pictures[1]).any()


def test_by_day_a_dead_players_lamp_is_as_gold_as_any(device, night):
    night["public"]["table"]["places"][1]["alive"] = False
    day = night | {"night_ring": False, "lamps": {"seat-2": "steady"}}
    page = StagedPage(device(LAPTOP), day, folder="ring").page
    expect(page.locator("li[data-lamp] .portrait[data-dead] > :first-child")).to_have_css("filter", "none")


def test_it_asks_by_the_token_in_its_address_and_then_hides_that(device, night):
    staged = StagedPage(device(LAPTOP), night, folder="ring")
    assert (staged.hello["page"], staged.hello["token"]) == ("ring", night["room"]["code"])
    assert staged.page.url.endswith("/ring")
    staged.hello = {}
    staged.page.reload()
    staged.page.wait_for_selector(".night-ring")
    assert staged.hello["token"] == night["room"]["code"]


def test_a_pick_goes_out_when_the_table_is_lost(device, night):
    staged = StagedPage(device(LAPTOP), night | {"lamps": {"seat-2": "steady"}}, folder="ring")
    expect(staged.page.locator("li [data-glow]")).to_have_count(1)
    staged.deaf = True
    staged.sockets[-1].close()
    expect(staged.page.locator("li [data-glow]")).to_have_count(0)


def test_a_screen_reader_is_told_nothing_of_it(device, night):
    page = StagedPage(device(LAPTOP), night | {"lamps": {"seat-2": "steady"}}, folder="ring").page
    expect(page.locator(".night-ring li")).to_have_count(len(night["room"]["sitters"]))
    expect(page.get_by_role("listitem")).to_have_count(0)


def test_it_lets_go_while_it_is_out_of_sight(device, night):
    page = StagedPage(device(LAPTOP), night, folder="ring").page
    set_hidden = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(set_hidden, True)
    expect(page.locator(".night-ring")).to_have_count(0)
    page.evaluate(set_hidden, False)
    expect(page.locator(".night-ring")).to_have_count(1)
