"""Events as JSON. Reading them back runs no rule and needs no card pack."""

import functools
import operator

import msgspec

from engine.events import Event
from engine.games import GAMES


@functools.cache
def _decoder(game_modules: tuple[str, ...]) -> msgspec.json.Decoder[Event]:
    modules = {Event.__module__, *game_modules}
    kinds = [kind for kind in Event.__subclasses__() if kind.__module__ in modules]
    return msgspec.json.Decoder(functools.reduce(operator.or_, kinds))


def encode(event: Event) -> bytes:
    return msgspec.json.encode(event)


def decode(data: bytes | str) -> Event:
    return _decoder(tuple([entry.events_module for entry in GAMES.values()])).decode(data)
