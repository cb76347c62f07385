"""Packs that were written before we had the Sheriff and forty roles play as they did then."""

import shutil
from pathlib import Path
from random import Random

import pytest

from controller.config.packs import load_packs
from controller.storage import Store
from controller.storage.reading import FILE_NAME
from engine.games import rules_for
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf import checks, deck
from tests.controller.storage.playing import resume
from tests.engine.werewolf import older_packs

# What `older_packs.digest` gave under release 0f0eccc.
RELEASED = {
    "role": "27b8c5a9ffc78fc0",
    "call": "8b7da8fdf1157526",
    "night power": "8b7da8fdf1157526",
    "day power": "c8acf49a763c4fee",
    "last act": "3cbae289fa3b682c",
    "example": "13a655c5ce8f7d7f",
}
# That release wrote it, with the pack of roles and the options of seed 2, up to the second night.
STORED = Path(__file__).with_name("older-pack.db")
EXAMPLE = Path(__file__).parents[3] / "examples" / "roles.py"
TEAM_AND_STEP = """from engine.packs import *
class Team(Side):
    id = "{team}"
    name = "Team"
    goal = "Be picked."
    def wins(self, game):
        return any(game.recall(seat, "picked") for seat in game.members(self))
class Member(Role):
    name = "Member"
    side = Team()
    effect = "Old."
class Step(DayStep):
    id = "{step}"
    name = call = title = "Step"
    def decide(self, game, picks):
        for seat in picks.values():
            game.remember(seat, "picked")
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 0)

    def load(text):
        (tmp_path / "pack.py").write_bytes(text.encode())
        return load_packs([tmp_path / "pack.py"])

    return load


@pytest.mark.parametrize("kind", RELEASED)
def test_a_pack_that_has_our_later_ids_gives_the_events_that_it_did(load, kind):
    packs = load(EXAMPLE.read_text(encoding="utf-8") if kind == "example" else older_packs.pack_of(kind))
    assert older_packs.digest(kind, packs) == RELEASED[kind]


def test_a_game_that_was_stored_with_such_a_pack_goes_on_where_it_was(load, tmp_path):
    shutil.copy(STORED, tmp_path / FILE_NAME)
    store, random = Store.open(tmp_path, threaded=False), Random(0)
    rules = rules_for("werewolf", store.unfinished().setup.options, load(older_packs.pack_of("role")))
    match = resume(store, rules)
    assert (len(match.history), match.game.turn.kind, bool(match.rewound)) == (69, "hag", False)
    while not match.game.over:
        older_packs.step(match.game, random, match)
    store.close()


@pytest.mark.parametrize("step", older_packs.IDS)
def test_a_team_or_a_step_can_have_one_of_our_later_ids(load, step):
    team = older_packs.IDS[older_packs.IDS.index(step) - 1]
    story = f"""game werewolf
        deal werewolf member villager villager villager
        day 1: 3 {step} 2
        expect told 0 ended reason={team} winners=2"""
    play(parse(story), load(TEAM_AND_STEP.format(team=team, step=step)))


def test_a_role_can_have_the_name_of_a_later_preset(load, monkeypatch):
    monkeypatch.setitem(deck.PRESETS, "coven", deck.PRESETS["starter"])
    packs = load('from engine.packs import *\nclass Coven(Role):\n    name = "Coven"\n    effect = "Old."\n')
    assert rules_for("werewolf", {"deck": ["coven", "werewolf"]}, packs).deck(5)[:2] == ("coven", "werewolf")


@pytest.mark.parametrize("name", ["Moderator", "Ruling", "Last Words"])
def test_a_role_can_have_the_name_of_something_that_the_table_has_learned_since(load, name):
    packs = load(
        f"from engine.packs import *\nclass Old(shipped_role('fox')):\n    id, name = '', {name!r}\n"
    )
    role = name.lower().replace(" ", "-")
    assert role in rules_for("werewolf", {"deck": [role, "werewolf"], "last_words": True}, packs).deck(5)
