"""A club's league: games, wins and rates between two days, in all and by side and by role."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, Self

from controller.config.names import name_key
from controller.games.registry import teller_for
from controller.scores.tally import Score, moderators_of, people_of, standings
from controller.storage import SavedGame, Status
from engine.errors import BadInput
from engine.messages import Message, Text

Kind = Literal["side", "role"]
_KINDS: tuple[Kind, ...] = ("side", "role")


class Days(NamedTuple):
    """Local days, both included. A game belongs to the day on which it began."""

    since: date = date.min
    until: date = date.max

    @classmethod
    def read(cls, since: str | None, until: str | None) -> Self:
        """Either may be empty. Raises BadInput, with a sentence."""
        days = cls(_day(since) if since else date.min, _day(until) if until else date.max)
        if days.since > days.until:
            backwards = Message("The first day, {since}, comes after the last, {until}.")
            raise BadInput(backwards(since=str(days.since), until=str(days.until)))
        return days

    def has(self, game: SavedGame) -> bool:
        return self.since <= date.fromtimestamp(game.began) <= self.until


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        fault = Message("“{typed}” is not a date. Write the year, the month and the day, as in 2026-09-30.")
        raise BadInput(fault(typed=typed[:40])) from None


@dataclass
class Split:
    """The games that were played on one side, or in one role. Both counts are by `name_key`."""

    kind: Kind
    game: str
    title: Text
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)


class League(NamedTuple):
    """`moderated` is how many of the `games` had a moderator. The sides come before the roles."""

    games: int
    moderated: int
    scores: list[Score]
    splits: list[Split]

    def scores_in(self, split: Split) -> list[Score]:
        """Most wins first."""
        keys = ((score.name, name_key(score.name)) for score in self.scores)
        found = [Score(name, split.games[key], split.wins[key]) for name, key in keys if key in split.games]
        return sorted(found, key=lambda score: (-score.wins, score.games))


def league_of(games: Iterable[SavedGame], days: Days) -> League:
    """A game counts only once its ending has been told, since until then its cards are secret."""
    counted = [game for game in games if game.status is Status.FINISHED and days.has(game)]
    splits: dict[tuple[Kind, str, str], Split] = {}
    for game in counted:
        _split_up(game, splits)
    in_order = sorted(splits, key=lambda key: (key[0] != "side", key[1], key[2].casefold()))
    moderated = sum(bool(moderators_of(game)) for game in counted)
    return League(len(counted), moderated, standings(counted), [splits[key] for key in in_order])


def _split_up(game: SavedGame, splits: dict[tuple[Kind, str, str], Split]) -> None:
    assert game.ending is not None
    teller = teller_for(game)
    for seat, name in people_of(game).items():
        player, has_won = name_key(name), seat in game.ending.winners
        for kind, title in zip(_KINDS, teller.played_as(game, seat), strict=True):
            if not title:
                continue
            if (key := (kind, game.setup.game, str(title))) not in splits:
                splits[key] = Split(kind, game.setup.game, title)
            splits[key].games[player] += 1
            splits[key].wins[player] += has_won
