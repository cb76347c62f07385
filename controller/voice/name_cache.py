"""The data folder's `voice`: Piper's model, and the clips of names that it has made."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Final

from controller.config.settings import usual_folder
from controller.voice.name_text import sayable, script_of
from controller.voice.voices import recorded_in
from engine.messages import ENGLISH, NOBODY, Language

FOLDER_NAME: Final = "voice"
# Clips are 16-bit mono WAV files, at the rate of the table's own.
RATE: Final = 24_000
_HEADER_BYTES: Final = 44
_MOST_CLIPS: Final = 300


def config_of(model: Path) -> Path:
    return model.with_name(model.name + ".json")


def model_in(folder: Path) -> Path | None:
    with suppress(OSError):
        return next((model for model in sorted(folder.glob("*.onnx")) if config_of(model).is_file()), None)
    return None


class NameCache:
    """A clip's file is named for its words, its voice and its length, so there is no index to go stale."""

    def __init__(self, data: Path, language: Language = ENGLISH) -> None:
        self.folder = data / FOLDER_NAME / "names"
        # That of the table's lines comes first. A voice that was set up once serves any --data folder too.
        folders = recorded_in(data, language.code), data / FOLDER_NAME, usual_folder(sim=False) / FOLDER_NAME
        self.model = next(filter(None, map(model_in, filter(None, folders))), None)
        is_foreign = self.model and self.model.parent == folders[0] and not self.model.name.startswith("en")
        self.script = script_of(language.text(NOBODY)[0]) if is_foreign else ""

    def sayable(self, spelling: str) -> str:
        return sayable(spelling, self.script)

    def stem(self, text: str) -> Path:
        """The clip's path, less `-LENGTH.wav`."""
        return self.folder / f"{_digest(text)}-{_digest(self.model.name if self.model else '')[:6]}"

    def find(self, text: str) -> tuple[Path, int] | None:
        """The clip and its length in milliseconds, if it is here and whole."""
        with suppress(OSError):
            for path in self.folder.glob(f"{self.stem(text).name}-*.wav"):
                ms = path.stem.rpartition("-")[2]
                if ms.isdecimal() and path.stat().st_size == _HEADER_BYTES + int(ms) * RATE // 500:
                    with suppress(OSError):
                        path.touch()
                    return path, int(ms)
        return None

    def discard(self, spellings: Iterable[str]) -> None:
        with suppress(OSError):
            # As any voice would have been given it.
            for text in {sayable(it, script) for it in spellings for script in ("", *map(script_of, it))}:
                for path in self.folder.glob(f"{_digest(text)}-*"):
                    path.unlink()

    def trim(self) -> None:
        """Drop the clips that have gone longest unused."""
        with suppress(OSError):
            for path in sorted(self.folder.iterdir(), key=lambda path: -path.stat().st_mtime)[_MOST_CLIPS:]:
                path.unlink()


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
