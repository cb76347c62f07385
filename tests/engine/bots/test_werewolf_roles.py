"""Smart bots play the Sheriff, and the roles that need more than a pick of a suspect."""

from random import Random

import pytest

from engine.bot_table import BotTable
from engine.events import Ended
from engine.game import PASS, Question, Turn
from engine.games import GAMES, rules_for
from engine.werewolf.bots.bear import Morning, bear_clues
from tests.engine.bots.test_werewolf import answer, bot_after
from tests.engine.bots.test_werewolf_voting import table, trial, votes
from tests.engine.werewolf.decks import random_options


def pick(head, lines, seat, kind, options, seed=0):
    return bot_after(lines, seat, seed, head=head).choose(Turn(kind), Question(1, kind, (seat,), options))


def test_a_detective_names_the_wolf_that_would_fool_a_seer_and_is_followed():
    head = table("werewolf sly-wolf detective", 9)
    assert answer("night 1: 3 detective 2", 3, "claim", head) == "detective:2:wolf"
    assert answer("day 1: 3 claim detective 2 wolf", 7, "nominate", head) == 2


def test_a_detective_and_a_seer_are_not_taken_for_rivals():
    said = "day 1: 3 claim detective 1 wolf\nday 1: 4 claim seer 2 wolf"
    bot = bot_after(said, 7, head=table("werewolf werewolf detective seer", 9))
    assert set(bot.suspects()[:2]) == {1, 2}
    assert max(bot._mind.suspicion[3:5]) < 0.15


def test_the_tamer_speaks_when_the_bear_growls_and_the_village_looks_at_the_neighbours():
    head = table("werewolf villager villager werewolf bear-tamer", 9)
    assert answer("day 1: 9 claim villager", 5, "claim", head) == "bear-tamer"
    assert set(bot_after("day 1: 5 claim bear-tamer", 8, head=head).suspects()[:2]) == {4, 6}


def test_a_growl_beside_somebody_who_was_cleared_points_at_the_other_neighbour():
    mornings = [Morning((1, 2, 3, 4, 5), False), Morning((1, 2, 4, 5), True), Morning((1, 4, 5), False)]
    assert bear_clues(mornings, 2, 10, 5) == {1: 0.2, 3: 0.2, 4: 10}


@pytest.mark.parametrize(("spare", "taken"), [("villager seer", "seer"), ("villager villager", PASS)])
def test_the_thief_takes_a_card_that_is_worth_having(spare, taken):
    head = table("werewolf thief", 7) + f"spare {spare}\n"
    assert pick(head, "stop day 1", 2, "thief", (*spare.split(), PASS)) == taken


def test_a_wolf_may_be_among_the_spare_cards():
    head = table("werewolf thief", 7) + "spare werewolf villager\n"
    bot = bot_after("stop day 1", 5, head=head)
    bot.suspects()
    assert sum(bot._mind.suspicion[1:8]) == pytest.approx(2 * 7 / 9)


def test_the_charmed_turn_on_the_last_few_who_are_not():
    head = table("werewolf piper", 7)
    first = "night 1: 2 piper 3 4\n" + trial(3, 7, 4) + "day 1: 1,2,3,4,5 vote yes\n"
    suspects = bot_after(first + "night 2: 2 piper 5 1", 3, head=head).suspects()
    assert set(suspects[:2]) == {2, 6}


def test_a_white_wolf_keeps_one_partner_until_the_village_is_weak():
    picks = [pick(table("white-wolf werewolf", n), "stop day 1", 1, "white-wolf", (2, PASS)) for n in (11, 7)]
    assert picks == [PASS, 2]


def test_the_badge_goes_to_the_trusted_and_a_tie_against_the_suspect():
    head, said = table("werewolf werewolf seer", 9), "day 1: 3 claim seer 1 wolf"
    for kind in ("elect", "badge"):
        assert pick(head, said, 7, kind, (*range(1, 10), PASS)) == 3
    assert pick(head, said, 7, "tiebreak", (1, 3, PASS)) == 1
    assert pick(head, said, 2, "tiebreak", (1, 2, PASS)) == PASS


@pytest.mark.parametrize("card", ["angel", "tanner"])
def test_one_who_wins_by_hanging_votes_for_their_own_death_and_no_other(card):
    head = table(f"werewolf werewolf {card}", 9)
    assert (votes(head, trial(4, 3, 5), 3, 3), votes(head, trial(4, 6, 5), 3, 6)) == ({"yes"}, {"no"})


def test_a_packs_power_with_the_id_of_one_of_ours_may_pick_nobody():
    assert pick(table("werewolf harlot", 7), "stop day 1", 2, "harlot", ("yes", PASS)) == "yes"


@pytest.mark.parametrize("kind", ["smart", "random"])
def test_every_game_ends_when_the_wolves_need_everybody_dead(kind):
    for seed in range(60):
        random = Random(seed)
        seats = random.randint(5, 10)
        rules = rules_for("werewolf", random_options(random, seats) | {"wolves_win": "all"})
        assert isinstance(
            BotTable(GAMES["werewolf"], rules, seats, kind, random).play(seed).events[-1], Ended
        )
