"""Simulated phones at the real table. Nothing is lost, whatever becomes of a page."""

import json

import pytest

from controller.config.settings import Settings
from controller.moderating.rounds import AWAY_MS
from controller.storage import Store
from controller.storage.records import Answer as Move
from engine.game import NO, YES
from hardware.phones.messages import Answer, Consent, Start, TakeOver
from sim.plan import Plan, resumed_plan
from tests.controller.rig import plan
from wolfmoot import cli

MIXED = "buttons,pods,phones"


def sim(capsys, *flags):
    code = cli.main(["sim", "--headless", *map(str, flags)])
    return code, "".join(capsys.readouterr())


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize(
    "flags",
    [
        "--table phones --dealing table",
        "--table phones --dealing own-cards",
        f"--table {MIXED} --dealing playing-cards",
        "--game mercia --table Phones,pods --dealing own-cards",
        "--game mercia-box --table phones",
    ],
)
@pytest.mark.long
def test_bots_play_to_the_end(capsys, flags):
    code, said = sim(capsys, "--seats", 5, "--seed", 1, *flags.split())
    assert code == 0 and "The game has ended." in said


def test_a_mixed_table_has_its_kinds_seat_after_seat_and_one_trace_for_one_seed(capsys, tmp_path):
    for name in "ab":
        sim(capsys, "--table", MIXED, "--seats", 7, "--seed", 2, "--trace", tmp_path / name)
    trace = records(tmp_path / "a")
    assert trace == records(tmp_path / "b")
    assert {each["seat"] for each in trace if each.get("key") == "tap"} == {3, 6}
    assert {each["seat"] for each in trace if each.get("key") == "yes"} == {1, 2, 4, 5, 7}
    screens = [each for each in trace if each["kind"] == "screen"]
    assert {each["seat"] for each in screens} == {2, 3, 5, 6}
    assert all(set(each) == {"t", "kind", "seat", "text", "crc"} for each in screens)
    assert any("Cleo" in each["text"] for each in screens if each["seat"] == 3)


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--table phone", "did you mean phones?"),
        ("--table pods,,phones", "not ''"),
        (f"--game mercia --table {MIXED}", "private screen"),
        (f"--table {MIXED} --dealing own-cards", "needs --table pods or phones"),
        (f"--table {MIXED} --dealing table", "needs --table pods or phones"),
    ],
)
def test_a_table_that_will_not_do_is_refused_with_the_reason(capsys, flags, reason):
    code, said = sim(capsys, *flags.split())
    assert code == 2 and reason in said


@pytest.mark.parametrize("table", ["phones", "phones,phones,buttons,pods"])
def test_a_game_resumes_at_the_same_kinds(capsys, tmp_path, table):
    sim(capsys, "--table", table, "--seats", 9, "--seed", 1, "--until", 200, "--data", tmp_path)
    assert sim(capsys, "--resume", "--table", "pods", "--data", tmp_path)[0] == 2
    code, said = sim(capsys, "--resume", "--table", table, "--data", tmp_path)
    assert code == 0 and "The game has ended." in said


def test_a_game_on_real_phones_is_kept_for_them(capsys, tmp_path):
    sim(capsys, "--table", "phones", "--seed", 1, "--until", 200, "--data", tmp_path)
    with Store.open(tmp_path, threaded=False) as store:
        store.remember("simulated phones", {})
    code, said = sim(capsys, "--resume", "--data", tmp_path)
    assert code == 2 and "played on real phones, and is kept" in said


@pytest.fixture
def voting(make_table):
    """Seat 5 is on trial. The vote is open, and nobody has voted."""

    def voting(store=None):
        table = make_table(plan(table="phones"), store=store)
        table.until("day 1")
        table.without_bots().put_on_trial(4, 5, 6)
        table.until("vote")
        table.settle()
        return table

    return voting


def ballot(page):
    return next(ask for ask in page.asks if ask.kind == "vote")


def votes(table):
    moves = (entry.move for entry in table.store.latest_journal())
    return [(move.seat, move.value) for move in moves if isinstance(move, Move) and move.question == "vote"]


def test_a_reload_shows_the_seat_and_the_answer_that_was_given(voting):
    table = voting()
    table.answer(3, "vote", NO)
    page, before = table.phone(3), table.phone(3).screen.own
    table.do(page.close)
    table.wait(1)
    tab = table.do(lambda: table.sim.phones.second_tab(3))
    table.wait(0.01)
    assert tab.screen.own == before and ballot(tab).answer == NO


def test_two_tabs_show_the_same_and_either_may_answer(voting):
    table = voting()
    tab = table.do(lambda: table.sim.phones.second_tab(3))
    table.wait(0.1)
    table.send(tab, Answer(ballot(tab).number, YES))
    assert tab.sent == table.phone(3).sent and ballot(table.phone(3)).answer == YES


