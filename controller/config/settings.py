"""The optional settings.toml, and the folder that holds it."""

import difflib
import ipaddress
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, Literal

import msgspec
import msgspec.inspect
import platformdirs

from controller.config.names import LONGEST_NAME
from controller.config.textfile import cause_of, read_text
from controller.config.tomlfile import parse_toml
from engine.errors import BadInput
from engine.game import MOST_SEATS
from engine.games import GAMES, entry_for
from engine.options import Option
from hardware.pins import HEADER, SPI, Pins

FILE_NAME: Final = "settings.toml"
EXAMPLE: Final = Path(__file__).with_name("settings.example.toml")
LIMIT_BYTES: Final = 64 * 1024
_MOST_FAULTS: Final = 10
_MOST_ITEMS: Final = 200
COUNT_SECONDS: Final = {"printed": 20.0, "brisk": 10.0}


class Audio(msgspec.Struct, frozen=True):
    device: str | None = None
    # Percent.
    volume: int = 80


class Pace(msgspec.Struct, frozen=True):
    """Seconds."""

    wolves: float = 25.0
    seer: float = 15.0
    second: float = 10.0
    defence: float = 45.0
    vote: float = 10.0
    reminder: float = 120.0
    count: Literal["printed", "brisk"] | float = "printed"

    @property
    def count_seconds(self) -> float:
        return COUNT_SECONDS[self.count] if isinstance(self.count, str) else self.count


class Phones(msgspec.Struct, frozen=True):
    on: bool = False
    port: int = 8080
    # One of this machine's addresses. Empty for the usual ones.
    listen: str = ""


class Settings(msgspec.Struct, frozen=True):
    # "mixed" is boxes and pods together. Phones can join any table.
    table: Literal["buttons", "pods", "phones", "mixed"] = "buttons"
    language: str = "en"
    names: tuple[str, ...] = ()
    packs: tuple[Path, ...] = ()
    pins: Pins = Pins()
    audio: Audio = Audio()
    pace: Pace = Pace()
    phones: Phones = Phones()
    # The rule options that the file sets, under each heading that has any.
    rules: dict[str, dict[str, object]] = {}

    def options(self, game: str) -> dict[str, object]:
        """The game's rule options that the file sets."""
        own = {option.name for option in entry_for(game).list_options()}
        return {
            name: value for name, value in self.rules.get(options_heading(game), {}).items() if name in own
        }


def options_heading(game: str) -> str:
    """A game shares the heading of an earlier one whose rule options include its own."""
    options = entry_for(game).options
    return next(entry.id for entry in GAMES.values() if issubclass(entry.options, options))


def usual_folder(*, sim: bool) -> Path:
    folder = platformdirs.user_data_path("wolfmoot", appauthor=False)
    return folder / "sim" if sim else folder


def data_folder(given: Path | None, *, sim: bool) -> Path:
    """The folder named by --data, or else this user's. It may not exist yet."""
    folder = usual_folder(sim=sim) if given is None else Path(os.path.expanduser(given))
    if given is not None and os.path.exists(folder) and not os.path.isdir(folder):
        raise BadInput(f"--data takes a folder, and {folder} is a file")
    try:
        # Or a folder that is closed to us would pass for an empty one.
        with suppress(FileNotFoundError):
            os.scandir(folder).close()
            os.lstat(folder / FILE_NAME)
    except (OSError, ValueError) as error:
        raise BadInput(f"the data in {folder} cannot be used: {cause_of(error)}") from None
    return folder


def load_settings(folder: Path | None) -> Settings:
    if folder is None or not os.path.lexists(path := folder / FILE_NAME):
        return Settings()
    tables = parse_toml(read_text(path, LIMIT_BYTES, "settings file"), path)
    rule_keys = _rule_keys()
    keys = _TABLE_KEYS | rule_keys | _PIN_KEYS
    found: dict[str, dict[str, Any]] = {key.rpartition(".")[0]: {} for key in keys}
    faults = []
    for key, value in _flatten(tables, keys):
        section, _, name = key.rpartition(".")
        try:
            if key not in keys:
                raise BadInput(_unknown(key[:80], keys))
            if name in found[section]:
                raise BadInput(f"{key} is in the file twice; keep one")
            found[section][name] = keys[key](key, value)
        except BadInput as fault:
            faults.append(str(fault))
            if len(faults) == _MOST_FAULTS:
                break
    faults = faults or list(_clashes(Pins(**found["pins"])))
    if faults:
        raise BadInput(f"{path}:" + ("\n  " if faults[1:] else " ") + "\n  ".join(faults[:_MOST_FAULTS]))
    top = found[""]
    top["packs"] = tuple(folder / os.path.expanduser(pack) for pack in top.get("packs", ()))
    return Settings(
        **top,
        pins=Pins(**found["pins"]),
        audio=Audio(**found["audio"]),
        pace=Pace(**found["pace"]),
        phones=Phones(**found["phones"]),
        rules={game: options for game in GAMES if (options := found.get(_as_key(game)))},
    )


