"""`pack --check`, and attributes that the table does not know."""

import re
from pathlib import Path

import pytest

from controller.config.packs import load_packs
from engine.mercia import checks as card_checks
from engine.mercia.pack_format import template
from engine.werewolf import checks as role_checks
from engine.werewolf.pack_format import ROLE_TEMPLATE
from wolfmoot.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
CARDS = (EXAMPLES / "pack.py").read_text(encoding="utf-8")
POWER = """from engine.packs import Power, shipped_role
class Nap(Power):
    name = "Nap"
    title = "Lull whom?"
    limit = 1
    def act(self, game, me, target): ...
class Seer(shipped_role("seer")):
    powers = (Nap(),)
"""


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    for checks in (card_checks, role_checks):
        monkeypatch.setattr(checks, "TRIAL_GAMES", 2)

    def check(text):
        path = tmp_path / "mine.py"
        path.write_text(text, encoding="utf-8")
        load_packs([path])
        code, said = main(["pack", "--check", str(path)]), capsys.readouterr().err
        assert code == (2 if said else 0)
        return said

    return check


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (ROLE_TEMPLATE.replace("uses = 1", "max_uses = 1"), "line 28: Sleuth: `max_uses` .* mean `uses`"),
        (ROLE_TEMPLATE.replace("needs_screens", "screens"), "Sleuth: `screens` .* mean `needs_screens`"),
        (ROLE_TEMPLATE + "    number_of_uses = 3\n", "mean `uses`"),
        (ROLE_TEMPLATE + "    zzz = 3\n", "`zzz` .* docs/packs.md .* `_zzz`"),
        (ROLE_TEMPLATE + "    def on_dies(self, game, me): ...\n", "`on_dies` .* mean `dies`"),
        (ROLE_TEMPLATE + "    others = 2\n", "`others`"),
        (CARDS.replace("first_night", "start_night"), "EagerSlayer: `start_night` .* mean `first_night`"),
        (CARDS.replace("number = 16", "number = 16\n    count = 3"), "Barkeep: `count`"),
        (POWER, "line 5: Nap: `limit`"),
    ],
    ids=range(9),
)
def test_an_attribute_that_nothing_reads_fails_the_check_but_still_loads(check, text, said):
    assert re.search(said, check(text))


@pytest.mark.parametrize(
    "more",
    [
        "    _note = 3",
        "    reach = 2\n    def wins(self, game, me): return self.reach > 5",
        "    reach = 2\n    weight = reach",
        "    reach = 2\n    def wins(self, game, me): return getattr(self, 'reach') > 5",
        "    def far(self): return False\n    def wins(self, game, me): return game.role(me).far()",
    ],
)
def test_a_helper_that_the_pack_reads_passes(check, more):
    assert not check(f"{ROLE_TEMPLATE}{more}\n")


def test_one_that_only_a_cards_text_reads_passes(check):
    assert not check(CARDS.replace("self.coven", "3"))


def test_the_templates_and_the_examples_pass(check):
    examples = [(EXAMPLES / name).read_text(encoding="utf-8") for name in ("roles.py", "mimic.py")]
    for text in (template(), ROLE_TEMPLATE, CARDS, *examples):
        assert not check(text)
