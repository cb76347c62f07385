"""The chapters of an office: its election, and its passing from a holder who has died."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, cast

from engine.events import EVERYONE, Seat, Value
from engine.game import PASS, YES, Turn, reply
from engine.werewolf.asides import INTERRUPTED, main_answer, open_with_asides
from engine.werewolf.ballots import FEWEST_TO_VOTE, leaders_of, point
from engine.werewolf.events import ElectionCounted, SuccessorNamed
from engine.werewolf.office import Office
from engine.werewolf.referee import Referee

# The kinds of turn and question. Each question's `action` is the id of its office.
CAMPAIGN: Final = "campaign"
ELECT: Final = "elect"
BADGE: Final = "badge"


def office_of_the_dead(game: Referee) -> Office | None:
    state = game.state
    held = (id for id, seat in state.offices.items() if seat and seat not in state.living)
    return next((game.roles.offices[id] for id in held), None)


async def hand_on(game: Referee, office: Office) -> None:
    seat, successor = game.moot.holder(office.id), 0
    if office.is_handed_on and not game.moot.died_of(seat, "left"):
        options: tuple[Value, ...] = (*game.state.living, PASS)
        game.open(Turn(BADGE, seat), game.question(BADGE, (seat,), options, action=office.id))
        answer = await reply()
        successor = cast("Seat", answer[1]) if answer and answer[1] != PASS else 0
        game.emit(SuccessorNamed(EVERYONE, office.id, seat, successor))
    game.moot.give_office(office.id, successor)


def election_due(game: Referee) -> Office | None:
    state = game.state
    if state.night_is_next or len(state.living) < FEWEST_TO_VOTE:
        return None
    empty = [it for it in game.offices if not game.moot.holder(it.id) and it.id not in state.elections_held]
    return next((it for it in empty if game.run(it, it.election_is_due, False)), None)


async def election(game: Referee, office: Office) -> None:
    """The table closes the talk. If nobody is pointed at, nobody is elected."""
    living = game.state.living
    open_with_asides(game, Turn(CAMPAIGN), game.question(CAMPAIGN, living, (YES,), action=office.id), living)
    while answer := await main_answer(game):
        if answer is INTERRUPTED:
            return
    leaders = await _count(game, office, 1, living)
    if len(leaders) > 1:
        leaders = await _count(game, office, 2, leaders)
    game.state.elections_held += (office.id,)
    if leaders:
        game.moot.give_office(office.id, game.moot.draw(office.id, leaders) if leaders[1:] else leaders[0])


async def _count(game: Referee, office: Office, count: int, candidates: Iterable[Seat]) -> tuple[Seat, ...]:
    """Every vote counts once. A run-off in which nobody points is still tied."""
    living, candidates = game.state.living, tuple(candidates)
    question = game.question(ELECT, living, (*candidates, PASS), action=office.id)
    votes = await point(game, Turn(ELECT, count=count), question)
    leaders = leaders_of(Counter(target for _, target in votes)) or (candidates if count > 1 else ())
    game.emit(ElectionCounted(EVERYONE, office.id, votes, leaders, len(leaders) > 1 and count == 1))
    return leaders
