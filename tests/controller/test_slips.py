"""Double presses, slow presses, and pauses at awkward moments."""

import pytest

from controller.games.mercia import words as mercia
from controller.games.mercia.box import words as boxed
from controller.games.mercia.card_words import BY_DAY
from controller.storage import Store
from controller.wording import evening, faults
from engine.werewolf.game import Werewolf
from hardware.signals import Key
from tests.controller.rig import MERCIA, plan
from tests.controller.test_box import end_turns, menu


@pytest.fixture(params=["buttons", "pods"])
def box(start, request):
    return start("box-turn", MERCIA, game="mercia-box", table=request.param)


def test_a_second_done_does_not_vote_to_hang_the_accused(start):
    table = start("accuse")
    table.put_on_trial(4, 1, 5)
    table.wait(0.4)
    table.tap(1, "yes", hasty=True)
    assert table.until("vote").chosen == {}


def test_a_double_yes_on_an_action_picks_no_target(start):
    table = start("action", MERCIA)
    table.pick(2, "action", "bishop")
    table.tap(2, "yes", hasty=True)
    table.wait(2)
    assert table.sim.asking("seat") and not table.heard(BY_DAY["bishop"].spoken)


def test_undo_cannot_be_confirmed_before_its_warning_has_been_heard(start):
    table = start("accuse")
    table.lynch(4, 1, 5, ayes=[3, 4, 5, 6, 7])
    table.until("day 2")
    table.from_the_menu("undo")
    for _ in range(5):
        table.wait(1)
        table.tap(None, "next", hasty=True)
    assert table.sim.asking("undo") and table.just_said(evening.UNDO_WARNING)


def test_holding_no_in_a_vote_shows_the_card_and_changes_nothing(start):
    table = start("accuse", table="pods")
    table.lynch(4, 1, 5, ayes=[3])
    assert "Seer" in table.peek(3)
    assert table.sim.asking("vote").chosen == {3: "yes"}


def test_a_pod_left_in_the_reference_goes_back_to_sleep_with_its_turn(start):
    table = start("wolves", table="pods")
    table.tap(1, "no")
    assert "Look up" in table.screen(1)
    table.until("seer")
    table.wait(0.1)
    assert table.screen(1).replace("Seat 1", "Seat 5") == table.screen(5)


def test_a_lone_wolfs_pick_shows_again_after_a_pause(start):
    table = start("accuse")
    table.lynch(4, 1, 5, ayes=[3, 4, 5, 6, 7])
    table.pick(2, "wolves", 5)
    table.from_the_menu("go-on")
    assert table.until("wolves").chosen == {2: 5}


def test_a_speaker_lost_during_the_pause_menu_still_holds_the_game(start):
    table = start("wolves")
    table.pause()
    table.until("pause")
    table.do(table.sim.speaker.unplug)
    table.menu("pause", "go-on")
    table.wait(200)
    assert table.sim.asking("fault") and table.phase == "night 1"
    table.next()
    table.until("day 1")


@pytest.mark.parametrize("deed", ["answer", "leave"])
def test_a_rule_that_raises_on_an_answer_or_a_leaving_is_recovered_from(start, monkeypatch, deed):
    table = start("accuse")
    table.accuse(4, 1)
    table.until("second")
    with monkeypatch.context() as patch:
        patch.setattr(Werewolf, "question" if deed == "answer" else "remove", lambda *_, **__: 1 / 0)
        if deed == "answer":
            table.tap(5, "yes")
        else:
            table.from_the_menu("leave")
            table.menu("leave", 8)
            table.menu("sure-leave", "leave")
        table.hear(faults.RULE_FAILED, seconds=5)
    table.until("accuse", 60)


def test_dusk_names_whom_it_waits_for_and_never_a_player_who_has_left(make_table):
    table = make_table(plan(MERCIA))
    table.until("night 1")
    table.without_bots().until("ready")
    table.from_the_menu("leave")
    table.menu("leave", 5)
    table.menu("sure-leave", "leave")
    assert table.until("ready").seats == (1, 2, 3, 4)
    for seat in (1, 2, 4):
        table.tap(seat, "yes")
    table.hear(evening.STILL_READING, seats=[3], seconds=35)


def test_giving_up_the_scan_on_pods_says_that_the_cards_are_void(start):
    table = start("scan-card", table="pods")
    table.wave("deadbeef")
    table.next()
    table.hear(evening.DEALING_ON_PODS)
    table.until("ready")


def test_the_deal_can_be_started_again_from_the_pause_menu(start):
    table = start("scan-card")
    table.scan("werewolf/seer")
    table.from_the_menu("deal")
    assert table.until("scan-card").seats == (1,)


def test_a_wrong_villager_can_be_taken_back(start):
    table = start("villager", MERCIA, game="mercia-box", table="buttons", dealing="menu")
    table.pick(1, "villager", "priest")
    table.pick(2, "villager", "back")
    prompt = table.until("villager")
    assert prompt.seats == (1,) and "priest" in [option.value for option in prompt.options]


def test_a_slow_press_on_go_back_does_not_end_the_turn(box):
    menu(box, 2)
    prompt = box.until("box-menu")
    while prompt.offered(2).value != "back":
        box.tap(2, "right" if box.sim.pods else "no")
    box.tap(2, "yes", 1500)
    box.wait(2)
    assert box.until("box-turn").seats == (2,)


def test_two_guests_who_say_that_somebody_died_mark_nobody(box):
    end_turns(box)
    box.until("box-died")
    box.tap(3, "yes")
    box.wait(1)
    box.tap(4, "yes")
    assert box.sim.asking("box-seat").seats == (3,)


def test_cultists_who_press_together_each_add_a_counter_even_on_a_slow_disk(start, tmp_path):
    store = Store.open(tmp_path, threaded=False, commit_delay_ms=300)
    table = start("box-turn", MERCIA, game="mercia-box", table="buttons", store=store)
    end_turns(table)
    table.hear(mercia.COUNT, count=3)
    table.settle()
    table.do(lambda: [table.sim.hands.tap(seat, Key.YES) for seat in (2, 3)])
    table.wait(1.5)
    assert {"ritual-1", "ritual-2"} <= table.lit


def test_a_declaration_outlasts_a_pause_and_nobody_is_sent_back_to_sleep(box):
    end_turns(box)
    box.hear(mercia.COUNT, count=5)
    box.hold_both(5)
    box.until("box-secret")
    box.from_the_menu("go-on")
    box.pick(5, "box-secret", "back")
    box.menu("victory", "confirm")
    box.hear(boxed.ANYONE_ELSE)
    box.from_the_menu("go-on")
    box.until("rematch")
    assert not box.heard(evening.EYES_CLOSED_AGAIN) and box.of_kind("end")[0]["winners"] == [5]
