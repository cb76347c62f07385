"""One simulated table, run a frame at a time against the wall clock."""

import math

from controller.config.settings import Settings
from controller.languages import Languages
from controller.storage import Store
from controller.table.observer import Stage
from engine.catalogues import Catalogues
from engine.messages import COMMA, Message, Text, listed
from sim.clock import VirtualLoop
from sim.plan import Plan, remember_humans, with_named_bots
from sim.table import SimTable
from sim.window.compose import BAR_STEPS, compose
from sim.window.keys import KeyPresser
from sim.window.language import WindowLanguage, window_language
from sim.window.pace import against_the_clock, hurry
from sim.window.passing import Passing
from sim.window.snapshot import Snapshot, Viewer, WindowState
from sim.window.voice import Voice
from sim.window.watcher import Watcher

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
FADE_MS, FADE_STEPS = 900, 12
DUSK = 0.34
STEPPING_SPEED = 20
NEVER = 2**62


class Runner:
    def __init__(
        self, plan: Plan, store: Store, settings: Settings, cards: Catalogues, languages: Languages
    ) -> None:
        self.plan, self.loop = plan, VirtualLoop()
        self.voice = Voice(settings.audio.device)
        self.table = SimTable(plan, store, with_named_bots(settings, plan), cards, self.voice, languages)
        self.watcher = Watcher(self.table)
        self.keys = KeyPresser(self.loop, self.table)
        self.passing = Passing(self.watcher) if plan.humans > 1 and not plan.shared else None
        self.speed = 1.0
        self.everything = self.help = False
        # The page of the recap that is open, and how far back the log is scrolled.
        self.recap: int | None = None
        self.scrolled = 0
        # How long the curtain has been down, by the wall clock.
        self.curtained_ms = 0.0
        self._dark = self._spare = 0.0
        self._ahead = False
        self._starts = 0
        self._evening = self.loop.create_task(self.table.run(tagged=not plan.shared))

    @property
    def powered_off(self) -> bool:
        return self._evening.done()

    @property
    def back_in_lobby(self) -> bool:
        """Whether the table is asking what to play next, which the start screen does better."""
        return (self.plan.resume or self.watcher.game_chosen) and self.table.asking("game") is not None

    @property
    def could_not_resume(self) -> bool:
        return self.plan.resume and self.back_in_lobby and not self._starts

    @property
    def curtain(self) -> bool:
        return self.passing is not None and self.passing.curtain

    @property
    def viewer(self) -> Viewer:
        if self.passing is not None:
            return Viewer(self.passing.holder, self.passing.private and not self.curtain, self.everything)
        alone = self.plan.humans == 1 and not self.plan.shared
        return Viewer(min(1, self.plan.humans), alone, self.everything)

    def close(self) -> None:
        self.loop.close()

    def change_speed(self, by: int) -> None:
        # Whoever has the laptop at night must keep it for as long as the others do.
        if self.passing is None or not self.watcher.public.night or self.curtain:
            self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def lift_curtain(self) -> None:
        if self.passing is not None:
            self.passing.curtain = False
            self.keys.settle()

    def run(self, wall_ms: float, until_ms: int | None = None) -> None:
        """Let this much wall time pass. The speed is looked at afresh whenever the table reports."""
        self._fade(wall_ms)
        self._update()
        self.curtained_ms = self.curtained_ms + wall_ms if self.curtain else 0
        if self.passing is not None and self._in_slot and self._speed():
            self._run_slot(self.passing, wall_ms, until_ms)
            wall_ms = 0
        while wall_ms > 0 and (speed := self._speed()) and not (self._in_slot or self._over):
            start = self.loop.ms
            self._spare, whole = math.modf(wall_ms * speed + self._spare)
            end = min(start + int(whole), NEVER if until_ms is None else until_ms)
            if self._run_to(end, speed):
                break
            wall_ms -= (self.loop.ms - start) / speed
        if self.powered_off:
            self._evening.result()

    @property
    def _in_slot(self) -> bool:
        return self.passing is not None and self.passing.slot_ends is not None

    @property
    def _over(self) -> bool:
        return self.powered_off or self.back_in_lobby

    def _run_slot(self, passing: Passing, wall_ms: float, until_ms: int | None) -> None:
        """A turn's time is shared out, so it runs slowly. While a key is at work it may run ahead.

        That moves neither the slot's end nor the speech, which are all that the others can tell by.
        """
        assert passing.slot_ends is not None
        end = due = passing.spend(wall_ms * self.speed)
        if self.keys.moving or not self.table.settled(self.loop.ms):
            end = max(due, min(self.loop.ms + round(wall_ms), passing.slot_ends - 1))
        self.loop.advance(max(0, min(end, NEVER if until_ms is None else until_ms) - self.loop.ms))
        self._ahead = self.loop.ms > due
        self._update()

    def _run_to(self, end: int, speed: float) -> bool:
        """Return False if the speed changed on the way."""
        while True:
            heard = self.watcher.reports
            stopped = self.loop.advance(end - self.loop.ms, lambda n=heard: self.watcher.reports != n)  # type: ignore[misc]
            self._update()
            if not stopped:
                return True
            if self._speed() != speed or self.back_in_lobby or self._in_slot:
                return False

    def _update(self) -> None:
        if self.watcher.starts != self._starts:
            self._starts, self.scrolled = self.watcher.starts, 0
            remember_humans(self.table.store, self.plan.humans)
        if (passing := self.passing) is not None:
            before = passing.holder, passing.curtain
            passing.update(self.loop.ms, self.watcher.closes_at)
            if before != (passing.holder, passing.curtain):
                self.keys.let_go()
                self.everything &= not passing.curtain
        fast = self._speed() > 1
        if not (self._ahead and self._in_slot):
            self.loop.call(lambda: self.voice.keep_up(fast))

    def _speed(self) -> float:
        passing = self.passing
        if self.help or self.curtain or self.recap is not None:
            return 0
        if passing is not None and self.watcher.public.night:
            # Not even a key changes this, since the others can hear the table and watch the clock.
            return self.speed * (1 if passing.slot_ends else hurry(self.watcher, self.loop.ms))
        if passing is not None and passing.polling:
            return float(self.keys.moving or not self.table.settled(self.loop.ms))
        if self.keys.stepping and not self.watcher.public.night:
            return STEPPING_SPEED
        if self.keys.busy and not (self.plan.shared and self.watcher.public.night):
            return 1  # A tap must not become a hold.
        if (hurrying := hurry(self.watcher, self.loop.ms)) > 1:
            return max(hurrying, self.speed)
        return min(1, self.speed) if against_the_clock(self.watcher) else self.speed

    def _fade(self, wall_ms: float) -> None:
        dusk = self.table.now_at is Stage.PLAYING and self.watcher.view().night
        step, goal = wall_ms / FADE_MS, 1 if self.watcher.public.night else DUSK * dusk
        self._dark = min(max(goal, self._dark - step), self._dark + step)

    def snapshot(self) -> Snapshot:
        snapshot = compose(self.watcher, self.viewer, self.loop.ms, self.keys)
        if self.passing is None or not (self.passing.polling or self.watcher.public.night):
            return snapshot
        left = self.passing.slot_left
        return snapshot._replace(left=left and round(left * BAR_STEPS) / BAR_STEPS)

    def _warning(self, language: WindowLanguage) -> Text:
        if language.warning and not self.watcher.in_game:
            return Message("No font for that language")
        if language.undrawable and not self.watcher.in_game:
            numbers = listed(map(str, sorted(language.undrawable.values())), COMMA)
            return Message("No font for the name at seat {numbers}")(numbers=numbers)
        return (
            Message("No sound, so read the captions") if self.voice.fault or not self.table.has_voice else ""
        )

    def state(self) -> WindowState:
        language = window_language(self.table.languages.table, self.watcher.names)
        return WindowState(
            language,
            dark=round(self._dark * FADE_STEPS) / FADE_STEPS,
            speed=self.speed,
            hurrying=self._speed() > max(1, self.speed) and not self.keys.stepping,
            everything=self.everything,
            muted=self.voice.muted,
            warning=self._warning(language),
            curtain=self.viewer.seat if self.curtain else 0,
            passing=self.passing is not None,
            help=self.help,
            recap=self.recap,
            scrolled=self.scrolled,
        )
