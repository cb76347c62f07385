"""Phones in their own languages: the switch, the layout in German and Chinese, and the light at night."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from itertools import product

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from tests.browser.playing import holding, light
from tests.browser.test_layout import UNFOLD, faults, poses
from tools.phone_pictures.browser import LAPTOP, SMALL, StagedPage, site_in
from tools.phone_pictures.moderated import MODERATED
from tools.phone_pictures.scenes import EVENINGS, distinct, record

FULLEST = ("sheriff-16", "pointing-16", "werewolf-40", "mercia-16", "box-16", "moderated-mercia")
SIZES = {"seat": SMALL, "host": SMALL, "moderator": SMALL, "board": LAPTOP}


def in_a_thread(work, *given, **more):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work, *given, **more).result()


def test_a_phone_takes_its_browsers_language_and_keeps_its_seat_through_the_switch(host, device):
    evening = host("--language", "de")
    page = device(locale="fr-CA")
    page.goto(evening.urls["Join"])
    page.get_by_label("Votre nom").fill("Ada")
    page.get_by_label("Votre nom").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Ada")
    expect(page.locator("main")).to_contain_text("Loup-Garou")
    page.locator("nav .tab").last.click()
    page.get_by_label("Langue").select_option("zh")
    expect(page.locator("main")).to_contain_text("狼人杀")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Ada")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "zh")

    page.goto(evening.urls["Board"])
    expect(page.locator("body")).to_contain_text("Werwolf")
    laptop = evening.laptop()
    expect(laptop.get_by_text("run: wolfmoot voice --language de")).to_be_visible()
    laptop.get_by_label("Language").select_option("es")
    expect(laptop.locator("main")).to_contain_text("Hombres Lobo")

    evening.interrupt()
    laptop.get_by_label("Idioma").select_option("fr")
    evening.start("--language", "zh")
    expect(laptop.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("html")).to_have_attribute("lang", "zh")


@pytest.mark.parametrize(
    ("language", "evening"), [*product(("de", "zh"), FULLEST), *product(("es", "fr"), FULLEST[-1:])]
)
def test_nothing_overlaps_is_clipped_or_breaks(device, language, evening):
    pages, found = {}, {}
    for name, scene in distinct(in_a_thread((EVENINGS | MODERATED)[evening], language=language)).items():
        if (kind := scene.screen["page"]) not in pages:
            (page := device(SIZES[kind])).emulate_media(reduced_motion="reduce")
            pages[kind] = StagedPage(page, scene.screen, site=site_in(language))
        pages[kind].show(scene.screen, scene.now)
        for pose in poses(pages[kind].page, thorough=True):
            found |= dict.fromkeys(faults(pages[kind]), f"{name}, {pose}")
    for kind in {"seat", "moderator"} & pages.keys():
        for tab in pages[kind].page.locator("nav .tab").all():
            tab.click()
            pages[kind].page.evaluate(UNFOLD, True)
            found |= dict.fromkeys(faults(pages[kind]), f"{kind}, {tab.text_content()}")
    assert not found, "\n".join(f"{fault} ({where})" for fault, where in found.items())


@pytest.mark.parametrize("game", ["werewolf", "mercia"])
def test_at_night_every_screen_gives_nearly_the_same_light_in_every_language(device, game):
    """On a small phone, where words cover the most."""
    lights = {}
    for language in ("en", "de", "es", "fr", "zh"):
        scenes = distinct(in_a_thread(record, game, 7, night="together", language=language))
        nights = [it for name, it in scenes.items() if name.startswith("seat-playing-night")][:8]
        assert len(nights) >= 4
        staged, its = StagedPage(device(SMALL), nights[0].screen, site=site_in(language)), []
        for scene in nights:
            screen = deepcopy(scene.screen)
            screen["public"]["closes_at"] = scene.now + 600_000
            staged.show(screen, scene.now)
            its.append(light(staged.page.screenshot()))
            with holding(staged.page):
                its.append(light(staged.page.screenshot()))
        lights[language] = min(its), max(its)
    print({language: f"{least:.2%} to {most:.2%} of white" for language, (least, most) in lights.items()})
    every = [it for each in lights.values() for it in each]
    assert max(every) < 0.02 and max(every) / min(every) < 1.2
