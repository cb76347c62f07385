"""What the pages have been told or have asked for, apart from the seats themselves."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from controller.seats.display import Display
from controller.seats.phone_screens import HowToPlay, Notice
from controller.table.observer import Stage
from controller.table.prompt import HOST, Style
from engine.messages import Text
from hardware.signals import Device

CAN_PAUSE = (Stage.BRIEFING, Stage.DEALING, Stage.PLAYING, Stage.ENDING)


@dataclass
class PageState:
    # Whether the host could know the cards.
    rehearsal: bool
    # The reply to each client's last request.
    notices: dict[str, Notice] = field(default_factory=dict)
    # The seat whose name a phone has tried to join under, by the device that had it.
    namesakes: dict[str, Device] = field(default_factory=dict)
    # The rules that each phone has been sent since it connected, and the phase in which it was sent them.
    rules_sent: dict[str, tuple[HowToPlay | None, Text]] = field(default_factory=dict)
    # Whether a while has passed with no phone connected, so that the host needs hints.
    nobody_came: bool = False
    _numbers: Iterator[int] = field(default_factory=lambda: count(1))

    def notify(self, client: str, text: Text, refused: bool = False) -> None:
        if text:
            self.notices[client] = Notice(next(self._numbers), text, refused)
        else:
            self.notices.pop(client, None)


def has_menu(display: Display, kind: str) -> bool:
    """Whether the host's menu of this kind is open."""
    return any(ask.style is Style.MENU and ask.kind == kind for ask in display.asks(HOST))
