"""wolfmoot voice"""

from pathlib import Path
from typing import Annotated

import typer

from controller.config.settings import data_folder
from controller.voice.name_maker import has_piper
from engine.errors import BadInput
from wolfmoot import voice_setup, voice_trial
from wolfmoot.flags import Data, Sim


def command(
    voice: Annotated[
        str | None,
        typer.Argument(metavar="[VOICE]", help="A Piper voice. Default: en_US-john-medium, the table's own."),
    ] = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FOLDER", help="Take VOICE.onnx and VOICE.onnx.json from here."),
    ] = None,
    say: Annotated[str | None, typer.Option(metavar="NAME", help="Play a name as the table says it.")] = None,
    spelling: Annotated[
        str | None, typer.Option("--as", metavar="SPELLING", help='With --say, respell it for good: "Neev".')
    ] = None,
    data: Data = None,
    sim: Sim = False,
) -> None:
    """Set up the voice that speaks players' names."""
    if spelling is not None and say is None:
        raise BadInput("--as goes with --say, as in: --say Niamh --as Neev")
    folder = data_folder(data, sim=sim)
    if not has_piper():
        raise BadInput(f"Piper is not installed; {voice_setup.INSTALL}")
    if say is None or voice or source:
        voice_setup.set_up(folder, voice, source)
    if say is not None:
        voice_trial.say(folder, say, spelling)
