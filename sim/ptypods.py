"""Pods on ptys in real time, for measuring the driver: `python -m sim.ptypods N`. Unix only.

It prints the ports' paths as one line of JSON, for `Pods(FixedPorts(paths))`. It then takes lines such
as `press 3 yes`, `release 3 yes` and `unplug 3` on standard input, and ends when that closes. Pod n is
on the nth path, and has the id that `SimPods(N).id_of(n)` gives.
"""

import asyncio
import contextlib
import json
import os
import sys
import threading

from firmware.protocol import KEYS
from hardware.signals import Key
from sim.pods.pico import Pico

MOST = 64


class _PtyPod:
    def __init__(self, n: int) -> None:
        import tty

        # The far end stays open here too, or reading would fail whenever no driver has it.
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        os.set_blocking(self._near, False)
        self.path = os.ttyname(self._far)
        self.pico = Pico(n, self._send, lambda: None)
        self.pico.power(True)
        asyncio.get_running_loop().add_reader(self._near, self._read)

    def unplug(self) -> None:
        if self.pico.powered:
            self.pico.power(False)
            asyncio.get_running_loop().remove_reader(self._near)
            os.close(self._near)
            os.close(self._far)

    def _read(self) -> None:
        with contextlib.suppress(BlockingIOError):
            self.pico.receive(os.read(self._near, 4096))

    def _send(self, line: bytes) -> None:
        with contextlib.suppress(BlockingIOError):
            os.write(self._near, line)


def _obey(pods: dict[str, _PtyPod], line: str) -> None:
    match line.lower().split():
        case ["press" | "release" as verb, n, key] if n in pods and key in KEYS:
            pods[n].pico.touch(Key(key), verb == "press")
        case ["unplug", n] if n in pods:
            pods[n].unplug()
        case []:
            pass
        case _:
            usage = f"press N KEY, release N KEY or unplug N; N is 1 to {len(pods)}; KEY is {'|'.join(KEYS)}"
            print(f"ptypods: {line.strip()!r} is not one of: {usage}", file=sys.stderr)


async def _serve(count: int) -> None:
    pods = {str(n): _PtyPod(n) for n in range(1, count + 1)}
    print(json.dumps([pod.path for pod in pods.values()]), flush=True)
    # In a thread, since the loop cannot wait on a standard input that is a file.
    loop = asyncio.get_running_loop()
    ended = asyncio.Event()

    def listen() -> None:
        for line in sys.stdin:
            loop.call_soon_threadsafe(_obey, pods, line)
        loop.call_soon_threadsafe(ended.set)

    threading.Thread(target=listen, daemon=True).start()
    await ended.wait()


def main(args: list[str]) -> int:
    if os.name != "posix":
        print("ptypods: this system has no ptys", file=sys.stderr)
        return 2
    if len(args) != 1 or not args[0].isdecimal() or not 1 <= int(args[0]) <= MOST:
        print(f"usage: python -m sim.ptypods N, with N from 1 to {MOST}", file=sys.stderr)
        return 2
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(int(args[0])))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
