from pathlib import Path
from random import Random

import pytest

from controller.config.packs import load_packs
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import rules_for
from engine.mercia import checks
from engine.mercia.catalogue import SHIPPED, cards_in
from engine.mercia.events import CardFailed
from engine.mercia.pack_format import template
from engine.rules import Source
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf.catalogue import roles_in
from tests.engine.mercia.table import Table, random_table
from wolfmoot.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "pack.py"
WITCH = """from engine.packs import *
class Witch(Secret):
    name = "Witch"
    count = 9
    effect = "Curse."
    goal = "None."
    targets = another_player
    async def act(self, game, move):
        game.give(move.target, CURSED)
"""
SPY = WITCH.replace("Secret", "Villager").replace("count = 9", "number = 18")


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 3)


@pytest.fixture
def load_all(tmp_path):
    def load_all(*texts):
        paths = [tmp_path / f"pack{number}.py" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return load_packs(paths)

    return load_all


@pytest.fixture
def load(load_all):
    return lambda *texts: cards_in(load_all(*texts))


def test_the_example_adds_replaces_and_tunes():
    cards = load_packs([EXAMPLE])
    story = """game mercia
        deal barkeep:witch bishop:cultist priest:cultist knight:werewolf artist:arsonist scholar:slayer
        give 2 cursed
        night 1: 5 arsonist 2
        night 1: 1 witch 3
        day 2: 1 barkeep
        night 2: 6 slayer 2
        night 2: 1 witch 4"""
    summary = play(parse(story), cards).summary()
    assert (summary["winners"], summary["dead"], summary["tracks"]["fire"]) == ([1], [6], 0)
    assert cards_in(cards)["slayer"].text.startswith("From Night 2,") and "witch" not in SHIPPED


def test_the_unedited_template_plays_the_same_games(load):
    cards = load(template())
    replaced = {card.id for card in cards if card is not SHIPPED[card.id]}
    assert replaced == {card.id for card in SHIPPED if card.source is not Source.PRINTED}
    assert [(card.id, card.text) for card in cards] == [(card.id, card.text) for card in SHIPPED]
    for seed in range(12):
        ours, theirs = (random_table(seed, cards=each, views=False) for each in (None, cards))
        assert ours.finish(Random(seed)).events == theirs.finish(Random(seed)).events


def test_a_card_renamed_in_the_template_still_replaces_ours(load):
    cards = load(template().replace('name = "Black Mass"', 'name = "Blood Moon"'))
    assert [card.name for card in cards.rituals.values()] == ["Mark of the Wolf", "Blood Moon", "Summoning"]


def test_the_fingerprint_follows_the_code_but_not_its_comments(load_all):
    packs = (WITCH, WITCH + "# A note.\n", WITCH.replace("CURSED", "STUDY"))
    first, commented, changed = (rules_for("mercia", {}, load_all(text)).fingerprint for text in packs)
    assert first == commented != changed != rules_for("mercia").fingerprint != first


def test_loops_that_end_run_as_written_and_each_run_has_its_own_count(load):
    loops = """
total = 0
for outer in range(3):
    inner = 0
    while inner < 60_000:
        inner += 1
    else:
        total += inner
Witch.count = total // 60_000
"""
    assert load(WITCH + loops)["witch"].count == 3


def test_a_loop_that_turns_endless_in_play_costs_only_its_effect(load):
    cards = load(WITCH + "        while getattr(self, 'stuck', False): pass\n")
    cards["witch"].stuck = True
    deal = "barkeep:witch bishop:cultist priest:cultist knight:werewolf artist:sinner"
    table = Table(deal, cards=cards)
    table.may_fail = True
    table.finish(Random(0))
    assert any("endless" in event.details for event in table.events if isinstance(event, CardFailed))
    assert table.game.over


def test_a_later_pack_wins(load):
    assert load(WITCH, WITCH.replace("count = 9", "count = 2"))["witch"].count == 2


def test_a_saved_game_needs_its_pack_and_does_not_say_which_card(load):
    deal = "barkeep:witch bishop:cultist priest:cultist knight:werewolf artist:sinner"
    saved = Table(deal, cards=load(WITCH)).game.checkpoint()
    with pytest.raises(BadInput, match=r"^this game was played with a card pack that is not loaded now$"):
        rules_for("mercia").restore(saved, Chance(0))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "it has no card"),
        (WITCH.replace("(Secret):", "(Secret)"), 2, "expected ':'"),
        (WITCH + "import nothing_like_it\n", 10, "No module named"),
        (WITCH + "raise SystemExit(3)\n", 10, "SystemExit"),
        (WITCH + "class Other(shipped('seer')): pass\n", 10, "there is no card 'seer'"),
        (WITCH + "class Twin(Witch): pass\n", 10, "a card 'witch' already"),
        (WITCH.replace('    name = "Witch"\n', ""), 2, "`name` is missing"),
        (WITCH.replace('"Witch"', '"Pass"'), 2, "`id` cannot be 'pass'"),
        (WITCH.replace('"Witch"', '"Knight"'), 2, "already a villager"),
        (WITCH.replace("count = 9", "count = '9'"), 4, "must be a whole number"),
        (WITCH.replace("count = 9", "count = 13"), 4, "1 to 12"),
        (WITCH.replace("effect =", "text ="), 5, "write `effect`"),
        (WITCH.replace("Curse.", "Curse {many}."), 2, "'many'"),
        (WITCH.replace('goal = "None."', "copies = 1"), 2, "`goal` is missing"),
        (WITCH.replace("targets =", "target ="), 7, "did you mean `targets`"),
        (WITCH.replace("async def", "def"), 8, "must be `async def act(self, game, move)`"),
        (WITCH.replace("game, move)", "game)"), 8, "must be `async def act(self, game, move)`"),
        (WITCH.replace("def act", "def do"), 2, "`act` is missing"),
        (WITCH.replace("CURSED", "HEXED"), 9, "failed in a trial game: NameError"),
        (WITCH.replace("CURSED", "'hexed'"), 9, "KeyError: 'hexed'"),
        (WITCH.replace("game.give(move.target, CURSED)", "await game.vote(1)"), 9, "Day actions only"),
        (WITCH + "while True: pass\n", 10, "endless"),
        (WITCH + "        while game.alive(move.me):\n            continue\n", 10, "endless"),
        (WITCH + "        seats = [1]\n        for seat in seats: seats.append(seat)\n", 11, "endless"),
        (SPY.replace("18", "4"), 4, "is the Knight's"),
        (SPY.replace("game.give(move.target, CURSED)", "if game.vote(1): pass"), 9, "needs an await"),
        (SPY.replace("give(move.target, CURSED)", "show_secret(move.me, 1)"), 2, "private = True"),
        (SPY.replace("Villager", "Ritual"), 2, "there are three Rituals"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_broken_pack_is_refused_with_its_file_and_line(load, text, line, words):
    with pytest.raises(BadInput) as error:
        load(text)
    assert f"pack0.py, line {line}: " in str(error.value) and words in str(error.value)


def test_the_command_writes_a_template_once_and_checks_it(tmp_path, capsys):
    out = tmp_path / "mine.py"
    assert main(["pack", "--out", str(out)]) == 0
    assert main(["pack", "--check", str(out)]) == 0
    assert "replaces villager bishop (stand-in)" in capsys.readouterr().out
    out.write_text("my work", encoding="utf-8")
    assert main(["pack", "--out", str(out)]) == 2
    assert out.read_text(encoding="utf-8") == "my work"
    assert "exists already" in capsys.readouterr().err


@pytest.mark.parametrize("args", [[], ["--check", "missing.py"], ["--out", "missing/pack.py"]])
def test_the_command_refuses_bad_input(args, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["pack", *args]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_the_manuals_packs_load(load_all):
    blocks = (ROOT / "docs" / "packs.md").read_text(encoding="utf-8").split("```python\n")[1:]
    assert len(blocks) >= 2
    for block in blocks:
        cards = load_all(block.split("```")[0])
        assert cards_in(cards).fingerprint != SHIPPED.fingerprint or roles_in(cards).digest
