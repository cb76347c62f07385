"""Gamepads and arcade encoders on macOS and Windows, through pygame-ce. SDL has nothing to wait on."""

import asyncio
import os
import struct
from collections.abc import Sequence
from typing import Any

from hardware import clock
from hardware.errors import HardwareError
from hardware.handsets.driver import BUZZ_IDS, Found, UsbHandsets, Warn
from hardware.handsets.gamepads import PadState
from hardware.signals import HandsetKind

# Only while a pad is plugged in.
POLL_MS = 15
_SDL_SETTINGS = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


class SdlGamepads(UsbHandsets):
    """SDL does not say which port a pad is in."""

    kind = HandsetKind.GAMEPADS

    def __init__(self, warn: Warn) -> None:
        super().__init__(warn)
        self._pygame: Any = None
        # A joystick closes when its object goes.
        self._sticks: dict[str, Any] = {}
        self._states: dict[str, PadState] = {}
        self._poll_timer: asyncio.TimerHandle | None = None

    def close(self) -> None:
        super().close()
        if self._poll_timer is not None:
            self._poll_timer.cancel()
        self._sticks.clear()

    def _find(self) -> Sequence[Found]:
        if self._pygame is None:
            self._pygame = _started()
        self._take_events()
        return [Found(path, "", stick.get_name()) for path, stick in self._sticks.items()]

    def _open(self, found: Found) -> int:
        self._states[found.path] = PadState()
        if self._poll_timer is None:
            self._poll_timer = clock.call_later(POLL_MS, self._poll)
        return 1

    def _close(self, path: str) -> None:
        del self._states[path]

    def _poll(self) -> None:
        self._poll_timer = clock.call_later(POLL_MS, self._poll) if self._states else None
        self._take_events()

    def _take_events(self) -> None:
        pygame = self._pygame
        for event in pygame.event.get():
            path = f"joystick {getattr(event, 'instance_id', '')}"
            if event.type == pygame.JOYDEVICEADDED:
                self._add(event.device_index)
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._sticks.pop(path, None)
                self._lose(path)
            elif state := self._states.get(path):
                self._move(state, event)
                self._set_down(path, 0, state.down)

    def _add(self, index: int) -> None:
        try:
            stick = self._pygame.joystick.Joystick(index)
        except self._pygame.error:  # It has gone again.
            return
        vendor, product = struct.unpack_from("<4xH2xH", bytes.fromhex(stick.get_guid()))
        if (vendor, product) not in BUZZ_IDS:
            self._sticks[f"joystick {stick.get_instance_id()}"] = stick

    def _move(self, state: PadState, event: Any) -> None:
        pygame = self._pygame
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            state.button(str(event.button), event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION and event.axis == 0:
            state.lean(0, event.value)
        elif event.type == pygame.JOYHATMOTION and event.hat == 0:
            state.lean(1, event.value[0])


def _started() -> Any:
    """Joysticks' events come through the video system, which is given no window."""
    for name, value in _SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    try:
        import pygame

        pygame.display.init()
        pygame.joystick.init()
    except (ImportError, RuntimeError) as error:
        raise HardwareError(
            f"Gamepads cannot be used, since pygame-ce will not start ({error}). Install it again."
        ) from error
    return pygame
