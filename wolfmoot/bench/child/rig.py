"""A simulated table in real time, with the real speaker and the store's own thread."""

import asyncio
import gc
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from controller.moderating.parts import TableParts
from controller.seats.keys import KeySeats
from controller.storage import Store
from controller.storage.disk import Disk
from controller.storage.rows import Change
from hardware import clock
from hardware.speaker import Speaker
from sim.centre import SimCentre
from sim.plan import LampKind, Plan
from sim.table import SimTable
from wolfmoot.bench.child.near_parts import PtyCentre
from wolfmoot.bench.child.near_pods import PtyPods

# No longer than the keys' scan, so that a press is still debounced while the clock jumps.
JUMP_SECONDS = 0.005


class JumpingLoop(asyncio.SelectorEventLoop):
    """asyncio's own loop, with a clock that can be put forward."""

    ahead = 0.0
    # Whether no other process is being waited for.
    may_jump: Callable[[], bool] = staticmethod(lambda: True)

    def time(self) -> float:
        return super().time() + self.ahead


async def jump_until(store: Store, done: Callable[[], object]) -> None:
    loop = asyncio.get_running_loop()
    assert isinstance(loop, JumpingLoop)
    while not done():
        await store.saved()
        loop.ahead += JUMP_SECONDS * loop.may_jump()
        await asyncio.sleep(0)


class SlowDisk(Disk):
    def __init__(self, folder: Path, delay_ms: float) -> None:
        super().__init__(folder)
        self._delay_ms = delay_ms

    def commit(self, changes: list[Change]) -> bool:
        time.sleep(self._delay_ms / 1000)
        return super().commit(changes)


class TimedSpeaker(Speaker):
    """`started` has each line's clips, with the time at which the mixer had them."""

    def __init__(self) -> None:
        super().__init__()
        self.started: list[tuple[float, tuple[Path, ...]]] = []

    def say(self, clips: Sequence[Path]) -> None:
        super().say(clips)
        self.started.append((time.monotonic(), tuple(clips)))


class Rig(SimTable):
    """`inside` has the controller's parts, once the evening runs."""

    inside: TableParts
    pods: PtyPods | None
    speaker: TimedSpeaker

    def __init__(self, plan: Plan, store: Store) -> None:
        super().__init__(plan, store, speaker=TimedSpeaker())

    def parts(self) -> tuple[SimCentre, PtyPods | None]:
        centre = (PtyCentre if self.plan.lamps == LampKind.STRIP else SimCentre)(self.settings.pins)
        return centre, PtyPods(self.plan.seats) if self.plan.table == "pods" else None

    @contextmanager
    def running(self) -> Iterator[TableParts]:
        with super().running() as self.inside:
            if self.speaker.fault:
                raise RuntimeError(self.speaker.fault)
            gc.freeze()  # As wolfmoot/real_table.py does.
            yield self.inside

    async def parts_found(self) -> None:
        if isinstance(centre := self.centre, PtyCentre):
            async with asyncio.timeout(30):
                while not centre.is_up():
                    await clock.sleep(20)
            if isinstance(loop := asyncio.get_running_loop(), JumpingLoop):
                loop.may_jump = centre.is_up

    @property
    def keys_down(self) -> bool:
        """Whether the controller still takes any key to be down."""
        return any(kind.down for kind in self.inside.roster.kinds if isinstance(kind, KeySeats))

    async def skip_speech_until(self, done: Callable[[], object]) -> None:
        """As a host would who kept pressing Next."""
        while True:
            await clock.sleep(50)
            if done():
                return
            self.inside.narrator.skip()
