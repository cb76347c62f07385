import pytest

from controller.config.settings import Pace, Settings
from controller.games.mercia import deal_words, descriptions
from controller.games.mercia import words as mercia
from controller.games.mercia.box import counters
from controller.games.mercia.box import words as boxed
from controller.games.mercia.box.descriptions import REVIVED, RULINGS
from controller.games.mercia.box.moderator import HANDS_OFF
from controller.wording import evening
from hardware.phones.messages import Answer
from tests.controller.rig import MERCIA, plan

# Day order: Bishop 2, Noble 5, Knight 1, Inquisitor 3, Artist 4.


@pytest.fixture(params=["buttons", "pods"])
def table(make_table, request):
    table = make_table(plan(MERCIA, game="mercia-box", table=request.param))
    table.until("box-turn")
    table.wait(0.1)
    return table.without_bots()


def menu(table, seat, *choices):
    table.until("box-turn")
    table.wait(0.1)
    table.tap(seat, "no")
    for kind, value in choices:
        table.pick(seat, f"box-{kind}", value)


def end_turns(table, ready=True):
    while not table.phase.startswith("night"):
        if prompt := table.sim.asking("box-turn"):
            table.tap(prompt.seats[0], "yes")
        table.wait(0.5)
    if ready:
        table.until("box-ready")
        table.next()


def answer(table, kind, key):
    table.until(kind)
    table.wait(0.1)
    table.tap(1, key)


@pytest.mark.parametrize("kind", ["buttons", "pods"])
def test_bots_let_the_five_rounds_run_out(make_table, kind):
    table = make_table(plan(MERCIA, game="mercia-box", table=kind, bots="random"))
    table.until("rematch")
    assert table.phase == "night 5" and table.of_kind("end")[0]["winners"] == []
    assert table.heard(deal_words.TAKE_SECRETS, few=2) and table.heard(boxed.WHO_WON)
    assert any("fire-1" in record["lit"] for record in table.of_kind("lamps"))


def test_the_days_menu_changes_the_board_and_only_dousing_ends_the_turn(table):
    menu(table, 2, ("menu", "track"), ("track", "fire"), ("change", "+"))
    table.hear(descriptions.TRACK_AT, track="fire", few=1)
    assert "fire-1" in table.lit
    menu(table, 2, ("menu", "life"), ("seat", 5))
    table.hear(descriptions.KILLED.spoken, seat=5, villager="Noble")
    menu(table, 2, ("menu", "curfew"), ("curfew", 3))
    menu(table, 2, ("menu", "douse"))
    assert table.until("box-turn").seats == (1,) and "fire-1" not in table.lit
    menu(table, 1, ("menu", "life"), ("seat", 5))
    table.hear(REVIVED.spoken, seat=5)
    end_turns(table)
    table.hear(boxed.NIGHTFALL)
    table.hear(mercia.COUNT, count=4)
    assert table.just_said(mercia.COUNT(count=2), mercia.COUNT_CLOSES, mercia.COUNT(count=4))


def test_at_night_the_tracks_are_live_and_silent(table):
    end_turns(table)
    table.hear(mercia.COUNT, count=2)
    table.tap(3, "yes")
    table.hear(mercia.COUNT, count=5)
    said = len(table.speeches)
    for key in ("yes", "yes", "yes", "no"):
        table.tap(4, key)
    assert table.lit == {"time-1", "moon", "fire-1", "fire-2"} and len(table.speeches) == said


def test_at_dawn_it_asks_who_died_and_whether_the_tracks_are_right(table):
    end_turns(table)
    answer(table, "box-died", "yes")
    table.pick(1, "box-seat", 2)
    table.hear(boxed.WHO_ELSE_DIED)
    answer(table, "box-died", "no")
    answer(table, "box-tracks", "no")
    table.pick(1, "box-track", "ritual")
    table.pick(1, "box-change", "+")
    answer(table, "box-tracks", "yes")
    assert table.until("box-turn").seats == (5,) and "ritual-1" in table.lit


def test_a_declaration_at_night_wakes_everyone_and_an_overruled_one_lets_the_count_run_again(table):
    end_turns(table)
    table.hear(mercia.COUNT, count=5)
    table.hold_both(5)
    table.hear(boxed.DECLARED_AT_NIGHT)
    assert "fire-1" not in table.lit
    table.pick(5, "box-secret", "arsonist")
    table.hear(boxed.FAILS["arsonist"])
    table.next()
    table.hear(boxed.PLAY_ON)
    table.hear(boxed.STILL_NIGHT)
    table.hear(mercia.COUNT, count=5)
    for _ in range(5):
        table.tap(5, "yes")
    table.scan("mercia/arsonist")
    table.pick(1, "box-seat", 5)
    table.hear(boxed.HOLDS)
    table.next()
    table.hear(boxed.ANYONE_ELSE)
    table.hold_both(2)
    table.pick(2, "box-secret", "back")
    table.hear(boxed.CANNOT_CHECK)
    table.menu("victory", "confirm")
    table.hear(boxed.WINNERS, seats=[2, 5])


