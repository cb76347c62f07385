"""Linux's event nodes: which of them are gamepads, and how one is waited on."""

import asyncio
import ctypes
import os
import struct
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from hardware.errors import HardwareError, cause_of
from hardware.handsets.driver import BUZZ_IDS, Found, last_change, not_allowed

# From linux/input.h and linux/input-event-codes.h. An event is a time, a type, a code and a value.
EVENT = struct.Struct("llHHi")
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_DROPPED = 3
ABS_X, ABS_HAT0X = 0x00, 0x10
PAD_BUTTONS = (*range(0x120, 0x140), *range(0x2C0, 0x2E8))
_KEY_A, _BTN_LEFT, _BTN_TOUCH = 30, 0x110, 0x14A
_ABS_INFO = struct.Struct("6i")
_EVIOCGABS, _EVIOCSMASK = 0x80184540, 0x40104593

_RULE = 'SUBSYSTEM=="input", KERNEL=="event*", ENV{ID_INPUT_JOYSTICK}=="1"'
_WORD_BITS = 8 * struct.calcsize("l")


class Node(Protocol):
    def read(self) -> bytes:
        """The whole events that are waiting. Raises OSError once the device has gone."""

    def range_of(self, axis: int) -> tuple[int, int]:
        """Its lowest and highest values, which are alike if there is no such axis."""

    def close(self) -> None: ...


class EventNodes:
    """The driver's way to the kernel. `root` holds `dev` and `sys`."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._nodes, self._facts = str(root / "dev/input"), root / "sys/class/input"
        self._found: list[Found] = []
        self._listed_at: int | None = None

    def find(self) -> Sequence[Found]:
        if (now := self._last_change()) != self._listed_at:
            self._listed_at, self._found = now, []
            for name in sorted(self._names()):
                with suppress(OSError, ValueError):  # It was unplugged as we looked.
                    self._found += self._if_gamepad(name)
        return self._found

    def open(self, path: str, readable: Callable[[], None]) -> Node:
        """`readable` is called whenever it has events or has died."""
        try:
            return self._open(path, readable)
        except PermissionError as error:
            raise HardwareError(not_allowed(f"The gamepad at {path}", _RULE)) from error
        except OSError as error:
            raise HardwareError(
                f"The gamepad at {path} cannot be opened: {cause_of(error)}. Replug it."
            ) from error

    def _if_gamepad(self, name: str) -> list[Found]:
        """A Buzz! set looks like one, and so do some keyboards, mice and tablets."""
        ids = int(self._fact(name, "id/vendor"), 16), int(self._fact(name, "id/product"), 16)
        words = self._fact(name, "capabilities/key").split()
        keys = sum(int(word, 16) << _WORD_BITS * n for n, word in enumerate(reversed(words)))

        def has_any(codes: Iterable[int]) -> bool:
            return any(keys >> code & 1 for code in codes)

        if ids in BUZZ_IDS or not has_any(PAD_BUTTONS) or has_any((_KEY_A, _BTN_LEFT, _BTN_TOUCH)):
            return []
        model = f"{' '.join(self._fact(name, 'name').split())} {ids[0]:04x}:{ids[1]:04x}"
        return [Found(f"{self._nodes}/{name}", self._fact(name, "phys"), model)]

    def _last_change(self) -> int:
        return last_change(self._nodes)

    def _names(self) -> list[str]:
        return [path.name for path in self._facts.glob("event*")]

    def _fact(self, name: str, fact: str) -> str:
        return (self._facts / name / "device" / fact).read_text(errors="replace").strip()

    def _open(self, path: str, readable: Callable[[], None]) -> Node:
        return _KernelNode(path, readable)


class _KernelNode:
    def __init__(self, path: str, readable: Callable[[], None]) -> None:
        self._file, self._loop = os.open(path, os.O_RDONLY | os.O_NONBLOCK), asyncio.get_running_loop()
        # Some encoders have an unwired axis that never rests. The kernel is to keep that to itself.
        axes = ctypes.c_uint64(1 << ABS_X | 1 << ABS_HAT0X)
        self._ask(_EVIOCSMASK, struct.pack("IIQ", EV_ABS, ctypes.sizeof(axes), ctypes.addressof(axes)))
        self._loop.add_reader(self._file, readable)

    def read(self) -> bytes:
        try:
            return os.read(self._file, 64 * EVENT.size)
        except BlockingIOError:
            return b""

    def range_of(self, axis: int) -> tuple[int, int]:
        _, lowest, highest, *_ = _ABS_INFO.unpack(self._ask(_EVIOCGABS + axis, bytes(_ABS_INFO.size)))
        return lowest, highest

    def close(self) -> None:
        with suppress(RuntimeError):  # The loop may have ended first.
            self._loop.remove_reader(self._file)
        os.close(self._file)

    def _ask(self, request: int, data: bytes) -> bytes:
        """The kernel's answer, or `data` again if it refuses."""
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                return fcntl.ioctl(self._file, request, data)
        return data
