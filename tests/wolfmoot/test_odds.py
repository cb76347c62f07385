import json
import multiprocessing
from pathlib import Path

import pytest

from engine.mercia.catalogue import SHIPPED
from engine.werewolf.game import Werewolf
from wolfmoot.cli import main
from wolfmoot.odds import workers
from wolfmoot.odds.tally import Rate
from wolfmoot.odds.trial import Trial


@pytest.fixture
def odds(capsys):
    def odds(flags, *more):
        assert main(["odds", "--json", *flags.split(), *more]) == 0
        return json.loads(capsys.readouterr().out)

    return odds


@pytest.mark.parametrize(
    ("seats", "exact"),
    [(7, 27 / 35), (8, 27 / 35), (9, 221 / 315), (10, 221 / 315), (11, 449 / 693), (12, 449 / 693)],
)
def test_random_bots_give_the_exact_odds(odds, seats, exact):
    games = 1500
    wolves = odds(f"--seats {seats} --games {games} --bots random --seed 1 --jobs 1")["cards"]["werewolf"]
    assert wolves["dealt"] == 2 * games
    assert abs(wolves["won"] / wolves["dealt"] - exact) < 3 * (exact * (1 - exact) / games) ** 0.5


def test_a_seed_gives_the_same_result_whatever_the_jobs(odds):
    results = [
        odds(f"--games 130 --bots random --seed {seed} --jobs {jobs}")
        for seed, jobs in ((5, 1), (5, 2), (6, 1))
    ]
    for result in results:
        assert result.pop("cpu_seconds") >= 0
    assert results[0] == results[1]
    assert results[0]["decisions"] != results[2]["decisions"]


def test_the_counts_add_up(odds):
    result = odds("--seats 7 --games 60 --bots random --jobs 1")
    cards = result["cards"]
    assert (result["games"], sum(result["ended"].values()), result["no_winner"]) == (60, 60, 0)
    assert {card: counts["dealt"] for card, counts in cards.items()} == {
        "seer": 60,
        "villager": 240,
        "werewolf": 120,
    }
    assert cards["werewolf"]["won"] / 2 + cards["seer"]["won"] == 60
    assert cards["villager"]["won"] == 4 * cards["seer"]["won"] == 4 * result["won_by"].get("village", 0)


def test_options_reach_the_rules(odds):
    result = odds("--seats 5 --games 10 --option First-Kill=always --jobs 1")
    assert (result["ended"], result["won_by"]) == ({"day 1": 10}, {"wolves": 10})
    # Two wolves' picks and a look.
    assert result["decisions"] == 30


def test_the_report_and_the_plot(tmp_path, capsys):
    plot = tmp_path / "odds.svg"
    flags = "--seats 5 --games 10 --option first_kill=always --seed 3 --wolves random --plot"
    assert main(["odds", *flags.split(), str(plot)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "werewolf, 5 seats, smart bots, random wolves, first_kill always: 10 games, seed 3"
    assert "werewolf 20 20 100.0% 72.2% to 100.0%" in lines
    assert "When games end" in plot.read_text(encoding="utf-8")


def test_the_interval_is_wilsons():
    rate = Rate.of(81 / 263, 263)
    assert (round(rate.low, 4), round(rate.high, 4)) == (0.2553, 0.3662)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--game mercia-box", "mercia-box has no odds"),
        ("--game chess", "no game 'chess'"),
        ("--bots pass", "never ends"),
        ("--wolves pass", "never ends"),
        ("--bots clever", "no 'clever' bots"),
        ("--wolves clever", "no 'clever' bots"),
        ("--seats 41", "5 to 40 seats"),
        ("--game mercia --seats 17", "5 to 16 seats"),
        ("--games 0", "--games must be"),
        ("--jobs 0", "--jobs must be"),
        ("--option first_kill", "NAME=VALUE"),
        ("--option first_kill=never --option first-kill=auto", "given twice"),
        ("--secrets sinner", "no option 'secrets'"),
        ("--pack mine.py", "mine.py"),
        ("--plot odds.txt", "must end in .png"),
        ("--plot no/such/odds.png", "there is no folder"),
    ],
)
def test_bad_flags_are_named_before_any_game(flags, message, capsys):
    assert main(["odds", *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, message in err) == ("", True)


def test_a_rule_that_raises_is_named_with_its_line(monkeypatch, capsys):
    monkeypatch.setattr(Werewolf, "check_end", lambda game: 1 / 0)
    assert main(["odds", "--seed", "4", "--jobs", "1"]) == 2
    err = capsys.readouterr().err
    assert "game 1 of seed 4 failed at" in err
    assert "test_odds.py, line" in err
    assert "ZeroDivisionError" in err


def test_the_game_that_failed_is_named_among_those_played_side_by_side(monkeypatch, capsys):
    check_end = Werewolf.check_end
    monkeypatch.setattr(Werewolf, "check_end", lambda it: 1 / (it.chance.seed % 100 - 6) and check_end(it))
    assert main(["odds", "--seed", "4", "--jobs", "1", "--bots", "random"]) == 2
    assert "game 7 of seed 4 failed at" in capsys.readouterr().err


def test_ctrl_c_leaves_no_worker_running():
    def interrupt(games):
        raise KeyboardInterrupt

    trial, before = Trial("werewolf", 9, 20_000, "random", 0), multiprocessing.active_children()
    with pytest.raises(KeyboardInterrupt):
        workers.run(trial, trial.rules(), 2, interrupt)
    assert multiprocessing.active_children() == before


def test_mercia_takes_curated_secrets_and_a_pack(odds):
    pack = Path(__file__).parents[2] / "examples" / "pack.py"
    flags = "--game mercia --seats 5 --games 20 --bots random --seed 1 --secrets witch,Sinner,slayer"
    result = odds(flags, "--pack", str(pack))
    assert set(result["cards"]) == {"werewolf", "cultist", "witch", "sinner", "slayer"}
    assert (result["cards"]["cultist"]["dealt"], result["cards"]["sinner"]["won"]) == (40, 0)
    assert sum(result["ended"].values()) == 20


def test_a_card_that_raises_stops_the_run_rather_than_skew_it(monkeypatch, capsys):
    monkeypatch.setattr(type(SHIPPED["werewolf"]), "act", lambda *_: 1 / 0)
    assert main(["odds", "--game", "mercia", "--bots", "random", "--seed", "4", "--jobs", "1"]) == 2
    out, err = capsys.readouterr()
    assert (out, "test_odds.py, line" in err, "ZeroDivisionError" in err) == ("", True, True)


def test_a_player_who_turns_wins_for_the_card_that_they_were_dealt():
    trial = Trial("werewolf", 7, 50, "random", 1, options={"deck": "sly-wolf,cursed,wild-child,traitor"})
    tally = trial.play(trial.rules(), range(50))
    assert "werewolf" not in tally.won and tally.won["sly-wolf"] == tally.won_by["wolves"]
    assert tally.won["cursed"] > tally.won_by["village"]
