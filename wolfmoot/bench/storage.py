"""Start-up with 10,000 stored games, against none.

What is timed is `wolfmoot run` on simulated pins, from the start of Python until the mixer has its first
line. The two data folders take turns, and each start is set against its neighbour, since a shared machine's
speed can swing by half within a minute. The median of those ratios counts.
The games are copies of one real game of five-seat Werewolf, with its whole journal. The file has just been
written, so it is in the system's cache. Opening the store is also timed alone, without Python's start.
"""

import time
from contextlib import closing
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from controller.storage import Archive, Store, rows
from controller.storage.disk import Disk
from controller.storage.reading import FILE_NAME
from engine.errors import BadInput
from sim.plan import Plan
from wolfmoot.bench import children
from wolfmoot.bench.figure import Figure

# "As quick" allows for this much noise.
TARGET = 1.1
_GAMES_A_COMMIT = 200


def measure(games: int = 10_000, launches: int = 25) -> list[Figure]:
    with children.scratch() as folder:
        none, many = folder / "none", folder / "many"
        Store.open(none, threaded=False).close()
        fill(many, games)
        starts = [(children.seconds_to_ready(none), children.seconds_to_ready(many)) for _ in range(launches)]
        empty, full = map(median, zip(*starts, strict=True))
        ratio = median(second / first for first, second in starts)
        return [
            Figure(f"File of {games:,} games", (many / FILE_NAME).stat().st_size / 1e6, "MB"),
            Figure("Opening the store, no games", min(_ms_to_open(none) for _ in range(launches)), "ms"),
            Figure(
                f"Opening the store, {games:,} games", min(_ms_to_open(many) for _ in range(launches)), "ms"
            ),
            Figure("Ready, no games", empty, "s"),
            Figure(f"Ready, {games:,} games", full, "s"),
            Figure.at_most(f"Ready, {games:,} games against none", ratio, "times", TARGET),
        ]


def fill(folder: Path, games: int) -> None:
    children.save_game(folder, Plan(seats=5, seed=1), lambda table: False)
    with Archive(folder) as archive:
        [game] = archive.games()
        journal = archive.journal(game)
    with closing(Disk(folder)) as disk:
        for first in range(2, games + 1, _GAMES_A_COMMIT):
            changes = []
            for number in range(first, min(first + _GAMES_A_COMMIT, games + 1)):
                changes.append(rows.put_game(replace(game, id=number)))
                changes += (rows.put_entry(number, entry) for entry in journal)
            if not disk.commit(changes):
                raise BadInput(f"{folder} has no room for {games:,} games; TMPDIR can name another folder")


def _ms_to_open(folder: Path) -> float:
    began = time.perf_counter()
    with Store.open(folder, threaded=True):
        return 1000 * (time.perf_counter() - began)
