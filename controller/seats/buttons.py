"""Seats with keys and no screen, such as seat boxes. The ring is their screen, and menus are spoken."""

from controller.seats.keys import KeySeats
from controller.seats.kind import SeatParts
from controller.table.prompt import Prompt, Style
from controller.wording.seats import NO_SCREEN_TAPS_NO, RING_KEYS, TAP_NO
from engine.events import Seat
from hardware.signals import BoxKey, Device, Key, Signal


class RingSeats(KeySeats):
    """No and Right step the cursor onwards, and Left steps it back."""

    # The ring has this many lamps, and the centre board as many sockets.
    most_seats = 16
    how_to_pick = RING_KEYS
    cover, cover_among_others = TAP_NO, NO_SCREEN_TAPS_NO

    def __init__(self, parts: SeatParts) -> None:
        super().__init__(parts)

    def tap(self, seat: Seat, key: Key, device: Device) -> None:
        prompt, by = self.prompts.for_seat(seat, Style.PICK, Style.KEYS), -1 if key is Key.LEFT else 1
        if prompt is None:
            return
        if prompt.style is Style.KEYS:
            self.answer_keys(prompt, seat, key)
        elif key is Key.YES:
            self.prompts.choose(prompt, seat)
        else:
            self._step(prompt, seat, by)
            if self.prompts[prompt].offered(seat).seat:
                self.repeat(device, key, prompt, lambda: self._step(prompt, seat, by))

    def _step(self, prompt: Prompt, seat: Seat, by: int) -> None:
        # There is one ring, so all who are asked and have no screen share one cursor.
        self.prompts.move_cursor(prompt, self.roster.on_the_ring(prompt.seats), by)
        if not prompt.private:
            self._narrator.start(self.prompts[prompt].offered(seat).speech)


class ButtonSeats(RingSeats):
    """Seat boxes, which have Yes and No alone."""

    name = "buttons"

    def owns(self, device: Device) -> bool:
        return isinstance(device, int)

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, BoxKey):
            self.key(signal.box, signal.key, signal.down)
