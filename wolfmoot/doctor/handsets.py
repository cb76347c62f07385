"""Buzzers and gamepads: may they be opened, and do the buttons and the lamp of each work?"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing

from engine.messages import listed
from hardware import clock
from hardware.board import HandsetDriver
from hardware.signals import Button, HandsetArrived, HandsetKey, HandsetKind, HandsetLost, Signal
from wolfmoot.console import counted
from wolfmoot.doctor.dialog import Dialog

# Off Linux, buzzers are looked for every two seconds.
_GATHER_MS = 3000
_COLOURS = (Button.RED, Button.BLUE, Button.ORANGE, Button.GREEN, Button.YELLOW)
_STICK = {Button.LEFT, Button.RIGHT}
_NOUNS = {HandsetKind.BUZZERS: "buzzer", HandsetKind.GAMEPADS: "gamepad"}
_TASKS = {
    HandsetKind.BUZZERS: "press each of its five buttons",
    HandsetKind.GAMEPADS: "push left, push right, and press two buttons",
}


class _Reports:
    """What the handsets have reported so far. A button has been `tapped` once it has come up again."""

    def __init__(self) -> None:
        self.found: dict[str, HandsetKind] = {}
        self.lost: list[str] = []
        self.held: set[tuple[str, str]] = set()
        self.tapped: defaultdict[str, set[str]] = defaultdict(set)
        self._heard = asyncio.Event()

    def hear(self, signal: Signal) -> None:
        match signal:
            case HandsetArrived(handset, kind):
                self.found[handset] = kind
            case HandsetLost(handset):
                self.lost.append(handset)
            case HandsetKey(handset, button, down=True):
                self.held.add((handset, button))
            case HandsetKey(handset, button):
                self.held.discard((handset, button))
                self.tapped[handset].add(button)
        self._heard.set()

    async def until(self, holds: Callable[[], bool]) -> bool:
        while not holds():
            self._heard.clear()
            await self._heard.wait()
        return True


async def check_handsets(dialog: Dialog, drivers: Sequence[HandsetDriver]) -> None:
    reports = _Reports()
    with ExitStack() as stack:
        for driver in drivers:
            stack.enter_context(closing(driver)).start(reports.hear)
        dialog.note("Looking for buzzers and gamepads. Keep your hands off their buttons.")
        await clock.sleep(_GATHER_MS)
        problems = [problem for driver in drivers for problem in driver.problems()]
        dialog.fault(*problems)
        if not reports.found and not problems:
            dialog.fault(
                "No buzzer or gamepad is plugged in. Try another port, and check the hub's power supply. "
                "A wireless set needs its receiver."
            )
        for driver in drivers:
            await _KindCheck(dialog, driver, reports).run()


class _KindCheck:
    """Handsets look alike, so the builder takes them in any order, and a press says which each one is."""

    def __init__(self, dialog: Dialog, driver: HandsetDriver, reports: _Reports) -> None:
        self._dialog, self._driver, self._reports = dialog, driver, reports
        self._kind, self._noun = driver.kind, _NOUNS[driver.kind]
        self._untried = [handset for handset, kind in reports.found.items() if kind is driver.kind]

    async def run(self) -> None:
        dialog, count = self._dialog, len(self._untried)
        if count:
            dialog.ok(f"found {counted(count, self._noun)}")
        for number in range(1, count + 1):
            if self._untried and not self._any_dropped():
                await self._check_one(number, count)
        if self._any_dropped():
            dialog.fault(
                f"The link to a {self._noun} dropped. Check its USB plug, and use a hub with its own supply."
            )
        elif self._untried:
            dialog.fault(
                f"No press came from {listed(self._untried)}. Check each one's lead. "
                "A wireless handset must be on, and paired."
            )

    def _any_dropped(self) -> bool:
        return any(self._reports.found[handset] is self._kind for handset in self._reports.lost)

    async def _check_one(self, number: int, count: int) -> None:
        dialog, reports, before = self._dialog, self._reports, len(self._dialog.faults)
        reports.tapped.clear()
        text = (
            f"Take {self._noun} {number} of {count}, in any order, and {_TASKS[self._kind]}. "
            "If I do not go on, type n."
        )
        await dialog.until(
            text, lambda sim: sim.try_handset(self._kind, number), reports.until(self._is_done)
        )
        handset = max(self._untried, key=lambda each: len(reports.tapped[each]))
        if not reports.tapped[handset] or self._any_dropped():
            return
        self._untried.remove(handset)
        name = f"{self._noun} {number} ({handset})"
        if self._kind is HandsetKind.BUZZERS:
            await self._judge_buzzer(handset, name)
        else:
            self._judge_gamepad(reports.tapped[handset], name)
        if len(dialog.faults) == before:
            dialog.ok(name)

    def _is_done(self) -> bool:
        tapped = [self._reports.tapped[handset] for handset in self._untried]
        if self._kind is HandsetKind.BUZZERS:
            return self._any_dropped() or any(len(its) == len(_COLOURS) for its in tapped)
        return self._any_dropped() or any(its >= _STICK and len(its - _STICK) >= 2 for its in tapped)

    async def _judge_buzzer(self, handset: str, name: str) -> None:
        dialog = self._dialog
        for colour in [it for it in _COLOURS if it not in self._reports.tapped[handset]]:
            fault = "is stuck down" if (handset, colour) in self._reports.held else "does not answer"
            dialog.fault(
                f"The {colour} button on {name} {fault}. Open the handset and clean under that button, "
                "or seat somebody at another."
            )
        if any(handset.partition("#")[0] in problem for problem in self._driver.problems()):
            return  # Its whole set refuses the lamps, and that has been said.
        self._driver.light(frozenset([handset]))
        if not await dialog.confirm(
            "Is its red button lit, and no other?", lambda sim: sim.see_buzzer(handset)
        ):
            dialog.fault(
                f"The lamp of {name} does not light. If its whole set is dark, plug that straight into the "
                "computer. The buzzer plays without its lamp."
            )
        self._driver.light(frozenset())

    def _judge_gamepad(self, tapped: set[str], name: str) -> None:
        if len(tapped - _STICK) < 2:
            self._dialog.fault(
                f"Fewer than two buttons answer on {name}. On an encoder, check both wires of each switch, "
                "which must be on COM and NO. On a pad, try other buttons: a trigger may not count as one."
            )
        if not tapped >= _STICK:
            self._dialog.note(
                f"Left and right do not both answer on {name}. If it has a Mode button, press that. "
                "Without them, No steps the light onwards."
            )
