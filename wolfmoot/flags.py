"""The flags that several commands share, and the reading of their values."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec.structs import asdict, replace

from controller.config.settings import Settings, options_heading
from controller.languages import Languages
from controller.moderating.saved_decks import find_named
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.games import GAMES, entry_for, rules_for
from wolfmoot.saved_decks import DeckFolder

if TYPE_CHECKING:
    # mypy cannot follow an enum whose members are computed.
    GameName = StrEnum
else:
    GameName = StrEnum("GameName", {game: game for game in GAMES})


Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Folder for settings, tags and games. Default: yours.")
]
Sim = Annotated[bool, typer.Option("--sim", help="Use the simulator's folder, not the table's.")]
FindParts = Annotated[
    bool,
    typer.Option(
        "--find-parts",
        help="Open every USB serial port, to find a reader or a pixel string. This can reset a 3D printer.",
    ),
]
Language = Annotated[
    str | None,
    typer.Option(
        metavar="CODE", help="en, en-gentle, de, es, fr, zh, or one of yours. Default: the settings'."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
PACK = typer.Option("--pack", metavar="FILE", help="A pack of cards or roles. May be repeated.")
Packs = Annotated[list[Path] | None, PACK]
OPTION = typer.Option("--option", metavar="NAME=VALUE", help="A rule, as first_kill=never. May be repeated.")
RuleOptions = Annotated[list[str] | None, OPTION]


def languages_of(
    flag: str | None, settings: Settings, folder: Path | None, packs: Iterable[Path | str]
) -> Languages:
    """`--language` stands above the settings file."""
    return Languages(settings.language if flag is None else flag, folder, packs)


def named(given: Iterable[str] | None, known: Sequence[str], noun: str) -> list[str]:
    """Those of `known` that a flag names, with commas between or by being repeated."""
    names = [name for flag in given or () for name in flag.lower().replace(",", " ").split() or [flag]]
    for name in names:
        if name not in known:
            raise BadInput(f"there is no {noun} called {name!r}. The {noun}s are: {', '.join(known)}.")
    return [name for name in known if name in names]


def rule_options(given: Iterable[str]) -> dict[str, str]:
    """Each `--option NAME=VALUE`, by name. The game's rules check the names and the values."""
    options: dict[str, str] = {}
    for text in given:
        name, equals, value = (part.strip().lower() for part in text.partition("="))
        name = name.replace("-", "_")
        if not name or not equals:
            raise BadInput(f"--option takes NAME=VALUE, such as first_kill=never, not {text!r}")
        if name in options:
            raise BadInput(f"option {name} is given twice")
        options[name] = value
    return options


def given_options(options: Iterable[str], game: str, cards: Catalogues, folder: DeckFolder) -> dict[str, Any]:
    """The flags' options. A deck saved in `folder` brings its house rules, beneath the other flags."""
    lists = {option.name for option in entry_for(game).list_options() if isinstance(option.default, tuple)}
    typed = rule_options(options)
    given = {name: card_list(value) if name in lists else value for name, value in typed.items()}
    if "deck" not in typed.keys() & lists:
        return given
    if saved := find_named(folder.decks(game), typed["deck"]):
        return saved.options | {name: value for name, value in given.items() if name != "deck"}
    try:
        rules_for(game, {"deck": given["deck"]}, cards)
    except BadInput as fault:
        if hint := folder.hint(game, typed["deck"]):
            raise BadInput(f"{fault}{'' if str(fault).endswith('?') else '.'} {hint}") from None
    return given


def with_options(
    settings: Settings, options: Iterable[str], game: str, cards: Catalogues, folder: DeckFolder
) -> Settings:
    """`--option` stands above the settings file, and may name a pack's cards or a deck saved in `folder`."""
    given = given_options(options, game, cards, folder)
    read = given | asdict(rules_for(game, given, cards).options)
    checked = settings.options(game) | {name: read[name] for name in given}
    return replace(settings, rules=settings.rules | {options_heading(game): checked})


def card_list(written: str) -> tuple[str, ...]:
    """Card ids, from a list as people write it."""
    cards = (":".join(map(str.strip, card.lower().split(":"))) for card in re.split("[,;]", written))
    return tuple("-".join(card.split()) for card in cards if card)
