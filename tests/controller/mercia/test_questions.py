"""A question in Mercia carries what is needed to answer it, and the board pictures the day."""

import pytest

from controller.config.settings import Pace, Settings
from controller.games.mercia import descriptions
from controller.games.mercia import words as mercia
from controller.games.mercia.card_words import BY_NIGHT, READ_RESULT
from controller.games.mercia.table_view import face
from engine.mercia.catalogue import SHIPPED
from tests.controller.rig import plan
from tests.controller.test_mercia import act, pass_the_day

# Day order: Noble 5, Inquisitor 3, Jester 2, Dissident 4, Barkeep 1.
DEAL = ("barkeep:werewolf", "jester:cultist", "inquisitor:assassin", "dissident:cultist", "noble:arsonist")


@pytest.fixture
def table(make_table):
    settings = Settings(pace=Pace(count=8), rules={"mercia": {"phantoms": True, "night": "called"}})
    table = make_table(plan(DEAL, table="phones"), settings)
    table.until("day 1")
    return table.without_bots()


def asked(table, seat, kind):
    return table.until(lambda: next((ask for ask in table.phone(seat).asks if ask.kind == kind), None))


def helps(ask):
    return {choice.value: choice.help for choice in ask.choices}


def moment(table):
    table.wait(0.1)
    return table.sim.screens.public().table.moment


def test_every_shipped_question_and_night_action_has_words_of_its_own():
    nightly = [it for card in SHIPPED for it in card.actions if card.kind in ("secret", "ritual", "phantom")]
    nightly += [card for card in SHIPPED.items.values() if card.at_night]
    assert {action.id for action in nightly} == {id for id, row in BY_NIGHT.items() if row.chose and row.tile}
    targeting = [it for it in SHIPPED.actions.values() if "targets" in vars(type(it))]
    assert targeting and [action.id for action in targeting if "seat" not in action.prompts] == []


def test_the_assassin_is_told_its_marks_on_the_card_and_with_each_pick(table):
    marks = "Your marks are Edith (Noble) and Ben (Jester)."
    assert marks in table.peek(3) and "Your marks" not in table.peek(1)
    pass_the_day(table, (5, 3, 2, 4, 1))
    table.hear(mercia.COUNT, count=9)
    assert marks in helps(asked(table, 3, "action"))["assassin"]
    act(table, 3, "assassin")
    assert marks in asked(table, 3, "seat").text


def test_the_villagers_are_listed_in_day_order_under_their_own_numbers(table):
    titles = [
        str(page.title) for page in table.sim.screens.seat(1).reference if ", Villager " in str(page.title)
    ]
    assert titles[:2] == ["Noble, Villager 3", "Inquisitor, Villager 5"] and len(titles) == 5


def test_an_action_shows_its_track_and_a_count_its_secrets(table):
    assert "The Burning Village track is at 0 of 5." in helps(asked(table, 5, "action"))["douse"]
    act(table, 5, "curfew")
    assert helps(asked(table, 5, "count"))[1] == "It is the count of a Lover and the Lonely Heart."


def test_the_jester_is_told_what_is_aimed_at_them_and_an_accusation_follows_its_target(table):
    pass_the_day(table, (5, 3))
    act(table, 2, "jester")
    act(table, 4, "dissident", 2)
    ask = asked(table, 2, "seat")
    assert ask.text.startswith("Dev aims the Dissident at you.") and SHIPPED["dissident"].effect in ask.text
    table.answer(2, "seat", 5)
    table.hear(mercia.DEFEND, seat=5)
    assert (moment(table).kind, moment(table).accusers, moment(table).seat) == ("accusation", (4,), 5)
    table.tap(5, "yes")
    assert asked(table, 1, "vote").text.startswith(
        "Dev (Dissident) has called a vote. Shall Edith (Noble) die?"
    )
    for seat in (1, 2, 3):
        table.answer(seat, "vote", "yes")
    table.hear(descriptions.KILLED.spoken, seat=5, villager="Noble")
    death = moment(table)
    assert (death.kind, death.seat, len(death.ballots)) == ("death", 5, 5) and "Arsonist" not in repr(death)
    act(table, 1, "barkeep", 2)
    table.hear(READ_RESULT, seat=1)
    assert str(moment(table).title) == "Ada (Barkeep) pours a drink for Ben (Jester)."
    assert not table.sim.screens.public().table.night
    for value, help in helps(asked(table, 5, "phantom")).items():
        assert value == "pass" or SHIPPED[value].effect in help


def test_a_track_has_one_name_and_a_card_no_sign_without_a_key(table):
    assert str(table.sim.screens.public().table.tracks[0].face.name) == "Burning Village"
    bucket = face(SHIPPED, "bucket")
    assert str(bucket.name) == "Bucket" and str(bucket.text).endswith("Its name is our own.")
