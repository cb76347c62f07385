"""What a table with no keys says while it waits for the host."""

from controller.wording import evening
from tests.controller.rig import EIGHT, plan


def test_a_pause_says_once_who_can_end_it(make_table):
    table = make_table(plan(EIGHT, table="phones", laptop=True))
    table.until("accuse")
    before = len(table.lines)
    table.pause()
    table.wait(600)
    assert table.lines[before:] == ["The game is paused, until the host goes on with it."]
    assert table.phone(1).screen.public.status == table.lines[-1]
    table.menu("pause", "volume")
    assert table.just_said(evening.THIS_LOUD)


def test_the_offer_of_a_rematch_tells_the_guests_once_what_to_tap(make_table):
    table = make_table(plan(EIGHT[:5], table="phones", laptop=True, bots="random"))
    table.until("rematch")
    table.without_bots().wait(600)
    assert table.just_said(evening.TAP_PLAY_AGAIN) and len(table.times_of(evening.TAP_PLAY_AGAIN)) == 1
