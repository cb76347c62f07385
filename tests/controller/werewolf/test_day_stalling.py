"""No one player can hold up the day."""

import pytest

from controller.table.receipt import Outcome
from engine.game import BACK, NO, YES
from hardware import clock
from hardware.phones.messages import Start
from hardware.signals import Key
from tests.controller.evening.hosting import arranged_table, guests
from tests.controller.rig import EIGHT, plan
from tests.controller.werewolf import lines

CLASSIC = "werewolf werewolf seer"


def tap(page, ask, value=YES):
    page.send(page.answer_to(ask, value))


def test_a_phone_that_keeps_changing_its_mind_costs_nobody_else_a_tap(game):
    table = game(CLASSIC, "phones", seats=16, vote="point")
    table.until("ready-to-vote")
    table.wait(0.1)

    async def waver(page):
        while True:
            ask = page.asks[-1]
            tap(page, ask, NO if ask.kind == "not-ready" else YES)
            await clock.sleep(1000)

    table.loop.create_task(waver(table.phone(1)))
    # Each sees the button now, and taps it much later.
    seen = {seat: table.phone(seat).asks[0] for seat in range(2, 9)}
    for seat, ask in seen.items():
        table.wait(1.3)
        table.do(lambda seat=seat, ask=ask: tap(table.phone(seat), ask))
    table.wait(1)
    assert len(table.times_of(lines.IS_NOT_READY, seat=1)) > 3
    assert all(table.phone(seat).screen.receipts[-1].outcome is Outcome.TAKEN for seat in seen)
    assert all(table.phone(seat).asks[0].answer == YES for seat in seen)


def test_only_a_phone_that_is_ready_is_offered_to_take_it_back(game):
    table = game(CLASSIC, "phones", vote="point")
    table.answer(1, "ready-to-vote")
    table.wait(1)
    assert [[ask.kind for ask in table.phone(seat).asks] for seat in (1, 2)] == [
        ["ready-to-vote", "not-ready"],
        ["ready-to-vote"],
    ]


@pytest.mark.parametrize("kind", ["pods", "phones", "buttons,phones"])
def test_a_player_who_begins_to_accuse_and_never_picks_holds_nobody_up(game, kind):
    table = game(CLASSIC, kind, night="called")
    table.until("accuse")
    table.tap(1, "yes", 800)
    table.until("nominate")
    table.accuse(4, 5)
    table.hear(lines.ACCUSES, seat=4, other=5, seconds=2)


def test_an_accuser_at_a_screen_has_all_the_time_they_want(game):
    table = game(CLASSIC, "phones")
    table.answer(4, "accuse")
    table.wait(600)
    (ask,) = table.phone(4).asks
    assert (ask.kind, ask.deadline) == ("nominate", None)
    table.pick(4, "nominate", 5)
    table.hear(lines.ACCUSES, seat=4, other=5)


def test_a_menu_that_closes_by_itself_shows_when(game):
    table = game("werewolf gunner", "phones")
    table.answer(2, "aside")
    deadline = table.phone(2).asks[-1].deadline
    table.until(lambda: not table.sim.asking("aside-menu"))
    assert 0 < table.loop.ms - deadline < 1000


def test_whoever_has_made_the_last_two_accusations_lets_the_others_go_first(game):
    table = game(CLASSIC, "phones")
    for _ in range(2):
        table.accuse(4, 5)
        table.hear(lines.LAPSED)
    table.hear(lines.OTHERS_FIRST, seat=4)
    table.wait(19)
    assert table.phone(3).asks and not table.phone(4).asks
    table.answer(4, "accuse")
    table.pick(4, "nominate", 5)
    table.hear(lines.ACCUSES, seat=4, other=5)


