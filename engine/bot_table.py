"""Whole games between bots, on the engine alone."""

from collections.abc import Iterator, Sequence
from math import floor
from random import Random
from typing import Any, Final

import msgspec

from engine.bots import Bot
from engine.chance import Chance
from engine.entry import GameEntry
from engine.errors import BadInput, GameFailed
from engine.events import Event, Seat
from engine.game import Game, Question, Turn
from engine.rules import Hands, Rules
from engine.side_by_side import Steps, run_side_by_side

# Far more than any game that ends.
_MOST_QUESTIONS: Final = 20_000


class SeedFailed(GameFailed):
    def __init__(self, seed: int) -> None:
        super().__init__("a rule raised an error")
        self.seed = seed


class Played(msgspec.Struct, frozen=True, gc=False):
    """The last of `events` is the ending. A decision is an accepted answer, other than ending a defence."""

    deal: Hands
    events: list[Event]
    last_phase: str
    decisions: int
    card_failure: str


def secrets_in(entry: str) -> list[str]:
    """The role or Secrets in one seat's entry of a deal, the active one first."""
    return entry.split(":")[1:] or [entry]


class BotTable:
    """Seats one kind of bot for game after game. Whoever is dealt a werewolf can be of another."""

    def __init__(
        self, entry: GameEntry, rules: Rules, seats: int, kind: str, random: Random, wolves: str | None = None
    ) -> None:
        self._entry, self._rules, self._random = entry, rules, random
        self._how = entry.bot_play
        self._kind, self._wolves = kind, wolves or kind
        self._bots = {seat: self._bot(kind, seat) for seat in range(1, seats + 1)}
        # Bots that do not watch can stay seated from one game to the next.
        self._reuses_bots = self._wolves == kind and not any(bot.watches for bot in self._bots.values())
        # How many of the game's events each bot that watches has been shown.
        self._events_shown: dict[Seat, int] = {}

    def play(self, seed: int) -> Played:
        return next(self.play_many([seed]))

    def play_many(self, seeds: Sequence[int]) -> Iterator[Played]:
        """In the order of `seeds`. Bots that can stay seated play them side by side, which is quicker."""
        played: dict[int, Played] = {}
        games = [self._play_in_steps(seed, played) for seed in seeds]
        if self._reuses_bots:
            run_side_by_side(games)
        for seed, steps in zip(seeds, games, strict=True):
            for _ in steps:  # Any that has not been played yet.
                pass
            yield played.pop(seed)

    def _bot(self, kind: str, seat: Seat) -> Bot:
        return self._entry.make_bot(kind, self._rules, self._rules.view(seat), self._random)

    def _seat_bots(self, deal: Hands) -> None:
        for seat, entry in enumerate(deal, 1):
            self._bots[seat] = self._bot(self._wolves if self._how.is_wolf(entry) else self._kind, seat)
        self._events_shown = {seat: 0 for seat, bot in self._bots.items() if bot.watches}

    def _play_in_steps(self, seed: int, played: dict[int, Played]) -> Steps:
        """Each question is put once, and a turn closes when it has no new one."""
        chance = Chance(seed)
        deal = self._rules.deal(len(self._bots), chance)
        if not self._reuses_bots:
            self._seat_bots(deal.hands)
        game = self._rules.start(deal, chance)
        asked: set[int] = set()
        decisions, state = 0, game.state
        try:
            while len(asked) <= _MOST_QUESTIONS:
                if state.winners is not None:
                    played[seed] = Played(deal.hands, game.events, state.phase, decisions, game.card_failure)
                    return
                if (turn := game.turn) is None:
                    yield self._how.next_chapter(state)
                    game.proceed()
                elif game.ballots is not None:
                    yield turn.kind
                    asked.add(game.questions[0].number)
                    decisions += self._poll(game, turn, game.questions[0])
                else:
                    yield turn.kind
                    decisions += self._put_next(game, turn, asked)
        except GameFailed as failure:
            raise SeedFailed(seed) from failure.__cause__
        raise BadInput(f"these bots never finish {state.phase}")

    def _put_next(self, game: Game[Any], turn: Turn, asked: set[int]) -> int:
        """Put a question that is not among the `asked`, or else close the turn. Count the decisions."""
        questions = game.questions
        # Asides come last in the list, and are put first, since the main answer would end the turn.
        for question in questions[::-1] if len(questions) > 1 and questions[-1].aside else questions:
            if question.number not in asked:
                asked.add(question.number)
                answers = self._put(game, turn, question)
                if question.aside and answers and len(question.seats) > 1 and question in game.questions:
                    answers += self._put(game, turn, question)  # Those who came first can reply.
                return 0 if question.kind in self._how.not_decisions else answers
        game.close()
        if game.turn is turn and (why := self._how.must_answer.get(turn.kind)):
            raise BadInput(f"these bots never finish {game.state.phase}: {why}")
        return 0

    def _put(self, game: Game[Any], turn: Turn, question: Question) -> int:
        """Ask each of its seats for as long as it is open, and count the answers."""
        questions, answers = game.questions, 0
        for seat in self._race(game, turn, question) if question.kind in self._how.races else question.seats:
            if self._events_shown:
                self._update_view(game, seat)
            if (value := self._bots[seat].choose(turn, question)) is not None:
                game.answer(question.number, seat, value)
                answers += 1
                if game.turn is not turn or (
                    game.questions is not questions and question not in game.questions
                ):
                    break
        return answers

    def _poll(self, game: Game[Any], turn: Turn, question: Question) -> int:
        """The same for a ballot, in which nobody learns anything until it closes. This closes it."""
        for seat in question.seats if self._events_shown else ():
            self._update_view(game, seat)
        bots, votes = self._bots, {}
        for seat in question.seats:
            if (vote := bots[seat].choose(turn, question)) is not None:
                votes[seat] = vote
        game.cast_ballots(votes)
        game.close()
        return len(votes)

    def _race(self, game: Game[Any], turn: Turn, question: Question) -> Sequence[Seat]:
        """The seats, most eager first."""
        seats = question.seats
        if self._reuses_bots:
            first = floor(self._random.random() * len(seats))  # They are all alike, so one draw will do.
            return seats[first:] + seats[:first]
        return self._by_eagerness(game, turn, question)

    def _by_eagerness(self, game: Game[Any], turn: Turn, question: Question) -> Sequence[Seat]:
        for seat in question.seats:
            self._update_view(game, seat)
        return sorted(question.seats, key=lambda seat: -self._bots[seat].eagerness(turn, question))

    def _update_view(self, game: Game[Any], seat: Seat) -> None:
        """Only when the seat is asked something, which spares the dead the rest of the game."""
        count = len(game.events)
        if (shown := self._events_shown.get(seat, count)) < count:
            self._events_shown[seat] = count
            self._bots[seat].view.hear_all(game.events[shown:])
