"""Puts a turn's open questions to the seats, and hands their answers to the match."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Self

from msgspec import structs

from controller.match.playback import Playback
from controller.table.prompt import Prompt, Reply
from controller.table.table import Table
from engine.events import Seat
from engine.game import Question


class OpenQuestions:
    """An answer goes to the match at once. It shows as taken, with all that follows, once it is on disk.

    Neither holds up the flow that has the questions open, so a slow disk cannot move a night's timeline.
    `present` makes each question's prompt, and `on_news` is called whenever the seats have heard more.
    A `revisable` question stays open once it is answered, so that the answer can be changed.
    With `per_seat`, each seat that a question asks has a prompt of its own.
    """

    def __init__(
        self,
        play: Playback,
        table: Table,
        present: Callable[[Question], Prompt],
        on_news: Callable[[], None],
        revisable: bool,
        per_seat: bool = False,
    ) -> None:
        self._play, self._table = play, table
        self._present, self._on_news, self._revisable, self._per_seat = present, on_news, revisable, per_seat
        self._game = play.match.game
        self._turn = self._game.turn
        self._saving: set[asyncio.Task[None]] = set()
        # By the question without its `given`, so that a prompt stays while its answer is changed.
        self._prompts: dict[Question, Prompt] = {}

    def __iter__(self) -> Iterator[Prompt]:
        return iter(self._prompts.values())

    def finished(self) -> bool:
        """Whether an answer has ended the turn."""
        return self._game.turn is not self._turn

    def awaited(self) -> list[Seat]:
        """The seats that have a prompt, and no answer that shows as taken."""
        return [seat for prompt in self for seat in prompt.seats if seat not in self._table.taken(prompt)]

    def all_answered(self) -> bool:
        return not self.awaited()

    def __enter__(self) -> Self:
        self._open(self._game.answerable)
        standing = self._play.match.standing_answers() if self._revisable else {}
        for prompt in self if standing else ():
            self._table.show_taken(prompt, {s: value for s, value in standing.items() if s in prompt.seats})
        self._on_news()
        return self

    def __exit__(self, *_: object) -> None:
        for task in self._saving:
            task.cancel()
        while self._prompts:
            self._table.close(self._prompts.popitem()[1])

    def _open(self, questions: Sequence[Question]) -> None:
        """Close the prompts of any other questions, and open one for each of these that has none."""
        if self._per_seat:
            questions = [structs.replace(each, seats=(seat,)) for each in questions for seat in each.seats]
        wanted = {structs.replace(each, given=None): each for each in questions}
        for key in [key for key in self._prompts if key not in wanted]:
            self._table.close(self._prompts.pop(key))
        for key, question in wanted.items():
            if key not in self._prompts:
                self._prompts[key] = replace(self._present(question), turn=self._turn, question=question)
                self._table.open(self._prompts[key], self._take)
            prompt, given = self._prompts[key], dict.fromkeys(question.seats, question.given)
            if question.given is not None and self._table.taken(prompt) != given:
                self._table.show_taken(prompt, dict.fromkeys(prompt.seats, question.given))

    def _take(self, reply: Reply) -> None:
        assert reply.prompt.question is not None
        if not self._play.answer(reply.prompt.question, reply):
            return
        if self.finished():
            self._table.wake()
            return
        upto = len(self._play.match.history)
        self._saving.add(task := asyncio.create_task(self._acknowledge(reply, upto, self._game.answerable)))
        task.add_done_callback(self._saving.discard)

    async def _acknowledge(self, reply: Reply, upto: int, questions: Sequence[Question]) -> None:
        """Show the turn as this answer left it. Later answers may not be safe yet."""
        await self._play.show_once_saved(upto)
        self._table.show_taken(reply.prompt, {reply.seat: reply.value})
        self._open(questions)
        self._on_news()
        self._table.wake()
