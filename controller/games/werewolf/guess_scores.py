"""Scores the ghosts' guesses for the recap. What a ghost knew already earns nothing, and costs nothing."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from controller.storage.records import Entry, Guess
from engine.events import Died, Event, Seat
from engine.messages import Message, sentences
from engine.werewolf import events
from engine.werewolf.catalogue import SHIPPED


class GuessScore(NamedTuple):
    """The players whom a ghost had marked at the end. They `knew` the truth of some as they marked them."""

    seat: Seat
    right: tuple[Seat, ...]
    wrong: tuple[Seat, ...]
    knew: tuple[Seat, ...]

    @property
    def points(self) -> int:
        return len(self.right) - len(self.wrong)


class _Knowledge:
    """Whose side each player has been told. It takes in what was undone too, since nobody forgets that."""

    def __init__(self) -> None:
        self._of_all: set[Seat] = set()
        self._of_some: set[tuple[Seat, Seat]] = set()
        # Whoever has been told who the wolves are also knows who is not one.
        self._know_the_pack: set[Seat] = set()
        self.have_met: set[Seat] = set()

    def hear(self, event: Event) -> None:
        match event:
            case Died() | events.CardShown() if event.card:
                self._of_all.add(event.seat)
            case events.WolvesMet():
                self.have_met.update(event.wolves)
                self._know_the_pack.update(event.wolves)
            case events.SeerLooked():
                self._of_some.add((event.seat, event.target))
            case events.Informed() if event.names_a_card:
                self._of_some.update((event.seat, each) for each in event.seats)
            case events.Informed() if event.card in SHIPPED and SHIPPED[event.card].wolf:
                self._know_the_pack.add(event.seat)
            case events.Informed() if event.card:
                self._of_some.update((event.seat, each) for each in event.seats)

    def knows(self, seat: Seat, other: Seat) -> bool:
        return seat in self._know_the_pack or other in self._of_all or (seat, other) in self._of_some


def score_guesses(journal: Sequence[Entry], cards: Mapping[Seat, str]) -> list[GuessScore]:
    """The best first. `journal` is the whole of it, and `cards` has each seat's last."""
    knowledge = _Knowledge()
    # By ghost, and then by the marked player: whether the ghost knew.
    marks: dict[Seat, dict[Seat, bool]] = {}
    for entry in journal:
        for event in entry.events:
            knowledge.hear(event)
        if isinstance(guess := entry.move, Guess) and guess.wolf:
            marks.setdefault(guess.seat, {})[guess.suspect] = knowledge.knows(guess.seat, guess.suspect)
        elif isinstance(guess, Guess):
            marks.get(guess.seat, {}).pop(guess.suspect, None)
    # A pack may be gone by now, so its wolves are known by their having met.
    wolves = {
        seat
        for seat, card in cards.items()
        if (SHIPPED[card].wolf if card in SHIPPED else seat in knowledge.have_met)
    }
    scores = [_score(seat, marked, wolves) for seat, marked in marks.items() if marked]
    return sorted(scores, key=lambda it: (not (it.right or it.wrong), -it.points, it.seat))


def _score(seat: Seat, marked: Mapping[Seat, bool], wolves: set[Seat]) -> GuessScore:
    guessed = {each for each, knew in marked.items() if not knew}
    parts = (guessed & wolves, guessed - wolves, marked.keys() - guessed)
    return GuessScore(seat, *(tuple(sorted(part)) for part in parts))


def in_words(scores: Sequence[GuessScore]) -> Iterator[Message]:
    for score in scores:
        if not (score.right or score.wrong):
            yield Message("As a ghost, {seat} marked only players whose side they knew.")(seat=score.seat)
            continue
        parts = (
            (Message("Rightly marked: {others}."), score.right),
            (Message("Wrongly marked: {others}."), score.wrong),
            (Message("Known already, and not counted: {others}."), score.knew),
        )
        head = Message("As a ghost, {seat} scores {points}.")(seat=score.seat, points=f"{score.points}")
        yield sentences(head, *(words(others=seats) for words, seats in parts if seats))
