"""Whole evenings in a language that marks every message: no word reaches a player without the mark."""

import json
import re
from collections import Counter
from dataclasses import astuple, replace

import pytest
from bs4 import BeautifulSoup
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from controller.config.settings import Settings
from controller.games.registry import GAMES
from controller.languages import Languages
from controller.table.observer import Observer
from controller.wording.phones import BOT_NAME, BOT_NAMES
from engine.catalogues import NO_PACKS
from engine.werewolf.catalogue import SHIPPED as ROLES
from sim.plan import NAMES, Plan
from tests import made_up_language
from tests.made_up_language import CODE, NUMERALS, unmarked
from wolfmoot.commands.cards import PARTS
from wolfmoot.printing import pdf
from wolfmoot.printing.document import compose
from wolfmoot.recap.page import Page
from wolfmoot.recap.retell import retell

OWN = (*NUMERALS, *NAMES, *(BOT_NAME.format(name=name) for name in BOT_NAMES))
# The protocol's fields that hold an id or an address, which no page shows as words.
IDS = {
    "page", "stage", "game", "style", "value", "back", "answer", "device", "emblem", "id",
    "tone", "outcome", "vote", "preset", "lamps", "host_path", "board_url", "code", "source",
}  # fmt: skip
IDS_WITHIN = {("", "status"), ("asks", "kind"), ("moment", "kind"), ("options", "name")}


def texts_in(sent, key="", within=""):
    if key in IDS or (within, key) in IDS_WITHIN:
        return
    if isinstance(sent, dict):
        yield from sent if key == "sides" else ()
        for name, value in sent.items():
            yield from texts_in(value, name, key)
    elif isinstance(sent, list):
        for value in sent:
            yield from texts_in(value, key, within)
    elif isinstance(sent, str):
        yield sent


class Everything(Observer):
    """All that is said, drawn on a pod, or sent to a page, and each seat's cards and reference."""

    def __init__(self, table, monkeypatch):
        self.texts, self._ids, self._sent = set(), set(), set()
        table.sim.watch(self)
        if (phones := table.sim.phones) is not None:
            show = phones.driver.show
            monkeypatch.setattr(phones.driver, "show", lambda *shown: (self._page(*shown), show(*shown)))

    def said(self, text, ms):
        self.texts.add(text)

    def opened(self, prompt):
        """A bot's menu of claims lists the rules' own ids. A person's has no `question`, and is in words."""
        if prompt.kind == "aside-menu" and prompt.question:
            self._ids.update(map(str, prompt.question.options))

    def drawn(self, pod, screen):
        drawn = screen if screen.hurry else replace(screen, hurry_text="")
        self.texts.update(it for it in (*astuple(drawn), *screen.menu) if isinstance(it, str))

    def _page(self, client, screen, log, language):
        self._sent.update((screen, log.latest(0)))

    def all_texts(self):
        texts = self.texts.union(*(texts_in(json.loads(sent)) for sent in self._sent)) - self._ids
        assert len(texts) > 50
        return texts

    def unmarked(self):
        """Each text that has such a word, by those words."""
        texts = self.all_texts()
        return {
            " ".join(words): text for text in sorted(texts, key=len)[::-1] if (words := unmarked(text, OWN))
        }


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    made_up_language.install(monkeypatch)


def third_of_the_roles(place):
    special = [role for role in ROLES.values() if role.id not in ("villager", "werewolf")][place::3]
    return ("werewolf", *Counter({role.id: role.fewest for role in special}).elements())


EVENINGS = {
    "werewolf-boxes": ("werewolf", 8, "buttons,pods", "playing-cards", {"deck": ("potions",)}),
    "werewolf-called": (
        *("werewolf", 16, "pods,phones", "scan"),
        {"deck": third_of_the_roles(0), "night": "called", "claims": True},
    ),
    "werewolf-together": (
        *("werewolf", 16, "phones,pods", "table"),
        {"deck": third_of_the_roles(1), "night": "together", "vote": "point", "sheriff": True},
    ),
    "werewolf-own-cards": (
        *("werewolf", 16, "phones", "own-cards"),
        {"deck": third_of_the_roles(2), "night": "together", "reveal": "all", "wolves_win": "all"},
    ),
    "mercia-called": ("mercia", 9, "pods,phones", "scan", {"night": "called", "phantoms": True}),
    "mercia-together": ("mercia", 8, "phones,pods", "own-cards", {"night": "together", "true_love": True}),
    "mercia-box": ("mercia-box", 6, "buttons,pods,phones", "scan", {}),
}


@pytest.mark.parametrize("evening", EVENINGS)
@pytest.mark.long
def test_an_evening_has_no_unmarked_word(make_table, monkeypatch, evening):
    game, seats, kinds, dealing, options = EVENINGS[evening]
    settings = Settings(language=CODE, rules={game.partition("-")[0]: options})
    table = make_table(Plan(game, seats, kinds, dealing=dealing, briefing=True, seed=1), settings)
    seen = Everything(table, monkeypatch)
    table.until("rematch", seconds=4 * 3600)
    seen.texts.update(texts_of_recap(table.store))
    assert seen.unmarked() == {}


def texts_of_recap(store):
    page = Page(retell(store.latest(), store.latest_journal()), Languages(CODE).table).html()
    # A narrow timeline hides all but a word's first letter, in a span of its own.
    soup = BeautifulSoup(re.sub(r"<span>(\w+) </span>", r"\1 ", page), "html.parser")
    labels = [tag.get(name, "") for tag in soup.find_all() for name in ("title", "aria-label")]
    return [*labels, *soup.stripped_strings]


@pytest.mark.long
def test_nothing_that_is_printed_has_an_unmarked_word(monkeypatch):
    printed = set()
    draw = Canvas.drawString
    monkeypatch.setattr(Canvas, "drawString", lambda *given: (printed.add(given[3]), draw(*given)))
    monkeypatch.setattr(pdf, "Paragraph", lambda text, style: (printed.add(text), Paragraph(text, style))[1])
    for game in (None, *GAMES):
        compose(PARTS, "a4", game, NO_PACKS, NAMES, "http://10.0.0.2:8080", Languages(CODE).table)
    texts = {BeautifulSoup(f"<p>{text}</p>", "html.parser").get_text(" ") for text in printed}
    assert len(texts) > 300 and {text for text in texts if unmarked(text, (*NAMES, *NUMERALS))} == set()
