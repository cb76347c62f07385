"""One handset, from when it is plugged in until it is unplugged."""

from dataclasses import dataclass, field

from controller.table.prompt import Prompt
from hardware import clock
from hardware.signals import Device, Key


@dataclass(eq=False)
class Press:
    """`joining` is the prompt to take a seat that was open as the button went down."""

    button: str
    joining: Prompt | None
    at: int = field(default_factory=clock.now)
    # The player's key that it holds down, and whether it has already done all that it may.
    key: Key | None = None
    is_spent: bool = False


@dataclass(eq=False)
class Handset:
    id: str
    port: str
    model: str
    # What its buttons mean to its player, and what others mean if it is the host's.
    keys: dict[str, Key]
    host_keys: dict[str, Key]
    # The id under which it has a seat, or has had one.
    device: Device = ""
    presses: dict[str, Press] = field(default_factory=dict)
    arrived_at: int = field(default_factory=clock.now)
    lost_at: int | None = None

    def holds(self, press: Press) -> bool:
        return self.presses.get(press.button) is press
