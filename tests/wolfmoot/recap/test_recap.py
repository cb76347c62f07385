import re
from html.parser import HTMLParser
from random import Random

import pytest

from controller.recap.teller import Teller
from controller.storage import Store
from engine.events import Began, Died, Holds
from engine.game import Game
from engine.games import GAMES, rules_for
from engine.view import ONLOOKER
from tests.controller.storage.playing import DEAL, begin, begin_random, night, stumble, village_wins
from wolfmoot.cli import main
from wolfmoot.recap.page import Page
from wolfmoot.recap.retell import retell

NAMES = ("<script>alert(1)</script>", '"><img src=x>', "[red]Cleo[/]", "\x1b[2JDev", "{} $title", "Zoë")


@pytest.fixture
def wolfmoot(tmp_path, capsys):
    def run(*args, status=0):
        assert main([*map(str, args), "--data", str(tmp_path / "data")]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run


@pytest.fixture
def store(tmp_path):
    with Store.open(tmp_path / "data", threaded=False) as store:
        yield store


def test_the_last_finished_game_is_told_with_its_secrets_and_no_rule_runs(store, wolfmoot, monkeypatch):
    village_wins(begin(store)).finish()
    night(begin(store), 6)
    monkeypatch.delattr(Game, "__init__")
    told = wolfmoot("recap")
    assert told.startswith("Game 1: Werewolf, 8 seats")
    assert "meet: Seat 1 and Seat 2." in told
    assert (
        "Seat 1, a Werewolf, points at Seat 4.\n\nDay 1\n  Seat 4 is found dead, and was a Villager. (secret)"
        in told
    )
    assert re.search(r"2 +Werewolf +Voted out, day 2\n3 +Seer +Survived +Won", told)
    assert told.endswith("The village wins: Seats 3, 4, 5, 6, 7, 8.\n")


def test_a_running_game_gives_nothing_away(store, wolfmoot, tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 0)
    rows = []
    for deal in (DEAL, DEAL[::-1]):
        match = begin(store, deal)
        match.proceed()
        if deal is DEAL:
            match.answer(match.game.questions[0].number, 1, 4)
        rows.append(wolfmoot("history").splitlines()[-1].split()[1:])
    assert rows[0] == rows[1] and rows[0][-2:] == ["Still", "running"]
    assert "still running" in wolfmoot("recap", status=2)
    assert "still running" in wolfmoot(
        "recap", 2, "--html", tmp_path / "a", "--story", tmp_path / "b", status=2
    )
    assert [path.name for path in tmp_path.iterdir()] == ["data"]
    assert "Ended early" in wolfmoot("recap", 1)


def test_names_stay_text(store, wolfmoot, tmp_path):
    village_wins(begin(store, names=NAMES))
    for told in (wolfmoot("recap"), wolfmoot("history")):
        assert "[red]Cleo[/]" in told and "{} $title" in told and "\x1b" not in told
    wolfmoot("recap", "--html", tmp_path / "page.html")
    tags, links, texts = set(), [], []

    class Browser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            links.extend(value for name, value in attributes if name in ("href", "src"))

        def handle_data(self, data):
            texts.append(data)

    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    Browser().feed(page)
    assert not tags & {"script", "img", "link"} and "url(" not in page
    assert links and all(link[0] == "#" and f'id="{link[1:]}"' in page for link in links)
    assert {*NAMES} - {*texts} == {"\x1b[2JDev"}


@pytest.mark.parametrize("game", GAMES)
def test_the_tale_agrees_with_the_game(game):
    store = Store.open(None, threaded=False)
    for seed in range(12):
        random, options = Random(seed), {"phantoms": True} if game == "mercia" else {}
        match = begin_random(store, game, random.randint(5, 16), seed, options)
        while not match.game.over:
            stumble(match, random)
        view = rules_for(game, options).view(ONLOOKER)
        view.hear_all(match.history)
        tale = retell(store.unfinished(), store.latest_journal())
        everyone = tale.players.values()
        assert [player.seat for player in everyone if not player.death] == view.living
        assert tuple(player.seat for player in everyone if player.won) == view.ending.winners
        assert tuple(player.card for player in everyone if player.card) == view.ending.cards
        tracks = {} if game == "werewolf" else view.board.tracks
        assert {track: now for track, (now, _) in tale.chapters[-1].tracks.items()} == tracks
    assert Page(tale).html().count('<th scope="row">') == len(everyone)


def test_a_story_from_the_command_plays_with_the_command(store, wolfmoot, tmp_path, capsys):
    village_wins(begin(store))
    assert "warning" not in wolfmoot("recap", "--story", tmp_path / "game.story")
    assert main(["story", str(tmp_path / "game.story"), "--json"]) == 0
    assert '"winners": [3, 4, 5, 6, 7, 8]' in capsys.readouterr().out


def test_a_story_that_no_longer_replays_is_written_with_a_warning(store, wolfmoot, tmp_path, monkeypatch):
    village_wins(begin(store))
    monkeypatch.setattr("engine.werewolf.game.Werewolf.kill_tonight", lambda self: False)
    assert "does not replay" in wolfmoot("recap", "--story", tmp_path / "game.story")
    assert (tmp_path / "game.story").exists()


def test_history_lists_the_latest(store, wolfmoot):
    assert "no games" in wolfmoot("history")
    for _ in range(3):
        begin(store).abandon()
    assert [line.split()[0] for line in wolfmoot("history", "--last", 2).splitlines()] == [
        "Game",
        "2",
        "3",
        "There",
    ]
    assert len(wolfmoot("history", "--all").splitlines()) == 4


def test_what_cannot_be_done_is_named(store, wolfmoot, tmp_path):
    assert "no games" in wolfmoot("recap", status=2)
    village_wins(begin(store))
    begin_random(store, "mercia-box", 6, 1).abandon()
    for args, cause in (
        ([10**30], "the latest is game 2"),
        ([2, "--story", tmp_path / "s"], "mercia-box has no stories"),
        (["--html", tmp_path], "cannot be written"),
        (["--html", tmp_path / "data" / "wolfmoot.db"], "the table's own data"),
        (["--html", tmp_path / "a", "--story", tmp_path / "a"], "given to --html too"),
    ):
        assert cause in wolfmoot("recap", *args, status=2)


def test_a_damaged_file_is_named_and_left_alone(wolfmoot, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "wolfmoot.db").write_bytes(b"noise" * 999)
    assert "is damaged" in wolfmoot("history", status=2)
    Store.open(tmp_path / "data", threaded=False).close()
    assert "was set aside" in wolfmoot("history")


@pytest.mark.parametrize(("shown", "secret"), [("", True), ("seer", False)])
def test_a_death_by_day_is_marked_secret_if_it_names_a_card_that_was_not_shown(store, shown, secret):
    teller = Teller(begin(store).saved)
    for event in (Began(None, 5), Holds((2,), 2, "seer"), Died(None, 2, "vote", shown)):
        teller.hear(event)
    assert teller.chapter.moments[-1].secret == secret
