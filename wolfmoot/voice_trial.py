"""Hearing a name as the table will say it, and respelling it."""

import time
from contextlib import closing
from pathlib import Path

from controller import scores
from controller.config.names import clean_name
from controller.voice.name_cache import NameCache
from controller.voice.piper_process import PiperProcess, VoiceFailed
from engine.errors import BadInput
from engine.messages import Language
from hardware.stderr import silenced
from wolfmoot.outputs import open_store


def say(folder: Path, language: Language, name: str, spelling: str | None) -> None:
    """An empty spelling goes back to the name as it is written."""
    name, spelling = clean_name(name), spelling and clean_name(spelling)
    with open_store(folder, "the spelling", threaded=True) as store:
        spoken = scores.spelling_of(store, name) if spelling is None else spelling or name
        path, ms = _clip(cache := NameCache(folder, language), spoken)
        if spelling is not None:
            scores.remember_regular(store, name, spelling)
    print(f'{name} is said as "{cache.sayable(spoken)}".')
    if not _play(path, ms):
        print(f"There is no sound device here. The clip is {path}")


def _clip(cache: NameCache, spelling: str) -> tuple[Path, int]:
    if cache.model is None:
        raise BadInput("no voice is set up yet; run `wolfmoot voice` first")
    if (text := cache.sayable(spelling)) and not cache.find(text):
        try:
            with closing(PiperProcess(cache.model)) as maker:
                maker.make(text, cache.stem(text))
        except VoiceFailed as error:
            raise BadInput(f"Piper failed: {error}") from None
    if clip := cache.find(text):
        return clip
    raise BadInput(f"the voice cannot say {spelling!r}; respell it in English letters, with --as")


def _play(path: Path, ms: int) -> bool:
    import pygame

    try:
        with silenced():
            pygame.mixer.init()
        pygame.mixer.Sound(path).play()
        time.sleep(ms / 1000 + 0.3)
        pygame.mixer.quit()
    except (pygame.error, NotImplementedError):
        return False
    return True
