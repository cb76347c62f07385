"""Chance as a story's `chance` lines fix it."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from engine.chance import Chance, V
from engine.events import Value
from engine.story.parser import plain, words_of
from engine.story.story import Story, StoryError, text_of


class WrittenChance(Chance):
    """A line gives a pick's outcome, or the top of a shuffled pile. The seed decides the rest.

    A line that cannot be is kept in `fault`, since an error raised inside a rule would kill the game.
    """

    def __init__(self, story: Story) -> None:
        super().__init__(story.seed)
        self.unused = dict(story.chances)
        self.fault: StoryError | None = None

    def pick(self, key: str, options: Sequence[V]) -> V:
        line = self.unused.get(plain(key))
        # A pack's options can have capitals and spaces, which a line has lost.
        if meant := [it for it in options if line and words_of(plain(str(it))) == line.words]:
            self.outcomes[key] = meant[0]
            del self.unused[plain(key)]
        elif written := self._written(key, options, most=1):
            self.outcomes[key] = written[0]
        return super().pick(key, options)

    def shuffle(self, key: str, items: Sequence[V]) -> tuple[V, ...]:
        if top := self._written(key, items, most=len(items)):
            rest = list(super().shuffle(key, items))
            for item in top:
                rest.remove(cast(V, item))
            self.outcomes[key] = (*top, *rest)
        return super().shuffle(key, items)

    def _written(self, key: str, options: Sequence[Value], most: int) -> tuple[Value, ...]:
        line = self.unused.pop(plain(key), None)
        if line is None:
            return ()
        if len(line.words) > most or Counter(line.words) - Counter(options):
            among = text_of(tuple(options), ", ")
            self.fault = StoryError(
                line.line, f"{key} cannot be {text_of(line.words)}; it draws from {among}"
            )
            return ()
        return line.words
