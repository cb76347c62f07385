"""What a game declares so that packs can change its cards, and the checks that all games share."""

import ast
import difflib
import inspect
import re
import traceback
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from engine.catalogues import Catalogues
from engine.messages import Message

T = TypeVar("T")
# Each attribute that is at fault, with words that follow its name.
Faults = Iterator[tuple[str, str]]

# How many random games a pack's cards are tried in.
TRIAL_GAMES: Final = 24
# C0 and C1, lone surrogates, and the marks that turn the direction of a line.
_CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_CONTROL_BUT_NEWLINE: Final = re.compile(rf"(?!\n){_CONTROL.pattern}")


@dataclass(frozen=True, kw_only=True, eq=False)
class PackFormat:
    """`engine.pack_formats` lists the games that have one."""

    # The class that all its cards extend, and how to begin one.
    base: type[Any]
    example: str
    # Given each pack's classes and a digest of their code, it checks them and returns the game's catalogue.
    lay_over: Callable[[Sequence[Sequence[type]], str], object]
    # Every object in such a catalogue whose class a pack may have written.
    parts: Callable[[Any], Iterable[object]]
    # A line for each card of such a catalogue that is not as shipped.
    changes: Callable[[Any], Iterable[str]]
    # The words on the cards as these packs leave them, for a translator.
    words: Callable[[Catalogues], Iterable[Message]]
    # By name, the methods of its game that a card gives English to, and the messages that each makes of it.
    telling: Mapping[str, Callable[[str], Iterable[Message]]]
    # A pack to start from.
    template: Callable[[], str]


class CardFault(Exception):
    """`attribute` is the one at fault, if one is. `details` is a traceback, if the card's code raised."""

    def __init__(self, words: str, culprit: type, attribute: str = "", details: str = "") -> None:
        super().__init__(words)
        self.culprit, self.attribute, self.details = culprit, attribute, details


def refuse_first(part: object, faults: Faults) -> None:
    for attribute, words in faults:
        raise CardFault(f"`{attribute}` {words}", type(part), attribute)


def id_faults(id: str, reserved: Container[str]) -> Faults:
    if id in reserved or not re.fullmatch(r"[^\W\d_][\w-]*", id) or id != id.lower():
        yield "id", f"cannot be {id!r}; give one in lower case that is not already a word of the game"


def set_up(kind: type[T]) -> T:
    try:
        return kind()
    except Exception as error:
        words = "it cannot be set up (a name in {braces} in its text must be one of its attributes)"
        raise CardFault(words, kind, details="".join(traceback.format_exception(error))) from None


def names_defined(node: ast.stmt) -> list[str]:
    """What a statement defines."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [node.name]
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and type(part.ctx) is ast.Store]


def check_against(kind: type, ours: type) -> None:
    """Each attribute must be of the sort that its nearest base class in the module of `ours` has."""
    base = next(each for each in kind.__mro__ if each.__module__ == ours.__module__)
    known = [name for name in dir(base) if not name.startswith("_")]
    for name in dir(kind):
        if name in known:
            words = mismatch(getattr(kind, name), getattr(base, name))
        elif name == "text":
            words = "is made by the table; write `effect`, and `goal` for how the card wins"
        else:
            meant = [] if name.startswith("_") else difflib.get_close_matches(name, known, 1, 0.85)
            words = f"is not used by the table; did you mean `{meant[0]}`?" if meant else ""
        if words:
            raise CardFault(f"`{name}` {words}", kind, name)


def check_printable(part: object) -> None:
    """A control character in a name or a text would reach terminals and screens."""
    for name in dir(part):
        value = None if name.startswith("_") else getattr(part, name)
        texts = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
        forbidden = _CONTROL if name in ("id", "name", "plural") else _CONTROL_BUT_NEWLINE
        for text in texts:
            if isinstance(text, str) and (odd := forbidden.search(text)):
                raise CardFault(f"`{name}` has a control character, {odd[0]!a}", type(part), name)


def mismatch(value: Any, model: Any) -> str:
    """How a pack's attribute should be written, if it is not of the same sort as ours."""
    if not callable(model):
        fits = isinstance(value, type(model)) and isinstance(value, bool) == isinstance(model, bool)
        sorts = {str: "text in quotes", int: "a whole number", bool: "True or False"}
        return "" if fits else f"must be {sorts.get(type(model), f'a {type(model).__name__}')}, not {value!r}"
    signature, wanted_async = inspect.signature(model), inspect.iscoroutinefunction(model)
    parameters = [
        name for name, each in signature.parameters.items() if each.kind is each.POSITIONAL_OR_KEYWORD
    ]
    form = f"must be `{'async ' * wanted_async}def {model.__name__}({', '.join(parameters)})`"
    if not callable(value) or inspect.iscoroutinefunction(value) != wanted_async:
        return form
    own = inspect.signature(value)
    try:
        (own.bind if len(parameters) == len(signature.parameters) else own.bind_partial)(*parameters)
    except TypeError:
        return form
    return ""
