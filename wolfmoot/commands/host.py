from functools import wraps
from typing import Any

from engine.errors import BadInput
from engine.game import MOST_SEATS
from wolfmoot.hosting.flags import HostFlags

FASTEST = 20


@wraps(HostFlags, assigned=(), updated=())  # typer then takes its fields for the flags.
def command(**given: Any) -> None:
    """Make this computer the table, with phones or buzzers as its seats."""
    from wolfmoot.hosting.laptop import host

    flags = HostFlags(**given)
    for flag, value, least, most in (
        ("--speed", flags.speed, 1, FASTEST),
        ("--port", flags.port, 0, 65535),
        ("--bot-seats", flags.bot_seats, 0, MOST_SEATS),
    ):
        if value is not None and not least <= value <= most:
            raise BadInput(f"{flag} takes a number from {least} to {most}, not {value:g}")
    host(flags)
