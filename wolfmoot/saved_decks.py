"""Finding the saved deck that a flag names."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from controller.moderating.saved_decks import SavedDeck, key_of, read_decks
from controller.storage import Archive
from controller.storage.records import Json
from engine.errors import BadInput


class DeckFolder(NamedTuple):
    """`recall` is a store's. A command that has no data folder has no `path`."""

    path: Path | None = None
    recall: Callable[[str], Json] = lambda key: None

    @classmethod
    def read_only(cls, path: Path) -> Self:
        """For a command that has not opened the folder. A table may be running on it."""
        return cls(path, partial(_recall, path))

    def decks(self, game: str) -> list[SavedDeck]:
        return read_decks(self.recall(key_of(game)))

    def hint(self, game: str, typed: str) -> str:
        """For a deck that is not known. It is empty if there are none, and a list of cards was meant."""
        if names := [repr(deck.name) for deck in self.decks(game) if deck.name]:
            return f"The saved decks in {self.path} are {', '.join(names)}"
        if "," in typed:
            return ""
        return f"No deck is saved in {self.path}" if self.path else "For a saved deck, give --data"


def _recall(folder: Path, key: str) -> Json:
    # Damage is for whoever opens the folder to report, and to mend.
    with suppress(BadInput), Archive(folder) as archive:
        return archive.recall(key)
    return None
