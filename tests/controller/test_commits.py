"""Nothing is acknowledged until it is on the disk. Each test has a disk that takes seconds over a commit."""

import errno

import pytest

from controller.config.settings import Settings
from controller.games.mercia import words as mercia
from controller.games.mercia.box import words as boxed
from controller.storage import Store, Tag
from controller.storage.disk import Disk
from controller.table.observer import Stage
from controller.wording import enrolment, evening
from tests.controller.rig import MERCIA, plan
from tests.controller.test_box import end_turns
from tests.controller.test_mercia import act, pass_the_day
from tests.controller.werewolf import lines as werewolf

COMMIT_SECONDS = 5


@pytest.fixture
def slow_store(tmp_path):
    return Store.open(tmp_path, threaded=False, commit_delay_ms=COMMIT_SECONDS * 1000)


@pytest.fixture
def fill_the_disk(monkeypatch):
    def full(disk, changes):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(Disk, "_commit", full)


def assert_said_only_after_the_commit(table, line):
    table.wait(COMMIT_SECONDS - 2)
    assert not table.heard(line)
    table.hear(line, seconds=2 * COMMIT_SECONDS)


def test_an_undo_is_confirmed_only_once_it_is_saved(start, slow_store):
    table = start("accuse", store=slow_store)
    table.accuse(4, 1)
    table.until("second")
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    assert_said_only_after_the_commit(table, evening.UNDONE)


def test_being_ready_to_elect_shows_only_once_it_is_saved(make_table, slow_store):
    settings = Settings(rules={"werewolf": {"sheriff": True}})
    table = make_table(plan(), settings, slow_store)
    table.until("day 1")
    prompt = table.without_bots().until("campaign")
    table.tap(4, "yes")
    table.wait(COMMIT_SECONDS - 2)
    assert not prompt.chosen
    table.until(lambda: prompt.chosen, 2 * COMMIT_SECONDS)


def test_a_new_tag_chimes_only_once_it_is_saved(make_table, slow_store):
    table = make_table(plan(), store=slow_store, tagged=False).without_host()
    table.menu("first-start", "enrol")
    table.menu("enrol", "werewolf")
    table.menu("enrol-deck", "all")
    table.hear(enrolment.TAP)
    table.wave("04a1a2a3a4a5a6")
    assert_said_only_after_the_commit(table, evening.SCANNED)


def test_forgetting_tags_is_not_confirmed_if_its_commit_fails(make_table, slow_store, fill_the_disk):
    slow_store.set_tags({"04a1a2a3a4a5a6": Tag("werewolf/seer", 1)})
    table = make_table(plan(), store=slow_store, tagged=False).without_host()
    table.menu("game", "enrol")
    table.menu("enrol", "forget")
    table.menu("forget-cards", "werewolf")
    table.wait(3 * COMMIT_SECONDS)
    fill_the_disk()
    table.menu("forget-deck", "forget")
    assert_said_only_after_the_commit(table, enrolment.NOT_SAVED)


def test_a_victory_in_the_boxed_game_is_acknowledged_only_once_it_is_saved(start, slow_store):
    table = start("box-turn", MERCIA, game="mercia-box", table="buttons", store=slow_store)
    table.hold_both(4)
    table.pick(4, "box-secret", "sinner")
    table.menu("victory", "confirm")
    assert_said_only_after_the_commit(table, boxed.ANYONE_ELSE)


@pytest.mark.parametrize("fails", [False, True])
def test_nobody_is_told_to_pull_the_plug_until_everything_is_saved(
    make_table, slow_store, fill_the_disk, fails
):
    table = make_table(plan(), store=slow_store).without_host()
    table.until("game")
    table.wait(3 * COMMIT_SECONDS)
    while table.sim.asking("game") and not table.just_said(evening.POWER_OFF):
        table.pause()
    table.settle()
    if fails:
        fill_the_disk()
    table.do(lambda: slow_store.remember("a last thing", True))
    table.next()
    assert_said_only_after_the_commit(table, evening.POWERING_OFF)
    assert bool(table.heard(evening.NOT_SAVED)) == fails


@pytest.mark.parametrize(("commit_ms", "shown"), [(1500, True), (4000, False)])
def test_a_look_at_the_last_moment_is_shown_only_once_it_is_saved(start, tmp_path, commit_ms, shown):
    def answered():
        return any(str(verdict) in table.screen(3) for verdict in (werewolf.A_WOLF, werewolf.NO_WOLF))

    store = Store.open(tmp_path, threaded=False, commit_delay_ms=commit_ms)
    table = start("night 1", table="pods", store=store)
    table.hear(werewolf.SEER_LOOKS_PODS)
    table.hear(evening.FIVE_SECONDS)
    table.wait(4.7)
    table.tap(3, "yes")
    table.wait(1)
    assert not answered()
    table.wait(0.8)
    assert answered() == shown
    assert table.times_of(werewolf.SEER_SLEEPS)[0] - table.times_of(evening.FIVE_SECONDS)[-1] == 5000
    table.wait(2.5)
    assert not answered()


