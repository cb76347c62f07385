"""`wolfmoot host` with 16 phones, the board and the host's page, over loopback, in real time.

The table is a process of its own, with its store on a disk and pygame's mixer on SDL's dummy driver. Pages
are sockets in this process, which ping as the real ones do. No browser and no Wi-Fi is part of any figure.
A game is played up to the moment wanted on virtual time, and then resumed.

Ready     From starting the command until it has printed its addresses and served the seat page.
First     Bytes on the wire to a phone with nothing cached: the seat page, every file that it names, and a
          stranger's first screen.
Back      From fetching the page afresh, with its files one after another, until the phone's token has
          brought it its own seat's screen, in the middle of a game.
Tap       From sending an answer until that phone has the screen that follows from it, less the time in which
          the disk was committing. In Werewolf it is a vote, which changes every page's screen. In Mercia,
          whose screens are the largest, it is the choice of an action, taking it back, and the pass that
          ends a turn, after which every seat's pages are made afresh.
Idle      CPU time of all the table's threads over wall time, by day, while it waits for a player.
Memory    The table's peak resident size, in the larger of the two games.
Vote      See `votes.py`.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from pathlib import Path
from statistics import median
from typing import Any

import msgspec

from engine.game import BACK, PASS
from hardware.phones.messages import Hello, Skip
from wolfmoot.bench import children, votes
from wolfmoot.bench.figure import Figure
from wolfmoot.bench.guests import Guest, HostProcess
from wolfmoot.bench.pages import HOST, SEATS, Pages, Span, hold_trial, resumed, save_game, skip_until, tap

TAPS = 200
TAKE_BACKS = 8


def measure() -> list[Figure]:
    with children.scratch() as folder:
        figures = asyncio.run(ready(folder / "ready"))
        return figures + in_both_games(folder) + votes.measure(folder / "votes")


def in_both_games(folder: Path, languages: Sequence[str] = ("en",)) -> list[Figure]:
    figures = []
    for game, kind, play in (("werewolf", "accuse", hold_trial), ("mercia", "action", _actions)):
        save_game(folder / game, game, kind)
        figures += asyncio.run(in_a_game(folder / game, game.capitalize(), kind, play, languages))
    return figures


async def ready(folder: Path, languages: Sequence[str] = ("en",), launches: int = 5) -> list[Figure]:
    """The table has the first of the `languages`, and each of them is served."""
    seconds = []
    for _ in range(launches):
        began = time.monotonic()
        with children.started(HOST, folder, "--language", languages[0]) as child:
            table = HostProcess(child)
            for language in languages:
                await table.fetch("/", language)
            seconds.append(time.monotonic() - began)
            stranger = Guest(table, Hello("seat", table.code))
            await stranger.open()
            size = stranger.bytes_received + await table.load_seat_page()
            stranger.close()
    return [
        Figure.at_most(f"Ready: median of {launches}", median(seconds), "s", 1.5),
        Figure.at_most("To the first screen", size / 1000, "KB", 200),
    ]


async def in_a_game(
    folder: Path,
    title: str,
    kind: str,
    play: Callable[[Pages], Awaitable[list[Span]]],
    languages: Sequence[str] = ("en",),
) -> list[Figure]:
    """The saved game stands at a prompt of this `kind`, and `play` makes and times some taps."""
    async with resumed(folder, languages) as pages:
        await skip_until(pages, kind)
        idle = await idle_percent(pages)
        back = max([await _seconds_back(pages.table, phone) for phone in pages.phones])
        spans: list[Span] = []
        while len(spans) < TAPS:
            spans += await play(pages)
        usage = await pages.table.usage()
        size = max(len(msgspec.json.encode(phone.screen)) for phone in pages.phones)
    return [
        *children.latency(f"{title}: tap to screen", [ms_beyond(it, usage["commits"]) for it in spans], 20),
        Figure(f"{title}: a screen", size / 1000, "KB"),
        Figure.at_most(f"{title}: back in a seat, worst of {SEATS}", back, "s", 1),
        Figure.at_most(f"{title}: idle by day", idle, "% of a core", 1),
        Figure.at_most(f"{title}: memory", usage["mb"], "MB", 80),
    ]


async def idle_percent(pages: Pages, seconds: float = 12) -> float:
    await pages.host.send(Skip())
    await asyncio.sleep(0.5)
    cpu, wall = (await pages.table.usage())["cpu"], time.monotonic()
    await asyncio.sleep(seconds)
    return float(100 * ((await pages.table.usage())["cpu"] - cpu) / (time.monotonic() - wall))


async def _seconds_back(table: HostProcess, phone: Guest) -> float:
    seat, began = phone.screen["own"]["seat"], time.monotonic()
    await table.load_seat_page(language=phone.language)
    await phone.open()
    await phone.until(lambda: phone.screen["own"] and phone.screen["own"]["seat"] == seat)
    return phone.came_at - began


async def _actions(pages: Pages) -> list[Span]:
    """One player's turn by day. They choose an action and take it back a few times, if they can, and pass."""
    spans = []
    for left in reversed(range(TAKE_BACKS + 1)):
        phone, ask = await skip_until(pages, "action")
        actions = [it["value"] for it in ask["choices"] if it["value"] != PASS and not it["barred"]]
        spans.append(await _answer_and_time(phone, ask, actions[0] if left and actions else PASS))
        await asyncio.sleep(0.1)
        if not (second := next((it for it in phone.screen["own"]["asks"] if it["back"] == BACK), None)):
            break
        spans.append(await _answer_and_time(phone, second, BACK))
    return spans


async def _answer_and_time(phone: Guest, ask: Any, value: int | str) -> Span:
    before = deepcopy(ask)  # A patch changes a screen in place.
    return await tap(phone, ask, value, lambda: before not in phone.screen["own"]["asks"])


def ms_beyond(span: Span, commits: list[Span]) -> float:
    began, ended = span
    committing = sum(max(0, min(ended, last) - max(began, first)) for first, last in commits)
    return 1000 * (ended - began - committing)
