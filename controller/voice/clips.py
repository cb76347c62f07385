"""The recorded clips. tools/make_voice.py writes them and their manifest."""

import functools
from collections.abc import Iterable
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parent / "clips"
MANIFEST = FOLDER / "manifest.json"
NIGHT_BED = "[night]"


class Clip(msgspec.Struct, frozen=True, array_like=True):
    file: str
    ms: int


@functools.cache
def manifest() -> dict[str, Clip]:
    return msgspec.json.decode(MANIFEST.read_bytes(), type=dict[str, Clip])


def paths(phrases: Iterable[str]) -> list[Path]:
    return [_path(phrase) for phrase in phrases if phrase in manifest()]


def length(phrases: Iterable[str]) -> int:
    """In milliseconds. A phrase with no clip takes as long as its caption takes to read."""
    clips = manifest()
    return sum(clips[phrase].ms if phrase in clips else 300 + 60 * len(phrase) for phrase in phrases)


@functools.cache
def _path(phrase: str) -> Path:
    return FOLDER / manifest()[phrase].file
