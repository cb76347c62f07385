import pytest

from controller.games.mercia import words as mercia
from controller.storage import Archive, Status, Store
from controller.wording import evening
from tests.controller.rig import MERCIA, plan
from tests.controller.werewolf import lines as werewolf


@pytest.fixture
def table(start):
    return start("night 1")


def test_a_pause_at_night_darkens_the_ring_at_once_and_keeps_the_pick(table):
    table.pick(1, "wolves", 5)
    table.pause()
    assert table.ring == set() and table.just_said(evening.PAUSED_AT_NIGHT)
    table.menu("pause", "go-on")
    table.hear(werewolf.STILL_NIGHT)
    table.hear(werewolf.WOLVES_HUNT)
    assert table.sim.asking("wolves").chosen == {1: 5}
    table.hear(werewolf.FOUND, seat=5)


def test_a_pause_gives_the_seer_no_second_look_but_shows_the_first_again(table):
    table.pick(3, "seer", 4)
    table.from_the_menu("go-on")
    table.hear(werewolf.STILL_NIGHT)
    table.hear(werewolf.SEER_LOOKS)
    table.wait(1)
    assert not table.sim.asking("seer") and table.ring == {4}


def test_news_that_a_pause_cut_off_is_told_again(table):
    table.pick(1, "wolves", 5)
    table.hear(werewolf.FOUND, seat=5)
    table.from_the_menu("go-on")
    table.hear(werewolf.FOUND, seat=5, seconds=2)


def test_repeat_sums_up_and_says_the_keys_in_full(table):
    table.lynch(4, 1, 5, ayes=[])
    table.hear(werewolf.TALK.brief)
    table.from_the_menu("repeat")
    table.hear(evening.IT_IS_DAY(n=1) + evening.ALL_LIVE())
    table.hear(werewolf.TALK.but(brief=None))


def test_undo_takes_back_a_vote_and_then_the_accusation(table):
    table.lynch(4, 1, 5, ayes=[3])
    table.until("accuse")
    table.from_the_menu("undo")
    table.hear(evening.UNDO_VOTE, seat=1)
    table.next()
    assert table.until("vote").chosen == {} and not table.heard(evening.UNDO_WARNING)
    assert not table.heard(evening.UNDO_NIGHT)
    table.from_the_menu("undo")
    table.hear(werewolf.UNDO_ACCUSATION, seat=1)
    table.next()
    table.until("accuse", 20)


def test_undo_across_a_night_warns(table):
    table.lynch(4, 1, 5, ayes=[3, 4, 5, 6, 7])
    table.until("day 2")
    table.from_the_menu("undo")
    table.hear(evening.UNDO_WARNING)
    assert table.heard(evening.UNDO_NIGHT)
    table.menu("undo", "undo")
    table.hear(evening.IT_IS_DAY(n=1) + evening.ALL_LIVE())
    table.until("vote", 20)
    assert table.phase == "day 1"


def test_undo_warns_of_a_private_action_and_never_rolls_again(make_table):
    table = make_table(plan(MERCIA))
    table.hear(mercia.TURNS["day"], seat=3, villager="Inquisitor")
    table.without_bots()
    seen = set()
    for _ in range(6):
        table.pick(3, "action", "inquisitor")
        table.pick(3, "seat", 1)
        table.hear(mercia.TURNS["day"], seat=4, villager="Artist")
        seen.add(table.peek(3))
        table.from_the_menu("undo")
        table.hear(evening.UNDO_WARNING() + mercia.UNDO_TURN(seat=3))
        table.next()
    assert len(seen) == 1


def test_before_any_step_there_is_nothing_to_undo(table):
    table.from_the_menu("undo")
    table.hear(evening.NOTHING_TO_UNDO)
    table.until("pause")


@pytest.mark.parametrize("moment", ["wolves", "seer", "accuse"])
def test_a_player_can_leave_at_any_moment(table, moment):
    table.until(moment)
    table.from_the_menu("leave")
    table.menu("leave", 3)
    table.menu("sure-leave", "leave")
    table.hear(werewolf.LEFT, seat=3)
    assert 3 not in table.until("accuse").seats and table.heard(werewolf.THEY_WERE, role="seer")


def test_leaving_cancels_an_open_vote(table):
    table.lynch(4, 1, 5, ayes=[3])
    table.from_the_menu("leave")
    table.menu("leave", 8)
    table.menu("sure-leave", "leave")
    table.hear(werewolf.LAPSED)
    table.until("accuse", 20)


def test_the_pace_changes_the_next_turn(table):
    table.from_the_menu("pace")
    table.menu("pace", 1)
    table.menu("pause", "go-on")
    assert table.until("wolves").deadline - table.loop.ms == 37_500


def test_ending_a_game_asks_twice(make_table, tmp_path):
    table = make_table(plan(), store=Store.open(tmp_path, threaded=False))
    table.until("accuse")
    table.without_host()
    table.from_the_menu("end")
    table.next()
    table.menu("pause", "end")
    table.menu("sure", "end")
    table.until("game")
    with Archive(tmp_path) as archive:
        assert archive.games()[0].status is Status.ABANDONED


def test_a_player_leaves_only_once_the_host_has_confirmed_it(table):
    table.from_the_menu("leave")
    table.menu("leave", 3)
    table.menu("sure-leave", "stay")
    table.menu("pause", "go-on")
    assert 3 in table.until("accuse").seats


def test_pause_is_heard_while_an_undo_is_being_told(table):
    table.accuse(4, 5)
    table.until("second")
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    assert table.just_said(evening.UNDONE)
    table.pause()
    assert table.sim.asking("pause")
