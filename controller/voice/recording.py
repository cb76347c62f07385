"""Records phrases into a folder of clips, with one Piper for each core."""

import json
import os
import re
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor, as_completed
from hashlib import blake2b
from pathlib import Path
from queue import SimpleQueue
from typing import Final

import psutil

from controller.voice.clips import MANIFEST_NAME
from controller.voice.name_cache import RATE
from controller.voice.piper_process import PiperProcess

_MOST_PIPERS: Final = 4
_BYTES_FOR_A_PIPER: Final = 500_000_000


def file_of(phrase: str) -> str:
    """Clips that begin with the same words have a digest to themselves, so one with none needs more."""
    words = "-".join(re.findall(r"[a-z]+", phrase.lower())[:4])
    return f"{words or 'clip'}-{blake2b(phrase.encode(), digest_size=3 if words else 8).hexdigest()}.opus"


def unrecorded(phrases: Collection[str], folder: Path) -> list[str]:
    """A clip's file is named for its phrase, so a run that was cut short needs no record of its own."""
    return sorted(phrase for phrase in phrases if not _length(folder / file_of(phrase)))


def record(model: Path, phrases: Collection[str], folder: Path, on_clip: Callable[[], object]) -> None:
    """Raises VoiceFailed."""
    room = psutil.virtual_memory().available // _BYTES_FOR_A_PIPER
    pipers = [PiperProcess(model) for _ in range(max(1, min(os.cpu_count() or 1, room, _MOST_PIPERS)))]
    idle: SimpleQueue[PiperProcess] = SimpleQueue()
    for piper in pipers:
        idle.put(piper)

    def one(phrase: str) -> None:
        piper = idle.get()
        try:
            piper.record(phrase, folder / file_of(phrase))
        finally:
            idle.put(piper)

    pool = ThreadPoolExecutor(len(pipers))
    try:
        for done in as_completed([pool.submit(one, phrase) for phrase in phrases]):
            done.result()
            on_clip()
    finally:
        for piper in pipers:
            piper.interrupt()
        pool.shutdown(cancel_futures=True)
        for piper in pipers:
            piper.close()


def write_manifest(phrases: Collection[str], folder: Path) -> None:
    """Then drop the clips that are no longer spoken."""
    clips = {phrase: (file_of(phrase), _length(folder / file_of(phrase))) for phrase in sorted(phrases)}
    rows = ",\n".join(f"{json.dumps(phrase)}: {json.dumps(clip)}" for phrase, clip in clips.items())
    draft = folder / "manifest.tmp"
    draft.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8", newline="\n")
    draft.replace(folder / MANIFEST_NAME)
    kept = {name for name, _ in clips.values()}
    for path in (*folder.glob("*.opus"), *folder.glob("*.tmp")):
        if path.name not in kept:
            path.unlink()


def _length(path: Path) -> int:
    """In milliseconds, or 0 if it is missing or damaged."""
    import soundfile

    try:
        return int(soundfile.info(path).frames * 1000 // RATE)
    except soundfile.SoundFileError:
        return 0
