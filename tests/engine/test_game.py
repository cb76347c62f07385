import msgspec
import pytest

from engine.chance import Chance
from engine.errors import BadInput, GameFailed, Refused
from engine.game import Game, Question, State, Turn, reply
from engine.games import rules_for
from engine.rules import read_options


class Broken(Game):
    async def chapter(self):
        self.open(Turn("pick"), self.question("pick", (1,), (2, 3)))
        await reply()
        raise ValueError("seat 2 is the wolf")


def test_a_rule_that_raises_kills_the_game_and_tells_no_secret():
    game = Broken(State(), Chance(0))
    game.proceed()
    with pytest.raises(GameFailed) as failure:
        game.answer(1, 1, 2)
    assert "wolf" not in str(failure.value)
    assert isinstance(failure.value.__cause__, ValueError)
    for move in (
        game.proceed,
        game.close,
        game.checkpoint,
        lambda: game.leave(1),
        lambda: game.answer(1, 1, 2),
    ):
        with pytest.raises(Refused):
            move()


def test_a_running_chapter_can_be_neither_saved_nor_started_again():
    game = Broken(State(), Chance(0))
    game.proceed()
    for move in (game.proceed, game.checkpoint):
        with pytest.raises(Refused):
            move()


def test_a_question_about_others_leaves_out_the_seat_asked():
    question = Question(1, "nominate", (1, 2, 9), (1, 2, 3), others=True)
    assert [question.options_for(seat) for seat in question.seats] == [(2, 3), (1, 3), (1, 2, 3)]


class Options(msgspec.Struct):
    true_love: bool = False
    secrets: tuple[str, ...] = ()


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ({"True-Love": " TRUE "}, Options(true_love=True)),
        ({"true_love": "yes"}, Options(true_love=True)),
        ({"true_love": "off"}, Options()),
        ({"secrets": "Sinner"}, Options(secrets=("sinner",))),
        ({"secrets": "sinner, lonely-heart;slayer"}, Options(secrets=("sinner", "lonely-heart", "slayer"))),
        ({"secrets": ["sinner"], "true_love": True}, Options(True, ("sinner",))),
    ],
)
def test_options_are_read_as_people_type_them(given, wanted):
    assert read_options(Options, "mercia", given) == wanted


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", {}, "no game 'chess'"),
        ("werewolf", {"wolves": "3"}, "it has first_kill, call_dead_seer"),
        ("werewolf", {"first_kill": "often"}, "it takes always or auto or never"),
        ("werewolf", {"call_dead_seer": "maybe"}, "it takes true or false"),
    ],
)
def test_a_wrong_game_or_option_is_named(game, options, message):
    with pytest.raises(BadInput, match=message):
        rules_for(game, options)


@pytest.mark.parametrize("answers", [{1: "yes", 9: "yes"}, {1: "yes", 2: "maybe"}])
def test_ballots_that_are_cast_together_are_each_checked(answers):
    game = Game(State(), Chance(0))
    with pytest.raises(Refused, match="no ballot is open"):
        game.cast_ballots(answers)
    ballots = game.open_ballot(Turn("vote"), game.question("vote", (1, 2), ("yes", "no")))
    with pytest.raises(Refused, match=r"not being asked|not one of"):
        game.cast_ballots(answers)
    assert set(ballots.items()) <= {(1, "yes")}
