from itertools import pairwise

import pytest

from controller.config.settings import Settings
from controller.wording import evening
from hardware.signals import Key
from sim.plan import Plan
from tests.controller.rig import EIGHT, plan
from tests.controller.werewolf import lines as werewolf


@pytest.fixture(params=["buttons", "pods"])
def table(start, request):
    return start("night 1", table=request.param)


@pytest.mark.parametrize("seats", range(5, 17))
def test_a_game_ends_properly_at_every_size(make_table, seats):
    table = make_table(Plan(seats=seats, bots="random", seed=seats))
    table.until("rematch")
    (end,) = table.of_kind("end")
    wolves = {seat for seat, hand in table.sim.dealt.hands.items() if hand["card"] == "werewolf"}
    assert set(end["winners"]) in (wolves, set(range(1, seats + 1)) - wolves)
    assert table.heard(werewolf.EVERY_CARD) and table.store.unfinished() is None
    assert [record["name"] for record in table.of_kind("phase")][:2] == ["night 1", "day 1"]


def test_a_wolf_can_correct_a_slip_and_the_seer_keeps_their_turn(table):
    table.pick(1, "wolves", 5)
    table.pick(1, "wolves", 6)
    table.pick(2, "wolves", 6)
    table.pick(3, "seer", 4)
    table.hear(werewolf.FOUND, seat=6)
    assert not table.heard(werewolf.THEY_WERE)


def test_sleepers_keys_do_nothing_and_the_night_needs_no_host(buttons):
    prompt = buttons.until("wolves")
    before = buttons.ring
    for seat in (3, 4, 8):
        buttons.tap(seat, "no")
        buttons.tap(seat, "yes")
    buttons.next()
    assert buttons.ring == before and not prompt.chosen
    buttons.hear(werewolf.NOBODY_DIED)


def test_no_held_down_runs_the_cursor_over_legal_seats_only(buttons):
    buttons.until("wolves")
    buttons.press(2, "no")
    seen = set()
    for _ in range(30):
        buttons.wait(0.1)
        seen |= buttons.ring
    assert seen == {3, 4, 5, 6, 7, 8}


@pytest.mark.parametrize("kinds", ["pods,buttons", "phones,buzzers", "buttons,pods"])
def test_the_ring_follows_the_wolf_who_has_no_screen(start, kinds):
    table = start("wolves", table=kinds)
    wolf, seen = 1 if kinds.startswith("buttons") else 2, set()
    for _ in range(6):
        table.tap(wolf, "no")
        assert table.ring == {table.sim.asking("wolves").offered(wolf).seat}
        seen |= table.ring
    assert len(seen) == 6


@pytest.mark.parametrize(("target", "flashes"), [(1, True), (4, False)])
def test_the_seers_answer_is_a_pattern_on_the_ring(buttons, target, flashes):
    buttons.pick(3, "seer", target)
    assert buttons.ring == set()
    buttons.wait(0.4)
    seen = []
    for _ in range(10):
        buttons.wait(0.1)
        seen.append(frozenset(buttons.ring))
    assert set(seen) == ({frozenset([target]), frozenset()} if flashes else {frozenset([target])})
    buttons.hear(werewolf.SEER_SLEEPS)
    buttons.wait((buttons.sim.screens.public().quiet_at - buttons.loop.ms) / 1000)
    assert buttons.ring == set() and buttons.phase == "night 1"


def test_on_pods_the_wolves_see_each_others_picks_and_the_seer_reads_the_answer(make_table):
    table = make_table(plan(table="pods"))
    table.until("night 1")
    table.without_bots().pick(1, "wolves", 5)
    table.pick(2, "wolves", 5)
    assert "Seat 5 < 1, you" in table.screen(2) and "Seat 5 < you, 2" in table.screen(1)
    table.pick(3, "seer", 2)
    assert "A wolf" in table.screen(3)
    table.until("day 1")
    table.wait(1)
    assert "wolf" not in table.screen(3)
    assert "Seat 2 is a wolf" in table.peek(3) and "The other wolf is Seat 2" in table.peek(1)


def test_a_lynching_shows_the_ballots_and_the_card(table):
    table.lynch(4, 1, 5, ayes=[3, 4, 5, 6, 7])
    assert table.ring == {3, 4, 5, 6, 7}
    table.tap(8, "no")
    assert 8 in table.ring
    table.hear(evening.AYES, n=5, m=8)
    assert table.ring == {3, 4, 5, 6, 7}
    table.hear(werewolf.HANGED, seat=1)
    assert table.heard(werewolf.THEY_WERE, role="werewolf")
    table.until("night 2")


def test_a_tie_is_spoken_and_a_vote_can_be_changed(table):
    table.lynch(4, 1, 5, ayes=[3, 4, 5, 6, 7])
    table.tap(7, "no")
    table.hear(evening.TIED, seat=1)
    table.until("accuse")


def test_a_tap_does_not_accuse_and_an_idle_ring_is_freed(buttons):
    buttons.until("accuse")
    buttons.wait(20)
    buttons.tap(4, "yes")
    buttons.hear(werewolf.HOLD_LONGER, seconds=1)
    buttons.tap(4, "yes", 800)
    buttons.tap(5, "yes", 800)
    assert buttons.sim.asking("nominate").seats == (4,)
    buttons.hear(werewolf.NO_ACCUSATION, seconds=30)


def test_an_accusation_that_nobody_seconds_lapses(table):
    table.accuse(4, 1)
    table.until("second")
    table.tap(1, "yes")
    table.tap(4, "yes")
    table.hear(werewolf.LAPSED, seconds=20)


def test_a_day_has_no_limit_and_reminders_are_two_minutes_apart(buttons):
    buttons.until("accuse")
    buttons.wait(1000)
    times = buttons.times_of(werewolf.REMINDERS)
    assert buttons.phase == "day 1" and len(times) >= 7
    assert min(later - earlier for earlier, later in pairwise(times)) >= 120_000


def test_sixteen_bouncing_votes_at_once_count_once_each_and_a_spike_as_none(make_table):
    table = make_table(plan((*EIGHT, *["villager"] * 8)))
    table.until("night 1")
    table.without_bots().lynch(4, 1, 5, ayes=[])
    table.settle()
    table.do(lambda: table.sim.centre.spike(9, Key.YES, 2))
    table.wait(0.2)
    assert table.ring == set()
    table.do(lambda: [table.sim.hands.tap(seat, Key.YES) for seat in range(1, 17)])
    table.hear(evening.AYES, n=16, m=16, seconds=3)
    journal = table.store.latest_journal()
    voters = [entry.move.seat for entry in journal if getattr(entry.move, "question", "") == "vote"]
    assert sorted(voters) == list(range(1, 17))


@pytest.mark.parametrize(("called", "calls"), [(True, 2), (False, 1)])
def test_a_seer_killed_by_night_is_still_called(make_table, called, calls):
    table = make_table(plan(), Settings(rules={"werewolf": {"call_dead_seer": called}}))
    table.until("night 1")
    table.without_bots().pick(1, "wolves", 3)
    table.lynch(4, 8, 5, ayes=[1, 2, 4, 5])
    table.until("day 2")
    assert len(table.times_of(werewolf.SEER_LOOKS)) == calls


def test_the_night_bed_runs_from_dusk_to_dawn(buttons):
    buttons.until("seer")
    assert buttons.sim.speaker.looping is not None
    buttons.until("accuse")
    assert buttons.sim.speaker.looping is None
