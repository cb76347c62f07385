"""Werewolf's `random` bot."""

from math import floor

from engine.bots import Bot
from engine.events import Value
from engine.game import NO, YES, Question, Turn


class RandomWerewolfBot(Bot):
    """Picks uniformly, always seconds, and votes yes three times in four. The exact odds assume this play.

    It is always ready to point, and takes one chance in ten to make a claim or use a power by day.
    """

    watches = False

    def choose(self, turn: Turn, question: Question) -> Value | None:
        if question.kind == "vote":
            return YES if self.random.random() < 0.75 else NO
        if question.kind == "ready":
            return YES
        if question.aside and self.random.random() < 0.9:
            return None
        options = question.options_for(self.view.seat) if question.others else question.options
        return options[floor(self.random.random() * len(options))]
