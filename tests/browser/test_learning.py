"""The rules and the practice on the seat page, and what that page and the host's say between turns."""

from copy import deepcopy

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, holding, press
from tests.browser.test_seat_page import light
from tools.phone_pictures.browser import SMALL, StagedPage


@pytest.fixture
def screen(scenes):
    """Makes a copy of the first screen whose name begins so."""
    return lambda name: deepcopy(next(it.screen for key, it in scenes.items() if key.startswith(name)))


@pytest.fixture
def lobby(screen):
    lobby = screen("seat-briefing")
    lobby["room"]["seating"] = True
    lobby["public"] |= {"stage": "joining", "asks": []}
    return lobby


def watching(screen, lobby):
    return screen | {"own": None, "status": "watching", "how_to_play": lobby["how_to_play"]}


def pick(page, name):
    page.locator(".option", has_text=name).click()
    page.locator(".confirm").click()


def test_a_guest_reads_the_rules_and_practises_and_the_table_is_sent_nothing(device, lobby):
    staged = StagedPage(device(SMALL), lobby)
    page = staged.page
    expect(button(page, "Practise")).to_be_in_viewport(ratio=1)
    press(page, "How to play")
    expect(page.get_by_role("heading", name="By night")).to_be_visible()
    expect(page.locator(".dealt li", has_text="Seer").locator("img")).to_have_attribute(
        "src", "/art/seer.svg"
    )

    press(page, "Practise")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Practice")
    with holding(page) as secrets:
        expect(secrets).to_contain_text("Your practice card")
    press(page, "Ready")
    expect(page.locator("html")).to_have_attribute("data-night", "")
    pick(page, "Miller")
    staged.show(lobby | {"name": "Renamed"})
    expect(page.locator(".coach")).to_contain_text("change your mind")
    pick(page, "Smith")
    expect(page.get_by_text("Smith took the pie.")).to_be_in_viewport()
    press(page, "Next")
    press(page, "No")
    expect(button(page, "No")).to_have_attribute("aria-pressed", "true")
    press(page, "Finish")
    expect(page.get_by_role("heading", name="Welcome")).to_be_visible()
    assert staged.sent == []


def test_the_rules_follow_the_table_and_are_kept_through_a_game(device, lobby, screen):
    staged = StagedPage(device(), lobby)
    page = staged.page
    press(page, "How to play")
    staged.show(lobby | {"how_to_play": None})
    expect(page.locator(".rules-panel")).to_contain_text("once the host has chosen")
    staged.show(lobby | {"how_to_play": lobby["how_to_play"] | {"title": "Another game"}})
    staged.show(screen("seat-playing-vote") | {"how_to_play": None})
    press(page, "Cards")
    press(page, "How to play")
    expect(page.get_by_role("heading", name="Another game")).to_be_visible()
    expect(button(page, "Practise")).to_have_count(0)
    expect(page.locator(".reminder")).to_be_visible()


def test_a_practice_gives_way_to_the_start_and_to_a_prompt_and_shows_no_real_card(device, lobby, screen):
    started = deepcopy(lobby)
    started["room"]["seating"] = False
    staged = StagedPage(device(), lobby)
    page = staged.page
    press(page, "Practise")
    press(page, "Ready")
    staged.show(started)
    expect(page.locator(".coach, html[data-night]")).to_have_count(0)

    staged.show(screen("seat-briefing"))
    press(page, "Practise")
    with holding(page) as secrets:
        expect(secrets).to_be_visible()
        staged.show(screen("seat-playing-ready"))
        expect(page.locator(".coach, #secrets")).to_have_count(0)
    press(page, "Ready")
    expect(button(page, "Ready")).to_have_attribute("aria-pressed", "true")


def test_a_watcher_practises_while_the_game_goes_on(device, lobby, screen):
    staged = StagedPage(device(), watching(screen("seat-playing-vote"), lobby))
    page = staged.page
    press(page, "Practise")
    staged.show(watching(screen("seat-playing-night"), lobby))
    with holding(page) as secrets:
        expect(secrets).to_contain_text("Your practice card")
    expect(page.locator("html")).to_have_attribute("data-night", "")
    press(page, "Stop")
    expect(button(page, "How to play")).to_be_visible()


def test_at_night_the_rules_give_the_same_light_as_a_pick(device, lobby, screen):
    page = StagedPage(device(), screen("seat-playing-night") | {"how_to_play": lobby["how_to_play"]}).page
    lights = [light(page.screenshot())]
    press(page, "Cards")
    press(page, "How to play")
    lights.append(light(page.screenshot()))
    page.locator(".dealt li").last.scroll_into_view_if_needed()
    lights.append(light(page.screenshot()))
    assert max(lights) / min(lights) < 1.2


def test_the_ending_says_why_and_the_dead_are_not_hushed_while_they_are_asked(device, screen):
    ending = screen("seat-ending-over")
    ending["public"]["table"]["why"] = "No wolf is left."
    ending["public"]["caption"] = "Words of the host's menu."
    staged = StagedPage(device(), ending)
    page = staged.page
    expect(page.locator(".scene")).to_contain_text("No wolf is left.")
    expect(page.locator(".scene")).not_to_contain_text("menu")

    dead = screen("seat-playing-vote")
    dead["public"]["table"]["places"][dead["own"]["seat"] - 1]["plays"] = False
    dead["own"]["asks"][0]["aside"] = True
    staged.show(dead)
    expect(page.get_by_text("You are dead")).to_have_count(0)
    dead["own"]["asks"] = []
    staged.show(dead)
    expect(page.get_by_text("You are dead")).to_be_visible()


def too_late(staged, screen):
    """Show this screen, with the table's word that the page's last answer missed its prompt."""
    expect(staged.page.get_by_text("Sending…")).to_be_visible()
    staged.show(
        screen | {"receipts": [{"id": staged.sent[-1]["id"], "outcome": "late", "text": "Too late."}]}
    )


def test_a_late_answer_is_told_on_any_tab_and_at_the_ending(device, screen):
    vote = screen("seat-playing-vote")
    staged = StagedPage(device(SMALL), vote)
    page = staged.page
    press(page, "Yes")
    press(page, "Log")
    closed = deepcopy(vote)
    closed["own"]["asks"] = []
    too_late(staged, closed)
    expect(page.get_by_text("Too late.")).to_be_in_viewport()
    press(page, "Table")
    staged.show(screen("seat-ending-over"))
    expect(page.get_by_text("Too late.")).to_be_in_viewport()


def test_the_hosts_page_tells_of_a_late_answer_to_a_menu(device, screen):
    staged = StagedPage(device(SMALL), screen("host-paused-pause"))
    press(staged.page, "Go on")
    too_late(staged, screen("host-playing"))
    expect(staged.page.get_by_text("Too late.")).to_be_in_viewport()
