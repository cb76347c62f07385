"""The window itself: it opens, shows the start screen or a table, and closes."""

import logging
import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import pygame

from controller.config.settings import Settings
from controller.languages import Languages
from controller.storage import Store
from controller.wording.screens import WOLFMOOT
from engine.catalogues import Catalogues
from engine.messages import Message, Text
from hardware.errors import HardwareError
from hardware.stderr import silenced
from sim.plan import Plan
from sim.table import SimTable
from sim.window.controls import Controls
from sim.window.draw import sprites
from sim.window.draw.canvas import LEAST
from sim.window.draw.start import draw_start
from sim.window.draw.table import draw_table
from sim.window.draw.theme import INK, PAPER, RED
from sim.window.language import window_language
from sim.window.picture import save
from sim.window.runner import Runner
from sim.window.spots import Do, Pointer
from sim.window.start.lobby import Lobby

FRAMES_A_SECOND = 60
SMALLEST = (900, 570)
# After a stall, such as a laptop's sleep or a drag of the window, the game goes on from where it was.
LONGEST_FRAME_MS = 250
# Seeds of one game's rematches follow on from its own, so the next table's starts well clear of them.
SEED_STEP = 1000


def find_display() -> bool:
    """With no display SDL falls back on drivers that show nothing. They count only if they were asked for."""
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with silenced():
            pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    if driver == "offscreen" or (
        driver in ("dummy", "evdev") and driver not in os.environ.get("SDL_VIDEODRIVER", "")
    ):
        pygame.display.quit()
        return False
    return True


