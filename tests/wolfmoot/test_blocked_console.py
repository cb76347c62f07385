"""A console that takes no output, as a full pipe and as a terminal after Ctrl-S."""

import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import suppress

import pytest
from websockets.sync.client import connect

from hardware.stderr import silenced
from wolfmoot import queued_output
from wolfmoot.queued_output import DROPPED, WAITING_BYTES, queued

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX pipes and terminals")

# The command, but with a port of the test's, on which it tells of the link that it would open in a browser.
HOST = """
import logging, socket, sys, webbrowser
from wolfmoot import cli, console
port, data = sys.argv[1:]
def tell(text):
    with socket.create_connection(("127.0.0.1", int(port))) as test:
        test.sendall(text.encode())
def said(self, text, ms, caption=console.Captions.said):
    caption(self, text, ms)
    logging.warning("something is amiss")
webbrowser.open, console.Captions.said = tell, said
sys.exit(cli.main(["host", "--listen", "127.0.0.1", "--port", "0", "--speed", "20", "--data", data]))
"""
RUN = """
import logging, sys
from controller.evening.flow import Evening
from wolfmoot.bench.child import run
async def evening(self):
    print("a caption", flush=True)
    logging.warning("something is amiss")
Evening.run = evening
sys.exit(run.main(sys.argv[1]))
"""


def full_pipe():
    near, far = os.pipe()
    os.set_blocking(far, False)
    with suppress(BlockingIOError):
        while True:
            os.write(far, b"\n")
    os.set_blocking(far, True)
    return near, far


def stopped_terminal():
    import termios

    near, far = os.openpty()
    termios.tcflow(far, termios.TCOOFF)
    return near, far


@pytest.fixture(params=[full_pipe, stopped_terminal])
def blocked(request):
    near, far = request.param()
    yield far
    os.close(near)
    os.close(far)


def start(script, console, *arguments):
    settings = {"PYTHONUNBUFFERED": "1", "SDL_AUDIODRIVER": "dummy", "WAKEPY_FAKE_SUCCESS": "1"}
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, stdout=console, stderr=console, env=os.environ | settings)


@pytest.mark.long
def test_a_laptops_table_starts_serves_a_page_and_stops(blocked, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as browser:
        browser.settimeout(60)
        table = start(HOST, blocked, browser.getsockname()[1], tmp_path)
        try:
            with browser.accept()[0] as told, told.makefile() as link:
                _, _, address, _, token = link.read().split("/")
            with connect(f"ws://{address}/ws", proxy=None) as page:
                page.send(json.dumps({"type": "hello", "page": "host", "token": token}))
                assert any(json.loads(sent)["type"] == "screen" for sent in page)
            table.terminate()
            assert table.wait(60) == 0
        finally:
            table.kill()


@pytest.mark.long
def test_a_pis_table_runs_and_stops(blocked, tmp_path):
    table = start(RUN, blocked, tmp_path)
    try:
        assert table.wait(60) == 0
    finally:
        table.kill()


def test_what_waits_is_bounded_and_the_newest_is_shown_when_the_console_frees(monkeypatch):
    monkeypatch.setattr(queued_output, "FAREWELL_SECONDS", 60)
    near, far = full_pipe()
    read = []
    with open(near, "rb") as pipe:
        reader = threading.Thread(target=lambda: read.append(pipe.read()))
        with open(far, "w") as console, queued(console) as out:
            for number in range(5000):
                print(f"{number:999}", file=out)
            reader.start()
        reader.join()
    shown = read[0].lstrip(b"\n")
    assert DROPPED in shown and shown.endswith(b" 4999\n") and len(shown) < 2.1 * WAITING_BYTES


def test_all_is_written_in_order_by_the_end_in_the_consoles_encoding(tmp_path, monkeypatch):
    monkeypatch.setattr(queued_output, "FAREWELL_SECONDS", 60)
    with open(tmp_path / "out", "w", encoding="cp1252") as console, queued(console) as out:
        print("Zoë\nЯ", end="", file=out)
    assert (tmp_path / "out").read_bytes() == b"Zo\xeb\n?"


@pytest.mark.filterwarnings("error")
def test_a_console_that_has_gone_is_no_error(monkeypatch):
    monkeypatch.setattr(queued_output, "FAREWELL_SECONDS", 60)
    near, far = os.pipe()
    os.close(near)
    with open(far, "w") as console, queued(console) as out:
        print("nobody reads this", file=out)


def test_a_warning_is_not_lost_while_the_sound_libraries_are_silenced(capfd, monkeypatch):
    monkeypatch.setattr(queued_output, "FAREWELL_SECONDS", 60)
    with open(2, "w", closefd=False) as console:
        errors = queued(console)
        out = errors.__enter__()
        with silenced():
            print("a warning", file=out)
            errors.__exit__(None, None, None)
    assert capfd.readouterr().err == "a warning\n"
