"""Renaming and forgetting a player. Each returns what to tell the user."""

import difflib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from controller import scores
from controller.config.names import clean_name, name_key
from controller.config.settings import FILE_NAME, load_settings
from controller.scores.tally import moderators_of, people_of
from controller.storage import Archive, SavedGame, Store
from controller.voice.name_cache import NameCache
from engine.errors import BadInput
from wolfmoot.console import counted
from wolfmoot.outputs import open_store


def rename(folder: Path, old: str, new: str) -> str:
    new, note = clean_name(new), _still_in_settings(folder, old)
    with _changing(folder, old) as (store, games):
        count = scores.rename(store, games, old, new)
    return f"{old} is now {new}, in {counted(count, 'game')}.{note}"


def forget(folder: Path, name: str) -> str:
    note = _still_in_settings(folder, name)
    with _changing(folder, name) as (store, games):
        NameCache(folder).discard({name, scores.spelling_of(store, name)})
        count = scores.forget(store, games, name)
    return f"{name} is forgotten, and is only a seat in {counted(count, 'game')}.{note}"


@contextmanager
def _changing(folder: Path, name: str) -> Iterator[tuple[Store, list[SavedGame]]]:
    if not folder.exists():
        raise BadInput(f"there are no games or players in {folder}")
    with open_store(folder, "the change", threaded=True) as store:
        with Archive(folder) as archive:
            games = archive.games()
        if archive.damaged:
            print(f"wolfmoot: warning: part of {archive.path} is damaged, and stays so", file=sys.stderr)
        everyone = [*(each for game in games for each in people_of(game).values()), *scores.regulars(store)]
        everyone += [each for game in games for each in moderators_of(game) if each]
        known = {name_key(each): each for each in everyone}
        if name_key(name) not in known:
            near = difflib.get_close_matches(name_key(name), known, 1)
            mend = f"did you mean {known[near[0]]}?" if near else "--players lists those who have"
            raise BadInput(f"nobody called {name!r} has played here; {mend}")
        yield store, games


def _still_in_settings(folder: Path, name: str) -> str:
    is_listed = name_key(name) in map(name_key, load_settings(folder).names)
    return f" The name is in {folder / FILE_NAME} too: change it there." * is_listed
