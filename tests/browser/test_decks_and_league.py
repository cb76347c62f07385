"""Saved decks, a moderator's own card and the league, at the host's page on a small phone."""

import csv
from pathlib import Path

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from controller.storage import Store
from tests.browser.playing import button, confirm, press
from tests.controller.test_league import add_game
from tools.phone_pictures.browser import SMALL

MEASURE = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
LONG = "Wolfeschlegelsteinhausenbergerdo"


def unfold(page, title):
    page.locator("summary", has_text=title).last.click()


def layout_faults(page):
    return page.evaluate(MEASURE, {"names": [], "scrolls": True, "smallest": 7})


@pytest.mark.long
def test_a_deck_with_an_own_card_is_saved_chosen_and_deleted(host):
    page = host("--bot-seats", 7).open("Host", SMALL)
    unfold(page, "Cards of your own")
    page.get_by_label("Name of the card").fill("Seer")
    press(page, "Wolves")
    page.get_by_label("What its holder reads").fill("<img src=x> Each night, curse {who}.")
    page.get_by_label("The words to read").fill("Imp, open your eyes.")
    press(page, "Add the card")
    expect(page.get_by_text("There is a card called Seer already.")).to_be_visible()
    page.get_by_label("Name of the card").fill("<b>Imp</b>")
    press(page, "Add the card")
    expect(page.locator(".hand")).to_contain_text("<b>Imp</b>")
    expect(page.locator(".shelf").first).to_contain_text("<img src=x> Each night, curse {who}.")
    expect(page.get_by_label("Name of the card").last).to_have_value("")
    expect(page.locator(".host-dock")).to_contain_text("Only a moderator can rule on <b>Imp</b>.")

    unfold(page, "Saved decks")
    unfold(page, "Ready-made decks")
    page.get_by_role("button", name="Starter").click()
    page.get_by_role("button", name="Unsaved deck 1").click()
    expect(page.locator(".hand")).to_contain_text("<b>Imp</b>")
    page.get_by_label("Save this deck as").fill(LONG)
    page.keyboard.press("Enter")
    expect(page.locator(".saved-deck [aria-pressed=true]")).to_contain_text(LONG)
    expect(page.locator(".saved-deck")).to_have_count(1)
    page.get_by_role("button", name="Starter").click()
    expect(button(page, "Save over")).to_be_visible()
    assert not layout_faults(page)
    confirm(page, "Save over")
    expect(page.locator(".saved-deck [aria-pressed=true]")).to_contain_text("The starter deck.")
    confirm(page, "Delete")
    expect(page.locator(".saved-deck")).to_have_count(0)


@pytest.mark.long
def test_a_card_is_found_in_its_group_or_by_a_search(host):
    page = host("--bot-seats", 7).open("Host", SMALL)
    unfold(page, "Add or take out cards")
    rows, search = page.locator(".shelf li:visible b"), page.get_by_label("Find a card")
    group = page.locator(".card-list summary", has_text="Village: at night")
    expect(rows).to_have_count(0)
    group.click()
    press(page, "Add Witch")
    expect(group).to_contain_text("2 in the deck")

    search.fill(" SÉER")
    expect(rows.first).to_have_text("Seer")
    assert "Sly Wolf" in rows.all_text_contents() and "Witch" not in rows.all_text_contents()
    search.fill("alpha")
    press(page, "Add Alpha")
    expect(page.locator(".hand")).to_contain_text("Alpha")
    expect(search).to_have_value("alpha")
    expect(page.locator(".shelf li:visible").first).to_contain_text("needs a pod or a phone")
    assert not layout_faults(page)
    search.fill("thief")
    press(page, "Add Thief")
    expect(page.get_by_role("heading", name="Deck 9 cards for 7 seats")).to_be_visible()
    expect(page.get_by_text("2 cards are dealt to nobody")).to_be_visible()
    search.fill("dragon")
    expect(page.get_by_text("No card has that")).to_be_visible()
    expect(rows).to_have_count(0)
    search.fill("")
    expect(button(page, "Take out Witch")).to_be_visible()


@pytest.mark.long
def test_the_league_is_shown_between_days_and_downloaded(host, tmp_path):
    with Store.open(tmp_path, threaded=False) as store:
        names = ("=1+1", LONG, "Cleo", "مريم", "Zoë")
        add_game(store, "2020-08-31 20:00", "wolves", names)
        add_game(store, "2020-09-01 20:00", "village", names, moderators=["Mo"])
    page = host().open("Host", SMALL)
    unfold(page, "League")
    press(page, "Show the league")
    cleo = page.locator(".league tr", has_text="Cleo")
    expect(cleo.locator("td")).to_have_text(["2", "1", "50%"])
    expect(cleo).to_contain_text("1 game with a moderator")
    assert not layout_faults(page)
    page.get_by_label("Which games").select_option(label="Seer")
    expect(page.locator(".league tbody th")).to_have_text(["Cleo"])

    page.get_by_label("First day").fill("2020-09-01")
    press(page, "Show the league")
    expect(cleo.locator("td")).to_have_text(["1", "1", "100%"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        games = {row["player"]: row["games"] for row in csv.DictReader(file)}
    assert games == {"'=1+1": "1", LONG: "1", "Cleo": "1", "مريم": "1", "Zoë": "1", "Mo": "0"}
    page.get_by_label("Last day").fill("2020-01-01")
    press(page, "Show the league")
    expect(page.get_by_text("comes after the last")).to_be_visible()
    expect(page.locator(".league")).to_have_count(0)
