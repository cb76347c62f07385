from itertools import pairwise

import pytest

from controller.config.settings import Audio, Settings
from controller.storage import Store
from controller.wording import evening
from hardware.signals import Key
from tests.controller.rig import plan
from tests.controller.werewolf import lines as werewolf


@pytest.fixture
def table(make_table):
    return make_table(plan()).without_bots().without_host()


def to_joining(table, game="werewolf"):
    table.menu("game", game)
    table.menu("begin", "begin")
    table.until("join")


def press_box(table, box):
    table.do(lambda: table.sim.centre.press(box, Key.YES))
    table.wait(0.1)
    table.do(lambda: table.sim.centre.release(box, Key.YES))
    table.wait(0.1)


def test_the_table_says_that_it_is_ready_and_what_to_press(table):
    table.until("game")
    assert len(table.speeches) == 2 and table.just_said(evening.READY, evening.MENU_KEYS.but(brief=None))


def test_it_never_waits_in_silence_for_long(table):
    table.wait(1200)
    times = [record["t"] for record in table.of_kind("say")]
    assert times[-1] > 1_000_000
    assert max(later - earlier for earlier, later in pairwise(times)) < 135_000


def test_refereed_mercia_is_not_offered_without_pods(table):
    assert "mercia" not in [option.value for option in table.until("game").options]


def test_seats_go_by_the_order_of_pressing_and_not_by_socket(table):
    to_joining(table)
    for box in (9, 2, 2, 16):
        press_box(table, box)
    assert table.sim.hands.numbers == [9, 2, 16]
    assert table.ring == {1, 2, 3}
    assert table.just_said(*(evening.SEAT(seat=seat) for seat in (1, 2, 3)))


def test_four_are_too_few_and_five_are_warned(table):
    to_joining(table)
    for box in range(1, 5):
        press_box(table, box)
    table.next()
    table.hear(evening.TOO_FEW)
    press_box(table, 5)
    table.next()
    table.hear(werewolf.FEW_SEATS)


def test_pause_starts_the_seating_again_and_then_goes_back(table):
    to_joining(table)
    press_box(table, 3)
    table.pause()
    assert table.ring == set() and table.sim.asking("join")
    table.pause()
    assert table.sim.asking("game")


def test_options_and_the_game_are_remembered_until_the_settings_change_them(make_table, tmp_path):
    def offered(settings):
        table = (
            make_table(plan(), settings, Store.open(tmp_path, threaded=False)).without_bots().without_host()
        )
        table.menu("game", "werewolf")
        table.menu("begin", "options")
        option = next(each for each in table.until("options").options if each.value == "first_kill")
        return table, option.speech

    first_kill = werewolf.OPTIONS["first_kill"]
    table, line = offered(Settings())
    assert line == first_kill["auto"]()
    table.menu("options", "first_kill")
    table.close()
    table, line = offered(Settings())
    assert line == first_kill["always"]()
    table.close()
    assert offered(Settings(rules={"werewolf": {"first_kill": "never"}}))[1] == first_kill["never"]()


def test_the_volume_changes_and_cannot_be_turned_off(make_table):
    table = make_table(plan(), Settings(audio=Audio(volume=30))).without_host()
    table.menu("game", "volume")
    assert table.sim.speaker.volume == 30
    for _ in range(3):
        table.menu("volume", "softer")
    assert table.sim.speaker.volume == 10


def test_power_off_ends_the_evening_with_the_lamps_dark(table):
    table.menu("game", "power-off")
    table.wait(20)
    assert table.evening.done() and table.heard(evening.POWERING_OFF) and not table.lit


def test_a_first_game_is_briefed_and_practised_and_a_rematch_is_one_press(make_table):
    table = make_table(plan(briefing=True, bots="random"))
    table.hear(evening.BRIEFING_INTRO)
    began = table.loop.ms
    table.hear(evening.PRACTICE_INTRO)
    assert 30_000 < table.loop.ms - began < 70_000
    table.hear(evening.PRACTICE_PICKED)
    table.hear(evening.PRACTICE_DONE)
    table.until("rematch")
    table.next()
    table.hear(werewolf.SHUFFLE, seconds=1)
    table.until("rematch")
    assert len(table.of_kind("end")) == 2
    assert len(table.times_of(evening.BRIEFING_INTRO)) == 1


def test_the_practice_goes_on_if_nobody_presses(make_table):
    table = make_table(plan(briefing=True))
    table.until("practice-pick")
    table.without_bots()
    table.hear(werewolf.SHUFFLE, seconds=90)
