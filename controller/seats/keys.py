"""What seats with keys share: which keys are down, and what a tap, a hold and a repeat mean."""

from collections.abc import Callable

from controller.seats.kind import SeatKind, SeatParts
from controller.table.prompt import SETTLING_MS, TAPPED, Prompt, Style
from engine.events import Seat
from engine.game import YES
from hardware import clock
from hardware.signals import Device, Key

HOLD_MS = 600
REPEAT_AFTER_MS = 450
REPEAT_MS = 250
# A key that has been down for longer than this is leant on or stuck, and means nothing.
STALE_MS = 15_000


class KeySeats(SeatKind):
    def __init__(self, parts: SeatParts) -> None:
        super().__init__(parts)
        # When each key that is down went down.
        self.down: dict[tuple[Device, Key], int] = {}
        # Keys that may be the first of two, and so count only if they come up alone.
        self._deferred: set[tuple[Device, Key]] = set()

    def tap(self, seat: Seat, key: Key, device: Device) -> None:
        """A press that is no part of joining or of holding both keys. Each kind provides this."""
        raise NotImplementedError

    def prompt_opened(self, prompt: Prompt) -> None:
        if prompt.style in (Style.HOLD, Style.BOTH):
            for device in {device for device, _ in self.down}:
                self._await_hold(device)

    def seat_of(self, device: Device) -> Seat:
        """The seat that a device presses for now, or 0. One that is shared presses for whoever is asked."""
        seat = self.roster.seat_of(device)
        if seat and self.roster.shared:
            return next((prompt.seats[0] for prompt in self.prompts if prompt.seats), 1)
        return seat

    def key(self, device: Device, key: Key, down: bool) -> None:
        if down:
            self.down[device, key] = clock.now()
            self._press(device, key)
        elif (pressed := self.down.pop((device, key), None)) is not None:
            self._release(device, key, clock.now() - pressed)

    def forget_key(self, device: Device, key: Key) -> None:
        """It is no longer down, and its coming up means nothing."""
        self.down.pop((device, key), None)
        self._deferred.discard((device, key))

    def answer_keys(self, prompt: Prompt, seat: Seat, key: Key) -> None:
        for option, its_key in zip(prompt.options, (Key.YES, Key.NO), strict=False):
            if key is its_key:
                self.prompts.press(prompt, seat, option.value)

    def repeat(self, device: Device, key: Key, prompt: Prompt, again: Callable[[], None]) -> None:
        """Do it again and again while this press lasts."""
        pressed = self.down.get((device, key))

        def tick() -> None:
            if self._still_down(device, key, pressed) and prompt in self.prompts:
                again()
                clock.call_later(REPEAT_MS, tick)

        clock.call_later(REPEAT_AFTER_MS, tick)

    def _press(self, device: Device, key: Key) -> None:
        seat = self.seat_of(device)
        if not seat:
            return self.join(device) if key is Key.YES else None
        self._await_hold(device)
        if key in (Key.YES, Key.NO) and self.prompts.for_seat(seat, Style.BOTH):
            self._deferred.add((device, key))
            if self._is_down(device, Key.YES) and self._is_down(device, Key.NO):
                self._deferred -= {(device, Key.YES), (device, Key.NO)}
            return None
        return self.tap(seat, key, device)

    def _release(self, device: Device, key: Key, held_ms: int) -> None:
        seat, prompts = self.seat_of(device), self.prompts
        deferred = (device, key) in self._deferred
        self._deferred.discard((device, key))
        if deferred and (prompt := prompts.for_seat(seat, Style.KEYS)):
            # If the question has changed meanwhile, the press was not meant for the new one.
            if held_ms < min(STALE_MS, clock.now() - prompts[prompt].settles_at + SETTLING_MS):
                self.tap(seat, key, device)
        elif key is Key.YES and held_ms < HOLD_MS and (prompt := prompts.for_seat(seat, Style.HOLD)):
            prompts.reply(prompt, seat, TAPPED)

    def _await_hold(self, device: Device) -> None:
        yes, no = self.down.get((device, Key.YES)), self.down.get((device, Key.NO))

        def held() -> None:
            seat = self.seat_of(device)
            if not self._still_down(device, Key.YES, yes):
                return
            if no is None and self._is_down(device, Key.NO) and self.prompts.for_seat(seat, Style.BOTH):
                return  # No has joined it, and has a timer of its own.
            style = Style.BOTH if self._still_down(device, Key.NO, no) else Style.HOLD
            if prompt := self.prompts.for_seat(seat, style):
                self.prompts.reply(prompt, seat, YES)

        if yes is not None:
            clock.call_later(HOLD_MS, held)

    def _is_down(self, device: Device, key: Key) -> bool:
        return self._still_down(device, key, self.down.get((device, key)))

    def _still_down(self, device: Device, key: Key, pressed: int | None) -> bool:
        return pressed is not None and self.down.get((device, key)) == pressed > clock.now() - STALE_MS