def test_bots_wait_for_somebody_who_is_choosing_but_not_for_ever(make_table):
    people = plan(table="phones", laptop=True, dealing="table", humans=16)
    table = make_table(people, table=arranged_table(deal=EIGHT[6::-1], bot_seats=6)).without_bots()
    table.without_host().wait(6)
    guests(table, "Ada")
    table.send(table.host_page, Start())
    table.answer(1, "accuse")
    opened = table.loop.ms
    table.hear(lines.ACCUSES, seconds=150)
    assert table.loop.ms - opened > 65_000, "the most eager would speak up after 20 s, and then waits for 45"


def test_a_box_that_keeps_moving_the_light_loses_the_ring_to_one_that_waits(game):
    table = game(CLASSIC)
    table.until("accuse")
    table.tap(1, "yes", 800)
    table.tap(4, "yes", 800)
    assert [prompt.seats for prompt in table.sim.prompts if prompt.kind == "nominate"] == [(1,)]
    for _ in range(5):
        table.wait(10)
        table.tap(1, "no")
    table.hear(lines.ACCUSER_CHOOSES, seat=4, seconds=10)
    table.pick(4, "nominate", 5)
    table.hear(lines.ACCUSES, seat=4, other=5)


@pytest.fixture
def claiming(game):
    """Seat 2 has begun a claim on a phone, and seat 4 an accusation. The odd seats are boxes."""
    table = game(CLASSIC, "buttons,phones", claims=True, day_limit=60)
    table.answer(4, "accuse")
    table.answer(2, "aside")
    return table


def claim(table):
    table.pick(2, "aside-menu", table.phone(2).asks[-1].choices[0].value)
    table.hear(lines.CLAIMS_TO_BE)


def test_while_a_claim_is_told_a_phone_can_accuse_afresh_and_a_box_waits_for_quiet(claiming):
    claim(claiming)
    ends = claiming.sim.screens.public().quiet_at
    for kind, value in (("nominate", BACK), ("accuse", YES)):
        claiming.answer(4, kind, value)
    assert claiming.loop.ms < ends and "nominate" in [ask.kind for ask in claiming.phone(4).asks]
    claiming.do(lambda: claiming.sim.hands.tap(1, Key.YES, 700))
    claiming.hear(lines.ACCUSER_CHOOSES, seat=1)
    assert claiming.loop.ms == ends


def test_the_prompts_close_at_the_days_limit_even_while_a_claim_is_told(game):
    table = game(CLASSIC, "phones", claims=True, day_limit=30)
    deadline = table.until("accuse").deadline
    table.answer(2, "aside")
    table.wait((deadline - 1000 - table.loop.ms) / 1000)
    claim(table)
    table.wait(1)
    assert table.loop.ms < table.sim.screens.public().quiet_at and not table.sim.prompts


def test_a_death_after_a_vote_that_failed_is_not_pictured_with_its_ballots(game):
    table = game("werewolf gunner", "phones")
    table.lynch(4, 5, 6, ayes=[4])
    table.until("accuse")
    table.answer(2, "aside")
    table.pick(2, "aside-menu", 5)
    table.hear(lines.FALLS, seat=5)
    moment = table.sim.screens.public().table.moment
    assert (moment.kind, moment.ballots) == ("death", ())


def test_a_key_that_works_a_menu_does_not_also_make_its_player_ready(game):
    table = game(CLASSIC, "pods", vote="point", claims=True)
    table.until("ready-to-vote")
    table.hold_both(2)
    table.wait(1)
    while "vouch" not in str(table.sim.asking("aside-menu").offered(2).label):
        table.tap(2, "right")
    table.tap(2, "yes", 900)
    table.wait(2)
    assert table.sim.asking("aside-menu") and not table.heard(lines.IS_READY)


def test_a_phones_side_buttons_keep_their_order_whichever_opened_first(game):
    table = game(CLASSIC, "phones", vote="point", claims=True)
    table.answer(1, "ready-to-vote")
    table.wait(1)
    table.pause()
    table.menu("pause", "go-on")
    table.until("not-ready")
    table.wait(1)
    assert [ask.kind for ask in table.phone(1).asks if ask.aside] == ["aside", "not-ready"]
