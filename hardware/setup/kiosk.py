"""For the screen's service: `kiosk.py FILE` keeps a browser on the page whose address is in the file.

The address holds the host's token. Any account can read a command line, and some can read the journal,
so the address goes into neither.
"""

import html
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psutil

LOOK_SECONDS = 3
# Long enough for a small Pi to start the browser.
PATIENCE_SECONDS = 90
BROWSER = (
    "chromium", "--ozone-platform=wayland", "--kiosk", "--no-first-run", "--noerrdialogs",
    "--password-store=basic", "--disable-features=Translate",
    "--disable-background-networking", "--disable-component-update",
    # The speaker can have only one user, and that is the table.
    "--disable-audio-output",
)  # fmt: skip


@dataclass(frozen=True)
class Page:
    url: str
    watched: bool


def served_page(file: Path) -> Page | None:
    """None unless the table is listening, since the file may be left from its last run."""
    try:
        url = file.read_text(encoding="utf-8").strip()
        address = urlsplit(url)
        host, port = address.hostname, address.port or 80
    except (OSError, ValueError):
        return None
    sockets = psutil.net_connections("tcp")
    if not host or not any(s.status == psutil.CONN_LISTEN and s.laddr[1:] == (port,) for s in sockets):
        return None
    return Page(url, any(s.status == psutil.CONN_ESTABLISHED and s.raddr == (host, port) for s in sockets))


class Browser:
    """Each start is from an empty folder, so that it never offers to restore a page."""

    def __init__(self, folder: Path, command: tuple[str, ...] = BROWSER) -> None:
        self._folder, self._command = folder, command
        self._process: subprocess.Popen[bytes] | None = None

    def open(self, url: str) -> None:
        self.close()
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir(mode=0o700)
        start = self._folder / "start.html"
        start.touch(mode=0o600)
        redirect = f'<meta http-equiv="refresh" content="0; url={html.escape(url)}">'
        start.write_text(f'<!doctype html>{redirect}<body style="background: black">', encoding="utf-8")
        command = [*self._command, f"--user-data-dir={self._folder / 'profile'}", start.as_uri()]
        with (self._folder / "log").open("wb") as log:
            self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()


class Kiosk:
    """While the table is away the browser is left alone, since the page comes back by itself."""

    def __init__(self, browser: Browser, find_page: Callable[[], Page | None]) -> None:
        self._browser, self._find_page = browser, find_page
        self._url = ""
        self._unwatched_seconds = 0

    def look(self) -> None:
        page = self._find_page()
        self._unwatched_seconds = self._unwatched_seconds + LOOK_SECONDS if page and not page.watched else 0
        if page and (why := self._why_open(page)):
            print(f"Opening the board, because {why}.")
            self._url, self._unwatched_seconds = page.url, 0
            self._browser.open(page.url)

    def _why_open(self, page: Page) -> str:
        if page.url != self._url:
            return "its address has changed" if self._url else "the table has started"
        if not self._browser.running():
            return "the browser has stopped"
        # A page that has crashed, or that never loaded, leaves the browser running.
        return "the browser has lost it" if self._unwatched_seconds >= PATIENCE_SECONDS else ""


def main(name: str) -> None:
    file = Path(name).resolve()
    print(f"Waiting for the table to serve the page named in {file}. It needs `on = true` under [screen].")
    kiosk = Kiosk(Browser(Path(os.environ["XDG_RUNTIME_DIR"], "browser")), lambda: served_page(file))
    while True:
        kiosk.look()
        time.sleep(LOOK_SECONDS)


if __name__ == "__main__":
    main(*sys.argv[1:])
