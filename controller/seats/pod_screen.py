"""Lays the screen models out for one pod: its prompt, what its player looks up, or the state of play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from controller.seats import pod_ghost
from controller.seats.pages import Page
from controller.seats.pod_ghost import GhostRow, ghost_rows
from controller.seats.screens import Ask, PublicScreen, SeatScreen
from controller.table.observer import Stage
from controller.table.prompt import Style
from controller.wording import screens as words
from controller.wording.keys import PLAYERS_KEYS
from engine.messages import Language, Message, Text, lines
from hardware.pods.screen import Screen, pages


class PodScreen:
    """It keeps what the player has called up: their secrets (`peeking`), or the reference (`browsing`)."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._signs = language.text(PLAYERS_KEYS["yes"]) != "Yes"
        self.peeking = False
        self.browsing = False
        # When No went down, if it is down, and when any key last did.
        self.no_since: int | None = None
        self.touched = 0
        self._reading = False
        self._entry = 0
        self._page = 0
        self._peek_page = 0
        self._news_read = 0

    def peek(self) -> None:
        self.peeking, self._peek_page = True, 0

    def browse(self, own: SeatScreen) -> None:
        self.browsing, self._reading, self._entry = bool(own.reference), False, 0

    def look_away(self) -> None:
        self.browsing, self._page = False, 0

    def put_away(self) -> None:
        """Nothing that a player had open stays on a pod whose owner's eyes are closing."""
        self.look_away()
        self.peeking, self.no_since = False, None

    def turn(self, by: int) -> None:
        if self.peeking:
            self._peek_page += by
        elif self.browsing and not self._reading:
            self._entry += by
        else:
            self._page += by

    def choose(self, own: SeatScreen) -> GhostRow | None:
        """Open the entry under the cursor. In a ghost's menu, return the row that has been chosen."""
        if self.peeking:
            return None
        if rows := self._ghost_rows(own):
            return row if (row := rows[self._page % len(rows)]).yes else None
        self._reading, self._page = True, 0
        return None

    def _ghost_rows(self, own: SeatScreen) -> list[GhostRow]:
        """Nothing, unless that menu is open. It is the first entry."""
        if own.ghost and self._reading and self._entry % (1 + len(own.reference)) == 0:
            return ghost_rows(own.seat, own.ghost)
        return []

    def back(self) -> None:
        self.browsing, self._reading, self._page = self._reading, False, 0

    def unseated(self, public: PublicScreen) -> Screen:
        ask = next((each for each in public.asks if each.style is Style.JOIN), None)
        if public.invitation and ask is not None and not ask.seats:
            return self._worded(Screen(link=public.invitation), text=words.SCAN_OR_SIT)
        if ask is None:
            return self._worded(Screen(big=words.WOLFMOOT), text=words.LISTEN)
        return self._worded(Screen(title=words.WOLFMOOT), text=ask.text, yes=words.SIT)

    def screen(self, public: PublicScreen, own: SeatScreen, cursor: int, hurry: bool) -> Screen:
        screen = self._laid_out(public, own, cursor)
        return self._worded(replace(screen, hurry=True), hurry_text=words.HURRY) if hurry else screen

    def _laid_out(self, public: PublicScreen, own: SeatScreen, cursor: int) -> Screen:
        if self.peeking and own.secrets:
            self._news_read = own.card_news
            secrets = (*own.secrets, *(own.ghost.secrets if own.ghost else ()))
            leaves = [leaf for page in secrets for leaf in self._leaves(page, words.LET_GO)]
            return leaves[self._peek_page % len(leaves)]
        if self.browsing and (rows := self._ghost_rows(own)):
            return self._ghost_menu(rows)
        if self.browsing and own.reference:
            return self._reference([*[Page(pod_ghost.TITLE)] * bool(own.ghost), *own.reference])
        # With eyes open, the shape of one pod's screen must not differ from the next.
        plain = self._worded(Screen(cut_text=public.awake), title=own.title, corner=public.corner)
        if ask := own.asking(Style.PICK, Style.KEYS):
            return self._asking(plain, public, own, ask, cursor)
        if own.note:
            noted = self._worded(plain, big=own.note.big, text=own.note.text)
            # A round's result shows for too short a time to be paged through. What it taught is on the card.
            return self._worded(noted, no=words.HOLD_FOR_CARD) if public.awake else self._paged(noted)
        if ask := own.asking(Style.HOLD, Style.BOTH, Style.SCAN):
            plain = self._worded(plain, text=ask.text if ask.answer is None else words.TAKEN)
        if public.night:
            return self._worded(
                plain, text=plain.text or (words.WAIT_FOR_NIGHT if public.awake else words.ASLEEP)
            )
        if public.invitation and public.stage is Stage.JOINING:
            return self._worded(Screen(link=public.invitation), text=words.SEATED_WITH_LINK(number=own.seat))
        idle = self._worded(plain, text=plain.text or public.status or words.LISTEN)
        if own.card_news not in (0, self._news_read):
            idle = self._worded(idle, text=lines(Message("Hold No: there is news on your card."), idle.text))
        if plain.corner:
            return self._worded(idle, arrows=words.INFO, no=words.HOLD_FOR_CARD)
        return self._paged(idle)

    def _worded(self, screen: Screen, **texts: Text) -> Screen:
        """The screen with these fields set, in the table's language."""
        fields: dict[str, Any] = {name: self._language.text(text) for name, text in texts.items()}
        return replace(screen, signs=self._signs, **fields)

    def _paged(self, screen: Screen) -> Screen:
        if pages(screen) == 1:
            return screen
        screen = self._worded(screen, arrows=words.MORE)
        return replace(screen, page=self._page % pages(screen))

    def _asking(self, plain: Screen, public: PublicScreen, own: SeatScreen, ask: Ask, cursor: int) -> Screen:
        plain = self._worded(plain, title=ask.title or plain.title)
        text: Text = lines(own.note.text if own.note else "", ask.text)
        if ask.style is Style.KEYS:
            labels = [choice.label for choice in ask.choices] + ["", ""]
            if ask.answer is not None:
                text = next(each.help for each in ask.choices if each.value == ask.answer) or words.TAKEN
            spare = words.HOLD_FOR_CARD if public.corner else ""
            return self._paged(self._worded(plain, text=text, yes=labels[0], no=labels[1] or spare))
        yes, help = words.PICK if ask.answer is None else words.CHANGE, ask.choices[cursor].help
        rows = (words.with_marks(it.label, own.seat, it.picked_by, it.cover_marks) for it in ask.choices)
        return self._worded(
            replace(plain, menu=tuple(map(self._language.text, rows)), cursor=cursor),
            # Where the text may be cut, what is said of the choice matters most.
            text=lines(help, text) if plain.cut_text else lines(text, help),
            arrows=words.MOVE,
            # The rows all look alike, since a list of struck-out names would show whose it is.
            yes=words.BARRED if ask.choices[cursor].barred else yes,
            no=(ask.button or words.BACK) if ask.back is not None else words.INFO if plain.corner else "",
        )

    def _ghost_menu(self, rows: Sequence[GhostRow]) -> Screen:
        row = rows[cursor := self._page % len(rows)]
        menu = Screen(menu=tuple(self._language.text(each.label) for each in rows), cursor=cursor)
        return self._worded(
            menu, title=pod_ghost.TITLE, text=row.help, arrows=words.MOVE, yes=row.yes, no=words.BACK
        )

    def _reference(self, reference: Sequence[Page]) -> Screen:
        entry = self._entry % len(reference)
        if self._reading:
            leaves = self._leaves(reference[entry], words.BACK)
            return leaves[self._page % len(leaves)]
        menu = Screen(menu=tuple(self._language.text(page.title) for page in reference), cursor=entry)
        return self._worded(menu, title=words.LOOK_UP, arrows=words.MOVE, yes=words.READ, no=words.BACK)

    def _leaves(self, page: Page, no: Text) -> list[Screen]:
        """A page is as many screens as its text takes."""
        first = self._worded(
            Screen(),
            title=page.title,
            corner=page.corner,
            big=page.big,
            text=page.text,
            arrows=words.MORE,
            no=no,
        )
        return [replace(first, page=number) for number in range(pages(first))]
