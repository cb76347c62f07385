"""`wolfmoot flash`"""

from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum
from functools import partial
from importlib.util import find_spec
from os.path import realpath
from typing import Annotated

import typer
from rich.progress import Progress

from engine.errors import BadInput
from firmware.pins import SCL, SDA
from hardware.errors import HardwareError
from hardware.pods import ports
from wolfmoot.flashing import BLANK_PICO, Flashed, flash, steps

# Each is a Python process of its own, and a Pi has four cores.
AT_ONCE = 4


class Display(StrEnum):
    SSD1306 = "ssd1306"
    SH1106 = "sh1106"


def command(
    display: Annotated[
        Display | None,
        typer.Option(
            case_sensitive=False,
            help="The display's chip; most 1.3-inch panels have an sh1106. "
            "Without this a pod keeps its setting, and a new one gets ssd1306.",
        ),
    ] = None,
    port: Annotated[
        list[str] | None,
        typer.Option(help="Flash only the Pico on this serial port, such as /dev/ttyACM0. May be repeated."),
    ] = None,
    new_id: Annotated[
        bool, typer.Option("--new-id", help="Give the pod on each --port an id of its own, if it has a twin.")
    ] = False,
) -> None:
    """Put the firmware on every attached seat pod."""
    if new_id and not port:
        raise BadInput("--new-id needs --port: an unfinished game knows its pods by their ids.")
    if find_spec("mpremote") is None:
        raise HardwareError("flashing needs mpremote. Install it with: pip install mpremote")
    paths = list({realpath(path): path for path in port or ports.find_picos()}.values())
    if not paths:
        raise HardwareError(f"no Pico with MicroPython is attached.\n{BLANK_PICO}")
    failures = _flash_all(paths, display and display.value, new_id)
    if failures:
        raise HardwareError("\n".join([f"{len(failures)} of {len(paths)} could not be flashed.", *failures]))
    print(f"Flashed {len(paths)} of {len(paths)}. Each pod now shows its self-test: try its four keys.")
    if not port:
        print(f"\nIs one missing? {BLANK_PICO}")


def _flash_all(paths: list[str], display: str | None, new_id: bool) -> list[str]:
    """One pod's failure does not stop the rest. Return what went wrong."""
    failures, ids = [], set[str]()
    with Progress(transient=True) as progress:
        advance = partial(progress.advance, progress.add_task("Flashing", total=len(paths) * steps()))
        pool = ThreadPoolExecutor(AT_ONCE)
        try:
            for path, job in [(path, pool.submit(flash, path, display, advance, new_id)) for path in paths]:
                try:
                    done = job.result()
                    if done.pod in ids:
                        print(f"{path} has the same id as another Pico, so it is given its own.")
                        done = flash(path, display, lambda: None, new_id=True)
                    ids.add(done.pod)
                    print(_report(path, done))
                except HardwareError as error:
                    failures.append(str(error))
        finally:
            pool.shutdown(cancel_futures=True)
    return failures


def _report(path: str, done: Flashed) -> str:
    lines = [f"{path}: pod {done.pod}, {done.display}"]
    if done.kept:
        lines.append(f"  The program that was on it is kept there as {done.kept}.")
    if not done.display_answers:
        lines.append(f"  Its display does not answer. Check its power, SDA (GP{SDA}) and SCL (GP{SCL}).")
    return "\n".join(lines)
