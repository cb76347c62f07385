from functools import wraps
from typing import Any

from wolfmoot.sim_flags import Flags


@wraps(Flags, assigned=(), updated=())  # typer then takes its fields for the flags.
def command(**given: Any) -> None:
    """Play at a simulated table, in a window or headless."""
    from wolfmoot.simulating import simulate

    simulate(Flags(**given))
