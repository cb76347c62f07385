"""A folder of recorded clips, with the manifest that has each one's phrase and length."""

import functools
from collections.abc import Iterable
from pathlib import Path
from typing import Final

import msgspec

MANIFEST_NAME: Final = "manifest.json"
NIGHT_BED: Final = "[night]"


class Clip(msgspec.Struct, frozen=True, array_like=True, gc=False):
    file: str
    ms: int


class Clips:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = functools.cache(lambda phrase: folder / self.manifest[phrase].file)

    @functools.cached_property
    def manifest(self) -> dict[str, Clip]:
        """Empty if it is missing or damaged. Recording again mends either."""
        try:
            return msgspec.json.decode((self.folder / MANIFEST_NAME).read_bytes(), type=dict[str, Clip])
        except (OSError, ValueError):
            return {}

    def paths(self, phrases: Iterable[str]) -> list[Path]:
        return [self._path(phrase) for phrase in phrases if phrase in self.manifest]

    def length(self, phrases: Iterable[str]) -> int:
        """In milliseconds. A phrase with no clip takes as long as its caption takes to read."""
        clips = self.manifest
        return sum(clips[phrase].ms if phrase in clips else 300 + 60 * len(phrase) for phrase in phrases)


# English, gentle English, and the sounds. tools/make_voice.py writes them.
SHIPPED_CLIPS: Final = Clips(Path(__file__).parent / "clips")
