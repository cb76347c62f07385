"""Packs that add a team with its own win, or a step to the day, with no change to the source."""

import re
from pathlib import Path

import pytest

from controller.config.packs import check_packs, load_packs
from controller.config.settings import Settings
from controller.games.registry import teller_for
from controller.games.werewolf import role_words
from controller.games.werewolf.role_groups import grouped
from controller.scores.tally import standings
from controller.seats.roster import Roster
from controller.storage import Store
from controller.wording import evening
from engine.errors import BadInput
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf import checks
from engine.werewolf.catalogue import roles_in
from engine.werewolf.odds import bots_odds
from tests.controller.rig import plan
from tests.controller.werewolf import lines
from tests.controller.werewolf.decks import filled
from wolfmoot.recap.retell import write_story

TEAM = """from engine.packs import Role, Side
class Vampires(Side):
    name = "Vampires"
    goal = "You win when the vampires are half of the living."
    verdict = "The vampires win"
    why = "Half of the village is cold to the touch."
    victory = "The sun will not rise again. The vampires win!"
    emblem = "killer"
    def wins(self, game):
        return 2 * len(game.living_among(game.members(self))) >= len(game.living)
class Count(Role):
    name = "Count"
    effect = "Each night, drain another player."
    side = Vampires()
    call = "Count, open your eyes."
    title = "Drain whom?"
    def act(self, game, me, target):
        game.attack(target)
class Bride(Role):
    name = "Bride"
    effect = "You have no power."
    side = Vampires()
"""
ELECTION = """from collections import Counter
from engine.packs import DayStep
class Election(DayStep):
    name = "Election"
    call = "Elect a reeve, whose vote will count twice."
    title = "Who shall be reeve?"
    def due(self, game):
        return game.round == 1
    def decide(self, game, picks):
        for reeve, _ in Counter(picks.values()).most_common(1):
            game.announce("{who} is the reeve.", [reeve])
            game.set_votes(reeve, 2)
"""
FIVE = filled("werewolf", 5)
STORY = f"game werewolf\ndeal {' '.join(FIVE)}\n"


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 4)

    def pack(text):
        (tmp_path / "pack.py").write_text(text, encoding="utf-8")
        return [tmp_path / "pack.py"]

    return pack


@pytest.fixture
def table_with(make_table, pack, monkeypatch):
    """The test plays, as people."""
    monkeypatch.setattr(Roster, "bots", ())

    def table_with(text, deal, kind, store=None, **more):
        settings = Settings(rules={"werewolf": {"night": "called"}})
        table = make_table(plan(deal, table=kind, **more), settings, store, cards=load_packs(pack(text)))
        if not more:
            table.until("night 1")
        return table.without_bots()

    return table_with


def log(table):
    return [str(entry.text) for entry in table.sim.screens.public().log if not entry.undone]


def retold(table, saved):
    tale = teller_for(saved)(saved).tell(table.store.latest_journal())
    return [str(moment.text) for chapter in tale.chapters for moment in chapter.moments]


RECRUITING = TEAM.replace("game.attack(target)", 'game.change_role(target, "bride")').replace(
    '    title = "Drain whom?"', '    title = "Drain whom?"\n    deed = "weds {who}"'
)


@pytest.mark.parametrize(("seat", "dealt"), [(5, "a Villager"), (1, "a Werewolf")])
def test_whoever_a_team_has_recruited_is_named_in_the_ending_and_the_recap(table_with, seat, dealt):
    table = table_with(RECRUITING, filled("werewolf count bride", 5), "phones")
    table.pick(2, "count", seat)
    table.until("rematch")
    assert any(f"was {dealt}." in line and "then became the Bride." in line for line in table.lines)
    assert any(f"weds seat {seat}." in line for line in retold(table, table.store.latest()))


def test_a_team_that_names_no_winners_has_not_won(pack):
    team = TEAM.replace(
        "def wins(self, game):", "def winners(self, game):\n        return []\n    def _(self, game):"
    )
    story = parse(f"game werewolf\ndeal {' '.join(filled('werewolf count bride', 5))}\nstop day 1\n")
    assert not play(story, load_packs(pack(team))).game.over


