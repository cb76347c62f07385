"""The manual's pictures: phones side by side, the moderator's page, the board, and the ring at night."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser

from tools.phone_pictures import moderated
from tools.phone_pictures.browser import LAPTOP, StagedPage, chromium, new_device
from tools.phone_pictures.scenes import Scene, record

PATH = Path("docs/images/phones.png")
BOARD_PATH = Path("docs/images/board.png")
MODERATOR_PATH = Path("docs/images/moderator.png")
RING_PATH = Path("docs/images/night-ring.png")
CHOICE = ".table-panel > .choices button"
HANDS = [f".tiles > :nth-child({place})" for place in (1, 2, 4, 5, 7, 9)]
PHONE = (360, 720)
SHEET = """<body style="margin:0;background:linear-gradient(#0b0e24,#283260 65%,#7a5468)">
<div style="display:flex;gap:22px;padding:28px">{}</div>"""
FRAME = """<img src="data:image/png;base64,{}"
style="flex:1;min-width:0;border:7px solid #050408;border-radius:26px;box-shadow:0 0 0 1px #6a6278">"""


def _picture(browser: Browser, scene: Scene, hold: bool = False, taps: Sequence[str] = ()) -> bytes:
    page = new_device(browser, PHONE, 2)
    StagedPage(page, scene.screen, scene.now)
    for target in taps:
        page.locator(target).last.click()
    if hold:
        page.locator(".card-back").hover()
        page.mouse.down()
    page.wait_for_timeout(1400)
    picture = page.screenshot()
    page.context.close()
    return picture


def _side_by_side(browser: Browser, pictures: list[bytes], path: Path) -> None:
    sheet = new_device(browser, (320 * len(pictures), 630))
    sheet.set_content(SHEET.format("".join(FRAME.format(b64encode(it).decode()) for it in pictures)))
    sheet.locator("div").screenshot(path=path)


def write() -> None:
    werewolf, mercia = record("werewolf", 8, first=True, night="together"), record("mercia", 8)
    vote = record("werewolf", 16)["board-playing+vote-ballots"]
    by_hand = moderated.record("werewolf", 12)
    with chromium() as browser:
        pictures = [
            _picture(browser, werewolf["seat-stranger"]),
            _picture(browser, werewolf["seat-playing-night-seer"], taps=[CHOICE]),
            _picture(browser, mercia["seat-playing"], hold=True),
            _picture(browser, werewolf["seat-playing-nominate"], taps=[CHOICE]),
            _picture(browser, werewolf["seat-playing-vote"]),
        ]
        _side_by_side(browser, pictures, PATH)
        pictures = [
            _picture(browser, by_hand["moderator-playing-night-wolves"]),
            _picture(browser, by_hand["moderator-playing-night-note"]),
            _picture(browser, by_hand["moderator-playing-vote-vote"], taps=HANDS),
            _picture(browser, by_hand["moderator-playing-vote-vote"], taps=[".tab:nth-child(2)"]),
        ]
        _side_by_side(browser, pictures, MODERATOR_PATH)
        board = new_device(browser, LAPTOP)
        StagedPage(board, vote.screen, vote.now)
        board.wait_for_timeout(1500)
        board.screenshot(path=BOARD_PATH)
        ring = new_device(browser, LAPTOP)
        night = next(it.screen for name, it in werewolf.items() if name.startswith("board-playing-night"))
        StagedPage(ring, night | {"night_ring": True, "lamps": {"seat-3": "steady"}}, folder="ring")
        ring.screenshot(path=RING_PATH)
