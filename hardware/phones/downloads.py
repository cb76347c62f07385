"""Files that the controller has made for one page. Only it is told the path, which nobody can guess."""

import secrets
from typing import Final

# Enough for each of the host's tabs to have its own.
MOST_KEPT: Final = 8
_TYPES: Final = {"csv": "text/csv; charset=utf-8", "json": "application/json"}


class Downloads:
    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def offer(self, name: str, content: bytes) -> str:
        """Return its path. The oldest file makes way."""
        path = f"/download/{secrets.token_urlsafe(16)}/{name}"
        self._files = dict([*self._files.items(), (path, content)][-MOST_KEPT:])
        return path

    def find(self, path: str) -> tuple[bytes, dict[str, str]] | None:
        """Its content and its headers."""
        if path not in self._files:
            return None
        kind = _TYPES[path.rpartition(".")[2]]
        return self._files[path], {"Content-Type": kind, "Cache-Control": "no-store"}
