"""The real table: the drivers on a Raspberry Pi's own pins."""

import importlib
import logging
import os
import subprocess
import tempfile
from contextlib import ExitStack, chdir, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from gpiozero import Factory, GPIOZeroError

from hardware.board import SpeakerDriver
from hardware.errors import Busy, HardwareError
from hardware.inputs import KernelInputs
from hardware.keys import Keys, OpenInputs
from hardware.lamps import Lamps
from hardware.pins import Pins
from hardware.reader import Reader
from hardware.reader.rc522 import Rc522
from hardware.service import STOP_SERVICE
from hardware.signals import Driver

log = logging.getLogger(__name__)

INSTALL = "sudo hardware/setup/install.sh"
DEV = Path("/dev")
MODEL = Path("/proc/device-tree/model")
# The header's chip on a Pi 5, a Pi 4, and earlier ones. Its number changes from kernel to kernel.
_CHIP_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


def open_parts(pins: Pins, audio_device: str | None, boxes: bool, keys_needed: bool) -> list[Driver | None]:
    """Any part may be unplugged or never built. A reader or a speaker that is missing says so by Health.

    Without `keys_needed`, the pins themselves and their libraries may be missing too.
    """
    if not keys_needed and model() is not None and (problems := gpio_problems()):
        log.warning("The table runs without keys, lamps and reader. %s", " ".join(problems))
        return [_speaker(audio_device)]
    lamps, keys = claim(pins, open_factory(), boxes)
    for problem in reader_problems():
        log.warning("Cards cannot be scanned. %s", problem)
    return [lamps, _speaker(audio_device), keys, Reader(Rc522(pins.reader_reset))]


def open_without_pins(audio_device: str | None) -> list[Driver | None]:
    """It must be a Pi all the same, since the table can turn the machine off."""
    if model() is None:
        raise HardwareError("this computer is not a Raspberry Pi. To play on it, run: wolfmoot host")
    return [_speaker(audio_device)]


def _speaker(device: str | None) -> SpeakerDriver | None:
    try:
        from hardware.sound_card import USB
        from hardware.speaker import Speaker
    except ImportError as error:
        log.warning("There is no sound, since pygame-ce will not load (%s). Run: %s", error, INSTALL)
        return None
    return Speaker(device or USB)


def claim(pins: Pins, factory: Factory, boxes: bool) -> tuple[Lamps, Keys]:
    with ExitStack() as undo:
        undo.callback(factory.close)
        try:
            lamps = Lamps(pins, factory, boxes)  # Seat boxes need lamps, and pods do not.
            undo.callback(lamps.close)
            keys = Keys(pins, factory, boxes, _kernel_inputs())
        except (GPIOZeroError, OSError, _lgpio().error) as error:
            raise Busy(
                f"The table's pins cannot be claimed ({error}). If the table is running already, stop it: "
                f"{STOP_SERVICE}. Otherwise turn off I2C, 1-Wire and I2S, which use the same pins."
            ) from error
        undo.pop_all()
    return lamps, keys


def _kernel_inputs() -> OpenInputs | None:
    if input_problems():
        return None
    return partial(KernelInputs, DEV / f"gpiochip{_header_chip()}")


def input_problems() -> list[str]:
    """Without libgpiod 2 the keys still work, through lgpio, but an idle table is never at rest."""
    with suppress(ImportError):
        if hasattr(importlib.import_module("gpiod"), "request_lines"):
            return []
    return [f"The library gpiod is missing or old, so watching the keys wastes power. Run: {INSTALL}"]


def open_factory() -> Factory:
    if problems := gpio_problems():
        lines = [f"  - {problem}" for problem in problems]
        if model() is None:
            lines.append("To play on this computer instead, run: wolfmoot host, or wolfmoot sim")
        raise HardwareError("\n".join(["the table cannot start here.", *lines]))
    chip = _header_chip()
    os.environ.setdefault("RPI_LGPIO_CHIP", str(chip))  # The reader's RPi.GPIO must use the same one.
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip)


