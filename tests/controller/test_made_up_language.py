"""Whole evenings in a language that marks every message: no word reaches a player without the mark."""

import json
from collections import Counter
from dataclasses import astuple

import pytest

from controller.config.settings import Settings
from controller.table.observer import Observer
from controller.wording.phones import BOT_NAME, BOT_NAMES
from engine.werewolf.catalogue import SHIPPED as ROLES
from sim.plan import NAMES, Plan
from tests import made_up_language
from tests.made_up_language import CODE, unmarked

OWN = (*NAMES, *(BOT_NAME.format(name=name) for name in BOT_NAMES))
# The protocol's fields that hold an id or an address, which no page shows as words.
IDS = {
    "page", "status_id", "stage", "game", "kind_id", "style", "value", "back", "answer", "device", "emblem", "id",
    "tone", "outcome", "vote", "preset", "lamps", "host_path", "board_url", "code",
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
        self.texts, self._table, self._sent = set(), table, set()
        table.sim.watch(self)
        if (phones := table.sim.phones) is not None:
            show = phones.driver.show
            monkeypatch.setattr(phones.driver, "show", lambda *shown: (self._page(*shown), show(*shown)))

    def said(self, text, ms):
        self.texts.add(text)

    def drawn(self, pod, screen):
        self.texts.update(it for it in (*astuple(screen), *screen.menu) if isinstance(it, str))

    def _page(self, client, screen, log):
        self._sent.update((screen, log.latest(0)))

    def unmarked(self):
        """Each text that has such a word, by those words."""
        texts = self.texts.union(*(texts_in(json.loads(sent)) for sent in self._sent))
        assert len(texts) > 50
        return {
            " ".join(words): text for text in sorted(texts, key=len)[::-1] if (words := unmarked(text, OWN))
        }


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    made_up_language.install(tmp_path, monkeypatch)


def werewolf(**options):
    return "werewolf", options


def third_of_the_roles(place):
    special = [role for role in ROLES.values() if role.id not in ("villager", "werewolf")][place::3]
    return ("werewolf", *Counter({role.id: role.fewest for role in special}).elements())


EVENINGS = {
    "werewolf-boxes": (*werewolf(deck=("potions",)), 8, "buttons", "playing-cards"),
    "werewolf-called": (*werewolf(deck=third_of_the_roles(0), night="called", claims=True), 11, "pods,phones", "scan"),
    "werewolf-together": (*werewolf(deck=third_of_the_roles(1), night="together", vote="point"), 11, "phones,pods", "table"),
    "werewolf-own-cards": (*werewolf(deck=third_of_the_roles(2), night="together", reveal="all"), 11, "phones", "own-cards"),
    "mercia-called": ("mercia", {"night": "called", "phantoms": True}, 9, "pods,phones", "scan"),
    "mercia-together": ("mercia", {"night": "together", "true_love": True}, 8, "phones,pods", "own-cards"),
    "mercia-box": ("mercia-box", {}, 6, "buttons,pods,phones", "scan"),
}  # fmt: skip


@pytest.mark.parametrize("evening", EVENINGS)
def test_an_evening_has_no_unmarked_word(make_table, monkeypatch, evening, request):
    game, options, seats, kinds, dealing = EVENINGS[evening]
    settings = Settings(language=CODE, rules={game.partition("-")[0]: options})
    table = make_table(Plan(game, seats, kinds, dealing=dealing, briefing=True, seed=SEED), settings)
    seen = Everything(table, monkeypatch)
    table.until("rematch", seconds=4 * 3600)
    assert seen.unmarked() == {}


SEED = int(__import__("os").environ.get("SEED", 1))  # TEMPORARY
