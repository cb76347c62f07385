"""wolfmoot voice"""

from pathlib import Path
from typing import Annotated

import typer

from controller.config.settings import data_folder, load_settings
from controller.voice.piper_process import has_piper
from engine.errors import BadInput
from wolfmoot import voice_setup, voice_trial
from wolfmoot.flags import Data, Language, Sim, languages_of
from wolfmoot.voice_recording import is_for, record_language, say_what_stands_above


def command(
    voice: Annotated[
        str | None,
        typer.Argument(
            metavar="[VOICE]",
            help="A Piper voice for names alone. Default: en_US-john-medium, the table's own.",
        ),
    ] = None,
    language: Language = None,
    lines_voice: Annotated[
        str | None,
        typer.Option("--voice", metavar="NAME", help="Record all the table's lines in this Piper voice."),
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
    """Set up the voice that speaks players' names, or record the table's lines in a language."""
    if spelling is not None and say is None:
        raise BadInput("--as goes with --say, as in: --say Niamh --as Neev")
    if voice and lines_voice and voice != lines_voice:
        raise BadInput(f"name one voice, and not both {voice} and {lines_voice}")
    folder = data_folder(data, sim=sim)
    settings = load_settings(folder)
    spoken = languages_of(language, settings, folder, settings.packs).table
    if not has_piper():
        raise BadInput(f"Piper is not installed; {voice_setup.INSTALL}")
    if lines_voice and not language and not is_for(lines_voice, spoken.code):
        raise BadInput(
            f"the table's language is {spoken.code}; say with --language what {lines_voice} is to record"
        )
    sets_up = say is None or voice or lines_voice or source
    if sets_up and (language or lines_voice):
        record_language(folder, spoken, lines_voice or voice, source)
    elif sets_up:
        voice_setup.set_up(folder, voice, source)
        say_what_stands_above(folder, spoken.code)
    if say is not None:
        voice_trial.say(folder, spoken, say, spelling)
