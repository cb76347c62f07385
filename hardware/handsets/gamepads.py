"""Gamepads and arcade encoders on Linux. Their buttons have numbers, and no fixed meaning."""

from collections.abc import Sequence
from functools import partial

from hardware.handsets import event_nodes as kernel
from hardware.handsets.driver import Found, UsbHandsets, Warn
from hardware.signals import Button, HandsetKind

# Some pads report their cross as four buttons. Up and down mean nothing here.
_CROSS = {0x220: "", 0x221: "", 0x222: Button.LEFT, 0x223: Button.RIGHT}
# How far a stick must lean to count, and how far it must come back, so that a shaky thumb steps once.
_PUSHED, _LET_GO = 0.6, 0.3


class PadState:
    """What is held on one pad. A Mode button can move its stick between an axis and a hat, so both count."""

    def __init__(self) -> None:
        self._held: dict[object, str] = {}

    @property
    def down(self) -> frozenset[str]:
        return frozenset(filter(None, self._held.values()))

    def button(self, name: str, down: bool) -> None:
        self._held[name] = name if down else ""

    def lean(self, stick: object, right: float) -> None:
        """From -1 to 1."""
        side = Button.RIGHT if right > 0 else Button.LEFT
        far_enough = _LET_GO if self._held.get(stick) == side else _PUSHED
        self._held[stick] = side if abs(right) >= far_enough else ""

    def let_go(self) -> None:
        self._held.clear()


class _Pad:
    def __init__(self, node: kernel.Node) -> None:
        self.node, self.state = node, PadState()
        self._ranges = {axis: node.range_of(axis) for axis in (kernel.ABS_X, kernel.ABS_HAT0X)}

    def take(self, kind: int, code: int, value: int) -> None:
        if kind == kernel.EV_KEY:
            self.state.button(_CROSS.get(code, str(code)), bool(value))
        elif kind == kernel.EV_ABS and code in self._ranges:
            lowest, highest = self._ranges[code]
            if highest > lowest:
                self.state.lean(code, 2 * (value - lowest) / (highest - lowest) - 1)
        elif (kind, code) == (kernel.EV_SYN, kernel.SYN_DROPPED):
            self.state.let_go()  # A release may be among the events that the kernel had no room for.


class Gamepads(UsbHandsets):
    kind = HandsetKind.GAMEPADS

    def __init__(self, nodes: kernel.EventNodes, warn: Warn) -> None:
        super().__init__(warn)
        self._nodes = nodes
        self._pads: dict[str, _Pad] = {}

    def _find(self) -> Sequence[Found]:
        return self._nodes.find()

    def _open(self, found: Found) -> int:
        self._pads[found.path] = _Pad(self._nodes.open(found.path, partial(self._read, found.path)))
        return 1

    def _close(self, path: str) -> None:
        self._pads.pop(path).node.close()

    def _read(self, path: str) -> None:
        pad = self._pads[path]
        try:
            events = pad.node.read()
        except OSError:
            self._lose(path)
            return
        for _, _, kind, code, value in kernel.EVENT.iter_unpack(events):
            pad.take(kind, code, value)
            self._set_down(path, 0, pad.state.down)
