"""`host --deal`: the pages show the deal's cards, and never who has which."""

from collections import Counter

import pytest

from controller.games.werewolf import deck_balance, deck_builder, lobby_words
from engine.werewolf.deck import PRESETS
from hardware.phones import messages as m
from tests.controller.evening.hosting import guests, refusal
from tests.controller.evening.test_teaching import dealt

DEAL = ("villager", "witch", "werewolf", "villager", "cupid", "doctor")


@pytest.fixture(autouse=True)
def no_odds(monkeypatch):
    monkeypatch.setattr(deck_builder.WerewolfDeckBuilder, "_findings", lambda self: deck_balance.Findings())


@pytest.mark.parametrize("bots", [0, 4, 5, 7])
def test_the_hosts_page_and_the_rules_have_the_deals_cards_however_many_have_joined(lobby, bots):
    table = lobby(deal=DEAL, bot_seats=bots)
    (ada,) = guests(table, "Ada")
    setup = table.host_page.screen.setup
    assert {card.face.id: card.count for card in setup.deck.cards if card.count} == Counter(DEAL)
    assert dealt(ada) == Counter(DEAL) and setup.deck.seats == 6
    assert [preset.id for preset in setup.deck.presets] == [setup.deck.preset] == ["deal"]
    assert not setup.warning, "that is for the Classic deck"


def test_the_deck_cannot_be_changed_and_the_hosts_own_is_there_on_another_evening(lobby):
    first = lobby()
    first.send(first.host_page, m.ChangeDeck(preset="starter"))
    table = lobby(store=first.store, deal=DEAL, bot_seats=6)
    assert not any(card.can_add or card.can_remove for card in table.host_page.screen.setup.deck.cards)
    assert "--deal" in refusal(table, table.host_page, m.ChangeDeck(preset="potions"))
    assert refusal(table, table.host_page, m.SetOption("deck", 2))
    table.send(table.host_page, m.SetOption("vote", 1))
    table.send(table.host_page, m.Start())
    table.until(table.store.unfinished)
    assert not table.heard(lobby_words.FEW_SEATS)
    assert table.store.recall("choices werewolf")["chosen"]["deck"] == "starter"


def test_two_deals_of_the_same_cards_look_the_same(lobby):
    def seen(deal):
        table = lobby(deal=deal, bot_seats=5)
        (ada,) = guests(table, "Ada")
        shown = table.host_page.screen.setup, ada.screen.how_to_play
        table.send(table.host_page, m.Start())
        return shown, table.until(table.store.unfinished).setup.options

    assert seen(DEAL) == seen(DEAL[::-1])


def test_a_resumed_game_has_its_own_cards_in_the_rules(lobby):
    first = lobby(bot_seats=7)
    guests(first, "Ada")
    first.send(first.host_page, m.Start())
    first.until("ready")
    table = lobby(store=first.store, deal=DEAL)
    ask = table.host_page.ask_for(table.until("resume"))
    table.send(table.host_page, m.Answer(ask.number, "resume"))
    table.wait(10)
    assert dealt(table.new_phone(20)) == {"werewolf": 2, "seer": 1, "villager": 5}


def test_a_game_resumes_with_the_cards_that_its_preset_had_when_it_was_dealt(lobby, monkeypatch):
    first = lobby(bot_seats=7)
    guests(first, "Ada")
    first.send(first.host_page, m.ChangeDeck(preset="starter"))
    first.send(first.host_page, m.Start())
    first.until("night 1")
    monkeypatch.setitem(PRESETS, "starter", PRESETS["potions"])
    table = lobby(store=first.store)
    ask = table.host_page.ask_for(table.until("resume"))
    table.send(table.host_page, m.Answer(ask.number, "resume"))
    table.wait(10)
    assert dealt(table.new_phone(20)).keys() == {
        "werewolf",
        "sly-wolf",
        "seer",
        "doctor",
        "hunter",
        "villager",
    }
