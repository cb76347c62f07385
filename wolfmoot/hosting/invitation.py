"""The table's links and QR code on the console, and the host's page in a browser."""

import logging
import sys
import threading
import webbrowser

from hardware.phones import qr
from hardware.phones.driver import Phones

_log = logging.getLogger(__name__)


class Invitation:
    def __init__(self, with_moderator: bool = False) -> None:
        self._printed, self._with_moderator = "", with_moderator

    def show(self, phones: Phones) -> None:
        if not (addresses := phones.addresses()):
            return
        address = addresses[0]
        join = f"{address}/j/{phones.code}"
        links = f"Join: {join}\nBoard: {address}/board/{phones.code}\nHost: {address}{phones.host_path}"
        if self._with_moderator and (path := phones.moderator_path()):
            links += f"\nModerator: {address}{path}"
        if links != self._printed:
            self._printed = links
            print(f"{links}\n{_qr_code(join)}\n", end="", flush=True)
            if phones.is_offline:
                _log.warning(
                    "This computer is on no network, so no phone can reach it. "
                    "Join the guests' Wi-Fi or a hotspot, and a new address will follow."
                )

    def update(self, phones: Phones) -> None:
        """Before the first showing, the evening has not settled on its code."""
        if self._printed:
            self.show(phones)


def open_host_page(phones: Phones) -> None:
    # A browser in the terminal, or a slow one, would otherwise hold the table up.
    page = phones.local_address + phones.host_path
    threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()


def _qr_code(link: str) -> str:
    """Dark on light, whatever the terminal's colours."""
    try:
        "▀▄█".encode(sys.stdout.encoding)
    except (UnicodeError, LookupError):
        return "\n".join(qr.for_terminal(link, margin=2, in_ascii=True))
    lines = qr.for_terminal(link, margin=2)
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" if sys.stdout.isatty() else line for line in lines)
