"""A full disk, and damaged files."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from controller.storage import Archive, Store, Tag, Trouble, files
from hardware import clock
from sim.clock import run
from tests.controller.storage.playing import (
    accuse,
    begin,
    night,
    pull_the_plug,
    resume,
    standing_of,
    village_wins,
)

TAGS = {"04a31b2c": Tag("werewolf/seer", 1), "11223344": Tag("werewolf/villager", 2)}
PAGE = 4096


@pytest.fixture
def disk(monkeypatch):
    """While `full` is set, SQLite itself finds no room for another page."""

    class Disk:
        full = False

    def write(connection, changes, write=files.write):
        connection.execute(f"PRAGMA max_page_count = {1 if Disk.full else 10**6}")
        write(connection, changes)

    monkeypatch.setattr(files, "write", write)
    return Disk


def fill(store):
    store.set_tags(TAGS)
    for _ in range(3):
        village_wins(begin(store)).finish()
    match = begin(store)
    night(match, 4)
    return match


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A file's bytes, and how its unfinished game stands."""
    folder = tmp_path_factory.mktemp("sound")
    with Store.open(folder, threaded=True) as store:
        match = fill(store)
    return (folder / "wolfmoot.db").read_bytes(), standing_of(match)


def reopened(folder):
    with Store.open(folder, threaded=False) as store, Archive(folder) as archive:
        assert store.trouble is None
        return dict(store.tags), standing_of(resume(store)), [game.id for game in archive.games()]


def test_a_full_disk_loses_nothing_once_there_is_room(tmp_path, disk):
    async def evening():
        with Store.open(tmp_path / "a", threaded=False) as store:
            told = []
            store.listeners.append(told.append)
            disk.full = True
            match = fill(store)
            await store.saved()
            await clock.sleep(60_000)
            assert told == [Trouble.FULL]
            disk.full = False
            await clock.sleep(5000)
            assert told == [Trouble.FULL, None]
            pull_the_plug(tmp_path / "a", tmp_path / "b")
            return standing_of(match)

    before = run(evening())
    assert reopened(tmp_path / "b") == (TAGS, before, [4, 3, 2, 1])


def test_the_writer_thread_reports_on_the_loop(tmp_path, disk):
    async def evening():
        with Store.open(tmp_path, threaded=True) as store:
            told = asyncio.Queue()
            store.listeners.append(lambda trouble: told.put_nowait((trouble, asyncio.get_running_loop())))
            disk.full = True
            match = fill(store)
            await store.saved()
            assert await told.get() == (Trouble.FULL, asyncio.get_running_loop())
            disk.full = False
            match.proceed()
            await store.saved()
            assert (await told.get())[0] is store.trouble is None

    asyncio.run(asyncio.wait_for(evening(), 20))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@pytest.mark.parametrize("existing", [True, False])
def test_a_table_starts_with_no_room_for_a_single_byte(tmp_path, existing):
    import resource

    folder = tmp_path / "b"
    if existing:
        with Store.open(tmp_path / "a", threaded=False) as store:
            fill(store)
            pull_the_plug(tmp_path / "a", folder)
        (folder / "wolfmoot.db-shm").unlink()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        store = Store.open(folder, threaded=False)
        trouble = store.trouble
        match = resume(store) if existing else fill(store)
        accuse(match, 1)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    store.close()
    assert (trouble, store.trouble, store.set_aside) == (Trouble.FULL, None, None)
    assert reopened(folder) == (TAGS, standing_of(match), [4, 3, 2, 1])


def opened_damaged(folder, data):
    (folder / "wolfmoot.db").write_bytes(data)
    store = Store.open(folder, threaded=False)
    assert store.trouble is Trouble.DAMAGED
    assert store.set_aside.read_bytes() == data
    return store


@pytest.mark.parametrize("lost", [slice(0, 16), slice(60, 64), slice(100, 400), slice(0, PAGE)])
def test_all_is_carried_over_when_the_first_page_is_damaged(tmp_path, sound, lost):
    data = bytearray(sound[0])
    data[lost] = b"\x55" * (lost.stop - lost.start)
    opened_damaged(tmp_path, data).close()
    assert reopened(tmp_path) == (TAGS, sound[1], [4, 3, 2, 1])


def test_a_file_cut_short_gives_up_its_tags(tmp_path, sound):
    with opened_damaged(tmp_path, sound[0][: 3 * PAGE + 100]) as store:
        assert store.tags == TAGS


