"""A deck at a larger or a smaller table than it was made for."""

from collections import Counter
from random import Random

import pytest

from engine.errors import BadInput
from engine.games import rules_for
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.deck import PRESETS, SEATS, fault, resolve

CLUB = "seer,witch,mason,mason,werewolf,werewolf,alpha,tanner"


def deck(option, seats):
    return Counter(rules_for("werewolf", {"deck": option}).deck(seats))


def wolves(cards):
    return sum(SHIPPED[card].wolf for card in cards)


@pytest.mark.parametrize(("seats", "pack"), [(7, 2), (13, 3), (14, 3), (19, 3), (24, 4), (40, 5)])
def test_the_wolves_follow_the_seats_and_the_alpha_stays(seats, pack):
    cards = deck(f"{CLUB},for-14", seats)
    assert (cards["werewolf"], cards["alpha"], cards["tanner"]) == (pack - 1, 1, 1)


def test_where_seats_are_short_the_last_roles_go_and_no_mason_is_left_alone():
    assert deck(f"{CLUB},for-14", 5) == Counter(seer=1, witch=1, mason=2, alpha=1)
    assert "mason" not in deck("seer,witch,doctor,mason,mason,werewolf,for-6", 5)


def test_a_list_that_names_no_table_is_dealt_as_it_is():
    assert deck(CLUB, 40) == Counter(CLUB.split(",")) + Counter(villager=32)


def test_a_table_that_cannot_be_is_refused():
    with pytest.raises(BadInput, match="5 to 40 seats, not 41"):
        deck(f"{CLUB},for-41", 9)


def test_any_deck_fits_every_table():
    random = Random(0)
    for _ in range(40):
        roles = [id for id in random.sample(list(SHIPPED), 20) for _ in range(SHIPPED[id].fewest)]
        option = [*roles, *["werewolf"] * random.randint(1, 11), f"for-{random.choice(SEATS)}"]
        made = int(option[-1][4:])
        assert not any(fault(resolve(option, seats)) for seats in SEATS if seats != made)


@pytest.mark.parametrize("preset", PRESETS)
def test_above_sixteen_a_preset_never_loses_a_wolf(preset):
    packs = [wolves(resolve([preset], seats)) for seats in range(16, 41)]
    assert packs == sorted(packs)


@pytest.mark.xfail(strict=True, reason="tuned to the bots' odds, no preset gains more than one wolf")
@pytest.mark.parametrize("preset", PRESETS)
def test_from_sixteen_to_forty_a_preset_gains_two_wolves(preset):
    assert wolves(resolve([preset], 40)) >= wolves(resolve([preset], 16)) + 2
