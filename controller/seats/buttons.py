"""Seat boxes, which have Yes and No alone. The ring is their screen, and menus are spoken."""

from controller.seats.keys import KeySeats
from controller.seats.kind import SeatParts
from controller.table.prompt import Prompt, Style
from controller.wording.seats import RING_KEYS, TAP_NO
from engine.events import Seat
from hardware.signals import BoxKey, Device, Key, Signal


class ButtonSeats(KeySeats):
    name = "buttons"
    # The centre board has this many sockets, and as many lamps in its ring.
    most_seats = 16
    how_to_pick = RING_KEYS
    cover = TAP_NO

    def __init__(self, parts: SeatParts) -> None:
        super().__init__(parts)
        self._narrator = parts.narrator

    def owns(self, device: Device) -> bool:
        return isinstance(device, int)

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, BoxKey):
            self.key(signal.box, signal.key, signal.down)

    def tap(self, seat: Seat, key: Key, device: Device) -> None:
        prompt = self.prompts.for_seat(seat, Style.PICK, Style.KEYS)
        if prompt is None:
            return
        if prompt.style is Style.KEYS:
            self.answer_keys(prompt, seat, key)
        elif key is Key.YES:
            self.prompts.choose(prompt, seat)
        else:
            self._step(prompt, seat)
            if self.prompts[prompt].offered(seat).seat:
                self.repeat(device, key, prompt, lambda: self._step(prompt, seat))

    def _step(self, prompt: Prompt, seat: Seat) -> None:
        # There is one ring, so all the boxes that are asked share one cursor.
        self.prompts.move_cursor(prompt, self.roster.seats_at(self, prompt.seats), 1)
        if not prompt.private:
            self._narrator.start(self.prompts[prompt].offered(seat).speech)
