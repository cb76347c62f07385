"""The page on which decks are saved, chosen and deleted."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from controller.config.names import LONGEST_NAME
from controller.moderating.choices import Choices
from controller.moderating.saved_decks import find_named
from controller.seats.deck_view import SavedDeckView
from engine.errors import BadInput
from engine.messages import Message, Text
from sim.window.spots import Do, Spot

# The place of the field for a name, above the decks.
FIELD = -1
AT_ONCE = 8


class SavedForm(NamedTuple):
    """While there is a `question`, it takes a yes or a no and nothing else."""

    decks: tuple[SavedDeckView, ...]
    focus: int
    typed: str
    question: Text
    fault: Text

    @property
    def in_sight(self) -> range:
        first = max(self.focus, 0) // AT_ONCE * AT_ONCE
        return range(first, min(first + AT_ONCE, len(self.decks)))


class SavedPage:
    def __init__(self, choices: Choices, seats: int) -> None:
        self.done, self._seats = False, seats
        self._choices, self._focus, self._typed = choices, FIELD, ""
        self._fault: Text = ""
        self._asked: tuple[Text, Callable[[], object]] | None = None

    @property
    def typing(self) -> bool:
        return self._asked is None

    def form(self) -> SavedForm:
        question = self._asked[0] if self._asked else ""
        return SavedForm(self._choices.saved_decks(), self._focus, self._typed, question, self._fault)

    def type_in(self, text: str) -> None:
        if self.typing:
            self._write(self._typed + text)

    def click(self, spot: Spot) -> None:
        if self._asked:
            return self._answer(spot == Spot(Do.SET, "yes"))
        match spot.do, spot.value:
            case Do.ROW, ("use", int(place)):
                self._use(place)
            case Do.ROW, ("save over", int(place)):
                self._ask_to_save_over(self.form().decks[place].id)
            case Do.ROW, ("delete", int(place)):
                self._ask_to_delete(place)
            case Do.PAGE, int(place):
                self._focus = place
            case Do.SET, "save":
                self._save()
            case Do.DONE, _:
                self.done = True
        return None

    def press(self, code: int) -> None:
        entered = code in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if self._asked:
            if code in (pygame.K_y, pygame.K_n, pygame.K_ESCAPE):
                self._answer(code == pygame.K_y)
        elif code in (pygame.K_UP, pygame.K_DOWN, pygame.K_TAB):
            step = -1 if code == pygame.K_UP else 1
            self._focus = min(max(self._focus + step, FIELD), len(self.form().decks) - 1)
        elif entered and self._focus != FIELD:
            self._use(self._focus)
        elif entered and self._typed:
            self._save()
        elif entered or code == pygame.K_ESCAPE:
            self.done = True
        elif code == pygame.K_DELETE and self._focus != FIELD:
            self._ask_to_delete(self._focus)
        elif code == pygame.K_BACKSPACE:
            self._write(self._typed[:-1])

    def _write(self, text: str) -> None:
        # One letter too many is let in, so that the limit is explained.
        self._typed, self._focus, self._fault = text[: LONGEST_NAME + 1], FIELD, ""

    def _use(self, place: int) -> None:
        self._choices.use_saved_deck(self.form().decks[place].id)
        self.done = True

    def _save(self) -> None:
        decks = self._choices.decks
        if same := find_named(decks.all(), self._typed):
            self._ask_to_save_over(same.id)
            return
        try:
            decks.save(self._typed, self._choices.deck_to_save(self._seats))
        except BadInput as fault:
            self._fault = fault.message
        else:
            self._write("")

    def _ask_to_save_over(self, id: int) -> None:
        decks = self._choices.decks
        question = Message("Replace {name} with the cards and house rules that are chosen now?")
        self._asked = (
            question(name=decks.get(id).name),
            partial(decks.save_over, id, self._choices.deck_to_save(self._seats)),
        )

    def _ask_to_delete(self, place: int) -> None:
        deck = self.form().decks[place]
        self._asked = Message("Delete {name}?")(name=deck.name), partial(self._choices.decks.delete, deck.id)

    def _answer(self, yes: bool) -> None:
        if self._asked and yes:
            self._asked[1]()
            self._write("")
        self._asked = None
