"""What to tell somebody whose settings file is wrong. A key is written with its heading: "audio.volume"."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

import msgspec
from msgspec import inspect

from engine.messages import OR, listed
from hardware.pins import HEADER, SPI, Pins


def unknown_key(key: str, keys: Collection[str]) -> str:
    """With a guess at what was meant."""
    heading, _, name = key.rpartition(".")
    known = [each.rpartition(".")[::2] for each in keys]
    homes = {each: home for home, each in known}
    headings = list(dict.fromkeys(home for home, _ in known if home))
    if key in headings:
        return f"{key} is a heading; write [{key}] on a line of its own, with its keys below it"
    if name in homes:
        place = f"under [{homes[name]}]" if homes[name] else "to the top of the file, above every [heading]"
        return f"there is no setting {key}; move {name} {place}"
    if heading and heading not in headings:
        advice = _near(heading, headings) or f"use {listed(headings, OR)}"
        return f"there is no heading [{heading}]; {advice}"
    here = [each for home, each in known if home == heading]
    place = f"under [{heading}]" if heading else "at the top"
    advice = _near(name, here) or _near(name, homes, 0.75) or f"{place} use {listed(here, OR)}"
    return f"there is no setting {key}; {advice}"


def wrong_value(key: str, value: Any, kind: Any, error: ValueError) -> str:
    """For a value that is not of the key's type, `kind`. In a list, it names the item."""
    advice = _wanted(inspect.type_info(kind)) or f"another value ({error})"
    if item := re.search(r"at `\$\[(\d+)\]`", str(error)):
        key, value = f"item {int(item[1]) + 1} of {key}", value[int(item[1])]
    if isinstance(value, str) and re.match("Expected `(int|float|bool)`", str(error)):
        advice += ", with no quotes"
    if "pins." in key and type(value) is int:
        advice += "".join(f" (header pin {value} is GPIO {pin})" for pin in HEADER if HEADER[pin] == value)
    return f"{key} cannot be {_shown(value)}; write {advice}"


def pin_clashes(pins: Pins) -> Iterator[str]:
    users: dict[int, list[str]] = {pin: [f"the reader's SPI bus ({name})"] for name, pin in SPI.items()}
    for name, value in msgspec.structs.asdict(pins).items():
        usual = " (by default)" if value == getattr(Pins(), name) else ""
        for pin in value if isinstance(value, tuple) else (value,):
            users.setdefault(pin, []).append(f"pins.{name}{usual}")
    free = [str(pin) for pin in HEADER if pin not in users]
    for pin, names in users.items():
        if len(names) > 1:
            yield f"GPIO {pin} is used twice, by {' and '.join(names)}; move one to GPIO {listed(free, OR)}"


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType(values=words):
            return str(listed([f'"{word}"' for word in words], OR))
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a whole number from {least} to {most}"
        case inspect.FloatType(ge=least_seconds, le=most_seconds):
            return f"a number of seconds from {least_seconds} to {most_seconds}"
        case inspect.VarTupleType():
            return "a list with something in straight quotes for each item"
    return ""


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "a table"
    try:
        text = str(value) if isinstance(value, float) else msgspec.json.encode(value).decode()
    except ValueError:
        return "so large a number"
    if len(text) < 60:
        return text
    return f"a list of {len(value)}" if isinstance(value, list) else text[:57] + "..."


def _near(word: str, words: Iterable[str], likeness: float = 0.6) -> str:
    return "".join(f"did you mean {it}?" for it in difflib.get_close_matches(word, list(words), 1, likeness))
