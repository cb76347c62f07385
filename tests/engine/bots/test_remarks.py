"""What Werewolf's bots have to say: it is so in the public record, and owes nothing to their cards."""

from random import Random

import pytest

from engine.bot_table import BotTable
from engine.events import Died, PhaseBegan, Voted
from engine.games import GAMES, rules_for
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf.bots.remarks import Opinions, Reason, Remark
from engine.werewolf.events import CardShown, ClaimMade, Nominated, Pointed
from engine.werewolf.sides import VILLAGE

RULES = rules_for("werewolf")
DEAL = "werewolf werewolf seer villager"


def opinions(lines, first_four=DEAL, reader=0):
    story = f"game werewolf\noption claims true\ndeal {first_four}" + " villager" * 5 + f"\n{lines}"
    view = RULES.view(reader)
    view.hear_all(play(parse(story)).events)
    return Opinions(view, 1)


def lynching(accuser, accused, ayes, noes=""):
    votes = f"day 1: {ayes} vote yes\n" + (f"day 1: {noes} vote no\n" if noes else "")
    return f"day 1: {accuser} nominate {accused}\nday 1: 6 second\n{votes}"


def test_remarks_are_the_same_whatever_the_card_and_whatever_it_has_shown():
    said = []
    for deal in (DEAL, "seer werewolf werewolf villager", "villager werewolf werewolf seer"):
        seer = deal.split().index("seer") + 1
        lines = f"night 1: {seer} seer 2\n" + lynching(4, 9, "4,5,6,7,8") + "day 2: 5 nominate 8"
        its = opinions(lines, deal, reader=1)
        said.append([its.suspicion(1), its.plea(1), *(its.case_against(1, seat) for seat in range(2, 9))])
    assert said[0] == said[1] == said[2]
    assert Remark(Reason.ACCUSED_AN_INNOCENT, 4, 9) in said[0]


def test_with_no_record_a_bot_only_guesses_and_bots_guess_differently():
    first_day = opinions("day 1: 3 claim villager")
    guesses = [first_day.suspicion(seat) for seat in range(1, 10)]
    assert {each.reason for each in guesses} == {Reason.GUESS}
    assert len({each.seat for each in guesses}) > 2
    assert all(each.seat != seat for seat, each in enumerate(guesses, 1))


def test_only_a_vote_that_was_given_is_held_against_a_player_and_not_by_one_who_voted_alike():
    after = opinions(lynching(4, 1, "3,4,5,6,7", noes="2,8"))
    assert after.case_against(3, 2) == Remark(Reason.SPARED_A_WOLF, 2, 1)
    assert after.case_against(3, 9).reason is Reason.GUESS
    assert after.case_against(8, 2).reason is Reason.GUESS
    assert after.suspicion(3).reason is Reason.SPARED_A_WOLF
    assert [after.plea(seat).reason for seat in (4, 5, 2)] == [
        Reason.I_ACCUSED_A_WOLF,
        Reason.I_VOTED_AGAINST_A_WOLF,
        Reason.NO_MERIT,
    ]


def test_bots_take_up_a_claim_each_from_where_it_sits():
    after = opinions("day 1: 3 claim seer 1 wolf")
    assert after.suspicion(3) == Remark(Reason.I_NAMED_THEM, 1)
    assert after.suspicion(1) == Remark(Reason.CALLED_ME_A_WOLF, 3)
    assert after.suspicion(5) == Remark(Reason.WAS_CALLED_A_WOLF, 1, 3)


