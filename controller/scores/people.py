"""The regulars, and changing a name wherever it is stored."""

import re
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from controller.config.names import clean_name, name_key
from controller.scores.tally import moderators_of, people_of
from controller.scores.tonight import tonights_games
from controller.storage import SavedGame, Setup, Store
from controller.storage.records import Json
from engine.errors import BadInput
from engine.events import Seat
from hardware.signals import Device

# Stored as [name, spelling] pairs, the latest to play first.
_KEY: Final = "regulars"
MOST_REGULARS: Final = 100


def regulars(store: Store) -> list[str]:
    """The names that people have sat down under, the latest first."""
    return [name for name, _ in _load(store)]


def spelling_of(store: Store, name: str) -> str:
    """How the voice should read this name: as its owner respelt it, or else as it is written."""
    return _respelling(store, name) or name


def remember_regular(store: Store, name: str, spelling: str | None = None) -> None:
    """Without a spelling the stored one stays. An empty one goes back to the name as it is written."""
    spelling = _respelling(store, name) if spelling is None else spelling
    latest = (name, "" if spelling == name else spelling)
    store.remember(_KEY, [latest, *_without(_load(store), name)][:MOST_REGULARS])


def rename(store: Store, games: Sequence[SavedGame], old: str, new: str) -> int:
    """Change a name in these games and among the regulars. Return how many games had it.

    If `new` is known already, the two become one player, unless they ever sat at the same game.
    """
    new = clean_name(new)
    is_another = name_key(new) != name_key(old)
    if game := _game_with_both(games, old, new):
        raise BadInput(f"{old} and {new} both played in game {game.id}, so they cannot be one player")
    count = _replace_in_games(store, games, old, new)
    _replace_in_lobbies(store, old, new)
    known = _load(store)
    if is_another and _without(known, new) != known:
        known = _without(known, old)
    # A respelling belongs to the name that it was made for.
    renamed = (new, "" if is_another else _respelling(store, old))
    store.remember(_KEY, [renamed if name_key(each[0]) == name_key(old) else each for each in known])
    return count


def rename_tonight(store: Store, device: Device, old: str, new: str) -> None:
    """A player who changes their name keeps this evening's games, unless `new` sat beside them in one.

    A device that has not played under `old` has only mistyped somebody else's name.
    """
    games = tonights_games(store)
    played = (zip(game.setup.table["devices"], game.setup.names, strict=False) for game in games)
    if any((device, old) in seats for seats in played) and not _game_with_both(games, old, new):
        _replace_in_games(store, games, old, new)


def forget(store: Store, games: Sequence[SavedGame], name: str) -> int:
    """Take a name out of these games, which keep the seat, and the regulars. Return how many games had it."""
    count = _replace_in_games(store, games, name, "")
    _replace_in_lobbies(store, name, "")
    store.remember(_KEY, _without(_load(store), name))
    return count


def _game_with_both(games: Sequence[SavedGame], one: str, other: str) -> SavedGame | None:
    both = {name_key(one), name_key(other)}
    shared = (game for game in games if both <= set(map(name_key, game.setup.names)))
    return next(shared, None) if len(both) == 2 else None


def _replace_in_games(store: Store, games: Sequence[SavedGame], old: str, new: str) -> int:
    changed = []
    for game in games:
        setup = game.setup
        for seat, name in people_of(game).items():
            if name_key(name) == name_key(old):
                setup = _with_name(setup, seat, new)
        if name_key(old) in map(name_key, moderators := moderators_of(game)):
            moderators = [new if name_key(name) == name_key(old) else name for name in moderators]
            setup = replace(setup, table=setup.table | {"moderators": moderators})
        if setup is not game.setup:
            changed.append(replace(game, setup=setup))
    store.amend_games(changed)
    return len(changed)


def _with_name(setup: Setup, seat: Seat, name: str) -> Setup:
    """The log's undone lines are stored with names in them, as is an ending that was paused."""
    old = re.compile(rf"(?<!\w){re.escape(setup.names[seat - 1])}(?!\w)")

    def renamed(stored: Json) -> Json:
        if isinstance(stored, dict):
            values = {key: renamed(value) for key, value in stored.get("values", {}).items()}
            return stored | {"values": values, "parts": renamed(stored.get("parts", []))}
        if isinstance(stored, list):
            return list(map(renamed, stored))
        return old.sub(lambda _: name or f"Seat {seat}", stored) if isinstance(stored, str) else stored

    undone = [[after, [renamed(text), *rest]] for after, (text, *rest) in setup.table.get("undone", ())]
    names = (*setup.names[: seat - 1], name, *setup.names[seat:])
    table = {key: fact for key, fact in setup.table.items() if key != "paused"}
    return replace(setup, names=names, table=table | ({"undone": undone} if undone else {}))


def _replace_in_lobbies(store: Store, old: str, new: str) -> None:
    """The list of guests and the window's start screen would otherwise bring the old name back."""

    def changed(name: str) -> str:
        return new if name_key(name) == name_key(old) else name

    if company := store.recall("company"):
        for group in ("seated", "waiting"):
            company[group] = [
                (device, changed(name)) for device, name in company[group] if changed(name) or not name
            ]
        company.pop("ending", None)  # Its words may have the name.
        store.remember("company", company)
    if screen := store.recall("start screen"):
        store.remember(
            "start screen", screen | {"names": [changed(name) for name in screen.get("names", ())]}
        )


def _load(store: Store) -> list[tuple[str, str]]:
    return [(name, spelling) for name, spelling in store.recall(_KEY) or ()]


def _respelling(store: Store, name: str) -> str:
    return next((spelling for known, spelling in _load(store) if name_key(known) == name_key(name)), "")


def _without(known: list[tuple[str, str]], name: str) -> list[tuple[str, str]]:
    return [each for each in known if name_key(each[0]) != name_key(name)]
