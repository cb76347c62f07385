"""wolfmoot history"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from controller.config.settings import data_folder
from controller.scores.league import Days, league_of
from controller.scores.league_csv import as_csv
from controller.storage import Archive, SavedGame
from engine.errors import BadInput
from wolfmoot.console import counted
from wolfmoot.flags import Data, Sim
from wolfmoot.outputs import check_outputs, check_writable, write_output
from wolfmoot.recap import people, terminal


def command(
    data: Data = None,
    sim: Sim = False,
    last: Annotated[int, typer.Option(metavar="N", min=1, help="How many of the latest games to list.")] = 20,
    everything: Annotated[bool, typer.Option("--all", help="List every game.")] = False,
    players: Annotated[
        bool, typer.Option("--players", help="List each player's games, wins and rates, by side and role.")
    ] = False,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="Only games from this day on, as 2026-09-01.")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="DATE", help="Only games up to this day, included.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the players' scores as CSV.")
    ] = None,
    rename: Annotated[
        tuple[str, str] | None, typer.Option(metavar="OLD NEW", help="Rename a player, in every game.")
    ] = None,
    forget: Annotated[
        str | None, typer.Option(metavar="NAME", help="Take a player's name out of every game.")
    ] = None,
) -> None:
    """List past games, or the players' scores."""
    folder, days = data_folder(data, sim=sim), Days.read(since, until)
    if csv:
        players, csv = True, Path(os.path.expanduser(csv))
        check_outputs({"--csv": csv}, data=folder)
        check_writable(csv)
    if rename and forget is not None:
        raise BadInput("--rename and --forget cannot go together; do one at a time")
    if rename or forget is not None:
        done = people.rename(folder, *rename) if rename else people.forget(folder, forget or "")
        terminal.show([terminal.note(done)])
        if not players:
            return
    with Archive(folder) as archive:
        games = archive.games(None if everything or players or days != Days() else min(last, 2**31) + 1)
    notes = archive.warnings()
    if not games and not archive.damaged:
        hint = "" if data or sim else " The simulator's are listed with --sim."
        notes.insert(0, f"There are no games in {folder}.{hint}")
    listing = _league(games, days, csv) if players else _listed(games, days, None if everything else last)
    terminal.show([*listing, *map(terminal.note, notes)])


def _listed(games: list[SavedGame], days: Days, most: int | None) -> Iterator[Text]:
    within = [game for game in games if days.has(game)]
    yield from terminal.history(within[:most][::-1])
    if within[:most] != within:
        yield terminal.note("There are earlier games too; --all lists them.")
    elif games and not within:
        yield terminal.note("No game began on those days.")


def _league(games: list[SavedGame], days: Days, csv: Path | None) -> Iterator[Text]:
    league = league_of(games, days)
    yield from terminal.scores(league)
    if games and not league.scores:
        when = "" if days == Days() else " on those days"
        yield terminal.note(f"No game with named players has been played to its end{when}.")
    if csv:
        write_output(csv, as_csv(league))
        yield terminal.note(f"Wrote {counted(len(league.scores), 'player')} to {csv}")
