"""Chromium, and pages in it that show whatever screen they are handed. No socket is opened."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Route, WebSocketRoute, sync_playwright

from controller import art
from controller.languages import Languages
from hardware.phones.site import Site, guard_headers

Json = dict[str, Any]

# Browsers treat localhost as secure, and would offer what a phone at a real table does not have.
HOST = "table.test"
FLAGS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
)
SMALL, MEDIUM, LARGE = (320, 568), (360, 640), (412, 780)
LAPTOP, TELEVISION = (1280, 720), (1920, 1080)
# The first is Chromium without its toolbars, each of which would cost a process.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FOLDERS = {"seat": "j", "board": "board", "host": "host", "moderator": "moderator"}


@cache
def site_in(language: str) -> Site:
    return Site(art.svg, Languages(language).for_pages())


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def new_device(browser: Browser, size: tuple[int, int], scale: float = 1, locale: str = "en-GB") -> Page:
    """A page with storage of its own. One that is taller than it is wide is a phone."""
    phone = size[0] < size[1]
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        locale=locale,
        is_mobile=phone,
        has_touch=phone,
    ).new_page()


class StagedPage:
    """`sent` is all that the page has asked for. While it is `deaf`, its sockets hang."""

    def __init__(
        self, page: Page, screen: Json, now: int = 0, folder: str = "", site: Site | None = None
    ) -> None:
        self._site = site or site_in("en")
        self.page, self.screen, self.now = page, screen, now
        self.sent: list[Json] = []
        # The latest.
        self.hello: Json = {}
        self.sockets: list[WebSocketRoute] = []
        self.deaf = False
        page.route("**/*", self._serve)
        page.route_web_socket("**/ws", self._accept)
        page.goto(f"http://{HOST}/{folder or _FOLDERS[screen['page']]}/{screen['room']['code']}")
        page.wait_for_selector(".seat, .board, .night-ring, .host, #name")

    def show(self, screen: Json, now: int | None = None) -> None:
        """Return once the page has drawn it."""
        self.screen, self.now = screen, self.now if now is None else now
        self.send_screen()
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def send_screen(self) -> None:
        message = {"type": "screen", "now": self.now, "speed": 1, "screen": self.screen}
        self.sockets[-1].send(json.dumps(message))

    def _serve(self, route: Route) -> None:
        path = urlsplit(route.request.url).path
        site = self._site
        reply = site.qr_code(self.screen["room"]["join_url"], {}) if path == "/qr.svg" else site.get(path, {})
        route.fulfill(status=reply.status, headers={**reply.headers, **guard_headers(HOST)}, body=reply.body)

    def _accept(self, socket: WebSocketRoute) -> None:
        self.sockets.append(socket)
        socket.on_message(lambda text: self._hear(socket, json.loads(text)))

    def _hear(self, socket: WebSocketRoute, message: Json) -> None:
        if self.deaf:
            return
        if message["type"] == "hello":
            self.hello = message
            socket.send('{"type": "welcome", "token": "staged"}')
            self.send_screen()
        elif message["type"] == "ping":
            socket.send('{"type": "pong"}')
        else:
            self.sent.append(message)
