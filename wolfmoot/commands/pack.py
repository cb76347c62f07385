"""`wolfmoot pack`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from controller.config.packs import check_packs
from engine.errors import BadInput
from engine.pack_format import TRIAL_GAMES
from engine.pack_formats import PACK_FORMATS
from wolfmoot.outputs import check_outputs, write_new


def command(
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write a pack to start from: for Mercia, every stand-in card. FILE must be new.",
        ),
    ] = None,
    check: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Load a pack and try it in a few games. Repeat for several."),
    ] = None,
    game: Annotated[
        str, typer.Option(metavar="GAME", help="The game that --out is for: mercia or werewolf.")
    ] = "mercia",
) -> None:
    """Start or check a pack, which replaces or adds Mercia cards or Werewolf roles."""
    if out is None and not check:
        raise BadInput("say --out FILE to write a template, or --check FILE to check a pack")
    if out is not None:
        _write(out, game.lower())
    if check:
        for line in check_packs(check):
            print(line)
        print(f"No fault found in {TRIAL_GAMES} trial games.")


def _write(out: Path, game: str) -> None:
    if game not in PACK_FORMATS:
        raise BadInput(f"there are packs for {' and '.join(sorted(PACK_FORMATS))}, not for {game!r}")
    if not os.path.lexists(out):
        check_outputs({"--out": out})
    write_new(out, PACK_FORMATS[game].template().replace("\n", os.linesep).encode())
    print(f"Wrote {out}. Correct its cards, then run: wolfmoot pack --check {out}")
