"""What must hold for any deck and any options."""

from itertools import pairwise
from random import Random

import msgspec
import pytest

from controller.match.match import Match, Setup
from controller.storage import Store
from engine.chance import Chance
from engine.codec import decode, encode
from engine.events import Died, Ended, PhaseBegan, Suspected, Voted
from engine.game import PASS
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.events import CardShown, Informed, Pointed, PowerUsed, RoleChanged, RoleFailed, Struck
from engine.werewolf.plan import plan_for
from engine.werewolf.role import Call
from engine.werewolf.roles.village import Apprentice
from tests.controller.storage.playing import resume, standing_of
from tests.engine.werewolf.decks import move, random_game
from wolfmoot.recap.retell import write_story

GAMES = 150


def nightfalls(seed, **fixed):
    """A game's rules, with its checkpoint before each night."""
    (rules, game), random = random_game(seed, **fixed), Random(seed)
    while not game.over:
        if game.turn is None and game.state.night_is_next and not game.state.last_acts:
            yield rules, game.checkpoint()
        move(game, random)


def test_every_game_ends_once_and_tells_secrets_only_to_their_owners():
    reasons, used = set(), set()
    for seed in range(GAMES * 2):
        (rules, game), random = random_game(seed), Random(seed)
        for _ in range(5000):
            if not game.over:
                move(game, random)
        events = game.events
        assert [event for event in events if isinstance(event, Ended)] == [events[-1]], seed
        dead = [event.seat for event in events if isinstance(event, Died)]
        assert sorted([*dead, *game.state.living]) == list(game.moot.seats), seed
        for event in events:
            assert not isinstance(event, RoleFailed), event.details
            assert decode(encode(event)) == event
            if isinstance(event, Informed | RoleChanged | Suspected):
                assert event.to == (event.seat,)
            elif isinstance(event, Struck):
                assert event.to == ()
            elif isinstance(event, PowerUsed):
                used.add(event.power)
                assert (event.to is None) == (SHIPPED.powers[event.power].when != "night")
        for seat in game.moot.seats:
            view = rules.view(seat)
            view.hear_all(events)
            assert view.card == game.state.cards[seat - 1]
        reasons.add(events[-1].reason)
    assert used == SHIPPED.powers.keys() - {"wolves", "seer"}
    assert reasons >= {"village", "wolves", "tanner", "killer"}


def with_hidden_cards_shuffled(rules, checkpoint, random):
    """Another game that the table could not tell from this one."""
    state = rules.restore(checkpoint, Chance(0)).state
    dead = list(state.causes)
    hidden = [*state.living, *(seat for seat, card in zip(dead, state.dead, strict=True) if not card)]
    places = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    seats = range(1, len(state.cards) + 1)
    state.cards = tuple(state.cards[places.get(seat, seat) - 1] for seat in seats)
    state.dealt = tuple(state.dealt[places.get(seat, seat) - 1] for seat in seats)
    state.wolves = tuple(seat for seat in state.living if SHIPPED[state.cards[seat - 1]].wolf)
    state.memory, state.lovers = {}, ()
    return msgspec.json.encode(state)


def what_the_table_sees_of_a_night(rules, checkpoint, random):
    game, turns = rules.restore(checkpoint, Chance(0)), []
    game.proceed()
    while game.state.night:
        if (game.turn, game.picks_each) not in turns:
            turns.append((game.turn, game.picks_each))
        assert [type(event) for event in game.events if event.to is None] == [PhaseBegan]
        move(game, random, leaving=0)
    return turns, game.reserve(1)


def leaks(games):
    for seed in range(games):
        random = Random(seed)
        for rules, checkpoint in nightfalls(seed):
            other = with_hidden_cards_shuffled(rules, checkpoint, random)
            if (
                len(
                    {str(what_the_table_sees_of_a_night(rules, each, random)) for each in (checkpoint, other)}
                )
                > 1
            ):
                yield seed


def test_a_nights_turns_and_question_numbers_follow_from_public_facts():
    assert list(leaks(GAMES)) == []


def test_a_call_that_is_left_out_for_a_secret_reason_is_caught(monkeypatch):
    from engine.werewolf import night

    monkeypatch.setattr(night, "_MOST_NIGHTS_KEPT", 0)
    plan_for.cache_clear()
    monkeypatch.setattr(night, "_possible", lambda game, call, public: bool(call.wakes(game.moot)))
    assert next(leaks(GAMES), None) is not None


