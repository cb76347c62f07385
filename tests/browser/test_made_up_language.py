"""The real pages, in a language that marks every message: no word is drawn or labelled without the mark."""

from concurrent.futures import ThreadPoolExecutor

import tests.browser.needs  # noqa: F401

# isort: split
import pytest

from controller import art
from controller.languages import Languages
from hardware.phones.site import Site
from sim.plan import NAMES
from tests import made_up_language
from tests.made_up_language import CODE, NUMERALS, unmarked
from tools.phone_pictures.browser import LAPTOP, LARGE, StagedPage
from tools.phone_pictures.scenes import distinct, record

# Hidden text counts too, since a screen reader or a tap can bring it out.
TEXTS = """() => {
    const texts = [document.title], nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
        if (!nodes.currentNode.parentElement.closest("script, noscript")) texts.push(nodes.currentNode.data);
    }
    for (const element of document.body.querySelectorAll("*")) {
        texts.push(...["title", "aria-label", "placeholder", "alt"].map(name => element.getAttribute(name)));
        for (const part of ["::before", "::after"]) {
            texts.push(getComputedStyle(element, part).content.match(/^"(.*)"/)?.[1]);
        }
    }
    return texts.filter(Boolean);
}"""


def texts_on(page):
    """As the page is sent, with its card held, and on each of its tabs."""
    yield from page.evaluate(TEXTS)
    if (card := page.locator(".card-back")).count():
        card.dispatch_event("keydown", {"key": " "})
        yield from page.evaluate(TEXTS)
        card.dispatch_event("keyup", {"key": " "})
    tabs = page.locator("nav button")
    for place in reversed(range(tabs.count())):
        tabs.nth(place).dispatch_event("click")
        yield from page.evaluate(TEXTS)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("werewolf", {"night": "together"}),
        ("werewolf", {"dealing": "own-cards", "night": "called", "vote": "point"}),
        ("mercia", {"night": "together"}),
        ("mercia-box", {"dealing": "menu"}),
    ],
)
def test_no_page_of_an_evening_has_an_unmarked_word(device, monkeypatch, game, options):
    made_up_language.install(monkeypatch)
    site = Site(art.svg, Languages(CODE).for_pages())
    with ThreadPoolExecutor(1) as pool:
        scenes = distinct(pool.submit(record, game, 7, language=CODE, **options).result())
    pages, found = {}, {}
    for name, scene in scenes.items():
        if (kind := scene.screen["page"]) not in pages:
            pages[kind] = StagedPage(device(LARGE if kind == "seat" else LAPTOP), scene.screen, site=site)
        pages[kind].show(scene.screen, scene.now)
        room = scene.screen["room"]
        own = (*NAMES, *NUMERALS, room["join_url"], room["join_url"].partition("//")[2])
        own += (f"wolfmoot voice --language {CODE}",)
        found |= {text: name for text in texts_on(pages[kind].page) if unmarked(text, own)}
    assert len(pages) == 3 and found == {}
