"""What `wolfmoot host` asks of a laptop: a port, its console, a browser, open files, and staying awake."""

import errno
import queue
import socket
import sys
import threading
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

import pytest

from controller.evening.flow import Evening
from controller.storage import Store
from hardware.errors import HardwareError
from hardware.phones.driver import Phones
from tests.hardware.phones.machine import adapter, fake_listening_everywhere, give_adapters
from wolfmoot.cli import main
from wolfmoot.hosting import laptop, system
from wolfmoot.hosting.ports import listening

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
PICKED = 50_000


@pytest.fixture
def take_port(monkeypatch):
    """Starts a table on a machine with these ports refused, and gives its port. Nothing listens."""

    def take_port(refused=(), why=errno.EADDRINUSE, flag=None, setting=8080):
        def create_server(address, **options):
            if address[1] in refused:
                raise OSError(why, "refused")
            name = address[0], address[1] or PICKED + len(refused)
            return SimpleNamespace(getsockname=lambda: name, setblocking=lambda on: None)

        monkeypatch.setattr(socket, "create_server", create_server)
        return listening(flag, setting, store, partial(Phones, listen="127.0.0.1")).port

    with Store.open(None, threaded=False) as store:
        yield take_port


@pytest.mark.parametrize("why", [errno.EADDRINUSE, errno.EACCES])
def test_the_usual_port_gives_way_to_another_which_a_restart_keeps(why, take_port, caplog):
    assert take_port() == 8080 and caplog.messages == []
    assert take_port([8080, 8081], why) == 8082
    assert take_port() == 8082 and "--port 8080" in caplog.messages[-1]
    assert take_port([8082], why) == 8080 == take_port()


def test_a_whole_reserved_range_is_got_round(take_port):
    assert take_port(range(8000, 8100), errno.EACCES) == PICKED + 100 == take_port()


def test_naming_the_usual_port_goes_back_to_it(take_port):
    assert take_port([8080]) == 8081
    assert take_port(flag=8080) == 8080 == take_port()


@pytest.mark.parametrize("named", [{"flag": 8080}, {"flag": 9000}, {"setting": 9000}])
def test_a_port_that_the_host_named_gives_way_to_none(named, take_port):
    with pytest.raises(HardwareError, match="is in use"):
        take_port([8080, 9000], **named)


def test_any_port_is_the_last_one_if_that_is_free(take_port):
    assert take_port([1], flag=0) == PICKED + 1 == take_port(flag=0)
    assert take_port([PICKED + 1, 2], flag=0) == PICKED + 2
    assert take_port() == 8080


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Runs the command as if on every address, with this function of the driver for its evening."""
    fake_listening_everywhere(monkeypatch)
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr("gc.freeze", lambda: None)

    def host(evening, *flags):
        made = []

        async def run(self):
            evening(made[-1])

        monkeypatch.setattr(Evening, "run", run)
        monkeypatch.setattr(laptop, "Phones", lambda *a, **k: made.append(Phones(*a, **k)) or made[-1])
        assert main(["host", "--port", "0", "--speed", "20", "--data", str(tmp_path), *flags]) == 0
        return made[-1]

    return host


@ON_LINUX
def test_the_browser_is_given_loopback_and_the_console_the_networks_address(host, monkeypatch, capsys):
    opened = queue.Queue()
    give_adapters(monkeypatch, adapter("wlan0", "10.0.0.5"))
    monkeypatch.setattr("webbrowser.open", opened.put)
    phones = host(lambda phones: None)
    assert opened.get(timeout=30) == f"http://127.0.0.1:{phones.port}{phones.host_path}"
    assert f"Host: http://10.0.0.5:{phones.port}{phones.host_path}\n" in capsys.readouterr().out


@ON_LINUX
def test_the_console_invites_again_whenever_a_link_changes(host, monkeypatch, capsys, caplog):
    def evening(phones):
        def first():
            return phones.addresses()[0]

        for change in (
            lambda: None,
            lambda: phones.prefer_address(phones.addresses()[1]),
            phones.renew_code,
            phones.renew_host_token,
        ):
            change()
            out = capsys.readouterr().out
            assert out.startswith(f"Join: {first()}/j/{phones.code}\n") and out.count("Join:") == 1
            assert f"Host: {first()}{phones.host_path}\n" in out and "█" in out
        phones.prefer_address(first())
        phones.turn_off()
        phones.renew_code()
        assert capsys.readouterr().out == ""

    def begin(self, parts, *arguments, **more):
        parts.phones.driver.renew_code()
        parts.phones.driver.renew_host_token()

    give_adapters(monkeypatch, adapter("wlan0", "10.0.0.5"), adapter("eth0", "10.0.1.5"))
    monkeypatch.setattr(Evening, "__init__", begin)
    host(evening, "--no-browser")
    assert "no network" not in caplog.text


@ON_LINUX
def test_a_laptop_on_no_network_says_so(host, monkeypatch, capsys, caplog):
    give_adapters(monkeypatch, adapter("eth0", "169.254.3.4/16"))
    host(lambda phones: None, "--no-browser")
    assert capsys.readouterr().out.startswith("Join: http://127.0.0.1:") and "on no network" in caplog.text


@ON_LINUX
def test_the_laptop_is_kept_awake_for_as_long_as_the_table_runs(host, monkeypatch, caplog):
    held, released = threading.Event(), threading.Event()

    @contextmanager
    def presenting(on_fail):
        held.set()
        yield SimpleNamespace(active=True)
        released.set()
        raise RuntimeError("the desktop has gone")

    def evening(phones):
        assert held.wait(30) and not released.is_set()

    failures = []
    monkeypatch.setattr(threading, "excepthook", failures.append)
    monkeypatch.setattr(system, "RELEASE_SECONDS", 60)
    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    host(evening, "--no-browser")
    assert released.is_set() and "awake" not in caplog.text and failures == []


@ON_LINUX
@pytest.mark.filterwarnings("error")
def test_with_no_desktop_to_ask_the_host_is_told_once(monkeypatch, caplog):
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    monkeypatch.setattr(system, "RELEASE_SECONDS", 60)
    with system.staying_awake():
        pass
    [told] = caplog.messages
    assert "cannot be kept awake" in told


@ON_LINUX
@pytest.mark.parametrize(
    ("soft", "hard", "raised"), [(256, -1, 1024), (256, 512, 512), (4096, -1, None), (-1, -1, None)]
)
def test_the_limit_on_open_files_is_raised_and_never_lowered(soft, hard, raised, host, monkeypatch):
    asked = []

    def refuse(which, limits):
        asked.append(limits)
        raise ValueError("not allowed")

    monkeypatch.setattr("resource.getrlimit", lambda which: (soft, hard))
    monkeypatch.setattr("resource.setrlimit", refuse)
    host(lambda phones: None, "--no-browser")
    assert asked == ([(raised, hard)] if raised else [])