def model() -> str | None:
    """Which Raspberry Pi this is, if it is one."""
    with suppress(OSError):
        name = MODEL.read_text(encoding="ascii", errors="replace").strip("\0\n ")
        return name if "Raspberry Pi" in name else None
    return None


def gpio_problems() -> list[str]:
    """What keeps the keys and lamps from working. On a Pi, each comes with its mend."""
    on_pi = model() is not None
    problems = [] if on_pi else ["This computer is not a Raspberry Pi."]
    try:
        _lgpio()
    except (ImportError, OSError) as error:
        problems.append(f"The library lgpio is missing ({error})." + on_pi * f" Run: {INSTALL}")
    chips = _chips()
    if not chips:
        problems.append("There is no GPIO device (/dev/gpiochip*)." + on_pi * " Use Raspberry Pi OS.")
    elif on_pi and not any(may_use(chip) for chip in chips):
        problems.append(f"This user may not use {chips[0]}. {join_group('gpio')}")
    if not problems and _header_chip() is None:
        problems.append(f"No GPIO chip is labelled {' or '.join(_CHIP_LABELS)}. Use Raspberry Pi OS.")
    return problems


def reader_problems() -> list[str]:
    """What, short of wiring, keeps the reader from working. Each comes with its mend."""
    problems = [
        f"The library {name} is missing. Run: {INSTALL}"
        for name in ("mfrc522", "spidev")
        if find_spec(name) is None
    ]
    if wrong := _wrong_rpi_gpio():
        problems.append(wrong)
    spi = DEV / "spidev0.0"
    if not spi.exists():
        problems.append("SPI is turned off. Run: sudo raspi-config nonint do_spi 0 && sudo reboot")
    elif not may_use(spi):
        problems.append(f"This user may not use {spi}. {join_group('spi')}")
    return problems


def may_use(device: Path) -> bool:
    return os.access(device, os.R_OK | os.W_OK)


def join_group(group: str) -> str:
    return f"Run: sudo usermod -aG {group} $USER, then log in again."


def power_off() -> bool:
    """Ask the system to shut down. Return whether it agreed."""
    try:
        asked = subprocess.run(
            ["systemctl", "poweroff"], stdin=subprocess.DEVNULL, capture_output=True, timeout=15, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        log.warning("The Pi cannot be powered off: %s", error)
        return False
    if asked.returncode:
        log.warning("The Pi cannot be powered off: %s", asked.stderr.decode(errors="replace").strip())
    return asked.returncode == 0


def _wrong_rpi_gpio() -> str | None:
    with suppress(ImportError, OSError):
        _lgpio()  # RPi.GPIO would import it from wherever we stand.
    try:
        if hasattr(importlib.import_module("RPi.GPIO"), "lgpio"):
            return None
    except ImportError:
        return f"The library rpi-lgpio, which provides RPi.GPIO, is missing. Run: {INSTALL}"
    except RuntimeError as error:  # Either of the two refuses to load on a board that it does not know.
        return f"RPi.GPIO will not load on this board ({error}). To get the newest rpi-lgpio, run: {INSTALL}"
    return f"RPi.GPIO is the original, which fails on a Pi 5. To put rpi-lgpio in its place, run: {INSTALL}"


def _lgpio() -> ModuleType:
    """Importing lgpio makes and opens a pipe in the working directory, which may be read-only."""
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        lgpio = importlib.import_module("lgpio")
    if not hasattr(lgpio, "gpiochip_open"):
        raise ImportError("what is installed is an empty stub")
    return lgpio


def _chips() -> list[Path]:
    return sorted(DEV.glob("gpiochip[0-9]*"))


def _header_chip() -> int | None:
    lgpio = _lgpio()
    for chip in _chips():
        number = int(chip.name.removeprefix("gpiochip"))
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                if lgpio.gpio_get_chip_info(handle)[3] in _CHIP_LABELS:
                    return number
            finally:
                lgpio.gpiochip_close(handle)
    return None
