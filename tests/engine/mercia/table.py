"""A game of Mercia with a view for every seat, played by hand or at random."""

from random import Random

from engine.chance import Chance
from engine.game import BACK, PASS, YES
from engine.mercia.catalogue import SHIPPED
from engine.mercia.events import CardFailed
from engine.mercia.rules import MerciaRules
from engine.rules import Deal


class Table:
    def __init__(self, deal, options=None, seed=0, cards=None, views=True):
        self.rules = MerciaRules(options or {}, cards or SHIPPED)
        self.chance = Chance(seed)
        self.deal = self.rules.deal(deal, self.chance).hands if isinstance(deal, int) else tuple(deal.split())
        self.rules.check(Deal(self.deal))
        self.game = self.rules.start(Deal(self.deal), self.chance)
        self.views = [self.rules.view(seat) for seat in range(len(self.deal) + 1)] if views else []
        self.may_fail = False
        self.events, self.moves, self.news = [], [], []
        self._hear()

    def make(self, *move):
        """`proceed`, `close`, `leave SEAT` or `answer SEAT VALUE`."""
        self.moves.append(move)
        if move[0] == "answer":
            self.game.answer(self.open_to(move[1]).number, *move[1:])
        else:
            getattr(self.game, move[0])(*move[1:])
        self._hear()

    def _hear(self):
        self.news = self.game.take_events()
        self.events += self.news
        assert self.may_fail or not [event for event in self.news if type(event) is CardFailed]
        for view in self.views:
            view.hear_all(self.news)

    def say(self, seat, *values):
        for value in values:
            self.make("answer", seat, value)

    def open_to(self, seat):
        """The seat's question, which may be a pick that is being put again."""
        return next(question for question in self.game.answerable if seat in question.seats)

    def asked(self, seat):
        question = self.game.question_for(seat)
        return question and (question.kind, *question.options)

    def go_to(self, turn):
        """Everybody passes until this turn has begun."""
        while self.game.turn != turn:
            self.make("close" if self.game.turn else "proceed")

    def go_to_phase(self, phase):
        while self.game.state.phase != phase:
            self.make("close" if self.game.turn else "proceed")

    def play(self, random: Random, leaving=0.0):
        """Yields after each random move, to the game's end."""
        for _ in range(5000):
            if self.game.over:
                return
            self.make(*random_move(self.game, random, leaving))
            yield
        raise AssertionError("the game does not end")

    def finish(self, random, leaving=0.0):
        for _ in self.play(random, leaving):
            pass
        return self


def random_move(game, random, leaving=0.0):
    """Keen to act, but it also passes, runs out of time and changes its mind."""
    if random.random() < leaving and game.present():
        return "leave", random.choice(game.present())
    if game.turn is None:
        return ("proceed",)
    questions = [each for each in game.questions if each.kind != "held" or random.random() < 0.1]
    if not questions or random.random() < 0.05:
        return ("close",)
    question = random.choice(questions)
    keen = (
        [YES] if question.kind == "vote" else [o for o in question.options if o not in (BACK, PASS, "douse")]
    )
    options = keen if keen and random.random() < 0.8 else question.options
    return "answer", random.choice(question.seats), random.choice(options)


def random_table(seed, night="called", **more):
    """Every size comes with Phantoms on and off in 24 seeds."""
    options = {"phantoms": seed // 12 % 2 == 0, "true_love": seed % 5 == 0, "night": night}
    return Table(5 + seed % 12, options, seed, **more)
