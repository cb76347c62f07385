"""The way to a part, and where such ways are found. The simulator has its own of each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple


class PartLine(ABC):
    """An open connection. Nothing here waits, and nothing raises."""

    def __init__(self) -> None:
        self.closed = False
        self._heard: Callable[[bytes], None] = lambda data: None
        self._lost: Callable[[], None] = lambda: None

    def listen(self, heard: Callable[[bytes], None], lost: Callable[[], None]) -> None:
        """Take the line over from whoever had it. `lost` is called if it dies, but not on `close`."""
        self._heard, self._lost = heard, lost

    @abstractmethod
    def write(self, data: bytes) -> None: ...

    def close(self, wait: bool = False) -> None:
        """With `wait`, give what has been written a moment to leave, since the program is ending."""
        if not self.closed:
            self.closed = True
            self._let_go(wait)

    @abstractmethod
    def _let_go(self, wait: bool) -> None: ...

    def _receive(self, data: bytes) -> None:
        if not self.closed:
            self._heard(data)

    def cut_off(self) -> None:
        if not self.closed:
            self.close()
            self._lost()


class Port(NamedTuple):
    """`usb_id` is the vendor and the product. `socket` tells where it is plugged in, whatever its path."""

    path: str
    usb_id: tuple[int, int] | None = None
    socket: str = ""


class Bus(ABC):
    """A computer's serial ports. `named` are paths from the settings, which need not be on USB."""

    @abstractmethod
    def glance(self, named: Sequence[str]) -> object:
        """Something that changes when a port comes or goes. It is cheap enough to ask every second."""

    @abstractmethod
    async def ports(self, named: Sequence[str]) -> list[Port]:
        """Those that are there now. A named one goes by its name. Nothing is opened."""

    @abstractmethod
    async def open(self, path: str) -> PartLine: ...
