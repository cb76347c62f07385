"""What holds for every game. The rules one by one are in tests/stories/werewolf."""

import copy
from itertools import islice
from random import Random

import pytest

from engine import codec
from engine.chance import Chance
from engine.errors import BadInput, Refused
from engine.events import Died, Ended, PhaseBegan
from engine.games import rules_for
from engine.rules import Deal
from tests.engine.werewolf.monkey import RULES, finished, moments, move, start

EIGHT = ("werewolf", "werewolf", "seer", *["villager"] * 5)


def snapshot(game):
    return copy.copy(game.state), game.turn, game.questions, len(game.events), dict(game.chance.outcomes)


def wrong_answers(game):
    yield 0, 1, "yes"
    for question in game.questions:
        seat = question.seats[0]
        yield question.number - 1, seat, question.options_for(seat)[0]
        yield question.number + 1, seat, question.options_for(seat)[0]
        yield from (
            (question.number, each, question.options[0]) for each in range(18) if each not in question.seats
        )
        values = {*range(18), "yes", "no", "pass", "back", "4"} - set(question.options_for(seat))
        yield from ((question.number, seat, value) for value in values)


@pytest.mark.parametrize("seed", range(4))
def test_a_refused_move_changes_nothing(seed):
    for game in moments(seed):
        before = snapshot(game)
        for answer in wrong_answers(game):
            with pytest.raises(Refused):
                game.answer(*answer)
        for seat in set(range(18)) - set(() if game.over else game.present()):
            with pytest.raises(Refused):
                game.leave(seat)
        assert snapshot(game) == before


def test_anybody_can_leave_at_any_moment_and_the_game_still_ends():
    states = set()
    for seed in (2, 3):
        for count in range(min(70, len(list(moments(seed, 0))) - 1)):
            game, random = next(islice(moments(seed, 0), count, None)), Random(count)
            states.add(game.turn.kind if game.turn else None)
            seat = random.choice(game.present())
            game.leave(seat)
            while not game.over:
                move(game, random, 0)
            deaths = [event for event in game.events if isinstance(event, Died) and event.seat == seat]
            assert deaths == [Died(None, seat, "left", game.state.cards[seat - 1])]
    assert states == {None, "meet", "wolves", "seer", "nominate", "second", "defend", "vote"}


def test_leaving_before_the_first_night_waits_for_its_morning():
    game = RULES.start(Deal(EIGHT), Chance(0))
    game.leave(1)
    game.proceed()
    assert game.question_for(2).seats == (1, 2)
    game.close()
    game.close()
    assert game.state.living == (2, 3, 4, 5, 6, 7, 8)


def test_everybody_can_leave_in_one_night():
    game = RULES.start(Deal(EIGHT), Chance(0))
    game.proceed()
    for seat in range(1, 9):
        game.leave(seat)
    game.close()
    game.close()
    assert game.events[-1] == Ended(None, (), "", EIGHT)


def test_games_end_once_with_the_right_winners_and_one_lynching_a_day():
    for seed in range(48):
        game = finished(seed)
        wolves = {seat for seat, card in enumerate(game.state.cards, 1) if card == "werewolf"}
        deaths = [event.seat for event in game.events if isinstance(event, Died)]
        everybody = set(range(1, len(game.state.cards) + 1))
        living = everybody - set(deaths)
        assert len(deaths) == len(set(deaths))
        assert [event for event in game.events if isinstance(event, Ended)] == game.events[-1:]
        assert set(game.state.winners) == (wolves if wolves & living else everybody - wolves)
        assert not wolves & living or len(wolves & living) >= len(living - wolves)
        marks = "".join(
            "n" if isinstance(event, PhaseBegan) else "l"
            for event in game.events
            if (isinstance(event, PhaseBegan) and event.night) or getattr(event, "cause", "") == "vote"
        )
        assert ("nl" * 20).startswith(marks)


@pytest.mark.parametrize("seed", range(12))
def test_a_game_restored_at_every_checkpoint_is_the_same_game(seed):
    game, random = start(seed), Random(seed)
    events = game.take_events()
    while not game.over:
        if game.turn is None:
            # The options come from the checkpoint, whatever the table's are by now.
            game = rules_for("werewolf", {"first_kill": "never"}).restore(game.checkpoint(), Chance(seed))
        move(game, random)
        events += game.take_events()
    assert events == finished(seed).events
    assert RULES.restore(game.checkpoint(), Chance(0)).over


def test_events_come_back_from_json():
    events = [event for seed in range(12) for event in finished(seed).events]
    assert [codec.decode(codec.encode(event)) for event in events] == events


def turns_of_second_night(options, seer_dies):
    game = rules_for("werewolf", options).start(Deal(EIGHT), Chance(0))

    def answer(seat, value):
        game.answer(game.questions[0].number, seat, value)

    game.proceed()
    answer(1, 3 if seer_dies == "night" else 4)
    game.close()
    game.close()
    if seer_dies == "left":
        game.leave(3)
    game.proceed()
    answer(5, 3 if seer_dies == "vote" else 1)
    answer(2, "yes")
    game.close()
    for seat in game.state.living:
        answer(seat, "yes")
    game.close()
    game.proceed()
    turns = []
    while game.turn:
        turns.append((game.turn.kind, bool(game.questions)))
        game.close()
    return turns


@pytest.mark.parametrize(
    ("call_dead_seer", "seer_dies", "seer_turns"),
    [
        (True, "never", [("seer", True)]),
        (True, "night", [("seer", False)]),
        (True, "vote", []),
        (True, "left", []),
        (False, "never", [("seer", True)]),
        (False, "night", []),
    ],
)
def test_the_seer_is_called_until_that_death_is_public(call_dead_seer, seer_dies, seer_turns):
    turns = turns_of_second_night({"call_dead_seer": call_dead_seer}, seer_dies)
    assert turns == [("wolves", True), *seer_turns]


def test_a_day_has_no_time_limit():
    game = next(game for game in moments(3, 0) if game.turn and game.turn.kind == "nominate")
    before = snapshot(game)
    game.close()
    assert snapshot(game) == before


@pytest.mark.parametrize("seats", range(5, 17))
def test_the_deal_is_two_wolves_a_seer_and_villagers(seats):
    deal = RULES.deal(seats, Chance(seats))
    assert sorted(deal.hands) == ["seer", *["villager"] * (seats - 3), "werewolf", "werewolf"]
    RULES.check(deal)


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        (EIGHT[:4], "5 to 40 seats, not 4"),
        (EIGHT + ("villager",) * 33, "5 to 40 seats, not 41"),
        ((*EIGHT, *["werewolf"] * 4), "6 wolves among 12 players have won already"),
        (EIGHT[2:], "at least one wolf"),
        ((*EIGHT, "seer"), "at most 1 Seer, not 2"),
        ((*EIGHT, "mason"), "2 or 3 Masons, or none, not 1"),
        ((*EIGHT, "wich"), "no card 'wich'; did you mean 'witch'"),
    ],
)
def test_a_wrong_deal_is_named(deal, message):
    with pytest.raises(BadInput, match=message):
        RULES.check(Deal(deal))
