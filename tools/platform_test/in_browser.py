"""A game of Werewolf through the real pages: the host's, and three seats' with three bots."""

import os
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from hardware.phones.addresses import TEST_NAME
from tools.platform_test import screen
from tools.platform_test.browsers import Browser
from tools.platform_test.checks import Progress, wait_for
from tools.platform_test.installing import install_packages
from tools.platform_test.page import Page
from tools.platform_test.programs import Program
from tools.platform_test.proxy import Proxy, proxy_to
from tools.platform_test.screen import Rectangle, Screen
from tools.platform_test.table import FLAGS, Table, new_data_folder
from tools.system_runs import PROJECT, Failed, show

NAMES = ("Ada", "Ben", "Cleo")
GAME = ("--bot-seats", "3", "--seed", "1", "--speed", "4")
# Each browser makes a seat's window as narrow as it can, which is less than a column.
COLUMN, NARROW = 510, 360
FIRST_PORT = 8080

# An eager player's next click: Confirm, the choice after one that will not do, a first choice, or a key.
CONFIRM = ".answering > .actions > button.confirm"
KEY = ".answering:not(:has([data-arrived])) > .actions > button.key:first-child:not([aria-pressed=true])"
CLICKS = (
    CONFIRM,
    ".seat:not(:has([data-arrived])) .table-panel .option[aria-pressed=true] ~ button.option",
    ".seat:has(.answering > .actions > .confirm):not(:has([data-arrived])) .table-panel button.option",
    KEY,
)
CARD = "button.card-back"
# What the error of each fault in plant.js says.
PLANTED = ("a rejected promise", "breaks the policy", "missing.png", "an uncaught error")


def play_in(kind: type[Browser], folder: Path) -> None:
    install_packages((*screen.PACKAGES, *kind.packages))
    data = new_data_folder(folder / "data")
    command = [sys.executable, "-m", "wolfmoot", "host", *FLAGS, *GAME, "--data", str(data)]
    with ExitStack() as stack:
        table = Table(stack.enter_context(Program(command, folder / "table.log", os.environ, PROJECT)))
        assert table.port is not None
        proxy = stack.enter_context(proxy_to(table.port))
        display = stack.enter_context(screen.virtual_screen(folder))
        browser = kind(stack, folder, display.display, proxy.port)
        show("ok", f"{browser.version} starts")
        evening = Evening(table, proxy, browser, display, folder)
        try:
            evening.run()
        except Failed as failure:
            evening.photograph("fault", *evening.pages)
            causes = [it for page in evening.pages for it in page.errors()[:3] if it != str(failure)]
            raise Failed("\n".join([str(failure), *causes])) from None


class Evening:
    def __init__(self, table: Table, proxy: Proxy, browser: Browser, display: Screen, folder: Path) -> None:
        self._table, self._proxy, self._browser = table, proxy, browser
        self._screen, self._folder = display, folder
        self.pages: list[Page] = []

    def run(self) -> None:
        left = COLUMN * len(NAMES)
        host = self._open("host", f"/host/{self._table.host_token}", left, screen.WIDTH - left)
        seats = [self._join(name, COLUMN * place) for place, name in enumerate(NAMES)]
        self._check_like_phones(seats)
        self.photograph("lobby", host, seats[0])
        host.click("button", "Start")
        self._hold_card(seats[0])
        self._reload(seats[1])
        self._play(host, seats)
        self.photograph("ending", host, seats[0])
        self._check_errors()
        self._table.check_no_traceback()
        # These are about this machine, such as that it has no desktop to keep it awake.
        for warning in self._table.warnings():
            show("note", warning)
        self._check_errors_are_seen(seats[0])

    def photograph(self, moment: str, *pages: Page) -> None:
        # A page is painted a little after it has changed.
        time.sleep(0.4)
        for page in pages:
            self._screen.save(page.place, self._folder / f"{moment}-{page.name.lower()}.png")

    def _open(self, name: str, path: str, left: int, width: int) -> Page:
        url = f"http://{TEST_NAME}:{FIRST_PORT + len(self.pages)}{path}"
        self.pages.append(Page(self._browser, name, url, Rectangle(left, 0, width, screen.HEIGHT)))
        return self.pages[-1]

    def _join(self, name: str, left: int) -> Page:
        page = self._open(name, f"/j/{self._table.code}", left, NARROW)
        page.click("input", "Your name")
        page.type(name)
        page.click("button", "Join")
        page.wait_for_text(".seat h1", name)
        return page

    def _check_like_phones(self, seats: list[Page]) -> None:
        if seats[0].run("return isSecureContext"):
            raise Failed("the browser trusts the table's address, as no phone would")
        # Without this, a broken socket could hide behind plain HTTP.
        if len(self._proxy.websockets) < len(self.pages):
            raise Failed(f"only {len(self._proxy.websockets)} of {len(self.pages)} pages got a WebSocket")
        width, height = seats[0].run("return [innerWidth, innerHeight]")
        show("ok", f"{len(seats)} guests type their names and join, on pages of {width} by {height}")

    def _hold_card(self, seat: Page) -> None:
        wait_for("the cards to be dealt", lambda: seat.text(KEY))
        with seat.holding(CARD):
            seat.wait_for_text("#secrets")
            self.photograph("card", seat)
        wait_for("the card to be put away", lambda: not seat.text("#secrets"))
        show("ok", "a card shows while it is held, and no longer")

    def _reload(self, seat: Page) -> None:
        seat.reload()
        seat.wait_for_text(".seat h1", seat.name)
        show("ok", "a page that is loaded again keeps its seat")

    def _play(self, host: Page, seats: list[Page]) -> None:
        progress, sent, taken_in = Progress(), 0, set[str]()
        while not all(page.text(".recap") for page in (host, *seats)):
            self._check_errors()
            self._table.program.check_running()
            progress.note(phase := host.text(".phase"))
            for seat in seats:
                sent += self._answer(seat, phase)
                taken_in.add(seat.text(".seat:has([data-arrived]) .phase").partition(" ")[0])
            time.sleep(0.1)
        # Bots and deadlines would end a game in which no click did anything.
        if unheard := {"Night", "Day"} - taken_in:
            raise Failed(f"the game ended, and no page showed an answer as taken in any {min(unheard)}")
        phases = ", ".join(filter(None, progress.phases))
        show("ok", f"{sent} answers play the game to a recap on every page: {phases}")

    def _answer(self, seat: Page, phase: str) -> bool:
        """Whether an answer was sent. The first choice that is made in each phase is photographed."""
        for _ in range(4):
            clicked = seat.click_first(CLICKS)
            if clicked in (None, CONFIRM, KEY):
                return clicked is not None
            moment = "-".join(phase.lower().split())
            if not any(self._folder.glob(f"{moment}-*.png")):
                self.photograph(moment, seat, self.pages[0])
        return False

    def _check_errors(self) -> None:
        for page in self.pages:
            page.check_errors()

    def _check_errors_are_seen(self, seat: Page) -> None:
        """If they were not, every run would pass."""
        seat.run("document.body.append(Object.assign(document.createElement('script'), {src: '/plant.js'}))")
        wait_for("the planted errors to be seen", lambda: all(it in str(seat.errors()) for it in PLANTED), 30)
        show("ok", f"no page has had an error, and {len(PLANTED)} that are then planted are seen")
