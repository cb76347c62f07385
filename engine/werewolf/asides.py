"""What players may do by day while the table waits for something else: use a power, or make a claim."""

from collections.abc import Awaitable
from typing import Final, cast

from engine.events import EVERYONE, Seat, Value
from engine.game import PASS, YES, Question, Reply, Turn, reply
from engine.werewolf.claims import Claim, claims_on_offer
from engine.werewolf.events import ClaimMade
from engine.werewolf.picking import carry_out
from engine.werewolf.referee import Referee

CLAIM: Final = "claim"
# In place of an answer: a power has been used, and the chapter is over.
INTERRUPTED: Final[Reply] = (0, PASS)


def open_with_asides(game: Referee, turn: Turn, main: Question, speakers: tuple[Seat, ...]) -> None:
    """`speakers` may make claims. While somebody stands accused, only `any_time` powers can be used."""
    state = game.state
    game.turn, game.questions = turn, (main,)
    if speakers and state.options.claims:
        options = claims_on_offer(game.plan.in_play, state.living)
        game.questions += (Question(game.reserve(1), CLAIM, speakers, options, aside=True),)
    for role, power in game.plan.day_powers:
        if power.any_time or not turn.seat:
            first = game.reserve(len(state.cards))
            for number, seat in enumerate(game.moot.holding(role), first):
                if choices := tuple(each for each in game.choices(power, seat) if each != PASS):
                    game.questions += (Question(number, power.id, (seat,), choices, aside=True),)


def main_answer(game: Referee) -> Awaitable[Reply | None]:
    """The next answer to the turn's own question, None if the turn closes, or INTERRUPTED."""
    return _answer_after_asides(game) if len(game.questions) > 1 else reply()


async def _answer_after_asides(game: Referee) -> Reply | None:
    turn, main = cast("Turn", game.turn), game.questions[0]
    while (answer := await reply()) and game.answered != main.number:
        question = next(each for each in game.questions if each.number == game.answered)
        if question.kind == CLAIM:
            game.emit(ClaimMade(EVERYONE, answer[0], *Claim.read(answer[1]), defence=bool(turn.seat)))
            continue
        _use(game, question, *answer)
        if not turn.seat or game.moot.doomed or game.moot.winner:
            game.settle()
            return INTERRUPTED
    return answer


def _use(game: Referee, question: Question, seat: Seat, value: Value) -> None:
    game.questions = tuple(each for each in game.questions if each is not question)
    carry_out(game, game.roles.powers[question.kind], seat, () if value == YES else (cast("Seat", value),))
