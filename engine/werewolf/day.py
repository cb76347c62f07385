"""A day's chapters: one nomination, the talk and the pointing, a last act or last words, a pack's step."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, cast

from engine.events import EVERYONE, Seat, Voted
from engine.game import NO, PASS, YES, Turn, count_ballots, reply, without
from engine.werewolf.asides import INTERRUPTED, main_answer, open_with_asides
from engine.werewolf.ballots import FEWEST_TO_VOTE, leaders_of, point
from engine.werewolf.day_step import DayStep
from engine.werewolf.events import (
    AnotherRound,
    Blamed,
    DayEnded,
    Lapsed,
    Nominated,
    Pointed,
    Readied,
    Reprieved,
    Seconded,
    StepTaken,
    TieBroken,
    TooFewToVote,
)
from engine.werewolf.picking import carry_out
from engine.werewolf.referee import Referee

LAST_ACT: Final = "last-act"
LAST_WORDS: Final = "last-words"
TIEBREAK: Final = "tiebreak"
# A day with too few alive for a vote, in which powers can still be used.
STANDOFF: Final = "standoff"


async def nomination(game: Referee) -> None:
    living = game.state.living
    open_with_asides(game, Turn("nominate"), game.question("nominate", living, living, True), living)
    while not (answer := await main_answer(game)):
        if game.state.options.day_limit:
            return end_day(game)
    if answer is INTERRUPTED:
        return None
    accuser, accused = cast("tuple[Seat, Seat]", answer)
    game.emit(Nominated(EVERYONE, accuser, accused))

    others = without(without(living, accuser), accused)
    open_with_asides(game, Turn("second", accused), game.question("second", others, (YES,)), ())
    if not (answer := await main_answer(game)) or answer is INTERRUPTED:
        return _lapse(game, accused)
    game.emit(Seconded(EVERYONE, answer[0], accused))

    open_with_asides(game, Turn("defend", accused), game.question("defend", (accused,), (YES,)), (accused,))
    if await main_answer(game) is INTERRUPTED:
        return _lapse(game, accused)

    ballots = game.open_ballot(Turn("vote", accused), game.question("vote", living, (YES, NO)))
    await reply()
    ayes, noes, silent = count_ballots(living, ballots)
    tally, voters = len(ayes), len(living)
    if (state := game.state).votes or state.offices or state.against:
        tally, voters = _weight_of(game, ayes, accused), _weight_of(game, living, accused)
    carried = 2 * tally > voters
    game.emit(Voted(EVERYONE, accused, ayes, voters, carried, noes, silent))
    if carried:
        _hang(game, accused)
    elif 2 * tally == voters and not _hang_for_the_tie(game) and state.options.wolves_win == "all":
        end_day(game)  # Two wolves and two others could tie for ever.
    return None


def _weight_of(game: Referee, voters: tuple[Seat, ...], accused: Seat) -> int:
    """Their votes, and those that stood against the accused before any was cast."""
    return game.state.against.get(accused, 0) + sum(map(game.votes_of, voters))


def _lapse(game: Referee, accused: Seat) -> None:
    if not game.over:
        game.emit(Lapsed(EVERYONE, accused))


async def pointing(game: Referee) -> None:
    if not await _talk(game):
        return None
    ballot = await _point(game, 1, game.state.living)
    if ballot.run_off:
        ballot = await _point(game, 2, ballot.leaders)
    hanged = ballot.hanged
    if len(ballot.leaders) > 1:
        if _hang_for_the_tie(game):
            return None
        hanged = await _break_tie(game, ballot.leaders)
    return _hang(game, hanged) if hanged else end_day(game)


def _hang_for_the_tie(game: Referee) -> bool:
    """Whether somebody does."""
    for role, seat in game.holders("hangs_for_a_tie", game.state.living):
        if game.run(role, role.hangs_for_a_tie, False, seat):
            game.emit(Blamed(EVERYONE, seat))
            _hang(game, seat)
            return True
    return False


async def _break_tie(game: Referee, leaders: tuple[Seat, ...]) -> Seat:
    """Who hangs, or 0."""
    for office, seat in game.state.offices.items():
        if seat and game.roles.offices[office].breaks_ties:
            question = game.question(TIEBREAK, (seat,), (*leaders, PASS), action=office)
            game.open(Turn(TIEBREAK, seat), question)
            answer = await reply()
            hanged = cast("Seat", answer[1]) if answer and answer[1] != PASS else 0
            game.emit(TieBroken(EVERYONE, office, seat, hanged))
            return hanged
    return 0


async def _talk(game: Referee) -> bool:
    """Until more than half are ready, or the time is up. False if a power has ended the chapter."""
    state, living = game.state, game.state.living
    state.ready = game.moot.living_among(state.ready)
    open_with_asides(game, Turn("talk"), game.question("ready", living, (YES, NO)), living)
    while 2 * len(state.ready) <= len(living) and (answer := await main_answer(game)):
        if answer is INTERRUPTED:
            return False
        seat, ready = answer[0], answer[1] == YES
        if ready != (seat in state.ready):
            state.ready = (*state.ready, seat) if ready else without(state.ready, seat)
            game.emit(Readied(EVERYONE, seat, ready))
    return True


async def _point(game: Referee, count: int, candidates: Sequence[Seat]) -> Pointed:
    living = game.state.living
    votes = await point(
        game, Turn("point", count=count), game.question("point", living, (*candidates, PASS), True)
    )
    tally = Counter({seat: n for seat, n in game.state.against.items() if seat in candidates})
    for seat, target in votes:
        tally[target] += game.votes_of(seat)
    leaders = leaders_of(tally)
    hanged = leaders[0] if len(leaders) == 1 else 0
    game.emit(ballot := Pointed(EVERYONE, votes, leaders, hanged, run_off=len(leaders) > 1 and count == 1))
    return ballot


def _hang(game: Referee, seat: Seat) -> None:
    game.state.night_is_next = True
    role = game.moot.role(seat)
    if "survives_vote" in role.hooks and game.run(role, role.survives_vote, False, seat):
        game.emit(Reprieved(EVERYONE, seat, has_another_round(game)))
    else:
        game.kill(seat, "vote")
    game.settle()


def end_day(game: Referee) -> None:
    game.state.night_is_next = True
    game.emit(DayEnded(EVERYONE, has_another_round(game)))


def has_another_round(game: Referee) -> bool:
    return game.state.rounds_to_come > 0 and len(game.state.living) >= FEWEST_TO_VOTE


async def another_round(game: Referee) -> None:
    state = game.state
    state.night_is_next, state.ready, state.rounds_to_come = False, (), state.rounds_to_come - 1
    game.emit(AnotherRound(EVERYONE))


async def standoff(game: Referee) -> None:
    """The table closes it."""
    open_with_asides(game, Turn(STANDOFF), game.question(STANDOFF, game.state.living, (YES,)), ())
    while answer := await main_answer(game):
        if answer is INTERRUPTED:
            return
    game.state.night_is_next = True
    game.emit(TooFewToVote(EVERYONE))


async def last_act(game: Referee) -> None:
    state = game.state
    seat, power = state.last_acts[0][0], game.roles.powers[state.last_acts[0][1]]
    game.open(Turn(LAST_ACT, seat), game.question(power.id, (seat,), game.choices(power, seat)))
    answer = await reply()
    state.last_acts = state.last_acts[1:]
    if answer and answer[1] != PASS:
        carry_out(game, power, seat, () if answer[1] == YES else (cast("Seat", answer[1]),))
    game.settle()


async def last_words(game: Referee) -> None:
    seat = game.state.last_words[0]
    game.open(Turn(LAST_WORDS, seat), game.question(LAST_WORDS, (seat,), (YES,)))
    await reply()
    game.state.last_words = game.state.last_words[1:]


def step_due(game: Referee) -> DayStep | None:
    steps = [
        step for step in game.plan.day_steps if game.state.round and step.id not in game.state.steps_taken
    ]
    return next((step for step in steps if game.run(step, step.due, False)), None)


async def take_step(game: Referee, step: DayStep) -> None:
    """The dead can be asked, unless they have left. With nobody to ask or to pick, it is decided at once."""
    nobody, picks = set[Seat](), dict[Seat, Seat]()
    named = game.run(step, lambda moot: set(step.voters(moot)), nobody)
    voters = tuple(seat for seat in game.moot.seats if seat in named and not game.moot.died_of(seat, "left"))
    candidates = game.moot.living_among(game.run(step, lambda moot: set(step.candidates(moot)), nobody))
    if voters and candidates:
        picks = dict(await point(game, Turn(step.id), game.question(step.id, voters, (*candidates, PASS))))
        passed = tuple(seat for seat in voters if seat not in picks)
        game.emit(StepTaken(EVERYONE, step.id, tuple(picks.items()), passed))
    game.state.steps_taken += (step.id,)
    game.run(step, step.decide, None, picks)
    game.settle()
