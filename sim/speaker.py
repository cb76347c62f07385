"""A speaker that makes no sound, for headless games and tests."""

from collections.abc import Sequence
from pathlib import Path

from hardware.board import SpeakerDriver
from hardware.signals import Health, Listener, Part


class SilentSpeaker(SpeakerDriver):
    """It remembers what it was last given: `said`, `looping` and `volume`."""

    def __init__(self) -> None:
        self.said: tuple[Path, ...] = ()
        self.looping: Path | None = None
        self.volume = 100
        self.plugged = True
        self._listener: Listener | None = None

    def start(self, listener: Listener) -> None:
        self._listener = listener
        if not self.plugged:
            listener(Health(Part.SPEAKER, False))

    def say(self, clips: Sequence[Path]) -> None:
        self.said = tuple(clips)

    def hush(self) -> None:
        self.said = ()

    def bed(self, sound: Path | None) -> None:
        self.looping = sound

    def set_volume(self, percent: int) -> None:
        self.volume = percent

    def close(self) -> None:
        self.said, self.looping, self._listener = (), None, None

    def unplug(self) -> None:
        self._become(plugged=False)

    def plug(self) -> None:
        self._become(plugged=True)

    def _become(self, plugged: bool) -> None:
        changed, self.plugged = plugged != self.plugged, plugged
        if changed and self._listener is not None:
            self._listener(Health(Part.SPEAKER, plugged))
