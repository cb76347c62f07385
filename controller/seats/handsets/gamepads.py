"""Seats at gamepads and arcade encoders. No two number their buttons alike, so each is learned by a press."""

from typing import Any, NamedTuple

from controller.seats.handsets.handset import Handset
from controller.seats.handsets.seats import HandsetParts, HandsetSeats
from controller.seats.kind import SeatParts
from controller.table.prompt import Prompt, Style
from controller.wording import handsets as words
from controller.wording.line import SILENCE, Line
from hardware import clock
from hardware.signals import Button, HandsetKind, Key

# How long the table waits for the second button. It is less where it remembers one already.
LEARN_MS = 20_000
CHANGE_MS = 4000
# Yes and No, for each model at each port, and at each seat's device.
_LAYOUTS = "gamepads"
_MOST_LAYOUTS = 64


class _Lesson(NamedTuple):
    """The `first` of two buttons has been pressed: Yes, for a seat in `prompt`, or with none Next."""

    first: str
    prompt: Prompt | None
    until: int


class GamepadSeats(HandsetSeats):
    name = HandsetKind.GAMEPADS.value
    prefix = "gamepad:"
    keys = {Button.LEFT: Key.LEFT, Button.RIGHT: Key.RIGHT}
    how_to_pick, how_to_join = words.GAMEPAD_PICK, words.JOIN_BY_GAMEPAD
    plug_in, host_offer = words.PLUG_IN_GAMEPADS, words.HOST_BY_GAMEPAD
    unplugged, call = words.GAMEPAD_UNPLUGGED, words.CALL_GAMEPAD

    def __init__(self, parts: SeatParts, own: HandsetParts) -> None:
        super().__init__(parts, own)
        self._lessons: dict[Handset, _Lesson] = {}

    def may_be_yes(self, handset: Handset, button: str) -> bool:
        return button not in self.keys and not (handset is self._host.handset and button in handset.host_keys)

    def may_be_next(self, handset: Handset, button: str) -> bool:
        return button not in (handset.keys if self.roster.seat_of(handset.device) else self.keys)

    def how_to_host(self) -> Line:
        """While a seat is called, a hold on a pad that has none would take that seat instead."""
        joining = self.prompts.of_style(Style.JOIN)
        is_unclear = joining and joining.seats and len(self._unseated()) == len(self.handsets)
        return SILENCE if is_unclear else super().how_to_host()

    def ask_to_sit(self, handset: Handset, button: str, prompt: Prompt) -> None:
        """A Yes that is remembered brings its No, which the next press can still change."""
        where = self.roster.devices[prompt.seats[0] - 1] if prompt.seats else handset.port
        yes, no = self._layouts().get(f"{where} {handset.model}", ("", ""))
        # One slip must not swap the two in the middle of a game.
        if prompt.seats and button == no and self.warn_once(handset, prompt, words.THAT_IS_NO):
            return
        is_known = yes == button and self.may_be_yes(handset, no)
        self._begin(handset, _Lesson(button, prompt, clock.now() + (CHANGE_MS if is_known else LEARN_MS)))
        if is_known:
            self._sit_with(handset, yes, no, prompt)
        else:
            self._narrator.start(words.LEARN_NO)

    def ask_to_host(self, handset: Handset, button: str) -> None:
        self._begin(handset, _Lesson(button, None, clock.now() + LEARN_MS))
        self._narrator.start(words.LEARN_PAUSE)

    def learn(self, handset: Handset, button: str) -> bool:
        lesson = self._lessons.get(handset)
        if lesson is None or lesson.until < clock.now() or button == lesson.first:
            return False
        first, prompt, _ = lesson
        if prompt is None and self.may_be_next(handset, button) and self._host.is_free:
            handset.host_keys = {first: Key.NEXT, button: Key.PAUSE}
            self._host.give_to(handset)
        elif prompt is not None and prompt in self.prompts and self.may_be_yes(handset, button):
            self._sit_with(handset, first, button, prompt)
        else:
            return False
        del self._lessons[handset]
        return True

    def _begin(self, handset: Handset, lesson: _Lesson) -> None:
        self._lessons = {it: its for it, its in self._lessons.items() if it.lost_at is None} | {
            handset: lesson
        }

    def _sit_with(self, handset: Handset, yes: str, no: str, prompt: Prompt) -> None:
        self._let_go(handset)
        handset.keys = self.keys | {yes: Key.YES, no: Key.NO}
        if not self.roster.seat_of(handset.device):
            self.sit(handset, prompt)
        new = {f"{where} {handset.model}": [yes, no] for where in (handset.port, handset.device)}
        kept = [(where, its) for where, its in self._layouts().items() if where not in new]
        self._store.remember(_LAYOUTS, dict([*kept, *new.items()][-_MOST_LAYOUTS:]))

    def _layouts(self) -> dict[str, Any]:
        return dict(self._store.recall(_LAYOUTS) or {})
