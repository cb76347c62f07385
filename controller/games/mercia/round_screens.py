"""The picks and the result of a round in a night together. A real one and a decoy are laid out alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from controller.games.mercia import question_words as words
from controller.games.mercia.night_words import HUNCHES
from controller.games.mercia.pages import MerciaPages
from controller.games.mercia.screen_words import STAY_ASLEEP
from controller.games.mercia.turn_screens import TurnScreens
from controller.match.playback import Playback
from controller.moderating.rounds import MOST_NAMED, PICK_LETTERS
from controller.seats.pages import Note
from controller.table.prompt import Option, Prompt, Style
from controller.wording.screens import filled_out
from engine.events import Seat, Value
from engine.game import BACK, Question
from engine.mercia.board import RITUAL
from engine.mercia.catalogue import Catalogue
from engine.mercia.deck import CULTIST
from engine.mercia.picking import DECOYS, SUSPECT, hunches_in, menu_length
from engine.mercia.together import ROUND_COUNTS
from engine.mercia.view import MerciaView
from engine.messages import Text, for_phones

# Shorter texts are filled out to PICK_LETTERS. One much longer would show from across the room.
MOST_LETTERS = PICK_LETTERS + 10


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
        notes, view, earlier = self._pages.notes, self._pages.view(seat), self._play.lost.get(seat, ())
        lost = notes.lost(view, unanswered)
        for sentence in lost:
            self._play.note_loss(seat, sentence)
        return Note(_evened(" ".join(notes.of_round(view, self._number, lost, earlier))))

    def _heading(self, question: Question) -> str:
        if question.kind == SUSPECT:
            return HUNCHES[question.action].question
        return words.GUESS if question.kind == "guess" else self._cards.heading(question)

    def _first_menu(self, question: Question, values: list[Value]) -> tuple[Option, ...]:
        """After a look only its action is left. The menu keeps its length, or it would show who looked."""
        hunches = hunches_in(self._cards)
        rows = menu_length(self._cards, self._pages.public.board, question.seats[0])
        barred = hunches[: rows - 1] if len(values) == 1 else ()
        label, help = words.HUNCH_TO_PASS if question.kind == "action" else words.ONLY_A_HUNCH
        return tuple(
            Option(
                value,
                label.format(hunch=HUNCHES[str(value)].label),
                help=_evened(help),
                barred=value in barred,
            )
            if value in hunches
            else self._action(question, str(value))
            for value in (*values, *barred)
        )

    def _action(self, question: Question, action: str) -> Option:
        """The tile says what it does, so the hint is the first to go from a help that is too long."""
        option = self._turns.option(question, action)
        facts = list(self._pages.facts.for_action(self._pages.view(question.seats[0]), action))
        return replace(
            option, help=_evened(option.help if _fits(option.help) or not facts else _fitted(facts))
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
        if not (partners := _partners(view)):
            return words.ACT_OR_PASS
        company = words.WITH_YOU.format(who=self._pages.naming.briefly(partners))
        if not _fits(company, words.ACT_OR_PASS):
            company = words.SOME_WITH_YOU.format(n=len(partners))  # The result names them.
        return f"{company} {words.ACT_OR_PASS}"

    def _for_real(self, view: MerciaView, question: Question, values: list[Value]) -> str:
        pages, facts = self._pages, self._turns.facts(question)
        if question.kind != "seat":
            lead = pages.notes.sights_of_round(view, self._number)
            if question.action == "grave-robber" and not _fits(*lead, *facts):
                facts = [words.GOAL_ELSEWHERE]
        elif len(values) <= MOST_NAMED:
            lead = [words.ONLY.format(who=pages.naming.briefly([int(seat) for seat in values], "or"))]
        else:
            lead = []
        return _fitted([*lead, *(facts or [self._turns.hint(question.action)]), words.FOR_REAL])


def _fits(*sentences: str) -> bool:
    return len(" ".join(map(str, sentences))) <= MOST_LETTERS


def _fitted(sentences: Sequence[str]) -> str:
    """The first, and each of the others for which there is still room."""
    text = ""
    for sentence in filter(None, sentences):
        if not text or _fits(text, sentence):
            text = f"{text} {sentence}".strip()
    return text


def _evened(text: str) -> Text:
    """For a help or a result, which a phone shows where the text of a pick was."""
    return for_phones(text, filled_out(text, PICK_LETTERS))


def _partners(view: MerciaView) -> list[Seat]:
    """The others who act on the seat's own count, while that is in the running round."""
    seats = view.woke.seats if view.woke and view.seat in view.woke.seats else ()
    return [seat for seat in seats if seat != view.seat and seat not in view.left]
