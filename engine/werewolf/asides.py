"""What players may do by day while the table waits for something else: use a power, or make a claim."""

import types
from collections.abc import Generator
from typing import Final, cast

from engine.events import EVERYONE, Seat, Value
from engine.game import PASS, YES, Question, Reply, Turn
from engine.werewolf.claims import Claim, claims_on_offer
from engine.werewolf.events import ClaimMade
from engine.werewolf.picking import carry_out
from engine.werewolf.referee import Referee

CLAIM: Final = "claim"
# In place of an answer: a power has been used, and the chapter is over.
INTERRUPTED: Final[Reply] = (0, PASS)
_TURNS_WITH_ASIDES: Final = ("nominate", "second", "defend", "talk", "campaign", "standoff")


def open_with_asides(game: Referee, turn: Turn, main: Question, speakers: tuple[Seat, ...]) -> None:
    """`speakers` may make claims."""
    state = game.state
    game.turn, game.questions = turn, (main,)
    if speakers and state.options.claims:
        options = claims_on_offer(game.plan.declared, state.living)
        game.questions += (Question(game.reserve(1), CLAIM, speakers, options, aside=True),)
    if game.plan.day_powers:
        game.questions += _powers(game, turn, state.living)


def offer_powers_again(game: Referee, seat: Seat) -> None:
    """For a player whose card has changed in the middle of a turn. Nobody else's questions change."""
    if game.turn and game.turn.kind in _TURNS_WITH_ASIDES:
        kept = [it for it in game.questions if not it.aside or it.kind == CLAIM or it.seats != (seat,)]
        game.questions = (*kept, *_powers(game, game.turn, (seat,)))


def _powers(game: Referee, turn: Turn, seats: tuple[Seat, ...]) -> tuple[Question, ...]:
    """While somebody stands accused, only `any_time` powers can be used."""
    questions: tuple[Question, ...] = ()
    for role, power in game.plan.day_powers:
        if power.any_time or not turn.seat:
            first = game.reserve(len(game.state.cards))
            for number, seat in enumerate(game.moot.holding(role), first):
                if seat in seats and (choices := tuple(it for it in game.choices(power, seat) if it != PASS)):
                    questions += (Question(number, power.id, (seat,), choices, aside=True),)
    return questions


@types.coroutine
def main_answer(game: Referee) -> Generator[None, Reply | None, Reply | None]:
    """As `reply`: the next answer to the turn's own question, None if the turn closes, or INTERRUPTED."""
    while (answer := (yield)) and game.answered != game.questions[0].number:
        if _take_aside(game, *answer):
            game.settle()
            return INTERRUPTED
    return answer


def _take_aside(game: Referee, seat: Seat, value: Value) -> bool:
    """Make the claim, or use the power. Return whether that ends the chapter."""
    question = next(each for each in game.questions if each.number == game.answered)
    accused = cast("Turn", game.turn).seat
    if question.kind == CLAIM:
        game.emit(ClaimMade(EVERYONE, seat, *Claim.read(value), defence=bool(accused)))
        return False
    game.questions = tuple(each for each in game.questions if each is not question)
    carry_out(game, game.roles.powers[question.kind], seat, () if value == YES else (cast("Seat", value),))
    return bool(not accused or game.moot.doomed or game.moot.winner)
