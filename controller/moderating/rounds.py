"""One round of a night that all spend awake, in which everybody picks and then sees a result.

Its length, its lines and the look of its screens are the same whoever has a real pick.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Final, Protocol

from controller.match.open_questions import OpenQuestions
from controller.match.playback import Playback
from controller.moderating.legs import pass_phones
from controller.moderating.parts import TableParts
from controller.seats.pages import Note
from controller.table.prompt import BY_HAND, Mark, Prompt
from controller.wording import evening as words
from controller.wording import screens, sharing
from controller.wording.line import Line
from engine.events import Seat, Value
from engine.game import Question
from engine.messages import Message, for_phones
from hardware import clock

RESULT_MS = 4000
# What a round is lengthened by, once, for a device that is away.
AWAY_MS = 10_000
# Barred rows look like the others, so a pick with no more than this many to choose from names them.
MOST_NAMED = 3
PICK_LETTERS = 100
# How many cover marks end up with the player's own pick, and the part of the round in which they move.
_AGREEING: Final = 0.8
_MOVING_PART: Final = 0.6


async def show_for(ms: int, play: Playback, show: Callable[[], None]) -> None:
    """A result shows once it is on the disk. A slow disk shortens its time, and moves nothing else."""
    end = clock.now() + ms
    with suppress(TimeoutError):
        async with asyncio.timeout(ms / 1000):
            await play.show_once_saved()
            show()
    await clock.sleep_until(end)


class RoundPresenter(Protocol):
    """What a game shows in a round. Each question is for one seat."""

    @property
    def marks(self) -> int:
        """The most partners that anybody could have, going by public facts. Every pick has so many marks."""

    def prompt(self, question: Question) -> Prompt: ...

    def partners_picks(self, question: Question) -> Mapping[Seat, Value]:
        """From the view of the seat that is asked."""

    def result(self, seat: Seat, unanswered: Question | None) -> Note:
        """`unanswered` is the question that the seat had come to when the time ran out."""


class CoverMarks:
    """Marks that mean nothing, which fill a pick's marks up to the number that a partner's picks could make.

    Partners' marks move as they pick, and mostly gather on the player's own pick. So these do too. All that
    they do follows from `seed`, the seat, and what that seat has on its own screen.
    """

    def __init__(self, seed: str, count: int) -> None:
        self._seed, self._count = seed, count
        # By seat and place.
        self.moved: set[tuple[Seat, int]] = set()

    def moves(self, seats: Sequence[Seat], start: int, end: int) -> list[tuple[int, tuple[Seat, int]]]:
        """When each is to be added to `moved`, in order."""
        marks = [(seat, place) for seat in seats for place in range(self._count)]
        span = round(_MOVING_PART * (end - start))
        return sorted((start + Random(f"{self._seed}/{mark}").randint(0, span), mark) for mark in marks)

    def leg_of(self, mark: tuple[Seat, int], legs: int) -> int:
        """When it moves on an unshared screen, where a partner's mark could move in any leg."""
        return Random(f"{self._seed}/leg/{mark}").randrange(legs) if legs > 1 else 0

    def beside(
        self, partners: Mapping[Seat, Value], prompt: Prompt, seat: Seat, own: Value | None
    ) -> tuple[Mark, ...]:
        """The partners' marks, and then cover."""
        values = [option.value for option in prompt.options if not option.barred]
        marks = [Mark(value, partner) for partner, value in partners.items() if value in values]
        favourite = Random(f"{self._seed}/{seat}").choice(values) if own is None else own
        for place in range(len(marks), self._count):
            moved = (seat, place) in self.moved
            random = Random(f"{self._seed}/{seat}/{place}/{moved}")
            marks.append(Mark(favourite if moved and random.random() < _AGREEING else random.choice(values)))
        return tuple(marks)


