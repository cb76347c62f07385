import re
import shutil
from pathlib import Path

import pytest

from controller import scores
from controller.config.names import clean_name
from controller.storage import Archive, Setup, Store
from controller.storage.records import Entry, Start
from controller.storage.store import RECENT_GAMES
from engine.errors import BadInput
from engine.events import Ended
from wolfmoot.cli import main

DEAL = ("werewolf", "werewolf", "seer", "villager", "villager")
NAMES = ("Ada", "Ben", "Cleo", "", "Robo")
TABLE = {"bots": [5], "undone": [[3, ["Ben accuses Cleo.", False]]]}


def add_game(store, names=NAMES, winners=(), reason=""):
    game = store.add_game(Setup("werewolf", DEAL, names=names, table=TABLE), Entry(1, Start(0)))
    if winners:
        store.add_entries(game, [], "day 1", Ended(None, winners, reason, DEAL))
        store.shelve(game)


@pytest.fixture
def history(tmp_path, capsys):
    with Store.open(tmp_path, threaded=False) as store:
        add_game(store, winners=(1, 2), reason="wolves")
        add_game(store, ("Cleo", "Dev", "ADA", "Ben", "Robo"), (3, 4, 5), "village")
        add_game(store)
        scores.remember_regular(store, "Ada", "Ayda")
        store.remember("company", {"at": 0, "seated": [["phone-1", "Cleo"]], "waiting": [["phone-2", "Ada"]]})
        store.remember("start screen", {"names": ["Ada", "Cleo"]})

    def history(*flags, code=0):
        assert main(["history", "--data", str(tmp_path), *flags]) == code
        return [" ".join(line.split()) for line in "".join(capsys.readouterr()).splitlines()]

    return history


def test_players_are_counted_by_side_without_bots_or_undecided_games(history):
    assert history("--players")[:6] == [
        "Player Games Wins Won as Rate",
        "ADA 2 2 Village 1, Wolves 1 100%",
        "Ben 2 2 Village 1, Wolves 1 100%",
        "Dev 1 0 0%",
        "Cleo 2 0 0%",
        "",
    ]


def test_a_renamed_player_keeps_their_games_and_the_unfinished_one_goes_on(history, tmp_path):
    assert history("--rename", "ada", "Ada L") == ["ada is now Ada L, in 3 games."]
    assert history("--players")[1] == "Ada L 2 2 Village 1, Wolves 1 100%"
    with Store.open(tmp_path, threaded=False) as store:
        assert (store.unfinished().setup.names[0], store.damaged) == ("Ada L", False)
        assert scores.regulars(store) == ["Ada L"]


def test_a_forgotten_player_is_in_no_file(history, tmp_path):
    history("--forget", "Ada")
    assert "Seat 1, Ben" in history()[1]
    history("--forget", "Cleo")
    assert not any(re.search(b"(?i)ada|cleo", file.read_bytes()) for file in tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--forget", "Cloe"), "did you mean Cleo?"),
        (("--forget", "Robo"), "nobody called"),
        (("--rename", "Ada", "ben"), "both played in game"),
        (("--rename", "Ada", " "), "Type a name"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(history, flags, cause):
    before = history("--players")
    assert cause in history(*flags, code=2)[0]
    assert history("--players") == before


def test_games_of_the_first_release_count_for_their_names(tmp_path):
    shutil.copy(Path(__file__).parent / "storage" / "format-1.db", tmp_path / "wolfmoot.db")
    with Archive(tmp_path) as archive:
        games = archive.games()
    named = [name for game in games if game.ending for name in game.setup.names if name]
    assert named
    assert sum(score.games for score in scores.standings(games)) == len(named)


def test_a_store_keeps_only_so_many_games_at_hand():
    store = Store.open(None, threaded=False)
    for _ in range(RECENT_GAMES + 5):
        store.add_game(Setup("werewolf", ()), Entry(1, Start(0)))
    assert [game.id for game in store.recent_games()] == list(range(RECENT_GAMES + 5, 5, -1))


def test_a_regular_keeps_a_respelling_until_it_is_cleared():
    store = Store.open(None, threaded=False)
    scores.remember_regular(store, "Niamh", "Neev")
    scores.remember_regular(store, "Ben")
    scores.remember_regular(store, "niamh")
    assert (scores.regulars(store), scores.spelling_of(store, "NIAMH")) == (["niamh", "Ben"], "Neev")
    scores.remember_regular(store, "Niamh", "")
    assert scores.spelling_of(store, "Niamh") == "Niamh"


@pytest.mark.parametrize("name", ["Nguyễn", "李明", "علی‌رضا", "किशोर", "O’Neil", "👩‍🚀", "❤️", "<b>"])
def test_a_name_may_be_in_any_script(name):
    assert clean_name(f" {name}\t", ["Ada"]) == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \n", "Type a name"),
        ("x" * 33, "too long"),
        *((name, "Zoë is taken already") for name in ("ZOË", "Zoe\u0308", "Ｚｏë")),
        *((name, "cannot be seen") for name in ("A\x1b[2J", "A\u200bda", "\u3164", "A\u202eda", "\ud800")),
        *((name, "cannot be seen") for name in ("A\u200dda", "\u0301", "Adax" + "\u0301" * 6)),
    ],
)
def test_a_name_that_will_not_do_says_why(name, cause):
    with pytest.raises(BadInput, match=cause):
        clean_name(name, ["Zoë"])