def test_a_double_tap_counts_once(voting):
    table = voting()
    page = table.phone(3)
    table.do(lambda: [page.send(Answer(ballot(page).number, YES)) for _ in range(2)])
    table.wait(0.5)
    assert set(votes(table)) == {(3, YES)}


def test_a_double_tap_does_not_answer_the_next_prompt(make_table):
    table = make_table(plan(table="phones"))
    table.until("day 1")
    table.without_bots().accuse(4, 5)
    table.until("second")
    table.settle()
    page = table.phone(6)
    second = Answer(page.ask_for(table.sim.asking("second"), 6).number, YES)
    table.send(page, second)
    table.until("vote")
    table.settle()
    table.send(page, second)
    assert votes(table) == [] and page.connected


def test_no_number_or_value_answers_for_another_seat_or_for_the_host(voting):
    table = voting()
    stranger = table.new_phone(20)
    for number in range(-1, 30):
        table.do(lambda n=number: [page.send(Answer(n, YES)) for page in (stranger, table.phone(3))])
        table.do(lambda n=number: table.phone(4).send(Answer(n, "perhaps")))
    table.wait(0.1)
    assert votes(table) == [(3, YES)]
    table.pause()
    menu = table.until("pause")
    table.settle()
    number = table.board_page.ask_for(menu).number
    for page in (stranger, table.phone(3), table.board_page):
        table.send(page, Answer(number, "go-on"))
    assert table.sim.asking("pause") is menu


def test_garbage_from_a_seat_costs_it_only_a_moment(voting):
    table = voting()
    for message in (b"{", Start()):
        table.send(table.phone(3), message)
        assert table.phone(3).refused == "bad-message"
        table.wait(1.1)
    table.answer(3, "vote")
    assert votes(table) == [(3, YES)]


@pytest.mark.parametrize(("night", "most_ms"), [("called", 0), ("together", AWAY_MS + 8000)])
def test_a_locked_phone_pauses_no_night_and_wakes_to_the_present(make_table, night, most_ms):
    settings = Settings(rules={"werewolf": {"night": night}})
    table, plain = (make_table(plan(table="phones"), settings) for _ in range(2))
    for each in (table, plain):
        each.until("night 1")
    table.do(table.phone(3).lock)
    for each in (table, plain):
        each.until("accuse")
    assert 0 <= table.loop.ms - plain.loop.ms <= most_ms
    assert table.phone(1).screen.room.sitters[2].away
    table.do(table.phone(3).open)
    table.wait(0.01)
    assert [ask.kind for ask in table.phone(3).asks] == ["accuse"]
    assert not table.phone(1).screen.room.sitters[2].away


def test_another_device_takes_the_seat_over_only_with_the_hosts_consent(voting):
    table = voting()
    table.answer(3, "vote", NO)
    old, new, host = table.phone(3), table.new_phone(20), table.host_page
    secrets, token = old.screen.own.secrets, old.token
    table.send(new, TakeOver(3))
    assert new.screen.own is None
    table.send(host, Consent(host.screen.requests[0].number, allow=True))
    assert new.screen.own.secrets == secrets and new.screen.name == "Cleo" and ballot(new).answer == NO
    assert old.refused == "signed-out"
    old.token = token
    table.do(old.open)
    table.wait(0.1)
    assert old.refused == "signed-out" and old.screen is None


@pytest.mark.parametrize("changed_device", [False, True])
def test_after_a_kill_phones_come_back_to_their_seats_and_answers(
    make_table, voting, tmp_path, changed_device
):
    table = voting(Store.open(tmp_path, threaded=False))
    number = 20 if changed_device else 3
    if changed_device:
        table.send(table.new_phone(20), TakeOver(3))
        table.send(table.host_page, Consent(table.host_page.screen.requests[0].number, allow=True))
    table.answer(3, "vote", NO)
    secrets = table.phone(3).screen.own.secrets
    table.close()
    store = Store.open(tmp_path, threaded=False)
    again = make_table(resumed_plan(store.unfinished(), store), store=store).without_bots()
    again.wait(0.1)
    page = again.new_phone(number)
    again.until("vote")
    again.wait(0.1)
    assert (page.screen.name, page.screen.own.seat, page.screen.own.secrets) == ("Cleo", 3, secrets)
    assert ballot(page).answer == NO


def test_at_a_laptop_a_whole_game_takes_no_key(make_table):
    table = make_table(Plan("werewolf", 5, "phones", dealing="table", laptop=True))
    table.until("rematch")
    assert {each["key"] for each in table.of_kind("key")} == {"tap"}
