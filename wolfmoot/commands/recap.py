"""wolfmoot recap"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from controller.config.packs import load_packs
from controller.config.settings import data_folder, load_settings
from controller.languages import Languages
from controller.recap.tale import printable
from controller.storage import Archive
from engine.errors import BadInput, GameFailed
from engine.messages import ENGLISH, Language
from engine.story.parser import parse
from engine.story_runner import play
from wolfmoot import flags
from wolfmoot.flags import Data, Sim
from wolfmoot.outputs import check_outputs, write_output
from wolfmoot.recap import terminal
from wolfmoot.recap.page import Page
from wolfmoot.recap.retell import find_game, retell, write_story
from wolfmoot.recap.terminal_recap import recap


def command(
    game_id: Annotated[
        int | None,
        typer.Argument(metavar="ID", help="A game from `wolfmoot history`. Default: the last finished."),
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it as one HTML page.")] = None,
    story: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a story that replays it, for a bug report.")
    ] = None,
    pack: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A card pack to try the story with. Default: the game's own."),
    ] = None,
    language: flags.Language = None,
    data: Data = None,
    sim: Sim = False,
) -> None:
    """Retell a past game, night by night, with all its secrets."""
    folder = data_folder(data, sim=sim)
    if pack and not story:
        raise BadInput("--pack goes with --story; a recap has its cards' names without it")
    with Archive(folder) as archive:
        game = find_game(archive, game_id, "" if data or sim else "; for the simulator's, add --sim")
        journal = archive.journal(game)
    if (warnings := archive.warnings()) and archive.damaged:
        print(f"wolfmoot: warning: {warnings[0]}", file=sys.stderr)
    packs = pack or [Path(path) for path in game.setup.table.get("packs", ())]
    check_outputs({"--html": html, "--story": story}, inputs=packs, data=folder)
    told_in = _language_of(language, folder, packs)
    if story:
        if pack:
            load_packs(pack)  # A bad pack that was asked for is an error, and no mere warning.
        write_output(story, (text := write_story(game, journal)).encode())
        _try_story(text, packs, folder)
    if html:
        write_output(html, Page(retell(game, journal), told_in).html().encode())
    written = [terminal.note(f"Wrote game {game.id} to {path}") for path in (story, html) if path]
    terminal.show(written or recap(retell(game, journal), told_in))


def _language_of(flag: str | None, folder: Path, packs: list[Path]) -> Language:
    """A recap is still to be had while the settings or a catalogue are broken."""
    if flag is not None:
        return Languages(flag, folder, packs).table
    try:
        return Languages(load_settings(folder).language, folder, packs).table
    except BadInput as fault:
        print(f"wolfmoot: warning: {printable(str(fault).splitlines()[0])}", file=sys.stderr)
        return ENGLISH


def _try_story(text: str, packs: list[Path], folder: Path) -> None:
    """The story is worth having even if it fails here, since that may be the very bug."""
    try:
        play(parse(text), load_packs(packs or load_settings(folder).packs))
    except (BadInput, GameFailed) as error:
        warning = "with the rules and card packs that are here now, the story does not replay the game"
        print(f"wolfmoot: warning: {warning}: {error}. Name other packs with --pack", file=sys.stderr)
