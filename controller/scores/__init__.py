"""The people who play at this table: who comes often, and who has won what."""

from controller.scores.people import forget, regulars, remember_regular, rename, rename_tonight, spelling_of
from controller.scores.tally import Score, standings
from controller.scores.tonight import is_same_evening, tonights_games

__all__ = [
    "Score",
    "forget",
    "is_same_evening",
    "regulars",
    "remember_regular",
    "rename",
    "rename_tonight",
    "spelling_of",
    "standings",
    "tonights_games",
]
