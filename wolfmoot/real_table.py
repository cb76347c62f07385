"""A table on the real clock, such as one on a Pi's pins."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from controller.config.settings import Settings
from controller.evening.running import running_table
from controller.languages import Languages
from controller.moderating.parts import TableParts
from controller.storage import Store
from controller.table.observer import Observer
from controller.table.table import Cause, Interrupted, Table
from controller.voice.names import NameClips
from hardware.board import Board
from hardware.handsets import usb_handsets
from hardware.phones.driver import Phones
from wolfmoot.console import Captions, cancelled_on_stop
from wolfmoot.outputs import open_store
from wolfmoot.queued_output import queued_console
from wolfmoot.real_loop import RealLoop
from wolfmoot.screen_url import ScreenUrl
from wolfmoot.serial_parts import serial_parts

Flow = Callable[[TableParts], Awaitable[None]]


def run_on_pi(
    folder: Path,
    settings: Settings,
    flow: Flow,
    with_phones: bool = False,
    name_clips: NameClips | None = None,
    languages: Languages | None = None,
) -> None:
    """`with_phones` gives the table a server, which does not listen until the evening turns it on."""
    from hardware.pi import model, open_parts, open_without_pins  # A laptop's table has no use for gpiozero.

    phones_on = with_phones and (settings.phones.on or settings.table == "phones")
    boxes = settings.table in ("buttons", "mixed")
    if settings.only_plugs_in:
        parts = open_without_pins(settings.audio.device)
    else:
        parts = open_parts(settings.pins, settings.audio.device, boxes, keys_needed=not phones_on)
    parts += usb_handsets()
    if settings.table in ("pods", "mixed"):
        from hardware.pods import LampOrders, Pods

        parts.append(Pods(orders=LampOrders(folder)))
    parts += serial_parts(folder, settings, is_pi=model() is not None)
    if with_phones:
        parts.append(_phones(folder, settings))
    with queued_console(), open_store(folder, "the last of the evening", threaded=True) as store:
        run_table(Board(parts), settings, store, flow, name_clips=name_clips, languages=languages)


def _phones(folder: Path, settings: Settings) -> Phones:
    port, listen = settings.phones.port, settings.phones.listen
    if settings.screen.on:
        return Phones(port, listen, on_links=ScreenUrl(folder).update, has_lamp_screen=True)
    return Phones(port, listen)


def run_table(
    board: Board,
    settings: Settings,
    store: Store,
    flow: Flow,
    observer: Observer | None = None,
    speed: float = 1.0,
    name_clips: NameClips | None = None,
    languages: Languages | None = None,
) -> None:
    """On a loop of its own. If the machine sleeps, no time passes at the table, and its game is paused."""
    table: Table | None = None

    def pause() -> None:
        if table is not None:
            table.interrupt(Interrupted(Cause.SLEEP))

    def begin(parts: TableParts) -> Awaitable[None]:
        nonlocal table
        table = parts.table
        return flow(parts)

    with asyncio.Runner(loop_factory=lambda: RealLoop(speed, pause)) as runner:
        runner.run(until_stopped(board, settings, store, begin, observer, name_clips, languages))


async def until_stopped(
    board: Board,
    settings: Settings,
    store: Store,
    flow: Flow,
    observer: Observer | None = None,
    name_clips: NameClips | None = None,
    languages: Languages | None = None,
) -> None:
    with running_table(board, settings, store, observer or Captions(), (), name_clips, languages) as parts:
        # A full collection of all that was imported takes long enough to make a count or a lamp late.
        gc.freeze()
        with suppress(asyncio.CancelledError):
            await cancelled_on_stop(flow(parts))
