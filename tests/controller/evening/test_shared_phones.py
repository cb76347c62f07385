"""Several seats on one phone: the cover, the legs of a night, a flat battery, and a restart."""

import pytest

from controller.config.settings import Settings
from controller.evening.next_game import NextGame
from controller.seats.shared_screens import HIDE, TAKE
from controller.wording import sharing as words
from engine.events import Voted
from engine.game import NO, YES
from hardware.phones import messages as m
from sim.plan import Plan
from tests.controller.evening.hosting import guests, leave, refusal, sitters
from tests.controller.evening.test_added_guests import add
from tests.controller.rig import MERCIA, plan

DEAL = ("werewolf", "villager", "seer", "villager", "werewolf")
SIX = ("Ada", "Ben", "Cleo", "Dev", "Edith", "Finn")


def asked(page, kind):
    return next((ask for ask in page.asks if ask.kind == kind), None)


def tap(table, page, kind, value=YES):
    ask = table.until(lambda: asked(page, kind))
    table.send(page, answer := page.answer_to(ask, value))
    return answer


def has_no_secret(page):
    own, public = page.screen.own, page.screen.public
    return not own.secrets and own.table == public.table and all(ask.kind == TAKE for ask in own.asks)


@pytest.fixture
def one_phone(lobby):
    """Five seats on Ada's phone, at the reading of the cards."""

    def one_phone(**arranged):
        table = lobby(deal=DEAL, **arranged)
        (ada,) = guests(table, "Ada")
        add(table, *SIX[1:5])
        table.send(table.host_page, m.SharePhone((2, 3, 4, 5), 1))
        table.sim.audience.members.remove(table.sim.sharers)
        table.send(table.host_page, m.Start())
        table.until("ready")
        table.wait(0.1)
        return table, ada

    return one_phone


def test_the_phone_goes_round_for_the_cards_with_a_cover_between(one_phone):
    table, ada = one_phone()
    for seat, card in enumerate(DEAL, 1):
        assert has_no_secret(ada) and not ada.screen.receipts
        assert asked(ada, TAKE).title == f"Pass to {SIX[seat - 1]}"
        assert table.board_page.screen.room.passing == f"Pass the phone to {SIX[seat - 1]}."
        table.hear(words.PASS_THE_PHONE, seats=[seat])
        tap(table, ada, TAKE, seat)
        assert (ada.screen.name, ada.screen.own.table.own_card.id) == (SIX[seat - 1], card)
        tap(table, ada, "ready")
    table.until("night 1")


def test_an_answer_that_comes_late_does_not_count_for_the_next_holder(one_phone):
    table, ada = one_phone()
    tap(table, ada, TAKE, 1)
    number = asked(ada, "ready").number
    tap(table, ada, HIDE)
    tap(table, ada, TAKE, 2)
    table.send(ada, m.Answer(number, YES, 77))
    assert [it.outcome for it in ada.screen.receipts] == ["late"]
    assert not table.sim.asking("ready").chosen


def test_at_night_only_the_player_who_is_called_can_lift_the_cover(one_phone):
    table, ada = one_phone()
    table.next()
    table.hear(words.PASS_THE_PHONE, seats=[2])
    table.wait(0.1)
    tap(table, ada, TAKE, 3)
    assert has_no_secret(ada)
    tap(table, ada, TAKE, 2)
    assert ada.screen.own.seat == 2 and not asked(ada, HIDE)
    table.hear(words.PASS_THE_PHONE, seats=[3])
    table.wait(0.1)
    assert has_no_secret(ada)
    tap(table, ada, TAKE, 3)
    tap(table, ada, "seer", 5)
    table.hear(words.FOR_THE_RESULTS)
    table.hear(words.PASS_THE_PHONE, seats=[3])
    tap(table, ada, TAKE, 3)
    assert "Edith is a wolf" in ada.screen.own.note.text
    table.until("day 1")
    table.wait(0.1)
    assert has_no_secret(ada)


def test_any_sharer_accuses_and_seconds_and_each_has_a_ballot(one_phone):
    table, ada = one_phone()
    table.next()
    table.until("accuse")
    tap(table, ada, TAKE, 3)
    tap(table, ada, "accuse")
    tap(table, ada, "nominate", 5)
    table.until("second")
    tap(table, ada, HIDE)
    assert "second" in asked(ada, TAKE).title
    tap(table, ada, TAKE, 2)
    tap(table, ada, "second")
    table.until("defend")
    table.wait(0.1)
    assert asked(ada, HIDE).choices[0].label == "Hide, and pass to Edith"
    tap(table, ada, HIDE)
    tap(table, ada, TAKE, 5)
    tap(table, ada, "defend")
    tap(table, ada, "vote", NO)
    for seat in (1, 2, 3, 4):
        assert has_no_secret(ada) and ada.screen.shared.called == seat
        table.wait(12)
        tap(table, ada, TAKE, seat)
        tap(table, ada, "vote", NO if seat == 1 else YES)
    table.wait(3)
    (vote,) = [it for entry in table.store.latest_journal() for it in entry.events if isinstance(it, Voted)]
    assert (vote.ayes, vote.noes) == ((2, 3, 4), (1, 5))


