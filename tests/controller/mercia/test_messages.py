"""Mercia's words in another language: those that are no literal in the source, and those that must fit."""

from collections import defaultdict
from random import Random

import pytest

from controller.config.packs import load_packs
from controller.games.mercia.descriptions import describe
from controller.games.mercia.round_screens import MOST_LETTERS, _as_many_as_fit, _if_it_fits
from controller.storage import Store
from engine.errors import BadInput
from engine.games import rules_for
from engine.mercia.card_text import text_of
from engine.mercia.catalogue import SHIPPED
from engine.mercia.events import Acted, Learned
from engine.messages import ENGLISH, Message, from_json, sentences, to_json
from engine.packs import shipped
from tests import made_up_language
from tests.controller.rig import MERCIA, plan
from tests.engine.mercia.table import random_table
from tests.made_up_language import unmarked
from wolfmoot.cli import main


@pytest.fixture
def marked(monkeypatch):
    return made_up_language.install(monkeypatch)


@pytest.mark.long
def test_a_tuned_card_keeps_its_translation(marked):
    card = type("Slippery", (shipped("fugitive"),), {"escapes": 4})()
    assert str(text_of(card, "effect")) == card.effect and "4 times" in card.effect
    assert unmarked(marked.text(text_of(card, "effect"))) == []


@pytest.mark.parametrize("effect", ["Add {escapes:02d}.", "A {{brace}}, and {escapes!r}.", "{name} runs."])
def test_a_packs_text_reads_as_python_formats_it(effect):
    card = type("Odd", (shipped("fugitive"),), {"effect": effect})()
    assert str(text_of(card, "effect")) == card.effect


@pytest.mark.long
def test_every_event_of_our_cards_is_translated_whole(marked):
    found, facts, borrowed = defaultdict(set), set(), set()
    for seed in range(48):
        for event in random_table(seed, views=False).finish(Random(seed)).events:
            described = describe(event)
            for words in (described.for_log(SHIPPED, str), described.for_seat(SHIPPED, str)):
                found[type(event)].update(unmarked(marked.text(words)))
                assert str(from_json(to_json(words))) == str(words)
            if isinstance(event, Learned):
                facts.add(event.fact)
            elif isinstance(event, Acted) and event.borrowed_from:
                borrowed.add(event.action)
    assert len(facts) == 4 and borrowed
    assert {kind: words for kind, words in found.items() if words} == {}


def test_a_wrong_deck_is_named_in_the_tables_language(marked):
    deck = rules_for("mercia").deck(("bishop", "priest", "noble", "knight", "artist"))
    with pytest.raises(BadInput, match=r"^two Werewolves too many$") as fault:
        deck.check(["werewolf", "werewolf", "werewolf", "cultist", "cultist"])
    assert unmarked(marked.text(fault.value.message)) == []


def test_what_fits_a_round_goes_by_the_readers_language(marked):
    first = Message("This pick is a decoy. It changes nothing, and only hides who acts.")
    second = Message("This pick is for real, and is not a decoy.")
    both = _as_many_as_fit(first, second)
    assert len(ENGLISH.text(both)) <= MOST_LETTERS and ENGLISH.text(both) == f"{first} {second}"
    assert marked.text(both) == marked.text(first)
    either = _if_it_fits(sentences(first, second), first, second)
    assert (ENGLISH.text(either), marked.text(either)) == (str(first), marked.text(second))


def test_a_renamed_card_keeps_its_name_in_the_recap(make_table, tmp_path, capsys):
    pack = tmp_path / "pack.py"
    pack.write_text('from engine.packs import *\nclass Abbot(shipped("bishop")):\n    name = "Abbot"\n')
    store = Store.open(tmp_path, threaded=False)
    table = make_table(plan(MERCIA, bots="smart"), store=store, cards=load_packs([pack]))
    table.until("rematch")
    table.close()
    assert main(["recap", "--data", str(tmp_path)]) == 0
    recap = capsys.readouterr().out
    assert ", the Abbot, " in recap and "Bishop" not in recap
