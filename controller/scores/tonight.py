"""Which of the saved games belong to this evening."""

import time
from typing import Final

from controller.storage import SavedGame, Status, Store

# A break of this length ends an evening.
EVENING_SECONDS: Final = 6 * 3600


def is_same_evening(earlier: float, later: float) -> bool:
    """A Pi has no clock, and can start with an earlier time than it stopped at. That is no long break."""
    return later - earlier < EVENING_SECONDS


def tonights_games(store: Store) -> list[SavedGame]:
    """Those that were played to their end since the last long break, the latest first."""
    games, later = [], time.time()
    for game in store.recent_games():
        if game.status is Status.FINISHED and game.ended is not None:
            if not is_same_evening(game.ended, later):
                break
            games.append(game)
            later = game.ended
    return games
