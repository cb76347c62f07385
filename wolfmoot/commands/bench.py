from enum import StrEnum
from typing import Annotated

import typer

from wolfmoot.flags import AsJson


class Part(StrEnum):
    """Each is a module of wolfmoot.bench."""

    ENGINE = "engine"
    BOTS = "bots"
    HEADLESS = "headless"
    TABLE = "table"
    PODS = "pods"
    PHONES = "phones"
    FORTY = "forty"
    LANGUAGES = "languages"
    NAMES = "names"
    STORAGE = "storage"


def command(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(
            case_sensitive=False, metavar="[PART]...", help=f"Any of {', '.join(Part)}. Default: all."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure speed and memory against their targets.

    It takes about ten minutes, on simulated pins and in a temporary folder. Run it on a quiet machine.
    It exits 1 if a target is missed.
    """
    from wolfmoot.bench import report

    run = report.print_json if as_json else report.print_text
    if not run(dict.fromkeys(parts or Part)):
        raise typer.Exit(1)
