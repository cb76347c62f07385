"""The questions that a pod shows, and how a choice is taken back."""

import pytest

from engine.errors import Refused
from engine.events import Died, PhaseBegan
from engine.game import BACK, NO, PASS, YES, Turn
from engine.mercia.catalogue import SHIPPED
from engine.mercia.events import Acted, Chose, Moved, TrackSet, Wakes
from tests.engine.mercia.table import Table

DEAL = "noble:werewolf jester:cultist medium:cultist beggar:grave-robber courtesan:assassin knight:arsonist"


@pytest.fixture
def table():
    return Table(DEAL, {"phantoms": True})


def test_the_steps_of_a_choice_stay_in_one_turn_and_tell_nothing(table):
    table.go_to(Turn("day", 1))
    turn = table.game.turn
    assert table.asked(1) == ("action", "curfew", "arrest", "conscript", "clear-edicts", "douse", PASS)
    table.say(1, "arrest")
    assert table.asked(1) == ("seat", 1, 2, 3, 4, 5, 6, BACK)
    table.say(1, BACK, "curfew")
    assert table.asked(1) == ("count", *range(1, 13), BACK)
    assert table.game.turn is turn and not table.news
    table.say(1, 8)
    assert table.news[0] == Acted(None, 1, "curfew", (8,)) and table.news[0].is_step
    assert table.game.turn is None


def test_a_curfew_leaves_out_its_count_and_no_other(table):
    table.go_to(Turn("day", 1))
    table.say(1, "curfew", 8)
    table.go_to(Turn("count", count=7))
    table.make("close")
    assert table.game.turn == Turn("count", count=9)


def test_closing_a_half_made_choice_is_a_pass(table):
    table.go_to(Turn("count", count=8))
    table.say(1, "werewolf")
    table.go_to_phase("day 2")
    assert table.views[0].living == [1, 2, 3, 4, 5, 6]


def test_a_night_choice_can_be_changed_until_the_close_and_the_courtesan_sees_it(table):
    table.go_to(Turn("day", 5))
    table.say(5, "courtesan", 8)
    table.go_to(Turn("count", count=8))
    assert table.views[5].tonight == Wakes((5,), 5, 9, ("assassin",), (8,))
    table.say(1, "werewolf", 2)
    assert table.asked(1) == ("held", "keep", BACK) and table.asked(5) is None
    assert table.views[5].choices == {1: Chose((1, 5), 1, "werewolf", (2,))}
    table.say(1, BACK)
    assert table.views[5].choices == {}
    table.say(1, PASS, BACK, "werewolf", 3)
    table.go_to_phase("day 2")
    assert table.views[0].living == [1, 2, 4, 5, 6]


def test_a_look_stands_but_its_follow_up_can_be_changed(table):
    table.go_to(Turn("count", count=8))
    table.say(1, "werewolf", 2)
    table.go_to(Turn("count", count=11))
    table.say(4, "grave-robber", 2)
    assert table.asked(4) == ("confirm", YES, NO)
    assert table.views[4].seen[-1].event.card == "cultist"
    table.say(4, NO, BACK, YES)
    assert table.views[4].card == "grave-robber"
    table.make("close")
    assert table.views[4].card == "cultist"


def test_a_held_choice_of_somebody_who_leaves_is_asked_again(table):
    table.go_to(Turn("count", count=8))
    table.say(1, "werewolf", 2)
    table.make("leave", 2)
    assert table.asked(1) == ("seat", 3, 4, 5, 6, BACK)


def test_a_secret_victim_can_leave_and_nothing_shows(table):
    table.go_to(Turn("count", count=8))
    table.say(1, "werewolf", 2)
    table.make("close")
    table.make("leave", 2)
    assert [type(event).__name__ for event in table.news if event.to is None] == ["Left"]
    with pytest.raises(Refused):
        table.game.leave(2)


def test_dawn_tells_net_differences_in_a_fixed_order(table):
    table.go_to(Turn("day", 6))
    table.say(6, "knight", 4)
    for count, seat, *words in (
        (3, 2, "cultist"),
        (5, 6, "arsonist", 1),
        (8, 1, "werewolf", 2),
        (9, 5, "assassin", 1),
    ):
        table.go_to(Turn("count", count=count))
        table.say(seat, *words)
    table.go_to_phase("day 2")
    assert [event for event in table.news if event.to is None] == [
        PhaseBegan(None, False, 2),
        Died(None, 2, "night"),
        Moved(None, "cursed", 0, 1),
        Moved(None, "shield", 4, 0),
        TrackSet(None, "fire", 2, 0),
        TrackSet(None, "ritual", 1, 0),
    ]


def test_nightfall_is_held_for_any_phantom(table):
    table.go_to(Turn("count", count=8))
    table.say(1, "werewolf", 2)
    table.go_to(Turn("phantom", 2))
    table.say(2, "phantom-of-hunger")
    table.go_to_phase("night 2")
    assert (table.game.turn, table.game.questions) == (Turn("nightfall"), ())


def test_a_medium_is_asked_whose_action_then_which(table):
    table.go_to(Turn("day", 1))
    table.make("leave", 1)
    table.go_to(Turn("day", 3))
    table.say(3, "medium", 1)
    assert table.asked(3) == ("action", "curfew", "arrest", "conscript", "clear-edicts", BACK)
    table.say(3, "arrest", BACK, BACK)
    assert table.asked(3) == ("seat", 1, BACK)


def test_questions_have_words(table):
    table.go_to(Turn("count", count=8))
    action = table.game.question_for(1)
    table.say(1, "werewolf")
    seat = table.game.question_for(1)
    assert [str(SHIPPED.heading(each)) for each in (action, seat)] == ["Your action?", "Kill whom?"]
    assert [str(SHIPPED.label(action, option)) for option in action.options] == ["Werewolf", "Pass"]
    assert str(SHIPPED.hint("arsonist")) == f"Add {SHIPPED['arsonist'].counters} fire. You win at 5"
