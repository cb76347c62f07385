"""Set a scene by hand, then ask a smart bot what it would do."""

from random import Random

from engine.game import Turn
from engine.mercia.bots.bot import SmartMerciaBot
from tests.engine.mercia.table import Table


class Scene(Table):
    def until(self, phase, seat=0, count=0):
        """Everybody passes until that seat's Day turn, or that count."""
        self.go_to_phase(phase)
        self.go_to(Turn("count", count=count) if count else Turn("day", seat))

    def day(self, number, seat, *answers):
        self.until(f"day {number}", seat=seat)
        self.say(seat, *answers)

    def night(self, number, count, seat, *answers):
        self.until(f"night {number}", count=count)
        self.say(seat, *answers)

    def give(self, seat, thing):
        self.game.village.give(seat, thing)
        self._hear()

    def bot(self, seat, seed=0):
        return SmartMerciaBot(self.views[seat], Random(seed))

    def plays(self, seat, seed=0):
        """Let a fresh bot take the seat's turn, and return its answers."""
        bot, turn, answers = self.bot(seat, seed), self.game.turn, []
        while self.game.turn is turn and (question := self.game.question_for(seat)):
            if (answer := bot.choose(turn, question)) is None:
                break
            answers.append(answer)
            self.say(seat, answer)
            if question.kind == "vote":
                break
        return answers

    def odds(self, seat, other, card):
        return self.bot(seat)._mind().odds[other][card]
