"""In a night together a pick can be changed until its round closes, and only those that stand count."""

from random import Random

import pytest

from engine.errors import Refused
from engine.events import NOBODY
from engine.game import BACK, Turn
from engine.mercia import events as e
from tests.engine.mercia.table import Table, random_table

DEAL = "knight:werewolf bishop:cultist priest:cultist artist:sinner noble:arsonist jailer:grave-robber"


def in_round(number):
    table = Table(DEAL, {"night": "together"})
    table.go_to(Turn("round", count=number))
    return table


def put_again(table, seat):
    question = table.open_to(seat)
    assert question in table.game.changeable and question.options[-1] == BACK
    return question.kind, question.given


def dead_at_dawn(table):
    table.go_to_phase("day 2")
    return table.game.village.dead


def test_a_changed_pick_stays_open_and_is_the_one_that_resolves():
    table = in_round(2)
    table.say(1, "werewolf", 3)
    number = table.open_to(1).number
    table.say(1, 4)
    assert put_again(table, 1) == ("seat", 4) and table.open_to(1).number == number
    assert table.asked(1) is None and dead_at_dawn(table) == [4]


def test_back_goes_round_the_picks_and_changes_none():
    table = in_round(3)
    table.say(4, "sinner", 2, "no")
    seen = []
    for _ in range(4):
        seen.append(put_again(table, 4))
        table.say(4, BACK)
        assert table.news == []
    assert seen == [("guess", "no"), ("seat", 2), ("action", "sinner"), ("guess", "no")]
    table.say(4, 3)
    assert put_again(table, 4) == ("seat", 3)


def test_a_hunch_never_turns_into_a_kill_nor_a_kill_outlives_its_action():
    table = in_round(2)
    table.say(1, "suspect", 3, BACK, "werewolf")
    assert table.asked(1) == ("seat", 2, 3, 4, 5, 6) and 1 not in table.views[1].choices
    table.say(1, 4, BACK, "suspect")
    assert table.asked(1)[0] == "suspect" and dead_at_dawn(table) == []


def test_any_change_of_the_first_pick_asks_the_second_anew_and_partners_see_it():
    table = in_round(1)
    table.say(2, "cultist", 5)
    assert table.views[3].choices[2].action == "cultist"
    table.say(2, BACK, "cultist")
    assert put_again(table, 2) == ("action", "cultist")
    table.say(2, "suspect")
    assert table.asked(2)[0] == "suspect" and table.views[3].choices[2].action == "pass"
    assert not table.views[5].choices


def test_the_picks_that_led_to_a_look_are_final_and_the_answer_after_it_is_not():
    table = in_round(2)
    table.say(1, "werewolf", 3)
    table.make("close")
    table.say(6, "grave-robber", 3, "no", "yes", BACK)
    assert table.open_to(6).options == (3, BACK)
    table.say(6, 3, BACK)
    with pytest.raises(Refused):
        table.say(6, "suspect")
    table.say(6, "grave-robber")
    table.go_to_phase("day 2")
    assert sum(isinstance(event, e.SecretSeen) for event in table.events) == 1
    assert table.views[6].card == "cultist"


def test_a_pick_cannot_be_changed_to_a_leaver():
    table = in_round(2)
    table.say(1, "werewolf", 3)
    table.make("leave", 4)
    assert table.open_to(1).options == (2, 3, 5, 6, BACK)


def test_a_held_choice_that_is_kept_is_asked_nothing_more():
    table = Table(DEAL)
    table.go_to(Turn("count", count=8))
    table.say(1, "werewolf", 3, "keep")
    assert table.game.answerable == () and dead_at_dawn(table) == [3]


def outcome(table):
    return [event for event in table.events if event.to in (None, NOBODY)]


@pytest.mark.parametrize("seed", range(12))
def test_picks_that_are_changed_and_changed_back_give_the_same_game(seed):
    plain, random = random_table(seed, "together", views=False).finish(Random(seed)), Random(seed)
    fickle, changes = random_table(seed, "together", views=False), 0
    for move in plain.moves:
        fickle.make(*move)
        if move[0] == "answer" and any(move[1] in it.seats for it in fickle.game.changeable):
            for _ in range(4):
                question = fickle.open_to(move[1])
                # Another first pick could be a look, which cannot be taken back.
                other = question.given if question.kind in ("action", "hunch") else None
                fickle.say(move[1], other or random.choice(question.options[:-1]), question.given, BACK)
                changes += 1
    assert changes and outcome(fickle) == outcome(plain)
