"""The `random` bot that can play any game."""

from engine.bots.base import Bot
from engine.events import Value
from engine.game import BACK, Question, Turn


class RandomBot(Bot):
    """Picks uniformly, and leaves alone a choice that it has made."""

    watches = False

    def choose(self, turn: Turn, question: Question) -> Value | None:
        options = [option for option in question.options_for(self.view.seat) if option != BACK]
        return self.random.choice(options) if options and question.kind != "held" else None