@dataclass
class App:
    """`on_table` hears of each table before it runs."""

    store: Store
    settings: Settings
    cards: Catalogues
    on_table: Callable[[SimTable], None] = lambda table: None
    stopped: Callable[[], bool] = lambda: False
    until_ms: int | None = None
    screenshot: Path | None = None
    clock: pygame.Clock = field(default_factory=pygame.Clock)
    pointer: Pointer = field(default_factory=Pointer)
    languages: Languages = field(default_factory=Languages)

    def __post_init__(self) -> None:
        self.runner: Runner | None = None
        self.lobby: Lobby | None = None
        # For the next table. The start screen gives names, and a resumed game has its own packs.
        self._settings, self._cards = self.settings, self.cards
        self._closing = False
        self._drawn: object = None

    def run(self, plan: Plan, start_screen: bool) -> None:
        """With `start_screen`, the plan gives only the seed, the kind of bot, the reader and the lamps."""
        pygame.display.init()
        try:
            self.window = pygame.Window(WOLFMOOT, _first_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise HardwareError(f"the window will not open ({error}); --headless needs none") from None
        _allow_typing(False)
        if warning := window_language(self.languages.table).warning:
            logging.getLogger(__name__).warning("%s", warning)
        self.window.minimum_size = SMALLEST
        self.window.set_icon(sprites.picture("werewolf", 64, INK, PAPER, RED))
        base = Plan(seed=plan.seed, bots=plan.bots, reader=plan.reader, lamps=plan.lamps)
        try:
            chosen = self._choose(base, "") if start_screen else plan
            while chosen is not None:
                fault = self._play(chosen)
                base = replace(base, seed=base.seed + SEED_STEP, reader=chosen.reader, lamps=chosen.lamps)
                chosen = self._choose(base, fault)
            if self.screenshot is not None:
                save(self.window.get_surface(), self.screenshot)
        finally:
            self.window.destroy()
            pygame.display.quit()

    def _choose(self, base: Plan, fault: Text) -> Plan | None:
        if self._closing:
            return None
        typing, language = False, window_language(self.languages.table)
        self.lobby = lobby = Lobby(
            base,
            self.store,
            self.settings,
            self.cards,
            self.pointer,
            fault or language.warning,
            language.text,
        )
        try:
            while not self._closing and lobby.plan is None:
                if typing != lobby.typing:
                    _allow_typing(typing := lobby.typing)
                form = lobby.form()
                self._show(form, partial(draw_start, pointer=self.pointer, language=language, form=form))
                self._wait(lobby.handle)
        finally:
            lobby.close_page()
        self.lobby, self._settings, self._cards = None, lobby.settings, lobby.cards
        return None if self._closing else lobby.plan

    def _play(self, plan: Plan) -> Text:
        """Play until the table is left. Return what the start screen should say, if anything."""
        self.runner = runner = Runner(plan, self.store, self._settings, self._cards, self.languages)
        controls = Controls(runner, self.pointer)
        try:
            self.on_table(runner.table)
            runner.loop.advance(0)  # There are no screens until the table runs.
            self._show_table(runner)
            while not (self._closing or controls.leaving or runner.back_in_lobby):
                runner.run(self._wait(controls.handle), self.until_ms)
                self._closing |= runner.powered_off or self._seen_enough(runner)
                self._show_table(runner)
        finally:
            runner.close()
            self.runner = None
        kept = Message("That game cannot go on as things are, and has been kept. The terminal says why.")
        return kept if runner.could_not_resume else ""

    def _seen_enough(self, runner: Runner) -> bool:
        if self.until_ms is not None and runner.loop.ms >= self.until_ms:
            return True
        # With nobody to close it, a window that is there for its picture closes at the ending.
        return self.screenshot is not None and not runner.plan.humans and runner.table.told_ending

    def _show_table(self, runner: Runner) -> None:
        snapshot, state = runner.snapshot(), runner.state()
        self._show((snapshot, state), lambda surface: draw_table(surface, self.pointer, snapshot, state))

    def _show(self, state: object, draw: Callable[[pygame.Surface], None]) -> None:
        """Draw only when something has changed, so that a quiet table costs next to nothing."""
        surface, pointer = self.window.get_surface(), self.pointer
        state = state, surface.size, pointer.spot(), pointer.grabbed and pointer.at
        if state != self._drawn:
            self._drawn = state
            draw(surface)
            self.window.flip()
            spot = pointer.spot()
            _point(spot is not None and spot.do not in (Do.NOTHING, Do.LOG))

    def _wait(self, handle: Callable[[pygame.Event], None]) -> float:
        """Wait for the next frame, pass on what has happened meanwhile, and return how long that was."""
        wall_ms = self.clock.tick(FRAMES_A_SECOND)
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._closing = True
            elif event.type == pygame.WINDOWSIZECHANGED:
                sprites.forget()
                self._drawn = None
            elif event.type == pygame.WINDOWEXPOSED:
                self._drawn = None
            elif event.type == pygame.WINDOWLEAVE and self.pointer.grabbed is None:
                self.pointer.at = (-1, -1)
            elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                # On a dense screen the mouse counts in points, and the surface in pixels.
                density = self.window.get_surface().width / self.window.size[0]
                self.pointer.at = round(event.pos[0] * density), round(event.pos[1] * density)
            handle(event)
        self._closing |= self.stopped()
        return min(wall_ms, LONGEST_FRAME_MS)


def _allow_typing(typing: bool) -> None:
    """Only in a field: while text can be typed, holding a letter brings up a list of accents on macOS."""
    (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
    pygame.key.set_repeat(*((400, 40) if typing else ()))


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(SMALLEST[0] / LEAST[0], min(0.9 * width / LEAST[0], 0.85 * height / LEAST[1]))
    return round(LEAST[0] * scale), round(LEAST[1] * scale)


def _point(clickable: bool) -> None:
    cursor = pygame.Cursor(pygame.SYSTEM_CURSOR_HAND if clickable else pygame.SYSTEM_CURSOR_ARROW)
    try:
        if pygame.mouse.get_cursor() != cursor:
            pygame.mouse.set_cursor(cursor)
    except pygame.error:
        pass  # Not every video driver has the system's cursors.
