from collections import Counter

import pytest

from controller.games.registry import all_tagged_cards
from controller.games.werewolf import deal_words
from controller.storage import Tag
from controller.wording import enrolment, evening
from engine.catalogues import NO_PACKS
from sim.cards import uid_of
from tests.controller.rig import plan
from tests.controller.werewolf import lines as werewolf

A, B, C, D = "04a1a2a3a4a5a6", "b1b2b3b4", "04c1c2c3c4c5c6c7c8c9", "d1d2d3d4"


@pytest.fixture
def table(make_table):
    table = make_table(plan(), tagged=False).without_host()
    table.menu("first-start", "enrol")
    table.menu("enrol", "werewolf")
    table.menu("enrol-deck", "all")
    table.hear(enrolment.TAP, card="Werewolf")
    return table


def stop_and_choose(table, choice):
    table.pause()
    table.menu("game", "enrol")
    table.menu("enrol", choice)
    if choice == "werewolf":
        table.menu("enrol-deck", "all")


def teach(table, deck, seats):
    """Tap whatever is asked for, and return how many of each card that was."""
    table.menu("enrol", "werewolf")
    table.menu("enrol-deck", deck)
    table.menu("enrol-seats", seats)
    asked = Counter()
    while (prompt := table.until(lambda: table.sim.asking("enrol") or table.sim.asking("game"))).card:
        asked[prompt.card.removeprefix("werewolf/")] += 1
        table.wave(f"04{len(table.store.tags):012x}")
    return asked


def test_it_asks_only_for_the_cards_of_the_deck_and_later_only_for_the_rest(make_table):
    table = make_table(plan(), tagged=False).without_host()
    table.menu("first-start", "enrol")
    assert teach(table, "classic", 8) == {"werewolf": 2, "seer": 1, "villager": 5}
    assert table.heard(enrolment.ALL_KNOWN)
    table.menu("game", "enrol")
    assert teach(table, "classic", 12) == {"villager": 4}
    table.menu("game", "enrol")
    assert teach(table, "potions", 12) == {"witch": 1, "hunter": 1, "cupid": 1, "traitor": 1}


def test_with_too_few_copies_taught_nobody_is_asked_to_scan(make_table):
    """A card with no sticker would give its holder away."""
    table = make_table(plan(), tagged=False)
    cards = {"werewolf": 2, "seer": 1, "villager": 4}
    tags = [Tag(f"werewolf/{card}", n) for card, copies in cards.items() for n in range(1, copies + 1)]
    table.store.set_tags({uid_of(tag): tag for tag in tags})
    table.hear(deal_words.NOT_TAUGHT)
    assert not table.heard(evening.SCAN)


def test_it_names_each_card_and_can_stop_and_go_on(table):
    table.wave(A)
    table.hear(enrolment.TAP_ANOTHER, name="Werewolf")
    table.wave(B)
    stop_and_choose(table, "werewolf")
    table.hear(enrolment.TAP, card="Werewolf")
    table.next()
    table.hear(enrolment.TAP, card="Seer")
    table.wave(C)
    assert dict(table.store.tags) == {
        A: Tag("werewolf/werewolf", 1), B: Tag("werewolf/werewolf", 2), C: Tag("werewolf/seer", 1),
    }  # fmt: skip


def test_a_duplicate_is_refused_and_next_skips_a_card(table):
    table.wave(A)
    table.wave(A)
    table.hear(enrolment.ALREADY_KNOWN, card="Werewolf")
    table.next()
    table.hear(enrolment.TAP, card="Seer")
    assert list(table.store.tags) == [A]


def test_of_two_like_cards_the_one_that_is_not_tapped_is_replaced(table):
    table.wave(A)
    table.wave(B)
    stop_and_choose(table, "replace")
    table.menu("lost-card", "werewolf/werewolf")
    table.hear(enrolment.TAP_THOSE_LEFT)
    table.wave(B)
    table.wave(D)
    table.hear(enrolment.REPLACED)
    assert dict(table.store.tags) == {B: Tag("werewolf/werewolf", 2), D: Tag("werewolf/werewolf", 1)}


