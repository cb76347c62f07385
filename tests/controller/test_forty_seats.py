"""What the table says and does above sixteen seats."""

import pytest

from controller.config.settings import Settings
from controller.games.registry import kit_for
from controller.games.werewolf import deal_words, description
from controller.moderating.choices import Choices
from controller.moderating.table_traits import TableTraits
from controller.storage import Store
from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.phrases import phrases
from controller.wording import evening
from engine.werewolf.deck import PRESETS
from hardware.phones import messages as m
from sim.plan import Plan


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (evening.AYES(n=9, m=39), ["nine out of", "thirty-nine,", "say yes."]),
        (description.HAS_VOTES(seat=40, n=17), ["seat forty,", "has", "seventeen,", "votes."]),
        (evening.THE_DEAD(seats=[3, 20]), ["We have lost", "seat three,", "and", "seat twenty,"]),
        (
            evening.THE_DEAD(seats=[3, 20, 31]),
            ["We have lost", "seats three,", "twenty,", "and", "thirty-one,"],
        ),
        (
            deal_words.IN_THIS_GAME(deck=[("werewolf", 8), ("villager", 32)]),
            ["The cards in this game are:", "eight Werewolves,", "and", "thirty-two,", "Villagers."],
        ),
    ],
)
def test_a_large_number_is_spliced_from_recorded_clips(line, said):
    assert phrases(line) == said and set(said) <= SHIPPED_CLIPS.manifest.keys()


def test_more_than_sixteen_seats_are_counted_and_not_read_out():
    def said(count):
        return str(evening.WAITING_FOR(seats=range(1, count + 1)).form(True, True))

    assert said(16).endswith("fifteen, and sixteen.")
    assert said(17) == "We are waiting for seventeen players."


@pytest.mark.parametrize("deck", PRESETS)
def test_a_night_together_is_promised_to_be_no_longer_than_at_sixteen(deck):
    choices = Choices(kit_for("werewolf"), Settings(), Store.open(None, threaded=False))
    choices.suit(all_phones=True, traits=TableTraits(on_ring=False))
    assert choices.night_lengths(40, deck=deck) == choices.night_lengths(16, deck=deck)


@pytest.mark.long
def test_nor_is_it_when_it_is_played(make_table):
    def first_night_ms(seats):
        plan = Plan(seats=seats, table="phones", bots="random", dealing="table", laptop=True)
        table = make_table(plan, Settings(rules={"werewolf": {"deck": "potions"}}))
        table.until("night 1")
        dusk = table.loop.ms
        table.until("day 1")
        return table.loop.ms - dusk

    assert first_night_ms(40) <= first_night_ms(16)


@pytest.mark.long
def test_a_saved_deck_gains_wolves_at_a_larger_table(make_table):
    plan = Plan(table="phones", laptop=True, dealing="table", humans=9)
    table = make_table(plan).without_bots().without_host()
    table.wait(6)
    host = table.host_page
    for message in (m.ChangeDeck("witch", 1), m.SaveDeck("Friday"), m.SetBots(30)):
        table.send(host, message)
    deck = host.screen.setup.deck
    counts = {card.face.id: card.count for card in deck.cards if card.count}
    assert counts == {"villager": 23, "werewolf": 5, "seer": 1, "witch": 1} and deck.saved[0].in_use
