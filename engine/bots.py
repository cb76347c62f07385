"""What every bot is, and the two that can play any game. A game's own are in its folder."""

from random import Random

from engine.events import Value
from engine.game import BACK, PASS, Question, Turn
from engine.messages import Text
from engine.view import View


class Bot:
    """Plays one seat from that seat's view, and nothing else. Whoever runs the game keeps the view fed.

    This one is the `pass` bot: it declines whatever can be declined.
    """

    # False promises that the bot reads only the seat from its view, remembers nothing, and keeps the
    # eagerness below. Long runs then spare it the news.
    watches = True

    def __init__(self, view: View, random: Random) -> None:
        self.view = view
        self.random = random

    def choose(self, turn: Turn, question: Question) -> Value | None:
        """An answer, or None to give none: to leave it to others, or to let a held choice stand."""
        return PASS if PASS in question.options else None

    def eagerness(self, turn: Turn, question: Question) -> float:
        """How soon to answer, from 0 (let others go first) to 1 (at once). It is asked before `choose`.

        It decides who has the floor when several are asked and the first answer wins.
        """
        return self.random.random()

    def remark(self, turn: Turn, question: Question, value: Value) -> Text:
        """A few words to say aloud with a public answer, or nothing. It is said to the whole table."""
        return ""


class RandomBot(Bot):
    """Picks uniformly, and leaves alone a choice that it has made."""

    watches = False

    def choose(self, turn: Turn, question: Question) -> Value | None:
        options = [option for option in question.options_for(self.view.seat) if option != BACK]
        return self.random.choice(options) if options and question.kind != "held" else None