def test_among_many_cards_a_lost_one_is_found_through_its_group(table):
    tags = [Tag(card, 1) for card in all_tagged_cards(NO_PACKS)]
    table.store.set_tags({uid_of(tag): tag for tag in tags})
    stop_and_choose(table, "replace")
    titles = [str(option.speech) for option in table.until("lost-group").options]
    assert len(titles) == 8 and "The wolves' helpers" in titles
    table.menu("lost-group", "werewolf/minion")
    assert len(table.until("lost-card").options) == 5
    table.menu("lost-card", "werewolf/hag")
    table.hear(enrolment.TAP_NEW)
    table.wave(D)
    table.hear(enrolment.REPLACED)
    assert table.store.tags[D] == Tag("werewolf/hag", 1)


def test_it_identifies_a_card(table):
    table.wave(A)
    stop_and_choose(table, "identify")
    table.wave(A)
    table.hear(enrolment.THAT_IS, card="Werewolf")
    table.wave(D)
    table.hear(enrolment.NOT_KNOWN)


def test_a_table_with_no_tags_plays_with_playing_cards(make_table):
    table = make_table(plan(), tagged=False)
    table.hear(evening.NO_TAGS_YET)
    table.hear(werewolf.SHUFFLE_PLAYING_CARDS)
    table.until("day 1")


VILLAGERS = [f"04{n:02x}a1a2a3a4a5" for n in range(1, 17)]


def villagers(table):
    return {uid for uid, tag in table.store.tags.items() if tag.card == "werewolf/villager"}


@pytest.fixture
def taught(table):
    """It knows every Villager, and asks for a roll call of them."""
    copies = all_tagged_cards(NO_PACKS)["werewolf/villager"].copies
    table.store.set_tags({uid: Tag("werewolf/villager", n) for n, uid in enumerate(VILLAGERS[:copies], 1)})
    stop_and_choose(table, "replace")
    table.menu("lost-card", "werewolf/villager")
    table.hear(enrolment.TAP_THOSE_LEFT)
    return table


@pytest.mark.parametrize("new_first", [False, True])
def test_several_lost_cards_are_replaced_at_once_in_any_order(taught, new_first):
    left = sorted(villagers(taught))[2:]
    for uid in [B, D, *left] if new_first else [*left, B, D]:
        taught.wave(uid)
    taught.hear(enrolment.REPLACED)
    assert villagers(taught) == {*left, B, D}


@pytest.mark.parametrize("answer", ["keep", "forget"])
def test_lost_cards_that_are_not_replaced_can_be_forgotten(taught, answer):
    before = sorted(villagers(taught))
    for uid in [*before[3:], B]:
        taught.wave(uid)
    taught.next()
    taught.menu("lost-tags", answer)
    taught.hear(evening.WHAT_SHALL_WE_PLAY)
    assert villagers(taught) == {B, *before[1 if answer == "keep" else 3 :]}


def test_tapped_cards_or_a_whole_deck_can_be_forgotten(table):
    table.store.set_tags({C: Tag("mercia/priest", 1)})
    table.wave(A)
    table.wave(B)
    stop_and_choose(table, "forget")
    table.menu("forget-cards", "tapped")
    table.wave(A)
    table.hear(enrolment.FORGOT_CARD, card="Werewolf")
    assert set(table.store.tags) == {B, C}
    stop_and_choose(table, "forget")
    table.menu("forget-cards", "werewolf")
    table.menu("forget-deck", "forget")
    table.hear(enrolment.FORGOTTEN)
    assert set(table.store.tags) == {C}


def test_a_phone_is_never_taken_for_a_card(table):
    for uid in ("08a1b2c3", "08d4e5f6", "08112233"):
        table.wave(uid)
        table.hear(enrolment.CHANGING_ID)
    table.wave("08a1a2a3a4a5a6")
    assert dict(table.store.tags) == {"08a1a2a3a4a5a6": Tag("werewolf/werewolf", 1)}
