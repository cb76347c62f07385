"""The pages' messages: that they can all be extracted, and how their translations are served."""

import json
import re

import pytest
from babel.messages.extract import extract_from_file

from hardware.phones.site import PAGES, Site
from hardware.phones.translations import PageLanguages, Translations

CALL = re.compile(r"(?<!function )\b(_|ngettext)\(")


@pytest.mark.parametrize("script", sorted(PAGES.glob("*.js")), ids=lambda path: path.name)
def test_babel_finds_every_message_of_a_script(script):
    """It passes over a call that is in a template literal, in another's arguments, or given no literal."""
    lines = enumerate(script.read_text(encoding="utf-8").splitlines(), 1)
    calls = [number for number, line in lines for _ in CALL.finditer(line)]
    assert [number for number, *_ in extract_from_file("javascript", script)] == calls


def site_with(messages):
    return Site(languages=PageLanguages("xx", {"xx": "Xx"}, lambda code: Translations("n != 1", messages)))


def test_the_html_and_the_plain_replies_are_translated():
    found = [it for path in PAGES.parent.glob("*.py") for _, it, *_ in extract_from_file("python", path)]
    site = site_with({it: f"[{len(it)}]" for it in found})
    for path in ("/", "/board/1", "/host/1", "/nowhere"):
        text = re.sub(r"<script.*?</script>|<[^>]*>", "", site.get(path, {}).body.decode())
        assert re.fullmatch(r"(\s*\[\d+\]\s*)+", text)
    assert b'<html lang="xx">' in site.get("/", {}).body


def test_a_translation_is_never_markup():
    messages = {"Wolfmoot": "</title></script><!-- $script <b>"}
    page = site_with(messages).get("/", {}).body.decode()
    assert "<b>" not in page and "<!--" not in page
    assert json.loads(re.search(r'id="translations">(.*?)</script>', page)[1])["messages"] == messages
