"""Every phrase that the table can speak, for recording them and for checking the clips against."""

import importlib
import pkgutil
from collections.abc import Iterator

import controller
from controller.languages import Languages
from controller.voice.clips import NIGHT_BED
from controller.voice.phrases import every_phrase_of
from controller.wording.line import Line
from engine.messages import ENGLISH, Language, Message


def every_constant() -> Iterator[Message]:
    """Each message that a module of the controller keeps at its top level, or in a dict or a tuple there.

    All are imported before the first is given, since a game's words may add to a shared slot.
    """
    names = [module.name for module in pkgutil.walk_packages(controller.__path__, "controller.")]
    for module in [importlib.import_module(name) for name in names]:
        yield from _within([value for name, value in vars(module).items() if not name.startswith("__")])


def every_line() -> list[Line]:
    return [message for message in every_constant() if isinstance(message, Line)]


def every_phrase(language: Language = ENGLISH) -> set[str]:
    return {NIGHT_BED} | {phrase for line in every_line() for phrase in every_phrase_of(line, language)}


def every_shipped_phrase() -> set[str]:
    return every_phrase() | every_phrase(Languages("en-gentle").table)


def _within(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _within(each)
