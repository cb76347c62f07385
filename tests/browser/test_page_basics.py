"""What all three pages share: patches, the log's length, and what iPhones and old browsers need."""

import json
from copy import deepcopy

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from hardware.phones.patches import changes
from sim.phones.page import LOG_LINES
from tests.browser.playing import button, press
from tests.hardware.phones.test_patches import pairs
from tools.phone_pictures.browser import LAPTOP, StagedPage


@pytest.fixture
def seat(scenes):
    return deepcopy(scenes["seat-playing-vote"].screen)


@pytest.fixture(params=["seat", "board", "host"])
def lobby(request, scenes):
    screens = (scene.screen for scene in scenes.values())
    return next(it for it in screens if it["page"] == request.param and it["room"]["seating"])


def lines(first, last):
    return [{"text": f"Line {n}", "heading": False, "seat": 0, "undone": False} for n in range(first, last)]


def test_the_page_makes_of_each_patch_what_the_table_meant(device, seat):
    cases = [[old.decode(), changes(old, new).decode(), new.decode()] for old, new in pairs(500)]
    wrong = StagedPage(device(), seat).page.evaluate(
        """async cases => {
            const { patched } = await import("/patch.js");
            const same = (it, text) => JSON.stringify(it) === JSON.stringify(JSON.parse(text));
            return cases.filter(([old, patch, wanted]) => {
                const original = JSON.parse(old);
                return !same(patched(original, JSON.parse(patch)), wanted) || !same(original, old);
            });
        }""",
        cases,
    )
    assert wrong == []


def test_only_the_latest_lines_of_the_log_are_drawn_until_earlier_ones_are_asked_for(device, seat):
    seat["public"]["log"] = lines(0, 100)
    staged = StagedPage(device(), seat)
    page, drawn = staged.page, staged.page.locator(".log p")
    press(page, "Log")
    expect(drawn).to_have_count(100)
    expect(button(page, "Show earlier")).to_have_count(0)
    assert (staged.hello["patches"], staged.hello["log_lines"]) == (True, LOG_LINES)

    staged.sockets[-1].send(json.dumps({"type": "patch", "now": 0, "changes": [], "log": lines(100, 300)}))
    expect(drawn).to_have_text([it["text"] for it in lines(100, 300)])

    seat["public"]["log"] = lines(0, 300)
    press(page, "Show earlier")
    expect(drawn).to_have_count(300)
    expect(button(page, "Show earlier")).to_have_count(0)
    assert staged.hello["log_lines"] > 300


def test_nothing_can_be_selected_but_fields_and_the_address(device, lobby):
    page = StagedPage(device(LAPTOP), lobby).page
    wrong = page.evaluate(
        """() => [...document.querySelectorAll("body, #page *")]
            .filter(it => {
                const selectable = getComputedStyle(it).userSelect !== "none";
                return selectable !== Boolean(it.closest("input, textarea, .address, .code"));
            })
            .map(it => it.outerHTML.slice(0, 80))"""
    )
    assert wrong == []


def test_nothing_lies_under_the_notch_of_a_phone_on_its_side(device, lobby):
    page = StagedPage(device((500, 360)), lobby).page
    insets = {"insets": {"left": 44, "right": 30}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    box = page.locator("#page > *").first.bounding_box()
    assert box["x"] >= 44 and box["x"] + box["width"] <= 500 - 30


@pytest.mark.parametrize("lack", ["CSS.supports = () => false", "delete window.CSS"])
def test_a_browser_that_is_too_old_says_so(device, lobby, lack):
    page = StagedPage(device(), lobby).page
    expect(page.get_by_text("too old")).to_be_hidden()
    page.add_init_script(lack)
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.locator("#page")).to_be_hidden()
