"""python -m tools.phone_pictures [--only PATTERN] [--language CODE] [--readme]

Writes each screen to build/phones, with long names, at sizes from a small phone's to a television's.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools.phone_pictures import readme
from tools.phone_pictures.browser import (
    LAPTOP,
    LARGE,
    MEDIUM,
    SMALL,
    TELEVISION,
    StagedPage,
    chromium,
    new_device,
    site_in,
)
from tools.phone_pictures.moderated import MODERATED
from tools.phone_pictures.scenes import EVENINGS, Scene, distinct

SIZES = {
    "seat": (SMALL, MEDIUM, LARGE),
    "host": (SMALL, LARGE, LAPTOP),
    "moderator": (SMALL, LARGE, LAPTOP),
    "board": (LARGE, LAPTOP, TELEVISION),
}
# The scenes in which the seat page's other panels are opened too.
TOURED = re.compile(r"seat-(joining|playing(-night)?(-vote)?)($|\+)")
UNFOLDED = re.compile(r"^(seat|host)-(stranger|joining|ending)")
# For the emblems to come, and a new prompt to settle.
LOAD_MS = 650


def poses(page: Page, name: str) -> Iterator[str]:
    """Work the page as its reader would, and yield a suffix for each picture."""
    yield ""
    if (groups := page.locator(".groups button")).count():
        groups.first.click()
        yield "-group"
    if (choices := page.locator(".table-panel > .choices button:not([data-barred])")).count():
        choices.last.click()
        yield "-chosen"
    if TOURED.match(name) and page.locator(".card-back").count():
        page.locator(".card-back").focus()
        page.keyboard.down("Space")
        page.wait_for_timeout(LOAD_MS)
        yield "-held"
        page.keyboard.up("Space")
        tabs = page.locator("nav .tab")
        for place, tab in enumerate(("log", "cards", "more"), 1):
            tabs.nth(place).click()
            yield f"-{tab}"
        tabs.first.click()
    if page.locator(".asides details").count():
        page.locator(".asides summary").first.click()
        yield "-aside"
        page.locator(".asides summary").first.click()
    if UNFOLDED.search(name):
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        size = page.viewport_size
        assert size is not None
        more = page.locator(".panel, .doorway").first.evaluate("it => it.scrollHeight - it.clientHeight")
        page.set_viewport_size({"width": size["width"], "height": size["height"] + more})
        yield "-unfolded"
        page.set_viewport_size(size)
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = false")


def photograph(
    browser: Browser, scenes: dict[str, Scene], prefix: Path, widths: list[int], language: str
) -> None:
    for kind, sizes in SIZES.items():
        mine = {name: scene for name, scene in scenes.items() if scene.screen["page"] == kind}
        for size in [size for size in sizes if mine and (not widths or size[0] in widths)]:
            page = new_device(browser, size)
            page.on("pageerror", lambda error: print(f"The page failed: {error}"))
            staged = StagedPage(page, next(iter(mine.values())).screen, site=site_in(language))
            for name, scene in mine.items():
                staged.show(scene.screen, scene.now)
                page.wait_for_timeout(LOAD_MS)
                for pose in poses(page, name):
                    page.screenshot(path=f"{prefix}-{name}{pose}-{size[0]}.png")
            page.context.close()


def main() -> None:
    evenings = EVENINGS | MODERATED
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--evening", choices=evenings, action="append")
    parser.add_argument("--only", default="", help="only the screens whose names match")
    parser.add_argument("--language", default="en")
    parser.add_argument("--width", type=int, action="append", default=[])
    parser.add_argument("--out", type=Path, default=Path("build/phones"))
    parser.add_argument("--readme", action="store_true", help="write only the manual's pictures")
    arguments = parser.parse_args()
    if arguments.readme:
        return readme.write()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for evening in arguments.evening or evenings:
        recorded = evenings[evening](language=arguments.language)
        scenes = {name: it for name, it in recorded.items() if re.search(arguments.only, name)}
        with chromium() as browser:
            photograph(
                browser, distinct(scenes), arguments.out / evening, arguments.width, arguments.language
            )
        print(f"{evening}: {len(scenes)} screens in {arguments.out}")
    return None


if __name__ == "__main__":
    main()