def picks_of_a_night(rules, checkpoint, night, seed):
    """Every real question is answered, by a rule that does not know the kind of night."""
    game = rules.restore(checkpoint, Chance(seed))
    game.state.options = msgspec.structs.replace(game.state.options, night=night)
    game.proceed()
    asked, answered = dict.fromkeys(game.state.living, 0), set()
    while game.state.night:
        turn, size = game.turn, game.picks_each
        while waiting := [(q, s) for q in game.questions for s in q.seats if (q.number, s) not in answered]:
            question, seat = waiting[0]
            answered.add((question.number, seat))
            asked[seat] += 1
            game.answer(question.number, seat, pick(game, question, seat, seed))
        if night == "together":
            assert set(asked.values()) == {size} and game.turn is turn
            asked = dict.fromkeys(asked, 0)
        game.close()
    game.state.options = rules.options
    return game.state, sorted(encode(event) for event in game.events if not isinstance(event, Suspected))


def pick(game, question, seat, seed):
    options = question.options
    if SHIPPED.powers.get(question.kind, Call).shared:
        # Odd seats for the bite and even ones for revenge, so that each pick is legal in both kinds of night.
        options = [each for each in options if each % 2 == (question.kind == "wolves")]
        if not options:
            raise LookupError
    random = Random(f"{seed} {question.kind} {seat}")
    return PASS if PASS in options and random.random() < 0.2 else random.choice(options)


def test_the_same_picks_give_the_same_game_in_both_kinds_of_night():
    compared = 0
    for seed in range(GAMES):
        for rules, checkpoint in nightfalls(seed):
            try:
                nights = [
                    picks_of_a_night(rules, checkpoint, night, seed) for night in ("called", "together")
                ]
            except LookupError:
                continue
            assert nights[0] == nights[1], seed
            compared += 1
    assert compared > 2 * GAMES


def test_no_call_is_left_out_when_somebody_would_have_acted(monkeypatch):
    from engine.werewolf import night

    possible = night._possible

    def checked(game, call, public):
        if not (called := possible(game, call, public)) and call.id != "meet":
            for seat in call.wakes(game.moot):
                assert not any(game.choices(power, seat) for power in call.steps), call.id
                assert call.asks or call.roll_call or not game.moot.role(seat).wolf, call.id
        return called

    monkeypatch.setattr(night, "_MOST_NIGHTS_KEPT", 0)
    plan_for.cache_clear()
    monkeypatch.setattr(night, "_possible", checked)
    assert sum(len(list(nightfalls(seed))) for seed in range(2 * GAMES)) > 4 * GAMES


@pytest.mark.parametrize(("reveal", "called"), [("all", False), ("hanged", True)])
def test_the_apprentice_is_called_only_once_the_seer_could_be_dead(reveal, called):
    text = f"game werewolf\ndeal werewolf seer apprentice{' villager' * 5}\noption reveal {reveal}\n"
    game = play(parse(text + "night 1: 1 werewolf 4")).game
    public = game.plan.public(2, True, game.state.dead, game.state.lately)
    assert Apprentice.possible(SHIPPED["apprentice"], public) == called


def milestones(events):
    """A story does not tell a no from a vote that was not given."""
    return [
        msgspec.structs.replace(event, noes=(), silent=()) if isinstance(event, Voted) else event
        for event in events
        if isinstance(event, Died | Voted | Pointed | CardShown | RoleChanged | Ended)
    ]


def test_undo_resume_and_the_written_story_give_the_same_game():
    store = Store.open(None, threaded=False)
    for seed in range(GAMES // 2):
        (rules, game), random = random_game(seed), Random(seed)
        options = msgspec.to_builtins(rules.options)
        match = Match.begin(
            store,
            Setup(game="werewolf", options=options, deal=game.state.dealt, spare=game.state.spare, seed=seed),
            rules,
        )
        while not match.game.over:
            move(match.game, random, 0.01, match)
            if random.random() < 0.01 and match.last_step():
                before = list(match.history)
                match.undo()
                assert match.history == before[: len(match.history)] and not match.rewound, seed
            if random.random() < 0.01:
                before, match = standing_of(match), resume(store)
                assert standing_of(match) == before and not match.rewound, seed
        saved = store.unfinished()
        story = write_story(saved, store.latest_journal())
        assert milestones(play(parse(story)).events) == milestones(match.history), seed


def test_deaths_of_a_night_are_told_in_seat_order():
    pairs = []
    for seed in range(GAMES):
        (_, game), random = random_game(seed), Random(seed)
        while not game.over:
            move(game, random)
        deaths = [
            (event.seat if isinstance(event, Died) and event.cause == "night" else 0) for event in game.events
        ]
        pairs += [pair for pair in pairwise(deaths) if all(pair)]
    assert pairs and all(first < second for first, second in pairs)
