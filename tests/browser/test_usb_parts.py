"""Looking for parts from the host's page. It is staged: a real table would open this computer's ports."""

import tests.browser.needs  # noqa: F401

# isort: split
from playwright.sync_api import expect

from tools.phone_pictures.browser import LAPTOP, StagedPage, new_device


def test_the_page_warns_then_asks_for_a_search_and_shows_what_was_found(browser, scenes):
    lobby = next(it.screen for it in scenes.values() if it.screen.get("setup"))
    page = new_device(browser, LAPTOP)
    staged = StagedPage(page, lobby | {"usb_parts": {"lines": [], "searching": False}})
    page.get_by_text("Card reader and pixel string").click()
    expect(page.get_by_text("can reset a 3D printer")).to_be_visible()
    assert staged.sent == []
    page.get_by_role("button", name="Look for them").click()
    staged.show(lobby | {"usb_parts": {"lines": ["Asking what is on COM3."], "searching": True}})
    expect(page.get_by_role("button", name="Looking…")).to_be_disabled()
    assert staged.sent == [{"type": "find-parts"}]
    staged.show(lobby | {"usb_parts": {"lines": ["The card reader is on COM3."], "searching": False}})
    expect(page.get_by_text("The card reader is on COM3.")).to_be_visible()
    page.context.close()
