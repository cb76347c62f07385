"""The Sheriff, ties and the day's other turns, as they are played on each kind of seat."""

import pytest

from controller.config.settings import Settings
from controller.games.werewolf import court_words as court
from controller.games.werewolf import lobby_words
from controller.games.werewolf.bot_words import SAYS
from controller.games.werewolf.briefing import lesson
from controller.storage import Store
from controller.wording import evening
from engine.werewolf.rules import WerewolfRules
from tests.controller.rig import plan
from tests.controller.werewolf import lines
from tests.controller.werewolf.decks import filled
from tests.controller.werewolf.test_day import get_ready, log

KINDS = ["buttons", "pods", "phones"]
QUIET = {"night": "called", "first_kill": "never"}


def campaign(table, seats=5):
    table.until("campaign")
    for seat in range(1, seats // 2 + 2):
        table.tap(seat, "yes")


def elect(table, sheriff, seats=5):
    campaign(table, seats)
    table.pick(1, "elect", sheriff)
    table.hear(court.HOLDS_OFFICE, seat=sheriff)


def badges(table):
    return {
        it.seat: [face.id for face in it.things]
        for it in table.sim.screens.public().table.places
        if it.things
    }


def tie_twice(table, votes):
    get_ready(table, [1, 2, 3])
    for _ in range(2):
        for seat, target in votes.items():
            table.pick(seat, "point", target)
        table.hear(lines.TIE)


@pytest.mark.parametrize("kind", KINDS)
def test_a_sheriff_is_elected_votes_twice_and_hands_the_badge_on(game, kind):
    table = game("werewolf seer", kind, seats=5, sheriff=True, **QUIET)
    elect(table, 3)
    assert badges(table) == {3: ["sheriff"]}
    table.lynch(1, 3, 2, ayes=[1, 2, 3])
    table.hear(evening.AYES, n=4, m=6)
    table.pick(3, "badge", 5)
    assert any("counts as 2." in text for text in log(table))
    table.hear(court.HOLDS_OFFICE, seat=5)
    assert badges(table) == {5: ["sheriff"]}


def test_the_talk_before_an_election_ends_when_most_are_ready_or_in_time(game):
    table = game("werewolf seer", "phones", seats=5, sheriff=True, **QUIET)
    table.answer(1, "campaign")
    table.answer(2, "campaign")
    table.wait(30)
    assert table.sim.asking("campaign")
    table.hear(court.ELECT, seconds=45)
    table.hear(court.NOBODY_ELECTED)
    table.until("accuse")
    assert badges(table) == {}


@pytest.mark.parametrize("kind", KINDS)
def test_a_power_can_be_used_in_the_talk_before_an_election(game, kind):
    table = game("werewolf gunner", kind, seats=6, sheriff=True, **QUIET)
    table.until("campaign")
    table.hold_both(2)
    table.pick(2, "aside-menu", 5)
    table.hear(lines.FALLS, seat=5)
    assert table.until("campaign").seats == (1, 2, 3, 4, 6)


@pytest.mark.parametrize("kind", ["pods", "phones"])
def test_a_claim_before_an_election_neither_makes_a_player_ready_nor_unready(game, kind):
    table = game("werewolf seer", kind, seats=5, sheriff=True, claims=True, **QUIET)
    table.until("campaign")
    table.tap(1, "yes")
    for seat in (1, 2):
        table.hold_both(seat)
        table.pick(seat, "aside-menu", "villager")
        table.hear(lines.CLAIMS_TO_BE, seat=seat)
        table.wait(4)
    table.tap(3, "yes")
    table.wait(2)
    assert table.sim.asking("campaign")
    table.tap(4, "yes")
    table.hear(court.ELECT, seconds=3)


def test_the_bots_speak_before_an_election(make_table):
    settings = Settings(rules={"werewolf": {"sheriff": True}})
    table = make_table(plan(table="phones", bots="smart"), settings)
    table.until("elect")
    assert table.heard(SAYS)


def test_a_tied_election_has_a_run_off_and_then_lots(game):
    table = game("werewolf seer", "phones", seats=5, sheriff=True, **QUIET)
    campaign(table)
    for line in (court.ELECT_AGAIN, court.LOTS):
        table.pick(1, "elect", 1)
        table.pick(2, "elect", 2)
        table.hear(line)
    table.until("accuse")
    assert set(badges(table)) in ({1}, {2})


@pytest.mark.parametrize("kind", KINDS)
def test_the_sheriff_decides_a_second_tie(game, kind):
    table = game("werewolf seer", kind, seats=5, sheriff=True, vote="point", **QUIET)
    elect(table, 3)
    tie_twice(table, {1: 4, 2: 5})
    assert table.heard(court.BREAKS_TIES) and not table.heard(lines.TIE_HANGS_NOBODY)
    table.pick(3, "tiebreak", 5)
    table.hear(lines.HANGED, seat=5)


def test_the_badge_survives_an_undo_and_a_restart(game, make_table, tmp_path):
    table = game("werewolf seer", "phones", 5, Store.open(tmp_path, threaded=False), sheriff=True, **QUIET)
    elect(table, 3)
    table.until("accuse")
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.until(lambda: table.sim.asking("elect") or table.sim.asking("campaign"))
    assert badges(table) == {}
    if table.sim.asking("campaign"):
        campaign(table)
    table.pick(1, "elect", 4)
    table.until("accuse")
    table.close()
    again = plan(filled("werewolf seer", 5), table="phones", resume=True)
    table = make_table(again, Settings(), Store.open(tmp_path, threaded=False))
    table.hear(court.STILL_HOLDS_OFFICE, seat=4)


def test_nothing_says_that_a_scapegoat_is_spared_by_the_tie_that_hangs_them(game):
    table = game("werewolf scapegoat", "phones", seats=6, **QUIET)
    table.lynch(1, 2, 3, ayes=[1, 3, 4])
    table.hear(court.BLAMED, seat=2)
    table.hear(lines.HANGED, seat=2)
    assert any("That is a tie." in text and len(text) > 30 for text in log(table))
    assert not [text for text in (*table.lines, *log(table)) if "spare" in text and "to spare" not in text]


def test_a_run_off_promises_nothing_where_a_scapegoat_may_live(game):
    table = game("werewolf scapegoat", "phones", seats=5, vote="point", **QUIET)
    tie_twice(table, {1: 4, 2: 5})
    table.hear(court.BLAMED, seat=2)
    assert not table.heard(lines.TIE_HANGS_NOBODY)


@pytest.mark.parametrize("kind", KINDS)
def test_the_ravens_mark_is_told_shown_and_counted(game, kind):
    table = game("werewolf raven", kind, seats=5, **QUIET)
    table.pick(2, "raven", 4)
    table.hear(court.VOTES_AGAINST, seat=4, n=2)
    assert str(table.sim.screens.public().table.place(4).note) == "+2 votes to hang"
    table.lynch(1, 4, 3, ayes=[1, 3])
    table.hear(evening.AYES, n=4, m=7)
    table.hear(lines.HANGED, seat=4)
    assert any("began with 2 votes to hang" in text for text in log(table))


def test_the_votes_against_a_hanged_player_are_not_read_out_in_the_next_round(game):
    table = game("werewolf raven judge", "phones", seats=7, vote="point", **QUIET)
    table.pick(2, "raven", 7)
    table.pick(3, "judge", "yes")
    get_ready(table, [1, 2, 3, 4])
    table.hear(court.ANOTHER_ROUND)
    get_ready(table, [1, 2, 3, 4])
    table.pick(1, "point", 6)
    table.hear(lines.HANGED, seat=6)
    assert len(table.times_of(lines.HAS_VOTES, seat=7)) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_the_judges_round_has_its_own_time_and_is_told_only_after_the_first(game, kind):
    table = game("werewolf judge", kind, seats=5, day_limit=60, **QUIET)
    table.pick(2, "judge", "yes")
    table.hear(court.NOBODY_HANGS_YET)
    table.hear(court.ANOTHER_ROUND)
    table.hear(lines.DAY_ENDS)
    (began,), (ended,) = table.times_of(court.ANOTHER_ROUND), table.times_of(lines.DAY_ENDS)
    assert ended - began > 60_000 and table.phase == "day 1"


@pytest.mark.parametrize(
    ("roles", "says"), [("werewolf bear-tamer", "growls"), ("werewolf seer bear-tamer", "is quiet")]
)
def test_the_bear_is_heard_each_morning(game, roles, says):
    table = game(roles, seats=5, **QUIET)
    table.hear(court.ANNOUNCEMENTS[f"The bear {says}."])


@pytest.mark.parametrize("kind", KINDS)
def test_a_gunner_has_a_last_chance_on_a_day_with_no_vote(game, kind):
    table = game("werewolf gunner", kind, seats=5, wolves_win="all", **QUIET)
    for seat in (3, 4, 5):
        table.until("accuse")
        table.from_the_menu("leave")
        table.menu("leave", seat)
        table.menu("sure-leave", "leave")
    table.until("standoff")
    table.hold_both(2)
    table.pick(2, "aside-menu", 1)
    table.hear(lines.VILLAGE_WINS)


@pytest.mark.parametrize(("deck", "decides"), [("werewolf", True), ("werewolf,scapegoat", False)])
def test_the_briefing_gives_the_sheriff_a_tie_only_if_no_card_comes_first(deck, decides):
    rules = WerewolfRules({"deck": deck, "sheriff": True, "vote": "point"})
    assert ("A second tie is decided" in " ".join(map(str, lesson(rules, 9).lines))) == decides


def test_the_briefing_and_the_cards_follow_the_options():
    rules = WerewolfRules({"deck": "werewolf,werewolf,thief", "sheriff": True, "wolves_win": "all"})
    told = " ".join(map(str, lesson(rules, 9).lines))
    assert all(
        str(it) in told for it in (court.SHERIFF_RULE, lobby_words.SOME_WOLVES, lobby_words.WINNING_WITH_ALL)
    )
    assert (
        "as many"
        not in rules.roles["werewolf"].goal + rules.roles["minion"].goal + rules.roles.sides["wolves"].why
    )
