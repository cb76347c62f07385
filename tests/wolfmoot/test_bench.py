"""The benchmark's plumbing. No time is judged here."""

import asyncio
import json
import sys

import pytest

from controller.storage import Archive, Store
from wolfmoot import cli
from wolfmoot.bench import children, headless, storage, table
from wolfmoot.bench.figure import Figure
from wolfmoot.bench.guests import HostProcess
from wolfmoot.bench.pages import HOST


def test_a_missed_target_is_marked_and_exits_1(monkeypatch, capsys):
    figures = [
        Figure.at_most("Quick", 1, "s", 5),
        Figure.at_most("Slow", 16, "s", 15),
        Figure("Plain", 3, "s"),
    ]
    monkeypatch.setattr(headless, "measure", lambda: figures)
    assert cli.main(["bench", "headless"]) == 1
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "Python 3." in lines[0]
    assert lines[-5:-2] == ["Quick 1.00 s holds: 5 or less", "Slow 16.0 s MISSED: 15 or less", "Plain 3.00 s"]
    assert lines[-1] == "Targets that hold: 1 of 2."


def test_without_its_peer_the_engine_is_skipped_and_the_rest_goes_on(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "werewolf_engine", None)
    monkeypatch.setattr(headless, "measure", lambda: [Figure.at_most("Quick", 1, "s", 5)])
    assert cli.main(["bench", "engine", "Headless", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    engine, other = found["parts"]
    assert "pip install werewolf-engine" in engine["skipped"]
    assert other["figures"] == [
        {"name": "Quick", "value": 1, "unit": "s", "target": "5 or less", "holds": True}
    ]
    assert found["holds"] and found["machine"]["cores"] >= 1


def test_an_unknown_part_is_refused_with_the_list(capsys):
    assert cli.main(["bench", "tables"]) == 2
    assert "storage" in capsys.readouterr().err


def test_the_p99_of_200_leaves_out_two():
    middle, p99 = children.latency("Press", [*range(200, 0, -1)], 198)
    assert (middle.value, p99.value, p99.holds) == (100.5, 198, True)


def test_the_stored_games_are_whole(tmp_path):
    storage.fill(tmp_path, 3)
    with Archive(tmp_path) as archive:
        third, _, first = archive.games()
        assert third.id == 3 and archive.journal(third) == archive.journal(first)
    with Store.open(tmp_path, threaded=False) as store:
        assert store.trouble is None


@pytest.mark.long
def test_presses_reach_their_lamps_in_a_process_of_its_own(tmp_path):
    names = [figure.name for figure in table.presses(tmp_path, each=1)]
    assert names[1::2] == ["Press to lamp, a cursor's step: p99 of 16", "Press to lamp, a vote: p99 of 16"]


@pytest.mark.skipif(not children.HAS_PTYS, reason="only Unix has ptys")
@pytest.mark.long
def test_presses_reach_a_string_on_a_pty(tmp_path):
    step, _, vote, _ = table.string_presses(tmp_path, each=1)
    assert "cursor" in step.name and step.value > 0 and vote.value > 0


def test_a_host_in_a_process_of_its_own_reports_what_it_has_used(tmp_path):
    with children.started(HOST, tmp_path) as child:
        usage = asyncio.run(HostProcess(child).usage())
    assert usage["cpu"] > 0 and usage["mb"] > 10