def test_a_screen_that_is_put_down_covers_itself(one_phone):
    table, ada = one_phone()
    table.next()
    table.until("accuse")
    tap(table, ada, TAKE, 3)
    table.wait(46)
    assert has_no_secret(ada)


def test_a_new_phone_takes_a_guests_seat_or_all_that_a_dead_phone_carried(one_phone):
    table, ada = one_phone()
    ada.close()
    for number, name, shown in ((2, "Cleo", None), (3, "Ada", (1, 2, 4, 5))):
        (new,) = guests(table, name, first=number)
        table.send(new, m.TakeOver(new.screen.namesake))
        (request,) = table.host_page.screen.requests
        assert ("Ben, Dev and Edith will play on it too" in request.text) == bool(shown)
        table.send(table.host_page, m.Consent(request.number, True))
        assert (new.screen.shared and new.screen.shared.seats) == shown and new.screen.own


@pytest.mark.parametrize("in_a_game", [False, True])
def test_sharing_and_more_time_outlast_a_restart(lobby, in_a_game):
    table = lobby(deal=DEAL, keeps_guests=not in_a_game, laptop=not in_a_game)
    guests(table, *SIX[:3])
    add(table, *SIX[3:5])
    table.send(table.host_page, m.SharePhone((4, 5), 1))
    if in_a_game:
        table.send(table.host_page, m.Start())
        table.until("ready")
    table.send(table.host_page, m.SharePhone((2,), 3))
    table.send(table.host_page, m.GiveTime(4, 200))
    again = lobby(store=table.store, keeps_guests=not in_a_game, laptop=not in_a_game)
    if in_a_game:
        again.menu("resume", "resume")
        again.until("ready")
    sitters = again.host_page.screen.room.sitters
    assert [(it.phone_of, it.time) for it in sitters] == [(1, 100), (3, 100), (3, 100), (1, 200), (1, 100)]


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (m.SharePhone((3,), 4), "Dev has no phone"),
        (m.SharePhone((1,), 2), "has keys"),
        (m.SharePhone((5,), 2), "A bot"),
        (m.SharePhone((3, 9), 2), "no such seat"),
        (m.StopSharing(2), "not on anybody else's phone"),
        (m.GiveTime(2, 400), "100, 150, 200 or 300"),
    ],
)
def test_what_cannot_be_done_is_refused(lobby, message, why):
    table = lobby(table="pods,phones", laptop=False)
    table.tap(1, "yes")
    guests(table, "Ben", first=2)
    add(table, "Cleo", "Dev")
    table.send(table.host_page, m.SetBots(1))
    assert why in refusal(table, table.host_page, message)
    assert not table.sim.roster.sharing.stored()


def test_guests_need_a_phone_again_when_its_owner_leaves(lobby):
    table = lobby()
    ada, *_ = guests(table, *SIX[:5])
    add(table, "Finn")
    table.send(table.host_page, m.SharePhone((6,), 1))
    assert not table.host_page.screen.setup.obstacle
    table.send(ada, m.StandUp())
    assert table.host_page.screen.setup.obstacle.startswith("Finn needs a phone")


def test_no_phone_has_both_a_living_seat_and_the_moderators_page(lobby):
    table = lobby(deal=("werewolf", "villager", "seer", "villager", "villager"))
    guests(table, *SIX[:5])
    table.send(table.host_page, m.SharePhone((3,), 2))
    table.send(table.host_page, m.Start())
    table.until("accuse")
    leave(table, 2)
    table.until("accuse")
    assert refusal(table, table.host_page, m.SetModerator("Ben"))
    assert not table.sim.roster.has_moderator
    table.send(table.host_page, m.StopSharing(3))
    assert not refusal(table, table.host_page, m.SetModerator("Ben"))
    assert "moderator's page" in refusal(table, table.host_page, m.SharePhone((3,), 2))


def at_night(make_table, night, table="phones", deal=DEAL, **more):
    settings = Settings(rules={"mercia" if deal is MERCIA else "werewolf": {"night": night}})
    rig = make_table(plan(deal, table=table, **more), settings)
    rig.until("night 1")
    return rig


