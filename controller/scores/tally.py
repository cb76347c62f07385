"""Games and wins for each player, worked out from the saved games. No score is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from controller.config.names import name_key
from controller.games.registry import teller_for
from controller.storage import SavedGame
from engine.events import Seat
from engine.messages import Text


@dataclass
class Score:
    name: str
    games: int = 0
    wins: int = 0
    # Wins by side, as `Village`. A win whose side the table never learned is only in `wins`.
    sides: dict[Text, int] = field(default_factory=dict)


def standings(games: Iterable[SavedGame]) -> list[Score]:
    """Most wins first. Only decided games count, so the scores never hold a secret."""
    scores: dict[str, Score] = {}
    for game in sorted(games, key=lambda game: game.id):
        for seat, name in people_of(game).items() if game.ending else ():
            score = scores.setdefault(name_key(name), Score(name))
            score.name = name
            _count(score, game, seat)
    return sorted(scores.values(), key=lambda it: (-it.wins, it.games, name_key(it.name)))


def _count(score: Score, game: SavedGame, seat: Seat) -> None:
    score.games += 1
    if game.ending and seat in game.ending.winners:
        score.wins += 1
        if side := teller_for(game).side_of(game, seat):
            sides = score.sides | {side: score.sides.get(side, 0) + 1}
            score.sides = dict(sorted(sides.items(), key=lambda it: (-it[1], str(it[0]))))


def people_of(game: SavedGame) -> dict[Seat, str]:
    """The seats that had a name, and were not played by a bot."""
    bots = game.setup.table.get("bots", ())
    return {seat: name for seat, name in enumerate(game.setup.names, 1) if name and seat not in bots}
