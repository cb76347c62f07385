"""wolfmoot history"""

from typing import Annotated

import typer

from controller.config.settings import data_folder
from controller.storage import Archive
from engine.errors import BadInput
from wolfmoot.flags import Data, Sim
from wolfmoot.recap import people, terminal


def command(
    data: Data = None,
    sim: Sim = False,
    last: Annotated[int, typer.Option(metavar="N", min=1, help="How many of the latest games to list.")] = 20,
    everything: Annotated[bool, typer.Option("--all", help="List every game.")] = False,
    players: Annotated[
        bool, typer.Option("--players", help="List each player's games, and wins by side.")
    ] = False,
    rename: Annotated[
        tuple[str, str] | None, typer.Option(metavar="OLD NEW", help="Rename a player, in every game.")
    ] = None,
    forget: Annotated[
        str | None, typer.Option(metavar="NAME", help="Take a player's name out of every game.")
    ] = None,
) -> None:
    """List past games, or the players' scores."""
    folder = data_folder(data, sim=sim)
    if rename and forget is not None:
        raise BadInput("--rename and --forget cannot go together; do one at a time")
    if rename or forget is not None:
        done = people.rename(folder, *rename) if rename else people.forget(folder, forget or "")
        terminal.show([terminal.note(done)])
        if not players:
            return
    with Archive(folder) as archive:
        games = archive.games(None if everything or players else min(last, 2**31) + 1)
    notes = archive.warnings()
    if not games and not archive.damaged:
        hint = "" if data or sim else " The simulator's are listed with --sim."
        notes.insert(0, f"There are no games in {folder}.{hint}")
    elif not (everything or players) and len(games) > last:
        games.pop()
        notes.insert(0, "There are earlier games too; --all lists them.")
    listing = terminal.scores(games) if players else terminal.history(games[::-1])
    terminal.show([*listing, *map(terminal.note, notes)])
