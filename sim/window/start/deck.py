"""The page on which a deck is built."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

import pygame

from controller.seats.deck_view import DeckBuilder, DeckView
from engine.messages import Text, sentences
from sim.window.spots import Do, Spot

ROWS, COLUMNS = 2, 6
LONGEST_SEARCH = 24
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -COLUMNS, pygame.K_DOWN: COLUMNS}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_CHANGES = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS, pygame.K_SPACE), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_BACKSPACE), -1),
}


class DeckForm(NamedTuple):
    """`listed` are the cards of the open `group`, or those that were found, and `focus` is one of them.

    Both are places in `deck.cards`. There is no group during a search, and no focus if it found nothing.
    """

    deck: DeckView
    group: int | None
    listed: list[int]
    focus: int | None
    typed: str
    typing: bool

    @property
    def in_sight(self) -> range:
        """Places in `listed`: the page that has the focus."""
        size = ROWS * COLUMNS
        first = 0 if self.focus is None else self.listed.index(self.focus) // size * size
        return range(first, min(first + size, len(self.listed)))


class DeckPage:
    """`read` puts a text into the words that the window shows, which are what is searched."""

    def __init__(self, builder: DeckBuilder, read: Callable[[Text], str]) -> None:
        self.builder, self._read = builder, read
        self.done = self.typing = False
        self._group, self._typed = 0, ""
        self._focus: int | None = None

    def form(self) -> DeckForm:
        deck = self.builder.view()
        group = None if self._typed.strip() else self._group
        listed = self._found(deck) if group is None else _places(deck, group)
        focus = self._focus if self._focus in listed else next(iter(listed), None)
        return DeckForm(deck, group, listed, focus, self._typed, self.typing)

    def point_at(self, spot: Spot) -> None:
        match spot.do, spot.value:
            case Do.ROW, (int(place), _):
                self._focus = place

    def click(self, spot: Spot) -> None:
        self.typing = (spot.do, spot.value) == (Do.OPEN, "search")
        match spot.do, spot.value:
            case Do.ROW, (int(place), int(by)):
                self._focus = place
                self._change(by)
            case Do.OPEN, int(group):
                self._open(group)
            case Do.PAGE, int(place):
                self._show(place)
            case Do.SET, str(preset):
                self.builder.use(preset)
            case Do.ADVICE, _:
                self.builder.take_advice()
            case Do.DONE, _:
                self.done = True

    def type_in(self, text: str) -> None:
        if self.typing:
            self._write(self._typed + text)

    def press(self, code: int) -> None:
        form = self.form()
        if code in _STEPS and form.focus is not None:
            place = form.listed.index(form.focus) + _STEPS[code]
            self._focus, self.typing = form.listed[min(max(place, 0), len(form.listed) - 1)], False
        elif code == pygame.K_TAB:
            self._open((self._group + (form.group is not None)) % len(form.deck.groups))
        elif code == pygame.K_ESCAPE and (self.typing or self._typed):
            self._open(self._group)
        elif not self.typing:
            self._command(code, form.deck)
        elif code == pygame.K_BACKSPACE:
            self._write(self._typed[:-1])
        elif code in _ENTER:
            self.typing = False

    def _command(self, code: int, deck: DeckView) -> None:
        if code in _CHANGES:
            self._change(_CHANGES[code])
        elif 0 <= code - pygame.K_1 < len(deck.presets):
            self.builder.use(deck.presets[code - pygame.K_1].id)
        elif code == pygame.K_a:
            self.builder.take_advice()
        elif code == pygame.K_f:
            self.typing, self._typed = True, ""
        elif code in (pygame.K_ESCAPE, *_ENTER):
            self.done = True

    def _change(self, by: int) -> None:
        form = self.form()
        if form.focus is not None:
            self.builder.change(form.deck.cards[form.focus].face.id, by)

    def _write(self, text: str) -> None:
        self._typed, self._focus = text[:LONGEST_SEARCH], None

    def _open(self, group: int) -> None:
        self._group, self._typed, self.typing = group, "", False

    def _show(self, place: int) -> None:
        form, self._focus = self.form(), place
        if place not in form.listed:
            self._open(next(n for n in range(len(form.deck.groups)) if place in _places(form.deck, n)))

    def _found(self, deck: DeckView) -> list[int]:
        """The cards that have every word in their names, and then those that need their texts too."""
        words = _plain(self._typed).split()

        def has(text: Text) -> bool:
            plain = _plain(self._read(text))
            return all(word in plain for word in words)

        faces = {place: card.face for place, card in enumerate(deck.cards)}
        found = [place for place, face in faces.items() if has(sentences(face.name, face.text))]
        return sorted(found, key=lambda place: not has(faces[place].name))


def _places(deck: DeckView, group: int) -> list[int]:
    return [place for place, card in enumerate(deck.cards) if card.face.id in deck.groups[group].ids]


def _plain(text: str) -> str:
    """Without case, accents or hyphens."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
