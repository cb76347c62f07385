"""Choosing a past game, and telling it: as a tale to read, or as a story that plays it again."""

import time

from controller.games.registry import GAMES, kit_for, teller_for
from controller.recap.story_writer import as_story_text
from controller.recap.tale import Tale, printable
from controller.storage import Archive, SavedGame
from controller.storage.records import Entry, standing
from engine.errors import BadInput
from engine.games import entry_for
from engine.messages import Message, Text
from engine.rules import OWN_CARDS_OPTION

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


def write_story(game: SavedGame, journal: list[Entry]) -> str:
    """What was taken back is left out, and so are the names."""
    setup = game.setup
    if (story_writer := kit_for(setup.game).story_writer) is None:
        why = ", since its players resolve their own cards" if entry_for(setup.game).why_not_refereed else ""
        raise BadInput(f"{setup.game} has no stories{why}")
    if setup.options.get(OWN_CARDS_OPTION):
        raise BadInput(f"game {game.id} has no story, since a moderator ruled on a card of their own")
    writer = story_writer(len(setup.deal))
    writer.read_journal(standing(journal))
    head = [f"game {setup.game}", f"deal {' '.join(setup.deal)}"]
    if setup.spare and story_writer.writes_spare_cards:
        head.append(f"spare {' '.join(setup.spare)}")
    head += [
        f"option {name} {text}" for name, value in setup.options.items() if (text := as_story_text(value))
    ]
    if game.ending:
        tail = ["expect over", f"expect at {game.phase}"]
        tail.append(f"expect winners {as_story_text(game.ending.winners) or 'none'}")
    else:
        tail = ["# The host ended the game here.", f"stop {writer.next_phase()}"]
    return (
        "\n\n".join("\n".join(part) for part in (head, writer.chances, *writer.moves(), tail) if part) + "\n"
    )
