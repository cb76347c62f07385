from functools import wraps
from typing import Any

from engine.errors import BadInput
from wolfmoot.hosting.flags import HostFlags

FASTEST = 20


@wraps(HostFlags, assigned=(), updated=())  # typer then takes its fields for the flags.
def command(**given: Any) -> None:
    """Make this computer the table, with guests' phones as its seats."""
    from wolfmoot.hosting.laptop import host

    flags = HostFlags(**given)
    # typer's own range would let `nan` through.
    if not 1 <= flags.speed <= FASTEST:
        raise BadInput(f"--speed takes a number from 1 to {FASTEST}, not {flags.speed:g}")
    host(flags)
