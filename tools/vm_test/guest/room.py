"""All that is round the guest's table: its parts, and a record of what it has said and asked."""

import asyncio
import json
import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hardware.signals import Key
from tools.system_runs import Failed
from tools.vm_test.guest.header import KernelCentre
from tools.vm_test.guest.pods import UsbPod

SEATS = 5
_SOCKET = "/run/vm-test.socket"


def tell(kind: str, text: str) -> None:
    """A line for the machine outside: `ok`, `FAIL`, `do` or `log`."""
    for line in text.splitlines():
        print(kind, f"{time.monotonic():5.0f}s {line}" if kind == "log" else line, flush=True)


def check(so: object, claim: str, found: object = "") -> None:
    if not so:
        raise Failed(f"{claim}: it is not so. {found}")
    tell("ok", claim)


async def shell(command: str, may_fail: bool = False) -> str:
    """In a thread, since the parts must go on answering the kernel."""
    done = await asyncio.to_thread(
        subprocess.run, command, shell=True, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    output = (done.stdout + done.stderr).strip()
    if done.returncode and not may_fail:
        raise Failed(f"`{command}` exited with {done.returncode}: {output[-3000:]}")
    return output


class Room:
    def __init__(self) -> None:
        self.centre = KernelCentre()
        self.pods: dict[int, UsbPod] = {}
        # Each is told of every move of a handset's button: its holder, the key, and whether it is down.
        self.handsets: list[Callable[[int, Key, bool], None]] = []
        self.seated: list[int | str] = []
        self.stage = self.phase = ""
        self.asking: list[str] = []
        self.asked: list[str] = []
        self.starts = 0
        self.running = False
        self.quiet_at = 0.0
        self.presses = self.taps = 0
        # What the lamps' driver was asked to show, and when, and what the lamps showed.
        self.meant: list[frozenset[str]] = []
        self.meant_at: list[float] = []
        self.shown: list[frozenset[str]] = []
        self.centre.on_lamps = self.shown.append

    async def open(self) -> None:
        self._server = await asyncio.start_unix_server(self._listen, _SOCKET)
        os.chmod(_SOCKET, 0o666)

    def plan(self, **plan: object) -> None:
        """For the simulated players, from the table's next start."""
        Path("/run/vm-test.plan").write_text(json.dumps({"game": "werewolf", "seats": SEATS, **plan}))

    def wish(self, wishes: dict[str, str]) -> None:
        """What the host is to choose in these menus. In the others, the host sets up the plan's game."""
        self._table.write(json.dumps(wishes).encode())

    async def until(
        self, what: str, so: Callable[[], object], seconds: float = 90, every: float = 0.2
    ) -> None:
        """The table must not stop or start again meanwhile."""
        deadline, start = time.monotonic() + seconds, self.starts if self.running else 0
        while not so():
            if start and (start != self.starts or not self.running):
                raise Failed(f"the table stopped while waiting for {what}")
            if time.monotonic() > deadline:
                raise Failed(f"waited {seconds} s for {what}. Stage: {self.stage}. Asked: {self.asking}")
            await asyncio.sleep(every)

    async def until_asked(self, kind: str, seconds: float = 90) -> None:
        await self.until(f"the prompt {kind!r}", lambda: kind in self.asking, seconds)

    async def _listen(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._table, self.running, self.starts = writer, True, self.starts + 1
        async for line in reader:
            self._take(json.loads(line))
        self.running, self.asking, self.stage, self.phase = False, [], "", ""

    def _take(self, message: list[Any]) -> None:
        match message:
            case ["key.press", box, key]:
                self.presses += 1
                self.centre.press(box, Key(key))
            case ["key.release", box, key]:
                self.centre.release(box, Key(key))
            case ["pod.press" | "pod.release" as move, n, key]:
                self.pods[n].pico.touch(Key(key), move == "pod.press")
            case ["handset.press", holder, key, down]:
                self.presses += down
                for push in self.handsets:
                    push(holder, Key(key), down)
            case ["seated", devices]:
                self.seated = devices
            case ["tag.place", uid]:
                self.taps += 1
                self.centre.field.place(uid)
            case ["tag.remove", uid]:
                self.centre.field.remove(uid)
            case ["lamps", lit]:
                if self.meant[-1:] != [frozenset(lit)] and (lit or self.meant):
                    self.meant.append(frozenset(lit))
                    self.meant_at.append(time.monotonic())
            case ["said", text, ms]:
                self.quiet_at = time.monotonic() + ms / 1000
                tell("log", text)
            case ["stage", stage]:
                self.stage = stage
            case ["phase", phase]:
                self.phase = phase
            case ["opened", kind]:
                self.asking.append(kind)
                self.asked.append(kind)
            case ["closed", kind]:
                self.asking.remove(kind)
            case _:
                raise ValueError(f"no such message: {message}")
