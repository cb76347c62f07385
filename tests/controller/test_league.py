"""The league, on the command line and for the host's page."""

import csv
import shutil
import time
from datetime import datetime
from pathlib import Path

import pytest

from controller.scores.league import Days, league_of
from controller.storage import Archive, Setup, Store
from controller.storage.records import Entry, Start
from controller.storage.store import RECENT_GAMES
from engine.events import Ended
from wolfmoot.cli import main

DEAL = ("werewolf", "cursed", "seer", "tanner", "own-1")
TURNED = ("werewolf", "werewolf", "seer", "tanner", "own-1")
OPTIONS = {"own_cards": [{"id": "own-1", "name": "Imp;=1", "side": "village"}]}
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Zoë")


def add_game(store, when, reason, names=NAMES, told=True, **table):
    winners, cards = ((1, 2), TURNED) if reason == "wolves" else ((2, 3, 5), DEAL)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", datetime.fromisoformat(when).timestamp)
        game = store.add_game(Setup("werewolf", DEAL, OPTIONS, names=names, table=table), Entry(1, Start(0)))
        store.add_entries(game, [], "day 1", Ended(None, winners, reason, cards))
    if told:
        store.shelve(game)


def add_season(store):
    add_game(store, "2026-08-31 23:59:59", "wolves")
    add_game(store, "2026-09-01 00:00:00", "village", moderators=["Mo"])
    add_game(store, "2026-09-30 23:59:59", "wolves", moderators=["", "Dev"])
    add_game(store, "2026-10-01 00:00:00", "village")
    add_game(store, "2026-10-01 01:00:00", "village", told=False, kind="pods", devices=[])


@pytest.fixture
def history(tmp_path, capsys):
    with Store.open(tmp_path, threaded=False) as store:
        add_season(store)

    def history(*flags, code=0):
        assert main(["history", "--data", str(tmp_path), *map(str, flags)]) == code
        return [" ".join(line.split()) for line in "".join(capsys.readouterr()).splitlines()]

    return history


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["player"]: row for row in csv.DictReader(file)}


def test_it_gives_rates_by_side_and_role_and_counts_moderators(history):
    lines = history("--players")
    assert lines[:2] == [
        "Player Games Wins Won as Rate With a moderator As moderator",
        "Ben 4 4 Village 2, Wolves 2 100% 2",
    ]
    assert {
        "Dev 4 0 0% 2 1",
        "Mo 0 0 - 1",
        "werewolf Village Ben 2 2 100%",
        "werewolf Wolves Ben 2 2 100%",
        "werewolf Village Zoë 4 2 50%",
        "werewolf On their own Dev 4 0 0%",
        "werewolf Cursed Ben 4 4 100%",
        "werewolf Imp;=1 Zoë 4 2 50%",
    } <= set(lines)
    assert "The wolves win Ada, Ben Unnamed, Dev" in history()[3]


def test_both_days_are_included(history, tmp_path):
    september = ("--since", "2026-09-01", "--until", "2026-09-30")
    history("--players", *september, "--csv", tmp_path / "a.csv")
    ada = rows_of(tmp_path / "a.csv")["Ada"]
    columns = (
        "games",
        "wins",
        "rate",
        "moderated_games",
        "werewolf side Wolves wins",
        "werewolf role Seer rate",
    )
    assert [ada[name] for name in columns] == ["2", "1", "0.500", "2", "1", ""]
    assert "werewolf role Imp;'=1 games" in ada
    assert [line[0] for line in history(*september)[1:]] == ["2", "3"]
    assert "on those days" in history("--players", "--until", "2020-01-01")[0]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--since", "30/09/2026"), "“30/09/2026” is not a date"),
        (("--until", "2026-02-30"), "is not a date"),
        (("--since", "2026-10-01", "--until", "2026-09-01"), "comes after"),
        (("--csv", "wolfmoot.db"), "the table's own data"),
        (("--csv", "nowhere/a.csv"), "there is no folder"),
    ],
)
def test_a_flag_that_will_not_do_says_why(history, flags, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in history("--players", *flags, code=2)[0]


def test_a_name_stays_text_for_a_spreadsheet(tmp_path):
    marked = ("=1+1", "-Ada", "007", "1-2", "+44", "@Ben", "＝1", "TRUE", "May 5", "'Tis")
    plain = ("李明", "Zoë", 'Ada, "A"', "Player 1", "🐺")
    with Store.open(tmp_path, threaded=False) as store:
        for names in (marked[:5], marked[5:], plain):
            add_game(store, "2026-09-01", "village", names)
    assert main(["history", "--data", str(tmp_path), "--csv", str(out := tmp_path / "a.csv")]) == 0
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    assert set(rows_of(out)) == {*plain, *(f"'{name}" for name in marked)}


def test_a_moderator_can_be_renamed_and_forgotten(history):
    history("--rename", "mo", "Maud")
    assert "Maud 0 0 - 1" in history("--players")
    history("--forget", "Maud")
    assert "The village wins" in history()[2] and history()[2].endswith(" Unnamed")


def test_games_of_the_first_release_count(tmp_path):
    shutil.copy(Path(__file__).parent / "storage" / "format-1.db", tmp_path / "wolfmoot.db")
    with Archive(tmp_path) as archive:
        league = league_of(archive.games(), Days())
    by_role = sum(split.games.total() for split in league.splits if split.kind == "role")
    assert by_role == sum(score.games for score in league.scores) > 0


def test_a_store_reads_every_game_whether_or_not_it_is_at_hand(tmp_path):
    with Store.open(tmp_path, threaded=False) as store:
        for _ in range(RECENT_GAMES + 2):
            store.add_game(Setup("werewolf", ()), Entry(1, Start(0)))
        assert len(store.every_game()()) == RECENT_GAMES + 2
