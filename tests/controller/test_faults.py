import errno
import logging

import pytest

from controller.storage import Store
from controller.storage.disk import Disk
from controller.wording import faults
from sim.speaker import SilentSpeaker
from tests.controller.rig import plan
from tests.controller.werewolf import lines as werewolf


@pytest.fixture
def pods(start):
    return start("night 1", table="pods")


def test_an_unplugged_pod_pauses_the_night_alike_for_a_wolf_and_a_sleeper(make_table):
    def after_unplugging(seat):
        table = make_table(plan(table="pods"))
        table.until("wolves")
        table.without_bots().wait(2)
        table.do(lambda: table.sim.pods.unplug(seat))
        table.wait(1)
        assert "victim" not in table.screen(2)
        table.until("spare")
        return [(record["t"], record["text"][:10]) for record in table.of_kind("say")]

    assert after_unplugging(1) == after_unplugging(6)


def test_the_same_pod_takes_over_again(pods):
    pods.pick(1, "wolves", 5)
    pods.do(lambda: pods.sim.pods.unplug(1))
    pods.hear(faults.POD_UNPLUGGED, seat=1)
    pods.do(lambda: pods.sim.pods.plug(1))
    pods.hear(werewolf.STILL_NIGHT, seconds=20)
    pods.hear(werewolf.FOUND, seat=5)


def test_a_spare_takes_over_and_is_kept_with_the_game(pods):
    pods.until("accuse")
    pods.do(lambda: (pods.sim.pods.unplug(3), pods.sim.pods.plug(20)))
    pods.until("spare")
    pods.wait(2)
    assert "take over seat 3" in pods.screen(20)
    pods.do(lambda: pods.sim.pods.press(20, "yes"))
    pods.wait(0.1)
    pods.do(lambda: pods.sim.pods.release(20, "yes"))
    pods.until("accuse")
    assert "Seer" in pods.peek(3)
    assert pods.store.unfinished().setup.table["devices"][2] == pods.sim.pods.id_of(20)


def test_somebody_who_has_gone_with_their_pod_can_be_let_leave(pods):
    pods.until("accuse")
    pods.do(lambda: pods.sim.pods.unplug(8))
    pods.until("spare")
    pods.next()
    pods.menu("pause", "leave")
    pods.menu("leave", 8)
    pods.menu("sure-leave", "leave")
    pods.hear(werewolf.LEFT, seat=8, seconds=10)
    pods.until("accuse", 20)


def test_a_dead_players_pod_may_go(pods):
    pods.pick(1, "wolves", 5)
    pods.until("accuse")
    pods.do(lambda: pods.sim.pods.unplug(5))
    pods.wait(10)
    assert not pods.heard(faults.POD_UNPLUGGED)


def test_an_unplugged_speaker_holds_the_night_until_it_is_back(buttons):
    buttons.pick(1, "wolves", 5)
    buttons.do(buttons.sim.speaker.unplug)
    buttons.wait(300)
    assert buttons.phase == "night 1" and buttons.ring == set()
    buttons.do(buttons.sim.speaker.plug)
    buttons.hear(faults.SPEAKER_BACK, seconds=1)
    buttons.hear(werewolf.FOUND, seat=5)


def test_with_no_sound_device_it_warns_and_plays_with_captions(make_table, caplog):
    speaker = SilentSpeaker()
    speaker.plugged = False
    with caplog.at_level(logging.WARNING):
        make_table(plan(bots="random"), speaker=speaker).until("rematch")
    assert "no sound device" in caplog.text


def test_a_key_that_sticks_at_night_is_reported_by_day_and_accuses_nobody(buttons):
    buttons.press(6, "yes")
    buttons.until("day 1")
    dawn = buttons.loop.ms
    buttons.hear(faults.KEY_STUCK, key="yes", seat=6)
    assert buttons.loop.ms - dawn >= 45_000 and not buttons.heard(werewolf.HAS_THE_RING)
    buttons.lynch(4, 1, 5, ayes=[3, 4, 5, 7, 8])
    buttons.hear(werewolf.HANGED, seat=1)


def test_a_stuck_key_does_not_leave_a_secret_lit(pods):
    pods.until("accuse")
    pods.press(3, "no")
    pods.wait(1)
    assert "Seer" in pods.screen(3)
    pods.wait(31)
    assert "Seer" not in pods.screen(3)


def test_a_full_disk_is_reported_by_day_and_the_game_is_saved_afterwards(make_table, tmp_path, monkeypatch):
    def full(self, changes):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = make_table(plan(), store=Store.open(tmp_path, threaded=False))
    table.until("night 1")
    with monkeypatch.context() as patch:
        patch.setattr(Disk, "_commit", full)
        table.without_bots().pick(1, "wolves", 5)
        table.hear(faults.DISK_FULL)
        assert table.phase == "day 1" and table.heard(werewolf.FOUND, seat=5)
    table.hear(faults.SAVING_AGAIN)
    table.close()
    with Store.open(tmp_path, threaded=False) as store:
        assert store.unfinished().phase == "day 1"


def test_a_damaged_file_is_set_aside_and_the_table_says_so(make_table, tmp_path):
    Store.open(tmp_path, threaded=False).close()
    (file,) = tmp_path.glob("*.db")
    file.write_bytes(b"not a database" * 500)
    table = make_table(plan(), store=Store.open(tmp_path, threaded=False))
    table.hear(faults.FILE_DAMAGED)
    table.until("night 1")


def test_a_rule_that_raises_goes_back_to_the_checkpoint_and_logs_no_secret(buttons, monkeypatch, caplog):
    def broken(game):
        raise RuntimeError(f"the wolves are {game.state.wolves}")

    with monkeypatch.context() as patch:
        patch.setattr("engine.werewolf.night._morning", broken)
        buttons.hear(faults.RULE_FAILED)
        buttons.hear(faults.FAILED_AGAIN)
    buttons.menu("pause", "go-on")
    buttons.until("day 1")
    assert "A rule raised an error" in caplog.text and "wolves" not in caplog.text
