"""House rules, claims, and what the table says and logs by day."""

import pytest

from controller.config.settings import Settings
from controller.games.werewolf.ballot_record import BallotRecord
from controller.games.werewolf.bot_words import SAYS
from controller.games.werewolf.descriptions import Describer
from controller.storage import Store
from controller.voice.phrases import phrases
from controller.wording import evening
from engine.events import EVERYONE, Began, Died
from engine.werewolf.view import WerewolfView
from hardware.phones.messages import Start
from tests.controller.evening.hosting import arranged_table, guests
from tests.controller.rig import EIGHT, plan
from tests.controller.werewolf import lines

CLASSIC = "werewolf werewolf seer"
KINDS = ["buttons", "pods", "phones"]


def log(table):
    return [str(entry.text) for entry in table.sim.screens.public().log]


def get_ready(table, seats):
    for seat in seats:
        table.until("ready-to-vote")
        table.tap(seat, "yes", 800)
        table.wait(0.5)


@pytest.mark.parametrize("kind", KINDS)
def test_pointing_has_one_run_off(game, kind):
    table = game(CLASSIC, kind, seats=5, vote="point", night="called")
    get_ready(table, [1, 2])
    assert not table.sim.asking("point")
    get_ready(table, [3])
    for votes, line in (({1: 4, 2: 4, 3: 1, 4: 1}, lines.TIE), ({1: 4, 3: 1, 4: 1}, lines.HAS_VOTES)):
        for seat, target in votes.items():
            table.pick(seat, "point", target)
        table.hear(line)
    table.hear(lines.HANGED, seat=1)
    assert any(text.count("At ") == 2 for text in log(table))


def test_a_ballot_on_a_screen_shows_to_nobody_else_before_the_close(game):
    table = game(CLASSIC, "pods", seats=5, vote="point")
    get_ready(table, [1, 2, 3])
    table.until("point")
    table.wait(0.1)
    before = table.sim.screens.seat(2), table.sim.screens.public().asks
    table.pick(1, "point", 4)
    assert (table.sim.screens.seat(2), table.sim.screens.public().asks) == before and table.ring == {1}


@pytest.mark.parametrize("kind", KINDS)
def test_a_player_who_was_ready_can_take_it_back(game, kind):
    table = game(CLASSIC, kind, seats=5, vote="point", night="called")
    get_ready(table, [1, 2])
    table.wait(4)
    if kind == "phones":
        get_ready(table, [2])
        assert not table.heard(lines.IS_NOT_READY)
        table.answer(2, "not-ready", "no")
    else:
        get_ready(table, [2])
    table.hear(lines.IS_NOT_READY, seat=2, seconds=2)
    get_ready(table, [3])
    assert table.until("ready-to-vote", 1).chosen.keys() == {1, 3}


@pytest.mark.parametrize(("vote", "then"), [("nominate", lines.DAY_ENDS), ("point", lines.POINT)])
def test_a_time_limit_warns_and_stands_still_in_a_pause(game, vote, then):
    table = game(CLASSIC, vote=vote, day_limit=120)
    table.hear((lines.TALK, lines.TALK_THEN_POINT))
    began = table.loop.ms
    table.wait(30)
    table.pause()
    table.wait(300)
    table.menu("pause", "go-on")
    table.hear(then)
    times = [
        table.times_of(line)[0] - began - 300_000 for line in (*lines.TIME_LEFT.values(), lines.TIME_IS_UP)
    ]
    assert times == pytest.approx([60_000, 105_000, 120_000], abs=2000)


def test_a_vote_that_is_running_outlasts_the_time_limit(game):
    table = game(CLASSIC, day_limit=20)
    table.accuse(4, 1)
    table.until("second")
    table.tap(5, "yes")
    table.hear(evening.NO_AYES)
    table.hear(lines.DAY_ENDS, seconds=15)


@pytest.mark.parametrize(("reveal", "by_night", "by_day"), [("all", 1, 2), ("hanged", 0, 1), ("none", 0, 0)])
def test_cards_are_shown_as_the_house_rule_says(game, reveal, by_night, by_day):
    table = game(CLASSIC, reveal=reveal)
    table.pick(1, "wolves", 8)
    table.until("accuse")
    assert len(table.times_of(lines.THEY_WERE)) == by_night
    table.lynch(4, 1, 5, ayes=[3, 4, 5, 6])
    table.until("night 2")
    assert len(table.times_of(lines.THEY_WERE)) == sum("Their card" in text for text in log(table)) == by_day


@pytest.mark.parametrize("kind", KINDS)
def test_a_person_makes_a_claim_and_a_defence(game, kind):
    table = game(CLASSIC, kind, claims=True, night="called")
    table.until("accuse")
    table.hold_both(3)
    table.pick(3, "aside-menu", "seer:1:wolf")
    table.pick(3, "aside-menu", 2)
    table.hear(lines.CLAIMS_TO_BE(seat=3, role="seer") + lines.NAMES_A_WOLF(other=2))
    table.wait(8)
    assert "I am the Seer, and" in log(table)[-1]
    table.accuse(4, 2)
    table.until("second")
    table.tap(5, "yes")
    table.until("defend")
    table.hold_both(2)
    table.pick(2, "aside-menu", "villager")
    table.hear(lines.CLAIMS_TO_BE, seat=2, role="villager")
    assert "pleads: I am a Villager." in log(table)[-1]
    table.until("vote")


