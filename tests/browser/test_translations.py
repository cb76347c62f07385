"""The pages in another language than English."""

from copy import deepcopy

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from hardware.phones.site import Site
from hardware.phones.translations import PageLanguages, Translations
from tests.browser.playing import button
from tools.phone_pictures.browser import LAPTOP, StagedPage

POLISH = Translations(
    "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2",
    {
        "Wolfmoot: the host": "Wolfmoot: gospodarz",
        "Start": "Zacznij",
        "{n} player": ["{n} gracz", "{n} gracze", "{n} graczy"],
        "Here already: {names}": "{names} już tu są",
        "{list}, {next}": "{list}; {next}",
    },
)
SITE = Site(languages=PageLanguages("pl", {"pl": "Polski"}, lambda code: POLISH))


@pytest.fixture
def lobby(scenes):
    def lobby(page):
        screens = (scene.screen for scene in scenes.values())
        return deepcopy(next(it for it in screens if it["page"] == page and it["room"]["seating"]))

    return lobby


def test_a_message_is_translated_and_one_with_no_translation_stays_english(device, lobby):
    page = StagedPage(device(LAPTOP), lobby("host"), site=SITE).page
    expect(button(page, "Zacznij")).to_be_visible()
    expect(page.get_by_role("heading", name="Options")).to_be_visible()
    expect(page).to_have_title("Wolfmoot: gospodarz")
    expect(page.locator("html")).to_have_attribute("lang", "pl")


def test_a_count_chooses_among_the_languages_own_forms(device, lobby):
    page = StagedPage(device(LAPTOP), lobby("host"), site=SITE).page
    expect(page.get_by_role("heading", name="9 graczy")).to_be_visible()
    said = page.evaluate(
        """async () => {
            const { ngettext } = await import("/gettext.js");
            const players = [0, 1, 2, 12, 22, 201, 1012, 1022].map(n => ngettext("{n} player", "", n));
            return [...players, ...[1, 2].map(n => ngettext("{n} seat", "{n} seats", n))].join();
        }"""
    )
    assert said == (
        "0 graczy,1 gracz,2 gracze,12 graczy,22 gracze,201 graczy,1012 graczy,1022 gracze,1 seat,2 seats"
    )


def test_a_list_follows_its_pattern_and_keeps_each_name_apart_and_as_it_is(device, lobby):
    screen = lobby("seat") | {"status": "stranger", "own": None}
    sitter = screen["room"]["sitters"][0]
    screen["room"]["sitters"] = [sitter | {"name": name} for name in ("{next}", "مريم", "$&")]
    page = StagedPage(device(), screen, site=SITE).page
    said = page.get_by_text("już tu są").text_content()
    assert said == "\u2068{next}\u2069; \u2068مريم\u2069; \u2068$&\u2069 już tu są"
