"""The picks and the result of a round in a night together. A real one and a decoy are laid out alike."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from controller.games.mercia.card_words import HUNCHES
from controller.games.mercia.pages import STAY_ASLEEP, MerciaPages
from controller.games.mercia.turn_screens import TurnScreens
from controller.match.playback import Playback
from controller.moderating.rounds import MOST_NAMED, PICK_LETTERS
from controller.seats.pages import Note
from controller.table.prompt import Option, Prompt, Style
from controller.wording.screens import filled_out, letters_in
from engine.events import Seat, Value
from engine.game import BACK, Question
from engine.mercia.board import RITUAL
from engine.mercia.deck import CULTIST
from engine.mercia.picking import DECOYS, SUSPECT, hunches_in, menu_length
from engine.mercia.together import ROUND_COUNTS
from engine.mercia.view import MerciaView
from engine.messages import OR, Message, Text, for_phones, listed, sentences

# Shorter texts are filled out to PICK_LETTERS. One much longer would show from across the room.
MOST_LETTERS = PICK_LETTERS + 10

# A decoy's words are about as long as those of a real pick.
_ACT_OR_PASS = Message("Act, or pass: a hunch takes the place of your action.")
_DECOY = Message("This pick is a decoy. It changes nothing, and only hides who acts.")
_FOR_REAL = Message("This pick is for real, and is not a decoy.")
# A hunch's tile and its help: beside an action, and where there is none.
_HUNCH_TO_PASS = (
    Message("Pass: {hunch}"),
    Message("You give up your action.", phones="You pass: this hunch takes the place of your action."),
)
_ONLY_A_HUNCH = (
    Message("Hunch: {hunch}"),
    Message("A hunch is only cover.", phones="A hunch is only cover, and changes nothing."),
)


class RoundScreens:
    def __init__(self, play: Playback, pages: MerciaPages, number: int) -> None:
        self._play, self._pages, self._cards, self._number = play, pages, pages.cards, number
        self._turns = TurnScreens(play, pages)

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
            kind, title = "round-what", Message("What will you do?")
            options = self._first_menu(question, values)
            final = Message("You have looked, so this pick is final.")
            text = final if len(values) == 1 else self._standing(view, question)
        else:
            to_whom = question.kind in ("seat", SUSPECT)
            kind, title = "round-who" if to_whom else "round-more", self._heading(question)
            labelled = (Option(value, self._cards.label(question, value)) for value in values)
            options = self._everybody(question) if to_whom else tuple(labelled)
            text = _DECOY if question.kind in DECOYS else self._for_real(view, question, values)
        start = self._play.cursor_start(f"round {self._number} {seat} {kind}", len(options))
        back, button = (BACK, Message("Previous pick")) if BACK in question.options else (None, "")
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
        if lost := notes.lost(view, unanswered):
            self._play.note_loss(seat, lost)
        return Note(_evened(notes.of_round(view, self._number, lost, earlier)))

    def _heading(self, question: Question) -> Message:
        if question.kind == SUSPECT:
            return HUNCHES[question.action].question
        if question.kind == "guess":
            return Message("Any deaths?", phones="Will anyone be found dead?")
        return self._cards.heading(question)

    def _first_menu(self, question: Question, values: list[Value]) -> tuple[Option, ...]:
        """After a look only its action is left. The menu keeps its length, or it would show who looked."""
        hunches = hunches_in(self._cards)
        rows = menu_length(self._cards, self._pages.public.board, question.seats[0])
        barred = hunches[: rows - 1] if len(values) == 1 else ()
        label, help = _HUNCH_TO_PASS if question.kind == "action" else _ONLY_A_HUNCH
        return tuple(
            Option(value, label(hunch=HUNCHES[str(value)].label), help=_evened(help), barred=value in barred)
            if value in hunches
            else self._action(question, str(value))
            for value in (*values, *barred)
        )

    def _action(self, question: Question, action: str) -> Option:
        """The tile says what it does, so the hint is the first to go from a help that is too long."""
        option = self._turns.option(question, action)
        facts = list(self._pages.facts.for_action(self._pages.view(question.seats[0]), action))
        help = _if_it_fits(option.help, option.help, _as_many_as_fit(*facts)) if facts else option.help
        return replace(option, help=_evened(help))

    def _everybody(self, question: Question) -> tuple[Option, ...]:
        """The whole table, since the length of a list would show whose it is from across the room."""
        pages = self._pages
        return tuple(
            Option(seat, pages.name(seat), seat, barred=seat not in question.options)
            for seat in pages.public.villagers
        )

    def _standing(self, view: MerciaView, question: Question) -> Message:
        """Whether the seat may act in this round, and with whom."""
        woke, plan = view.woke, view.tonight
        if view.dead_on is not None:
            return Message("You were struck down, so play a hunch. Dawn will tell whether you live.")
        if not woke or view.seat not in woke.seats:
            not_yours = Message("Your count is not in this round, so play a hunch.")
            return STAY_ASLEEP.get(plan.why if plan else "", not_yours)
        if question.kind == "hunch":
            return Message("You have no action that you can use now, so play a hunch.")
        if not (partners := _partners(view)):
            return _ACT_OR_PASS
        named = sentences(
            Message("With you: {who}.")(who=partners).naming(self._pages.short_name), _ACT_OR_PASS
        )
        # The result names them.
        counted = sentences(Message("With you: {n} more.")(n=len(partners)), _ACT_OR_PASS)
        return _if_it_fits(named, named, counted)

    def _for_real(self, view: MerciaView, question: Question, values: list[Value]) -> Message:
        pages, facts = self._pages, self._turns.facts(question)
        if question.kind != "seat":
            lead = pages.notes.sights_of_round(view, self._number)
        elif len(values) <= MOST_NAMED:
            only = listed([pages.short_name(int(seat)) for seat in values], OR, empty="")
            lead = [Message("You can pick only {who}.")(who=only)]
        else:
            lead = []
        text = _as_many_as_fit(*lead, *(facts or [pages.hint(question.action)]), _FOR_REAL)
        if question.kind == "seat" or question.action != "grave-robber":
            return text
        shorter = _as_many_as_fit(*lead, Message("Its goal is in the list of cards."), _FOR_REAL)
        return _if_it_fits(sentences(*lead, *facts), text, shorter)


class _IfItFits(Message):
    def parts_as_read(self, text_of: Callable[[Text], str]) -> list[Text]:
        measured, then, otherwise = self.parts
        return [then if letters_in(text_of(measured)) <= MOST_LETTERS else otherwise]


def _if_it_fits(measured: Text, then: Text, otherwise: Text) -> Message:
    """One text or the other, by how long `measured` is in the reader's language."""
    return _IfItFits("").but(parts=(measured, then, otherwise))


class _AsManyAsFit(Message):
    def parts_as_read(self, text_of: Callable[[Text], str]) -> list[Text]:
        kept: list[Text] = []
        for part in self.parts:
            if not kept or letters_in(text_of(sentences(*kept, part))) <= MOST_LETTERS:
                kept.append(part)
        return kept


def _as_many_as_fit(*parts: Message) -> Message:
    """The first sentence, and each of the others for which there is still room in the reader's language."""
    return _AsManyAsFit("").but(parts=tuple(filter(None, parts)))


def _evened(text: Text) -> Text:
    """For a help or a result, which a phone shows where the text of a pick was."""
    return for_phones(text, filled_out(text, PICK_LETTERS))


def _partners(view: MerciaView) -> list[Seat]:
    """The others who act on the seat's own count, while that is in the running round."""
    seats = view.woke.seats if view.woke and view.seat in view.woke.seats else ()
    return [seat for seat in seats if seat != view.seat and seat not in view.left]
