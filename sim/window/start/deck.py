"""The page on which a deck is built."""

from typing import NamedTuple

import pygame

from controller.seats.deck_view import DeckBuilder, DeckView
from sim.window.spots import Do, Spot

ROWS = 3
_CHANGES = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS, pygame.K_SPACE), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_BACKSPACE), -1),
}


class DeckForm(NamedTuple):
    deck: DeckView
    focus: int

    @property
    def columns(self) -> int:
        return -(-len(self.deck.cards) // ROWS)


class DeckPage:
    def __init__(self, builder: DeckBuilder) -> None:
        self.builder = builder
        self.done = False
        self._focus = 0

    def form(self) -> DeckForm:
        return DeckForm(self.builder.view(), self._focus)

    def point_at(self, spot: Spot) -> None:
        match spot.do, spot.value:
            case Do.ROW, (int(place), _):
                self._focus = place

    def click(self, spot: Spot) -> None:
        match spot.do, spot.value:
            case Do.ROW, (int(place), int(by)):
                self._focus = place
                self.builder.change(self.form().deck.cards[place].face.id, by)
            case Do.SET, str(preset):
                self.builder.use(preset)
            case Do.ADVICE, _:
                self.builder.take_advice()
            case Do.DONE, _:
                self.done = True

    def press(self, code: int) -> None:
        form = self.form()
        row = form.columns
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -row, pygame.K_DOWN: row}
        if code in steps:
            self._focus = min(max(self._focus + steps[code], 0), len(form.deck.cards) - 1)
        elif code in _CHANGES:
            self.builder.change(form.deck.cards[self._focus].face.id, _CHANGES[code])
        elif 0 <= code - pygame.K_1 < len(form.deck.presets):
            self.builder.use(form.deck.presets[code - pygame.K_1].id)
        elif code == pygame.K_a:
            self.builder.take_advice()
        elif code in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER):
            self.done = True
