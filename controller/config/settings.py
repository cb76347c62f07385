"""The optional settings.toml, and the folder that holds it.

A setting's type says what it may be, and msgspec checks that. A `description` says it in a message.
"""

import ipaddress
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec
import platformdirs
from msgspec import Meta

from controller.config.names import LONGEST_NAME
from controller.config.setting_faults import pin_clashes, unknown_key, wrong_value
from controller.config.textfile import read_text
from controller.config.tomlfile import parse_toml
from engine.errors import BadInput
from engine.game import MOST_SEATS
from engine.games import GAMES, entry_for
from engine.rules import OWN_CARDS_OPTION
from hardware.errors import cause_of
from hardware.phones.listening import LOOPBACK, WILDCARDS
from hardware.pins import HEADER, Pins
from hardware.strip.driver import USUAL_BRIGHTNESS
from hardware.strip.network import split_address

FILE_NAME: Final = "settings.toml"
EXAMPLE: Final = Path(__file__).with_name("settings.example.toml")
LIMIT_BYTES: Final = 64 * 1024
_MOST_FAULTS: Final = 10
COUNT_SECONDS: Final = {"printed": 20.0, "brisk": 10.0}

_NO_CONTROLS: Final = Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]+\Z")
_Seconds = Annotated[float, Meta(ge=1, le=600)]
_Count = Annotated[
    Literal["printed", "brisk"] | _Seconds,
    Meta(description='"printed", "brisk", or seconds from 1 to 600 with no quotes'),
]
_Names = Annotated[
    tuple[Annotated[str, _NO_CONTROLS, Meta(max_length=LONGEST_NAME)], ...],
    Meta(max_length=MOST_SEATS),
    Meta(
        description=f"a list of up to {MOST_SEATS} names, each in straight quotes, "
        f"none of them empty, and none of more than {LONGEST_NAME} ordinary characters"
    ),
]
_Paths = Annotated[
    tuple[Annotated[str, _NO_CONTROLS], ...],
    Meta(description='a list of paths in quotes, such as ["my-cards.py"], with / in place of each backslash'),
]
_GPIO: Final = f"from {min(HEADER)} to {max(HEADER)}"
_Pin = Annotated[int, Meta(ge=min(HEADER), le=max(HEADER), description=f"a GPIO (BCM) number {_GPIO}")]


class Audio(msgspec.Struct, frozen=True):
    device: Annotated[Annotated[str, _NO_CONTROLS] | None, Meta(description="its name in quotes")] = None
    # Percent. 1.0 may well mean full volume, so a decimal is refused.
    volume: Annotated[int, Meta(ge=0, le=100)] = 80


class Pace(msgspec.Struct, frozen=True):
    wolves: _Seconds = 25.0
    seer: _Seconds = 15.0
    second: _Seconds = 10.0
    defence: _Seconds = 45.0
    vote: _Seconds = 10.0
    reminder: Annotated[float, Meta(ge=10, le=3600)] = 120.0
    count: _Count = "printed"

    @property
    def count_seconds(self) -> float:
        return COUNT_SECONDS[self.count] if isinstance(self.count, str) else self.count


class Phones(msgspec.Struct, frozen=True):
    on: bool = False
    port: Annotated[int, Meta(ge=1, le=65535)] = 8080
    # Empty for all of them.
    listen: Annotated[
        str, Meta(description='an address of this machine with no port, such as "10.0.0.2"')
    ] = ""


class Screen(msgspec.Struct, frozen=True):
    on: bool = False


class Serial(msgspec.Struct, frozen=True):
    # None lets a Pi ask every USB port.
    ports: Annotated[
        tuple[Annotated[str, _NO_CONTROLS], ...] | None,
        Meta(description='a list of ports in quotes, such as ["COM3"] or ["/dev/ttyUSB0"]'),
    ] = None


class Strip(msgspec.Struct, frozen=True):
    # Empty for one on USB.
    address: Annotated[str, Meta(description='the controller\'s IPv4 address, such as "192.168.1.50"')] = ""
    brightness: Annotated[int, Meta(ge=5, le=100)] = USUAL_BRIGHTNESS


class Settings(msgspec.Struct, frozen=True):
    # "mixed" is boxes and pods together. Phones and handsets can join any table.
    table: Literal["buttons", "pods", "phones", "mixed", "buzzers", "gamepads"] = "buttons"
    language: Annotated[str, Meta(description='its code in quotes, such as "en"')] = "en"
    names: _Names = ()
    packs: tuple[Path, ...] = ()
    pins: Pins = Pins()
    audio: Audio = Audio()
    pace: Pace = Pace()
    phones: Phones = Phones()
    screen: Screen = Screen()
    serial: Serial = Serial()
    strip: Strip = Strip()
    # The rule options that the file sets, under each heading that has any.
    rules: dict[str, dict[str, object]] = {}

    @property
    def only_plugs_in(self) -> bool:
        """Whether the table says that nothing is soldered, so that no pin is to be claimed."""
        return self.table in ("buzzers", "gamepads")

    def options(self, game: str) -> dict[str, object]:
        """The game's rule options that the file sets."""
        own = {option.name for option in entry_for(game).list_options()} | {OWN_CARDS_OPTION}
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
    except OSError as error:
        raise BadInput(f"the data in {folder} cannot be used: {cause_of(error)}") from None
    return folder


