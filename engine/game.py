"""The frame of every game: answers in, questions and events out.

Rules are `async def`, stepped here by hand. Play goes by chapters (a night, a day turn, a nomination);
between two of them `turn` is None, all there is to the game is `state`, and `proceed` starts the next.
"""

import traceback
import types
from collections.abc import Collection, Coroutine, Generator, Iterable, Mapping
from typing import Any, Final, Generic, TypeVar

import msgspec

from engine.chance import Chance, V
from engine.errors import GameFailed, Refused
from engine.events import EVERYONE, Event, Left, Seat, Value
from engine.messages import Message

# No game and no kind of seat takes more. Each states its own limits.
MOST_SEATS: Final = 40

YES: Final = "yes"
NO: Final = "no"
PASS: Final = "pass"
# Offered while a choice is half made, or made but not yet resolved: take it back and choose again.
BACK: Final = "back"

Reply = tuple[Seat, Value]


def without(values: tuple[V, ...], value: V) -> tuple[V, ...]:
    if value not in values:
        return values
    rest = [*values]
    rest.remove(value)
    return tuple(rest)


class Turn(msgspec.Struct, frozen=True, gc=False):
    """What the table is waiting for. All of it is public, and a new object means a new turn."""

    kind: str
    seat: Seat = 0
    count: int = 0


class Question(msgspec.Struct, frozen=True, gc=False):
    """Known only to `seats`, each of which may answer with one of `options`.

    `action` is the action being chosen for, if any. With `others`, no seat may name itself. An `aside` is
    something that may be done while the turn waits for something else, and nobody has to answer it.
    `given` is the answer that stands unless it is changed, in a question that is being put again.
    `step` counts from 0 among the questions that a seat is put in one round. A choice that
    `stands_anyway` is not lost if the turn closes first: what has been picked counts, or lots are drawn.
    """

    number: int
    kind: str
    seats: tuple[Seat, ...]
    options: tuple[Value, ...]
    others: bool = False
    action: str = ""
    aside: bool = False
    given: Value | None = None
    step: int = 0
    stands_anyway: bool = False

    def options_for(self, seat: Seat) -> tuple[Value, ...]:
        return without(self.options, seat) if self.others else self.options


class State(msgspec.Struct, kw_only=True):
    """What every game keeps between chapters. `version` is the game's own, for migrations."""

    version: int = 1
    night: bool = False
    round: int = 0
    winners: tuple[Seat, ...] | None = None

    @property
    def phase(self) -> str:
        return f"{'night' if self.night else 'day'} {self.round}"


S = TypeVar("S", bound=State)


def count_ballots(voters: Iterable[Seat], ballots: Mapping[Seat, Value]) -> list[tuple[Seat, ...]]:
    """Those who said yes, those who said no, and those who said nothing."""
    ayes, noes, silent = [], [], []
    for seat in voters:
        if seat not in ballots:
            silent.append(seat)
        elif ballots[seat] == YES:
            ayes.append(seat)
        else:
            noes.append(seat)
    return [tuple(ayes), tuple(noes), tuple(silent)]


@types.coroutine
def reply() -> Generator[None, Reply | None, Reply | None]:
    """In a rule: wait for the next answer to an open question. None means that the turn has closed."""
    return (yield)


