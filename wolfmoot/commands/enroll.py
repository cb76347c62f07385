from pathlib import Path
from typing import Annotated

import typer

from engine.errors import BadInput
from wolfmoot.deck_flags import DeckName, MostSeats, game_with
from wolfmoot.enrolling import TagJobs
from wolfmoot.flags import Data, FindParts, GameName


def command(
    game: Annotated[
        GameName | None, typer.Option(help="Whose cards to teach. Without it the table asks.")
    ] = None,
    deck: DeckName = None,
    seats: MostSeats = None,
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
    jobs = TagJobs(data, sim, game_with(game and game.value, deck, seats))
    if export:
        jobs.export(export)
    elif forget:
        jobs.forget(forget)
    elif import_:
        jobs.import_(import_)
    else:
        jobs.use_reader(replace, identify, jobs.wanted(deck, seats) if deck else None, find_parts)
