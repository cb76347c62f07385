"""What the keyboard and the mouse do at the table."""

import math
from collections.abc import Hashable

import pygame

from controller.seats.screens import Ask
from controller.table.observer import Stage
from controller.table.prompt import OpenPrompt, Style
from engine.events import Seat
from hardware.signals import Key
from sim.plan import BUTTONS, BUZZERS, GAMEPADS, PHONES, PODS, WITH_SCREENS
from sim.window.language import ASIDE_KEYS
from sim.window.runner import Runner
from sim.window.spots import Do, Pointer, Spot

# A second press of the key that dropped the curtain must not lift it.
CURTAIN_MS = 400
# A card that is let go this close to where it was picked up was clicked.
CLICK_PIXELS = 8
_MOUSE, _WHEEL, _LATCH = "mouse", "wheel", "latch"

_KEYS = {
    **dict.fromkeys((pygame.K_y, pygame.K_RETURN, pygame.K_KP_ENTER), Key.YES),
    **dict.fromkeys((pygame.K_n, pygame.K_BACKSPACE), Key.NO),
    **dict.fromkeys((pygame.K_LEFT, pygame.K_UP), Key.LEFT),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_DOWN), Key.RIGHT),
    pygame.K_SPACE: Key.NEXT,
    pygame.K_p: Key.PAUSE,
}
_STEPS = {Key.LEFT: -1, Key.RIGHT: 1, Key.NO: 1, Key.PAUSE: 1, Key.YES: 0, Key.NEXT: 0}
# The keys of each kind of seat besides Yes and No. A buzzer's Right is its No, so it is for lists alone.
_ARROWS = {PODS: (Key.LEFT, Key.RIGHT), GAMEPADS: (Key.LEFT, Key.RIGHT), BUZZERS: (Key.LEFT,)}
_ASIDES = [ord(letter.lower()) for letter in ASIDE_KEYS]
_COMMANDS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Do.FASTER),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Do.SLOWER),
    **dict.fromkeys((pygame.K_h, pygame.K_F1, pygame.K_ESCAPE), Do.HELP),
    pygame.K_TAB: Do.EVERYTHING,
    pygame.K_m: Do.MUTE,
    pygame.K_s: Do.SCAN,
    pygame.K_c: Do.LOOK,
    pygame.K_r: Do.RECAP,
    pygame.K_q: Do.LEAVE,
}


