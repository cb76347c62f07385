from itertools import pairwise

import pytest

from controller.config.settings import Pace, Settings
from controller.games.mercia import words as mercia
from controller.storage import Store
from controller.wording import evening
from engine.werewolf.rules import WerewolfRules
from tests.controller.rig import MERCIA, plan
from tests.controller.werewolf import lines as werewolf


@pytest.fixture
def power_on(make_table, tmp_path):
    def power_on(*deal, settings=None, delay=0, **more):
        store = Store.open(tmp_path, threaded=False, commit_delay_ms=delay)
        return make_table(plan(*deal, **more), settings or Settings(pace=Pace(count=8)), store)

    return power_on


@pytest.mark.parametrize("kind", ["buttons", "pods"])
def test_a_night_goes_on_from_its_turn_with_eyes_closed_first(power_on, kind):
    table = power_on(table=kind)
    table.until("night 1")
    table.without_bots().pick(1, "wolves", 5)
    table.until("seer")
    table.close()
    table = power_on(table=kind, resume=True, seed=99).without_bots()
    table.hear(evening.UNFINISHED)
    table.hear(evening.IT_IS_NIGHT(n=1) + evening.ALL_LIVE())
    table.hear(werewolf.STILL_NIGHT)
    table.hear((werewolf.SEER_LOOKS, werewolf.SEER_LOOKS_PODS))
    table.hear(werewolf.FOUND, seat=5)
    assert not table.heard((werewolf.WOLVES_MEET, werewolf.WOLVES_HUNT, werewolf.WOLVES_HUNT_PODS))


def test_votes_that_were_acknowledged_still_stand(power_on):
    table = power_on()
    table.until("night 1")
    table.without_bots().lynch(4, 1, 5, ayes=[3, 4, 5, 6, 7])
    table.close()
    table = power_on(resume=True).without_bots()
    table.until("vote")
    table.wait(0.1)
    assert table.ring == {3, 4, 5, 6, 7}
    table.hear(werewolf.HANGED, seat=1)


def test_an_ending_that_was_cut_off_is_told_again(power_on):
    table = power_on(bots="random")
    table.hear((evening.GAME_OVER, evening.GAME_OVER_AT_NIGHT), seconds=7200)
    table.close()
    table = power_on(resume=True)
    table.hear(werewolf.EVERY_CARD, seats=[1, 2])
    table.until("rematch")
    assert table.store.unfinished() is None


def test_a_night_in_mercia_lets_everyone_read_their_count_again(power_on):
    table = power_on(MERCIA)
    table.hear(mercia.COUNT, count=6, seconds=3600)
    table.close()
    table = power_on(MERCIA, resume=True)
    table.hear(mercia.TRACKS_EMPTY)
    table.hear(mercia.NIGHT_GOES_ON, count=6)
    table.hear(mercia.NIGHTFALL)
    table.hear(mercia.COUNT)
    assert table.just_said(mercia.COUNT(count=6))


def test_after_a_change_of_rules_it_says_so_and_goes_back_to_the_checkpoint(power_on, monkeypatch):
    table = power_on()
    table.until("seer")
    table.close()
    monkeypatch.setattr(WerewolfRules, "fingerprint", "mended")
    table = power_on(resume=True)
    table.hear(evening.RULES_CHANGED)
    table.hear(werewolf.WOLVES_HUNT)


def test_a_game_for_another_kind_of_table_is_kept(power_on):
    table = power_on(MERCIA)
    table.until("day 1")
    table.close()
    table = power_on().without_host()
    table.menu("resume", "resume")
    table.hear(evening.CANNOT_RESUME)
    table.until("game")
    assert table.store.unfinished() is not None


def test_a_slow_disk_delays_the_lamp_but_not_the_speaker(make_table, tmp_path):
    def play(delay):
        table = make_table(plan(), store=Store.open(tmp_path / str(delay), threaded=False))
        table.until("night 1")
        # Only from here on, since the lobby's lines do wait for its writes.
        table.store._writer._delay_ms = delay
        table.without_bots().pick(1, "wolves", 5)
        table.pick(3, "seer", 1)
        table.lynch(4, 1, 6, ayes=[3])
        lit = 3 in table.ring
        table.until("accuse")
        return lit, table.of_kind("say")

    (quick_lit, quick), (slow_lit, slow) = play(0), play(180)
    assert quick_lit and not slow_lit and slow == quick


def test_a_turn_does_not_begin_until_the_answer_that_ended_the_last_is_saved(power_on):
    table = power_on(delay=3000)
    table.until("night 1")
    table.without_bots().put_on_trial(4, 1, 5)
    table.wait(2)
    assert not table.heard(werewolf.VOTE, seat=1)
    table.until("vote", 10)


def test_even_a_very_slow_disk_does_not_move_a_night(make_table, tmp_path):
    def night(delay):
        store = Store.open(tmp_path / str(delay), threaded=False, commit_delay_ms=delay)
        table = make_table(plan(MERCIA, bots="random"), store=store)
        table.until("day 2")
        counts = table.times_of(mercia.COUNT)
        assert sum(record["t"] > counts[0] for record in table.of_kind("key")) > 4
        return {later - earlier for earlier, later in pairwise([*counts, table.loop.ms])}

    assert night(1500) == night(0) == {8000}
