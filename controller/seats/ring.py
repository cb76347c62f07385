"""The ring of lamps as a screen: cursors, picks, who has voted, and the Seer's answer."""

from controller.seats.display import Display
from controller.seats.pages import Note
from controller.seats.roster import Roster
from controller.seats.screens import Ask
from controller.table.lights import Glow, Lights, Ring, steady
from controller.table.open_prompts import OpenPrompts
from controller.table.presenters import Presenter
from controller.table.prompt import HOST, Prompt, Style
from engine.events import Seat
from hardware import clock

# A steady answer would look just like the cursor before it, so the ring goes dark in between.
BLINK_MS = 400


class RingScreen(Presenter):
    """If any seat has no screen, private prompts and notes show too: at night only the awake see the ring."""

    def __init__(self, lights: Lights, display: Display, roster: Roster, prompts: OpenPrompts) -> None:
        self._lights, self._display, self._roster = lights, display, roster
        self._prompts = prompts
        self._notes: dict[Seat, Note] = {}
        self._dark_until = 0

    def refresh(self) -> None:
        self._lights.over(self._ring())

    def _ring(self) -> Ring | None:
        asks = [(HOST, ask) for ask in self._display.asks(HOST)]
        if self._roster.ring_is_the_screen:
            if note := self._note():
                return dict.fromkeys((note.seat, *note.also), Glow.FAST if note.flashing else Glow.STEADY)
            asks += [
                (seat, ask) for seat in self._roster.all for ask in self._display.asks(seat) if ask.private
            ]
        for reader, ask in asks:
            if ask.answered is not None:
                return steady(seat for _, each in asks for seat in each.answered or ())
            if ask.style not in (Style.PICK, Style.MENU):
                continue
            prompt = self._prompts.numbered(reader, ask.number)
            assert prompt is not None
            if cursor := self._cursor(prompt, ask):
                return {cursor: Glow.SLOW} if ask.style is Style.MENU else _picking(prompt, ask, cursor)
        return None

    def _note(self) -> Note | None:
        notes = self._display.notes
        if any(self._notes.get(seat) != note for seat, note in notes.items()):
            self._dark_until = clock.now() + BLINK_MS
            clock.call_at(self._dark_until, self.refresh)
        self._notes = dict(notes)
        shown = (note for note in notes.values() if note.seat and clock.now() >= self._dark_until)
        return next(shown, None)

    def _cursor(self, prompt: Prompt, ask: Ask) -> Seat:
        """The seat that the cursor is on, if it is on one."""
        # A partner who has a screen has a cursor of their own there.
        mover = (*self._roster.on_the_ring(ask.seats), *ask.seats, HOST)[0]
        return ask.choices[self._prompts[prompt].place(mover)].seat


def _picking(prompt: Prompt, ask: Ask, cursor: Seat) -> Ring:
    picked = [choice for choice in ask.choices if choice.picked_by]
    agreed = len(picked) == 1 and len(picked[0].picked_by) == len(ask.seats)
    earlier = {prompt.earlier_pick: Glow.FAST} if prompt.earlier_pick else {}
    return earlier | steady([cursor]) | {choice.seat: Glow.FAST if agreed else Glow.SLOW for choice in picked}
