"""Werewolf on 40 phones, measured as in `bench phones`.

Join      40 phones with nothing cached, at one address, all at the same moment. Each loads the page, six
          files at a time as a browser does, and gives a name. It is timed until the last has a seat.
Tap       A vote, which changes every page's screen. Then the same, with all 40 votes sent within a second.
Files     The most that the table had open, looked at every few milliseconds during the joining. Only Linux
          tells.
"""

import asyncio
import os
import time
from pathlib import Path

from engine.game import MOST_SEATS
from hardware.phones.messages import Hello, Join
from sim.plan import NAMES
from wolfmoot.bench import children, phones
from wolfmoot.bench.figure import Figure
from wolfmoot.bench.guests import Guest, HostProcess
from wolfmoot.bench.pages import HOST, Span, hold_trial, resumed, save_game, skip_until

AT_ONCE = 6
RUSH_SECONDS = 1


def measure() -> list[Figure]:
    with children.scratch() as folder:
        figures = asyncio.run(join_at_once(folder / "join"))
        save_game(folder / "game", "werewolf", "accuse", MOST_SEATS)
        return figures + asyncio.run(_in_a_game(folder / "game"))


async def join_at_once(folder: Path) -> list[Figure]:
    with children.started(HOST, folder) as child:
        table, counts = HostProcess(child), list[int]()
        guests = [Guest(table, Hello("seat", table.code)) for _ in NAMES]
        counting, began = asyncio.create_task(_count_files(child.pid, counts)), time.monotonic()
        try:
            await asyncio.gather(*(_join(table, *each) for each in zip(guests, NAMES, strict=True)))
            seconds = time.monotonic() - began
        finally:
            counting.cancel()
            for guest in guests:
                guest.close()
    files = [Figure.at_most("Open files, at most", max(counts), "files", 255)] if counts else []
    return [Figure(f"{len(guests)} phones join at once", seconds, "s"), *files]


async def _join(table: HostProcess, phone: Guest, name: str) -> None:
    await table.load_seat_page(AT_ONCE)
    await phone.open()
    await phone.send(Join(name))
    await phone.until(lambda: phone.screen["own"])


async def _count_files(pid: int, counts: list[int]) -> None:
    while os.path.isdir(folder := f"/proc/{pid}/fd"):
        counts.append(len(os.listdir(folder)))
        await asyncio.sleep(0.005)


async def _in_a_game(folder: Path) -> list[Figure]:
    async with resumed(folder) as pages:
        await skip_until(pages, "accuse")
        idle = await phones.idle_percent(pages)
        spans: list[Span] = []
        cpu = (await pages.table.usage())["cpu"]
        while len(spans) < phones.TAPS:
            spans += await hold_trial(pages)
        cpu_ms = 1000 * ((await pages.table.usage())["cpu"] - cpu) / len(spans)
        rush: list[Span] = []
        while len(rush) < phones.TAPS:
            rush += await hold_trial(pages, RUSH_SECONDS)
        usage = await pages.table.usage()
    taps, rushed = ([phones.ms_beyond(it, usage["commits"]) for it in each] for each in (spans, rush))
    return [
        *children.latency("Tap to screen", taps, 20),
        *children.latency("Tap to screen, all within a second", rushed, 20),
        Figure("The table's CPU, for each vote of a trial", cpu_ms, "ms"),
        Figure.at_most("Idle by day", idle, "% of a core", 1.5),
        Figure.at_most("Memory", usage["mb"], "MB", 100),
    ]
