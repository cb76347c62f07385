"""What can be wrong with a class in a pack, for any game."""

import ast
import difflib
import inspect
import re
import traceback
from typing import Any, Final, TypeVar

T = TypeVar("T")

# How many random games a pack's cards are tried in.
TRIAL_GAMES: Final = 24
# C0 and C1, lone surrogates, and the marks that turn the direction of a line.
_CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_CONTROL_BUT_NEWLINE: Final = re.compile(rf"(?!\n){_CONTROL.pattern}")


class CardFault(Exception):
    """`attribute` is the one at fault, if one is. `details` is a traceback, if the card's code raised."""

    def __init__(self, words: str, culprit: type, attribute: str = "", details: str = "") -> None:
        super().__init__(words)
        self.culprit, self.attribute, self.details = culprit, attribute, details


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


def check_against(kind: type, base: type) -> None:
    """Each attribute must be of the sort that our base class has."""
    known = [name for name in dir(base) if not name.startswith("_")]
    for name in dir(kind):
        if name in known:
            words = _mismatch(getattr(kind, name), getattr(base, name))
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


def _mismatch(value: Any, model: Any) -> str:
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
