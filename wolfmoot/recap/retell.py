"""Choosing a game, and the teller who knows it."""

import time

from controller.games.registry import GAMES, teller_for
from controller.recap.tale import Tale, printable
from controller.storage import Archive, SavedGame
from controller.storage.records import Entry
from engine.errors import BadInput
from engine.messages import Message, Text

NOTHING_HAPPENS = Message("Nothing happens.")


def title(game: SavedGame) -> Text:
    """A saved game that this version does not have is shown by its id."""
    kit = GAMES.get(game.setup.game)
    return kit.title if kit else printable(game.setup.game)


def retell(game: SavedGame, journal: list[Entry]) -> Tale:
    return teller_for(game)(game).tell(journal)


def date(game: SavedGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.began))


def find_game(archive: Archive, game_id: int | None, hint: str = "") -> SavedGame:
    """The game with this id, or else the last that was played to its end."""
    if game := archive.last_decided() if game_id is None else archive.game(game_id):
        return game
    folder, latest = archive.path.parent, archive.games(1)
    if archive.damaged:
        raise BadInput(f"that game cannot be read: part of {archive.path} is damaged")
    if not latest:
        raise BadInput(f"there are no games in {folder}{hint}")
    if game_id is not None:
        raise BadInput(f"there is no game {game_id} in {folder}; the latest is game {latest[0].id}")
    state = "was ended early, and can be named by its id" if latest[0].over else "is still running"
    raise BadInput(f"no game in {folder} has been played to its end; game {latest[0].id} {state}")