@pytest.mark.parametrize("secret", ["sinner", "werewolf"])
def test_what_is_printed_is_checked_but_the_host_decides(table, secret):
    table.hold_both(4)
    table.pick(4, "box-secret", secret)
    table.hear(boxed.FAILS[secret])
    table.menu("victory", "confirm")
    table.until("rematch")
    assert table.of_kind("end")[0]["winners"] == [4]


def test_one_seat_box_and_no_reader_play_a_whole_game(make_table):
    table = make_table(
        plan(MERCIA, game="mercia-box", table="buttons", shared=True, dealing="menu"), tagged=False
    )
    table.sim.centre.field.go_deaf()
    table.until("rematch")
    assert table.sim.hands.numbers == [1] and table.phase == "night 5"
    assert table.heard(boxed.TURN, seat=2, villager="Bishop") and not table.of_kind("tag")


def test_the_deck_of_secrets_can_be_checked_but_is_never_kept(make_table):
    table = make_table(plan(MERCIA, game="mercia-box", table="buttons")).without_host()
    table.menu("game", "mercia-box")
    table.menu("begin", "options")
    table.menu("options", "check_deck")
    table.menu("options", "done")
    table.sim.host.wishes.update(joined="next", dealt="next", skip="next")
    table.menu("begin", "begin")
    table.until("day 1")
    assert table.heard(deal_words.SCAN_SECRET, seat=5)
    assert table.store.unfinished().setup.deal == ("knight", "bishop", "inquisitor", "artist", "noble")


def test_the_night_waits_until_all_are_ready(table):
    end_turns(table, ready=False)
    table.until("box-ready")
    for seat in (1, 2, 3, 4):
        table.tap(seat, "yes")
    table.wait(120)
    assert not table.heard(boxed.NIGHTFALL) and table.heard(evening.STILL_READING, seats=[5])
    table.tap(5, "yes")
    table.hear(boxed.NIGHTFALL, seconds=2)


def test_a_press_after_close_your_eyes_moves_no_track(table):
    end_turns(table)
    table.hear(mercia.COUNT, count=5)
    table.hear(mercia.COUNT_CLOSES)
    table.tap(4, "yes", hasty=True)
    table.until("day 2")
    assert "fire-1" not in table.lit


def test_a_claim_at_night_closes_eyes_first_and_the_table_says_what_is_against_it(table):
    menu(table, 2, ("menu", "life"), ("seat", 5))
    end_turns(table)
    table.hear(mercia.COUNT, count=5)
    for _ in range(5):
        table.tap(1, "yes")
    table.hear(mercia.COUNT, count=10)
    table.hold_both(5)
    table.hear(boxed.DECLARES, seat=5)
    (stopped,), (opened,) = table.times_of(boxed.DECLARED_AT_NIGHT), table.times_of(boxed.EYES_OPEN)
    assert opened - stopped > 4000
    assert "cultist" in [option.value for option in table.until("box-secret").options]
    table.pick(5, "box-secret", "arsonist")
    table.hear(boxed.IS_DEAD(seat=5) + boxed.WAS_ASLEEP(count=5))
    assert not table.heard(boxed.HOLDS) and table.until("victory").offered(0).value == "overrule"


def test_a_scanned_claim_at_night_cannot_be_withdrawn_unnamed(table):
    end_turns(table)
    table.hear(mercia.COUNT, count=8)
    table.scan("mercia/arsonist")
    assert [option.value for option in table.until("box-seat").options] == [1, 2, 3, 4, 5]


def test_with_phantoms_nightfall_is_called_once_somebody_is_dead(make_table):
    settings = Settings(pace=Pace(count=8), rules={"mercia": {"phantoms": True, "night": "together"}})
    table = make_table(plan(MERCIA, game="mercia-box", table="buttons"), settings)
    table.until("day 2")
    assert not table.heard(mercia.PHANTOMS_WAKE)
    table.until("box-turn")
    menu(table.without_bots(), 2, ("menu", "life"), ("seat", 5))
    end_turns(table)
    table.hear(mercia.PHANTOMS_WAKE)
    table.tap(5, "yes")
    assert "ritual-1" in table.lit


def test_counters_go_on_from_a_phone_once_each_and_nobody_is_told_whose(make_table):
    table = make_table(plan(MERCIA, game="mercia-box", table="phones"))
    table.hear(mercia.COUNT, count=5, seconds=3600)
    table.without_bots().wait(1)
    others, number = table.phone(1).asks, table.phone(4).asks[0].number
    for _ in range(2):
        table.send(table.phone(4), Answer(number, "fire +"))
    assert {"fire-1", "fire-2"} & table.lit == {"fire-1"}
    table.answer(4, "box-count", "fire +")
    assert "fire-2" in table.lit and table.phone(1).asks == others
    assert [ask.title for ask in others if ask.aside] == ["Declare victory"]
    table.hold_both(4)
    table.hear(boxed.DECLARES, seat=4)


