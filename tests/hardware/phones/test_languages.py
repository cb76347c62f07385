"""Which language a page is served, and that a socket is sent the screens of its own."""

import json
import re

import pytest

from hardware.phones.site import Site
from hardware.phones.translations import PageLanguages, Translations
from hardware.signals import BOARD, PageOpened
from tests.hardware.phones.room import Room

NAMES = {code: code for code in ("en-gentle", "de", "fr", "pt", "pt-br")}
LANGUAGES = PageLanguages("de", NAMES, lambda code: Translations("n != 1", {}))


@pytest.mark.parametrize(
    ("path", "accepted", "cookie", "language"),
    [
        ("/j/1", "fr-CA,fr;q=0.9,en;q=0.8", "", "fr"),
        ("/j/1", "it-IT, pt-BR;q=0.8", "", "pt-br"),
        ("/j/1", "pt-PT", "", "pt"),
        ("/j/1", "en-US", "", "en-gentle"),
        ("/j/1", "it, *", "", "de"),
        ("/j/1", "fr", "a=b; wolfmoot-language=pt", "pt"),
        ("/j/1", "fr", "wolfmoot-language=gone", "fr"),
        ("/host/1", "fr", "", "fr"),
        ("/board/1", "fr", "wolfmoot-language=pt", "de"),
        ("/ring/1", "fr", "", "de"),
    ],
)
def test_a_page_has_the_language_of_its_switch_or_its_browser_or_the_table(path, accepted, cookie, language):
    page = Site(languages=LANGUAGES).get(path, {"accept-language": accepted, "cookie": cookie}).body.decode()
    assert re.search('<html lang="(.*?)">', page)[1] == language


@pytest.fixture
def room():
    room = Room()
    room.driver.languages = LANGUAGES
    yield room
    room.loop.close()


def show(room, client, words):
    for language in room.driver.languages_of(client):
        room.do(
            lambda it=language: room.driver.show(client, json.dumps(f"{words} {it}").encode(), language=it)
        )


def test_tabs_of_one_phone_are_each_sent_their_own_language(room):
    old = room.guest()
    french = room.hello(token=old.token, language="fr")
    assert room.signals.count(PageOpened(old.id)) == 2
    show(room, old.id, "wolf")
    assert (old.screens, french.screens) == (["wolf de"], ["wolf fr"])


def test_a_board_has_the_tables_language_whatever_it_asks(room):
    room.hello("board", code=room.driver.code, language="fr")
    assert room.driver.languages_of(BOARD) == ["de"]


def test_a_phone_that_is_away_is_kept_up_in_its_last_language(room):
    phone = room.hello(code=room.driver.code, language="fr")
    room.do(lambda: room.driver.disconnect(phone.socket))
    show(room, phone.id, "wolf")
    assert room.hello(token=phone.token, language="fr").screens == ["wolf fr"]


@pytest.mark.parametrize("overlaps", [False, True])
def test_a_phone_that_goes_back_to_a_language_is_never_sent_the_screen_that_it_had_then(room, overlaps):
    french = room.hello(code=room.driver.code, language="fr")
    show(room, french.id, "the last holder's card")
    if not overlaps:
        room.do(lambda: room.driver.disconnect(french.socket))
    room.hello(token=french.token, language="de")
    room.do(lambda: room.driver.disconnect(french.socket))
    room.do(lambda: room.driver.show(french.id, b'"late"', language="fr"))
    assert room.hello(token=french.token, language="fr").screens == []


def test_nor_is_a_tab_that_comes_back_while_another_has_stayed_open(room):
    french = room.hello(code=room.driver.code, language="fr")
    room.hello(token=french.token, language="de")
    show(room, french.id, "the last holder's card")
    room.do(lambda: room.driver.disconnect(french.socket))
    assert room.hello(token=french.token, language="fr").screens == []