@pytest.mark.parametrize("night", ["together", "called"])
def test_a_seer_whose_battery_dies_at_night_looks_on_a_neighbours_phone_and_comes_back(make_table, night):
    table = at_night(make_table, night).without_bots()
    own = table.phone(3)
    table.until("seer")
    table.do(own.close)
    table.send(table.host_page, m.SharePhone((3,), 2))
    table.hear(words.NOW_SHARED, seats=[3], other=2)
    assert table.board_page.screen.public.stage == "playing"
    tap(table, shared := table.phone(3), "seer", 5)
    table.until(lambda: shared.screen.own.note and "Edith is a wolf" in shared.screen.own.note.text)
    assert shared is table.phone(2) and shared.screen.shared.holder == 3

    table.until("accuse")
    table.do(own.open)
    table.wait(0.1)
    assert own.screen.own is None and own.screen.moved_seat == 3
    number = table.sim.asking("accuse").numbers[3]
    table.send(own, m.Answer(number, YES, 5))
    assert own.screen.receipts[-1].outcome == "refused"
    table.send(own, m.TakeOver(3))
    table.send(table.host_page, m.Consent(table.host_page.screen.requests[0].number, True))
    table.hear(words.OWN_PHONE, seat=3)
    assert own.screen.own.table.own_card.id == "seer" and shared.screen.shared is None


def test_the_game_pauses_when_the_phone_that_carries_the_living_dies(make_table):
    table = at_night(make_table, "together", phones=1)
    table.do(table.phone(1).close)
    table.until("pause", 10)
    table.do(table.phone(1).open)
    table.until("day 1")


def test_in_a_called_night_a_wolf_who_shares_sees_the_other_wolfs_pick_and_nobody_else_is_asked(make_table):
    table = at_night(
        make_table, "called", deal=("werewolf", "villager", "werewolf", *["villager"] * 4, "seer")
    )
    table.without_bots().send(table.host_page, m.SharePhone((3,), 2))
    table.hear(words.NOW_SHARED)
    table.answer(1, "wolves", 6)
    table.hear(words.TAKE_THE_PHONE, seats=[3])
    ask = table.until(lambda: asked(table.phone(3), "wolves"))
    assert [choice.picked_by for choice in ask.choices if choice.seat == 6] == [(1,)]
    assert not table.phone(1).asks and not table.phone(1).screen.own.note


def test_in_the_boxed_game_a_shared_phone_lies_open_and_the_table_asks_who_declares(make_table):
    table = make_table(Plan("mercia-box", 5, "phones", seed=1, phones=2))
    table.until("box-count")
    table.without_bots().wait(0.1)
    page = table.phone(2)
    assert not page.screen.shared.covered and not page.screen.shared.holder
    tap(table, page, "declare")
    table.until(lambda: any({1, 2, 3} <= {it.value for it in each.options} for each in table.sim.prompts), 30)


@pytest.mark.parametrize("night", ["together", "called"])
@pytest.mark.parametrize("deal", [DEAL, MERCIA], ids=["werewolf", "mercia"])
@pytest.mark.parametrize("phones", [2, 0])
@pytest.mark.long
def test_a_night_is_as_long_as_was_announced(make_table, deal, night, phones):
    settings = Settings(rules={"mercia" if deal is MERCIA else "werewolf": {"night": night}})
    table = make_table(plan(deal, table="phones", phones=phones), settings)
    table.until("dealt")
    table.send(table.host_page, m.GiveTime(2, 300))
    announced = NextGame(table.sim._running, table.sim.cards).choices.night_lengths(5).first
    table.until(lambda: table.sim.screens.public(brief=True).night)
    dusk = table.loop.ms
    table.until(lambda: not table.sim.screens.public(brief=True).night)
    assert (table.loop.ms - dusk) / 1000 == pytest.approx(announced, rel=0.05)


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "options", "phones"),
    [
        ("werewolf", {"vote": "point", "deck": ("potions",)}, 1),
        ("werewolf", {"night": "called", "deck": ("potions",)}, 3),
        ("mercia", {}, 2),
        ("mercia-box", {}, 1),
    ],
    ids=str,
)
def test_a_whole_game_and_one_tap_on_each_phone_for_another(make_table, game, options, phones):
    its_plan = Plan(game, 7, "phones", seed=2, phones=phones, laptop=True, dealing="own-cards")
    table = make_table(its_plan, Settings(rules={game: options} if options else {}))
    table.until("rematch")
    for page in table.sim.phones.pages.values():
        assert table.sim.asking("rematch")
        table.send(page, m.PlayAgain())
    table.until("dealt", 120)


def test_a_phone_that_takes_a_guest_is_no_longer_carried_by_one_who_sat_out(lobby):
    table = lobby()
    _, ben = guests(table, "Ada", "Ben")
    for request in (
        m.AddGuest("Dev"),
        m.SharePhone((2,), 1),
        m.SitOut("Ada"),
        m.SharePhone((2,), 1),
        m.BringIn("Ada"),
    ):
        table.send(table.host_page, request)
    assert [sitters(table)[seat - 1] for seat in ben.screen.shared.seats] == ["Ben", "Dev"]
