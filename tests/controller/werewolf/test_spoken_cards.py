"""A pack's role is called by its own name and words where the table can make clips of them."""

from pathlib import Path

import pytest

from controller.config.packs import load_packs
from controller.config.settings import Settings
from controller.games.werewolf import deal_words, role_words
from controller.games.werewolf.unrecorded_words import unrecorded_words
from controller.storage import Store
from controller.voice.card_clips import CardClips
from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.phrases import Names, Unrecorded, phrases
from engine.catalogues import NO_PACKS
from engine.messages import ENGLISH
from engine.werewolf import checks
from engine.werewolf.catalogue import roles_in
from hardware.phones import messages as m
from tests.controller.evening.hosting import arranged_table
from tests.controller.rig import plan
from tests.controller.werewolf.decks import filled

PACK = """from engine.packs import Role
class Ghoul(Role):
    name = "Ghoul"
    effect = "Each night, haunt a player."
    call = "Ghoul, rise and haunt."
    title = "Haunt whom?"
    def act(self, game, me, target):
        game.remember(target, "haunted")
"""
NAME, CALL, BY_NUMBER = "The Ghoul", "Ghoul, Rise and haunt.", "The table calls you pack card one."
DEAL = filled("werewolf ghoul", 7)
SETTINGS = Settings(rules={"werewolf": {"deck": ("werewolf", "ghoul"), "night": "called"}})


class Clips:
    """Each text has a clip as soon as it is wanted, unless it is `missing`."""

    available, script = True, ""

    def __init__(self):
        self.wanted, self.missing, self.listeners = [], set(), []

    def want(self, names):
        pass

    def clip(self, name):
        return None

    def want_texts(self, texts):
        self.wanted = list(texts)

    def is_making_text(self, text):
        return text in self.missing

    def clip_of_text(self, text):
        return (Path(f"{text}.wav"), 900) if text in set(self.wanted) - self.missing - {""} else None

    def finish(self):
        self.missing.clear()
        for listener in self.listeners:
            listener()


@pytest.fixture
def voice(monkeypatch):
    voice = Clips()
    monkeypatch.setattr("controller.evening.running.NameClips", lambda folder: voice)
    return voice


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "TRIAL_GAMES", 1)
    (tmp_path / "pack.py").write_text(PACK, encoding="utf-8")
    return load_packs([tmp_path / "pack.py"])


@pytest.fixture
def sit_down(make_table, cards, tmp_path):
    def sit_down(**more):
        store = Store.open(tmp_path / "data", threaded=False)
        return make_table(plan(DEAL, table="pods", **more), SETTINGS, store, cards)

    return sit_down


def played(table):
    return "".join(speech.phrases for speech in table.speeches)


def own_page(table):
    return str(table.sim.screens.pages.secrets(2)[0].text)


def test_the_briefing_the_deal_and_the_night_use_its_own_words(voice, sit_down):
    table = sit_down(briefing=True)
    table.until("ghoul")
    for words in (NAME, CALL, "The ghoul's card says: Each night, Haunt a player."):
        assert f"\n{words}.wav\n" in played(table)
    assert "pack card" not in played(table) + " ".join(table.lines) + own_page(table)


def test_a_name_serves_until_the_call_has_a_clip(voice, sit_down):
    voice.missing = {CALL}
    table = sit_down()
    table.until("ghoul")
    assert f"If you hold\n{NAME}.wav\nopen your eyes." in table.speeches[-1].phrases


def test_a_game_that_began_with_a_number_keeps_it_even_after_a_restart(voice, sit_down):
    voice.missing = {NAME}
    table = sit_down(briefing=True)
    table.until("night 1")
    voice.finish()
    table.until("ghoul")
    assert any("I will call it pack card one" in line for line in table.lines)
    table.close()
    again = sit_down(resume=True)
    again.until("ghoul")
    for each in (table, again):
        assert "pack card one," in each.speeches[-1].phrases and ".wav" not in played(each)
    assert BY_NUMBER in own_page(again)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_name_that_is_lost_is_taken_back_aloud_and_on_the_screen_for_good(voice, sit_down, restarts):
    table = sit_down()
    table.until("night 1")
    assert BY_NUMBER not in own_page(table)
    voice.missing = {NAME}
    if restarts:
        table.close()
        table = sit_down(resume=True)
    table.until("ghoul")
    assert len(table.times_of(role_words.NAME_IS_LOST)) == 1
    assert "pack card one," in table.speeches[-1].phrases and BY_NUMBER in own_page(table)
    table.close()
    voice.finish()
    table = sit_down(resume=True)
    table.until("ghoul")
    assert ".wav" not in played(table) and not table.heard(role_words.NAME_IS_LOST)


def test_a_resumed_game_goes_on_by_name(voice, sit_down):
    table = sit_down()
    table.until("night 1")
    table.close()
    table = sit_down(resume=True)
    table.until("ghoul")
    assert f"{CALL}.wav" in table.speeches[-1].phrases


def test_a_name_in_a_list_is_spliced_between_recorded_words(cards):
    line = deal_words.IN_THIS_GAME(deck=deal_words.counted(["seer", "ghoul"], roles_in(cards)))
    *recorded, name = phrases(line, names=Names(of_cards={"the Ghoul"}))
    assert (recorded[-1], name) == ("and", Unrecorded("the Ghoul"))
    assert len(SHIPPED_CLIPS.paths(recorded)) == len(recorded)


def test_an_own_card_is_recorded_as_soon_as_it_is_made(voice, make_table):
    table = make_table(plan(table="phones", laptop=True, humans=16), table=arranged_table())
    table.without_bots().without_host().wait(6)
    table.send(table.host_page, m.PutOwnCard("Imp", "village", "", "Imp, wake up"))
    assert voice.wanted[:2] == ["The Imp", "Imp, Wake up."]


def test_a_name_that_cannot_be_said_or_told_from_another_keeps_its_number():
    names = ("Imp", "Seer!", "Бес", "🐺", "Ogre", "Ogre?")
    own = [{"id": f"own-{n}", "name": name, "side": "village"} for n, name in enumerate(names, 1)]
    cards = CardClips(Clips(), ENGLISH)
    cards.prepare(unrecorded_words({"own_cards": own}, NO_PACKS))
    assert cards.named == ["own-1"]
