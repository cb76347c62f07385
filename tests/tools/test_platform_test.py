"""What the platform test is made of. The run itself is too long for the suite."""

import asyncio
import os
import re
import socket
import sys
import tomllib
from contextlib import ExitStack

import pytest

if sys.platform != "linux":
    pytest.skip("the platform test runs on Linux", allow_module_level=True)

import start
from tools.platform_test import __main__ as command
from tools.platform_test import installing, wine
from tools.platform_test.checks import Progress, wait_for
from tools.platform_test.players import Players
from tools.platform_test.programs import Program
from tools.platform_test.proxy import proxy_to
from tools.platform_test.table import FLAGS, Table, new_data_folder
from tools.system_runs import PROJECT, Failed, once


@pytest.fixture
def cache(tmp_path, monkeypatch):
    for module in (command, installing):
        monkeypatch.setattr(module, "CACHE", tmp_path)
    return tmp_path


@pytest.fixture
def table(tmp_path):
    flags = [*FLAGS, "--bot-seats", "3", "--speed", "20", "--data", new_data_folder(tmp_path / "data")]
    host = [sys.executable, "-m", "wolfmoot", "host", *flags]
    with Program(host, tmp_path / "table.log", os.environ, PROJECT) as program:
        yield Table(program)


def socks_request(name):
    return b"\x05\x01\x00" + b"\x05\x01\x00\x03" + bytes([len(name)]) + name + (8081).to_bytes(2)


def python(script, folder):
    return Program([sys.executable, "-c", script], folder / "table.log", os.environ)


def test_a_part_that_fails_gives_its_cause_and_exit_1_and_the_others_still_run(cache, monkeypatch, capsys):
    ran = []
    parts = {"webkit": lambda _: installing.run("fetch it", ["no-such-program"]), "firefox": ran.append}
    monkeypatch.setattr(command, "PARTS", parts)
    assert command.main([]) == 1
    assert "could not fetch it: that needs no-such-program" in capsys.readouterr().out
    assert ran == [cache / "firefox"]
    assert command.main(["firefox"]) == 0


def test_a_misspelt_part_is_refused(cache):
    with pytest.raises(SystemExit, match="2"):
        command.main(["safari"])


def test_a_folder_is_made_again_only_if_its_recipe_has_changed_or_it_was_left_half_made(cache):
    folder, made = cache / "wheels", []

    def make(recipe, code=0):
        def steps():
            folder.mkdir()
            made.append(recipe)
            installing.run("make it", [sys.executable, "-c", f"exit({code})"])

        once(folder, recipe, steps)

    make("a")
    make("a")
    with pytest.raises(Failed, match="could not make it"):
        make("b", code=1)
    make("a")
    assert made == ["a", "b", "a"]


def test_a_file_is_made_again_if_it_has_gone(cache):
    disk = cache / "base.img"
    once(disk, "a", disk.touch)
    once(disk, "a", disk.unlink)
    disk.unlink()
    once(disk, "a", disk.touch)
    assert disk.exists()


def test_a_second_run_in_the_same_folder_is_refused(cache, monkeypatch, capsys):
    monkeypatch.setattr(command, "PARTS", {"webkit": lambda _: command.main([])})
    with pytest.raises(SystemExit, match="2"):
        command.main([])
    assert "another run is using" in capsys.readouterr().err


def test_the_wheels_follow_pyproject_through_its_extras():
    pyproject = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = pyproject["project"]["optional-dependencies"]
    pyproject["project"]["dependencies"].append("added>=1")
    wanted = set(wine.requirements(pyproject))
    assert {"added>=1", *extras["cards"], *pyproject["build-system"]["requires"]} <= wanted
    assert not any(it.startswith(("wolfmoot", "piper")) for it in wanted)


