"""The table without its window, in real time.

Each figure comes from a process of its own, with all that `wolfmoot run` imports: asyncio's loop, the
controller, the drivers, the store with its thread on a disk, and pygame's mixer on SDL's dummy driver. The
pins and the reader are simulated in that process, so their cost is counted and lgpio's is not. The 16 pods
are on ptys in another process. A game is played up to the moment wanted on virtual time, and then resumed.

Ready     From starting `wolfmoot run` until the mixer has its first line. Files are in the system's cache.
Idle      CPU time of all threads over wall time, from the end of a line, with no key pressed: at the menu of
          games, and in the talk of a Werewolf day. The tables idle side by side.
Press     From the moment a finger is due on a seat box until the shift registers' outputs show the lamp,
          with the contact's bounce and the debounce, in 16-seat Werewolf. A cursor's step is an accuser's
          No, which also starts speech. A vote's lamp waits for its commit. The clock jumps over the speech
          between one prompt and the next, and never while a press is timed.
String    The same from a buzzer, until the frame is written to the string's port, with any wait for the line
          to be free. The frame then takes 10 ms on the line. The buzzers are simulated in the table's
          process. The PN532 and the WLED controller are on ptys in another, here and in the idle figures.
Counts    How long after its place in the schedule the mixer has a count's sound, at worst, in a night of
          16-pod Mercia with counts of 3 s. Bots answer, and sleepers drum on their keys. The mixer's buffer
          (21 ms) and the sound card come after that. A second table, beside it, takes 1 s for each commit.
Memory    The peak resident size of the larger of those two, bots included.
"""

import json
from contextlib import nullcontext
from pathlib import Path
from statistics import median

from controller.config.settings import FILE_NAME, Pace, Settings
from sim.plan import Plan
from sim.table import SimTable
from wolfmoot.bench import children
from wolfmoot.bench.figure import Figure

SCENES = "wolfmoot.bench.child.scenes"
SEATS = 16
TABLES = {"buttons": "buttons", "pods": "16 pods"} if children.HAS_PTYS else {"buttons": "buttons"}
WITH_BOUGHT_PARTS = {children.BOUGHT: "buzzers, PN532 and string"} if children.HAS_PTYS else {}


def measure() -> list[Figure]:
    with children.scratch() as folder:
        figures = ready(folder / "ready") + idle(folder / "idle") + presses(folder / "presses")
        return figures + (
            string_presses(folder / "string") + counts(folder / "counts") if children.HAS_PTYS else []
        )


def ready(folder: Path, launches: int = 5) -> list[Figure]:
    figures = []
    for kind, name in TABLES.items():
        (folder / kind).mkdir(parents=True)
        (folder / kind / FILE_NAME).write_text(f'table = "{kind}"\n', encoding="utf-8")
        with children.started("sim.ptypods", SEATS) if kind == "pods" else nullcontext() as pods:
            ports = json.loads(children.first_line(pods)) if pods else []
            seconds = median(children.seconds_to_ready(folder / kind, ports) for _ in range(launches))
        figures.append(Figure.at_most(f"Ready, {name}: median of {launches}", seconds, "s", 1.5))
    return figures


def idle(folder: Path, seconds: float = 12) -> list[Figure]:
    scenes = {}
    for kind, name in (TABLES | WITH_BOUGHT_PARTS).items():
        talk = save_werewolf_day(folder / f"talk-{kind}", kind)
        scenes[f"Idle in the lobby, {name}"] = ("idle", folder / f"lobby-{kind}", kind, seconds)
        scenes[f"Idle in a day's talk, {name}"] = ("idle", talk, kind, seconds)
    found = zip(scenes, children.run(SCENES, *scenes.values()), strict=True)
    return [Figure.at_most(name, share, "% of a core", 1) for name, share in found]


def presses(folder: Path, each: int = 200) -> list[Figure]:
    [found] = children.run(SCENES, ("presses", save_werewolf_day(folder, "buttons"), "buttons", each))
    return [
        *children.latency("Press to lamp, a cursor's step", found["cursor"], 20),
        *children.latency("Press to lamp, a vote", found["vote"], 30),
    ]


def string_presses(folder: Path, each: int = 200) -> list[Figure]:
    [found] = children.run(
        SCENES, ("presses", save_werewolf_day(folder, children.BOUGHT), children.BOUGHT, each)
    )
    return [
        *children.latency("Buzzer to the string's port, a cursor's step", found["cursor"], 20),
        *children.latency("Buzzer to the string's port, a vote", found["vote"], 20),
    ]


def counts(folder: Path, seconds: float = 3) -> list[Figure]:
    disks = {"Counts": 0, "Counts, slow disk": 1000}
    scenes = [("counts", save_mercia_night(folder / str(ms), seconds), "pods", ms) for ms in disks.values()]
    nights, figures = children.run(SCENES, *scenes), []
    for disk, night in zip(disks, nights, strict=True):
        name = f"{disk}: worst of {len(night['off'])}, with {night['keys']} presses"
        figures.append(Figure.at_most(name, max(night["off"]), "ms", 20))
    memory = max(night["mb"] for night in nights)
    return [*figures, Figure.at_most("Memory, 16 pods in a game of Mercia", memory, "MB", 120)]


def save_werewolf_day(folder: Path, kind: str) -> Path:
    plan = Plan("werewolf", SEATS, kind, bots="pass", seed=1)
    return children.save_game(folder, plan, lambda table: table.asking("accuse"))


def save_mercia_night(folder: Path, count_seconds: float) -> Path:
    plan = Plan("mercia", SEATS, "pods", bots="pass", seed=1)
    return children.save_game(folder, plan, _is_night, Settings(pace=Pace(count=count_seconds)))


def _is_night(table: SimTable) -> bool:
    game = table.store.unfinished()
    return game is not None and game.phase.startswith("night")
