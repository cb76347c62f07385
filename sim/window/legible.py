"""Puts the seat in place of a name that no font here can draw."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

import msgspec

from controller.wording import window as words
from engine.messages import Message
from sim.window import fonts

T = TypeVar("T")


def undrawable(names: Sequence[str]) -> dict[str, int]:
    """Each such name with its seat, the longest first, since one may be part of another."""
    found = [(name, seat) for seat, name in enumerate(names, 1) if not fonts.can_draw(name)]
    return dict(sorted(found, key=lambda each: -len(each[0])))


def legible(value: T, names: Sequence[str]) -> T:
    seats = undrawable(names)
    reworded: T = _reworded(value, seats)
    return reworded


def _reworded(value: Any, seats: dict[str, int]) -> Any:
    if isinstance(value, Message):
        value = str(value)
    if isinstance(value, str) and not value.isascii():
        for name, seat in seats.items():
            value = value.replace(name, words.SEAT.format(seat=seat))
    elif isinstance(value, tuple):
        return tuple(_reworded(each, seats) for each in value)
    elif isinstance(value, msgspec.Struct):
        return type(value)(*_reworded(msgspec.structs.astuple(value), seats))
    elif is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{it.name: _reworded(getattr(value, it.name), seats) for it in fields(value)})
    return value
