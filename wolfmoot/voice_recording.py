"""Recording the table's lines into the data folder, in one language and one voice."""

import filecmp
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Final, NamedTuple

from rich import progress

from controller.games.phrases import every_phrase
from controller.languages.choice import base_of
from controller.voice import recording
from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.name_cache import model_in
from controller.voice.piper_process import VoiceFailed
from controller.voice.voices import VOICES_FOLDER, recorded_in
from engine.errors import BadInput
from engine.messages import Language, is_sound
from hardware.errors import cause_of
from wolfmoot import voice_setup
from wolfmoot.console import counted
from wolfmoot.voice_setup import OWN_VOICE


class UsualVoice(NamedTuple):
    name: str
    # That of the speech that it was trained on, by its model card.
    licence: str


USUAL_VOICES: Final = {
    "en": UsualVoice(OWN_VOICE, "public domain"),
    "de": UsualVoice("de_DE-thorsten-medium", "CC0"),
    "es": UsualVoice("es_ES-davefx-medium", "CC0"),
    "fr": UsualVoice("fr_FR-siwis-medium", "CC BY 4.0"),
    # Piper's other Chinese voices need further libraries, which fetch a model of their own.
    "zh": UsualVoice("zh_CN-huayan-medium", "unknown, so do not pass the recordings on"),
}


def record_language(data: Path, language: Language, voice: str | None, source: Path | None) -> None:
    """A new voice is recorded beside the one in use, and takes its place once it is whole."""
    code = language.code
    folder, draft = (data / VOICES_FOLDER / name for name in (code, f"{code}.new"))
    usual = USUAL_VOICES.get(base_of(code))
    if not (voice or source):
        voice = next((it.stem for it in map(model_in, (draft, folder)) if it), usual and usual.name)
    if not (voice or source):
        raise BadInput(
            f"no voice is chosen for {code}; name one of Piper's with --voice, or use --from FOLDER"
        )
    original = source and voice_setup.find(source, voice, usual.name if usual else OWN_VOICE)
    name = original.stem if original else voice_setup.checked(voice or "")
    phrases = {phrase for phrase in every_phrase(language) if not is_sound(phrase)}
    try:
        if name == OWN_VOICE and phrases <= SHIPPED_CLIPS.manifest.keys():
            voice_setup.set_up(data, name, source)
            for each in filter(Path.exists, (draft, folder)):
                shutil.rmtree(each)
                print(f"The recording in {each} is removed.")
            if not say_what_stands_above(data, code):
                print(f"The table speaks {code} with the clips that it came with.")
            return
        if usual and name == usual.name:
            print(f"The licence of the speech that {name} was trained on: {usual.licence}.")
        if not is_for(name, code):
            print(f"By its name, {name} is no voice for {code}, so it may read the lines badly.")
        into = next((it for it in (draft, folder) if _has(it, name, original)), draft)
        if into == folder and draft.exists():
            shutil.rmtree(draft)
            print(f"The unfinished recording in {draft} is removed.")
        if not _has(into, name, original):
            data.mkdir(0o700, parents=True, exist_ok=True)
            with voice_setup.tried(name, original, data / VOICES_FOLDER / "fetching") as model:
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                voice_setup.install(model, draft)
        _record(into / f"{name}.onnx", phrases, into)
        if into == draft:
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
    except OSError as error:
        raise BadInput(f"the clips cannot be put in {folder.parent}: {cause_of(error)}") from None
    print(f"{len(phrases):,} phrases are recorded in {name}, in {folder}.")
    print(f"The table speaks them, and players' names, when it is next started with --language {code}.")


def is_for(voice: str, code: str) -> bool:
    """By its name."""
    return voice.partition("_")[0] == base_of(code)


def say_what_stands_above(data: Path, code: str) -> bool:
    """A language's recorded voice says the names too. Return whether there is one."""
    if folder := recorded_in(data, code):
        print(f"But in {code}, the table says its lines and names in the voice that is in {folder}.")
    return folder is not None


def _has(folder: Path, name: str, original: Path | None) -> bool:
    model = folder / f"{name}.onnx"
    return model_in(folder) == model and (not original or filecmp.cmp(model, original, shallow=False))


def _record(model: Path, phrases: Collection[str], folder: Path) -> None:
    if missing := recording.unrecorded(phrases, folder):
        print(
            f"{counted(len(missing), 'phrase')} to record. If this is stopped, run it again to go on.",
            flush=True,
        )
        record_with_progress(model, missing, folder, len(phrases))
    recording.write_manifest(phrases, folder)


def record_with_progress(model: Path, phrases: Collection[str], folder: Path, total: int) -> None:
    """`total` counts those that were recorded before, too."""
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress("Recording", *columns) as bar:
        task = bar.add_task("", total=total, completed=total - len(phrases))
        try:
            recording.record(model, phrases, folder, lambda: bar.advance(task))
        except VoiceFailed as error:
            raise BadInput(
                f"Piper failed: {error}. What is recorded is kept; run this again to go on"
            ) from None
