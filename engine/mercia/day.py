"""A Day turn with all that it sets off, and a dead player's pick of a Phantom."""

from engine.events import EVERYONE, NOBODY, Seat, Value, Voted
from engine.game import NO, PASS, YES, Turn, count_ballots, reply
from engine.mercia import offers
from engine.mercia.cards import Move
from engine.mercia.choosing import Choosing
from engine.mercia.events import Acted, Answered, Chose, Fizzled, HoldsPhantom, Passed, PhantomTaken, TurnLost
from engine.mercia.referee import Referee
from engine.mercia.requests import SOMEBODY_LEFT, Ask, Grant, Request, Vote
from engine.mercia.resolution import Resolution, record
from engine.mercia.state import Held
from engine.mercia.winning import declare


def may_act(game: Referee, seat: Seat) -> bool:
    """Who has no Day actions is public, so the table says so instead of waiting for a pass."""
    if seat not in game.state.board.living:
        return False
    if cause := offers.barred(game, seat):
        game.emit(TurnLost(EVERYONE, seat, cause))
    return not cause


async def take_turn(game: Referee, turn: Turn) -> None:
    choosing = Choosing(game, turn.seat, offers.by_day)
    while choosing.question:
        game.open(turn, choosing.question)
        answer = await reply()
        if answer is None:
            break
        if answer is not SOMEBODY_LEFT:
            choosing.take(answer[1])
        elif game.village.alive(turn.seat):
            choosing.refresh()
        else:
            return
    if choosing.move is None:
        game.emit(Passed(EVERYONE, turn.seat, turn.kind))
    else:
        await _carry_out(game, turn, choosing.move)
        declare(game)


async def _carry_out(game: Referee, turn: Turn, move: Move) -> None:
    action, lender = move.action, move.owner if move.owner != move.me else 0
    public = move.arguments[: bool(move.target)] if action.hidden_choice else move.arguments
    private = action.private or action.hidden_choice
    game.emit(Acted(EVERYONE, move.me, action.id, public, private, move.target, lender))
    if action.hidden_choice:
        game.emit(Chose((move.me,), move.me, action.id, move.arguments))
    record(game, move)
    resolution = Resolution(game, move)
    request = resolution.advance()
    while request is not None:
        request = resolution.advance(await _answer_request(game, turn, move, request))


async def _answer_request(game: Referee, turn: Turn, move: Move, request: Request) -> object:
    match request:
        case Ask(response=True):
            return await _respond(game, request)
        case Ask():
            answer = await _ask(game, turn if game.turn is turn else Turn(turn.kind, turn.seat), request)
            game.emit(Answered(NOBODY, request.seat, request.action, PASS if answer is None else answer))
            return answer
        case Vote():
            return await _vote(game, move, request.accused)
        case Grant() if may_act(game, request.seat):
            await take_turn(game, Turn("granted", request.seat))
    return None


async def _respond(game: Referee, ask: Ask) -> Value | None:
    answer = await _ask(game, Turn("response", ask.seat), ask)
    if answer is None and game.village.alive(ask.seat):
        game.emit(Passed(EVERYONE, ask.seat, "response"))
    return answer


async def _ask(game: Referee, turn: Turn, ask: Ask) -> Value | None:
    options = ask.options
    while options and game.village.alive(ask.seat):
        offered = (*options, PASS) if ask.response else options
        game.open(turn, game.question(ask.kind, (ask.seat,), offered, action=ask.action))
        answer = await reply()
        if answer is None:
            game.turn = None  # It has closed, so a further question needs a turn of its own.
        if answer is not SOMEBODY_LEFT:
            return answer[1] if answer and answer[1] != PASS else None
        if ask.kind == "seat":
            options = tuple(seat for seat in options if seat != game.state.left[-1])
    return None


async def _vote(game: Referee, move: Move, accused: Seat) -> bool:
    village, turn = game.village, Turn("vote", accused)
    ballots: dict[Seat, Value] = {}
    answer = SOMEBODY_LEFT
    while True:
        if answer is not SOMEBODY_LEFT:
            ballots[answer[0]] = answer[1]
        elif village.alive(accused):
            game.open(turn, game.question("vote", village.living, (YES, NO), action=move.action.id))
        else:
            game.open(turn)
        if not (latest := await reply()):
            break
        answer = latest
    if not village.alive(accused):
        game.emit(Fizzled(EVERYONE, move.me, move.action.id))
        return False
    ayes, noes, silent = count_ballots(village.living, ballots)
    carried = 2 * len(ayes) > len(village.living)
    game.emit(Voted(EVERYONE, accused, ayes, len(village.living), carried, noes, silent))
    return carried


async def pick_phantom(game: Referee, seat: Seat) -> None:
    state = game.state
    game.open(Turn("phantom", seat), game.question("phantom", (seat,), (*state.phantoms, PASS)))
    while (answer := await reply()) is SOMEBODY_LEFT:
        if seat in state.left:
            return
    state.to_pick.remove(seat)
    if answer is None or answer[1] == PASS:
        game.emit(Passed(EVERYONE, seat, "phantom"))
        return
    card = str(answer[1])
    state.phantoms.remove(card)
    state.players[seat].phantom = Held(card)
    game.emit(PhantomTaken(EVERYONE, seat))
    game.emit(HoldsPhantom((seat,), seat, card))
    if not state.phantoms:
        state.to_pick.clear()
