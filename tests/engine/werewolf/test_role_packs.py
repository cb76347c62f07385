import ast
from pathlib import Path

import pytest

from controller.config.packs import load_packs
from engine import packs
from engine.catalogues import NO_PACKS
from engine.errors import BadInput
from engine.games import rules_for
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf import checks
from engine.werewolf.catalogue import roles_in
from engine.werewolf.deck import playing_cards
from engine.werewolf.events import RoleFailed
from engine.werewolf.pack_format import ROLE_TEMPLATE

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples" / "roles.py"
SPY = """from engine.packs import *
class Spy(Role):
    name = "Spy"
    effect = "Watch."
    call = "Spy, open your eyes."
    title = "Watch whom?"
    def act(self, game, me, target):
        game.tell(me, "{who} sleeps.", [target])
"""


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 4)


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "pack.py").write_text(text, encoding="utf-8")
        return load_packs([tmp_path / "pack.py"])

    return load


@pytest.mark.parametrize("night", ["called", "together"])
def test_the_example_is_short_and_its_role_acts_and_wins(night):
    assert len(EXAMPLE.read_text().splitlines()) <= 40
    story = f"""game werewolf
        deal werewolf piper villager villager villager
        option night {night}
        night 1: 2 piper 1
        day 1: 3 nominate 5
        day 1: 4 second
        day 1: 1 3 4 vote yes
        night 2: 2 piper 3
        night 2: 1 werewolf 4
        expect told 2 informed seats=3
        expect told 0 ended reason=piper winners=2"""
    assert play(parse(story), load_packs([EXAMPLE])).game.over


def test_the_shipped_roles_import_only_what_a_pack_can():
    for path in (ROOT / "engine" / "werewolf" / "roles").glob("*.py"):
        imports = [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.ImportFrom)]
        names = {name.name for node in imports if node.module != "collections.abc" for name in node.names}
        assert names <= set(packs.__all__)


def test_a_pack_for_one_game_leaves_the_other_as_it_was(load):
    cards = load_packs([EXAMPLE])
    assert rules_for("mercia", {}, cards).fingerprint == rules_for("mercia").fingerprint
    assert cards.packs == (str(EXAMPLE.resolve()),)
    assert rules_for("werewolf", {}, cards).fingerprint != rules_for("werewolf").fingerprint
    assert roles_in(NO_PACKS)["piper"].picks == 2 != roles_in(cards)["piper"].picks
    assert playing_cards(["werewolf", "piper"], roles_in(cards))["piper"] == ("the Three of Diamonds",)
    card = 'from engine.packs import *\nclass Firebug(shipped("arsonist")):\n    name = "Firebug"\n'
    assert rules_for("werewolf", {}, load(card)).fingerprint == "werewolf 1"
    with pytest.raises(BadInput, match="`name` has a control character"):
        load(card.replace('"Firebug"', '"Fire\\x1b[2Jbug"'))


def test_the_template_replaces_a_role_and_adds_one(load):
    story = "game werewolf\ndeal werewolf doctor sleuth villager villager villager\nnight 1: 3 sleuth 1\n"
    play(parse(story + "night 1: 2 doctor 2\nexpect refused cannot pick 2"), load(ROLE_TEMPLATE))
    play(parse(story + "expect saw 3 1 werewolf"), load(ROLE_TEMPLATE))


def test_a_role_that_extends_another_keeps_its_powers(load):
    cards = load('from engine.packs import *\nclass Hag(shipped_role("witch")):\n    name = "Hag"\n')
    story = "game werewolf\ndeal werewolf witch villager villager villager villager\nnight 1: 2 poison 3"
    assert play(parse(story), cards).summary()["dead"] == [3]
    assert (roles_in(cards).name("witch"), roles_in(NO_PACKS).name("witch")) == ("Hag", "Witch")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Spy"', '"S\\x1b[2Jpy"\n    id = "spy"', r"line 3: Spy: `name` has a control character, '\\x1b'"),
        ('"Watch whom?"', '"Watch\\x07"', "line 6: Spy: `title` has a control character"),
        ('"Spy"', '"Vote"', "`id` cannot be 'vote'"),
        ('"Spy"', '"Poison"', "belongs to another role"),
        ('    effect = "Watch."\n', "", "`effect` is missing"),
        ('    call = "Spy, open your eyes."\n', "", "`call` is missing"),
        ('    title = "Watch whom?"\n', "", "`title` is missing"),
        ("effect =", "efect =", "did you mean `effect`"),
        ("effect =", "side = ALONE\n    effect =", "`goal` is missing"),
        ("effect =", "side = 'red'\n    effect =", "`side` must be VILLAGE, WOLVES or ALONE"),
        ("effect =", "picks = 2\n    effect =", r"`act` must be `def act\(self, game, me, target, other\)`"),
        ("effect =", "becomes = 'bat'\n    effect =", "`becomes` names no role"),
        ("effect =", "powers = (Power,)\n    effect =", "`powers` must hold Powers"),
        ("def act", "async def act", "`act` must be `def act"),
        ("[target]", "[99]", "line 8: Spy: it failed in a trial game: ValueError: there is no seat 99"),
        ("game.tell(", "while True: pass\n        game.tell(", "taken to be endless"),
    ],
)
def test_a_fault_in_a_role_is_named_with_its_line(load, old, new, message):
    with pytest.raises(BadInput, match=message):
        load(SPY.replace(old, new))


@pytest.mark.parametrize(
    "hook",
    [
        *(f"{name}(self, game, me)" for name in ("offered", "targets", "wake", "nightfall", "survives_bite")),
        *(f"{name}(self, game, me)" for name in ("dies", "changes", "wins", "plays_on", "also_wins")),
        "wakes(self, game)",
        "possible(self, game)",
    ],
)
def test_a_role_that_fails_in_play_does_not_lose_the_game(load, monkeypatch, hook):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 0)
    story = """game werewolf
        deal werewolf spy villager villager villager villager
        day 1: 3 nominate 6
        day 1: 4 second
        day 1: 1 3 4 5 vote yes
        night 2: 1 werewolf 2
        day 2: 3 nominate 1
        day 2: 4 second
        day 2: 3 4 5 vote yes
        expect winners 3 4 5 6"""
    events = play(
        parse(story), load(f"{SPY}    side = WOLVES\n    def {hook}:\n        return 1 / 0\n")
    ).events
    failures = [event for event in events if isinstance(event, RoleFailed)]
    assert failures and all((each.to, each.card) == ((), "spy") for each in failures)