def test_a_tag_that_has_changed_on_the_disk_is_dropped_and_not_believed(tmp_path, sound):
    with opened_damaged(tmp_path, sound[0].replace(b"werewolf/seer", b"werewolf/sear")) as store:
        assert list(store.tags) == ["11223344"]
        assert standing_of(resume(store)) == sound[1]


def test_a_damaged_journal_is_kept_as_far_as_it_is_sound(tmp_path, sound):
    (tmp_path / "wolfmoot.db").write_bytes(sound[0])
    with closing(sqlite3.connect(tmp_path / "wolfmoot.db")) as connection, connection:
        connection.execute("UPDATE journal SET events = '[' WHERE game = 4 AND number = 4")
    with opened_damaged(tmp_path, (tmp_path / "wolfmoot.db").read_bytes()) as store:
        match = resume(store)
        assert (match.game.turn.kind, match.history[-1].target) == ("wolves", 4)


def test_each_damaged_file_gets_a_place_of_its_own(tmp_path):
    kept = {}
    for data in (b"", b"not a database", Random(1).randbytes(20_000)):
        with opened_damaged(tmp_path, data) as store:
            kept[store.set_aside] = data
            begin(store)
            assert store.trouble is None
    assert len(kept) == 3 and all(path.read_bytes() == data for path, data in kept.items())


def test_no_damage_stops_a_table_or_changes_a_game(tmp_path, sound):
    for seed in range(40):
        random, data, folder = Random(seed), bytearray(sound[0]), tmp_path / str(seed)
        for _ in range(random.randint(1, 6)):
            place, size = random.randrange(len(data)), random.choice([1, 8, 512])
            data[place : place + size] = random.randbytes(size)
        folder.mkdir()
        (folder / "wolfmoot.db").write_bytes(data)
        with Store.open(folder, threaded=False) as store:
            assert store.tags.items() <= TAGS.items()
            if store.unfinished():
                history = resume(store).history
                assert history == sound[1][0][: len(history)]
            match = begin(store)
            night(match, 5)
        assert reopened(folder)[1] == standing_of(match)


def test_a_commit_that_hides_the_start_of_the_journal_costs_nothing(tmp_path, monkeypatch):
    """A page that splits can do this, if a row of an old game is damaged. Where that is varies."""
    write = files.write

    def hiding(connection, changes):
        monkeypatch.undo()
        write(connection, changes)
        connection.execute("DELETE FROM journal WHERE number = 1")

    with Store.open(tmp_path, threaded=False) as store:
        match = begin(store)
        monkeypatch.setattr(files, "write", hiding)
        night(match, 5)
    assert reopened(tmp_path)[1] == standing_of(match)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows protects an open file")
@pytest.mark.parametrize("name", ["wolfmoot.db", "wolfmoot.db-wal"])
@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b"\x55" * 9000), Path.unlink])
def test_damage_in_mid_game_costs_nothing(tmp_path, name, harm):
    async def evening():
        with Store.open(tmp_path / "a", threaded=False) as store:
            told = []
            store.listeners.append(lambda _: told.append(store.trouble))
            match = fill(store)
            await store.saved()
            harm(tmp_path / "a" / name)
            accuse(match, 1)
            await store.saved()
            store.remember("volume", 10)  # The trouble lasts until the next commit.
            await clock.sleep(1)
            if harm is not Path.unlink:
                assert told == [Trouble.DAMAGED, None]
                assert store.set_aside.with_name(name).read_bytes() == b"\x55" * 9000
            pull_the_plug(tmp_path / "a", tmp_path / "b")
            return standing_of(match)

    before = run(evening())
    assert reopened(tmp_path / "b")[:2] == (TAGS, before)


def test_a_power_cut_while_a_file_is_set_aside_loses_nothing(tmp_path, sound, monkeypatch):
    rename = Path.rename

    def cut(path, target):
        if path.suffix == ".new":
            raise KeyboardInterrupt
        return rename(path, target)

    (tmp_path / "wolfmoot.db").write_bytes(b"x" + sound[0][1:])
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", cut)
        Store.open(tmp_path, threaded=False)
    assert reopened(tmp_path) == (TAGS, sound[1], [4, 3, 2, 1])


def test_the_log_of_a_deleted_file_is_not_applied_to_the_next(tmp_path):
    with Store.open(tmp_path / "a", threaded=False) as store:
        fill(store)
        pull_the_plug(tmp_path / "a", tmp_path / "b")
    (tmp_path / "b" / "wolfmoot.db").unlink()
    (tmp_path / "b" / "wolfmoot.tags").unlink()
    for _ in range(2):
        with Store.open(tmp_path / "b", threaded=False) as store:
            assert (dict(store.tags), store.unfinished(), store.trouble) == ({}, None, None)
