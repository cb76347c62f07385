"""A called night: nightfall and the twelve counts. Its turns are the same whoever holds what."""

from typing import Final

from engine.events import NOBODY, Seat, Value
from engine.game import BACK, PASS, Question, Turn, reply
from engine.mercia import offers
from engine.mercia.board import COUNTS, NIGHTFALL
from engine.mercia.cards import Move
from engine.mercia.choosing import Choosing
from engine.mercia.events import Answered, Chose, Slept, Wakes, Woke
from engine.mercia.referee import Referee
from engine.mercia.requests import SOMEBODY_LEFT, Ask
from engine.mercia.resolution import Resolution
from engine.mercia.waking import Count, carry_out, plan_night, resolve_count, take_look, tell_the_dead
from engine.mercia.winning import declare

# The answer that makes a held choice final, so that the seat is asked nothing more.
KEEP: Final = "keep"


async def play_night(game: Referee) -> None:
    plans = plan_night(game)
    if any(map(game.is_phantom, game.state.players)):
        await _call(game, Turn("nightfall"), plans)
    for count in COUNTS:
        if count != game.state.curfew:
            await _call(game, Turn("count", count=count), plans)


async def _call(game: Referee, turn: Turn, plans: list[Wakes]) -> None:
    count = turn.count
    plans = [plan for plan in plans if plan.count == count or count in plan.watches]
    wakers = _wake(game, Count(game, count, plans), plans) if plans else {}
    while True:
        game.open(turn, *[waker.question for waker in wakers.values() if waker.question])
        if (answer := await reply()) is None:
            break
        if answer is SOMEBODY_LEFT or wakers[answer[0]].take(answer[1]):
            game.show_board()
            declare(game)
            for waker in wakers.values():
                waker.refresh()
    if wakers or game.awake or count == NIGHTFALL:
        resolve_count(game, count, {seat: waker.close for seat, waker in wakers.items()})
        game.events += [Slept((seat,), count) for seat in game.awake]
        game.awake, game.woke_to_act = [], ()


def _wake(game: Referee, count: Count, plans: list[Wakes]) -> dict[Seat, "Waker"]:
    number = count.number
    tell_the_dead(game, number, count.due)
    count.begin()
    if game.awake:
        game.emit(Woke(NOBODY, number, count.actors, count.watchers))
    count.wake(game.awake)
    game.show_board()
    declare(game)
    onlookers = [plan.seat for plan in plans if number in plan.watches and plan.seat in game.awake]
    return {
        seat: Waker(game, seat, number, onlookers if seat in count.living_actors else [])
        for seat in count.actors
    }


class Waker:
    """One seat's action on its count. It is held until the close, unless it is a look."""

    def __init__(self, game: Referee, seat: Seat, count: int, onlookers: list[Seat]) -> None:
        self.game, self.seat, self.count, self.onlookers = game, seat, count, onlookers
        self.choosing = Choosing(game, seat, offers.by_night)
        self.question = self.choosing.question
        # A look that has been taken, what it asks next, and the answer that is held.
        self.look: Resolution | None = None
        self.follow_up: Ask | None = None
        self.answer: Value | None = None

    def take(self, answer: Value) -> bool:
        """Returns whether anything has resolved."""
        if answer == KEEP and self.question and self.question.kind == "held":
            self.question = None
        elif self.look and self.follow_up is not None:
            self.answer = None if answer == BACK else answer
            self._show_choice(self.look.move, *(() if answer == BACK else (answer,)))
            self._ask_follow_up(self.follow_up)
        elif self.choosing.question is None:
            self.choosing.start_over()
            self._reopen()
        else:
            self.choosing.take(answer)
            self.question = self.choosing.question
            return self.question is None and self._chosen(self.choosing.move)
        return False

    def refresh(self) -> None:
        """The board has changed under a choice that may be half made, or held."""
        if not self.game.in_play(self.seat):
            self.question = None
        elif self.look is None:
            held = self.choosing.question is None
            self.choosing.refresh()
            if self.choosing.question and held:
                self._reopen()
            elif self.choosing.question:
                self.question = self.choosing.question
            elif not held:
                self.question = self._held(self.choosing.move)

    def close(self) -> bool:
        """Returns whether anything has resolved."""
        game, move = self.game, self.choosing.move
        if not move or not game.in_play(self.seat) or (self.look and self.follow_up is None):
            return False
        if self.look:
            answer = PASS if self.answer is None else self.answer
            game.emit(Answered(NOBODY, self.seat, move.action.id, answer))
            self.look.finish(self.answer)
        else:
            carry_out(game, self.choosing, move, self.count)
        return True

    def _chosen(self, move: Move | None) -> bool:
        if move is None:
            self._tell(PASS)
        else:
            self._show_choice(move)
        if move is None or not move.action.look:
            self.question = self._held(move)
            return False
        self.look, self.follow_up = take_look(self.game, move, self.count)
        if self.follow_up is not None:
            self._ask_follow_up(self.follow_up)
        return True

    def _ask_follow_up(self, ask: Ask) -> None:
        if self.answer is None:
            self.question = self.game.question(ask.kind, (self.seat,), ask.options, action=ask.action)
        else:
            self.question = self._held(self.choosing.move)

    def _held(self, move: Move | None) -> Question:
        return self.game.question("held", (self.seat,), (KEEP, BACK), action=move.action.id if move else "")

    def _reopen(self) -> None:
        self.question = self.choosing.question
        self._tell("")

    def _show_choice(self, move: Move, *more: Value) -> None:
        self._tell(move.action.id, (*move.arguments, *more))

    def _tell(self, action: str, arguments: tuple[Value, ...] = ()) -> None:
        seats = {self.seat, *(seat for seat in self.onlookers if seat in self.game.awake)}
        self.game.emit(Chose(tuple(sorted(seats)), self.seat, action, arguments))
