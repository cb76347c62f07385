"""The picks and the result of a round in a night together. A real one and a decoy are laid out alike."""

from textwrap import shorten, wrap

from controller.games.mercia import screen_words as words
from controller.games.mercia.night_notes import NightNotes
from controller.games.mercia.pages import MerciaPages
from controller.match.playback import Playback
from controller.seats.pages import Note
from controller.table.prompt import Option, Prompt, Style
from controller.wording import screens
from controller.wording.text import Text
from engine.events import Seat, Value
from engine.game import Question
from engine.mercia.catalogue import Catalogue
from engine.mercia.picking import DECOYS

# A result shows for a few seconds and has no pages, so it takes what fits on a pod. The rest can be read
# with the player's card.
RESULT_ROWS = 3
ROW_LETTERS = 26
# Rows that cannot be picked look like the rest, so where only a few can, the text names them.
NAMED_AT_MOST = 5


class RoundScreens:
    def __init__(self, play: Playback, pages: MerciaPages, cards: Catalogue, number: int) -> None:
        self._play, self._pages, self._cards, self._number = play, pages, cards, number
        # A pod's rows are short, so it is told of seats, and a phone of names.
        self._notes = (
            NightNotes(cards, screens.seat_name, lambda seats: screens.numbers(list(seats))),
            pages.notes,
        )

    def prompt(self, question: Question) -> Prompt:
        """Its kind names the step, and not whether the pick is real."""
        seat = question.seats[0]
        if question.kind in ("action", "hunch"):
            kind, title, options = "round-what", words.WHAT_TO_DO, tuple(map(self._action, question.options))
        elif question.kind in ("seat", "suspect"):
            kind, title, options = "round-who", self._heading(question), self._everybody(question)
        else:
            options = tuple(Option(value, self._cards.label(question, value)) for value in question.options)
            kind, title = "round-more", self._heading(question)
        start = self._play.cursor_start(f"round {self._number} {seat} {kind}", len(options))
        text = self._text(question)
        return Prompt(kind, Style.PICK, (seat,), options, title, text, private=True, start=start)

    marks = 0

    def partners_picks(self, question: Question) -> dict[Seat, Value]:
        return {}

    def result(self, seat: Seat, unanswered: Question | None) -> Note:
        view = self._pages.view(seat)
        pod, phone = (_filled(notes.of_round(view, self._number)) for notes in self._notes)
        return Note(Text(pod, phones=phone))

    def _heading(self, question: Question) -> str:
        if question.kind == "suspect":
            return words.HUNCHES[question.action].question
        return words.GUESS if question.kind == "guess" else self._cards.heading(question)

    def _action(self, value: Value) -> Option:
        action = str(value)
        if action in self._cards.actions:
            hint = self._cards.hint(action)
            return Option(value, self._cards.name(action), help=Text(_one_row(hint), phones=hint))
        return Option(value, words.HUNCHES[action].label, help=words.ONLY_A_HUNCH)

    def _everybody(self, question: Question) -> tuple[Option, ...]:
        """The whole table, since the length of a list would show whose it is from across the room."""
        pages = self._pages
        return tuple(
            Option(seat, pages.name(seat), seat, barred=seat not in question.options)
            for seat in pages.public.villagers
        )

    def _text(self, question: Question) -> str:
        """One line, for everybody."""
        view = self._pages.view(question.seats[0])
        if view.dead_on is not None:
            return words.KILLED_BRIEF
        if question.kind == "hunch":
            return words.NO_ACTION if view.woke and view.seat in view.woke.seats else words.NOT_YOUR_COUNT
        if question.kind in DECOYS:
            return words.CHANGES_NOTHING
        if question.kind == "action":
            count, company = view.woke.count if view.woke else 0, view.awake_with
            pod, phone = (
                words.your_count(count, it.listed(company) if company else "") for it in self._notes
            )
        elif question.kind == "seat" and len(question.options) <= NAMED_AT_MOST:
            seats = [int(seat) for seat in question.options]
            pod, phone = (words.ONLY.format(who=it.listed(seats)) for it in self._notes)
        else:
            pod, phone = ((*it.sights_of_round(view, self._number), words.FOR_REAL)[0] for it in self._notes)
        return Text(_one_row(pod), phones=phone)


def _one_row(text: str) -> str:
    return shorten(text, ROW_LETTERS, placeholder="...")


def _filled(notes: list[str]) -> str:
    """As many lines as fit, and then lines that say nothing, so that every result is of one length."""
    lines = "\n".join(notes or [words.NO_PICK]).split("\n")
    rows = [row for line in lines for row in wrap(line, ROW_LETTERS)][:RESULT_ROWS]
    return "\n".join([*rows, *words.FILLERS[len(rows) - 1 :], words.MORE_ON_CARD])
