import re
import shutil

import pytest

from controller.moderating.saved_decks import SavedDecks
from controller.storage import Store, Tag
from tests.manual.finding import ROOT
from tools import saved_games
from wolfmoot.cli import main

GAMES_PLAYED = 12


@pytest.fixture(scope="session")
def readers_files(tmp_path_factory):
    """What the manual takes its reader to have: the examples, a story, tags, a deck, and saved games."""
    folder = tmp_path_factory.mktemp("reader")
    shutil.copytree(ROOT / "examples", folder / "examples")
    stories = (ROOT / "docs" / "stories.md").read_text(encoding="utf-8")
    (folder / "first.story").write_text(re.search(r"```\n(game .*?)```", stories, re.S)[1], encoding="utf-8")
    with Store.open(folder / "data", threaded=False) as store:
        store.set_tags({uid: Tag(card, copy) for uid, card, copy in saved_games.TAGS})
        SavedDecks(store, "werewolf", lambda name: False).save("Friday night", {"deck": ["werewolf", "seer"]})
        for seed in range(GAMES_PLAYED):
            saved_games.play(saved_games.begin(store, "werewolf", 6, seed)).finish()
    unfinished = ["--headless", "--seats", "5", "--seed", "1", "--until", "100"]
    assert main(["sim", *unfinished, "--data", str(folder / "data" / "sim")]) == 0
    return folder


@pytest.fixture
def at_home(readers_files, tmp_path, monkeypatch):
    """A reader's working folder, with the user's data folder inside it, and no display or sound."""
    home = shutil.copytree(readers_files, tmp_path / "home")
    monkeypatch.chdir(home)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: home / "data")
    # A command with no --seed plays the same game every time.
    monkeypatch.setattr("wolfmoot.sim_flags.secrets.randbelow", lambda limit: 1)
    return home
