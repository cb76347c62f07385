"""The questions by which a seat chooses an action and its arguments."""

from collections.abc import Callable, Generator

from engine.events import Seat, Value
from engine.game import BACK, PASS, Question
from engine.mercia import offers
from engine.mercia.cards import Move
from engine.mercia.referee import Referee

# A question's kind, options and action.
Step = tuple[str, tuple[Value, ...], str]


class Choosing:
    """One seat's choice of a move. The game is unchanged until it is complete, so a step can be undone.

    While `question` is None the choice is complete, and `move` is None for a pass.
    """

    def __init__(self, game: Referee, seat: Seat, offer: Callable[[Referee, Seat], list[Move]]) -> None:
        self.game, self.seat, self._offer = game, seat, offer
        self.question: Question | None = None
        self.move: Move | None = None
        self._answers: list[Value] = []
        self.refresh()

    def take(self, answer: Value) -> None:
        if answer == BACK:
            self._answers.pop()
            self.refresh()
        else:
            self._answers.append(answer)
            self._show(self._send(answer))

    def start_over(self) -> None:
        self._answers.clear()
        self.refresh()

    def refresh(self) -> None:
        """Look again at what is legal, and keep as many of the answers as still are."""
        answers, self._answers, self.move = self._answers, [], None
        self._steps = self._walk()
        step: Step | None = next(self._steps)
        for answer in answers:
            if step is None or answer not in step[1]:
                break
            self._answers.append(answer)
            step = self._send(answer)
        self._show(step)

    def _send(self, answer: Value) -> Step | None:
        try:
            return self._steps.send(answer)
        except StopIteration as stop:
            self.move = stop.value
            return None

    def _show(self, step: Step | None) -> None:
        shown = self.question
        if step is None:
            self.question = None
        elif shown is None or step != (shown.kind, shown.options, shown.action):
            self.question = self.game.question(step[0], (self.seat,), step[1], action=step[2])

    def _walk(self) -> Generator[Step, Value, Move | None]:
        moves = _by_id(self._offer(self.game, self.seat))
        answer = yield "action", (*moves, PASS), ""
        if answer == PASS:
            return None
        move = moves[answer]
        yield from self._arguments(move)
        if move.action.borrows and (moves := _by_id(offers.borrowed(self.game, self.seat, move.choice))):
            answer = (yield "action", (*moves, BACK), move.action.id) if len(moves) > 1 else next(iter(moves))
            move = moves[answer]
            yield from self._arguments(move)
        return move

    def _arguments(self, move: Move) -> Generator[Step, Value, None]:
        if move.legal_targets:
            move.target = int((yield "seat", (*move.legal_targets, BACK), move.action.id))
        try:
            choices = offers.choices(self.game, move)
        except Exception:
            return  # It is asked again as the move resolves, where a failure drops the move and is told.
        if choices and choices[1]:
            move.choice = yield choices[0], (*choices[1], BACK), move.action.id


def _by_id(moves: list[Move]) -> dict[Value, Move]:
    return {move.action.id: move for move in moves}
