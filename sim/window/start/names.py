"""The page on which the people at the laptop give their names."""

from typing import NamedTuple

import pygame

from controller.config.names import LONGEST_NAME, clean_name, name_key, same_name
from engine.errors import BadInput
from engine.messages import Message, Text
from hardware.pods import font
from sim.window import fonts
from sim.window.spots import Do, Spot

MOST_OFFERED = 18
_NO_FONT = Message(
    "No font on this computer has all the letters of that name, so it will show as Seat {number}."
)
_NOT_ON_PODS = Message("Pods cannot draw {name}, and will show Seat {number}. Everything else has the name.")


class NamesForm(NamedTuple):
    """`regulars` are those who could be meant by what has been typed at `focus`."""

    names: tuple[str, ...]
    focus: int
    regulars: tuple[str, ...]
    note: Text
    refused: bool


class NamesPage:
    """`names` has one for each person, which may be empty. They are all in order once it is `done`."""

    def __init__(self, names: list[str], regulars: list[str], pods: bool) -> None:
        self.names, self._regulars, self._pods = names, regulars, pods
        self.done = False
        self._focus = names.index("") if "" in names else 0
        self._fault: Text = ""

    def form(self) -> NamesForm:
        warnings = (_warning(name, seat, self._pods) for seat, name in enumerate(self.names, 1))
        note = self._fault or next(filter(None, warnings), "")
        return NamesForm(tuple(self.names), self._focus, self._offered(), note, bool(self._fault))

    def type_in(self, text: str) -> None:
        self._write(self.names[self._focus] + text)

    def click(self, spot: Spot) -> None:
        match spot.do, spot.value:
            case Do.ROW, int(place):
                self._go_to(place)
            case Do.SET, str(regular):
                self._write(regular)
                self._go_to(min(self._focus + 1, len(self.names) - 1))
            case Do.DONE, _:
                self.done = self._accept()

    def press(self, code: int) -> None:
        entered = code in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if code == pygame.K_ESCAPE or (entered and self._focus == len(self.names) - 1):
            self.done = self._accept()
        elif entered or code in (pygame.K_DOWN, pygame.K_TAB, pygame.K_UP):
            self._go_to((self._focus + (-1 if code == pygame.K_UP else 1)) % len(self.names))
        elif code == pygame.K_BACKSPACE:
            self._write(self.names[self._focus][:-1])
        elif code == pygame.K_DELETE:
            self._write("")
        elif code == pygame.K_RIGHT and (offered := self._offered()):
            self._write(offered[0])

    def _write(self, text: str) -> None:
        # One letter too many is let in, so that the limit is explained.
        self.names[self._focus], self._fault = text[: LONGEST_NAME + 1], ""

    def _go_to(self, place: int) -> None:
        if self._accept():
            self._focus = place

    def _accept(self) -> bool:
        typed = self.names[self._focus].strip()
        others = [name for place, name in enumerate(self.names) if name and place != self._focus]
        try:
            self.names[self._focus] = typed and clean_name(typed, others)
        except BadInput as fault:
            self._fault = fault.message
        return not self._fault

    def _offered(self) -> tuple[str, ...]:
        typed = name_key(self.names[self._focus])
        free = [name for name in self._regulars if not same_name(name, self.names) and fonts.can_draw(name)]
        return tuple([name for name in free if name_key(name).startswith(typed)] or free)[:MOST_OFFERED]


def _warning(name: str, seat: int, pods: bool) -> Text:
    """Where this name cannot be drawn, if anywhere."""
    if not name.strip():
        return ""
    if not fonts.can_draw(name):
        return _NO_FONT(number=seat)
    return _NOT_ON_PODS(name=name, number=seat) if pods and not font.can_draw(name) else ""
