"""The changes that turn one JSON text into another. `pages/patch.js` applies them in a browser.

A change is `[path, value]`, where the path is a list of keys and places. With no value, it cuts an array
short at that place. Parts are compared as bytes, so only those that differ are ever parsed.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final

import msgspec

Path = tuple[str | int, ...]

_objects: Final = msgspec.json.Decoder(dict[str, msgspec.Raw])
_arrays: Final = msgspec.json.Decoder(list[msgspec.Raw])


def changes(old: bytes, new: bytes) -> bytes:
    """A JSON array of changes. It follows from the two texts alone, so it tells nothing that they do not."""
    return b"[%b]" % b",".join(_changes(msgspec.Raw(old), msgspec.Raw(new), ()))


def patched(document: Any, patch: Iterable[list[Any]]) -> Any:
    """The decoded document after these changes. It is changed in place, unless it is replaced."""
    root = [document]
    for path, *value in patch:
        parent: Any = root
        last: Any = 0
        for step in path:
            parent, last = parent[last], step
        if isinstance(parent, dict):
            parent[last] = value[0]
        else:
            parent[last : last + 1 if value else None] = value
    return root[0]


def _changes(old: msgspec.Raw, new: msgspec.Raw, path: Path) -> list[bytes]:
    """The changes to its parts, unless it is shorter to give it whole."""
    if old == new:
        return []
    whole, parts = msgspec.json.encode((path, new)), _changes_within(old, new, path)
    return parts if parts is not None and sum(map(len, parts)) + len(parts) <= len(whole) else [whole]


@lru_cache(maxsize=32)
def _latest_changes(old: bytes, new: bytes, path: Path) -> list[bytes]:
    """One page after another has the same change to what is public."""
    return _changes(msgspec.Raw(old), msgspec.Raw(new), path)


def _changes_within(old: msgspec.Raw, new: msgspec.Raw, path: Path) -> list[bytes] | None:
    """None unless both are arrays, or both are objects with the same keys."""
    brackets = memoryview(old)[0], memoryview(new)[0]
    if brackets == (ord("{"), ord("{")):
        was, now = _objects.decode(old), _objects.decode(new)
        if list(was) != list(now):
            return None
        changed = (key for key in now if was[key] != now[key])
        return [
            it for key in changed for it in _latest_changes(bytes(was[key]), bytes(now[key]), (*path, key))
        ]
    if brackets == (ord("["), ord("[")):
        return _array_changes(_arrays.decode(old), _arrays.decode(new), path)
    return None


def _array_changes(old: list[msgspec.Raw], new: list[msgspec.Raw], path: Path) -> list[bytes]:
    shared = min(len(old), len(new))
    found = [it for n in range(shared) if old[n] != new[n] for it in _changes(old[n], new[n], (*path, n))]
    found += [msgspec.json.encode(((*path, n), new[n])) for n in range(shared, len(new))]
    return [*found, msgspec.json.encode([(*path, shared)])] if len(old) > shared else found
