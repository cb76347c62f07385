"""Games to put in a store."""

import shutil

from controller.match.match import Match, Setup
from engine.chance import Chance
from engine.game import YES
from engine.games import rules_for

DEAL = ("werewolf", "werewolf", "seer", "villager", "villager", "villager", "villager", "villager")


def begin(store, deal=DEAL, rules=None, **setup):
    return Match.begin(store, Setup("werewolf", deal, **setup), rules or rules_for("werewolf"))


def begin_random(store, game, seats, seed, options=None, **setup):
    rules, chance = rules_for(game, options), Chance(seed)
    return Match.begin(
        store, Setup(game, rules.deal(seats, chance).hands, options or {}, seed, **setup), rules, chance
    )


def resume(store, rules=None):
    saved = store.unfinished()
    return Match.resume(store, saved, rules or rules_for(saved.setup.game, saved.setup.options))


def say(match, seat, value):
    match.answer(match.game.question_for(seat).number, seat, value)


def night(match, victim, wolf=1):
    match.proceed()
    say(match, wolf, victim)
    while match.game.turn:
        match.close()


def accuse(match, accused):
    """Up to the opening of the vote."""
    accuser, seconder = [seat for seat in match.game.state.living if seat != accused][-2:]
    match.proceed()
    say(match, accuser, accused)
    say(match, seconder, YES)
    match.close()


def lynch(match, accused):
    accuse(match, accused)
    for seat in match.game.state.living:
        say(match, seat, YES)
    match.close()


def village_wins(match):
    night(match, 4)
    lynch(match, 1)
    night(match, 5, wolf=2)
    lynch(match, 2)
    return match


def stumble(match, random, slips=0.02):
    """One random move. Now and then it is a leave or an undo; picks get changed, and turns time out."""
    game, roll = match.game, random.random()
    if roll < slips / 2 and game.present():
        match.leave(random.choice(game.present()))
    elif roll < slips and match.last_step():
        match.undo()
    elif game.turn is None:
        match.proceed()
    elif not game.questions or random.random() < 1 / (2 + 3 * sum(len(q.seats) for q in game.questions)):
        match.close()
    else:
        question = random.choice(game.questions)
        seat = random.choice(question.seats)
        options = question.options_for(seat)
        eager = YES in options and random.random() < 0.7
        match.answer(question.number, seat, YES if eager else random.choice(options))


def standing_of(match):
    """All that must be the same after a resume. Question numbers need not be."""
    game = match.game
    questions = [(q.kind, q.seats, q.options, q.action) for q in game.questions]
    return list(match.history), game.turn, questions, game.state, dict(game.chance.outcomes)


def pull_the_plug(folder, to):
    """The files as a power cut would leave them: copied while the store is open."""
    return shutil.copytree(folder, to)
