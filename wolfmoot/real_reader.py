"""The table on which cards are taught: a Pi's own, or a laptop with a PN532, its speaker and its keyboard."""

import asyncio
from pathlib import Path

from msgspec.structs import replace

from controller.config.settings import Settings
from controller.languages import Languages
from controller.moderating.parts import TableParts
from engine.errors import BadInput
from hardware import clock, pi
from hardware.board import Board, KeyDriver
from hardware.errors import HardwareError
from hardware.signals import HostKey, Key, Listener
from wolfmoot.doctor.keyboard import Keyboard
from wolfmoot.doctor.serial_ports import why_not_found
from wolfmoot.hosting.laptop import laptop_speaker
from wolfmoot.outputs import open_store
from wolfmoot.queued_output import queued_console
from wolfmoot.real_table import Flow, run_on_pi, run_table
from wolfmoot.serial_parts import serial_parts


class TypedKeys(KeyDriver):
    """Enter is Next, and P and Enter is Pause."""

    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._task: asyncio.Task[None] | None = None

    def start(self, listener: Listener) -> None:
        self._task = asyncio.create_task(self._read(listener))

    def close(self) -> None:
        if self._task is not None:
            self._task.cancel()

    async def _read(self, listener: Listener) -> None:
        # Only the end of the input comes without a newline.
        while (line := await self._keyboard.answer(None)).endswith("\n"):
            key = Key.PAUSE if line.strip().lower().startswith("p") else Key.NEXT
            listener(HostKey(key, True))
            listener(HostKey(key, False))


def run_with_reader(folder: Path, settings: Settings, flow: Flow, find_parts: bool) -> None:
    async def on_pi(parts: TableParts) -> None:
        if find_parts and parts.finder is not None:
            parts.finder.search()
        await _reader_found(parts)
        await flow(parts)

    languages = Languages(settings.language, folder, settings.packs)
    if pi.model() is None:
        _run_on_laptop(folder, settings, flow, find_parts, languages)
    else:
        run_on_pi(folder, settings, on_pi, languages=languages)


def _run_on_laptop(
    folder: Path, settings: Settings, flow: Flow, find_parts: bool, languages: Languages
) -> None:
    if not (find_parts or settings.serial.ports):
        raise BadInput(
            "this computer is not a Raspberry Pi, so it needs a PN532 reader on USB. Add --find-parts, which "
            "opens every USB serial port and can reset a 3D printer, or name its port in the settings"
        )
    reader, _, finder = on_usb = serial_parts(folder, settings, asked=find_parts)

    async def with_reader(parts: TableParts) -> None:
        await _reader_found(parts)
        if not reader.working():
            raise HardwareError(" ".join(why_not_found("PN532", finder.findings() or [])))
        print("Here, Next is Enter, and Pause is P and then Enter.")
        await flow(parts)

    board = Board([laptop_speaker(settings), TypedKeys(Keyboard()), *on_usb], is_laptop=True)
    with queued_console(), open_store(folder, "the tags", threaded=True) as store:
        run_table(board, replace(settings, table="buttons"), store, with_reader, languages=languages)


async def _reader_found(parts: TableParts) -> None:
    """Until a reader works, or there is nowhere left to look for one."""
    while parts.finder is not None and parts.finder.is_searching() and not parts.reader.working():
        await clock.sleep(50)