def _as_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def _flatten(table: dict[str, Any], keys: Collection[str], section: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        key = section + _as_key(name)
        key = "pace.defence" if key == "pace.defense" else key
        if isinstance(value, dict) and not section and key not in keys:
            yield from _flatten(value, keys, key + ".")
        else:
            yield key, value


def _unknown(key: str, keys: Collection[str]) -> str:
    """The message for a key that is not a setting, with a guess at what was meant."""
    section, _, name = key.rpartition(".")
    homes = {known.rpartition(".")[2]: known.rpartition(".")[0] for known in keys}
    sections = [home for home in dict.fromkeys(known.rpartition(".")[0] for known in keys) if home]
    if key in sections:
        return f"{key} is a heading; write [{key}] on a line of its own, with its keys below it"
    if name in homes:
        place = f"under [{homes[name]}]" if homes[name] else "to the top of the file, above every [heading]"
        return f"there is no setting {key}; move {name} {place}"
    if section and section not in sections:
        return f"there is no heading [{section}]; {_near(section, sections) or 'use ' + _either(sections)}"
    here = [known.rpartition(".")[2] for known in keys if known.rpartition(".")[0] == section]
    if near := _near(name, here):
        return f"there is no setting {key}; {near}"
    if others := difflib.get_close_matches(name, homes, 1, 0.75):
        return f"there is no setting {key}; did you mean {homes[others[0]]}.{others[0]}?".replace(" .", " ")
    return (
        f"there is no setting {key}; {f'under [{section}]' if section else 'at the top'} use {_either(here)}"
    )


def _near(word: str, words: Iterable[str]) -> str:
    return "".join(f"did you mean {near}?" for near in difflib.get_close_matches(word, list(words), 1))


def _either(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} or {last}" if first else last


def _clashes(pins: Pins) -> Iterator[str]:
    users: dict[int, list[str]] = {pin: [f"the reader's SPI bus ({name})"] for name, pin in SPI.items()}
    for name, value in msgspec.structs.asdict(pins).items():
        usual = " (by default)" if value == getattr(Pins(), name) else ""
        for pin in value if isinstance(value, tuple) else (value,):
            users.setdefault(pin, []).append(f"pins.{name}{usual}")
    free = [str(pin) for pin in HEADER if pin not in users]
    for pin, names in users.items():
        if len(names) > 1:
            yield f"GPIO {pin} is used twice, by {' and '.join(names)}; move one to GPIO {_either(free)}"


# Each of these takes a key and what the file gives for it, and returns the value to use.
Check = Callable[[str, Any], object]


def _wrong(key: str, value: object, mend: str) -> BadInput:
    try:
        shown = "a table" if isinstance(value, dict) else msgspec.json.encode(value).decode()
    except (RecursionError, ValueError, OverflowError):
        shown = "so large a value"
    shown = str(value) if isinstance(value, float) else shown
    return BadInput(f"{key} cannot be {shown if len(shown) < 60 else shown[:57] + '...'}; {mend}")


def _unquoted(value: object) -> str:
    return ", with no quotes" if isinstance(value, str) else ""


def _word(*words: str) -> Check:
    def check(key: str, value: Any) -> str:
        if not isinstance(value, str) or value.strip().lower() not in words:
            raise _wrong(key, value, "write " + _either(f'"{word}"' for word in words))
        return value.strip().lower()

    return check


def _boolean(key: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise _wrong(key, value, f"write true or false{_unquoted(value)}")
    return value


def _seconds(least: int, most: int) -> Check:
    def check(key: str, value: Any) -> float:
        if type(value) not in (int, float) or not least <= value <= most:
            raise _wrong(key, value, f"write a number of seconds from {least} to {most}{_unquoted(value)}")
        return float(value)

    return check


def _count(key: str, value: Any) -> object:
    try:
        return (_word(*COUNT_SECONDS) if isinstance(value, str) else _seconds(1, 600))(key, value)
    except BadInput:
        raise _wrong(
            key, value, 'write "printed", "brisk", or seconds from 1 to 600 with no quotes'
        ) from None


def _volume(key: str, value: Any) -> int:
    # 1.0 may well mean full volume, so a decimal is never taken for a percentage.
    if type(value) is not int or not 0 <= value <= 100:
        raise _wrong(key, value, f"write a percentage, as a whole number from 0 to 100{_unquoted(value)}")
    return value


def _device(key: str, value: Any) -> str | None:
    value = str(value) if type(value) is int and value >= 0 else value
    if not isinstance(value, str) or not value.strip().isprintable():
        raise _wrong(key, value, "write the sound device's name in quotes")
    return value.strip() or None


def _port(key: str, value: Any) -> int:
    if type(value) is not int or not 1 <= value <= 65535:
        raise _wrong(key, value, f"write a whole number from 1 to 65535, such as 8080{_unquoted(value)}")
    return value


def _address(key: str, value: Any) -> str:
    if isinstance(value, str):
        with suppress(ValueError):
            text = value.strip().lower().replace("localhost", "127.0.0.1")
            return text and str(ipaddress.ip_address(text))
    raise _wrong(key, value, 'write one of this machine\'s addresses, with no port, such as "192.168.1.20"')


def _pin(key: str, value: Any) -> int:
    if type(value) is not int or value not in HEADER:
        mend = f"write a GPIO (BCM) number from {min(HEADER)} to {max(HEADER)}{_unquoted(value)}"
        meant = "".join(f" (header pin {value} is GPIO {pin})" for pin in HEADER if HEADER[pin] == value)
        raise _wrong(key, value, mend + meant)
    return value


def _pins(usual: tuple[int, ...]) -> Check:
    def check(key: str, value: Any) -> tuple[int, ...]:
        if not isinstance(value, list) or len(value) != len(usual):
            raise _wrong(key, value, f"write a list of {len(usual)} GPIO numbers, such as {list(usual)}")
        return tuple(_pin(f"item {place} of {key}", pin) for place, pin in enumerate(value, 1))

    return check


def _texts(key: str, value: Any, example: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) and item.strip() for item in value):
        raise _wrong(key, value, f"write a list with something in quotes for each item, such as {example}")
    # A curly quote closes nothing, so to TOML "Ben”, “Cleo" is one item.
    items = [part.strip() for item in value for part in re.split(r"[\"'“”„‘’]\s?,\s*[\"'“”„‘’]", item)]
    if len(items) > _MOST_ITEMS:
        raise BadInput(f"{key} has {len(items)} items, which is too many")
    for item in items:
        curly = len(re.findall("[“”„]", item))
        if not item or ((curly + item.count('"')) % 2 and curly) or re.search(r"[”’]\s*[,;]|”\s*“", item):
            raise _wrong(f"an item in {key}", item, f"put straight quotes around each item, as in {example}")
    return items


def _has_controls(text: str) -> bool:
    return re.search(r"[\x00-\x1f\x7f-\x9f]", text) is not None


def _names(key: str, value: Any) -> tuple[str, ...]:
    names = tuple(" ".join(name.split()) for name in _texts(key, value, '["Ada", "Ben"]'))
    if len(names) > MOST_SEATS:
        raise BadInput(f"{key} has {len(names)} names; keep {MOST_SEATS} at most, one for each seat")
    for seat, name in enumerate(names, 1):
        if len(name) > LONGEST_NAME or _has_controls(name):
            raise _wrong(f"seat {seat} in {key}", name, f"use up to {LONGEST_NAME} ordinary characters")
    return names


def _packs(key: str, value: Any) -> tuple[str, ...]:
    packs = _texts(key, value, '["my-cards.py"]')
    for pack in filter(_has_controls, packs):
        raise _wrong(f"a path in {key}", pack, "write / in place of each backslash")
    return tuple(packs)


def _card_ids(key: str, value: Any, example: str = '["sinner", "slayer"]') -> tuple[str, ...]:
    """Whether there are such cards is for the rules to say, since a pack may add some."""
    return tuple(re.sub(r"[\s_-]+", "-", card.lower()) for card in _texts(key, value, example))


def _preset_or_card_ids(key: str, value: Any) -> tuple[str, ...]:
    return _card_ids(key, value.split(",") if isinstance(value, str) else value, '["seer", "witch"]')


def _typed(kind: Any) -> Check:
    def check(key: str, value: Any) -> object:
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            if isinstance(whole := msgspec.inspect.type_info(kind), msgspec.inspect.IntType) and whole.le:
                mend = f"write a whole number from {whole.ge or 0} to {whole.le}{_unquoted(value)}"
                raise _wrong(key, value, mend) from None
            raise _wrong(key, value, str(error)) from None

    return check


def _check_for(option: Option) -> Check:
    if option.type is bool:
        return _boolean
    if option.values and all(isinstance(value, str) for value in option.values):
        return _word(*map(str, option.values))
    if isinstance(option.default, tuple):
        return _preset_or_card_ids if option.default else _card_ids
    return _typed(option.type)


def _rule_keys() -> dict[str, Check]:
    """A key for each rule option that a game declares in the engine."""
    return {
        f"{_as_key(options_heading(game))}.{option.name}": _check_for(option)
        for game, entry in GAMES.items()
        for option in entry.list_options()
    }


_TABLE_KEYS: Final[dict[str, Check]] = {
    "table": _word("buttons", "pods", "phones", "mixed"),
    "language": _typed(str),
    "names": _names,
    "packs": _packs,
    "audio.device": _device,
    "audio.volume": _volume,
    **{f"pace.{turn}": _seconds(1, 600) for turn in ("wolves", "seer", "second", "defence", "vote")},
    "pace.reminder": _seconds(10, 3600),
    "pace.count": _count,
    "phones.on": _boolean,
    "phones.port": _port,
    "phones.listen": _address,
}
_PIN_KEYS: Final[dict[str, Check]] = {
    f"pins.{name}": _pins(usual) if isinstance(usual, tuple) else _pin
    for name, usual in msgspec.structs.asdict(Pins()).items()
}
