"""The service that runs the table on a Pi. A laptop has none, and must not be told to stop it."""

from pathlib import Path
from typing import Final

UNIT: Final = Path("/etc/systemd/system/wolfmoot.service")


def how_to_stop() -> str:
    return "sudo systemctl stop wolfmoot" if UNIT.exists() else "press Ctrl-C in its window"
