"""The registry: all that the engine knows of a game comes from its entry."""

from random import Random

import pytest

from engine import codec
from engine.bot_table import BotTable
from engine.chance import Chance
from engine.entry import GameEntry, NoOptions
from engine.errors import BadInput
from engine.events import EVERYONE, Ended, Event
from engine.game import PASS, Game, State, Turn, reply
from engine.games import GAMES, make_bot, rules_for
from engine.rules import Deal
from engine.story.parser import parse
from engine.story.story import StoryError
from engine.story_runner import play
from engine.view import View


class ToyPicked(Event, frozen=True):
    value: int | str


class Toy(Game):
    async def chapter(self):
        self.open(Turn("pick"), self.question("pick", (1,), (2, 3, PASS)))
        _, value = await reply()
        self.state.winners = () if value == PASS else (value,)
        self.events += [ToyPicked(EVERYONE, value), Ended(EVERYONE, self.state.winners, "", ())]


class ToyRules:
    id, fingerprint, options, view = "toy", "toy 1", NoOptions(), View

    def deal(self, seats, chance):
        return Deal(("pawn",) * seats)

    def start(self, deal, chance):
        return Toy(State(), chance)


@pytest.fixture
def toy(monkeypatch):
    entry = GameEntry(
        id="toy", make_rules=lambda options, cards: ToyRules(), seats=range(5, 6), events_module=__name__
    )
    monkeypatch.setitem(GAMES, "toy", entry)
    return rules_for("toy")


@pytest.mark.parametrize(("kind", "picks"), [("pass", {PASS}), ("random", {2, 3, PASS})])
def test_a_new_game_is_played_by_the_common_bots(toy, kind, picks):
    table = BotTable(GAMES["toy"], toy, 5, kind, Random(0))
    assert {table.play(seed).events[0].value for seed in range(30)} == picks


def test_games_that_are_played_side_by_side_come_back_in_the_order_of_their_seeds():
    rules, seeds = rules_for("werewolf"), range(20)
    games = list(BotTable(GAMES["werewolf"], rules, 9, "random", Random(0)).play_many(seeds))
    assert len({game.last_phase for game in games}) > 1
    assert [game.deal for game in games] == [rules.deal(9, Chance(seed)).hands for seed in seeds]
    assert all(game.events[-1].cards == game.deal for game in games)


def test_a_new_games_events_are_read_back(toy):
    assert codec.decode(codec.encode(ToyPicked(EVERYONE, 2))) == ToyPicked(EVERYONE, 2)


def test_what_a_game_lacks_is_refused(toy):
    with pytest.raises(BadInput, match=r"toy has no 'smart' bots; there are pass, random$"):
        make_bot("smart", toy, toy.view(1), Random(0))
    with pytest.raises(StoryError, match="toy has no stories"):
        play(parse("game toy\ndeal pawn pawn pawn pawn pawn\n"))


def test_an_unknown_game_is_refused():
    with pytest.raises(BadInput, match="there is no game 'toy'; there are werewolf, mercia, mercia-box"):
        rules_for("toy")


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_declares_the_options_that_its_rules_read(game):
    rules = rules_for(game)
    assert (rules.id, rules.options) == (game, GAMES[game].options())


def test_options_are_listed_with_their_defaults_and_values():
    assert [(each.name, each.default, each.values) for each in GAMES["mercia"].list_options()] == [
        ("phantoms", False, (False, True)),
        ("true_love", False, (False, True)),
        ("secrets", (), ()),
        ("night", "called", ("called", "together")),
    ]
    assert set(GAMES["werewolf"].list_options()[0].values) == {"always", "auto", "never"}
