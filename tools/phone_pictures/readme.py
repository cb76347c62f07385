"""The manual's pictures: five phones side by side, the board, and the ring at night."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser

from tools.phone_pictures.browser import LAPTOP, StagedPage, chromium, new_device
from tools.phone_pictures.scenes import Scene, record

PATH = Path("docs/images/phones.png")
BOARD_PATH = Path("docs/images/board.png")
RING_PATH = Path("docs/images/night-ring.png")
PHONE = (360, 720)
SHEET = """<body style="margin:0;background:linear-gradient(#0b0e24,#283260 65%,#7a5468)">
<div style="display:flex;gap:22px;padding:28px">{}</div>"""
FRAME = """<img src="data:image/png;base64,{}"
style="flex:1;min-width:0;border:7px solid #050408;border-radius:26px;box-shadow:0 0 0 1px #6a6278">"""


def _picture(browser: Browser, scene: Scene, hold: bool = False, choose: bool = False) -> bytes:
    page = new_device(browser, PHONE, 2)
    StagedPage(page, scene.screen, scene.now)
    if choose:
        page.locator(".table-panel > .choices button").last.click()
    if hold:
        page.locator(".card-back").hover()
        page.mouse.down()
    page.wait_for_timeout(700)
    picture = page.screenshot()
    page.context.close()
    return picture


def write() -> None:
    werewolf, mercia = record("werewolf", 8, first=True, night="together"), record("mercia", 8)
    vote = record("werewolf", 16)["board-playing+vote-ballots"]
    with chromium() as browser:
        pictures = [
            _picture(browser, werewolf["seat-stranger"]),
            _picture(browser, werewolf["seat-playing-night-seer"], choose=True),
            _picture(browser, mercia["seat-playing"], hold=True),
            _picture(browser, werewolf["seat-playing-nominate"], choose=True),
            _picture(browser, werewolf["seat-playing-vote"]),
        ]
        sheet = new_device(browser, (1600, 630))
        sheet.set_content(SHEET.format("".join(FRAME.format(b64encode(it).decode()) for it in pictures)))
        sheet.locator("div").screenshot(path=PATH)
        board = new_device(browser, LAPTOP)
        StagedPage(board, vote.screen, vote.now)
        board.wait_for_timeout(1500)
        board.screenshot(path=BOARD_PATH)
        ring = new_device(browser, LAPTOP)
        night = next(it.screen for name, it in werewolf.items() if name.startswith("board-playing-night"))
        StagedPage(ring, night | {"night_ring": True, "lamps": {"seat-3": "steady"}}, folder="ring")
        ring.screenshot(path=RING_PATH)
