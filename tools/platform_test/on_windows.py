"""`start.py host` on Windows' Python, from a fresh copy of the checkout to the end of a game."""

import asyncio
import signal
from contextlib import ExitStack
from pathlib import Path

from websockets.exceptions import WebSocketException

from tools.platform_test import wine
from tools.platform_test.installing import INSTALL_SECONDS
from tools.platform_test.players import Players
from tools.platform_test.programs import Program
from tools.platform_test.table import FLAGS, Table, new_data_folder
from tools.system_runs import Failed, copy_checkout, show

# Windows' code page for output to a file has the second, and lacks the third.
NAMES = ("Ada", "Zoë", "李雷")
# A game of seven cannot end before its second night, which is when the table is killed.
GAME = ("--bot-seats", "4", "--seed", "1", "--speed", "10")
# Many a user's folder has a space and an accent.
CHECKOUT, DATA = "Zoë's wolfmoot", "Zoë's games"


def play_on_windows(folder: Path) -> None:
    with wine.running() as versions, ExitStack() as stack:
        show("ok", f"{versions} starts")
        laptop = Laptop(folder, stack)
        try:
            asyncio.run(_first_start(laptop))
            _list_addresses(laptop)
            asyncio.run(_game(laptop))
        except (OSError, RuntimeError, WebSocketException) as error:
            raise laptop.latest.failure(f"a page could not go on: {error!r}") from None


class Laptop:
    latest: Program

    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._folder, self._stack = folder, stack
        self._data = wine.windows_path(new_data_folder(folder / DATA))
        copy_checkout(folder / CHECKOUT)

    def host(self, name: str, *flags: str) -> Program:
        return self.start(name, wine.python("start.py", "host", *FLAGS, "--data", self._data, *flags))

    def start(self, name: str, command: list[str]) -> Program:
        program = Program(command, self._folder / f"{name}.log", wine.environment(), self._folder / CHECKOUT)
        self.latest = self._stack.enter_context(program)
        return program


async def _first_start(laptop: Laptop) -> None:
    """At the usual speed, which alone loads the mixer and the clips."""
    table = Table(laptop.host("first-start"), INSTALL_SECONDS / 2)
    size = await table.load_seat_page()
    show("ok", f"start.py makes its .venv and installs, and the table serves a page of {size // 1000} KB")
    second = laptop.host("second-table")
    if second.exit_code() != 2 or "already" not in second.printed():
        raise second.failure("a second table on the same folder was not refused as it should be")
    show("ok", "a second table on the same folder is refused")
    _stop(table)
    show("ok", "Ctrl-C stops the table in its lobby")


def _list_addresses(laptop: Laptop) -> None:
    """A table that listens on loopback alone never asks for these."""
    ask = "from hardware.phones.addresses import interface_addresses; print(len(interface_addresses()))"
    listing = laptop.start("addresses", ["wine", ".venv/Scripts/python.exe", "-P", "-c", ask])
    if listing.exit_code():
        raise listing.failure("the network adapters could not be listed")
    show("ok", f"the network adapters are listed. Addresses to offer: {listing.printed().strip()}")


async def _game(laptop: Laptop) -> None:
    table = Table(laptop.host("game", *GAME))
    players = Players(table, NAMES)
    try:
        await players.connect()
        await players.start()
        await players.play_until(table, lambda: players.phase().endswith(" 2"))
        table = await _kill_and_restart(laptop, table, players)
        await players.play_until(table, lambda: players.host.screen["room"]["recap"])
        if not all(taken := players.answers_taken()):
            raise Failed(f"the game ended, and the table had taken no answer from some phone: {taken}")
        show("ok", f"{sum(taken)} answers play the game to its end, in {players.progress.phases[-1]}")
        await asyncio.to_thread(_stop, table)
        show("ok", "Ctrl-C stops the table with its pages open")
    finally:
        players.disconnect()


async def _kill_and_restart(laptop: Laptop, table: Table, players: Players) -> Table:
    before = players.phase(), players.cards()
    if set(players.cards()) != set(NAMES):
        raise Failed(f"the seated guests are not {NAMES}: {before}")
    table.program.kill()
    table.check_quiet()
    players.disconnect()
    again = Table(laptop.host("restart", *GAME))
    if (again.port, again.code) != (table.port, table.code):
        raise again.program.failure("the table came back on another port, or with another code")
    await players.connect()
    await players.play_until(again, players.phase)
    if (after := (players.phase(), players.cards())) != before:
        raise Failed(f"the pages had {before} before the kill, and have {after} after it")
    show("ok", f"killed in {before[0]}, it resumes there, and each phone has its seat and card")
    return again


def _stop(table: Table) -> None:
    """Wine turns SIGINT into the console's Ctrl-C event."""
    table.program.check_running()
    table.program.send(signal.SIGINT)
    if code := table.program.exit_code():
        raise table.program.failure(f"after Ctrl-C, start.py ended with exit code {code}")
    table.check_quiet()
