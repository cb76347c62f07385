"""SIGTERM, Ctrl-C, and a second table on the same data."""

import asyncio
import os
import signal
import sys

import pytest

from controller.config.settings import Settings
from controller.evening.flow import Evening
from controller.storage import Archive, Status, Store
from controller.storage.records import Answer
from controller.table.observer import Observer
from engine.catalogues import NO_PACKS
from sim.plan import Plan
from sim.table import SimTable
from wolfmoot import cli, real_table
from wolfmoot.bench import children
from wolfmoot.bench.child.rig import JumpingLoop, SlowDisk, jump_until
from wolfmoot.console import Captions

SIGNALS = pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])


def sim(folder, *flags):
    return cli.main(["sim", "--headless", "--seats", "5", "--seed", "1", "--data", str(folder), *flags])


def only_game(folder):
    with Archive(folder) as archive:
        [game] = archive.games()
    return game


@SIGNALS
def test_a_signal_stops_the_headless_table_and_the_game_resumes(number, tmp_path, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(Captions, "phase", lambda self, name: name == "day 1" and signal.raise_signal(number))
        assert sim(tmp_path) == 0
    assert (only_game(tmp_path).status, only_game(tmp_path).phase) == (Status.RUNNING, "day 1")
    assert sim(tmp_path, "--resume") == 0
    assert only_game(tmp_path).status is Status.FINISHED
    assert capsys.readouterr().err == ""


@SIGNALS
def test_a_signal_stops_the_real_loop_with_an_answer_still_on_its_way_to_the_disk(
    number, tmp_path, monkeypatch
):
    class Signaller(Observer):
        def closed(self, prompt):
            if prompt.kind == "second":
                signal.raise_signal(number)

    async def evening(table):
        async with asyncio.timeout(120), asyncio.TaskGroup() as group:
            group.create_task(jump_until(table.store, lambda: False))
            await Evening(table, NO_PACKS, lambda: 1, lambda: False).run()

    children.save_game(tmp_path, Plan(seats=5, seed=1), lambda table: table.asking("second"), Settings())
    handler = signal.getsignal(number)
    with Store(SlowDisk(tmp_path, 20), True, 0) as store, asyncio.Runner(loop_factory=JumpingLoop) as runner:
        table = SimTable(Plan(seats=5, seed=1, bots="smart", resume=True), store)
        table.watch(Signaller())
        monkeypatch.setattr(real_table, "Captions", lambda: table.audience)
        runner.run(real_table.until_stopped(table.board, Settings(), store, evening))
    assert signal.getsignal(number) is handler
    assert table.centre.lit == frozenset()
    with Store.open(tmp_path, threaded=False) as store:
        last = store.latest_journal()[-1].move
    assert isinstance(last, Answer) and last.question == "second"
    assert sim(tmp_path, "--resume") == 0
    assert only_game(tmp_path).status is Status.FINISHED


@pytest.mark.skipif(sys.platform == "win32", reason="a process there cannot be sent SIGTERM")
def test_a_running_table_keeps_others_from_its_data_until_sigterm_stops_it(tmp_path, capfd):
    assert sim(tmp_path, "--until", "90") == 0
    with children.started("wolfmoot.bench.child.run", tmp_path) as table:
        assert "ready" in children.first_line(table)
        assert sim(tmp_path, "--resume") == 2
        assert "another Wolfmoot is already using the data" in capfd.readouterr().err
        os.kill(table.pid, signal.SIGTERM)
        assert table.wait(60) == 0
    assert capfd.readouterr().err == ""
    assert sim(tmp_path, "--resume") == 0
    assert only_game(tmp_path).status is Status.FINISHED


@pytest.mark.parametrize("has_service", [False, True])
def test_only_a_machine_with_the_service_is_told_to_stop_it(has_service, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("hardware.service.UNIT", tmp_path if has_service else tmp_path / "none")
    with Store.open(tmp_path, threaded=False):
        assert sim(tmp_path) == 2
    said = capsys.readouterr().err
    assert ("sudo systemctl stop wolfmoot" in said, "Ctrl-C" in said) == (has_service, not has_service)