def test_one_players_claim_does_not_close_anothers_menu(game):
    table = game(CLASSIC, "phones", claims=True, night="called")
    table.until("accuse")
    table.hold_both(3)
    table.hold_both(4)
    table.pick(4, "aside-menu", "villager")
    table.pick(3, "aside-menu", "seer")
    table.hear(lines.CLAIMS_TO_BE, seat=4)
    table.hear(lines.CLAIMS_TO_BE, seat=3)


@pytest.mark.parametrize("kind", ["buttons", "phones"])
def test_bots_claims_are_spoken_and_logged(make_table, kind):
    table = make_table(plan(table=kind, bots="smart"), Settings(rules={"werewolf": {"claims": True}}))
    table.hear(lines.CLAIMS_TO_BE, seconds=1500)
    assert "I am" in log(table)[-1]


def test_a_stalled_day_is_reminded_in_other_words_each_time(game):
    table = game(CLASSIC)
    table.until("accuse")
    said = len(table.lines)
    table.wait(1400)
    assert len(set(table.lines[said:])) == len(table.lines[said:]) > 9


def test_no_death_line_comes_twice_in_a_game_of_sixteen():
    view, scenes = WerewolfView(0), set()
    view.hear(Began(EVERYONE, 16))
    for seat in range(1, 16):
        view.hear(death := Died(EVERYONE, seat, "night"))
        scenes.add(
            phrases(Describer(view.roles, view.told, BallotRecord(view.told), 3).describe(death).spoken)[0]
        )
    assert len(scenes) == 15


@pytest.mark.parametrize(("reveal", "warns"), [("hanged", True), ("none", False)])
def test_undoing_a_leaving_warns_if_a_card_was_shown(game, reveal, warns):
    table = game(CLASSIC, reveal=reveal)
    table.until("accuse")
    table.from_the_menu("leave")
    table.menu("leave", 3)
    table.menu("sure-leave", "leave")
    table.until("accuse")
    table.from_the_menu("undo")
    table.hear(evening.UNDO_LEAVING, seat=3)
    assert table.heard(lines.CARD_WAS_SEEN, seats=[3]) == warns


def test_undoing_a_hanging_warns_of_the_card(game):
    table = game(CLASSIC)
    table.lynch(4, 1, 5, ayes=[3, 4, 5, 6, 7])
    table.hear(lines.HANGED)
    table.from_the_menu("undo")
    table.hear(lines.CARD_WAS_SEEN(seats=[1]) + evening.UNDO_VOTE(seat=1))


def test_a_resumed_game_says_who_has_accused_whom_and_has_its_log(game, make_table, tmp_path):
    table = game(CLASSIC, store=Store.open(tmp_path, threaded=False))
    table.accuse(6, 7)
    table.hear(lines.LAPSED)
    table.put_on_trial(4, 1, 5)
    table.until("vote")
    before = log(table)
    table.close()
    table = make_table(plan(EIGHT, resume=True), store=Store.open(tmp_path, threaded=False)).without_bots()
    earlier = lines.HAS_ACCUSED(seat=6, other=7) + lines.CAME_TO_NOTHING()
    table.hear(earlier + lines.HAS_ACCUSED(seat=4, other=1) + lines.HAS_SECONDED(seat=5))
    assert log(table) == before and "Seat 4 accuses Seat 1." in before


@pytest.mark.parametrize("lingering", [10, 25])
def test_the_tables_own_bots_claim_to_a_person_and_wait_while_she_is_in_the_menu(make_table, lingering):
    people = plan(table="phones", laptop=True, dealing="table", humans=16, seed=1)
    table = (
        make_table(people, table=arranged_table(deal=EIGHT[6::-1], bot_seats=6)).without_bots().without_host()
    )
    table.wait(6)
    guests(table, "Ada")
    table.send(table.host_page, Start())
    table.until(lambda: table.sim.asking("accuse") and table.sim.asking("aside"))
    assert table.heard(lines.CLAIM_HINT)
    table.hold_both(1)
    said = len(table.lines)
    table.wait(lingering)
    table.pick(1, "aside-menu", "seer:1:wolf")
    table.wait(lingering)
    assert len(table.lines) == said + len(table.times_of(SAYS))
    table.pick(1, "aside-menu", 7)
    table.hear(lines.CLAIMS_TO_BE, seat=1, role="seer")
    if lingering == 10:
        # Bots whose patience has not run out think again, in the light of what she has said.
        table.wait(15)
        assert table.just_said(lines.CLAIMS_TO_BE, SAYS)
    table.hear(lines.CLAIMS_TO_BE)
    assert sum(" claims: " in text or " pleads: " in text for text in log(table)) > 1