def test_a_rounds_result_is_shown_only_once_it_is_saved(make_table, tmp_path):
    store = Store.open(tmp_path, threaded=False, commit_delay_ms=2000)
    table = make_table(plan(table="pods"), Settings(rules={"werewolf": {"night": "together"}}), store)
    table.until("seer")
    table.without_bots().pick(3, "seer", 1)
    table.until(lambda: not table.sim.prompts)
    table.wait(1.9)
    assert str(werewolf.A_WOLF) not in table.screen(3)
    table.wait(0.3)
    assert str(werewolf.A_WOLF) in table.screen(3)


@pytest.fixture
def pointing(make_table, slow_store):
    def pointing(kind):
        table = make_table(plan(table=kind), Settings(rules={"werewolf": {"vote": "point"}}), slow_store)
        table.until("ready-to-vote")
        table.without_bots().wait(2 * COMMIT_SECONDS)
        return table

    return pointing


def test_a_player_shows_as_ready_only_once_it_is_saved(pointing):
    table = pointing("phones")
    table.answer(4, "ready-to-vote")
    table.wait(COMMIT_SECONDS - 1)
    assert table.phone(4).asks[0].answer is None and not table.heard(werewolf.IS_READY)
    table.wait(2)
    assert table.phone(4).asks[0].answer == "yes" and table.heard(werewolf.IS_READY)


@pytest.mark.parametrize("kind", ["buttons", "phones"])
def test_a_vote_by_pointing_is_acknowledged_only_once_it_is_saved(pointing, kind):
    def acknowledged():
        return table.heard(werewolf.POINTS_AT) if kind == "buttons" else table.phone(1).asks[0].answer == 4

    table = pointing(kind)
    for seat in range(1, 6):
        table.tap(seat, "yes", 800)
    table.pick(1, "point", 4)
    table.wait(COMMIT_SECONDS - 1)
    assert not acknowledged()
    table.wait(2)
    assert acknowledged()


def test_a_phone_is_given_its_token_only_once_it_is_saved(make_table, slow_store):
    table = make_table(plan(table="phones", laptop=True), store=slow_store).without_host()
    table.wait(5 * COMMIT_SECONDS)
    page = table.new_phone(20)
    table.wait(COMMIT_SECONDS - 1)
    assert not page.token
    table.wait(2)
    assert page.token


def test_an_answer_given_while_another_is_being_saved_waits_for_its_own_commit(pointing):
    table = pointing("phones")
    table.answer(4, "ready-to-vote")
    table.wait(2)
    table.answer(5, "ready-to-vote")
    table.hear(werewolf.IS_READY, seat=4)
    table.wait(COMMIT_SECONDS - 1)
    assert not table.heard(werewolf.IS_READY, seat=5)
    table.hear(werewolf.IS_READY, seat=5, seconds=2)


def test_the_ring_shows_a_vote_by_pointing_only_once_it_is_saved(pointing):
    table = pointing("buttons")
    for seat in range(1, 6):
        table.tap(seat, "yes", 800)
    table.pick(1, "point", 4)
    shown = len(table.of_kind("lamps"))
    table.hear(werewolf.POINTS_AT)
    table.wait(0.01)
    lit = [record["t"] for record in table.of_kind("lamps")[shown:] if "seat-4" in record["lit"]]
    assert lit[0] == table.times_of(werewolf.POINTS_AT)[0]


def test_a_counter_put_on_in_the_night_lights_its_lamp_only_once_it_is_saved(start, tmp_path):
    store = Store.open(tmp_path, threaded=False, commit_delay_ms=1000)
    table = start("box-turn", MERCIA, game="mercia-box", table="buttons", store=store)
    end_turns(table)
    table.hear(mercia.COUNT, count=5)
    table.wait(2)
    table.tap(5, "yes")
    table.wait(0.2)
    assert "fire-1" not in table.lit
    table.wait(1)
    assert "fire-1" in table.lit


def test_a_game_that_ends_in_the_night_shows_as_over_only_once_that_is_saved(start, tmp_path):
    store = Store.open(tmp_path, threaded=False, commit_delay_ms=1000)
    table = start("day 1", MERCIA, store=store)
    for _ in range(3):
        pass_the_day(table)
        act(table, 5, "arsonist", 1)
    table.until(lambda: table.sim.screens.public().stage == Stage.ENDING)
    table.wait(0.01)
    assert table.heard(evening.GAME_OVER_AT_NIGHT), "the screens have run ahead of the voice, which waits"
