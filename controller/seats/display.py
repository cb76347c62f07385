"""What the flow has put up for the seats to see. The two screen models are made here, and nowhere else."""

from collections.abc import Sequence
from typing import Protocol

from controller.seats.ghosts import Ghosts
from controller.seats.pages import Note, Page, SeatPages
from controller.seats.roster import Roster
from controller.seats.screens import Ask, Choice, LogEntry, PublicScreen, SeatScreen
from controller.seats.table_view import TableView
from controller.table.observer import Observer, Stage
from controller.table.open_prompts import OpenPrompts, PromptListener
from controller.table.presenters import Presenters
from controller.table.prompt import BY_HAND, GRACE_MS, HOST, Mark, Option, Prompt, Style
from controller.voice.narrator import Narrator
from controller.wording import screens as words
from engine.events import Seat, Value
from engine.messages import Text
from engine.view import ONLOOKER

_BLANK = TableView()


def _shown(deadline: int | None) -> int | None:
    return None if deadline is None or deadline == BY_HAND else deadline - GRACE_MS


class GameLog(Protocol):
    def entries(self) -> tuple[LogEntry, ...]: ...


class Display(PromptListener):
    def __init__(
        self,
        roster: Roster,
        prompts: OpenPrompts,
        narrator: Narrator,
        observer: Observer,
        presenters: Presenters,
    ) -> None:
        self._presenters = presenters
        self.game = ""
        self._nights_together = False
        self.pages = SeatPages()
        self.ghosts = Ghosts()
        self._log: GameLog | None = None
        # The story of the game that has just ended, for pods. A phone has it in a form of its own.
        self.recap: tuple[Page, ...] = ()
        self.notes: dict[Seat, Note] = {}
        self._roster, self._prompts, self._narrator, self._observer = roster, prompts, narrator, observer
        self._stage = Stage.LOBBY
        self._status: Text = ""
        self._invitation = ""
        self._night = False
        self._closes_at: int | None = None
        self._asks: dict[Seat, tuple[Ask, ...]] = {}
        self._choices: dict[Prompt, tuple[Choice, ...]] = {}
        prompts.listeners.append(self)

    @property
    def names(self) -> tuple[str, ...]:
        """The names for screens. One that some kind of seat here cannot draw gives way to the seat."""
        return self._roster.shown_names

    @property
    def numbered(self) -> bool:
        """Whether names go with their seats' numbers, which the ring and the pods need."""
        return not self._roster.all_phones

    # What the flow calls.

    def show_game(self, pages: SeatPages, log: GameLog | None, nights_together: bool, ghosts: Ghosts) -> None:
        self.ghosts = ghosts
        self.pages, self._log, self._nights_together = pages, log, nights_together

    def forget_game(self) -> None:
        self.game, self.recap = "", ()
        self.show_game(SeatPages(), None, nights_together=False, ghosts=Ghosts())

    def set_stage(self, stage: Stage) -> None:
        """What was going on at another stage is forgotten."""
        self._stage, self._status = stage, self._status if stage is self._stage else ""
        self._observer.stage(stage)
        self.refresh_details()

    def set_invitation(self, url: str) -> None:
        self._invitation = url
        self.refresh()

    def show_recap(self, pages: tuple[Page, ...]) -> None:
        self.recap = pages
        self.set_status(words.with_recap(self._status))

    def set_status(self, status: Text) -> None:
        """What is going on, in public, for seats that are not being asked anything."""
        self._status = status
        self.refresh()

    def set_note(self, seat: Seat, note: Note) -> None:
        self.notes[seat] = note
        self.refresh()

    def clear_notes(self) -> None:
        self.notes.clear()
        self.refresh()

    @property
    def eyes_are_closed(self) -> bool:
        return self._night and not self._nights_together

    def set_night(self, night: bool) -> None:
        self._night, self._status = night, "" if night else self._status
        self._put_away()

    def set_turn_end(self, deadline: int | None) -> None:
        """When the running night turn will close. It is public, so all seats can warn alike."""
        self._closes_at = _shown(deadline)
        self._put_away()

    def refresh(self) -> None:
        self._presenters.refresh()

    def refresh_details(self) -> None:
        self._presenters.refresh_details()

    def prompt_opened(self, prompt: Prompt) -> None:
        """Only its readers' screens change. In a night together, each seat has a prompt of its own."""
        self._choices.pop(prompt, None)
        for reader in (HOST, *prompt.seats):
            self._asks.pop(reader, None)
        self.refresh()

    prompt_closed = answer_taken = prompt_opened

    # The models.

    def public(self, *, brief: bool = False) -> PublicScreen:
        return PublicScreen(
            stage=self._stage,
            game=self.game,
            invitation=self._invitation,
            corner=self.pages.corner(),
            night=self._night,
            awake=self._night and self._nights_together,
            cover=self.pages.offers_cover,
            status=self._status,
            caption=self._narrator.caption,
            quiet_at=self._narrator.quiet_at,
            closes_at=self._closes_at,
            asks=self.asks(HOST),
            table=_BLANK if brief else self.pages.table_view(ONLOOKER),
            log=() if brief or self._log is None else self._log.entries(),
            reference=() if brief else tuple(self.pages.reference(ONLOOKER)),
        )

    def seat(self, seat: Seat, *, brief: bool = False) -> SeatScreen:
        pages = self.pages
        recap = self.recap if self.recap and self._roster.kind_at(seat).has_keys else ()
        return SeatScreen(
            seat=seat,
            title=words.seat_name(seat, self.names, pages.role(seat), self.numbered),
            asks=self.asks(seat),
            note=self.notes.get(seat),
            secrets=() if brief else tuple(pages.secrets(seat)),
            reference=() if brief else (*recap, *pages.reference(seat)),
            table=_BLANK if brief else pages.table_view(seat),
            ghost=None if brief else self.ghosts.screen(seat),
            card_news=pages.card_news(seat),
        )

    def asks(self, reader: Seat) -> tuple[Ask, ...]:
        """What this seat is being asked. For HOST, every public prompt."""
        if reader not in self._asks:
            numbers = ((prompt, self._prompts[prompt].numbers.get(reader)) for prompt in self._prompts)
            asks = [self._ask(prompt, reader, n) for prompt, n in numbers if n]
            # Asides are buttons side by side, which must not change places after a pause or a restart.
            asides = iter(sorted((ask for ask in asks if ask.aside), key=lambda ask: ask.kind))
            asks = [next(asides) if ask.aside else ask for ask in asks]
            # A list that a player has opened takes the place of the button that opens it.
            picking = reader != HOST and any(ask.style is Style.PICK for ask in asks)
            self._asks[reader] = tuple(ask for ask in asks if not (picking and ask.style is Style.HOLD))
        return self._asks[reader]

    def _choices_of(self, prompt: Prompt) -> tuple[Choice, ...]:
        """Those who share a pick see each other's. Any other answer, such as a ballot, is kept hidden."""
        taken = self._prompts[prompt].chosen if prompt.style is Style.PICK else {}
        pickers: dict[Value, list[Seat]] = {}
        for value, seat in (
            *(Mark(value, seat) for seat, value in taken.items()),
            *self._prompts[prompt].marks,
        ):
            pickers.setdefault(value, []).append(seat)
        return tuple(self._choice(option, pickers.get(option.value, ())) for option in prompt.options)

    def _choice(self, option: Option, pickers: Sequence[Seat]) -> Choice:
        """A cover mark is by seat 0."""
        return Choice(
            option.value,
            option.label or self._narrator.caption_of(option.speech).as_label(),
            option.seat,
            option.help,
            tuple(filter(None, pickers)),
            option.barred,
            pickers.count(0),
            option.cost,
        )

    def _ask(self, prompt: Prompt, reader: Seat, number: int) -> Ask:
        # A menu's labels are spoken lines, whose words change with the table.
        if prompt not in self._choices or prompt.style is Style.MENU:
            self._choices[prompt] = self._choices_of(prompt)
        taken, choices = self._prompts[prompt].chosen, self._choices[prompt]
        answered = tuple(sorted(taken.keys() & {reader} if prompt.private else taken))
        return Ask(
            number=number,
            kind=prompt.kind,
            style=prompt.style,
            seats=prompt.seats,
            choices=choices,
            title=prompt.title,
            text=prompt.text,
            private=prompt.private,
            deadline=_shown(prompt.deadline),
            start=prompt.start,
            back=prompt.back,
            button=prompt.button,
            aside=prompt.aside,
            answer=taken.get(reader),
            answered=answered if prompt.lights_answers else None,
        )

    def _put_away(self) -> None:
        for presenter in self._presenters:
            presenter.put_away()
        self.refresh()