class Facts:
    """The public events, looked through afresh for each thing that a bot says."""

    def __init__(self, view):
        self.told, self.roles = view.told, view.roles

    def some(self, kind, holds, events=None):
        return any(isinstance(it, kind) and holds(it) for it in (self.told if events is None else events))

    def wolf(self, seat):
        return self.some(
            Died | CardShown, lambda it: it.seat == seat and it.card and self.roles[it.card].wolf
        )

    def innocent(self, seat):
        shown = lambda it: it.seat == seat and it.card and self.roles[it.card].side == VILLAGE  # noqa: E731
        return self.some(Died | CardShown, shown) and not self.wolf(seat)

    def accused(self, seat, other, events=None):
        return self.some(Nominated, lambda it: (it.seat, it.accused) == (seat, other), events)

    def pointed(self, seat, other, events=None):
        return self.some(Pointed, lambda it: (seat, other) in it.votes, events)

    def voted(self, seat, other, how):
        return self.some(Voted, lambda it: it.accused == other and seat in getattr(it, how))

    def found(self, seat, other, wolf):
        return self.some(ClaimMade, lambda it: (it.seat, it.target, it.wolf) == (seat, other, wolf))

    def claimed(self, seat):
        return {it.role for it in self.told if isinstance(it, ClaimMade) and it.seat == seat and it.role}

    def shown(self, seat):
        return {it.card for it in self.told if isinstance(it, Died | CardShown) and it.seat == seat}

    def last_day_of(self, victim):
        death = next(n for n, it in enumerate(self.told) if isinstance(it, Died) and it.seat == victim)
        *_, day, night, _ = (n for n, it in enumerate(self.told[:death]) if isinstance(it, PhaseBegan))
        return self.told[day:night] if self.told[death].cause == "night" else []

    def bear_out(self, me, reason, seat, other):
        pointed_away = lambda it: it.hanged == other and dict(it.votes).get(seat, other) != other  # noqa: E731
        return {
            Reason.SHOWED_A_WOLF: lambda: self.wolf(seat),
            Reason.I_NAMED_THEM: lambda: self.found(me, seat, True),
            Reason.CALLED_ME_A_WOLF: lambda: self.found(seat, me, True),
            Reason.CLAIMED_MY_CARD: lambda: self.claimed(seat) & (self.claimed(me) | self.shown(me)),
            Reason.CLAIMED_A_SHOWN_CARD: lambda: self.claimed(seat) & self.shown(other),
            Reason.CALLED_AN_INNOCENT_A_WOLF: lambda: self.found(seat, other, True) and self.innocent(other),
            Reason.VOUCHED_FOR_A_WOLF: lambda: self.found(seat, other, False) and self.wolf(other),
            Reason.WAS_CALLED_A_WOLF: lambda: self.found(other, seat, True),
            Reason.CLAIMED_THE_SAME_CARD: lambda: self.claimed(seat) & self.claimed(other),
            Reason.SPARED_A_WOLF: lambda: self.voted(seat, other, "noes") and self.wolf(other),
            Reason.POINTED_AWAY_FROM_A_WOLF: lambda: self.some(Pointed, pointed_away) and self.wolf(other),
            Reason.ACCUSED_AN_INNOCENT: lambda: self.accused(seat, other) and self.innocent(other),
            Reason.WAS_ACCUSED_BY_A_VICTIM: lambda: self.accused(other, seat, self.last_day_of(other)),
            Reason.WAS_POINTED_AT_BY_A_VICTIM: lambda: self.pointed(other, seat, self.last_day_of(other)),
            Reason.VOTED_AGAINST_AN_INNOCENT: lambda: (
                self.voted(seat, other, "ayes") and self.innocent(other)
            ),
            Reason.POINTED_AT_AN_INNOCENT: lambda: self.pointed(seat, other) and self.innocent(other),
            Reason.ACCUSED_ME: lambda: self.accused(seat, me),
            Reason.POINTED_AT_ME: lambda: self.pointed(seat, me),
            Reason.VOTED_AGAINST_ME: lambda: self.voted(seat, me, "ayes"),
            Reason.GUESS: lambda: True,
            Reason.I_ACCUSED_A_WOLF: lambda: self.accused(me, other) and self.wolf(other),
            Reason.I_VOTED_AGAINST_A_WOLF: lambda: self.voted(me, other, "ayes") and self.wolf(other),
            Reason.I_POINTED_AT_A_WOLF: lambda: self.pointed(me, other) and self.wolf(other),
            Reason.I_SPARED_AN_INNOCENT: lambda: self.voted(me, other, "noes") and self.innocent(other),
            Reason.NO_MERIT: lambda: True,
        }[reason]()


@pytest.mark.parametrize(("vote", "reveal"), [("nominate", "all"), ("point", "hanged"), ("nominate", "none")])
def test_every_reason_that_a_bot_gives_is_so_in_the_public_record(vote, reveal):
    deck = ["werewolf", "werewolf", "seer", "doctor", "minion", "mayor", "hunter"]
    rules = rules_for("werewolf", {"deck": deck, "vote": vote, "reveal": reveal, "claims": True})
    reasons = set()
    for seed, kind in enumerate(["smart", "random"] * 3):
        view = rules.view(0)
        for event in BotTable(GAMES["werewolf"], rules, 11, kind, Random(0)).play(seed).events[:-1]:
            if view.hear(event) and isinstance(event, Nominated | Pointed):
                its, facts = Opinions(view, seed), Facts(view)
                for me in view.living:
                    cases = [its.case_against(me, seat) for seat in view.living[:3] if seat != me]
                    assert its.suspicion(me).seat in set(view.living) - {me}
                    for remark in (its.suspicion(me), its.plea(me), *cases):
                        assert facts.bear_out(me, *remark), (seed, me, remark)
                        reasons.add(remark.reason)
    assert len(reasons) > 7
