"""Browsers that get no WebSocket, and a table that goes off. For only one, see `test_evenings.py`."""

import sys

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from tests.browser.playing import Evening, button, play_until, press, skip_briefing
from tools.phone_pictures.browser import HOST, LAPTOP

# Each stands in for the browser's WebSocket, in every page of a device.
REFUSED = """window.WebSocket = class {
    constructor() { setTimeout(() => this.onclose?.()); }
    close() {}
}"""
HANGS = "window.WebSocket = class { close() {} }"
MISSING = "delete window.WebSocket"
# Notes all that the page ever says is wrong.
WARNINGS = """window.warnings = "";
new MutationObserver(() => { warnings += document.querySelector("[role=alert]")?.textContent ?? ""; })
    .observe(document, {subtree: true, childList: true, characterData: true});"""


def with_scripts(evening: Evening, *scripts):
    """Devices that are made from now on run these first."""
    plain = evening.device

    def device(*size):
        page = plain(*size)
        for script in scripts:
            page.context.add_init_script(script)
        return page

    evening.device = device
    return evening


def test_a_whole_game_is_played_with_websockets_blocked(host):
    evening = with_scripts(host("--speed", 8, "--seed", 1, "--bot-seats", 3), REFUSED)
    phones = [evening.join(name) for name in ("Ada", "李雷")]
    laptop, board = evening.laptop(), evening.laptop("Board")
    skip_briefing(laptop)

    answers = play_until(button(phones[0], "Play again").count, phones, laptop)

    assert all(answers.values())
    for page in (*phones, laptop, board):
        expect(page.locator(".recap .chapter").first).to_be_visible()
    phones[1].reload()
    expect(phones[1].get_by_role("heading", level=1)).to_contain_text("李雷")


@pytest.mark.parametrize("socket", [HANGS, MISSING], ids=["hangs", "missing"])
def test_a_socket_that_never_opens_gives_way_to_http_and_the_wifi_is_not_blamed(host, socket):
    evening = with_scripts(host(), socket, WARNINGS)
    ada = evening.join("Ada")
    assert "Wi-Fi" not in ada.evaluate("warnings")


def test_the_wifi_is_blamed_once_http_has_failed_too(host):
    evening = with_scripts(host(), REFUSED)
    page = evening.device()
    page.route("**/poll/*", lambda route: route.abort())
    page.goto(evening.urls["Join"])
    expect(page.get_by_role("alert")).to_contain_text("same Wi-Fi")
    page.unroute("**/poll/*")
    expect(page.get_by_label("Your name")).to_be_visible()


def test_more_tabs_than_the_browser_has_connections_take_turns(host):
    evening = with_scripts(host(), REFUSED)
    laptop = evening.laptop()
    boards = [laptop.context.new_page() for _ in range(6)]
    for board in boards:
        board.goto(evening.urls["Board"])
    press(laptop, "Add a bot")
    for board in boards:
        expect(board.locator(".name")).to_have_count(1)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_pages_are_told_that_the_table_is_off_and_come_back_with_it(host):
    evening = host()
    pages = [evening.join("Ada"), evening.laptop("Board"), with_scripts(evening, REFUSED).join("Ben")]
    expect(pages[1].locator(".name")).to_have_count(2)
    evening.interrupt()
    for page in pages:
        expect(page.get_by_role("alert")).to_contain_text("The table has been turned off.")
    evening.start()
    for page in (pages[0], pages[2]):
        expect(page.get_by_text("has been turned off")).to_have_count(0)


@pytest.mark.parametrize(("folder", "shows"), [("", "#name"), ("board", ".board")])
def test_the_code_may_be_typed_in_arabic_digits(host, device, folder, shows):
    evening, page = host(), device(LAPTOP)
    code = "".join(chr(0x660 + int(digit)) for digit in evening.urls["Join"].rpartition("/")[2])
    page.goto(f"http://{HOST}:{evening.port}/{folder}")
    page.get_by_label("The table's code").fill(f"\u200f{code[:3]} {code[3:]}")
    press(page, "Enter")
    expect(page.locator(shows)).to_be_visible()
    page.evaluate("localStorage.clear()")
    page.goto(f"http://{HOST}:{evening.port}/{folder or 'j'}/\u200f{code}\u200e")
    expect(page.locator(shows)).to_be_visible()
