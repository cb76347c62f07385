"""Works the league out when the host's page asks, away from the loop, and offers it to be fetched."""

import asyncio
from collections.abc import Callable, Sequence

from controller.games.registry import GAMES
from controller.moderating.parts import TableParts
from controller.scores import Score
from controller.scores.league import Days, League, Split, league_of
from controller.scores.league_csv import as_csv
from controller.seats.league_view import LeagueLink, LeagueRow, LeagueTable, LeagueView
from controller.seats.phones import PhoneSeats
from controller.seats.screens import encode
from controller.storage import SavedGame
from engine.messages import Language, Message, Text, sentences
from hardware.phones.messages import ShowLeague


class LeagueMaker:
    def __init__(self, parts: TableParts, seats: PhoneSeats) -> None:
        self.link: LeagueLink | None = None
        self._store, self._languages, self._seats = parts.store, parts.languages, seats
        self._wanted: tuple[int, Days, Language] | None = None
        self._task: asyncio.Task[None] | None = None

    def ask(self, request: ShowLeague) -> None:
        """One is made at a time, and of those that wait only the latest. Raises BadInput for a bad date."""
        language = self._languages[self._seats.driver.languages.matching(request.language)]
        self._wanted = request.id, Days.read(request.since, request.until), language
        if self._task is None or self._task.done():
            self._task = asyncio.get_running_loop().create_task(self._make_all())

    async def _make_all(self) -> None:
        while self._wanted is not None:
            (request, days, language), self._wanted = self._wanted, None
            read = self._store.every_game()
            if isinstance(asyncio.get_running_loop(), asyncio.BaseEventLoop):
                json, csv = await asyncio.to_thread(_files, read, days, language)
            else:
                json, csv = _files(read, days, language)  # A simulated loop has no threads.
            offer = self._seats.driver.downloads.offer
            self.link = LeagueLink(request, offer("league.json", json), offer("league.csv", csv))
            self._seats.refresh()


def _files(read: Callable[[], list[SavedGame]], days: Days, language: Language) -> tuple[bytes, bytes]:
    league = league_of(read(), days)
    return encode(_view(league), language), as_csv(league)


def _view(league: League) -> LeagueView:
    several_games = len({split.game for split in league.splits}) > 1
    tables = [
        LeagueTable(split.kind, _title(split, several_games), _rows(league.scores_in(split)))
        for split in league.splits
    ]
    return LeagueView(
        _about(league), (LeagueTable("all", Message("All games"), _rows(league.scores)), *tables)
    )


def _title(split: Split, several_games: bool) -> Text:
    if not (several_games and split.game in GAMES):
        return split.title
    return Message("{game}: {card}")(game=GAMES[split.game].title, card=split.title)


def _rows(scores: Sequence[Score]) -> tuple[LeagueRow, ...]:
    return tuple(
        LeagueRow(it.name, it.games, it.wins, it.percent, it.moderated, it.as_moderator) for it in scores
    )


def _about(league: League) -> Text:
    if not league.scores:
        return Message("No game with named players was played to its end on those days.")
    games = Message("{n} game was played to its end.", plural="{n} games were played to their end.")
    moderated = Message("{n} game had a moderator.", plural="{n} games had a moderator.")
    return sentences(games(n=league.games), moderated(n=league.moderated) if league.moderated else "")
