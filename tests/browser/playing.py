"""A real `wolfmoot host` on loopback, and people at its pages."""

import io
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from threading import Thread
from urllib.parse import urlsplit

import numpy
import pygame
from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from tools.phone_pictures.browser import HOST, LAPTOP

# Generous, since CI's machine may be busy. Nothing here is a test of speed.
expect.set_options(timeout=30_000)


class Evening:
    def __init__(self, device, data, flags):
        self.device, self.port, self.urls = device, 0, {}
        self._flags = ["--listen", "127.0.0.1", "--no-browser", "--data", str(data), *map(str, flags)]
        self._process = None
        # These end as soon as they are answered, and must not lapse while a slow machine gets round to it.
        if not (settings := data / "settings.toml").exists():
            settings.write_text("[pace]\nsecond = 120\nvote = 120\ndefence = 120\n")

    def start(self, *flags):
        """A second start takes the same port. These flags stand above the evening's."""
        command = [sys.executable, "-m", "wolfmoot", "host", "--port", str(self.port), *self._flags, *flags]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, encoding="utf-8")
        for _ in range(3 + ("--moderator" in self._flags)):
            name, url = self._process.stdout.readline().split()
            self.port = urlsplit(url).port
            self.urls[name.rstrip(":")] = f"http://{HOST}:{self.port}{urlsplit(url).path}"
        # Captions follow, and must not fill the pipe.
        Thread(target=self._process.stdout.read, daemon=True).start()

    def interrupt(self):
        """Ctrl-C."""
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    def kill(self):
        self._process.kill()
        self._process.wait()

    def exit_code(self):
        return self._process.wait(120)

    def open(self, which, *size):
        page = self.device(*size)
        page.goto(self.urls[which])
        return page

    def laptop(self, which="Host"):
        return self.open(which, LAPTOP)

    def join(self, name):
        page = self.open("Join")
        page.get_by_label("Your name").fill(name)
        press(page, "Join")
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def confirm(page, name):
    """Press a button that asks first, and say Yes."""
    press(page, name)
    press(page, "Yes")


@contextmanager
def holding(page):
    page.locator(".card-back").hover()
    page.mouse.down()
    yield page.locator("#secrets")
    page.mouse.up()


# An eager player's next tap: Confirm, the choice after one that will not do, a first choice, or a key.
_NEXT = """() => {
    const target = [
        '.answering > .actions > .confirm',
        '.seat:not(:has([data-arrived])) .table-panel .option[aria-pressed=true] ~ .option',
        '.seat:has(.answering > .actions > .confirm):not(:has([data-arrived])) .table-panel .option',
        '.answering:not(:has([data-arrived])) > .actions > .key:first-child:not([aria-pressed=true])',
    ].map(it => document.querySelector(it + ':is(button):not([aria-disabled])')).find(Boolean);
    if (!target) return null;
    target.scrollIntoView({block: 'nearest'});
    const {x, y, width, height} = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2, !target.matches('.option')];
}"""


def play_until(done, phones, host, seconds=500):
    """Everybody answers all that they are asked, by touch. Return how many answers each has sent."""
    answers, give_up = dict.fromkeys(phones, 0), time.monotonic() + seconds
    while not done():
        assert time.monotonic() < give_up, f"it stalled at: {[it.inner_text('body') for it in phones]}"
        for phone in phones:
            for _ in range(4):
                if target := phone.evaluate(_NEXT):
                    x, y, sends = target
                    phone.touchscreen.tap(x, y)
                    answers[phone] += sends
                if not target or sends:
                    break
        host.wait_for_timeout(50)
    return answers


def skip_briefing(host):
    """The offer to skip it may have passed on a slow machine. Then it is heard."""
    press(host, "Start")
    with suppress(Timeout):
        button(host, "Skip this").click(timeout=5000)


def light(png):
    """The mean light of a picture, as a part of white's."""
    pixels = pygame.surfarray.array3d(pygame.image.load(io.BytesIO(png))) / 255
    return float(numpy.mean(pixels**2.2 @ [0.2126, 0.7152, 0.0722]))
