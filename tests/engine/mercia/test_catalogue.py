"""Sweeps over every card, and the decks that they make."""

from collections import Counter
from pathlib import Path

import pytest

from engine import packs
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import rules_for
from engine.mercia import checks
from engine.mercia.cards import Card
from engine.mercia.catalogue import CARD_MODULES, SHIPPED
from engine.mercia.deck import DeckFault, cultists_for
from engine.mercia.pack_format import names_imported
from engine.pack_format import check_against
from engine.rules import Deal
from engine.story.parser import parse
from engine.story_runner import play
from hardware.pods.screen import Screen, pages

STORIES = Path(__file__).parents[2] / "stories" / "mercia" / "cards"
FIVE = ("bishop", "priest", "noble", "knight", "artist")


@pytest.mark.parametrize("card", list(SHIPPED), ids=lambda card: card.id)
def test_a_card_has_a_text_and_a_story_in_which_it_plays(card):
    check_against(type(card), Card)
    checks.check_card(card, SHIPPED)
    assert 30 < len(card.text) <= 280 and "{" not in card.text
    assert all(0 < len(action.hint) <= 54 for action in card.actions)
    events = play(parse((STORIES / f"{card.id}.story").read_text(encoding="utf-8"))).events
    seen = {getattr(event, field, None) for event in events for field in ("card", "action", "thing")}
    assert seen & {card.id, *(action.id for action in card.actions)}


@pytest.mark.parametrize("module", CARD_MODULES)
def test_our_cards_use_only_what_a_pack_can(module):
    names = names_imported(module)
    assert "Village" in names and set(names) <= set(packs.__all__)
    assert all(getattr(module, name) is getattr(packs, name) for name in names)


def test_the_box_is_complete():
    copies = Counter()
    for card in SHIPPED:
        copies[card.kind] += card.copies
    assert copies == {"villager": 17, "secret": 18, "ritual": 3, "item": 5, "phantom": 4, "special": 2}
    assert [card.number for card in SHIPPED.villagers.values()] == list(range(1, 18))
    assert [cultists_for(seats) for seats in range(5, 17)] == [2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5]


@pytest.mark.parametrize("options", [{}, {"true_love": True}])
def test_every_deal_is_legal_and_every_card_comes_up(options):
    rules, dealt = rules_for("mercia", options), set()
    for seed in range(120):
        deal = rules.deal(5 + seed % 12, Chance(seed))
        rules.check(deal)
        cards = Counter(":".join(deal.hands).split(":"))
        dealt |= cards.keys()
        assert (cards["werewolf"], cards["cultist"]) == (1, cultists_for(len(deal.hands)))
        if options:
            assert (cards["lover"], cards["lonely-heart"]) == (2, len(deal.hands) + cards["widow"] > 5)
    assert dealt == {*SHIPPED.villagers, *SHIPPED.secrets}


def test_a_curated_list_is_all_that_is_dealt():
    rules = rules_for("mercia", {"secrets": "arsonist, slayer"})
    for seed in range(20):
        secrets = sorted(entry.split(":", 1)[1] for entry in rules.deal(5, Chance(seed)).hands)
        assert secrets == ["arsonist", "cultist", "cultist", "slayer", "werewolf"]
    with pytest.raises(DeckFault, match="the list of Secrets is two cards short for 7 seats"):
        rules.deal(7, Chance(0))
    with pytest.raises(BadInput, match="there is no Secret 'seer'"):
        rules_for("mercia", {"secrets": ["seer"]})


@pytest.mark.parametrize(
    ("options", "secrets", "words", "data"),
    [
        ({}, "werewolf cultist cultist cultist sinner", "one Cultist too many", ("cultist", 1)),
        ({}, "werewolf cultist slayer martyr sinner", "one Cultist too few", ("cultist", -1)),
        ({}, "slayer cultist cultist martyr sinner", "no Werewolf", ("werewolf", -1)),
        ({}, "werewolf cultist cultist sinner sinner", "one Sinner too many", ("sinner", 1)),
        ({}, "werewolf cultist cultist sinner", "5 Secrets are needed, not 4", ("", 0)),
        (
            {},
            "werewolf cultist cultist sinner misinformation",
            "there is no",
            ("misinformation", 1),
        ),
        (
            {"true_love": True},
            "werewolf cultist cultist lover sinner",
            "one Lover too",
            ("lover", -1),
        ),
        (
            {"secrets": ["lover"]},
            "werewolf cultist cultist lover sinner",
            "the Sinner",
            ("sinner", 1),
        ),
    ],
)
def test_a_wrong_deck_is_named_the_same_in_any_order(options, secrets, words, data):
    for cards in (secrets.split(), secrets.split()[::-1]):
        with pytest.raises(DeckFault, match=f"^{words}") as fault:
            rules_for("mercia", options).deck(FIVE).check(cards)
        assert (fault.value.card, fault.value.surplus) == data


@pytest.mark.parametrize(
    ("first", "words"),
    [
        ("sinner", "needs villager:secret"),
        ("widow:sinner", "needs two Secrets"),
        ("jester:sinner:martyr", "needs one Secret"),
        ("priest:sinner", "only one Priest"),
        ("sinner:jester", "no Villager 'sinner'"),
    ],
)
def test_a_wrong_deal_is_named(first, words):
    with pytest.raises(BadInput, match=words):
        rules_for("mercia").check(
            Deal((first, "priest:werewolf", "noble:cultist", "knight:cultist", "artist:slayer"))
        )


def test_every_text_fits_three_pages_of_a_pod():
    for card in SHIPPED:
        assert pages(Screen(title=card.name, text=card.text, no="back", arrows="page")) <= 3, card.id
