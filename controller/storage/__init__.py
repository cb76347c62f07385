"""What a table keeps: tags, the lobby's choices, and every game. See docs/maintainers/storage.md."""

from controller.storage.archive import Archive
from controller.storage.records import SavedGame, Setup, Status, Tag
from controller.storage.store import Store
from controller.storage.writer import Trouble

__all__ = ["Archive", "SavedGame", "Setup", "Status", "Store", "Tag", "Trouble"]
