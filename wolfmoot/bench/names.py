"""The table while Piper makes names. It needs the voice that `wolfmoot voice` sets up.

Press, Counts  As in `bench table`, with Piper making 16 new names after 16 new names for the whole time.
16 names       From asking until the last has a clip, with the table's head start and Piper's loading.
Memory         The growth of the table's own process, from before it has any name to after 16.
Ready          As in `bench table`, with 16 names in the settings and none of them made yet.
"""

import json
import shutil
from pathlib import Path
from statistics import median

from controller.config.settings import FILE_NAME
from controller.voice.name_cache import FOLDER_NAME
from controller.voice.names import NameClips
from engine.errors import BadInput
from wolfmoot.bench import children
from wolfmoot.bench.child.naming import NAMES
from wolfmoot.bench.figure import Figure
from wolfmoot.bench.table import save_mercia_night, save_werewolf_day

NAMING = "wolfmoot.bench.child.naming"


def measure() -> list[Figure]:
    with children.scratch() as folder:
        if not NameClips(folder).available:
            raise BadInput("no voice is set up; run: python3 start.py voice")
        figures = alone(folder / "alone") + ready(folder / "ready") + presses(folder / "presses")
        return figures + (counts(folder / "counts") if children.HAS_PTYS else [])


def alone(folder: Path) -> list[Figure]:
    [found] = children.run(NAMING, ("alone", folder))
    return [
        Figure("16 names, from cold", found["seconds"], "s"),
        Figure.at_most("Growth of the table's memory with 16 names", found["mb"], "MB", 1),
    ]


def ready(folder: Path, launches: int = 5) -> list[Figure]:
    seconds: dict[str, list[float]] = {"no names": [], "16 names to make": []}
    folder.mkdir()
    for _ in range(launches):
        for case, names in zip(seconds, ([], NAMES), strict=True):
            shutil.rmtree(folder / FOLDER_NAME, ignore_errors=True)
            (folder / FILE_NAME).write_text(f"names = {json.dumps(names)}\n", encoding="utf-8")
            seconds[case].append(children.seconds_to_ready(folder))
    return [
        Figure.at_most(f"Ready, {case}: median of {launches}", median(each), "s", 1.5)
        for case, each in seconds.items()
    ]


def presses(folder: Path, each: int = 200) -> list[Figure]:
    found, made = children.run(NAMING, ("presses", save_werewolf_day(folder, "buttons"), "buttons", each))
    return children.latency(f"Press to lamp, while {made} names are made", found["cursor"], 30)


def counts(folder: Path, seconds: float = 3) -> list[Figure]:
    found, made = children.run(NAMING, ("counts", save_mercia_night(folder, seconds), "pods", 0))
    name = f"Counts, while {made} names are made: worst of {len(found['off'])}"
    return [Figure.at_most(name, max(found["off"]), "ms", 20)]
