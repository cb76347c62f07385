"""A dead player's page, against a simulated table whose screens it is shown."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from controller.config.settings import Settings
from controller.seats.roster import Roster
from tests.browser.playing import button, holding, press
from tests.browser.test_layout import UNFOLD, faults
from tests.controller.rig import Rig, plan
from tests.controller.werewolf.haunting import guess, look
from tests.controller.werewolf.ruling import rule
from tools.phone_pictures.browser import LARGE, SMALL, StagedPage


def record():
    table, screens = Rig(plan(table="phones"), Settings(rules={"werewolf": {"ghosts": "see"}})), {}

    def keep(name, seat=4):
        screens[name] = json.loads(table.phone(seat).sent)

    table.until("night 1")
    table.without_bots().pick(1, "wolves", 4)
    table.until("accuse")
    rule(table, "change", 5, "doctor")
    keep("changed", 5)
    keep("dead")
    screens["host"] = json.loads(table.host_page.sent)
    guess(table, 4, 1)
    keep("marked")
    table.lynch(3, 6, 5, ayes=[1, 2, 3, 5])
    table.pick(1, "wolves", 7)
    keep("night")
    look(table, 4)
    keep("looking")
    table.close()
    return screens


@pytest.fixture(scope="module")
def screens():
    """Recorded in a thread that Playwright does not use."""
    with patch.object(Roster, "bots", ()), ThreadPoolExecutor(1) as pool:
        return pool.submit(record).result()


def last_sent(staged, count):
    while len(staged.sent) < count:
        staged.page.wait_for_timeout(20)
    return staged.sent[-1]


def test_a_ghost_keeps_their_card_and_a_mark_shows_once_the_table_has_it(device, screens):
    staged = StagedPage(device(), screens["dead"])
    page = staged.page
    with holding(page) as secrets:
        expect(secrets).to_contain_text("Villager")
    page.get_by_text("Guess the wolves").click()
    press(page, "Ada")
    assert last_sent(staged, 1) == {"type": "guess", "seat": 4, "suspect": 1, "wolf": True}
    expect(button(page, "Ada")).to_have_attribute("aria-pressed", "false")
    staged.show(screens["marked"])
    expect(button(page, "Ada")).to_have_attribute("aria-pressed", "true")
    press(page, "Ada")
    assert last_sent(staged, 2)["wolf"] is False


@pytest.mark.parametrize("put_down", [False, True])
def test_the_secrets_are_drawn_only_from_the_asking_until_they_are_hidden(device, screens, put_down):
    staged = StagedPage(device(), screens["looking"])
    page, wolf = staged.page, staged.page.get_by_text("Ada: Werewolf")
    expect(wolf).to_have_count(0)
    page.get_by_text("See every card and pick").click()
    press(page, "Show me everything")
    assert last_sent(staged, 1) == {"type": "look", "seat": 4, "looking": True}
    expect(wolf).to_be_visible()
    if put_down:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        press(page, "Hide the secrets")
    expect(wolf).to_have_count(0)


def test_the_secrets_open_at_their_top_however_far_the_page_was_scrolled(device, screens):
    page = StagedPage(device(SMALL), screens["looking"]).page
    panel = page.locator(".table-panel")
    page.evaluate(UNFOLD, True)
    button(page, "Show me everything").scroll_into_view_if_needed()
    assert panel.evaluate("it => it.scrollTop") > 0
    press(page, "Show me everything")
    expect(button(page, "Hide the secrets")).to_be_visible()
    assert panel.evaluate("it => it.scrollHeight > it.clientHeight")
    assert panel.evaluate("it => it.scrollTop") == 0


def test_the_hosts_list_marks_the_dead(device, screens):
    page = StagedPage(device(), screens["host"]).page
    expect(page.locator(".sitter")).to_have_count(8)
    expect(page.locator(".sitter > details > summary", has_text="dead")).to_have_text([re.compile("Dev")])


def test_news_on_a_card_is_pointed_to_until_the_card_has_been_held(device, screens):
    page = StagedPage(device(), screens["changed"]).page
    expect(page.get_by_text("there is news on it")).to_be_visible()
    with holding(page) as secrets:
        expect(secrets).to_contain_text("The moderator has changed your card.")
    expect(page.get_by_text("there is news on it")).to_have_count(0)


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
def test_nothing_on_a_ghosts_page_overlaps_or_is_clipped(device, screens, size):
    staged = StagedPage(device(size), screens["dead"])
    for name in ("marked", "night", "looking"):
        staged.show(screens[name])
        staged.page.evaluate(UNFOLD, True)
        assert not faults(staged), name
    press(staged.page, "Show me everything")
    expect(button(staged.page, "Hide the secrets")).to_be_visible()
    assert not faults(staged)
