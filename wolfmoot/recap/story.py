"""A past game as a story that plays it again. What was taken back is left out, and so are the names."""

from controller.games.registry import kit_for
from controller.recap.story_writer import as_story_text
from controller.storage import SavedGame
from controller.storage.records import Entry, standing
from engine.errors import BadInput
from engine.games import entry_for


def write_story(game: SavedGame, journal: list[Entry]) -> str:
    setup = game.setup
    if (story_writer := kit_for(setup.game).story_writer) is None:
        why = ", since its players resolve their own cards" if entry_for(setup.game).why_not_refereed else ""
        raise BadInput(f"{setup.game} has no stories{why}")
    writer = story_writer(len(setup.deal))
    writer.read_journal(standing(journal))
    head = [f"game {setup.game}", f"deal {' '.join(setup.deal)}"]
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
