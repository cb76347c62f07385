from collections import Counter
from random import Random

import pytest

from engine.chance import Chance
from engine.errors import BadInput
from engine.games import rules_for
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.deck import PLAYING_CARDS, PRESETS, playing_cards, resolve, seats_for
from engine.werewolf.plan import rounds
from tests.engine.werewolf.decks import random_deck

# Written by the release that had no decks: day 2, with the Seer hanged.
FIRST_FORMAT = (
    b'{"version":1,"night":false,"round":1,"winners":null,'
    b'"options":{"first_kill":"auto","call_dead_seer":true},'
    b'"cards":["werewolf","werewolf","seer","villager","villager","villager","villager"],'
    b'"living":[1,2,4,5,6,7],"wolves":[1,2],"night_is_next":true,"seer_shown":true,"leaving":[]}'
)


def deck(option, seats):
    return rules_for("werewolf", {"deck": option}).deck(seats)


def test_there_are_40_roles_and_each_has_its_words_and_playing_cards():
    assert len(SHIPPED) == 40
    assert len(set(PLAYING_CARDS)) == len(PLAYING_CARDS)
    for role in SHIPPED.values():
        assert role.effect and role.goal and "card says" not in role.summary
        cards = playing_cards([role.id] * role.copies)[role.id]
        assert set(cards) <= set(PLAYING_CARDS) and (len(cards) == role.copies or role.id == "villager")


def test_villagers_fill_up_a_list_and_give_way_when_seats_are_fewer():
    assert Counter(deck("Werewolf, witch", 7)) == {"werewolf": 1, "witch": 1, "villager": 5}
    assert deck(["werewolf", *["villager"] * 9], 5) == ("werewolf", *["villager"] * 4)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_fits_every_table(preset):
    assert [seats_for(resolve([preset], seats)) for seats in range(5, 41)] == list(range(5, 41))


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("werewolf,cupit", "no card 'cupit'; did you mean 'cupid'"),
        ("werewolf,cub", "did you mean 'wolf-cub'"),
        ("werewolf,wild_child", "did you mean 'wild-child'"),
        ("potion", "did you mean 'potions'"),
        ("werewolf,zzz", "it has villager, seer"),
        ("starter,witch", "either one preset or a list"),
        ("seer,minion", "at least one wolf"),
        ("", "at least one wolf"),
        ("werewolf,mason", "2 or 3 Masons, or none, not 1"),
        ("werewolf,witch,witch", "at most 1 Witch, not 2"),
        ("werewolf,alpha,sly-wolf", "3 wolves among 6 players"),
        ("werewolf,seer,fox,elder,witch,cupid,mayor", "7 roles, which is too many for 6 seats"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_reason(option, reason):
    with pytest.raises(BadInput, match=reason):
        deck(option, 6)


@pytest.mark.parametrize("limit", ["-5", "soon", "1.5"])
def test_a_wrong_day_limit_is_named(limit):
    with pytest.raises(BadInput, match="a whole number from 0 to 3600"):
        rules_for("werewolf", {"day_limit": limit})


def test_no_playing_card_stands_for_two_roles():
    for seed in range(50):
        cards = random_deck(Random(seed), 16)
        given = playing_cards(cards)
        assert given.keys() == set(cards)
        named = [card for each in given.values() for card in each]
        assert len(set(named)) == len(named) == len(cards) - max(0, cards.count("villager") - 1)


def test_the_night_is_called_in_order_and_its_rounds_follow_from_the_deck():
    every = "cupid wild-child mason mason minion cursed doctor wolf-cub alpha killer witch seer apprentice"
    every += " fox sorcerer"
    first, _, later = rules_for("werewolf", {"deck": every}).likely_nights(16)
    assert " ".join(call.id for call in first) == (
        "cupid lovers wild-child mason minion doctor wolves alpha killer witch seer fox sorcerer"
    )
    assert " ".join(call.id for call in later) == (
        "cursed doctor wolves revenge alpha killer witch seer apprentice fox sorcerer"
    )
    assert (rounds(first, SHIPPED), rounds(later, SHIPPED)) == ({1: 2, 2: 2, 3: 2}, {2: 3, 3: 2})
    assert [rounds(night, SHIPPED) for night in rules_for("werewolf").likely_nights(9)] == [{2: 1}] * 3


def test_a_game_saved_before_there_were_decks_goes_on_as_it_would_have():
    rules = rules_for("werewolf")
    game = rules.restore(FIRST_FORMAT, Chance(0))
    game.proceed()
    assert (rules.fingerprint, game.turn.kind, len(game.events)) == ("werewolf 1", "wolves", 1)
    game.close()
    assert game.state.phase == "day 2"
