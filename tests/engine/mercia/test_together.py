"""What holds in every night together, checked over seeded random games."""

from collections import Counter
from random import Random

import pytest

from controller.config.packs import load_packs
from engine import codec
from engine.chance import Chance
from engine.errors import BadInput
from engine.events import NOBODY, Ended
from engine.game import Turn
from engine.games import rules_for
from engine.mercia import events as e
from engine.mercia.catalogue import SHIPPED, cards_in
from engine.mercia.together import picks_in
from tests.engine.mercia.table import Table, random_table
from tests.engine.mercia.test_properties import check_conserved

TOGETHER = {"night": "together"}
PACK = """
from engine.packs import Choice, Secret, another_player

class Oracle(Secret):
    name, count, effect, goal, look = "Oracle", 2, "Look, and then choose.", "None.", True
    targets = another_player

    def choices(self, game, move):
        return Choice("count", (1, 2))

    async def act(self, game, move):
        game.show_secret(move.me, move.target)
        if await game.confirm(move):
            game.add("fire", move.choice)
"""


def play_round(table, random):
    """Everybody answers all that they are asked. Gives each seat's questions."""
    game, turn, asked = table.game, table.game.turn, {}
    while game.questions:
        question = random.choice(game.questions)
        asked.setdefault(question.seats[0], []).append(question)
        table.make("answer", question.seats[0], random.choice([question.options[0], *question.options]))
        assert game.turn is turn and not [event for event in table.news if event.to is None]
    return asked


@pytest.mark.parametrize("seed", range(24))
def test_everybody_makes_the_same_number_of_picks_from_menus_of_one_length(seed):
    table, random, rounds = random_table(seed, "together"), Random(seed), Counter()
    game, public = table.game, table.views[0]
    for _ in table.play(random):
        if game.turn and game.turn.kind == "round" and not rounds[public.round, game.turn.count]:
            rounds[public.round, game.turn.count] += 1
            asked = play_round(table, random)
            assert sorted(asked) == sorted({*public.living, *public.phantoms})
            assert {len(questions) for questions in asked.values()} == {(2, 2, 3)[game.turn.count - 1]}
            ring = {
                seat
                for seat, view in enumerate(table.views)
                if "vampiric-ring" in view.board.items.get(seat, ())
            }
            plain = [seat for seat in asked if seat not in ring and not public.board.items.get(seat)]
            assert len({len(asked[seat][0].options) for seat in plain}) <= 1
    assert rounds or public.round == 1


@pytest.mark.parametrize("seed", range(100, 124))
def test_a_game_with_leavers_ends_and_is_the_same_when_restored(seed):
    whole = random_table(seed, "together").finish(Random(seed), leaving=0.004)
    check_conserved(whole)
    assert isinstance(whole.events[-1], Ended)
    assert [codec.decode(codec.encode(event)) for event in whole.events] == whole.events
    again = random_table(seed, "together", views=False)
    for move in whole.moves:
        if again.game.turn is None:
            again.game = again.rules.restore(again.game.checkpoint(), Chance(-1, whole.chance.outcomes))
        again.make(*move)
    assert again.events == whole.events


DEAL = "knight:werewolf bishop:cultist priest:cultist artist:sinner noble:arsonist"


def test_a_leaver_takes_only_their_own_picks_away():
    table = Table(DEAL, TOGETHER)
    table.go_to(Turn("round", count=1))
    table.say(2, "cultist")
    table.say(5, "arsonist")
    table.make("leave", 4)
    assert table.asked(4) is None and table.asked(5) == ("seat", 1, 2, 3)
    table.say(5, 1)
    table.go_to_phase("day 2")
    assert table.views[0].board.tracks == {"fire": 2, "ritual": 1, "fugitive": 0}


def test_a_seat_whose_count_is_not_in_the_round_learns_nothing_of_it():
    table = Table(DEAL, TOGETHER)
    table.go_to(Turn("round", count=2))
    table.say(1, "werewolf", 4)
    table.make("close")
    assert table.asked(5)[0] == "hunch" and table.views[5].living == [1, 2, 3, 4, 5]
    assert table.asked(4)[0] == "hunch" and table.views[4].dead_on == 12
    table.say(5, "suspect")
    assert table.asked(5) == ("suspect", 1, 2, 3, 4)


def test_a_packs_card_gets_all_its_questions_and_everybody_else_as_many(tmp_path):
    (tmp_path / "pack.py").write_text(PACK)
    cards = cards_in(load_packs([tmp_path / "pack.py"]))
    assert [picks_in(each, 1) for each in (SHIPPED, cards)] == [2, 4]
    table = Table(DEAL.replace("sinner", "oracle"), TOGETHER, cards=cards)
    table.go_to(Turn("round", count=1))
    table.say(4, "oracle", 1, 2)
    assert e.SecretSeen((4,), 4, 1, "werewolf") in table.news
    table.say(4, "yes")
    assert {len(questions) for questions in play_round(table, Random(1)).values()} == {4}
    table.make("close")
    assert e.TrackSet(NOBODY, "fire", 2, 0) in table.news


def test_the_boxed_game_has_no_such_night():
    with pytest.raises(BadInput, match="mercia-box has no option 'night'"):
        rules_for("mercia-box", TOGETHER)
