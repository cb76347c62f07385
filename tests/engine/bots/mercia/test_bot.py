"""What holds for a smart Mercia bot in any game."""

from random import Random

import pytest

from engine.bot_table import BotTable
from engine.game import BACK, Question, Turn
from engine.games import GAMES, make_bot, rules_for
from engine.mercia.bots import remarks
from engine.mercia.bots.bot import STRATEGIES, SmartMerciaBot
from engine.mercia.bots.villagers import VILLAGERS
from engine.mercia.catalogue import SHIPPED, Catalogue
from engine.mercia.events import Did
from engine.packs import Choice, Secret, Villager, another_player
from tests.engine.bots.mercia.situations import Scene
from tests.engine.mercia.table import random_table


def test_every_action_has_a_strategy():
    assert STRATEGIES.keys() == SHIPPED.actions.keys()


@pytest.mark.parametrize("seed", range(0, 24, 5))
def test_in_a_disorderly_game_a_fresh_bot_answers_as_one_that_sat_through_it(seed):
    table = random_table(seed)
    seated = [SmartMerciaBot(view, Random()) for view in table.views]
    for _ in table.play(Random(seed), leaving=0.01):
        for question in table.game.questions:
            seat, turn = question.seats[-1], table.game.turn
            answers = set()
            for bot in (seated[seat], seated[seat], SmartMerciaBot(table.views[seat], Random())):
                bot.random.seed(seed)
                answers.add(bot.choose(turn, question))
            (answer,) = answers
            assert answer is None if question.kind == "held" else answer in set(question.options) - {BACK}


def test_making_a_bot_draws_no_chance():
    """The simulated table seeds a bot only when it asks it something."""
    rules, random = rules_for("mercia"), Random(1)
    make_bot("smart", rules, rules.view(1), random)
    assert random.getstate() == Random(1).getstate()


class Mixed(BotTable):
    def _bot(self, kind, seat):
        return super()._bot("smart" if seat % 2 else "random", seat)


def test_smart_beats_random():
    table = Mixed(GAMES["mercia"], rules_for("mercia"), 6, "smart", Random(0))
    winners = [seat % 2 for seed in range(80) for seat in table.play(seed).events[-1].winners]
    assert winners.count(1) > 1.4 * winners.count(0)


class Miller(Villager):
    name = "Miller"
    number = 18
    effect = "Target another player, and name a grain."
    second_secret = True
    targets = another_player

    def choices(self, game, move):
        return Choice("grain", ("rye", "oats"))

    async def act(self, game, move):
        game.show_secret(move.me, move.target)


class Witch(Secret):
    name = "Witch"
    count = 8
    effect = "Choose a count."

    def choices(self, game, move):
        return Choice("count", (11, 12))

    async def act(self, game, move):
        pass


def test_cards_from_a_pack_are_played():
    deal = "miller:witch:sinner artist:cultist scholar:cultist jester:martyr barkeep:werewolf"
    scene = Scene(deal, cards=Catalogue([*SHIPPED, Miller(), Witch()]))
    while not scene.game.over:
        asked = [question for question in scene.game.questions if question.kind != "held"]
        if asked:
            scene.plays(asked[0].seats[0])
        else:
            scene.make("close" if scene.game.turn else "proceed")
    assert {"miller", "witch"} <= {event.action for event in scene.events if isinstance(event, Did)}


@pytest.mark.parametrize("action", [*VILLAGERS, "douse", "bucket", "silver-dagger", "pass"])
def test_a_day_action_has_several_lines_at_just_one_step(action):
    turn, kind = Turn("day", 1), STRATEGIES[action].kind if action in STRATEGIES else "seat"
    first = remarks.lines(turn, Question(1, "action", (1,), (action,)), action)
    second = remarks.lines(turn, Question(2, kind, (1,), (7,), action=action), 7)
    assert bool(first) != bool(second) and len(set(first + second)) >= 3


@pytest.mark.parametrize(
    ("turn", "kind", "action", "value"),
    [
        (Turn("day", 1), "count", "courtesan", 8),
        (Turn("vote", 2), "vote", "dissident", "yes"),
        (Turn("phantom", 1), "phantom", "", "pass"),
        (Turn("count", count=8), "action", "", "pass"),
        (Turn("count", count=8), "seat", "werewolf", 2),
    ],
)
def test_nothing_is_said_with_a_private_answer(turn, kind, action, value):
    assert remarks.lines(turn, Question(1, kind, (1,), (value,), action=action), value) == []


def test_a_remark_is_the_same_whatever_the_secret():
    said = set()
    for mine, theirs in (("werewolf", "lover"), ("lover", "werewolf")):
        scene = Scene(f"priest:{mine} artist:cultist scholar:cultist jester:martyr barkeep:{theirs}")
        scene.day(1, 1, "priest")
        bot, question = scene.bot(1), scene.game.question_for(1)
        bot.choose(scene.game.turn, question)
        said.add(bot.remark(scene.game.turn, question, 3))
    assert len(said) == 1 and "seat 3" in str(said.pop())
