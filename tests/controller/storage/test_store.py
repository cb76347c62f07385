import asyncio
import sqlite3
import stat
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from controller.storage import Archive, Store, Tag, files
from controller.storage.disk import Disk
from engine.errors import BadInput
from hardware import clock
from sim.clock import run
from tests.controller.storage.playing import begin, night, pull_the_plug, resume, standing_of, village_wins


def opened(folder, **options):
    return Store.open(folder, threaded=False, **options)


def test_tags_and_choices_outlast_the_process(tmp_path):
    with opened(tmp_path) as store:
        store.set_tags({"04a31b2c": Tag("werewolf/seer", 1)})
        store.set_tags({"11111111": Tag("werewolf/werewolf", 1)})
        store.set_tags({"33333333": Tag("werewolf/werewolf", 1)})
        store.remember("lobby", {"game": "mercia", "secrets": ("sinner",)})
    with opened(tmp_path) as store:
        assert store.tags == {"04a31b2c": Tag("werewolf/seer", 1), "33333333": Tag("werewolf/werewolf", 1)}
        assert store.recall("lobby") == {"game": "mercia", "secrets": ["sinner"]}
        assert (store.recall("volume"), store.trouble, store.set_aside) == (None, None, None)


def test_two_tags_can_change_places(tmp_path):
    with opened(tmp_path) as store:
        store.set_tags({"aa": Tag("w/a", 1), "bb": Tag("w/b", 1)})
        store.set_tags({"aa": Tag("w/b", 1), "bb": Tag("w/a", 1)})
    with opened(tmp_path) as store:
        assert store.tags == {"aa": Tag("w/b", 1), "bb": Tag("w/a", 1)}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_every_file_is_its_owners_alone(tmp_path):
    folder = tmp_path / "odd name?#%"
    opened(folder).close()
    (folder / "wolfmoot.db").chmod(0o644)
    with opened(folder) as store:
        begin(store)
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert modes == dict.fromkeys(["wolfmoot.db", "wolfmoot.db-wal", "wolfmoot.db-shm"], 0o600)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_a_second_table_is_refused_and_a_killed_one_leaves_no_lock(tmp_path):
    script = (
        "import asyncio, pathlib, sys; from controller.storage import Store;"
        "store = Store.open(pathlib.Path(sys.argv[1]), threaded=True); store.remember('volume', 40);"
        "asyncio.run(store.saved()); print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as table:
        table.stdout.readline()
        with pytest.raises(BadInput, match="already using"):
            opened(tmp_path)
        table.kill()
    with opened(tmp_path) as store:
        assert (store.recall("volume"), store.trouble) == (40, None)


@pytest.mark.parametrize("power_cut", [False, True])
def test_a_later_format_is_refused_untouched(tmp_path, power_cut):
    folder = tmp_path / "a"
    opened(folder).close()
    with closing(sqlite3.connect(folder / "wolfmoot.db")) as later:
        later.execute("PRAGMA user_version = 2")
        if power_cut:
            folder = pull_the_plug(folder, tmp_path / "b")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    for _ in range(2):
        with pytest.raises(BadInput, match="format 2, from a later version"):
            opened(folder)
    assert {name: (folder / name).read_bytes() for name in before} == before
    with pytest.raises(BadInput, match="format 2"):
        Archive(folder)


def test_a_file_for_a_folder_is_named(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(BadInput, match="a file, not a folder"):
        opened(tmp_path / "data")


def test_a_slow_commit_delays_only_those_who_wait_for_it(tmp_path):
    async def evening():
        with opened(tmp_path, commit_delay_ms=700) as store:
            begin(store)
            await clock.sleep(100)
            store.remember("volume", 10)
            with Archive(tmp_path) as archive:
                assert (clock.now(), archive.games()) == (100, [])
            await store.saved()
            assert clock.now() == 1400
            await store.saved()
            with Archive(tmp_path) as archive:
                assert (clock.now(), len(archive.games())) == (1400, 1)

    run(evening())


def test_with_a_thread_nothing_but_saved_waits_for_the_disk(tmp_path, monkeypatch):
    disk_answers, write = threading.Event(), files.write

    async def evening():
        with Store.open(tmp_path / "a", threaded=True) as store:
            monkeypatch.setattr(files, "write", lambda *args: (disk_answers.wait(10), write(*args)))
            match = begin(store)
            night(match, 4)
            match.leave(5)
            match.undo()
            impatient, saved = (asyncio.ensure_future(store.saved()) for _ in range(2))
            await asyncio.sleep(0)
            impatient.cancel()
            assert not saved.done()
            disk_answers.set()
            await saved
            pull_the_plug(tmp_path / "a", tmp_path / "b")
            return standing_of(match)

    before = asyncio.run(evening())
    with opened(tmp_path / "b") as store:
        assert standing_of(resume(store)) == before


@pytest.mark.parametrize(("threaded", "delay"), [(True, 0), (False, 0), (False, 5)])
def test_writes_with_no_await_between_them_go_in_one_commit(tmp_path, monkeypatch, threaded, delay):
    commits, commit = [], Disk.commit

    def counting(disk, changes):
        commits.append(len(changes))
        return commit(disk, changes)

    async def evening():
        with Store.open(tmp_path, threaded=threaded, commit_delay_ms=delay) as store:
            monkeypatch.setattr(Disk, "commit", counting)
            saved = asyncio.get_running_loop().create_future()
            store.remember("first", 1)
            store.when_saved(lambda: saved.set_result(list(commits)))
            for count in range(300):
                store.remember("count", count)
            return await saved

    assert (asyncio.run if threaded else run)(evening()) == [301]


def test_closing_writes_what_is_waiting(tmp_path):
    with Store.open(tmp_path, threaded=True) as store:
        for count in range(300):
            store.remember("count", count)
    with opened(tmp_path) as store:
        assert store.recall("count") == 299


def test_starting_takes_the_same_work_however_many_games_are_stored(tmp_path, monkeypatch):
    def steps_to_open():
        steps, connect = [], sqlite3.connect

        def counting(*args, **options):
            connection = connect(*args, **options)
            connection.set_progress_handler(lambda: steps.append(1), 1)
            return connection

        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            opened(tmp_path).close()
        return len(steps)

    counts = []
    for games in (2, 40):
        with Store.open(tmp_path, threaded=True) as store:
            for _ in range(games):
                village_wins(begin(store)).finish()
        counts.append(steps_to_open())
    assert counts[0] == counts[1] > 0


def test_the_archive_makes_nothing_and_keeps_a_running_games_secrets(tmp_path):
    with Archive(tmp_path / "none") as archive:
        assert archive.games() == []
    assert not (tmp_path / "none").exists()
    with opened(tmp_path) as store:
        village_wins(begin(store)).finish()
        match = begin(store)
        with Archive(tmp_path) as archive:
            night(match, 4)
            assert archive.last_decided().id == 1
            with pytest.raises(BadInput, match="still running"):
                archive.journal(archive.game(2))
        assert (store.trouble, store.set_aside) == (None, None)
