"""A running game with its journal. Each move is stored with all that came of it, and can be played again."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any, NamedTuple, Self

from msgspec import json
from msgspec.structs import replace

from controller.storage import SavedGame, Setup, Store
from controller.storage.records import (
    Answer,
    Checkpoint,
    Close,
    Entry,
    Guess,
    Json,
    Leave,
    Look,
    Move,
    Proceed,
    Rewind,
    Ruling,
    Start,
    Why,
    standing,
)
from engine.chance import Chance
from engine.errors import BadInput, GameFailed, Refused
from engine.events import EVERYONE, Ended, Event, Left, PhaseBegan, Seat, Value
from engine.game import Game
from engine.rules import Deal, Rules

__all__ = ["Match", "Setup", "Step"]


class Step(NamedTuple):
    """What undo would take back. `veiled`: somebody may have learned a secret since, which they keep."""

    event: Event
    veiled: bool


class Match:
    """`game` is a new object after undo or recover. Read it; make moves only through this class."""

    game: Game[Any]

    def __init__(self, store: Store, setup: Setup, rules: Rules, chance: Chance) -> None:
        self.id = 0
        self.setup = setup
        self.history: list[Event] = []
        # The seats whose players have gone home.
        self.left: set[Seat] = set()
        # Whom each of the dead takes for wolves, and which of them have looked at every secret.
        self.guesses: dict[Seat, frozenset[Seat]] = {}
        self.looked: set[Seat] = set()
        # Whether the last resume or undo could get no further than the start of a chapter.
        self.rewound = False
        self._store = store
        self._rules = rules
        self._chance = chance
        # The entries that stand, and how many entries and chance outcomes have been written in all.
        self._line: list[Entry] = []
        self._entries = self._outcomes = 0
        self._phase: PhaseBegan | None = None
        self._ending: Ended | None = None

    @classmethod
    def begin(cls, store: Store, setup: Setup, rules: Rules, chance: Chance | None = None) -> Self:
        """Pass the `chance` that dealt the cards, if any did. An older unfinished game is abandoned."""
        chance = chance or Chance(setup.seed)
        match = cls(store, setup, rules, chance)
        match.game = rules.start(Deal(setup.deal, setup.spare), chance)
        first = match._number(match._entry(match.game, Start(chance.seed)))
        match.id = store.add_game(setup, first)
        match._extend([first])
        return match

    @classmethod
    def resume(cls, store: Store, saved: SavedGame, rules: Rules) -> Self:
        """For the store's latest game. One that is over can be read, but raises Refused at any move."""
        journal = store.latest_journal()
        start = journal[0].move
        assert isinstance(start, Start)
        outcomes = {key: outcome for entry in journal for key, outcome in entry.chance.items()}
        match = cls(store, saved.setup, rules, Chance(start.seed, outcomes))
        match.id, match._entries, match._outcomes = saved.id, len(journal), len(outcomes)
        match._extend(standing(journal))
        for entry in journal:
            match._note_ghost(entry.move)
        if game := match._replay(len(match._line)):
            match.game = game
        else:
            match._fall_back(len(match._line), len(match._line), "rules")
            match.rewound = True
        return match

    @property
    def saved(self) -> SavedGame:
        """The game as the store has it, whether or not it is over."""
        saved = self._store.latest()
        assert saved is not None
        return saved

    def proceed(self) -> None:
        self._move(Proceed())

    def answer(self, number: int, seat: Seat, value: Value) -> None:
        for place, question in enumerate(self.game.answerable):
            if question.number == number:
                return self._move(Answer(seat, value, question.kind, question.action, place))
        raise Refused(f"question {number} is not open")

    def close(self) -> None:
        self._move(Close())

    def leave(self, seat: Seat) -> None:
        self._move(Leave(seat))

    def make_ruling(self, kind: str, seat: Seat, card: str = "") -> None:
        self._store.running(self.id)
        entry = self._entry(self.game, Ruling(kind, seat, card))
        self._write_secret(entry) if _is_secret(entry) else self._write([entry])

    def guess(self, seat: Seat, suspect: Seat, wolf: bool) -> None:
        if wolf != (suspect in self.guesses.get(seat, ())):
            self._write_secret(Entry(0, Guess(seat, suspect, wolf)))

    def look(self, seat: Seat) -> None:
        if seat not in self.looked:
            self._write_secret(Entry(0, Look(seat)))

    @property
    def is_running(self) -> bool:
        """Whether the store still takes its moves."""
        return (saved := self._store.unfinished()) is not None and saved.id == self.id

    def set_table(self, table: Mapping[str, Json]) -> None:
        self.setup = replace(self.setup, table=dict(table))
        self._store.set_setup(self.id, self.setup)

    def abandon(self) -> None:
        """The host has ended the game."""
        self._store.shelve(self.id)

    def finish(self) -> None:
        """The ending has been told. Until now the game was offered for resume, decided or not."""
        if not self.game.over:
            raise Refused("the game is not decided")
        self._store.shelve(self.id)

    def recover(self) -> None:
        """After GameFailed: back to the last checkpoint, between chapters. Whoever has left stays gone."""
        self._fall_back(len(self._line), len(self._line), "failure")

    @property
    def last_move(self) -> int:
        """Its number in the journal."""
        return self._line[-1].number

    def stands(self, move: int) -> bool:
        """Whether the move with this number has not been taken back."""
        place = bisect_right(self._line, move, key=lambda entry: entry.number)
        return self._line[place - 1].number == move

    def standing_answers(self, kind: str = "") -> dict[Seat, Value]:
        """Each seat's last answer in the running turn. Give a `kind` of question if the turn has several."""
        answers: dict[Seat, Value] = {}
        for entry in reversed(self._line):
            if entry.turn is not None:
                break
            if isinstance(entry.move, Answer) and kind in ("", entry.move.question):
                answers.setdefault(entry.move.seat, entry.move.value)
        return answers

    def events_before_the_end(self) -> int:
        """How much of the history came before the move that decided the game, or all of it if none has."""
        before = takewhile(lambda entry: self._ending not in entry.events, self._line)
        return sum(len(entry.events) for entry in before)

    def last_step(self) -> Step | None:
        if (found := self._find_step()) is None:
            return None
        event, _, keep = found
        if not self._same_rules(keep):
            keep = self._checkpointed(keep)
        undone = (event for entry in self._line[keep:] for event in entry.events)
        # Whether anybody has acted since a moment in the night is itself a secret, so assume that they have.
        veiled = self._is_night(keep) or any(event.to is EVERYONE and event.is_veiled for event in undone)
        return Step(event, veiled)

    def undo(self) -> None:
        if (found := self._find_step()) is None:
            raise Refused("there is nothing to undo")
        _, made, keep = found
        game = self._replay(keep)
        if game is None:
            self._fall_back(keep, made, "undo")
        else:
            self._go_back(game, keep, made, "undo")
        self.rewound = game is None

    def turn_to_step_back_to(self) -> int:
        """How many entries `step_back` would keep, or 0 if the chapter has no earlier moment."""
        start = self._checkpointed(len(self._line))
        opened = [n for n, entry in enumerate(self._line[start:], start + 1) if entry.turn is not None]
        moves = (entry.move for entry in self._line[max(opened, default=start) :])
        # A bot would only answer again.
        is_answered = any(
            isinstance(it, Answer) and it.seat not in self.setup.table.get("bots", ()) for it in moves
        )
        return next(reversed(opened if is_answered else opened[:-1]), 0)

    def step_back(self) -> None:
        """Back to the start of the running turn, or of the one before if it has no answers yet."""
        if (keep := self.turn_to_step_back_to()) and (game := self._replay(keep)):
            self._go_back(game, keep, len(self._line), "undo")

    # Moving on.

    def _move(self, move: Move) -> None:
        self._store.running(self.id)
        self._write([self._entry(self.game, move)])

    def _entry(self, game: Game[Any], move: Move) -> Entry:
        """Make a move, and say what came of it. It gets its number when it is written."""
        before = game.turn
        try:
            _play(game, move)
            state = game.checkpoint() if game.turn is None else None
        except (Refused, GameFailed):
            raise
        except Exception as error:
            game.failed, game.turn, game.questions = True, None, ()
            raise GameFailed("a rule raised an error") from error
        return Entry(
            0,
            move,
            tuple(game.take_events()),
            turn=None if game.turn is before else game.turn,
            checkpoint=None if state is None else Checkpoint(state, self._rules.fingerprint),
        )

    def _number(self, entry: Entry) -> Entry:
        outcomes = self._chance.outcomes
        drawn = dict(islice(outcomes.items(), self._outcomes, None)) if len(outcomes) > self._outcomes else {}
        self._entries, self._outcomes = self._entries + 1, len(outcomes)
        return replace(entry, number=self._entries, chance=drawn)

    def _write(self, entries: list[Entry]) -> None:
        entries = [self._number(entry) for entry in entries]
        self._extend(entries)
        self._store.add_entries(self.id, entries, self._phase.name if self._phase else "", self._ending)

    def _write_secret(self, entry: Entry) -> None:
        self._extend([entry := self._number(entry)])
        self._store.add_secret_entry(self.id, entry)
        self._note_ghost(entry.move)

    def _note_ghost(self, move: Move) -> None:
        if isinstance(move, Guess):
            others = self.guesses.get(move.seat, frozenset()) - {move.suspect}
            self.guesses[move.seat] = others | {move.suspect} if move.wolf else others
        elif isinstance(move, Look):
            self.looked.add(move.seat)

    def _extend(self, entries: list[Entry]) -> None:
        self._line += entries
        for entry in entries:
            self.history += entry.events
            for event in entry.events:
                if isinstance(event, PhaseBegan):
                    self._phase = event
                elif isinstance(event, Ended):
                    self._ending = event
                elif isinstance(event, Left):
                    self.left.add(event.seat)

    # Going back. `keep` is always a number of entries from the start of the line.

    def _find_step(self) -> tuple[Event, int, int] | None:
        """The step, how many entries came before it, and how many of those to keep."""
        for made in reversed(range(len(self._line))):
            entry = self._line[made]
            steps = [event for event in entry.events if event.to is EVERYONE and event.is_step]
            if isinstance(entry.move, Leave):
                return Left(EVERYONE, entry.move.seat), made, made
            if steps and isinstance(entry.move, Ruling):
                return steps[0], made, made
            # A step that the rules took unasked, as a chapter began, would only be taken again.
            if steps and isinstance(entry.move, Answer | Close):
                opened = next(place for place in reversed(range(made)) if self._line[place].turn is not None)
                return steps[-1], made, opened + 1
        return None

    def _is_night(self, keep: int) -> bool:
        events = (event for entry in reversed(self._line[:keep]) for event in reversed(entry.events))
        return next((event.night for event in events if isinstance(event, PhaseBegan)), False)

    def _checkpointed(self, keep: int) -> int:
        return next(count for count in range(keep, 0, -1) if self._line[count - 1].checkpoint)

    def _checkpoint(self, keep: int) -> Checkpoint:
        checkpoint = self._line[self._checkpointed(keep) - 1].checkpoint
        assert checkpoint is not None
        return checkpoint

    def _same_rules(self, keep: int) -> bool:
        return self._checkpoint(keep).fingerprint == self._rules.fingerprint

    def _restore(self, keep: int) -> Game[Any]:
        try:
            game = self._rules.restore(self._checkpoint(keep).state, self._chance)
        except Exception as error:
            # The error may name a card that somebody holds.
            raise BadInput(
                f"game {self.id} cannot go on with the rules and card packs that are here now; "
                "put back the packs that it was played with. The game has been kept"
            ) from error
        game.take_events()
        if hasattr(self, "game"):
            game.number_after(self.game)
        return game

    def _replay(self, keep: int) -> Game[Any] | None:
        """The game as it stood, or None if these rules would not have played it so."""
        if not self._same_rules(keep):
            return None
        game = self._restore(keep)
        for entry in self._line[self._checkpointed(keep) : keep]:
            try:
                again = self._entry(game, entry.move)
            except (Refused, GameFailed):
                return None
            if json.encode((again.events, again.turn)) != json.encode((entry.events, entry.turn)):
                return None
        return game

    def _fall_back(self, keep: int, leaves_until: int, why: Why) -> None:
        keep = self._checkpointed(keep)
        try:
            self._go_back(self._restore(keep), keep, leaves_until, why)
        except GameFailed:
            # The rules cannot let somebody leave just now. The game matters more.
            self._go_back(self._restore(keep), keep, keep, why)

    def _go_back(self, game: Game[Any], keep: int, leaves_until: int, why: Why) -> None:
        """`game` stands after `keep` entries. Those who left between there and `leaves_until` leave again."""
        self._store.running(self.id)
        entries = [self._entry(game, Rewind(self._line[keep - 1].number, why))]
        for move in self._moves_that_stand(keep, leaves_until):
            with suppress(Refused):
                entries.append(self._entry(game, move))
        kept, self._line, self._phase, self._ending = self._line[:keep], [], None, None
        self.game = game
        self.history.clear()
        self.left.clear()
        self._extend(kept)
        self._write(entries)

    def _moves_that_stand(self, keep: int, leaves_until: int) -> Iterator[Move]:
        """No undo names a secret ruling, so one stands unless its whole day or night is taken back."""
        same_phase = True
        for place, entry in enumerate(self._line[keep:], keep):
            if (_is_secret(entry) and same_phase) or (isinstance(entry.move, Leave) and place < leaves_until):
                yield entry.move
            same_phase = same_phase and not any(isinstance(event, PhaseBegan) for event in entry.events)


def _is_secret(entry: Entry) -> bool:
    return isinstance(entry.move, Ruling) and all(event.to is not EVERYONE for event in entry.events)


def _play(game: Game[Any], move: Move) -> None:
    match move:
        case Answer():
            game.answer(game.answerable[move.place].number, move.seat, move.value)
        case Close():
            game.close()
        case Proceed():
            game.proceed()
        case Leave():
            game.leave(move.seat)
        case Ruling():
            game.make_ruling(move.ruling, move.seat, move.card)