def test_a_game_that_stays_in_one_phase_or_never_ends_has_stalled():
    stuck, endless = Progress(seconds=-1), Progress()
    stuck.note("Night 1")
    stuck.note("Day 1")
    with pytest.raises(Failed, match="at 'Day 1'"):
        stuck.note("Day 1")
    with pytest.raises(Failed, match="has not ended"):
        for day in range(100):
            endless.note(f"Day {day}")


def test_a_table_that_ends_before_it_is_ready_is_quoted(tmp_path):
    with python("exit('No module named fcntl')", tmp_path) as program, pytest.raises(Failed, match="fcntl"):
        Table(program)


@pytest.mark.parametrize(
    "line", ["wolfmoot: warning: the disk is slow", "Traceback (most recent call last):"]
)
def test_a_warning_or_a_traceback_from_the_table_is_a_fault(tmp_path, line):
    lines = ["Join: http://127.0.0.1:81/j/123456", "Host: http://127.0.0.1:81/host/abc", line]
    with python(f"print(*{lines}, sep='\\n', flush=True); import time; time.sleep(300)", tmp_path) as program:
        table = Table(program)
        assert (table.port, table.code, table.host_token) == (81, "123456", "abc")
        with pytest.raises(Failed, match=re.escape(line)):
            wait_for("the last line", table.check_quiet)


@pytest.mark.parametrize(("name", "granted"), [(b"table.test", True), (b"other.test", False)])
def test_the_proxy_leads_to_the_table_and_nowhere_else(name, granted):
    with ExitStack() as stack:
        table = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        proxy = stack.enter_context(proxy_to(table.getsockname()[1]))
        page = stack.enter_context(socket.create_connection(("127.0.0.1", proxy.port)))
        page.sendall(socks_request(name))
        replies = stack.enter_context(page.makefile("rb"))
        assert (replies.read(12)[3] == 0) == granted
        if granted:
            stack.enter_context(table.accept()[0]).sendall(b"HTTP/1.1 101 Switching Protocols\r\n")
            assert replies.readline().startswith(b"HTTP/1.1 101")
        assert proxy.websockets == ({8081} if granted else set())


def test_the_proxy_watches_a_real_page_from_before_its_first_script_and_keeps_its_policy(table):
    def fetched(path):
        with socket.create_connection(("127.0.0.1", proxy.port)) as page, page.makefile("rb") as replies:
            page.sendall(socks_request(b"table.test"))
            replies.read(12)
            page.sendall(f"GET {path} HTTP/1.1\r\nHost: table.test:8081\r\n\r\n".encode())
            return replies.read().decode()

    with proxy_to(table.port) as proxy:
        for path in (f"/j/{table.code}", f"/host/{table.host_token}"):
            page = fetched(path)
            assert "content-security-policy: default-src 'self'" in page
            assert page.split("<script")[1].startswith(' src="/watch.js"')
        assert "pageErrors" in fetched("/watch.js")


@pytest.mark.long
def test_the_players_keep_up_with_the_protocol(table):
    async def play():
        players = Players(table, ("Ada", "Ben"))
        try:
            await players.connect()
            await players.start()
            await players.play_until(table, lambda: all(players.answers_taken()))
            return players.cards()
        finally:
            players.disconnect()

    assert set(asyncio.run(play())) == {"Ada", "Ben"}


def test_start_py_leaves_windows_a_path_to_the_clone_that_any_code_page_can_read(tmp_path, monkeypatch):
    clone = tmp_path / "Zoë 李"
    note = clone / ".venv/Lib/site-packages/_editable_impl_wolfmoot.pth"
    note.parent.mkdir(parents=True)
    (clone / "pyproject.toml").touch()
    monkeypatch.setattr(start, "ROOT", clone)
    monkeypatch.setattr(start, "VENV", clone / ".venv")
    monkeypatch.setattr(start, "run", lambda *_: note.write_text(str(clone), encoding="utf-8"))
    start.install_once("wolfmoot")
    assert (note.parent / note.read_text(encoding="ascii")).resolve() == clone.resolve()