class NightRound:
    def __init__(
        self, play: Playback, parts: TableParts, players: Sequence[Seat], shown: RoundPresenter
    ) -> None:
        self._play, self._players, self._shown = play, players, shown
        self._table, self._narrator, self._display = parts.table, parts.narrator, parts.display
        self._roster, self._observer, self._parts = parts.roster, parts.observer, parts
        self._legs = parts.roster.pacing(players).legs_or_one
        self._unshared = [seat for seat in players if all(seat not in leg.seats for leg in self._legs)]
        self._questions = OpenQuestions(play, self._table, self._prompt, self._show_marks, False)
        match = play.match
        self._cover = CoverMarks(
            f"{match.setup.seed}/{match.game.state.phase}/{match.game.turn}", shown.marks
        )

    async def run(self, line: Line, ms: int) -> None:
        self._observer.eyes(self._roster.all)
        try:
            with self._questions:
                for place in range(len(self._legs)):
                    await self._pick(place, line, ms)
            game = self._play.match.game
            unanswered = {seat: game.question_for(seat) for seat in self._players}
            self._play.match.close()
            self._display.set_turn_end(None)
            await asyncio.gather(
                show_for(RESULT_MS, self._play, lambda: self._show_results(unanswered)), self._pass_back()
            )
        finally:
            self._display.set_turn_end(None)
            self._display.clear_notes()

    async def _pick(self, place: int, line: Line, ms: int) -> None:
        """One leg, which is the whole round if nobody shares a phone. Picks can be made during the line."""
        leg, usual = self._legs[place], self._narrator.length(line) + ms
        await pass_phones(self._parts, leg.seats)
        begun = self._narrator.start(line) + ms - usual if place == 0 else clock.now()
        ends_at, is_last = begun + leg.stretched(usual), place + 1 == len(self._legs)
        step = Message("End this round") if is_last else sharing.PASS_IT_ON
        with self._table.time_limit(ends_at, step) as deadline, self._moving_cover(place, ends_at):
            self._display.set_turn_end(deadline)
            await self._table.sleep_until(deadline)
            closing = {*leg.seats, *(self._unshared if is_last else ())} & set(self._questions.awaited())
            away = [seat for seat in self._roster.away() if seat in closing]
            if away and deadline != BY_HAND:
                deadline = self._narrator.start(words.WAITING_FOR_PHONES(seats=away)) + leg.stretched(AWAY_MS)
                self._display.set_turn_end(deadline)
                await clock.sleep_until(deadline)
        if not is_last:
            self._display.set_turn_end(None)

    @contextmanager
    def _moving_cover(self, place: int, ends_at: int) -> Iterator[None]:
        def move(mark: tuple[Seat, int]) -> None:
            self._cover.moved.add(mark)
            self._show_marks(only=mark[0])

        sharers, legs = self._legs[place].seats, len(self._legs)
        moves = self._cover.moves((*sharers, *self._unshared), clock.now(), ends_at)
        moves = [(at, it) for at, it in moves if it[0] in sharers or self._cover.leg_of(it, legs) == place]
        timers = [clock.call_at(at, partial(move, mark)) for at, mark in moves]
        try:
            yield
        finally:
            for timer in timers:
                timer.cancel()

    async def _pass_back(self) -> None:
        """The time for the results. Whoever picked last has the phone, and so reads theirs first."""
        for place, leg in enumerate(reversed(self._legs)):
            if place == 0 and len(self._legs) > 1:
                await clock.sleep_until(self._narrator.start(sharing.FOR_THE_RESULTS(seats=leg.seats)))
            await pass_phones(self._parts, leg.seats)
            await clock.sleep(leg.stretched(RESULT_MS))

    def _show_results(self, unanswered: Mapping[Seat, Question | None]) -> None:
        for seat in self._players:
            self._display.set_note(seat, self._shown.result(seat, unanswered[seat]))

    def _prompt(self, question: Question) -> Prompt:
        """A pod gives any text the same rows. On a phone a short one would stand out, so it is filled out."""
        prompt = self._shown.prompt(question)
        return replace(prompt, text=for_phones(prompt.text, screens.filled_out(prompt.text, PICK_LETTERS)))

    def _show_marks(self, only: Seat = 0) -> None:
        for prompt in self._questions:
            if only and only not in prompt.seats:
                continue
            assert prompt.question is not None
            seat, partners = prompt.question.seats[0], self._shown.partners_picks(prompt.question)
            own = self._table.taken(prompt).get(seat)
            self._table.show_marks(prompt, self._cover.beside(partners, prompt, seat, own))
