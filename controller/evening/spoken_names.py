"""Has a clip made for each name at the table."""

from collections.abc import Callable

from controller import scores
from controller.moderating.parts import TableParts


class SpokenNames:
    """Clips are made in the background. `when_ready` waits until a name has one, or cannot have."""

    def __init__(self, parts: TableParts, may_speak: Callable[[], bool]) -> None:
        self._roster, self._store, self._clips = parts.roster, parts.store, parts.name_clips
        self._may_speak = may_speak
        self._waiting: dict[str, Callable[[], object]] = {}
        parts.roster.listeners.append(self.update)
        self._clips.listeners.append(self._made)
        self.update()

    @property
    def available(self) -> bool:
        return self._clips.available

    def update(self) -> None:
        if self.available:
            self._clips.want(
                {name: scores.spelling_of(self._store, name) for name in self._roster.names if name}
            )

    def can_say(self, name: str) -> bool:
        return self._clips.is_making(name) or self._clips.clip(name) is not None

    def when_ready(self, name: str, then: Callable[[], object]) -> None:
        """Between games only, so that nothing is said out of turn."""
        self._waiting[name] = then
        self._made()

    def _made(self) -> None:
        for name in [name for name in self._waiting if not self._clips.is_making(name)]:
            then = self._waiting.pop(name)
            if self._may_speak():
                then()
