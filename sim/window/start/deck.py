"""The page on which a deck is built."""

from typing import NamedTuple

import pygame

from controller.seats.deck_view import DeckBuilder, DeckView
from sim.window.spots import Command, Do, Pointer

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
    def __init__(self, builder: DeckBuilder, pointer: Pointer) -> None:
        self._builder, self._pointer = builder, pointer
        self.done = False
        self._focus = 0

    def form(self) -> DeckForm:
        return DeckForm(self._builder.view(), self._focus)

    def handle(self, event: pygame.Event) -> None:
        spot = self._pointer.spot()
        if event.type == pygame.KEYDOWN:
            self._key(event.key, self.form())
        elif event.type == pygame.MOUSEMOTION:
            match spot and (spot.do, spot.value):
                case Do.ROW, (int(place), _):
                    self._focus = place
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            match spot and (spot.do, spot.value):
                case Do.ROW, (int(place), int(by)):
                    self._focus = place
                    self._change(by)
                case Do.SET, str(preset):
                    self._builder.use(preset)
                case Do.COMMAND, Command.ADVICE:
                    self._builder.take_advice()
                case Do.COMMAND, _:
                    self.done = True

    def _key(self, code: int, form: DeckForm) -> None:
        steps = {
            pygame.K_LEFT: -1,
            pygame.K_RIGHT: 1,
            pygame.K_UP: -form.columns,
            pygame.K_DOWN: form.columns,
        }
        if code in steps:
            self._focus = min(max(self._focus + steps[code], 0), len(form.deck.cards) - 1)
        elif code in _CHANGES:
            self._change(_CHANGES[code])
        elif 0 <= code - pygame.K_1 < len(form.deck.presets):
            self._builder.use(form.deck.presets[code - pygame.K_1].id)
        elif code == pygame.K_a:
            self._builder.take_advice()
        elif code in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER):
            self.done = True

    def _change(self, by: int) -> None:
        card = self._builder.view().cards[self._focus]
        if card.can_add if by > 0 else card.can_remove:
            self._builder.change(card.face.id, by)
