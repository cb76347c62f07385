"""One table plays game after game in one process, and its memory must stay flat.

    python -m tools.soak [--games 500] [--table pods|buttons|phones] [--seed 0]

Bots play on virtual time, through the pins, the pods' firmware and the drivers, with the store on a disk.
The host takes a rematch half the time, and otherwise goes through the lobby to the next game, where all
take their seats again. The speaker is the silent one, so pygame's mixer is no part of this.

Memory is read as each ending has been told, after a collection of garbage: the resident size, the blocks
that Python has allocated, and the objects that its collector tracks. The first quarter of the games fills
the caches. Growth is the lowest reading of the last quarter less the lowest of the second, since a long game
holds more than a short one. It exits 1 if anything has grown by more than its allowance.
"""

import argparse
import gc
import sys
import time
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from controller.games.registry import GAMES
from controller.storage import Archive, Status, Store
from sim.clock import VirtualLoop
from sim.headless import LONGEST_MS
from sim.plan import KINDS, Plan
from sim.table import SimTable
from wolfmoot.bench.children import scratch
from wolfmoot.bench.memory import resident_mb

SEATS: Final = 7


class Gauge(NamedTuple):
    read: Callable[[], float]
    allowance: float


# Over 500 games, one object kept for each game exceeds the allowance. SQLite's page cache grows to 2 MB.
GAUGES: Final = {
    "resident MB": Gauge(resident_mb, 3),
    "allocated blocks": Gauge(sys.getallocatedblocks, 2000),
    "live objects": Gauge(lambda: len(gc.get_objects()), 200),
}


def play(folder: Path, games: int, kind: str, seed: int) -> dict[str, Sequence[float]]:
    """The readings of each gauge, one for each game."""
    # Made whole beforehand, so that taking readings adds nothing to them.
    readings = {name: array("d", [0] * games) for name in GAUGES}
    playable = [game for game, kit in GAMES.items() if not kit.needs_screens or kind != "buttons"]
    random, lobbies = Random(seed), 0
    with Store.open(folder, threaded=False) as store, closing(VirtualLoop()) as loop:
        table = SimTable(Plan(playable[0], SEATS, kind, bots="random", seed=seed), store)
        evening = loop.create_task(table.run())

        def until(done: Callable[[], bool]) -> None:
            reached = loop.advance(LONGEST_MS, lambda: evening.done() or done())
            if evening.done():
                evening.result()
            if evening.done() or not reached:
                raise RuntimeError("the table has stalled")

        for game in range(games):
            until(lambda: not table.told_ending)
            rematch = random.random() < 0.5
            lobbies += not rematch
            table.host.wishes["rematch"] = "rematch" if rematch else "lobby"
            until(lambda: table.told_ending)
            table.host.wishes["game"] = playable[lobbies % len(playable)]
            gc.collect()
            for name, gauge in GAUGES.items():
                readings[name][game] = gauge.read()
            if (game + 1) % 50 == 0:
                print(
                    f"{game + 1:5} games: {_row({name: its[game] for name, its in readings.items()})}",
                    flush=True,
                )
    return dict(readings)


def growth(readings: Sequence[float]) -> float:
    quarter = len(readings) // 4
    return min(readings[-quarter:]) - min(readings[quarter : 2 * quarter])


def _row(figures: dict[str, float]) -> str:
    return ", ".join(f"{value:,.{1 if 'MB' in name else 0}f} {name}" for name, value in figures.items())


def main(args: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.soak", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--games", type=int, default=500, help="Under 200 is too few to judge. Default: 500.")
    parser.add_argument("--table", choices=KINDS, default="pods", help="Buttons cannot play mercia.")
    parser.add_argument("--seed", type=int, default=0, help="Default: 0.")
    flags = parser.parse_args(args)
    if flags.games < 4:
        parser.error(f"--games takes a number from 4 up, not {flags.games}")
    with scratch() as folder:
        readings = play(folder, flags.games, flags.table, flags.seed)
        with Archive(folder) as archive:
            stored = Counter(game.setup.game for game in archive.games() if game.status is Status.FINISHED)
    print(f"Finished and stored: {_row(dict(stored))}, in {time.process_time():.0f} CPU seconds")
    grown = {name: growth(its) for name, its in readings.items()}
    print(
        f"Growth: {_row(grown)}\nAllowed: {_row({name: gauge.allowance for name, gauge in GAUGES.items()})}"
    )
    flat = all(grown[name] <= gauge.allowance for name, gauge in GAUGES.items())
    print("Memory is flat." if flat else "MEMORY GROWS.")
    return 0 if flat else 1


if __name__ == "__main__":
    sys.exit(main())