def test_a_team_wins_aloud_on_the_pages_in_the_recap_and_in_the_standings(table_with, tmp_path):
    table = table_with(TEAM, filled("werewolf count bride", 5), "phones")
    assert "You win when the vampires are half of the living." in table.peek(3)
    table.pick(2, "count", 5)
    table.until("rematch")
    assert table.heard(role_words.PACK_VICTORY)
    assert "The sun will not rise again. The vampires win!" in table.lines
    for page in (table.phone(4), table.board_page):
        shown = page.screen.public.table
        assert (shown.verdict, shown.why) == ("The vampires win", "Half of the village is cold to the touch.")
        assert [place.seat for place in shown.places if place.won] == [2, 3]
    (tmp_path / "pack.py").unlink()
    saved = table.store.latest()
    teller = teller_for(saved)
    assert saved.ending.reason == "vampires"
    assert (str(teller.outcome(saved)), teller.crest(saved)) == ("The vampires win", "killer")
    assert "Seat 5 falls to the Count." in retold(table, saved)
    sides = [{str(side): wins for side, wins in score.sides.items()} for score in standings([saved])]
    assert sides == [{"Vampires": 1}] * 2 + [{}] * 3


def test_a_renamed_card_keeps_its_name_in_the_recap(table_with):
    renamed = 'from engine.packs import *\nclass Brute(shipped_role("werewolf")):\n    name = "Brute"\n'
    table = table_with(renamed, filled("werewolf", 6), "phones")
    table.pick(1, "wolves", 4)
    table.until("accuse")
    assert "Seat 1, a Brute, points at seat 4." in retold(table, table.store.unfinished())


def test_a_side_is_still_its_id_to_a_pack_that_compares_or_writes_one(pack):
    spy = 'from engine.packs import *\nclass Spy(Role):\n    name = effect = "Spy"\n    side = "wolves"\n'
    roles = roles_in(load_packs(pack(spy)))
    assert roles["spy"].side is roles["minion"].side and roles["spy"].goal == roles["minion"].goal
    assert [roles[id].side + "!" for id in ("seer", "spy", "tanner")] == ["village!", "wolves!", "tanner!"]


def elect(table, reeve):
    for seat in range(1, 6):
        table.pick(seat, "election", reeve)
    table.hear(lines.HAS_VOTES, seat=reeve, n=2)


@pytest.mark.parametrize("kind", ["buttons", "pods", "phones"])
def test_the_winner_of_an_election_votes_twice(table_with, pack, kind):
    table = table_with(ELECTION, FIVE, kind)
    assert str(table.until("election").title) == "Who shall be reeve?"
    assert any(line.startswith("Elect a reeve") for line in table.lines) and table.heard(
        role_words.PACK_QUESTION
    )
    elect(table, 3)
    assert table.heard(lines.ANNOUNCES + lines.NAMES(seats=[3])) and log(table)[-2].endswith(" is the reeve.")
    assert log(table)[-2] in table.lines and log(table)[-3].startswith("Election. At ")
    table.lynch(3, 1, 4, ayes=[3, 4, 5])
    table.hear(evening.AYES, n=4, m=6)
    table.until("rematch")
    saved = table.store.latest()
    assert {"Election.", "Seat 3 is the reeve.", "Seat three has two votes."} <= set(retold(table, saved))
    story = write_story(saved, table.store.latest_journal())
    assert "day 1: 1,2,3,4,5 election 3" in story
    assert play(parse(story), load_packs(pack(ELECTION))).game.state.votes == {3: 2}


def test_an_election_can_be_undone_and_held_again(table_with):
    table = table_with(ELECTION, FIVE, "pods")
    elect(table, 3)
    table.until("accuse")
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    elect(table, 2)
    table.lynch(3, 1, 4, ayes=[3, 4, 5])
    table.hear(evening.AYES, n=3, m=6)


@pytest.mark.parametrize("kind", ["buttons", "phones"])
def test_an_election_goes_on_after_a_restart(table_with, tmp_path, kind):
    table = table_with(ELECTION, FIVE, kind, Store.open(tmp_path, threaded=False))
    table.pick(1, "election", 4)
    table.wait(1)
    table.close()
    table = table_with(ELECTION, FIVE, kind, Store.open(tmp_path, threaded=False), resume=True)
    table.hear(lines.HAS_VOTES, seat=4, n=2)
    table.until("accuse")


