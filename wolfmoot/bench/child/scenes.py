"""What is done at a table while it is measured. table.py and pods.py say what each figure means.

`python -m wolfmoot.bench.child.scenes SCENE DATA TABLE AMOUNT` prints what it found, as JSON.
"""

import asyncio
import json
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

# For their share of the memory, and of the garbage collector's work.
import wolfmoot.cli
import wolfmoot.real_table  # noqa: F401
from controller.games.mercia.words import COUNT
from controller.storage import Store
from controller.storage.disk import Disk
from controller.table.prompt import OpenPrompt
from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.phrases import phrases
from engine.events import Seat
from engine.mercia.board import COUNTS
from hardware import clock
from hardware.signals import Key
from sim.observers import SimObserver
from sim.plan import LampKind, Plan, ReaderKind
from wolfmoot.bench.child.near_parts import PtyCentre
from wolfmoot.bench.child.rig import JumpingLoop, Rig, SlowDisk, jump_until
from wolfmoot.bench.children import BOUGHT
from wolfmoot.bench.memory import resident_mb

SEATS = range(1, 17)
random = Random(0)


async def idle(rig: Rig, seconds: float) -> float:
    rig.host.wishes.pop("game")
    await rig.skip_speech_until(lambda: rig.asking("game") or rig.asking("accuse"))
    # The table speaks again when somebody takes the host's keys.
    await rig.skip_speech_until(lambda: rig.hands.host or not rig.plan.host_has_handset)
    await clock.sleep_until(rig.inside.narrator.quiet_at + 300)
    cpu, wall = time.process_time(), time.perf_counter()
    await asyncio.sleep(seconds)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)


