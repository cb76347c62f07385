"""Seats with a private screen, four keys and a lamp."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace

from controller.seats.keys import KeySeats
from controller.seats.kind import SeatParts
from controller.seats.pod_screen import PodScreen
from controller.seats.screens import PublicScreen, SeatScreen
from controller.table.prompt import GRACE_MS, Prompt, Style
from controller.wording.language_notes import PODS_IN_ENGLISH
from controller.wording.seats import POD_TAPS_LEFT, TAP_LEFT
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import ENGLISH
from hardware import clock
from hardware.board import Colour, PodDriver
from hardware.pods.font import can_draw
from hardware.pods.screen import Screen, render
from hardware.signals import Device, Key, PodArrived, PodKey, PodLost, Signal

HURRY_MS = 5000
# No, held for this long, shows the seat's secrets; let go sooner, it answers or goes back.
PEEK_AFTER_MS = 400
# A key that sticks must not leave a Secret lit.
PEEK_AT_MOST_MS = 30_000

DARK: Colour = (0, 0, 0)
NIGHT: Colour = (0, 0, 12)
ASKED: Colour = (60, 24, 0)
TAKEN: Colour = (24, 24, 24)


class PodSeats(KeySeats):
    name = "pods"
    most_seats = 16
    has_screen = True
    cover, cover_among_others = TAP_LEFT, POD_TAPS_LEFT

    def __init__(self, parts: SeatParts, driver: PodDriver) -> None:
        super().__init__(parts)
        self._driver, self._observer, self._language = driver, parts.observer, parts.languages.table
        if not all(map(can_draw, self._language.letters())):
            self._language, self.language_note = ENGLISH, PODS_IN_ENGLISH
        self._pods: dict[Device, PodScreen] = {}
        self._shown: dict[Device, tuple[Screen, Colour, Hashable]] = {}
        # Keys that went down on a screen that no longer stands. They choose nothing.
        self._late: set[tuple[Device, Key]] = set()
        self._drawing = False

    def owns(self, device: Device) -> bool:
        """A pod's id is its Pico's serial number. Other kinds put their name and a colon before theirs."""
        return isinstance(device, str) and ":" not in device

    def is_connected(self, device: Device) -> bool:
        return device in self._pods

    def can_show(self, name: str) -> bool:
        return can_draw(name)

    # Keys.

    def receive(self, signal: Signal) -> None:
        match signal:
            case PodArrived(pod):
                self._pods[pod] = PodScreen(self._language)
            case PodLost(pod):
                self._pods.pop(pod, None)
                self._shown.pop(pod, None)
            case PodKey(pod) if pod in self._pods:
                self._key(signal)
            case _:
                return
        self.refresh()

    def tap(self, seat: Seat, key: Key, device: Device) -> None:
        view, prompt = self._pods[device], self._prompt(seat)
        night = self.screens.public(brief=True).night
        if night and prompt is None and self.screens.seat(seat, brief=True).note is None:
            return
        by = {Key.LEFT: -1, Key.RIGHT: 1}.get(key, 0)
        fresh = (device, key) not in self._late
        if view.peeking or (view.browsing and key is not Key.NO):
            view.turn(by) if by else self._choose(seat, view)
        elif prompt is not None and prompt.style is Style.KEYS and key is Key.YES:
            if fresh:
                self.answer_keys(prompt, seat, key)
        elif key is Key.NO:
            self._await_peek(device, view)
        elif prompt is not None and prompt.style is Style.PICK and by:
            self.prompts.move_cursor(prompt, (seat,), by)
            self.repeat(device, key, prompt, lambda: self.prompts.move_cursor(prompt, (seat,), by))
        elif prompt is not None and prompt.style is Style.PICK and fresh:
            self.prompts.choose(prompt, seat)
        elif by:
            own = self.screens.seat(seat)
            view.browse(own) if own.reference and not night else view.turn(by)

    def _choose(self, seat: Seat, view: PodScreen) -> None:
        if row := view.choose(self.screens.seat(seat)):
            with suppress(BadInput):  # The menu shows how things stand now.
                row.deed(self.screens.ghosts)

    def _prompt(self, seat: Seat) -> Prompt | None:
        return self.prompts.for_seat(seat, Style.PICK, Style.KEYS)

    def _key(self, signal: PodKey) -> None:
        pod, key, view = signal.pod, signal.key, self._pods[signal.pod]
        if signal.down:
            view.touched = clock.now()
            self._late.discard((pod, key))
            if signal.meaning is None or signal.meaning != self._meaning(self.seat_of(pod), view):
                self._late.add((pod, key))
        self.key(pod, key, signal.down)
        if key is Key.NO and not signal.down:
            self._let_go(pod, view)
        elif signal.down and self.prompts.for_seat(self.seat_of(pod), Style.BOTH):
            # No may be the first of two keys, so it is no tap yet. Held alone, it still shows the card.
            if (pod, Key.YES) in self.down and not view.peeking:
                view.no_since = None
            elif key is Key.NO and not self.screens.public(brief=True).night:
                self._await_peek(pod, view)

    def _await_peek(self, pod: Device, view: PodScreen) -> None:
        pressed = view.no_since = clock.now()

        def peek() -> None:
            if view.no_since != pressed or not self.screens.seat(self.seat_of(pod)).secrets:
                return
            left = view.touched + PEEK_AT_MOST_MS - clock.now()
            if not view.peeking:
                view.peek()
            if left > 0:
                clock.call_later(left, peek)
            else:
                view.peeking, view.no_since = False, None
            self.refresh()

        clock.call_later(PEEK_AFTER_MS, peek)

    def _let_go(self, pod: Device, view: PodScreen) -> None:
        tapped = view.no_since is not None and not view.peeking
        view.peeking, view.no_since = False, None
        if not tapped:
            return
        seat = self.seat_of(pod)
        prompt = self._prompt(seat)
        if view.browsing:
            view.back()
        elif prompt is None or (pod, Key.NO) in self._late:
            return
        elif prompt.style is Style.KEYS:
            self.answer_keys(prompt, seat, Key.NO)
        elif prompt.back is not None:
            self.prompts.reply(prompt, seat, prompt.back)
        else:
            view.browse(self.screens.seat(seat))

    def _meaning(self, seat: Seat, view: PodScreen) -> Hashable:
        """What Yes would do. A press counts only if this is as it was on the screen that the player saw."""
        prompt = self._prompt(seat)
        if prompt is None or view.peeking or view.browsing:
            return "nothing"
        return prompt, self.prompts[prompt].place(seat)

    # Screens.

    def prompt_opened(self, prompt: Prompt) -> None:
        super().prompt_opened(prompt)
        for pod, view in self._pods.items():
            if self.seat_of(pod) in prompt.seats:
                view.look_away()
                # A press that began before this prompt does not answer it.
                self._late |= {held for held in self.down if held[0] == pod}
        self._warn_before(prompt.deadline and prompt.deadline - GRACE_MS)

    def put_away(self) -> None:
        for view in self._pods.values():
            view.put_away()
        self._warn_before(self.screens.public(brief=True).closes_at)

    def refresh(self) -> None:
        if not self._drawing:
            self._drawing = True
            asyncio.get_running_loop().call_soon(self._draw)

    def stop(self) -> None:
        self._pods.clear()

    def _warn_before(self, deadline: int | None) -> None:
        if deadline is not None:
            clock.call_at(deadline - HURRY_MS, self.refresh)

    def _draw(self) -> None:
        self._drawing = False
        public = self.screens.public(brief=True)
        for pod, view in self._pods.items():
            seat = self.seat_of(pod)
            state = (*self._picture(public, seat, view), self._meaning(seat, view))
            if state != self._shown.get(pod):
                self._shown[pod] = state
                self._observer.drawn(str(pod), state[0])
                self._observer.browsed(str(pod), view.browsing and not view.peeking)
                self._driver.show(str(pod), render(state[0]), state[1], state[2])

    def _picture(self, public: PublicScreen, seat: Seat, view: PodScreen) -> tuple[Screen, Colour]:
        if not seat:
            return view.unseated(public), NIGHT if public.night else DARK
        own = self.screens.seat(seat, brief=not (view.peeking or view.browsing))
        cursor = self.prompts[prompt].place(seat) if (prompt := self._prompt(seat)) else 0
        screen = view.screen(public, own, cursor, self._hurry(public, own))
        return self._at_night(screen) if public.night else screen, self._lamp(public, own)

    def _at_night(self, screen: Screen) -> Screen:
        """Whatever it shows, it lights as many pixels as every other, so that no glow tells who is awake."""
        return replace(screen, night=True)

    def _hurry(self, public: PublicScreen, own: SeatScreen) -> bool:
        if public.night:
            # The warning is bright, so at night it is on every pod or on none.
            return public.closes_at is not None and clock.now() >= public.closes_at - HURRY_MS
        ask = own.asking(Style.PICK, Style.KEYS)
        if ask is None or ask.deadline is None or ask.answer is not None:
            return False
        return clock.now() >= ask.deadline - HURRY_MS

    def _lamp(self, public: PublicScreen, own: SeatScreen) -> Colour:
        if public.night:
            return NIGHT
        ask = own.asking(Style.PICK, Style.KEYS, Style.SCAN)
        return DARK if ask is None else ASKED if ask.answer is None else TAKEN
