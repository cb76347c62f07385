"""What keeps the browser on the board. cage and Chromium themselves run in tools.vm_test."""

import socket
import sys

import pytest

from hardware.setup.kiosk import LOOK_SECONDS, PATIENCE_SECONDS, Browser, Kiosk, Page, served_page

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the kiosk is for Linux")

URL = "http://127.0.0.1:8080/ring/sesame"


class Screen:
    """Stands for both the browser and the table."""

    def __init__(self):
        self.page, self.opened, self.alive = None, [], False
        self.kiosk = Kiosk(self, lambda: self.page)

    def open(self, url):
        self.opened.append(url)
        self.alive = True

    def running(self):
        return self.alive

    def wait(self, page, seconds=LOOK_SECONDS):
        self.page = page
        for _ in range(seconds // LOOK_SECONDS):
            self.kiosk.look()
        return len(self.opened)


def test_the_board_opens_once_the_table_is_up_and_outlasts_its_restart():
    screen = Screen()
    assert screen.wait(None, 600) == 0
    assert screen.wait(Page(URL, watched=False)) == 1
    assert screen.wait(Page(URL, watched=True), 600) == 1
    assert screen.wait(None, 600) == 1
    assert screen.wait(Page(URL, watched=False), PATIENCE_SECONDS - LOOK_SECONDS) == 1


def test_it_opens_again_for_a_new_address_a_dead_browser_and_a_lost_page(capsys):
    screen = Screen()
    screen.wait(Page(URL, watched=True))
    assert screen.wait(Page(URL + "2", watched=True)) == 2
    screen.alive = False
    assert screen.wait(Page(URL + "2", watched=False)) == 3
    assert screen.wait(Page(URL + "2", watched=False), PATIENCE_SECONDS + LOOK_SECONDS) == 4
    assert screen.opened[-1] == URL + "2"
    assert "sesame" not in capsys.readouterr().out


def test_a_page_counts_only_while_its_port_is_served(tmp_path):
    file = tmp_path / "screen-url"
    assert served_page(file) is None
    for rubbish in (b"", b"\xff", b"http://127.0.0.1:port/"):
        file.write_bytes(rubbish)
        assert served_page(file) is None
    with socket.create_server(("127.0.0.1", 0)) as table:
        url = f"http://127.0.0.1:{table.getsockname()[1]}/ring/sesame"
        file.write_text(url + "\n")
        assert served_page(file) == Page(url, watched=False)
        with socket.create_connection(table.getsockname()):
            assert served_page(file) == Page(url, watched=True)
    assert served_page(file) is None


def test_the_token_is_in_no_command_line_nor_the_journal_but_only_in_a_private_file(tmp_path, capfd):
    folder = tmp_path / "browser"
    (folder / "profile").mkdir(parents=True)
    talkative = 'echo "$@" > "$0"; cat "${2#file://}"; cat "${2#file://}" >&2'
    browser = Browser(folder, ("sh", "-c", talkative, str(tmp_path / "arguments")))
    browser.open(URL)
    browser._process.wait()
    assert not browser.running()
    assert "sesame" not in (tmp_path / "arguments").read_text() + "".join(capfd.readouterr())
    assert f"url={URL}" in (folder / "log").read_text()
    assert [path.stat().st_mode & 0o077 for path in (folder, folder / "start.html")] == [0, 0]
    assert not (folder / "profile").exists()
