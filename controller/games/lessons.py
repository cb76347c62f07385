"""Each game's lesson."""

from collections.abc import Callable
from typing import Any, Final

from controller.games.box import briefing as box
from controller.games.mercia import briefing as mercia
from controller.games.werewolf import briefing as werewolf
from controller.moderating.choices import GameProfile
from controller.moderating.lesson import Lesson, Topic
from controller.wording import rules as words
from engine.box.rules import BoxRules
from engine.mercia.rules import MerciaRules
from engine.rules import Rules
from engine.werewolf.rules import WerewolfRules

_LESSONS: Final[dict[str, Callable[[Any, int], Lesson]]] = {
    WerewolfRules.id: werewolf.lesson,
    MerciaRules.id: mercia.lesson,
    BoxRules.id: box.lesson,
}


def lesson_for(game: GameProfile, rules: Rules, seats: int) -> Lesson:
    """A game that has no lesson of its own is taught by its profile's `briefing`, all of it aloud."""
    if game.id in _LESSONS:
        return _LESSONS[game.id](rules, seats)
    lines = [each() for each in game.briefing]
    return Lesson([Topic(words.THE_GAME, lines)], lines)
