"""The file that `--trace` writes."""

import json
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from engine.errors import BadInput


def open_trace(path: Path, stack: ExitStack) -> Callable[[dict[str, Any]], object]:
    """Return a function that writes one record. The file closes with `stack`."""

    def refused(error: OSError) -> BadInput:
        return BadInput(f"cannot write the trace to {path}: {error.strerror}")

    def write(record: dict[str, Any]) -> None:
        try:
            if not file.closed:
                file.write(json.dumps(record).encode() + b"\n")
        except OSError as error:
            file.close()
            raise refused(error) from None

    try:
        # Unbuffered, so that the trace of a table that is killed is whole as far as it goes.
        file = stack.enter_context(path.open("wb", buffering=0))
    except OSError as error:
        raise refused(error) from None
    return write
