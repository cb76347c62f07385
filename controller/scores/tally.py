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
    # How many of those games had a moderator, and how many games this player has moderated.
    moderated: int = 0
    as_moderator: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


def standings(games: Iterable[SavedGame]) -> list[Score]:
    """Most wins first. Only decided games count, so the scores never hold a secret."""
    scores: dict[str, Score] = {}

    def score_of(name: str) -> Score:
        """It goes by the latest spelling."""
        score = scores.get(key := name_key(name)) or scores.setdefault(key, Score(name))
        score.name = name
        return score

    for game in sorted((game for game in games if game.ending), key=lambda game: game.id):
        for name in filter(None, moderators_of(game)):
            score_of(name).as_moderator += 1
        for seat, name in people_of(game).items():
            _count(score_of(name), game, seat)
    return sorted(scores.values(), key=lambda it: (-it.wins, not it.games, it.games, name_key(it.name)))


def _count(score: Score, game: SavedGame, seat: Seat) -> None:
    score.games += 1
    score.moderated += bool(moderators_of(game))
    if game.ending and seat in game.ending.winners:
        score.wins += 1
        if side := teller_for(game).side_of(game, seat):
            sides = score.sides | {side: score.sides.get(side, 0) + 1}
            score.sides = dict(sorted(sides.items(), key=lambda it: (-it[1], str(it[0]))))


def people_of(game: SavedGame) -> dict[Seat, str]:
    """The seats that had a name, and were not played by a bot."""
    bots = game.setup.table.get("bots", ())
    return {seat: name for seat, name in enumerate(game.setup.names, 1) if name and seat not in bots}


def moderators_of(game: SavedGame) -> list[str]:
    """The people who moderated it, if any did. One who gave no name is empty."""
    return list(dict.fromkeys(game.setup.table.get("moderators", ())))
