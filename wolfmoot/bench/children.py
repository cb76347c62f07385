"""Starts the processes that are measured, on data of their own."""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from controller.config.settings import Settings
from controller.storage import Store
from engine.errors import BadInput
from sim import headless
from sim.plan import Plan
from sim.table import SimTable
from wolfmoot.bench.figure import Figure

# The seats of the table that is measured with a PN532 and a pixel string.
BOUGHT = "buzzers"
HAS_PTYS = os.name == "posix"
# Children start here, so that no folder of the user's can stand in for one of our packages.
ROOT = Path(__file__).parents[2]


@contextmanager
def scratch() -> Iterator[Path]:
    """On a disk, since /tmp is in memory on many systems, and commits there would cost nothing."""
    disk = "/var/tmp" if "TMPDIR" not in os.environ and os.access("/var/tmp", os.W_OK) else None
    try:
        with tempfile.TemporaryDirectory(prefix="wolfmoot-bench-", dir=disk) as folder:
            yield Path(folder)
    except OSError as error:
        raise BadInput(f"{error}; TMPDIR can name another folder for the benchmark's files") from None


@contextmanager
def started(module: str, *args: object) -> Iterator["subprocess.Popen[str]"]:
    silent = {"SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(
        [sys.executable, "-m", module, *map(str, args)],
        cwd=ROOT,
        env=os.environ | silent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def output(child: "subprocess.Popen[str]") -> str:
    """All that it prints, once it has ended well."""
    printed, _ = child.communicate(timeout=600)
    if child.returncode:
        raise RuntimeError(f"{child.args!r} ended with {child.returncode}")
    return printed


def first_line(child: "subprocess.Popen[str]") -> str:
    assert child.stdout is not None
    if not (line := child.stdout.readline()):
        raise RuntimeError(f"{child.args!r} ended with {child.wait()}, and printed nothing")
    return str(line)


def run(module: str, *arguments: Sequence[object]) -> list[Any]:
    """Run a child for each list of arguments, side by side. Return the lines of JSON that they print."""
    with ExitStack() as stack:
        running = [stack.enter_context(started(module, *args)) for args in arguments]
        return [json.loads(line) for child in running for line in output(child).splitlines()]


def seconds_to_ready(folder: Path, ports: Sequence[str] = ()) -> float:
    """From the start of `wolfmoot run` to its first caption, printed once the mixer has the sound."""
    began = time.perf_counter()
    with started("wolfmoot.bench.child.run", folder, *ports) as child:
        first_line(child)
        return time.perf_counter() - began


def save_game(
    folder: Path, plan: Plan, until: Callable[[SimTable], object], settings: Settings | None = None
) -> Path:
    """Have bots play on virtual time, and leave the game where a child is to resume it."""
    with Store.open(folder, threaded=False) as store:
        table = SimTable(plan, store, settings)
        headless.play(table, stopped=lambda: bool(until(table)))
    return folder


def latency(name: str, samples: list[float], most: float) -> list[Figure]:
    """The p99 is a sample, by nearest rank."""
    p99 = sorted(samples)[math.ceil(0.99 * len(samples)) - 1]
    return [
        Figure(f"{name}: median", median(samples), "ms"),
        Figure.at_most(f"{name}: p99 of {len(samples)}", p99, "ms", most),
    ]
