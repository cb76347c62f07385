"""Games that are run from the moderator's page, on a small phone."""

import re

import tests.browser.needs  # noqa: F401

# isort: split
from playwright.sync_api import expect

from sim import plan
from tests.browser.playing import button, confirm, press, skip_briefing
from tools.phone_pictures.browser import MEDIUM

NAMES = (*plan.NAMES[:19], "<b>Zoë</b>")
DEAL = ["werewolf", "werewolf", "seer", "witch", *["villager"] * 16]


def tap(page, start):
    page.get_by_role("button", name=re.compile(f"^{re.escape(start)}")).click()


def tile(page, name):
    page.locator(".tiles .option").filter(has=page.locator("b", has_text=re.compile(f"{name}$"))).click()


def asked(page, words):
    expect(page.locator(".question h2")).to_contain_text(words)


def pick(page, question, name):
    asked(page, question)
    tile(page, name)
    tap(page, "Confirm")


def accuse(page, name):
    asked(page, "Talk it over")
    tile(page, "Edith")
    page.get_by_role("button", name=re.compile("^Accuse said by .?Edith")).click()
    pick(page, "Whom do you accuse?", name)
    asked(page, "Will you second it?")
    tile(page, "Finn")
    tap(page, "Second")
    asked(page, "Speak for your life")
    tap(page, "Next")
    asked(page, f"Shall {name} hang?")


def hang(page, name, hands):
    accuse(page, name)
    for voter in hands:
        tile(page, voter)
    expect(page.locator(".dock")).to_contain_text(re.compile(f"Hands: .?{len(hands)}.? up"))
    tap(page, "Record the vote")


def test_twenty_play_werewolf_from_the_moderators_page_alone(host):
    page = host("--speed", 6, "--moderator", "--deal", ",".join(DEAL)).open("Moderator", MEDIUM)
    page.get_by_text("Add guests who have no phone").click()
    for name in NAMES:
        page.get_by_label("Guest's name").fill(name)
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="20 players")).to_be_visible()
    page.get_by_text("How you moderate").click()
    tap(page, "I speak")
    skip_briefing(page)

    expect(button(page, "Show each their card")).to_be_visible()
    press(page, "Show each their card")
    for name, card in zip(NAMES, DEAL, strict=True):
        expect(page.locator(".verdict")).to_contain_text(name)
        tap(page, "Show")
        expect(page.locator(".big")).to_have_text(card.title())
        assert not any(other in page.inner_text("body") for other in NAMES if other != name)
        tap(page, "Hide it")
    press(page, "Back to moderating")
    tap(page, "Next")

    expect(page.get_by_role("log")).to_contain_text("Werewolves, open your eyes")
    tile(page, "Sami")
    tap(page, "Confirm")
    expect(page.locator(".picked")).to_contain_text("Ada")
    tap(page, "Next")
    expect(page.get_by_role("log")).to_contain_text("Witch, open your eyes")
    confirm(page, "Back a step")
    expect(page.get_by_role("log")).to_contain_text("Werewolves, open your eyes")
    pick(page, "Kill whom?", "Rosa")
    tap(page, "Next")
    expect(page.get_by_role("log")).to_contain_text("Witch, open your eyes")
    tap(page, "Next")
    press(page, "Yes")
    expect(page.get_by_role("log")).to_contain_text("Now the Seer")
    pick(page, "Look at whom?", "Ben")
    expect(page.locator(".told")).to_contain_text("A wolf")
    press(page, "Show them")
    expect(page.locator(".verdict")).to_have_text("A wolf")
    press(page, "Hide it")
    press(page, "So far")
    expect(page.locator(".chapter")).to_contain_text(re.compile("points at .?Rosa"))
    tap(page, "Now")
    tap(page, "Next")

    expect(page.get_by_role("log")).to_contain_text(re.compile("Rosa.* is dead"))
    hang(page, "Ben", NAMES[2:13])
    expect(page.locator(".step")).to_contain_text("Night falls")
    tap(page, "Next")
    asked(page, "Kill whom?")
    press(page, "Pause or undo")
    expect(page.locator(".menu")).to_be_visible()
    tap(page, "Undo")
    tap(page, "Take back")
    asked(page, "Shall Ben hang?")
    press(page, "Cards")
    for wolf in ("2", "1"):
        page.get_by_role("button", name=re.compile(rf"^{wolf}\s")).click()
        confirm(page, "Kill")

    expect(page.locator(".recap")).to_contain_text("This game had a moderator")
    expect(page.locator(".host-panel .story").first).to_contain_text("village")
    tap(page, "Now")
    press(page, "Go on in the Host tab")
    expect(page.locator(".menu")).to_be_visible()


def test_an_election_is_entered_by_hand_and_the_vote_shows_whose_hand_counts_twice(host):
    flags = ("--option", "sheriff=true", "--option", "first_kill=never")
    page = host("--speed", 6, "--moderator", *flags, "--deal", ",".join(DEAL[1:3] + DEAL[4:9])).open(
        "Moderator", MEDIUM
    )
    page.get_by_text("Add guests who have no phone").click()
    for name in NAMES[:7]:
        page.get_by_label("Guest's name").fill(name)
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="7 players")).to_be_visible()
    skip_briefing(page)
    confirm(page, "Go on without the slow ones")
    for step in ("Night falls", "Werewolves, close your eyes"):
        press(page, f"Next {step}")
    pick(page, "Look at whom?", "Ada")
    tap(page, "Next")
    press(page, "Next Vote now")
    asked(page, "Elect whom?")
    tile(page, "Cleo")
    expect(page.get_by_text("Now tap whoever picks")).to_be_visible()
    for voter in NAMES[:7]:
        tile(page, voter)
    tap(page, "Record")
    accuse(page, "Ada")
    expect(page.locator(".tiles .option").nth(2)).to_contain_text("2 votes")


def test_a_players_browser_is_refused_the_page_and_a_guest_is_given_it(host):
    evening = host("--moderator")
    ada, ben, laptop = evening.join("Ada"), evening.join("Ben"), evening.laptop()
    ada.goto(evening.urls["Moderator"])
    expect(ada.get_by_role("alert")).to_contain_text("This device has a seat")
    ada.get_by_role("link", name="Back to your seat").click()

    row = laptop.locator(".sitter").last
    row.locator("summary").first.click()
    row.get_by_text("Make them the moderator").click()
    press(laptop, "Yes")
    expect(ada.locator(".notice")).to_contain_text(re.compile("Ben.? is the moderator"))
    expect(ben.get_by_role("heading", level=1)).to_contain_text("Moderator")

    confirm(laptop, "Take their page back")
    expect(ben.get_by_label("Your name")).to_be_visible()


def test_the_page_closes_when_another_tab_of_its_browser_takes_a_seat(host):
    evening = host("--moderator")
    page = evening.open("Moderator")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Moderator")
    tab = page.context.new_page()
    tab.goto(evening.urls["Join"])
    tab.get_by_label("Your name").fill("Ada")
    press(tab, "Join")
    expect(page.get_by_role("alert")).to_contain_text("This device has a seat")
