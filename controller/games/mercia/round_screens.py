"""The picks and the result of a round in a night together. A real one and a decoy are laid out alike."""

from collections import Counter
from collections.abc import Mapping

from controller.games.mercia import question_words as words
from controller.games.mercia.night_words import HUNCHES
from controller.games.mercia.pages import MerciaPages
from controller.games.mercia.screen_words import STAY_ASLEEP
from controller.games.mercia.turn_screens import TurnScreens
from controller.match.playback import Playback
from controller.moderating.rounds import MOST_NAMED
from controller.seats.pages import Note
from controller.table.prompt import Option, Prompt, Style
from engine.events import Seat, Value
from engine.game import BACK, Question
from engine.mercia.board import RITUAL
from engine.mercia.catalogue import Catalogue
from engine.mercia.deck import CULTIST
from engine.mercia.picking import DECOYS, SUSPECT, hunches_in, menu_length
from engine.mercia.together import ROUND_COUNTS
from engine.mercia.view import MerciaView


class RoundScreens:
    def __init__(self, play: Playback, pages: MerciaPages, cards: Catalogue, number: int) -> None:
        self._play, self._pages, self._cards, self._number = play, pages, cards, number
        self._turns = TurnScreens(play, pages, cards)

    @property
    def marks(self) -> int:
        """One fewer than the most Secrets that could share a count of this round."""
        sharing: Counter[int] = Counter()
        for card in self._cards.secrets.values():
            sharing[card.count] += self._pages.public.lengths[RITUAL] if card.id == CULTIST else card.copies
        return max(1, *(sharing[count] for count in ROUND_COUNTS[self._number])) - 1

    def prompt(self, question: Question) -> Prompt:
        """Its kind names the step, and not whether the pick is real."""
        seat, view = question.seats[0], self._pages.view(question.seats[0])
        values = [value for value in question.options if value != BACK]
        if question.kind in ("action", "hunch"):
            kind, title, options = "round-what", words.WHAT_TO_DO, self._first_menu(question, values)
            text = words.CANNOT_CHANGE if len(values) == 1 else self._standing(view, question)
        else:
            to_whom = question.kind in ("seat", SUSPECT)
            kind, title = "round-who" if to_whom else "round-more", self._heading(question)
            labelled = (Option(value, self._cards.label(question, value)) for value in values)
            options = self._everybody(question) if to_whom else tuple(labelled)
            text = words.DECOY if question.kind in DECOYS else self._for_real(view, question, values)
        start = self._play.cursor_start(f"round {self._number} {seat} {kind}", len(options))
        back, button = (BACK, words.PICK_BEFORE) if BACK in question.options else (None, "")
        return Prompt(
            kind,
            Style.PICK,
            (seat,),
            options,
            title,
            text,
            private=True,
            start=start,
            back=back,
            button=button,
        )

    def partners_picks(self, question: Question) -> Mapping[Seat, Value]:
        """Their actions on the first menu, and on the next the targets of those who chose the same."""
        view = self._pages.view(question.seats[0])
        choices = [view.choices[seat] for seat in _partners(view) if seat in view.choices]
        if question.kind == "action":
            return {it.seat: it.action for it in choices}
        alike = [it for it in choices if it.action == question.action and it.arguments]
        return {it.seat: it.arguments[0] for it in alike if question.kind == "seat"}

    def result(self, seat: Seat, unanswered: Question | None) -> Note:
        return Note(" ".join(self._pages.notes.of_round(self._pages.view(seat), self._number, unanswered)))

    def _heading(self, question: Question) -> str:
        if question.kind == SUSPECT:
            return HUNCHES[question.action].question
        return words.GUESS if question.kind == "guess" else self._cards.heading(question)

    def _first_menu(self, question: Question, values: list[Value]) -> tuple[Option, ...]:
        """After a look only its action is left. The menu keeps its length, or it would show who looked."""
        hunches = hunches_in(self._cards)
        rows = menu_length(self._cards, self._pages.public.board, question.seats[0])
        barred = hunches[: rows - 1] if len(values) == 1 else ()
        help = words.HUNCH_TO_PASS if question.kind == "action" else words.ONLY_A_HUNCH
        return tuple(
            Option(value, HUNCHES[str(value)].label, help=help, barred=value in barred)
            if value in hunches
            else self._turns.option(question, value)
            for value in (*values, *barred)
        )

    def _everybody(self, question: Question) -> tuple[Option, ...]:
        """The whole table, since the length of a list would show whose it is from across the room."""
        pages = self._pages
        return tuple(
            Option(seat, pages.name(seat), seat, barred=seat not in question.options)
            for seat in pages.public.villagers
        )

    def _standing(self, view: MerciaView, question: Question) -> str:
        """Whether the seat may act in this round, and with whom."""
        woke, plan = view.woke, view.tonight
        if view.dead_on is not None:
            return words.KILLED
        if not woke or view.seat not in woke.seats:
            return STAY_ASLEEP.get(plan.why if plan else "", words.NOT_YOUR_COUNT)
        if question.kind == "hunch":
            return words.NO_ACTION
        if partners := _partners(view):
            return words.SHARED_COUNT.format(count=woke.count, who=self._pages.naming.briefly(partners))
        return words.YOUR_COUNT.format(count=woke.count) if woke.count else words.YOUR_NIGHTFALL

    def _for_real(self, view: MerciaView, question: Question, values: list[Value]) -> str:
        pages, facts = self._pages, self._turns.facts(question)
        if question.kind != "seat":
            lead = pages.notes.sights_of_round(view, self._number)
        elif len(values) <= MOST_NAMED:
            lead = [words.ONLY.format(who=pages.naming.briefly([int(seat) for seat in values], "or"))]
        else:
            lead = []
        return " ".join([*lead, *(facts or [self._turns.hint(question.action)]), words.FOR_REAL])


def _partners(view: MerciaView) -> list[Seat]:
    """The others who act on the seat's own count, while that is in the running round."""
    seats = view.woke.seats if view.woke and view.seat in view.woke.seats else ()
    return [seat for seat in seats if seat != view.seat and seat not in view.left]
