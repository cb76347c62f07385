"""Shared phones in a real browser. With WOLFMOOT_PICTURES set to a folder, its screens are saved there."""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor

import tests.browser.needs  # noqa: F401

# isort: split
from playwright.sync_api import expect

from controller.config.settings import Settings
from hardware.phones.messages import GiveTime, SharePhone
from sim.plan import Plan
from tests.browser.playing import button, holding, play_until, press, skip_briefing
from tests.browser.test_evenings import dealt
from tests.browser.test_layout import faults, poses
from tests.controller.rig import Rig
from tools.phone_pictures.browser import LAPTOP, SMALL, StagedPage
from tools.phone_pictures.scenes import LONG_NAMES

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Edith", "Finn", "Greta")
CARDS = ("Werewolf", "Seer", "Villager", "Villager", "Villager", "Villager", "Villager")


def picture(page, name):
    if folder := os.environ.get("WOLFMOOT_PICTURES"):
        page.screenshot(path=f"{folder}/{name}.png")


def take(phone, name):
    """From the cover, or from under another's screen."""
    if (hide := phone.get_by_role("button", name=re.compile("^Hide"))).count():
        hide.click()
    phone.locator(".sharers").get_by_role("button", name=name).click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text(name)


def test_seven_play_werewolf_on_one_phone(host):
    evening = host("--speed", 6, "--seed", 1, "--deal", ",".join(CARDS).lower())
    phone, laptop, board = evening.join("Ada"), evening.laptop(), evening.laptop("Board")
    laptop.get_by_text("Add guests who have no phone").click()
    laptop.get_by_label("Guest's name").click()
    laptop.keyboard.type("".join(f"{name}\n" for name in NAMES[1:]))
    expect(laptop.get_by_role("heading", name="7 players")).to_be_visible()
    offer = laptop.locator(".request", has_text="No phone yet")
    offer.scroll_into_view_if_needed()
    picture(laptop, "host-guests")
    offer.get_by_role("button", name="Ada").click()
    expect(phone.get_by_text("On this phone:")).to_contain_text("Greta")
    picture(phone, "lobby")
    skip_briefing(laptop)

    for name, card in zip(NAMES, CARDS, strict=True):
        expect(phone.get_by_role("heading", name=re.compile(f"Pass to .?{name}"))).to_be_visible()
        expect(board.get_by_role("heading", name=re.compile(f"Pass the phone to .?{name}"))).to_be_visible()
        expect(phone.get_by_label("Hold to see your card")).to_have_count(0)
        picture(phone, "cover")
        phone.get_by_role("button", name=re.compile("^I am")).click()
        with holding(phone) as secrets:
            expect(secrets).to_contain_text(card)
        # What one player has looked up must be gone for the next.
        press(phone, "Cards")
        expect(phone.locator(".cards-panel")).not_to_have_attribute("data-seen", "")
        phone.locator(".cards-panel").evaluate("panel => panel.dataset.seen = ''")
        press(phone, "Table")
        picture(phone, "reading")
        press(phone, "Ready")

    holders = set()
    expect(phone.locator(".phase")).to_have_text("Night 1")
    while phone.locator(".phase").inner_text() == "Night 1":
        if phone.locator(".pass-on .avatar").count():
            picture(phone, "night-cover")
            picture(board, "board-night")
        if phone.locator(".confirm").count():
            holders.add(phone.locator("h1 b").inner_text())
        play_until(iter([False, True]).__next__, [phone], laptop)
    assert holders >= set(NAMES)

    expect(phone.get_by_role("heading", name="Anyone may accuse")).to_be_visible()
    picture(phone, "day-cover")
    take(phone, "Ben")
    picture(phone, "day-holder")
    press(phone, "Accuse")
    phone.locator(".table-panel .option", has_text="Ada").click()
    phone.locator(".confirm").click()
    expect(button(phone, "Second")).to_have_count(0)
    expect(phone.get_by_text("stands accused").first).to_be_visible()
    take(phone, "Cleo")
    press(phone, "Second")
    expect(phone.get_by_text("needs this phone next").first).to_be_visible()
    picture(phone, "wanted")
    play_until(button(phone, "Play again").count, [phone], laptop)

    expect(board.locator(".centre h2")).to_contain_text("village wins")
    expect(board.locator(".recap")).to_contain_text("Yes: Ada, Ben, Cleo, Dev, Edith, Finn and Greta")
    picture(phone, "ending")
    picture(board, "board-ending")
    press(phone, "Play again")
    expect(phone.get_by_role("heading", name=re.compile("Pass to .?Ada"))).to_be_visible()


def test_the_host_moves_a_seat_to_a_neighbour_and_back_and_gives_it_more_time(host):
    _, laptop, ada, ben = dealt(host, "Ada", "Ben")
    row = laptop.locator(".sitter").first
    row.locator("summary").first.click()
    row.get_by_role("button", name="2 × time").click()
    expect(ben.locator(".player").first).to_contain_text("2 × time")
    row.get_by_text("Play on the phone of").click()
    picture(laptop, "host-seat")
    row.get_by_role("button", name="Ben").click()
    press(laptop, "Yes")
    expect(ada.get_by_text("You are playing on the phone of")).to_be_visible()
    expect(ada.get_by_label("Hold to see your card")).to_have_count(0)
    picture(ada, "moved")
    take(ben, "Ada")
    with holding(ben) as secrets:
        expect(secrets).to_contain_text("Seer")
    press(ada, "Play on this phone again")
    press(laptop, "Allow")
    with holding(ada) as secrets:
        expect(secrets).to_contain_text("Seer")
    expect(ben.get_by_role("heading", level=1)).to_contain_text("Ben")


def shared_scenes():
    """One screen of each kind, up to a vote of twelve with long names, who share two phones."""
    plan = Plan(seats=12, table="phones", phones=3, seed=1, dealing="table", laptop=True)
    table, scenes = Rig(plan, Settings(names=LONG_NAMES[:12])), {}
    table.until("ready")
    table.send(table.host_page, GiveTime(2, 150))
    table.send(table.host_page, SharePhone((5,), 1))
    pages = [*table.sim.phones.pages.values(), table.host_page, table.board_page]
    while not any("say yes" in line for line in table.lines[-2:]):
        table.wait(0.5)
        for page in pages:
            screen, shared = page.screen, getattr(page.screen, "shared", None)
            hands = shared and (shared.covered, shared.called in (0, shared.holder))
            kind = (
                page.kind,
                screen.public.night,
                bool(screen.room.passing),
                hands,
                *(it.kind for it in page.asks),
            )
            scenes.setdefault(kind, page.sent)
    table.close()
    return {kind: json.loads(sent) for kind, sent in scenes.items()}


def test_covers_and_the_hosts_controls_fit_a_small_phone(device):
    with ThreadPoolExecutor(1) as pool:
        scenes = pool.submit(shared_scenes).result()
    staged, found = {}, {}
    for kind, screen in scenes.items():
        if (page := screen["page"]) not in staged:
            staged[page] = StagedPage(device(LAPTOP if page == "board" else SMALL), screen)
            staged[page].page.emulate_media(reduced_motion="reduce")
        staged[page].show(screen)
        for pose in poses(staged[page].page, thorough=True):
            found |= dict.fromkeys(faults(staged[page]), (kind, pose))
    assert len(scenes) > 15 and not found, "\n".join(f"{fault} {where}" for fault, where in found.items())
