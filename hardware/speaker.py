"""The speaker: speech over a looped bed, on one stream that stays open so that no first word is lost."""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import pygame

from hardware import clock, sound_card
from hardware.board import SpeakerDriver
from hardware.errors import HardwareError
from hardware.signals import Health, Listener, Part

log = logging.getLogger(__name__)

_BYTES_PER_SECOND = 2 * sound_card.RATE
CACHE_BYTES = 60 * _BYTES_PER_SECOND
_BATCH_BYTES = 10 * _BYTES_PER_SECOND

TEND_MS = 20
WATCH_MS = 1000
LONGEST_RETRY_MS = 30_000

DUCKED = 0.35
# How far the bed's level moves in one TEND_MS: quickly out of the way of speech, else gently.
_DUCK_STEP, _FADE_STEP = 0.15, 0.02
_SPEECH, _BED = 0, 1


class Clips:
    """Decoded samples. Those used longest ago are dropped first."""

    def __init__(self) -> None:
        self._samples: OrderedDict[Path, bytes] = OrderedDict()
        self.size = 0

    def load(self, clip: Path) -> bytes:
        if clip not in self._samples:
            self._samples[clip] = _decode(clip)
            self.size += len(self._samples[clip])
        self._samples.move_to_end(clip)
        samples = self._samples[clip]
        while self.size > CACHE_BYTES:
            self.size -= len(self._samples.popitem(last=False)[1])
        return samples


def _decode(clip: Path) -> bytes:
    try:
        return pygame.mixer.Sound(clip).get_raw()
    except (pygame.error, OSError) as error:
        log.warning("The clip %s cannot be played (%s). Install Wolfmoot again to restore it.", clip, error)
        return b""


class Speaker(SpeakerDriver):
    """Speech that is given while other speech plays follows it, with no gap. Only `hush` cuts it."""

    def __init__(self, device: str | None = None) -> None:
        self._device = device
        self._clips = Clips()
        self._waiting: deque[Path] = deque()
        self._bed: Path | None = None
        self._bed_playing: Path | None = None
        self._bed_level = 0.0
        # Decoding a bed holds up the loop and the mixer, so it is done once an evening and not once a night.
        self._load_bed = lru_cache(maxsize=1)(_decode)
        self._volume = 1.0
        self._open = False
        self._retry_ms = WATCH_MS
        self._retry_at = 0
        self._cards: dict[str, str] = {}
        self._tending: asyncio.TimerHandle | None = None
        self._watching: asyncio.TimerHandle | None = None
        self.fault: str | None = None
        """Why there is no sound, while there is none."""

    def start(self, listener: Listener) -> None:
        self._listener = listener
        self._watch()

    def prepare(self, clips: Sequence[Path]) -> None:
        if self._ready():
            for clip in clips:
                self._clips.load(clip)

    def say(self, clips: Sequence[Path]) -> None:
        if self._ready():
            self._waiting.extend(clips)
            self._tend()

    def hush(self) -> None:
        self._waiting.clear()
        if self._ready():
            speech = pygame.mixer.Channel(_SPEECH)
            speech.stop()
            speech.stop()  # Stopping one sound starts the one queued behind it.

    def bed(self, sound: Path | None) -> None:
        self._bed = sound
        self._tend()

    def set_volume(self, percent: int) -> None:
        self._volume = min(max(percent, 0), 100) / 100
        self._tend()

    def speaking(self) -> bool:
        """Whether speech is really still sounding, whatever the table's clock says."""
        return self._ready() and (bool(self._waiting) or pygame.mixer.Channel(_SPEECH).get_busy())

    def close(self) -> None:
        for timer in (self._tending, self._watching):
            if timer is not None:
                timer.cancel()
        self._shut()

    def _ready(self) -> bool:
        """The window may have shut all of pygame down before the board is closed."""
        return self._open and bool(pygame.mixer.get_init())

    def _tend(self) -> None:
        """Keep the speech fed and move the bed's level, for as long as there is either to do."""
        if self._tending is not None:
            self._tending.cancel()
            self._tending = None
        if not self._ready():
            return
        self._feed_speech()
        speaking = self.speaking()
        if self._move_bed(speaking) or speaking:
            self._tending = clock.call_later(TEND_MS, self._tend)

    def _feed_speech(self) -> None:
        """A channel queues one sound only, so the clips that wait are joined into one."""
        speech = pygame.mixer.Channel(_SPEECH)
        speech.set_volume(self._volume)
        if not self._waiting or speech.get_queue() is not None:
            return
        samples = bytearray()
        while self._waiting and len(samples) < _BATCH_BYTES:
            samples += self._clips.load(self._waiting.popleft())
        if samples:
            speech.queue(pygame.mixer.Sound(buffer=samples))

    def _move_bed(self, speaking: bool) -> bool:
        """Take one step toward the level that the bed should have. Return whether more are needed."""
        channel = pygame.mixer.Channel(_BED)
        if self._bed != self._bed_playing and self._bed_level == 0:
            channel.stop()
            channel.set_volume(0)
            self._bed_playing = self._bed
            if self._bed is not None and (samples := self._load_bed(self._bed)):
                channel.play(pygame.mixer.Sound(buffer=samples), loops=-1)
        leaving = self._bed is None or self._bed != self._bed_playing
        goal = 0.0 if leaving else DUCKED if speaking else 1.0
        if goal > self._bed_level:
            self._bed_level = min(goal, self._bed_level + _FADE_STEP)
        else:
            step = _DUCK_STEP if speaking and self._bed_level > DUCKED else _FADE_STEP
            self._bed_level = max(goal, self._bed_level - step)
        channel.set_volume(self._bed_level * self._volume)
        return self._bed_level != goal or self._bed != self._bed_playing

    def _watch(self) -> None:
        self._watching = clock.call_later(WATCH_MS, self._watch)
        was_working = self.fault is None
        if not self._open:
            self._try_to_open()
        elif not sound_card.stream_is_alive():
            self._shut()
            self.fault = "the sound device has gone"
            self._retry_ms, self._retry_at = WATCH_MS, 0
        if was_working != self._open:
            self._listener(Health(Part.SPEAKER, self._open))

    def _try_to_open(self) -> None:
        """ALSA is slow and noisy in failing, so tries grow rare, unless a card has come or gone."""
        cards = sound_card.cards()
        if cards != self._cards:
            self._cards, self._retry_ms = cards, WATCH_MS
        elif clock.now() < self._retry_at:
            return
        try:
            sound_card.open_stream(self._device)
        except HardwareError as error:
            self.fault = str(error)
            self._retry_at = clock.now() + self._retry_ms
            self._retry_ms = min(2 * self._retry_ms, LONGEST_RETRY_MS)
            return
        self._open, self.fault = True, None
        self._tend()

    def _shut(self) -> None:
        if self._open:
            self.hush()
            pygame.mixer.quit()
        self._open, self._bed_playing, self._bed_level = False, None, 0.0
