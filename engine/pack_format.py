"""What a game declares so that packs can change its cards. `engine.pack_formats` lists those that do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.messages import Message


@dataclass(frozen=True, kw_only=True)
class PackFormat:
    # The class that all its cards extend, and how to begin one.
    base: type[Any]
    example: str
    # Given each pack's classes and a digest of their code, it checks them and returns the game's catalogue.
    lay_over: Callable[[Sequence[Sequence[type]], str], object]
    # Every object in such a catalogue whose class a pack may have written.
    parts: Callable[[Any], Iterable[object]]
    # A line for each card of such a catalogue that is not as shipped.
    changes: Callable[[Any], Iterable[str]]
    # The words on the shipped cards, for a language's catalogue.
    shipped_words: Callable[[], Iterable[Message]]
    # A pack to start from.
    template: Callable[[], str]
