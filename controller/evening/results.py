"""The last game's recap and the evening's standings, as pages show them."""

from controller import scores
from controller.games.registry import teller_for
from controller.moderating.all_secrets import chapters_of
from controller.seats.pages import Page
from controller.seats.phone_screens import RecapChapter, Standing
from controller.storage import SavedGame, Store
from controller.storage.records import Entry
from engine.messages import lines


class Results:
    """Both are worked out from the saved games. Without `earlier`, only from those of this run."""

    def __init__(self, store: Store, earlier: bool) -> None:
        self.recap: tuple[RecapChapter, ...] = ()
        self.standings: tuple[Standing, ...] = ()
        self._store = store
        self._not_ours = set() if earlier else {game.id for game in scores.tonights_games(store)}

    def update(self, with_recap: bool = True) -> None:
        """Only finished games are read, since a recap tells every secret."""
        store = self._store
        games = [game for game in scores.tonights_games(store) if game.id not in self._not_ours]
        self.standings = tuple(
            Standing(it.name, it.games, it.wins, it.sides, it.moderated, it.as_moderator)
            for it in scores.standings(games)
        )
        latest = store.latest()
        retold = with_recap and latest is not None and latest.id in (game.id for game in games)
        self.recap = recap_of(games[0], store.latest_journal()) if retold else ()


def recap_of(game: SavedGame, journal: list[Entry]) -> tuple[RecapChapter, ...]:
    return chapters_of(teller_for(game)(game).tell(journal))


def recap_pages(game: SavedGame, journal: list[Entry]) -> tuple[Page, ...]:
    """A page for each chapter, for a pod."""
    return tuple(Page(it.title, lines(*(line.text for line in it.lines))) for it in recap_of(game, journal))