class Controls:
    """`leaving` becomes true when the start screen is asked for."""

    def __init__(self, runner: Runner, pointer: Pointer) -> None:
        self._runner, self._pointer = runner, pointer
        self._watcher, self._keys = runner.watcher, runner.keys
        self.leaving = False

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            # Alt-Tab leaves the window, and must not show every secret on its way.
            case pygame.KEYDOWN if not getattr(event, "mod", 0) & (pygame.KMOD_ALT | pygame.KMOD_GUI):
                self._key_down(event.key)
            case pygame.KEYUP:
                self._keys.release(event.key)
            case pygame.MOUSEBUTTONDOWN if spot := self._pointer.spot():
                self._mouse_down(spot, event.button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._mouse_up()
            case pygame.MOUSEWHEEL if event.y:
                self._wheel(-1 if event.y > 0 else 1)
            case pygame.WINDOWFOCUSLOST:
                self._keys.let_go()

    @property
    def _seat(self) -> Seat:
        return self._runner.viewer.seat

    @property
    def _covered(self) -> bool:
        return self._runner.help or self._runner.curtain or self._runner.recap is not None

    @property
    def _device(self) -> str:
        return self._watcher.device(self._seat) if self._seat else ""

    @property
    def _being_set_up(self) -> bool:
        """The host keys are the simulated host's until all have sat down, or they would lead off the plan."""
        table = self._runner.table
        before_the_game = not self._watcher.starts and table.now_at in (Stage.LOBBY, Stage.JOINING)
        return before_the_game and self._watcher.host_prompt() is None

    @property
    def _teaching(self) -> bool:
        """A gamepad's first two buttons become its Yes and No, so a stray one would swap them."""
        joining = self._device == GAMEPADS and self._seat > self._runner.table.hands.seated
        return joining or self._watcher.finding_handsets

    def _wheel(self, by: int) -> None:
        runner, spot = self._runner, self._pointer.spot()
        if runner.recap is not None:
            runner.recap += by
        elif spot is not None and spot.do is Do.LOG:
            runner.scrolled = min(max(0, runner.scrolled - by), len(self._watcher.log.entries) - 1)
        elif not self._covered:
            self._press(_WHEEL, Key.LEFT if by < 0 else Key.RIGHT)
            self._keys.release(_WHEEL)

    def _key_down(self, code: int) -> None:
        if self._runner.recap is not None:
            if _KEYS.get(code) in (Key.LEFT, Key.RIGHT):
                self._runner.recap += _STEPS[_KEYS[code]]
            elif code in (pygame.K_ESCAPE, pygame.K_r, pygame.K_RETURN, pygame.K_SPACE):
                self._command(Do.RECAP)
        elif code in _COMMANDS:
            self._command(_COMMANDS[code])
        elif self._covered:
            if code == pygame.K_SPACE:
                self._command(Do.HELP if self._runner.help else Do.LIFT)
        elif code in _KEYS:
            self._press(code, _KEYS[code])
        elif code in _ASIDES and self._device == PHONES:
            self._unfold(_ASIDES.index(code))
        elif code == _ASIDES[0] and self._runner.viewer.private and self._watcher.aside(self._seat):
            self._keys.hold_both(self._seat)
        elif pygame.K_1 <= code <= pygame.K_9 and self._runner.passing is not None:
            self._take_keys(code - pygame.K_0)

    def _mouse_down(self, spot: Spot, button: int) -> None:
        match spot.do, spot.value:
            case Do.KEY, Key() as key if button == pygame.BUTTON_RIGHT and not self._teaching:
                self._latch(key)
            case _ if button != pygame.BUTTON_LEFT:
                pass
            case Do.KEY, Key() as key:
                self._press(_MOUSE, key)
            case Do.BOTH, _:
                self._keys.press(_MOUSE, self._seat, Key.YES, Key.NO)
                self._prolong_claim()
            case Do.POD, _ if self._keys.holds(_LATCH) or self._may_peek():
                self._latch(Key.NO)
            case Do.CARD, _:
                self._pointer.grabbed = self._pointer.at
            case Do.ROW, int(place) if prompt := self._list():
                self._keys.reach(prompt, self._seat, place, choose=True)
            case Do.ROW, int(place) if self._device == PHONES:
                self._keys.phone.point(self._seat, place, confirm=True)
            case Do.ASIDE, int(place):
                self._unfold(place)
            case Do.PAGE, int(by):
                self._wheel(by)
            case Do.SEAT, int(seat):
                self._click_seat(seat)
            case _:
                self._command(spot.do)

    def _mouse_up(self) -> None:
        pointer = self._pointer
        self._keys.release(_MOUSE)
        if (grabbed := pointer.grabbed) is not None:
            pointer.grabbed, spot = None, pointer.spot()
            was_clicked = math.dist(grabbed, pointer.at) < CLICK_PIXELS
            if was_clicked or (spot and spot.do is Do.SCAN):
                self._command(Do.SCAN)

    def _latch(self, key: Key) -> None:
        """Keep a key down until it is clicked again, so that a mouse alone can hold one and press another."""
        if self._keys.holds(_LATCH):
            self._keys.release(_LATCH)
        elif self._seat and key in (Key.YES, Key.NO):
            self._keys.press(_LATCH, self._seat, key)

    def _may_peek(self) -> bool:
        """Where No is an answer, holding it would give that answer."""
        prompt = self._watcher.asked(self._seat, Style.KEYS)
        return prompt is None or len(prompt.options) < 2

    def _press(self, source: Hashable, key: Key) -> None:
        runner, keys, seat = self._runner, self._keys, self._seat
        host, shared, listed = self._watcher.host_prompt(), runner.plan.shared, self._list()
        if self._teaching and key not in (Key.NEXT, Key.PAUSE) and listed is None:
            if (
                key is Key.YES
                and self._watcher.asked(seat, Style.JOIN)
                and not self._watcher.finding_handsets
            ):
                keys.sit(seat)
        elif listed is not None and self._steers(listed, key):
            keys.step(listed, seat, _STEPS[key])
        elif key in (Key.NEXT, Key.PAUSE):
            # Space lifts the curtain, and a second press must not skip the others' reading.
            polling = runner.passing is not None and runner.passing.polling
            skips_reading = key is Key.NEXT and polling and host and host.kind != "skip"
            if not (skips_reading or self._being_set_up):
                keys.press(source, None, key)
        elif host is not None and shared and key is Key.YES and not self._watcher.owed(seat):
            keys.tap(None, Key.NEXT)
        elif self._device == PHONES:
            self._tap_phone(key)
        elif seat and key in (Key.YES, Key.NO, *_ARROWS.get(self._device, ())):
            if key in (Key.YES, Key.NO):
                keys.release(_LATCH)
            keys.press(source, seat, key)
            self._prolong_claim()
        elif listed is not None:
            keys.press(source, seat, Key.NO)

    def _tap_phone(self, key: Key) -> None:
        phone, seat = self._keys.phone, self._seat
        if self._watcher.asked(seat, Style.JOIN):
            if key is Key.YES:
                phone.sit(seat)
        elif self._may_see(phone.ask(seat)):
            phone.press(seat, key)

    def _unfold(self, place: int) -> None:
        asides = [ask for ask in self._keys.phone.asides(self._seat) if self._may_see(ask)]
        if place < len(asides):
            self._keys.phone.unfold(self._seat, asides[place])

    def _may_see(self, ask: Ask | None) -> bool:
        """What is not on the screen cannot be tapped."""
        shows = ask is None or self._runner.viewer.may_see(self._watcher.prompt_of(self._seat, ask))
        return shows and self._watcher.sees(self._seat)

    def _steers(self, prompt: OpenPrompt, key: Key) -> bool:
        """Whether a key goes by the cursor that is shown, and not straight to the simulated key."""
        if prompt.style is Style.MENU:
            return True
        if key in (Key.NEXT, Key.PAUSE):
            return False
        # A seat box has no arrows, and No steps its cursor one way only.
        if self._device not in WITH_SCREENS:
            return (key is Key.LEFT and self._device == BUTTONS) or self._keys.aiming(prompt, self._seat)
        return key is not Key.NO and self._keys.aiming(prompt, self._seat)

    def _prolong_claim(self) -> None:
        """While the laptop goes round, the table's time runs slower than a person's hold."""
        if self._runner.passing is not None and self._watcher.table.asking("claim"):
            self._keys.prolong_hold(self._seat)

    def _list(self) -> OpenPrompt | None:
        own = None if self._device == PHONES else self._watcher.asked(self._seat, Style.PICK)
        return self._watcher.host_list() or own

    def _click_seat(self, seat: Seat) -> None:
        """A first click points at a seat, and a second chooses it."""
        prompt, phone = self._list(), self._keys.phone
        ask = phone.ask(self._seat) if prompt is None and self._device == PHONES else None
        if ask and self._may_see(ask) and seat in (seats := [choice.seat for choice in ask.choices]):
            return phone.point(self._seat, seats.index(seat), confirm=True)
        seats = [option.seat for option in prompt.options] if prompt else []
        if prompt is None or seat not in seats:
            return self._take_keys(seat)
        place = seats.index(seat)
        pointed = self._keys.place(prompt, self._seat) == place
        return self._keys.reach(prompt, self._seat, place, choose=pointed)

    def _take_keys(self, seat: Seat) -> None:
        if self._runner.passing is not None and not self._runner.passing.polling:
            self._runner.passing.choose(seat)

    def _command(self, command: Do) -> None:
        runner = self._runner
        match command:
            case Do.HELP:
                runner.help = not runner.help
                self._keys.let_go()
            case Do.FASTER | Do.SLOWER:
                runner.change_speed(1 if command is Do.FASTER else -1)
            case Do.MUTE:
                runner.loop.call(lambda: runner.voice.mute(not runner.voice.muted))
            case Do.LEAVE if runner.help:
                self.leaving = True
            case Do.LIFT if runner.curtained_ms >= CURTAIN_MS:
                runner.lift_curtain()
            case Do.RECAP if self._watcher.recap and not runner.help:
                runner.recap = 0 if runner.recap is None else None
            case _ if self._covered:
                pass
            case Do.EVERYTHING:
                runner.everything = not runner.everything
            case Do.LOOK if runner.passing is not None:
                runner.passing.look()
                self._keys.let_go()
            case Do.SCAN if uid := self._uid():
                self._keys.scan(uid)

    def _uid(self) -> str | None:
        """The card that the reader is waiting for, or in the boxed game the Secret that declares victory."""
        if not self._watcher.hand(self._seat):
            return None
        prompt = self._watcher.asked(self._seat, Style.SCAN)
        if prompt is None and not self._runner.table.asking("declare-scan"):
            return None
        return self._runner.table.dealt.uid(
            self._seat, prompt.kind.removeprefix("scan-") if prompt else "secret"
        )
