"""Decks that are saved by name, on the host's page, in the spoken menu and by a flag."""

import json

import pytest

from controller.config.settings import Settings
from controller.games.registry import kit_for
from controller.games.werewolf import deck_words
from controller.moderating import saved_decks
from controller.moderating.choices import Choices
from controller.storage import Archive, Store
from engine.errors import BadInput
from hardware.phones import messages as m
from tests.controller.evening.hosting import refusal
from wolfmoot.cli import main

WITCHES = "werewolf,werewolf,seer,witch"


def choices_in(store, **in_settings):
    return Choices(kit_for("werewolf"), Settings(rules={"werewolf": in_settings}), store)


def save(store, name, **options):
    choices = choices_in(store)
    choices.choose_all(options)
    return choices.decks.save(name, choices.deck_options())


def listed(choices):
    return {str(deck.name): deck.in_use for deck in choices.saved_decks()}


@pytest.fixture
def store():
    return Store.open(None, threaded=False)


def test_the_hosts_page_saves_chooses_saves_over_and_deletes(lobby):
    table = lobby()
    host = table.host_page

    def state():
        setup = host.screen.setup
        cards = {card.face.id for card in setup.deck.cards if card.count}
        vote = next(option.place for option in setup.options if option.name == "vote")
        return "witch" in cards, vote, [(deck.name, deck.in_use) for deck in setup.deck.saved]

    for message in (m.ChangeDeck("witch", 1), m.SetOption("vote", 1), m.SaveDeck(" Friday  狼 ")):
        table.send(host, message)
    assert state() == (True, 1, [("Friday 狼", True)])
    (friday,) = (deck.id for deck in host.screen.setup.deck.saved)
    table.send(host, m.ChangeDeck(preset="classic"))
    table.send(host, m.SetOption("vote", 0))
    assert state() == (False, 0, [("Friday 狼", False)])
    assert "There is a deck called Friday 狼" in refusal(table, host, m.SaveDeck("FRIDAY 狼"))
    table.send(host, m.UseDeck(friday))
    assert state() == (True, 1, [("Friday 狼", True)])
    table.send(host, m.SetOption("vote", 0))
    table.send(host, m.SaveDeck(over=friday))
    assert state() == (True, 0, [("Friday 狼", True)])
    table.send(host, m.DeleteDeck(friday))
    assert state() == (True, 0, [])
    for stale in (m.UseDeck(friday), m.DeleteDeck(friday), m.SaveDeck(over=friday)):
        assert refusal(table, host, stale) == "That deck is no longer there."

    table.send(host, m.ChangeDeck(preset="starter"))
    assert state() == (False, 0, [("Unsaved deck 1", False)]) and "kept" in host.screen.notice.text
    table.send(host, m.UseDeck(host.screen.setup.deck.saved[0].id))
    assert state() == (True, 0, [("Unsaved deck 1", True)])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "Type a name"),
        ("x" * 33, "too long"),
        ("A\u202eB", "cannot be seen"),
        ("Сlub", "called Club already"),
        *((name, "ready-made") for name in ("Classic", "сlassic", "Wild Child", "seer, werewolf", "own-1")),
    ],
)
def test_a_name_that_will_not_do_says_why(store, name, cause):
    save(store, "Club")
    with pytest.raises(BadInput, match=cause):
        save(store, name)


def test_work_is_put_aside_once_and_going_through_the_decks_makes_no_more(store):
    ids = [save(store, "A", deck=WITCHES, vote="point").id, save(store, "B", deck="starter", reveal="all").id]
    choices = choices_in(store)
    for _ in range(2):
        for id in ids:
            choices.use_saved_deck(id)
            choices.pick("deck", "potions")
    assert list(listed(choices)) == ["A", "B"]
    choices.choose("day_limit", 120)
    choices.use_saved_deck(ids[0])
    assert listed(choices) == {"A": True, "B": False, "Unsaved deck 1": False} and choices["day_limit"] == 0
    choices.use_saved_deck(choices.decks.all()[-1].id)
    assert (choices["deck"], choices["day_limit"]) == ("potions", 120)
    choices.decks.save("C", choices.deck_options())
    assert list(listed(choices)) == ["A", "B", "C"]


def test_an_unsaved_deck_that_is_given_a_name_is_listed_once(store):
    choices = choices_in(store)
    choices.choose("deck", WITCHES)
    choices.pick("deck", "starter")
    choices.use_saved_deck(1)
    choices.decks.save("Witches", choices.deck_to_save(9))
    assert [deck.name for deck in choices.decks.all()] == ["Witches"]


def test_a_saved_deck_says_if_it_has_spare_cards(store):
    save(store, "Witches", deck=WITCHES)
    save(store, "Thieves", deck=f"{WITCHES},thief,for-9")
    assert ["spare" in str(deck.text) for deck in choices_in(store).saved_decks()] == [False, True]