class Game(Generic[S]):
    def __init__(self, state: S, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.turn: Turn | None = None
        self.questions: tuple[Question, ...] = ()
        # Questions that have been answered, and whose answers can be changed until the turn closes.
        self.changeable: tuple[Question, ...] = ()
        # While a ballot is open: each seat's last answer. The rules see none of them before it closes.
        self.ballots: dict[Seat, Value] | None = None
        self.events: list[Event] = []
        self.emit = self.events.append
        self.failed = False
        # The traceback of the first card whose code raised, in a game that went on without it.
        self.card_failure = ""
        # The number of the question that was answered last.
        self.answered = 0
        self._asked = 0
        self._chapter: Coroutine[None, Reply | None, None] | None = None

    @property
    def over(self) -> bool:
        return self.state.winners is not None

    @property
    def answerable(self) -> tuple[Question, ...]:
        """Every question that takes an answer now. A journal names one by its place here."""
        return self.questions + self.changeable

    def take_events(self) -> list[Event]:
        """All that has happened since the last call."""
        events = self.events.copy()
        self.events.clear()
        return events

    def question_for(self, seat: Seat) -> Question | None:
        for question in self.questions:
            if seat in question.seats:
                return question
        return None

    def number_after(self, other: "Game[Any]") -> None:
        """Go on from another game's question numbers, so that a late answer to one of those is refused."""
        self._asked = other._asked

    def checkpoint(self) -> bytes:
        """The state, as JSON. Only between chapters."""
        if self._chapter is not None:
            raise Refused("a game can be saved only between chapters")
        if self.failed:
            raise Refused("a game that has failed cannot be saved, since a chapter is half done")
        return msgspec.json.encode(self.state)

    def proceed(self) -> None:
        """Start the next chapter, and run it up to its first turn."""
        if self._chapter is not None or self.failed or self.state.winners is not None:
            raise Refused("there is no chapter to start")
        self._chapter = self.chapter()
        self._step(None)

    def answer(self, number: int, seat: Seat, value: Value) -> None:
        for question in self.questions + self.changeable:
            if question.number == number:
                if seat not in question.seats:
                    raise Refused(f"seat {seat} is not being asked")
                if value not in question.options or (value == seat and question.others):
                    raise Refused(f"{value} is not one of seat {seat}'s choices")
                if self.ballots is not None:
                    self.ballots[seat] = value
                    return None
                self.answered = number
                return self._step((seat, value))
        raise Refused(f"question {number} is not open")

    def cast_ballots(self, answers: Mapping[Seat, Value]) -> None:
        """Several answers to the open ballot at once."""
        if self.ballots is None:
            raise Refused("no ballot is open")
        question = self.questions[0]
        all_have_voted = tuple(answers) == question.seats
        if all_have_voted and not question.others and {*question.options}.issuperset(answers.values()):
            return self.ballots.update(answers)
        for seat, value in answers.items():
            self.answer(question.number, seat, value)
        return None

    def close(self) -> None:
        """The turn's time is up. Whoever has not answered passes."""
        if self.turn is None:
            raise Refused("no turn is running")
        self.ballots = None
        self._step(None)

    def leave(self, seat: Seat) -> None:
        """A player goes home. This is legal at any moment before the end."""
        if self.over or self.failed or seat not in self.present():
            raise Refused(f"seat {seat} is not in the game")
        self.emit(Left(EVERYONE, seat))
        self.remove(seat)

    def make_ruling(self, kind: str, seat: Seat, card: str = "") -> None:
        """A human moderator overrules the game, at any moment before the end."""
        raise Refused(Message("This game takes no rulings by hand."))

    # What each game provides.

    async def chapter(self) -> None:
        raise NotImplementedError

    def present(self) -> tuple[Seat, ...]:
        """The seats that could leave now, going by public facts alone."""
        raise NotImplementedError

    def remove(self, seat: Seat) -> None:
        raise NotImplementedError

    # What rules call.

    def question(
        self,
        kind: str,
        seats: tuple[Seat, ...],
        options: tuple[Value, ...],
        others: bool = False,
        action: str = "",
    ) -> Question:
        self._asked += 1
        return Question(self._asked, kind, seats, options, others, action)

    def reserve(self, count: int) -> int:
        """The first of `count` question numbers. Used or not, they are gone, so no gap shows a secret."""
        self._asked += count
        return self._asked - count + 1

    def open(self, turn: Turn, *questions: Question) -> None:
        self.turn, self.questions = turn, questions

    def open_ballot(self, turn: Turn, question: Question) -> Mapping[Seat, Value]:
        """The next `reply` comes as the turn closes. What this returns then has each seat's last answer."""
        self.turn, self.questions, self.ballots = turn, (question,), {}
        return self.ballots

    def open_round(self, turn: Turn, questions: Collection[Question]) -> None:
        """The same, for questions of which some are being put again. Call it before each `reply`."""
        self.open(turn, *[question for question in questions if question.given is None])
        self.changeable = tuple([question for question in questions if question.given is not None])

    def note_card_failure(self, error: Exception) -> str:
        """Return its traceback."""
        details = "".join(traceback.format_exception(error))
        self.card_failure = self.card_failure or details
        return details

    def abandon_chapter(self) -> None:
        """Drop the running chapter. The caller sees to it that `state` is whole."""
        if self._chapter is not None:
            self._chapter.close()
        self._chapter, self.turn, self.questions, self.changeable = None, None, (), ()
        self.ballots = None

    def _step(self, reply: Reply | None) -> None:
        chapter: Any = self._chapter
        self.changeable = ()
        try:
            chapter.send(reply)
        except StopIteration:
            self._chapter, self.turn, self.questions = None, None, ()
        except Exception as error:
            self._chapter, self.turn, self.questions, self.failed = None, None, (), True
            raise GameFailed("a rule raised an error") from error
