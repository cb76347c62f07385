"""One life of an evening: the pages come back and are noted, people act, and the process is killed."""

import asyncio
import logging
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Final

import msgspec
from msgspec.structs import replace

from controller.storage import Store
from sim.clock import VirtualLoop
from tools.kill_test.careless import GIVES_UP, SENDS_HOME, USUAL, Careless
from tools.kill_test.laptop import Browser, LaptopTable
from tools.kill_test.life import Life, Pipe, follow
from tools.kill_test.moments import Camera, Moment, Place, could_be_left, pages_in_common
from tools.kill_test.plants import planted
from tools.kill_test.variants import EVENING_VARIANTS, PLAIN

# How long the offer of a game must stand to count as the table's first question.
OFFER_MS: Final = 10_000
PATIENCE_MS: Final = 3 * 3600 * 1000
# After so many moments the kill comes wherever the evening is.
MOST_MOMENTS: Final = 600
# The host steers the evening to where the kill is to fall.
TASTES: Final = {Place.ENDING: SENDS_HOME, Place.LOBBY: GIVES_UP, Place.BETWEEN: GIVES_UP}


class Orders(msgspec.Struct, frozen=True):
    """The kill is asked for after `wait` moments at the place that is the `aim`, and `grace` is a game's.

    A life with no aim ends by itself once the pages are back.
    """

    folder: str
    seed: int
    people: int
    commit_delay_ms: int
    browsers: dict[str, Browser]
    aim: Place | None
    wait: int = 0
    grace: int = 0
    plant: str = ""
    variant: str = PLAIN


def live(orders: Orders) -> Life:
    return follow("tools.kill_test.evening_life", orders)


class Evening:
    """Screens are large, so a moment is reported only if a kill could leave the table in it.

    `is_due` may take the place of the orders' aim.
    """

    def __init__(self, orders: Orders, parent: Pipe, is_due: Callable[[Moment], bool] | None = None) -> None:
        self._orders, self._parent, self._is_due = orders, parent, is_due or self._is_at_aim
        self._variant = EVENING_VARIANTS[orders.variant]
        self._camera = Camera(self._on_commit)
        self._moments: list[Moment] = []
        self._seen = self._seen_at_aim = 0
        self._doomed = False

    def run(self) -> None:
        orders, variant = self._orders, self._variant
        with (
            planted(orders.plant),
            self._camera.installed(),
            Store.open(Path(orders.folder), threaded=False, commit_delay_ms=orders.commit_delay_ms) as store,
            closing(VirtualLoop()) as loop,
        ):
            table = LaptopTable(store, orders.seed, orders.browsers, variant.settings, variant.moderator_link)
            tasks = [loop.create_task(table.run())]
            self._come_back(table, loop, tasks)
            if orders.aim is not None:
                tastes = variant.tastes or TASTES.get(orders.aim, USUAL)
                people = Careless(table, Random(orders.seed), orders.people, tastes)
                tasks.append(loop.create_task(people.run()))
                tasks += [
                    loop.create_task(meddle(people, Random(orders.seed))) for meddle in variant.meddlers
                ]
                loop.advance(PATIENCE_MS, lambda: self._look(table, tasks, people))
                raise RuntimeError(f"the evening has stalled {self._moments[-1].place}")

    def _come_back(self, table: LaptopTable, loop: VirtualLoop, tasks: list[asyncio.Task[None]]) -> None:
        """Until the table first asks for something. A new evening is noted once it is on the disk."""

        def asks(but: str = "") -> bool:
            _check(tasks)
            if self._camera.glance(table) and self._orders.aim is Place.RESTART:
                self._seen += 1
                if self._seen > self._orders.wait:
                    self._parent.ask_for_kill(0)
            return any(kind != but for kind in table.waits_for)

        if not self._orders.browsers:
            loop.advance(PATIENCE_MS, asks)
            loop.advance(4 * self._orders.commit_delay_ms)
        if not loop.advance(PATIENCE_MS, asks):
            raise RuntimeError("the table has started again, and asks nothing of anybody")
        loop.advance(OFFER_MS, lambda: asks(but="resume"))
        self._moments = [self._camera.picture(table)]
        self._parent.report({"kind": "back", "moment": self._moments[0]})

    def _look(self, table: LaptopTable, tasks: list[asyncio.Task[None]], people: Careless) -> bool:
        _check(tasks)
        if self._camera.glance(table):
            moment, last = self._camera.picture(table), self._moments[-1]
            self._moments = could_be_left([*self._moments, moment], self._camera.committed)
            if self._doomed:
                self._report_around_commit(moment, last)
            elif self._is_due(moment):
                self._doomed = True
                self._camera.hold_commits()
                self._parent.report({"kind": "done", "requests": dict(people.done)})
                self._on_commit(True)
                for each in self._moments:
                    self._parent.report({"kind": "shown", "moment": each})
                self._parent.ask_for_kill(self._orders.grace)
        self._camera.release_commits()
        return False

    def _report_around_commit(self, moment: Moment, last: Moment) -> None:
        """The picture goes ahead of a held commit. A token that the commit gives or takes goes after it."""
        if self._camera.holds_a_commit and moment.browsers != last.browsers:
            same = {name: moment.pages[name] for name in pages_in_common(moment, last)}
            self._parent.report(
                {"kind": "shown", "moment": replace(moment, browsers=last.browsers, pages=same)}
            )
            self._camera.release_commits()
        self._parent.report({"kind": "shown", "moment": moment})

    def _is_at_aim(self, moment: Moment) -> bool:
        self._seen += 1
        counts = self._variant.counts(moment)
        self._seen_at_aim += counts and self._orders.aim in (moment.place, Place.RESTART)
        return self._seen_at_aim > self._orders.wait or self._seen > MOST_MOMENTS

    def _on_commit(self, ended: bool) -> None:
        if self._doomed:
            self._parent.report(
                {"kind": "committed" if ended else "committing", "rows": self._camera.committed}
            )


def _check(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        if task.done():
            task.result()
            raise RuntimeError("the evening has stopped")


if __name__ == "__main__":
    # The table warns of much that careless people ask of it.
    logging.disable(logging.WARNING)
    Evening(msgspec.json.decode(sys.argv[1], type=Orders), Pipe()).run()
