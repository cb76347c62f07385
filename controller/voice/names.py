"""Names and cards' words as clips. A thread looks after Piper and the disk, so the table never waits."""

import asyncio
import logging
import os
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Final

from controller.voice.name_cache import NameCache
from controller.voice.name_text import sayable
from controller.voice.piper_process import PiperProcess, VoiceFailed, has_piper
from engine.messages import ENGLISH, Language

log = logging.getLogger(__name__)

# Piper stays loaded for this long after a name, since guests come in bunches, and then gives its memory back.
LINGER_SECONDS: Final = 45
# Until the table has started, Piper does not compete with it for the disk.
HEAD_START_SECONDS: Final = 1.5
_MOST_FAILURES: Final = 3
# With the players' names they must fit in the cache, or each that is made would push out another.
_MOST_OTHER_TEXTS: Final = 200

# A file, and its length in milliseconds.
NameClip = tuple[Path, int]


class NameClips:
    """`folder` is the data folder. With none, or with no voice set up, no name ever has a clip."""

    def __init__(self, folder: Path | None, language: Language = ENGLISH) -> None:
        # Each is called on the loop, when a clip has become ready.
        self.listeners: list[Callable[[], object]] = []
        self._cache = None if folder is None else NameCache(folder, language)
        # For `sayable`.
        self.script = self._cache.script if self._cache else ""
        self.available = self._cache is not None and self._cache.model is not None and has_piper()
        # The words to say for each name, and the clip for those words: None where there can be none.
        self._texts: dict[str, str] = {}
        self._other_texts: list[str] = []
        self._clips: dict[str, NameClip | None] = {}
        self._failures = 0
        self._piper_may_start = time.monotonic() + HEAD_START_SECONDS
        self._maker: PiperProcess | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: threading.Thread | None = None
        self._work = threading.Event()
        self._closing = False

    def want(self, names: Mapping[str, str]) -> None:
        """Have these names made, each from its spelling, in place of those wanted before."""
        if not self.available:
            return
        self._texts = {
            name: text for name, spelling in names.items() if (text := sayable(spelling or name, self.script))
        }
        self._set_to_work()

    def want_texts(self, texts: Iterable[str]) -> None:
        """The same for words that are no player's name, and are `sayable` already. They are made last."""
        if self.available:
            self._other_texts = list(dict.fromkeys(filter(None, texts)))[:_MOST_OTHER_TEXTS]
            self._set_to_work()

    def _set_to_work(self) -> None:
        with suppress(RuntimeError):
            self._loop = asyncio.get_running_loop()
        if (self._texts or self._other_texts) and self._thread is None:
            self._thread = threading.Thread(target=self._run, name="wolfmoot-names", daemon=True)
            self._thread.start()
        self._work.set()

    def clip(self, name: str) -> NameClip | None:
        """None until it is ready."""
        return self.clip_of_text(self._texts.get(name, ""))

    def clip_of_text(self, text: str) -> NameClip | None:
        found = self._clips.get(text)
        if found and not os.path.exists(found[0]):
            # The cache has been deleted under us.
            del self._clips[text]
            self._work.set()
            return None
        return found

    def is_making(self, name: str) -> bool:
        """Whether a clip may yet come for this name."""
        return name in self._texts and self._texts[name] not in self._clips

    def is_making_text(self, text: str) -> bool:
        return text in self._other_texts and text not in self._clips

    def close(self) -> None:
        self._closing = True
        self._work.set()
        if maker := self._maker:
            maker.interrupt()
        if self._thread is not None:
            self._thread.join()

    def _run(self) -> None:
        assert self._cache is not None
        while not self._closing:
            self._work.clear()
            missing = [
                text for text in (*self._texts.values(), *self._other_texts) if text not in self._clips
            ]
            if cached := {text: clip for text in missing if (clip := self._cache.find(text))}:
                self._publish(cached)
            elif missing and (early := self._piper_may_start - time.monotonic()) > 0 and not self._closing:
                self._work.wait(early)
            elif missing:
                self._make(self._cache, missing[0])
            elif not self._closing and not self._work.wait(LINGER_SECONDS if self._maker else None):
                self._stop_maker()
        self._stop_maker()

    def _make(self, cache: NameCache, text: str) -> None:
        try:
            if self._failures < _MOST_FAILURES and cache.model is not None:
                self._maker = self._maker or PiperProcess(cache.model)
                if not self._closing:
                    self._maker.make(text, cache.stem(text))
                    cache.trim()
        except VoiceFailed as error:
            self._stop_maker()
            self._failures += 1
            if self._failures == _MOST_FAILURES and not self._closing:
                log.warning("Names cannot be spoken, so the table says seats. Piper failed: %s", error)
        else:
            self._publish({text: cache.find(text)})

    def _publish(self, clips: Mapping[str, NameClip | None]) -> None:
        self._clips.update(clips)
        if self._loop is not None and not self._closing:
            # The loop may have closed.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._tell_listeners)

    def _tell_listeners(self) -> None:
        for listener in () if self._closing else self.listeners:
            listener()

    def _stop_maker(self) -> None:
        maker, self._maker = self._maker, None
        if maker is not None:
            maker.close()
