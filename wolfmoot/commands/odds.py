"""`wolfmoot odds`."""

import json
import sys
from pathlib import Path
from random import SystemRandom
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from controller.config.settings import usual_folder
from controller.moderating.saved_decks import find_named, with_cards_in_use
from engine.errors import BadInput
from engine.rules import OWN_CARDS_OPTION
from wolfmoot.flags import AsJson, Packs, RuleOptions, rule_options
from wolfmoot.odds import plot as plotting
from wolfmoot.odds import report, workers
from wolfmoot.odds.trial import Trial
from wolfmoot.outputs import check_outputs
from wolfmoot.saved_decks import DeckFolder


def command(
    game: Annotated[str, typer.Option(metavar="GAME", help="werewolf or mercia.")] = "werewolf",
    seats: Annotated[
        int, typer.Option(metavar="N", help="How many play, from 5 to 16, or to 40 in werewolf.")
    ] = 9,
    games: Annotated[int, typer.Option(metavar="K", help="How many games to play.")] = 1000,
    bots: Annotated[str, typer.Option(metavar="KIND", help="smart, random, or in Mercia pass.")] = "smart",
    wolves: Annotated[
        str | None, typer.Option(metavar="KIND", help="Other bots for whoever is dealt a wolf.")
    ] = None,
    option: RuleOptions = None,
    secrets: Annotated[
        str | None, typer.Option(metavar="ID,ID,...", help="In Mercia, the Secrets that the deal draws from.")
    ] = None,
    pack: Packs = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="S", help="The same seed gives the same result. Default: a fresh one."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", help="How many processes. Default: one for each core.")
    ] = None,
    as_json: AsJson = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw the result, as .png, .svg or .pdf.")
    ] = None,
) -> None:
    """Play many bot games, and tell who wins."""
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    options = _with_saved_deck(
        game.lower(), rule_options([*(option or ()), *([] if secrets is None else [f"secrets={secrets}"])])
    )
    trial = Trial(
        game.lower(), seats, games, bots.lower(), seed, wolves and wolves.lower(), options, tuple(pack or ())
    )
    rules = trial.rules()
    if jobs is not None and jobs < 1:
        raise BadInput(f"--jobs must be 1 or more, not {jobs}")
    if plot:
        check_outputs({"--plot": plot}, inputs=trial.packs)
        plotting.check(plot)

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task("Playing", total=games)
            tally = workers.run(
                trial, rules, jobs or workers.cores(), lambda done: progress.advance(bar, done)
            )
    except KeyboardInterrupt:
        print("wolfmoot: stopped before the games were all played", file=sys.stderr)
        raise typer.Exit(130) from None
    print(json.dumps(report.as_json(trial, tally)) if as_json else report.as_text(trial, tally), flush=True)
    if plot:
        plotting.save(trial, tally, plot)


def _with_saved_deck(game: str, options: dict[str, Any]) -> dict[str, Any]:
    """This command has no --data, so a deck's name is looked for in the table's usual folder."""
    decks = DeckFolder.read_only(usual_folder(sim=False)).decks(game) if "deck" in options else []
    if (saved := find_named(decks, options.get("deck", ""))) is None:
        return options
    options = with_cards_in_use(saved.options | options | {"deck": saved.options["deck"]})
    if OWN_CARDS_OPTION in options:
        raise BadInput(f"{saved.name} has no odds, since bots cannot judge a card on which a moderator rules")
    return options
