"""Mercia's called night on phones: what looks live is live, and cover changes nothing."""

import pytest

from controller.config.settings import Pace, Settings
from controller.games.mercia import descriptions, night_notes
from controller.games.mercia import words as mercia
from controller.games.mercia.counting import DUSK
from controller.storage import Store
from controller.table.prompt import GRACE_MS
from controller.wording.screens import LOST_IN_THE_NIGHT
from tests.controller.rig import MERCIA, plan
from tests.controller.test_mercia import act

CALLED = Settings(pace=Pace(count=8), rules={"mercia": {"night": "called"}})


@pytest.fixture
def night(make_table):
    def night(deal=MERCIA):
        table = make_table(plan(deal, table="phones"), CALLED)
        table.hear(mercia.NIGHTFALL)
        return table.without_bots()

    return night


def last_night(table, seat):
    return {str(page.title): str(page.text) for page in table.sim.screens.seat(seat).secrets}["Last night"]


def test_the_dusk_says_what_it_waits_for_after_a_pause_and_after_a_restart(make_table, tmp_path):
    def status_at_dusk():
        table.until("all-ready", 120)
        return table.sim.screens.public().status

    table = make_table(plan(MERCIA, table="phones"), CALLED, store=Store.open(tmp_path, threaded=False))
    table.until("night 1")
    table.without_bots()
    assert status_at_dusk() == DUSK
    table.from_the_menu("go-on")
    assert status_at_dusk() == DUSK
    table.close()
    store = Store.open(tmp_path, threaded=False)
    table = make_table(plan(MERCIA, table="phones", resume=True), CALLED, store=store).without_bots()
    assert status_at_dusk() == DUSK


def test_prompts_close_with_the_cue_and_at_the_deadline_that_was_shown(night):
    table = night()
    act(table, 1, "werewolf", 4)
    (held,), shown = table.phone(1).asks, table.sim.screens.public().closes_at
    assert [choice.label for choice in held.choices] == ["Keep it", "Change it"]
    table.until(lambda: not table.sim.asking("held"))
    assert table.loop.ms == table.times_of(mercia.COUNT_CLOSES)[-1] == shown + GRACE_MS
    table.hear(descriptions.DEATHS_AT_DAWN[0], seat=4, villager="Artist")


def test_a_choice_that_is_kept_leaves_nothing_to_tap(night):
    table = night()
    act(table, 1, "werewolf", 4)
    table.answer(1, "held", "keep")
    assert not table.phone(1).asks and "You chose to kill Dev (Artist)." in table.screen(1)
    table.hear(descriptions.DEATHS_AT_DAWN[0], seat=4, villager="Artist")


def test_a_choice_that_runs_out_is_said_to_be_lost(night):
    table = night()
    act(table, 1, "werewolf")
    table.until(lambda: not table.sim.asking("seat"))
    table.wait(0.1)
    assert 'Time ran out at "Kill whom?", so you took no action.' in table.screen(1)
    table.until("day 2")
    lost = [
        (str(page.title), str(page.text))
        for page in table.sim.screens.seat(1).secrets
        if "Time ran out" in str(page.text)
    ]
    assert lost == [(str(LOST_IN_THE_NIGHT), 'Time ran out at "Kill whom?", so you took no action.')]


def test_the_sinners_victim_is_told_of_the_trade(night):
    table = night()
    act(table, 4, "sinner", 5)
    table.until("day 2")
    table.until("action")
    assert "Your Secret was the Arsonist, and is now the Sinner." in last_night(table, 5)
    assert str(table.sim.screens.seat(5).secrets[0].text).startswith("This Secret is new to you")
    assert "new to you" not in table.peek(1)


@pytest.mark.parametrize("saved", [True, False])
def test_a_player_reads_that_they_were_saved_only_if_they_were(night, saved):
    table = night(("knight:werewolf", "bishop:cultist", "priest:cultist", "artist:assassin", "noble:martyr"))
    act(table, 1, "werewolf", 4)
    table.hear(mercia.COUNT, count=10)
    if saved:
        act(table, 5, "martyr", 4)
    table.hear(mercia.DAWN, round=2)
    table.wait(0.1)
    assert str(night_notes.SAVED) not in table.peek(4)
    table.until("action")
    assert (str(night_notes.SAVED) in table.peek(4)) == saved and str(night_notes.KILLED) not in table.peek(4)


def test_the_tiles_say_what_they_do(night):
    table = night()
    table.hear(mercia.COUNT, count=8)
    table.wait(0.1)
    assert {it.label for it in table.phone(1).asks[0].choices} == {"Kill a player", "Pass: do nothing"}


def test_nobody_is_called_dead_while_the_martyr_could_save_them(night):
    table = night(("knight:werewolf", "bishop:cultist", "priest:cultist", "artist:assassin", "noble:martyr"))
    act(table, 1, "werewolf", 2)
    table.hear(mercia.COUNT, count=9)
    table.wait(0.1)
    own = table.sim.screens.seat(4)
    assert str(own.note.text) == "Tonight Ben was struck down, but only dawn will tell who is dead."
    assert "Ben (Bishop) is struck down." in str(own.secrets[1].text)
    assert "Ben, Bishop: struck down" in str(own.reference[0].text)
