from pathlib import Path
from typing import Annotated

import typer

from controller.games.registry import DEFAULT_GAME
from engine.errors import BadInput
from wolfmoot.enrolling import TagJobs
from wolfmoot.flags import Data, FindParts, GameName


def command(
    game: Annotated[
        GameName | None, typer.Option(help="Whose cards to teach. Without it the table asks.")
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Teach only this Werewolf deck: a preset, or its roles."),
    ] = None,
    seats: Annotated[
        int | None, typer.Option(min=5, max=16, help="With --deck, the most players. Default: 16.")
    ] = None,
    replace: Annotated[
        str | None, typer.Option(metavar="CARD", help="Replace lost copies of a card, as `seer`.")
    ] = None,
    forget: Annotated[
        str | None, typer.Option(metavar="CARD", help="Forget a card's tags, or a deck's, as `mercia/`.")
    ] = None,
    identify: Annotated[bool, typer.Option("--identify", help="Say what each tapped card is.")] = False,
    export: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the tags to a CSV file.")] = None,
    import_: Annotated[
        Path | None, typer.Option("--import", metavar="FILE", help="Add the tags in a CSV file.")
    ] = None,
    sim: Annotated[
        bool, typer.Option("--sim", help="Use the simulated table, and a simulated builder.")
    ] = False,
    find_parts: FindParts = False,
    data: Data = None,
) -> None:
    """Teach the table which tag is on which card."""
    flags = {
        "--deck": deck,
        "--replace": replace,
        "--forget": forget,
        "--identify": identify,
        "--export": export,
        "--import": import_,
    }
    if len(given := [flag for flag, value in flags.items() if value]) > 1:
        raise BadInput(f"{' and '.join(given)} cannot go together; do one at a time")
    if seats and not deck:
        raise BadInput("--seats goes with --deck, as in: --deck classic --seats 12")
    jobs = TagJobs(data, sim, game.value if game else DEFAULT_GAME if deck else None)
    if export:
        jobs.export(export)
    elif forget:
        jobs.forget(forget)
    elif import_:
        jobs.import_(import_)
    else:
        jobs.use_reader(replace, identify, jobs.wanted(deck, seats) if deck else None, find_parts)
