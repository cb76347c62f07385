"""A gamepad or an arcade encoder as the kernel presents it: a list of keys, and events."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hardware.handsets.event_nodes import ABS_HAT0X, ABS_X, EV_ABS, EV_KEY, EV_SYN, EVENT
from hardware.signals import Key

_ABS_Z = 2
_ENCODER = ("DragonRise Inc.   Generic   USB  Joystick  ", 0x0079, 0x0006)
_DPAD = {Key.LEFT: 0x222, Key.RIGHT: 0x223}


class PadModel(NamedTuple):
    """`buttons` are those that its player uses for Yes, No, Next and Pause. With no `axis` it has a cross."""

    name: str
    vendor: int
    product: int
    buttons: tuple[int, int, int, int]
    axis: int | None
    range: tuple[int, int] = (0, 0)


# The first two have one id, as unlike products do, and are wired differently.
MODELS = (
    PadModel(*_ENCODER, (0x120, 0x121, 0x129, 0x128), ABS_X, (0, 255)),
    PadModel(*_ENCODER, (0x121, 0x123, 0x120, 0x12B), ABS_HAT0X, (-1, 1)),
    PadModel("Pad with a stick", 0x1209, 1, (0x130, 0x131, 0x13B, 0x13A), ABS_X, (-32768, 32767)),
    PadModel("Pad with a cross", 0x1209, 2, (0x131, 0x130, 0x133, 0x134), None),
)


class Pad:
    """`send` is given the bytes of each batch of events."""

    def __init__(self, send: Callable[[bytes], object], model: PadModel) -> None:
        self.model, self._send = model, send
        self.held: set[Key] = set()
        self._codes = dict(zip((Key.YES, Key.NO, Key.NEXT, Key.PAUSE), model.buttons, strict=True))
        self._codes |= _DPAD if model.axis is None else {}

    @property
    def key_codes(self) -> list[int]:
        return list(self._codes.values())

    def use_buttons(self, chosen: Mapping[Key, int]) -> None:
        """Its player has chosen these, and takes the other keys from the buttons that are left."""
        for key, code in chosen.items() if not self.held else ():
            other = next((each for each, its in self._codes.items() if its == code), key)
            self._codes[other], self._codes[key] = self._codes[key], code

    def push(self, key: Key, down: bool) -> None:
        (self.held.add if down else self.held.discard)(key)
        if key in self._codes:
            event = (EV_KEY, self._codes[key], int(down))
        else:
            assert self.model.axis is not None
            lowest, highest = self.model.range
            at = lowest if Key.LEFT in self.held else highest if Key.RIGHT in self.held else None
            event = (EV_ABS, self.model.axis, (lowest + highest) // 2 if at is None else at)
        # An unwired axis wanders.
        noise = (EV_ABS, _ABS_Z, 255 * down)
        self._send(b"".join(EVENT.pack(0, 0, *each) for each in (noise, event, (EV_SYN, 0, 0))))