def test_a_table_that_does_not_scan_never_speaks_of_it(make_table):
    table = make_table(plan(MERCIA, game="mercia-box", table="buttons", shared=True, dealing="menu"))
    table.sim.host.wishes.pop("skip", None)
    table.until("night 1")
    assert not [line for line in table.lines[table.lines.index(str(boxed.TEACH_GAME)) :] if "scan" in line]


@pytest.fixture
def phones(make_table):
    table = make_table(plan(MERCIA, game="mercia-box", table="phones"))
    table.hear(mercia.COUNT, count=5, seconds=3600)
    table.without_bots().wait(1)
    return table


def test_every_phone_shows_the_track_that_is_being_moved(phones):
    phones.answer(4, "box-count", "fire +")
    assert all("The Burning Village track is at 1 of 5." in phones.screen(seat) for seat in range(1, 6))


def test_a_counter_that_would_change_nothing_is_refused(phones):
    journal = len(phones.store.latest_journal())
    page = phones.phone(4)
    phones.send(page, page.answer_to(page.asks[0], "fire -"))
    assert (
        page.screen.receipts[-1].text == str(counters.TRACK_EMPTY)
        and len(phones.store.latest_journal()) == journal
    )


def test_with_eyes_closing_no_phone_has_anything_to_tap_or_asks_for_taps(phones):
    assert len(phones.phone(4).asks) == 2
    phones.hear(mercia.COUNT_CLOSES)
    phones.wait(0.1)
    assert not phones.phone(4).asks and str(HANDS_OFF) in phones.screen(4)


@pytest.mark.parametrize("stands", [True, False])
def test_the_hosts_ruling_is_said_shown_and_logged(phones, stands):
    phones.hold_both(4)
    phones.hear(boxed.SHOW_SECRET, seat=4)
    phones.wait(0.1)
    assert "Dev (seat four), show your Secret" in phones.screen(1)
    assert "Dev (Artist) declares victory" in phones.screen(1)
    phones.pick(4, "box-secret", "arsonist")
    phones.menu("victory", "confirm" if stands else "overrule")
    phones.hear(RULINGS[stands])
    public = phones.sim.screens.public()
    ruling = "Dev (Artist) declares victory as the Arsonist, and the host rules that it "
    ruling += "stands." if stands else "does not stand."
    assert str(public.status) == str(public.log[-1].text) == str(public.table.moment.title) == ruling
    phones.hear(boxed.ANYONE_ELSE)
    phones.wait(0.1)
    assert bool(phones.phone(4).asks) != stands and phones.phone(1).asks


def test_no_phone_offers_taps_as_cover(phones):
    assert not phones.sim.screens.public().cover


def test_only_the_phone_that_moved_a_track_is_told_that_it_did(phones):
    phones.answer(4, "box-count", "fire +")
    assert "You added one, which made it 1 of 5." in phones.screen(4)
    assert phones.phone(1).asks[0].text == str(counters.TRACK_NOW)
    phones.answer(1, "box-count", "fire -")
    assert "You took one off, which left 0 of 5." in phones.screen(1)


def test_after_one_death_the_question_is_whether_anyone_else_died(phones):
    assert str(phones.until("box-died").text) == "Did anyone die in the night?"
    phones.answer(1, "box-died", "yes")
    phones.pick(1, "box-seat", 2)
    phones.hear(boxed.WHO_ELSE_DIED)
    assert str(phones.until("box-died").text) == "Did anyone else die in the night, besides Ben?"
    phones.from_the_menu("undo")
    phones.menu("undo", "undo")
    assert str(phones.until("box-died").text) == "Did anyone die in the night?"


def test_after_one_winner_the_question_is_who_else_has_won(make_table):
    table = make_table(plan(MERCIA, game="mercia-box", table="phones"))
    table.hear(boxed.TIME_IS_UP, seconds=7200)
    table.without_bots().pick(1, "box-seat", 2)
    table.hear(boxed.WHO_ELSE_WON)
    assert str(table.until("box-seat").title) == "Who else has won?"
    assert "Who has won?" not in table.screen(1)


def test_what_follows_an_undone_step_that_began_with_an_unlogged_event_is_logged(table):
    menu(table, 2, ("menu", "curfew"), ("curfew", 3))
    table.until("box-turn")
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.until("box-turn")
    table.wait(0.1)
    table.hold_both(5)
    table.pick(5, "box-secret", "arsonist")
    table.hear(boxed.FAILS["arsonist"])
    table.next()
    table.hear(boxed.PLAY_ON)
    assert [it.undone for it in table.sim.screens.public().log] == [False, True, False]
