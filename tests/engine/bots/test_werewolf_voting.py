"""Smart bots vote to win, and know that a Tanner wants to hang."""

from itertools import combinations
from math import prod
from random import Random

import pytest

from engine.bot_table import BotTable
from engine.events import Voted
from engine.game import NO, YES, Question, Turn
from engine.games import GAMES, make_bot, rules_for
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf.bots.belief import Belief, Guess
from engine.werewolf.bots.evidence import Evidence
from tests.engine.bots.test_werewolf import RULES, answer, bot_after

SEEDS = range(4)


def table(cards, seats, *options):
    cards = cards.split()
    deal = " ".join(cards + ["villager"] * (seats - len(cards)))
    return f"game werewolf\ndeal {deal}\n" + "".join(f"option {it}\n" for it in ("claims true", *options))


def trial(accuser, accused, seconder, day=1):
    return f"day {day}: {accuser} nominate {accused}\nday {day}: {seconder} second\n"


def votes(head, lines, seat, accused):
    """The story closes its last vote, so the bot is kept from hearing that."""
    ballot = Turn("vote", accused), Question(1, "vote", (seat,), (YES, NO))
    view = RULES.view(seat)
    view.hear_all(event for event in play(parse(head + lines)).events if not isinstance(event, Voted))
    return {make_bot("smart", RULES, view, Random(seed)).choose(*ballot) for seed in SEEDS}


THREE_OF_SEVEN = table("werewolf werewolf werewolf seer", 7)
FOUND = "night 1: 4 seer 1\nday 1: 4 claim seer 1 wolf\n"


def test_the_pack_does_not_show_itself_for_a_partner_who_hangs_anyway():
    assert votes(THREE_OF_SEVEN, FOUND + trial(4, 1, 5), 2, 1) == {YES}


def test_the_pack_takes_a_hanging_that_wins_the_game_but_not_one_that_it_cannot_carry():
    assert votes(THREE_OF_SEVEN, FOUND + trial(5, 6, 3), 2, 6) == {YES}
    assert votes(THREE_OF_SEVEN, FOUND + trial(1, 6, 3), 2, 6) == {NO}
    assert votes(table("werewolf werewolf werewolf seer", 11), FOUND + trial(5, 6, 3), 2, 6) == {NO}


def test_when_one_hanging_wins_a_wolf_accuses_outside_the_pack():
    assert {answer("", 1, "nominate", THREE_OF_SEVEN, seed) for seed in range(12)} <= {4, 5, 6, 7}


def test_at_its_last_chance_the_village_points_together():
    head, seats = table("werewolf werewolf werewolf seer", 7, "vote point"), tuple(range(1, 8))
    ballot = Turn("point"), Question(1, "point", seats, seats, others=True)
    picks = [bot_after("", seat, seat, head=head).choose(*ballot) for seat in (4, 5, 6, 7)]
    assert max(map(picks.count, picks)) >= 3


def test_nobody_hangs_a_player_who_asks_for_it_while_a_tanner_may_live():
    begged = trial(4, 3, 5) + "day 1: 3,4 vote yes\n"
    begged += trial(4, 9, 5) + "day 1: 1,2,3,4,5,6,7,8 vote yes\nnight 2: 1 werewolf 4\n"
    tanner, plain = (
        bot_after(begged, 7, head=table(f"werewolf werewolf {it}", 9)) for it in ("tanner", "seer")
    )
    assert tanner.suspects()[-1] == plain.suspects()[0] == 3


def test_a_liar_is_hanged_unless_they_may_be_the_tanner():
    lied = (
        "day 1: 3 claim seer 5 wolf\n"
        + trial(3, 5, 6)
        + "day 1: 1,2,3,6,7,8 vote yes\nnight 2: 1 werewolf 9\n"
    )
    first = [
        answer(lied, 7, "nominate", table(f"werewolf werewolf {third} seer", 11))
        for third in ("minion", "tanner")
    ]
    assert first[0] == 3 != first[1]


def test_a_doctor_who_has_stopped_a_bite_says_so_and_is_believed():
    head, saved = table("werewolf werewolf doctor", 8), "night 1: 3 doctor 5\nnight 1: 1 werewolf 5\n"
    assert answer(saved, 3, "claim", head) == "doctor"
    assert answer(saved + "day 1: 3 claim doctor", 3, "claim", head) == ":5:clear"
    said = saved + "day 1: 3 claim doctor\nday 1: 3 claim 5 clear"
    assert set(bot_after(said, 7, head=head).suspects()[-2:]) == {3, 5}


def test_the_chances_are_exact_however_sure_the_evidence_is():
    weights = [0, 4e6, 4e6, 1, 2, 0.005, 0.005, 1e-4, 3, 0, 1]
    packs = {pack: prod(weights[seat] for seat in pack) for pack in combinations(range(len(weights)), 6)}
    exact = [
        sum(odds for pack, odds in packs.items() if seat in pack) / sum(packs.values()) for seat in range(11)
    ]
    assert Belief([Guess((), 1, weights)], 6).wolf == pytest.approx(exact)


def test_the_shared_evidence_keeps_no_trace_of_when_a_bot_has_looked_at_it():
    rules = rules_for("werewolf", {"deck": "starter", "claims": True})
    game = BotTable(GAMES["werewolf"], rules, 9, "smart", Random(1)).play(1)
    public = [event for event in game.events if event.to is None]
    watched = Evidence(claims=True)
    for count, event in enumerate(public[:-1], 1):
        watched.hear(event)
        fresh = Evidence(claims=True)
        for each in public[:count]:
            fresh.hear(each)
        assert watched.outlook.wishes == fresh.outlook.wishes
