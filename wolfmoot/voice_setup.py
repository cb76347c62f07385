"""Putting a Piper voice in the data folder. It is tried first, so a bad one never replaces a good one."""

import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

import rich.progress

from controller.voice.name_cache import FOLDER_NAME, config_of, model_in
from controller.voice.piper_process import PiperProcess, VoiceFailed
from engine.errors import BadInput
from hardware.errors import cause_of

# The voice of the table's recorded lines.
OWN_VOICE: Final = "en_US-john-medium"
_PYTHON: Final = "py" if sys.platform == "win32" else "python3"
INSTALL: Final = f'run `{_PYTHON} start.py voice`, or `pip install ".[voice]"` in Wolfmoot\'s folder'
REPOSITORY: Final = "rhasspy/piper-voices"


def set_up(data: Path, voice: str | None, source: Path | None) -> None:
    folder = data / FOLDER_NAME
    original = None if source is None else find(source, voice, OWN_VOICE)
    here = model_in(folder)
    if here and not original and voice in (None, here.stem) and not _fault_of(here):
        print(f"{here.stem} is set up already, in {folder}.")
        return
    name = original.stem if original else checked(voice or OWN_VOICE)
    try:
        data.mkdir(0o700, parents=True, exist_ok=True)
        with tried(name, original, folder / "new") as model:
            install(model, folder)
    except OSError as error:
        raise BadInput(f"the voice cannot be put in {folder}: {cause_of(error)}") from None
    print(f"{name} is set up, in {folder}. The table speaks names from its next start.")
    if name != OWN_VOICE:
        print(f"Its other lines stay as they are. To record them in this voice too, use --voice {name}")


@contextmanager
def tried(name: str, original: Path | None, drafts: Path) -> Iterator[Path]:
    """A model that works, copied or fetched into a folder that is removed afterwards."""
    try:
        drafts.mkdir(parents=True, exist_ok=True)
        model = _copy(original, drafts) if original else _fetch(name, drafts)
        if fault := _fault_of(model):
            raise BadInput(f"{original or name} is not a voice that Piper can use: {fault}")
        yield model
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def remote_path(name: str) -> str:
    locale, speaker, quality = name.split("-")
    return f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"


def checked(name: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}_[A-Z]{2}-\w+-(x_low|low|medium|high)", name):
        raise BadInput(
            f"{name!r} is not a Piper voice's name, as {OWN_VOICE} is; "
            "for a folder, use --from, and for a language, --language"
        )
    return name


def find(source: Path, voice: str | None, usual: str) -> Path:
    """`source` may be the model itself."""
    source = source.expanduser()
    if not source.exists():
        raise BadInput(f"--from takes a folder with a voice in it, and {source} does not exist")
    models = sorted(source.glob("*.onnx")) if source.is_dir() else [Path(str(source).removesuffix(".json"))]
    named = [model for model in models if model.stem == (voice or usual)]
    models = named if named or voice else [model for model in models if model.suffix == ".onnx"]
    if not models:
        raise BadInput(f"there is no {voice or usual}.onnx in {source}")
    if len(models) > 1:
        raise BadInput(f"{source} has several voices; name one: {', '.join(it.stem for it in models)}")
    for path in (models[0], config_of(models[0])):
        if not path.is_file():
            raise BadInput(f"{path} is missing; a voice is two files, the .onnx and its .onnx.json")
    return models[0]


def _copy(model: Path, drafts: Path) -> Path:
    shutil.copyfile(config_of(model), config_of(drafts / model.name))
    with (
        rich.progress.open(model, "rb", description="Copying") as old,
        (drafts / model.name).open("wb") as new,
    ):
        shutil.copyfileobj(old, new)
    return drafts / model.name


def _fetch(name: str, drafts: Path) -> Path:
    """The only time that Wolfmoot connects to anything. The library draws the progress bar."""
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise BadInput(f"fetching a voice needs huggingface-hub; {INSTALL}") from None
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    remote = remote_path(name)
    print(f"Fetching {name} from {REPOSITORY}, on Hugging Face.", flush=True)
    try:
        hf_hub_download(REPOSITORY, f"{remote}.json", local_dir=drafts)
        return Path(hf_hub_download(REPOSITORY, remote, local_dir=drafts))
    except Exception as error:  # The library raises its own errors, and those of whatever it uses for HTTP.
        cause = f"{error}\n".splitlines()[0] or type(error).__name__
        raise BadInput(
            f"{name} could not be fetched: {cause}\nCheck the name and the connection, or get {name}.onnx "
            f"and {name}.onnx.json from {REPOSITORY} on another computer, and use --from FOLDER"
        ) from None


def _fault_of(model: Path) -> str:
    """Why this voice cannot say a name, or nothing if it can."""
    print("Trying the voice.", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            with closing(PiperProcess(model)) as maker:
                maker.make("Ada", Path(scratch, "trial"))
        except VoiceFailed as error:
            return str(error)
        return "" if any(Path(scratch).glob("*.wav")) else "it makes no sound"


def install(model: Path, folder: Path) -> None:
    old = [path for path in folder.glob("*.onnx*") if path.name not in (model.name, config_of(model).name)]
    config_of(model).replace(config_of(folder / model.name))
    model.replace(folder / model.name)
    for path in old:
        path.unlink()