@pytest.mark.parametrize("bots", ["random", "smart"])
def test_bots_play_through_an_election_at_a_table(make_table, pack, bots):
    table = make_table(plan(FIVE, table="pods", bots=bots), cards=load_packs(pack(ELECTION)))
    table.until("rematch")
    assert len(table.times_of(lines.ANNOUNCES + lines.NAMES)) == 1


def test_bots_find_the_odds_of_a_team_and_a_step(pack):
    roles = roles_in(load_packs(pack(TEAM + ELECTION)))
    assert bots_odds(filled("werewolf count bride", 7), {}, roles, games=20)["vampires"]


@pytest.mark.parametrize(
    ("more", "story"),
    [
        ("", "day 1: 1 election 2\nday 1: 3 nominate 1\nexpect told 0 votes-set seat=2"),
        ("", "day 1: 1 election nobody\nexpect told 0 step-taken picks=none\nexpect not told 0 announced"),
        ("", "day 1: 1 election 2\nday 1: 2 leave\nday 1: 1 election 3\nexpect told 0 announced seats=3"),
        ("", "day 1: 3 nominate 1\nday 1: 1 election 2\nexpect refused was not open"),
        ("    role = 'mayor'", "day 1: 3 nominate 1\nexpect not told 0 step-taken"),
        ("    def voters(self, game): return [1]", "day 1: 2 election 2\nexpect refused is not asked"),
        ("    def candidates(self, game): return []", "day 1: 3 nominate 1\nexpect not told 0 step-taken"),
    ],
)
def test_a_step_in_a_story(pack, more, story):
    assert play(parse(STORY + story), load_packs(pack(ELECTION + more))).account()


@pytest.mark.parametrize(
    "heading", ["Picking and taking cards", "Adding a team", "Adding a step to the day", "Adding an office"]
)
def test_the_manuals_example_passes_its_story(pack, heading):
    manual = (Path(__file__).parents[3] / "docs" / "packs.md").read_text(encoding="utf-8")
    code, story = re.findall(r"```\w*\n(.*?)```", manual.split(f"## {heading}\n")[1], re.S)[:2]
    assert check_packs(pack(code))
    assert play(parse(story), load_packs(pack(code))).story.expectations


def test_the_check_lists_teams_and_steps(pack):
    assert [line.split() for line in check_packs(pack(TEAM + ELECTION))[2:]] == [
        ["adds", "side", "vampires"],
        ["adds", "step", "election"],
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("side = Vampires()", "side = Vampires", r"`side` needs brackets after it, as in Vampires\(\)"),
        ("def wins(self, game)", "def wins(self)", "line 9: Vampires: `wins` must be"),
        ("{who} is the", "{name} is the", "can fill in only {who}, not {name}"),
        ('name = "Vampires"', 'name = "Village"', "Vampires: `id` cannot be 'village'"),
        ('name = "Vampires"', 'name = "Count"', "Vampires: `id` 'count' belongs to another role"),
        ('why = "Half', 'why = "\\x1bHalf', "`why` has a control character"),
        ('"killer"', "7", "`emblem` must be text"),
        ("    verdict =", "    verdicts =", "did you mean `verdict`"),
        ("return 2 *", "return 2 / 0 *", "line 10: .* failed in a trial game: ZeroDivisionError"),
        ('name = "Election"', 'name = "Vote"', "Election: `id` cannot be 'vote'"),
        ('"Who shall be reeve?"', '""', "Election: `title` is missing"),
        ("    def due", "    seconds = 0\n    def due", "`seconds` must be from 5"),
        ("    def due", "    role = 'bat'\n    def due", "`role` names no role"),
        ("game, picks)", "game)", "`decide` must be"),
        ("[reeve])", "[99])", "failed in a trial game: ValueError: there is no seat 99"),
    ],
)
def test_a_fault_in_a_team_or_a_step_is_named(pack, old, new, message):
    with pytest.raises(BadInput, match=message):
        check_packs(pack((TEAM + ELECTION).replace(old, new)))


def test_a_team_is_a_group_of_its_own_in_the_lists_of_cards(pack):
    *_, (title, members) = grouped(roles_in(load_packs(pack(TEAM)))).items()
    assert (str(title), [role.id for role in members]) == ("Vampires", ["count", "bride"])
