"""What the doctor examines: the real table, part by part, so that one missing part hides no other."""

import subprocess
import sys
from importlib import metadata
from pathlib import Path

from gpiozero import Factory

from controller.config.settings import Settings
from hardware import pi
from hardware.board import HandsetDriver, SpeakerDriver
from hardware.errors import HardwareError
from hardware.handsets import usb_handsets
from hardware.phones.switchboard import Switchboard
from hardware.pods import LampOrders, Pods
from hardware.reader import Transceiver
from hardware.reader.rc522 import Rc522
from hardware.strip.layout import Layout
from wolfmoot.serial_parts import UsbParts, serial_parts

_LIBRARIES = ("gpiozero", "pyserial", "pygame-ce")
_PHONE_LIBRARIES = ("websockets", "ifaddr", "psutil", "segno")


class Unreachable(Exception):
    """A part cannot be examined until the problems that are its arguments are mended."""


class RealTable:
    """Opens each part's driver when its step comes. Any of them may raise Unreachable."""

    def __init__(self, settings: Settings, folder: Path, boxes: bool) -> None:
        self._settings, self._folder, self._boxes = settings, folder, boxes
        self._factory: Factory | None = None
        self.may_have_rc522 = pi.model() is not None and not settings.only_plugs_in

    def describe(self) -> str:
        return pi.model() or "this computer"

    def problems(self) -> list[str]:
        """What is wrong with the libraries and permissions."""
        problems = library_problems()
        if self._settings.table != "phones" and not self._settings.only_plugs_in:
            problems += pi.gpio_problems() + pi.input_problems() + pi.reader_problems()
        return problems + _access_problems()

    def factory(self) -> Factory:
        if self._factory is None:
            if problems := pi.gpio_problems():
                raise Unreachable(*problems)
            factory = pi.open_factory()
            try:
                for driver in pi.claim(self._settings.pins, factory, self._boxes):
                    driver.close()
            except HardwareError as error:
                raise Unreachable(str(error)) from error
            self._factory = factory
        return self._factory

    def radio(self) -> Transceiver:
        if problems := pi.reader_problems():
            raise Unreachable(*problems)
        self.factory()  # It tells the reader's library which GPIO chip to use.
        return Rc522(self._settings.pins.reader_reset)

    def usb_parts(self) -> UsbParts:
        return serial_parts(self._folder, self._settings, is_pi=pi.model() is not None)

    def keep_layout(self, layout: Layout) -> None:
        layout.keep(self._folder)

    def speaker(self) -> SpeakerDriver:
        if problems := [*library_problems(), *_access_problems()]:
            raise Unreachable(*problems)
        from hardware.sound_card import USB
        from hardware.speaker import Speaker

        return Speaker(self._settings.audio.device or (USB if pi.model() else None))

    def pods(self) -> Pods:
        return Pods(orders=LampOrders(self._folder))

    def handsets(self) -> list[HandsetDriver]:
        return usb_handsets(warn=lambda problem: None)  # The doctor tells them in its own way.

    def phones(self) -> Switchboard:
        if problems := _missing(_PHONE_LIBRARIES):
            raise Unreachable(*problems)
        from hardware.phones.driver import Phones

        return Phones(self._settings.phones.port, self._settings.phones.listen)

    def close(self) -> None:
        if self._factory is not None:
            self._factory.close()


def _missing(libraries: tuple[str, ...]) -> list[str]:
    return [f"The library {name} is missing. Run: {pi.INSTALL}" for name in libraries if not _found(name)]


def library_problems() -> list[str]:
    problems = _missing(_LIBRARIES)
    ours = _found("pygame-ce")
    if ours and _found("pygame") == ours:
        pip = f"{sys.executable} -m pip"
        problems.append(
            "pygame and pygame-ce are installed over each other. "
            f"Run: {pip} uninstall -y pygame && {pip} install --force-reinstall pygame-ce"
        )
    return problems


def _found(library: str) -> str | None:
    """The folder that a library is installed in. The system's own pygame, in another, does no harm."""
    try:
        return str(metadata.distribution(library).locate_file(""))
    except metadata.PackageNotFoundError:
        return None


def _access_problems() -> list[str]:
    controls = sorted((pi.DEV / "snd").glob("controlC*"))
    if controls and not any(pi.may_use(control) for control in controls):
        return [f"This user may not use the sound cards. {pi.join_group('audio')}"]
    return []


def service_is_running() -> bool:
    try:
        state = subprocess.run(
            ["systemctl", "is-active", "wolfmoot"], capture_output=True, text=True, timeout=10, check=False
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    # A table that keeps crashing is "activating" between its tries, and would take the pins back.
    return state.strip() in ("active", "activating", "reloading")
