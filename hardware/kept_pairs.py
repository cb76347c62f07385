"""Small files in the data folder, in which the doctor keeps what it has learned: two words to a line."""

import os
from collections.abc import Mapping
from pathlib import Path

from hardware.errors import HardwareError, cause_of


def read_lines(file: Path) -> list[list[str]]:
    """Each line's words, in lower case. A file that is not there has none. Raises OSError."""
    try:
        text = file.read_text(encoding="utf-8-sig", errors="replace")
    except FileNotFoundError:
        return []
    return [line.lower().split() for line in text.splitlines() if line.strip()]


def write_pairs(file: Path, pairs: Mapping[str, object]) -> None:
    """All of it or none, even if the power fails."""
    new = file.with_suffix(".new")
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        with new.open("w", encoding="utf-8") as opened:
            opened.writelines(f"{name} {value}\n" for name, value in pairs.items())
            opened.flush()
            os.fsync(opened)
        new.replace(file)
    except OSError as error:
        raise HardwareError(f"{file} cannot be written: {cause_of(error)}.") from error
