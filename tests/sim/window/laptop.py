"""Somebody at the real window, under SDL's dummy drivers. A script yields each frame's wall time."""

import re

import pygame

from controller.config.settings import Settings
from controller.languages import Languages
from controller.storage import Store
from engine.catalogues import NO_PACKS
from engine.messages import ENGLISH
from sim.window.app import App
from sim.window.language import KEY_CAP, window_language
from sim.window.spots import Do
from tests import made_up_language

FRAME_MS = 250
MOST_FRAMES = 8000
WEREWOLF_DEAL = ("villager", "werewolf", "seer", "villager", "werewolf", "villager", "villager")


class Laptop:
    """With `blink`, the window is drawn only when the script looks at it or uses the mouse."""

    def __init__(self, store=None, size=(900, 600), settings=None, blink=True, cards=NO_PACKS, **options):
        settings = settings or Settings()
        self.store = store or Store.open(None, threaded=False)
        self.app = App(
            self.store, settings, cards, clock=self, languages=Languages(settings.language), **options
        )
        self.wall_ms = 0
        self._size, self._blink, self._looking = size, blink, False

    def run(self, script, plan, start_screen=False, closes=False):
        """`closes` says that the window is to close by itself."""
        self._finished = False
        self._frames, show = self._steps(script), self.app._show
        if self._blink:
            self.app._show = lambda *what: show(*what) if self._looking else None
        self.app.run(plan, start_screen)
        assert self._finished != closes

    def tick(self, frames_a_second):
        """The window's clock."""
        return next(self._frames)

    def _steps(self, script):
        self.app.window.size = self._size
        yield 0
        for frames, ms in enumerate(script(self)):
            assert frames < MOST_FRAMES, f"stuck at: {self.runner and self.hint}"
            self.wall_ms += ms
            yield ms
        self._finished = True
        pygame.event.post(pygame.Event(pygame.QUIT))
        yield 0

    def view(self, seat):
        """The engine's view for a seat, to check what the window's presses did."""
        return self.table.screens.pages.view(seat)

    @property
    def runner(self):
        return self.app.runner

    @property
    def table(self):
        return self.runner.table

    @property
    def snapshot(self):
        return self.runner.snapshot()

    def read(self, text):
        """As the window words it in English, with each key in square brackets."""
        language = window_language(ENGLISH, self.runner.watcher.names if self.runner else ())
        return "".join(f"[{it.text}]" if it.mark is KEY_CAP else it.text for it in language.pieces(text))

    @property
    def hint(self):
        return self.read(self.snapshot.hint)

    @property
    def phase(self):
        return self.read(self.snapshot.table.phase)

    def look(self):
        """Have the window drawn, and return its surface."""
        self._looking = True
        yield 0
        self._looking = False
        return self.app.window.get_surface()

    def pixels(self):
        return pygame.image.tobytes((yield from self.look()), "RGB")

    def wait(self, ms):
        for start in range(0, ms, FRAME_MS):
            yield min(FRAME_MS, ms - start)

    def until(self, holds):
        while not holds():
            yield FRAME_MS

    def read_the_question(self):
        yield from self.until(lambda: self.table.prompts and self.table.settled(self.runner.loop.ms))

    def key(self, code, ms=0):
        """With no `ms`, it goes down and comes up within one frame."""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code))
        yield from self.wait(ms)
        pygame.event.post(pygame.Event(pygame.KEYUP, key=code))
        yield FRAME_MS

    def flick(self, code, ms):
        """A tap, and then only this long."""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=code))
        yield ms

    def find(self, do, value=None):
        yield from self.look()
        return next(
            rect.center for rect, spot in self.app.pointer.spots if (spot.do, spot.value) == (do, value)
        )

    def point(self, at):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))
        yield 0

    def click(self, do, value=None, ms=0, to=None, button=pygame.BUTTON_LEFT):
        at = yield from self.find(do, value)
        end = at if to is None else (yield from self.find(to))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button))
        yield from self.wait(ms)
        yield from self.point(end)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button))
        yield FRAME_MS
        yield from self.until(lambda: not self.runner or self.runner.curtain or not self.runner.keys.moving)

    @property
    def rows(self):
        """Those of the list that is showing, beside the table or on the phone."""
        own = self.snapshot.own
        menu = self.snapshot.menu or (own and own.phone and own.phone.menu)
        return [self.read(choice.label) for choice in menu.choices] if menu else []

    def choose(self, words):
        """Click the row that has these words. A phone takes a second click to confirm."""
        yield from self.until(lambda: any(words in row for row in self.rows))
        yield from self.read_the_question()
        rows, place = self.rows, next(n for n, row in enumerate(self.rows) if words in row)
        yield from self.click(Do.ROW, place)
        if self.rows == rows and not self.snapshot.menu:
            yield from self.click(Do.ROW, place)

    def lift_curtain(self):
        yield from self.wait(500)
        yield from self.key(pygame.K_SPACE)

    def follow_hint(self):
        """One step of a newcomer, who does the first thing that the line at the foot says."""
        snapshot = self.snapshot
        hint = self.read(snapshot.hint)
        if self.runner.curtain:
            yield from self.lift_curtain()
        elif not snapshot.urgent:
            yield FRAME_MS
        elif dealt := re.search(r"You were dealt the (.+?)\. ", hint):
            menu = snapshot.menu or snapshot.own.phone.menu
            # A phone is sent its rows as text in the table's language, and the hint is read in English.
            row = self.rows[menu.cursor].replace(made_up_language.MARK, "")
            right = row.partition(":")[0] == dealt[1]
            yield from self.key(pygame.K_y if right else pygame.K_RIGHT)
        elif "Move on with" in hint:
            yield from self.key(pygame.K_RIGHT)
        elif "a death still to mark" in hint and not all(place.alive for place in snapshot.places):
            # The table asks again after each Yes, so one death will do.
            yield from self.key(pygame.K_n)
        elif snapshot.menu and "does not stand" in self.rows[snapshot.menu.cursor]:
            # Otherwise the same player would be named as a winner, and overruled, for ever.
            yield from self.key(pygame.K_RIGHT)
        elif "[S]" in hint:
            yield from self.key(pygame.K_s)
        elif "hold [Y] and [N]" in hint:
            yield from self.click(Do.BOTH, ms=1000)
        elif "Hold [Y]" in hint:
            yield from self.key(pygame.K_y, 1000)
        else:
            yield from self.key(pygame.K_y if "[Y]" in hint else pygame.K_SPACE)

    def play_until(self, holds):
        while not holds():
            yield from self.follow_hint()

    def play_out(self):
        yield from self.play_until(lambda: self.table.told_ending)
