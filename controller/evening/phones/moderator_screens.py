"""Makes the moderator's screen, which is the only one that has other people's secrets while they play."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from controller.moderating.moderator import Moderator
from controller.moderating.parts import TableParts
from controller.seats.human_moderator import HumanModerator
from controller.seats.moderator_screen import (
    AskedSeat,
    ModeratorPage,
    RulingChoice,
    SeatNote,
    SeatsQuestion,
    Step,
)
from controller.seats.pages import Note
from controller.seats.phone_screens import AllSecrets, HostPage
from controller.seats.screens import Ask, Choice
from controller.seats.table_view import CardFace
from controller.table.open_prompts import OpenPrompts
from controller.table.prompt import Answerers, Prompt, Style
from controller.wording import moderator as words
from controller.wording import screens
from engine.events import Seat, Value
from engine.game import MOST_SEATS
from engine.messages import Text

# The prompts that no page can answer.
_BY_DEVICE = (Style.JOIN, Style.SCAN)

_Rulings = tuple[tuple[RulingChoice, ...], tuple[CardFace, ...]]


class ModeratorScreens:
    def __init__(self, parts: TableParts, prompts: OpenPrompts) -> None:
        self._display, self._roster, self._prompts = parts.display, parts.roster, prompts
        self._narrator, self._steps = parts.narrator, parts.table.steps
        self._rulings: tuple[object, _Rulings] = None, ((), ())

    def page(self, host: HostPage) -> ModeratorPage:
        moderator, questions = self._roster.moderator or HumanModerator(), self._questions()
        game = self._roster.game if isinstance(self._roster.game, Moderator) else None
        rulings, cards = self._rulings_in(game, host) if game else ((), ())
        unanswered = self._unanswered(questions)
        asks = tuple(_with_cost(it, unanswered) if it.kind == "all-ready" else it for it in host.public.asks)
        return ModeratorPage(
            **asdict(replace(host, public=replace(host.public, asks=asks))),
            name=moderator.name,
            stepping=moderator.stepping,
            voice=moderator.voice,
            script=tuple(self._narrator.script),
            questions=questions,
            notes=self._notes(),
            step=self._step(unanswered),
            can_step_back=game is not None and game.can_step_back,
            secrets=game.secrets.now() if game else AllSecrets(),
            marks=tuple(map(game.marks, self._roster.all)) if game else (),
            rulings=rulings,
            cards=cards,
        )

    def _questions(self) -> tuple[SeatsQuestion, ...]:
        """Seats that each have a prompt of their own for the same question are listed together."""
        alike: defaultdict[object, list[tuple[Seat, Ask, Prompt]]] = defaultdict(list)
        for seat, ask, prompt in self._asked():
            alike[ask.kind, ask.style, ask.title].append((seat, ask, prompt))
        return tuple(map(_as_one, alike.values()))

    def _asked(self) -> Iterator[tuple[Seat, Ask, Prompt]]:
        for seat in self._roster.all:
            for ask in () if self._roster.kind_at(seat).plays_itself else self._display.asks(seat):
                if ask.style not in _BY_DEVICE and (prompt := self._prompts.numbered(seat, ask.number)):
                    yield seat, ask, prompt

    def _notes(self) -> tuple[SeatNote, ...]:
        """Less the bots', and any that everybody has."""
        told: defaultdict[Note, list[Seat]] = defaultdict(list)
        for seat, note in sorted(self._display.notes.items()):
            if (note.text or note.big) and not self._roster.kind_at(seat).plays_itself:
                told[Note(note.text, note.big)].append(seat)
        return tuple(
            SeatNote(tuple(seats), note) for note, seats in told.items() if len(seats) < self._roster.players
        )

    def _step(self, unanswered: Text) -> Step | None:
        steps = self._steps
        return Step(steps.number, steps.label, steps.cost or unanswered) if steps.number else None

    def _unanswered(self, questions: tuple[SeatsQuestion, ...]) -> Text:
        """What to ask before going on, if somebody who should answer has not."""
        wanted = [it for it in questions if it.answerers in (Answerers.EACH, Answerers.TOGETHER)]
        silent = [each.seat for it in wanted for each in it.seats if each.answer is None]
        return (
            words.NOT_ALL_ANSWERED(who=screens.players(silent, self._roster.names), n=len(silent))
            if silent
            else ""
        )

    def _rulings_in(self, game: Moderator[Any], host: HostPage) -> _Rulings:
        """Kept until the game or a seat changes. Nobody rules on themselves, or on one who has left."""
        own = self._roster.seat_of(self._roster.moderator.phone) if self._roster.moderator else 0
        match, seats = game.match, [it for it in host.room.sitters if not it.gone and it.seat != own]
        stamp = (match.game, match.game.turn, len(match.history), len(match.looked), game.play.heard, seats)
        if stamp != self._rulings[0]:
            offers = [(each.seat, it) for each in seats for it in game.rulings(each.seat)]
            cards = {card.id: card for _, offer in offers for card in offer.cards}
            choices = (
                RulingChoice(seat, it.kind, it.label, it.sentence, bool(it.cards)) for seat, it in offers
            )
            self._rulings = stamp, (tuple(choices), tuple(cards.values()))
        return self._rulings[1]


def _with_cost(ask: Ask, cost: Text) -> Ask:
    return replace(ask, choices=tuple(replace(it, cost=cost) for it in ask.choices))


def _as_one(asked: list[tuple[Seat, Ask, Prompt]]) -> SeatsQuestion:
    first_seat, first, prompt = asked[0]
    choices: dict[Value, Choice] = {}
    for _, ask, _ in asked:
        choices |= {it.value: it for it in ask.choices if not it.barred and it.value not in choices}
    seats = tuple(AskedSeat(seat, ask.number, ask.answer, _barred(ask, choices)) for seat, ask, _ in asked)
    listed = sorted(choices.values(), key=lambda it: it.seat or MOST_SEATS + 1)
    merged = replace(
        first,
        # Each seat numbers its own prompts, and the page needs these to differ.
        number=first.number * (MOST_SEATS + 1) + first_seat,
        seats=tuple(it.seat for it in seats),
        choices=tuple(replace(it, picked_by=_chose(it.value, seats), cover_marks=0) for it in listed),
        text=first.text if all(ask.text == first.text for _, ask, _ in asked) else "",
        private=False,
        start=0,
        answer=first.answer if all(it.answer == first.answer for it in seats) else None,
        answered=None,
    )
    return SeatsQuestion(merged, Answerers.WHOEVER if prompt.aside else prompt.answerers, seats)


def _barred(ask: Ask, choices: dict[Value, Choice]) -> tuple[Value, ...]:
    own = {it.value for it in ask.choices if not it.barred}
    return tuple(value for value in choices if value not in own)


def _chose(value: Value, seats: tuple[AskedSeat, ...]) -> tuple[Seat, ...]:
    return tuple(it.seat for it in seats if it.answer == value)