async def presses(rig: Rig, each: float) -> dict[str, list[float]]:
    """Nobody votes Yes and the wolves kill nobody, so the game lasts as long as it is needed."""
    steps: list[float] = []
    votes: list[float] = []
    await jump_until(rig.store, lambda: rig.asking("accuse"))
    while len(votes) < each:
        await jump_until(rig.store, lambda: rig.prompts and rig.settled(clock.now()))
        prompt = rig.prompts[-1]
        rig.speaker.hush()  # The mixer has not jumped with the clock.
        if prompt.kind == "vote":
            votes += [await _ms_to_lamp(rig, seat, seat) for seat in prompt.seats]
        if prompt.kind == "nominate":
            steps += [await _ms_to_lamp(rig, prompt.seats[0], _next_seat(prompt)) for _ in SEATS]
        await _move_on(rig, prompt, trials=len(votes) // len(SEATS))
    return {"cursor": steps, "vote": votes}


def _next_seat(prompt: OpenPrompt) -> Seat:
    return prompt.options[(prompt.place(prompt.seats[0]) + 1) % len(prompt.options)].seat


async def _ms_to_lamp(rig: Rig, seat: Seat, lamp: Seat) -> float:
    """Press No. The clock starts when the finger is due, so a loop that is busy then is charged for it."""
    loop = asyncio.get_running_loop()
    lit: asyncio.Future[float] = loop.create_future()

    def look(lamps: frozenset[str]) -> None:
        if f"seat-{lamp}" in lamps and not lit.done():
            lit.set_result(loop.time())

    due = loop.time() + random.uniform(0.03, 0.05)
    await asyncio.sleep(due - loop.time())
    assert f"seat-{lamp}" not in rig.centre.lit
    rig.centre.on_lamps = look
    rig.hands.press(seat, Key.NO)
    at = await asyncio.wait_for(lit, 10)
    rig.hands.release(seat, Key.NO)
    while rig.keys_down:
        await clock.sleep(5)
    return 1000 * (at - due)


async def _move_on(rig: Rig, prompt: OpenPrompt, trials: int) -> None:
    """The players accuse in turn, since the table makes one who keeps accusing wait."""
    seat = prompt.seats[trials % len(prompt.seats)]
    if prompt.kind in ("accuse", "nominate", "second", "defend"):
        rig.hands.press(seat, Key.YES)
    await jump_until(rig.store, lambda: prompt not in rig.prompts[-1:])
    rig.hands.release(seat, Key.YES)
    await jump_until(rig.store, lambda: not rig.keys_down)


async def counts(rig: Rig, _: float) -> dict[str, Any]:
    game = rig.store.unfinished()
    assert game is not None
    seconds: float = game.setup.table["pace"]
    calls = {tuple(SHIPPED_CLIPS.paths(map(str, phrases(COUNT(count=count))))) for count in COUNTS}
    keys: list[str] = []

    class KeyCounter(SimObserver):
        def pressed(self, seat: int | None, key: str) -> None:
            keys.append(key)

    await rig.skip_speech_until(lambda: rig.inside.table.night)
    while rig.screens.public(brief=True).closes_at is None:
        await clock.sleep(50)
    narrator = rig.inside.narrator
    first = (narrator.quiet_at - narrator.length(COUNT(count=1))) / 1000
    rig.watch(KeyCounter())
    while rig.inside.table.night:
        await clock.sleep(random.randint(20, 80))
        if not rig.inside.display.notes.get(seat := random.choice(SEATS)):
            rig.hands.tap(seat, random.choice((Key.LEFT, Key.YES)))
    heard = [at for at, said in rig.speaker.started if said in calls]
    off = [1000 * abs(at - first - place * seconds) for place, at in enumerate(heard)]
    return {"off": off, "keys": len(keys), "mb": resident_mb(peak=True)}


async def screens(rig: Rig, each: float) -> dict[str, list[float]]:
    async def browse(seat: Seat) -> None:
        for _ in range(int(each)):
            await clock.sleep(random.randint(150, 450))
            rig.hands.tap(seat, Key.RIGHT)

    await rig.skip_speech_until(lambda: rig.asking("action"))
    await asyncio.gather(*map(browse, SEATS))
    await clock.sleep(300)
    change = time.monotonic()
    for _ in range(int(each)):
        for seat in SEATS:
            rig.hands.tap(seat, Key.RIGHT)
        await clock.sleep(300)
    assert rig.pods is not None
    left = rig.pods.driver.left
    times = [(at, left[pod, n]) for pod, sent in rig.pods.stop().items() for n, at in enumerate(sent)]
    return {
        "apart": [1000 * (left - sent) for sent, left in times if sent < change],
        "together": [1000 * (left - sent) for sent, left in times if sent >= change],
    }


async def _stage(scene: str, store: Store, kind: str, amount: float) -> object:
    saved = store.unfinished()
    game, humans = saved.setup.game if saved else "werewolf", 0 if scene == "counts" else len(SEATS)
    # Smart bots would think on the table's own thread, which people do not.
    plan = Plan(game, len(SEATS), kind, humans, "random", resume=saved is not None)
    rig = Rig(replace(plan, reader=ReaderKind.PN532, lamps=LampKind.STRIP) if kind == BOUGHT else plan, store)
    play = {"idle": idle, "presses": presses, "counts": counts, "screens": screens}[scene]
    async with asyncio.TaskGroup() as group:
        evening = group.create_task(rig.run())
        await rig.parts_found()
        found = await play(rig, amount)
        evening.cancel()
    if rig.pods is not None:
        rig.pods.stop()
    if isinstance(rig.centre, PtyCentre):
        rig.centre.stop()
    return found


def main(scene: str, data: str, kind: str, amount: str) -> None:
    disk = SlowDisk(Path(data), float(amount)) if scene == "counts" else Disk(Path(data))
    loop = JumpingLoop if scene == "presses" else None
    with Store(disk, threaded=True, commit_delay_ms=0) as store, asyncio.Runner(loop_factory=loop) as runner:
        print(json.dumps(runner.run(_stage(scene, store, kind, float(amount)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
