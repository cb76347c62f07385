"""`wolfmoot host`, as a process on loopback."""

import json
import re
import socket
import subprocess
import sys

import pytest
from websockets.sync.client import connect

from wolfmoot.cli import main


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--speed", "21"], "from 1 to 20"),
        (["--speed", "nan"], "from 1 to 20"),
        (["--port", "70000"], "0 to 65535, not 70000"),
        (["--bot-seats", "41"], "0 to 40, not 41"),
        (["--deal", "seer,villager"], "5 to 40 seats"),
        (["--option", "colour=red"], "no option"),
        (["--option", "deck=werewolf,mimic"], "no card 'mimic'"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(flags, why, tmp_path, capsys):
    assert main(["host", "--listen", "127.0.0.1", "--no-browser", "--data", str(tmp_path), *flags]) == 2
    assert why in capsys.readouterr().err


def test_a_busy_port_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert main(["host", "--listen", "127.0.0.1", "--port", port, "--data", str(tmp_path)]) == 2
    assert port in capsys.readouterr().err


def test_it_prints_its_three_addresses_seats_a_phone_and_writes_a_trace(tmp_path):
    trace, flags = tmp_path / "trace.jsonl", "--listen 127.0.0.1 --port 0 --no-browser --speed 20"
    command = [
        sys.executable,
        "-m",
        "wolfmoot",
        "host",
        *flags.split(),
        "--data",
        tmp_path / "d",
        "--trace",
        trace,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, encoding="utf-8") as table:
        try:
            join, board, host, _, code = (table.stdout.readline() for _ in range(5))
            address, digits = re.fullmatch(r"Join: http://(127.0.0.1:\d+)/j/(\d+)\n", join).groups()
            assert board == f"Board: http://{address}/board/{digits}\n" and "█" in code
            assert re.fullmatch(rf"Host: http://{address}/host/[0-9a-f]{{32}}\n", host)
            with connect(f"ws://{address}/ws", origin=f"http://{address}", proxy=None) as phone:
                phone.send(json.dumps({"type": "hello", "page": "seat", "code": digits}))
                screens = (sent["screen"] for sent in map(json.loads, phone) if sent["type"] == "screen")
                assert next(screens)["room"]["rehearsal"]
                phone.send(json.dumps({"type": "join", "name": "Ада"}))
                assert next(screen for screen in screens if screen["status"] == "seated")["name"] == "Ада"
        finally:
            table.terminate()
        table.stdout.read()
    records = [json.loads(line) for line in trace.read_text().splitlines()]
    assert table.returncode == 0 and {"say", "key", "screen"} <= {record["kind"] for record in records}


@pytest.mark.parametrize("flags", [[], ["--find-parts"]])
def test_serial_ports_are_searched_only_with_the_flag(tmp_path, monkeypatch, flags):
    boards = []
    monkeypatch.setattr("wolfmoot.hosting.laptop.run_table", lambda board, *more: boards.append(board))
    assert main(["host", "--listen", "127.0.0.1", "--port", "0", "--data", str(tmp_path), *flags]) == 0
    assert boards[0].finder.by_itself == bool(flags)