def test_there_is_room_for_so_many_and_no_named_deck_gives_way(store, monkeypatch):
    monkeypatch.setattr(saved_decks, "MOST_NAMED", 1)
    monkeypatch.setattr(saved_decks, "MOST_UNNAMED", 2)
    save(store, "A")
    choices = choices_in(store)
    for role in ("fox", "witch", "doctor"):
        choices.choose("deck", f"werewolf,{role}")
        choices.pick("deck", "classic")
    kept = [deck.options["deck"] for deck in choices.decks.all()]
    assert kept == ["classic", "werewolf,witch", "werewolf,doctor"]
    with pytest.raises(BadInput, match="Delete one first"):
        save(store, "B")


def test_the_one_slot_of_a_release_opens_and_outlasts_a_flag(store):
    store.remember("choices werewolf", {"chosen": {"deck": WITCHES, "vote": "point"}, "settings": {}})
    assert choices_in(store)["deck"] == WITCHES
    choices_in(store, deck=("potions",)).choose("pace", "brisk")
    choices = choices_in(store)
    (kept,) = choices.decks.all()
    assert (choices["deck"], kept.options["deck"], kept.options["vote"]) == ("classic", WITCHES, "point")


def test_a_deck_built_on_a_flags_outlasts_the_same_flag_again(store):
    choices_in(store, deck=("potions",)).choose("deck", WITCHES)
    choices = choices_in(store, deck=("potions",))
    choices.forget(["deck"])
    assert (choices["deck"], choices.decks.all()[0].options["deck"]) == ("potions", WITCHES)


def test_the_spoken_menu_reads_out_each_deck_and_changes_nothing_until_one_is_taken(lobby, store):
    save(store, "Other", deck="starter", reveal="all")
    friday = save(store, "Friday {n}", deck=WITCHES, vote="point")
    choices_in(store).choose_all({"deck": "classic", "vote": "nominate"})
    table = lobby(store, laptop=False, table="buttons")
    table.menu("first-start", "play")
    table.menu("game", "werewolf")
    table.menu("begin", "decks")
    table.menu("saved-deck", "back")
    assert (choices_in(store)["deck"], choices_in(store)["vote"]) == ("classic", "nominate")
    heard = " ".join(table.lines)
    assert "Saved deck two. Friday {n}. It has two Werewolves, the Seer, and the Witch." in heard
    table.menu("begin", "decks")
    table.menu("saved-deck", friday.id)
    assert store.recall("choices werewolf")["chosen"] == friday.options


@pytest.fixture
def folder(tmp_path):
    with Store.open(tmp_path, threaded=False) as store:
        save(store, "Пятница, late", deck=WITCHES, vote="point", reveal="all")
        choices_in(store).choose_all({"deck": "classic", "vote": "nominate", "reveal": "hanged"})
    return tmp_path


def sim(folder, *flags):
    return main(["sim", "--headless", "--seed", "1", "--data", str(folder), *flags])


@pytest.mark.long
def test_a_flag_names_a_deck_and_its_game_resumes_when_the_deck_has_gone(folder):
    options = ("--option", "deck=ПЯТНИЦА, Late", "--option", "reveal=none")
    assert sim(folder, "--table", "pods", "--dealing", "table", "--until", "100", *options) == 0
    with Store.open(folder, threaded=False) as store:
        setup = store.unfinished().setup
        choices_in(store).decks.delete(1)
    assert [setup.options[name] for name in ("deck", "vote", "reveal")] == [WITCHES, "point", "none"]
    assert sim(folder, "--resume") == 0
    with Archive(folder) as archive:
        assert "witch" in archive.game(1).ending.cards


@pytest.mark.parametrize(
    "command", [("sim", "--headless", "--option"), ("host", "--no-browser", "--option"), ("enroll", "--deck")]
)
def test_an_unknown_name_gets_the_list(folder, capsys, command):
    typed = "deck=Saturday" if command[-1] == "--option" else "Saturday"
    assert main([*command, typed, "--data", str(folder)]) == 2
    assert "are 'Пятница, late'" in capsys.readouterr().err


def test_odds_find_a_deck_in_the_usual_folder(folder, capsys, monkeypatch):
    monkeypatch.setattr("wolfmoot.commands.odds.usual_folder", lambda sim: folder)
    assert main(["odds", "--games", "2", "--jobs", "1", "--json", "--option", "deck=пятница, late"]) == 0
    assert "witch" in json.dumps(json.loads(capsys.readouterr().out))


def test_a_deck_that_was_saved_before_a_preset_took_its_name_is_still_found(tmp_path, monkeypatch):
    with Store.open(tmp_path, threaded=False) as store, monkeypatch.context() as before:
        before.setattr(deck_words, "PRESETS", {})
        save(store, "Tribunal", deck=WITCHES)
    assert (
        sim(tmp_path, "--table", "pods", "--until", "100", "--dealing", "table", "--option", "deck=tribunal")
        == 0
    )
    with Store.open(tmp_path, threaded=False) as store:
        assert "witch" in store.unfinished().setup.deal