def load_settings(folder: Path | None) -> Settings:
    if folder is None or not os.path.lexists(path := folder / FILE_NAME):
        return Settings()
    tables = parse_toml(read_text(path, LIMIT_BYTES, "settings file"), path)
    types = key_types()
    found: dict[str, dict[str, Any]] = {key.rpartition(".")[0]: {} for key in types}
    faults = []
    # Key by key, so that one message can name every fault.
    for key, value in _flatten(tables, types):
        heading, _, name = key.rpartition(".")
        if key not in types:
            faults.append(unknown_key(key, types))
        elif name in found[heading]:
            faults.append(f"{key} is in the file twice; keep one")
        else:
            try:
                value = _tidied(key, value, types[key])
                found[heading][name] = msgspec.convert(value, types[key])
            except ValueError as error:
                faults.append(wrong_value(key, value, types[key], error))
    faults = faults or [*pin_clashes(Pins(**found["pins"])), *_screen_faults(found)]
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
        screen=Screen(**found["screen"]),
        serial=Serial(**found["serial"]),
        strip=Strip(**found["strip"]),
        rules={game: options for game in GAMES if (options := found.get(_as_key(game)))},
    )


def _screen_faults(found: dict[str, dict[str, Any]]) -> Iterator[str]:
    if found["screen"].get("on") and found["phones"].get("listen", "") not in ("", LOOPBACK, *WILDCARDS):
        yield "screen.on cannot go with phones.listen, since the Pi's browser reaches only 127.0.0.1"


def key_types() -> dict[str, Any]:
    """The type of each key that the file may have, such as "audio.volume"."""
    top = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    types = {name: top[name] for name in ("table", "language", "names")} | {"packs": _Paths}
    for heading in ("audio", "pace", "phones", "screen", "serial", "strip"):
        types |= {f"{heading}.{field.name}": field.type for field in msgspec.structs.fields(top[heading])}
    for game, entry in GAMES.items():
        heading = _as_key(options_heading(game))
        types |= {f"{heading}.{option.name}": option.type for option in entry.list_options()}
    for name, usual in msgspec.structs.asdict(Pins()).items():
        types[f"pins.{name}"] = _pin_list(len(usual)) if isinstance(usual, tuple) else _Pin
    return types


def _pin_list(count: int) -> Any:
    description = f"a list of {count} GPIO (BCM) numbers {_GPIO}"
    return Annotated[tuple[_Pin, ...], Meta(min_length=count, max_length=count, description=description)]


def _as_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def _flatten(table: dict[str, Any], keys: Collection[str], heading: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        key = heading + _as_key(name)
        key = "pace.defence" if key == "pace.defense" else key
        if isinstance(value, dict) and not heading and key not in keys:
            yield from _flatten(value, keys, key + ".")
        else:
            yield key, value


def _tidied(key: str, value: Any, kind: Any) -> Any:
    """The value as its type wants it, where a slip has only one meaning."""
    match key, value:
        case "audio.device", int() if type(value) is int and value >= 0:
            return str(value)
        case "audio.device", str():
            return value.strip() or None
        case "phones.listen", str():
            address = value.strip().lower().replace("localhost", "127.0.0.1")
            return address and str(ipaddress.ip_address(address))
        case "strip.address", str() if value.strip():
            split_address(value.strip())
            return value.strip()
        case "serial.ports", str():
            return _items([value])
        case _, str() if kind == tuple[str, ...]:
            return _tidied(key, value.split(","), kind)
        case _, str():
            return value.strip().lower()
        case _, list() if all(isinstance(item, str) for item in value):
            items = _items(value)
            if key == "names":
                return [" ".join(name.split()) for name in items]
            # Whether there are such cards is for the rules to say, since a pack may add some.
            return (
                items
                if key in ("packs", "serial.ports")
                else [_as_key(card).replace("_", "-") for card in items]
            )
    return value


def _items(written: list[str]) -> list[str]:
    """A curly quote closes nothing, so to TOML "Ben”, “Cleo" is one item."""
    items = [part.strip() for item in written for part in re.split(r"[\"'“”„‘’]\s?,\s*[\"'“”„‘’]", item)]
    for item in items:
        curly = len(re.findall("[“”„]", item))
        if not item or ((curly + item.count('"')) % 2 and curly) or re.search(r"[”’]\s*[,;]|”\s*“", item):
            raise ValueError("an item is empty, or its quotes could mean two things")
    return items
