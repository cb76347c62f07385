"""The service that runs the table on a Pi. A laptop has none, and must not be told to stop it."""

from pathlib import Path
from typing import Final

UNIT: Final = Path("/etc/systemd/system/wolfmoot.service")
STOP_SERVICE: Final = "sudo systemctl stop wolfmoot"


def how_to_stop() -> str:
    return STOP_SERVICE if UNIT.exists() else "press Ctrl-C in its window"
