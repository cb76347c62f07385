"""The simulated host, who works the lobby's menus until the table plays what the plan says."""

import asyncio

from controller.table.observer import Observer
from controller.table.prompt import HOST, SETTLING_MS, OpenPrompt, Prompt, Style
from engine.events import Value
from hardware import clock
from hardware.phones.messages import Answer, SetGame, Start
from hardware.signals import Key
from sim.hands import CLAIM_MS, Hands
from sim.phones import SimPage
from sim.plan import Plan

REACTION_MS = SETTLING_MS + 50
# The menus that wait for everybody to sit.
SEATING = ("gather", "joined")


class Host(Observer):
    """Beside people, it sets up the first game and then leaves the host keys to them."""

    def __init__(self, plan: Plan, hands: Hands) -> None:
        self._hands, self._plan = hands, plan
        self.wishes: dict[str, Value] = {
            "resume": "resume" if plan.resume else "new",
            "first-start": "play",
            "gather": "next",
            "game": plan.game,
            "begin": "begin",
            "players": plan.seats,
            "joined": "next",
            "dealt": "next",
        }
        if plan.shared and plan.humans:
            del self.wishes["dealt"]  # They have real cards to shuffle.
        if plan.ask_seats:
            del self.wishes["players"]
        if not plan.briefing:
            self.wishes["skip"] = "next"
        # The host's page, at a table with no keys.
        self.page: SimPage | None = None
        # Whether it takes the host's keys on the first handset, whenever nobody has them.
        self.takes_handset = plan.host_has_handset
        self._taking: asyncio.Task[None] | None = None
        self._seat_is_called = False
        self._tasks: dict[Prompt, asyncio.Task[None]] = {}
        self._quiet_at = 0

    def said(self, text: str, ms: int) -> None:
        self._quiet_at = clock.now() + ms

    def phase(self, name: str) -> None:
        if self._plan.humans:
            self.wishes = {kind: wish for kind, wish in self.wishes.items() if kind in (*SEATING, "dealt")}

    def opened(self, prompt: OpenPrompt) -> None:
        if prompt.style is Style.JOIN:
            self._seat_is_called = bool(prompt.seats)
        if self.takes_handset and not self._hands.host and (self._taking is None or self._taking.done()):
            self._taking = asyncio.create_task(self._take_handset())
        if prompt.style is Style.JOIN and self.page is not None and {"gather", "game"} <= self.wishes.keys():
            self._tasks[prompt] = asyncio.create_task(self._start(self.page, str(self.wishes["game"])))
        elif prompt.style is Style.MENU and prompt.kind in self.wishes:
            self._tasks[prompt] = asyncio.create_task(self._answer(prompt, self.wishes[prompt.kind]))

    def closed(self, prompt: OpenPrompt) -> None:
        self._seat_is_called &= prompt.style is not Style.JOIN
        if task := self._tasks.pop(prompt, None):
            task.cancel()

    async def _take_handset(self) -> None:
        await clock.sleep(REACTION_MS)
        while self.takes_handset and not self._hands.host:
            if not self._seat_is_called:
                self._hands.become_host(1)
            await clock.sleep(2 * CLAIM_MS)

    async def _start(self, page: SimPage, game: str) -> None:
        while True:
            await clock.sleep(REACTION_MS)
            if self._hands.seated >= self._plan.devices:
                self._hands.touch_as_host(page, SetGame(game))
                self._hands.touch_as_host(page, Start())

    async def _answer(self, prompt: OpenPrompt, wish: Value) -> None:
        while prompt.kind in SEATING and self._hands.seated < self._plan.devices:
            await clock.sleep(REACTION_MS)
            if self._plan.shared and self._plan.humans and not self._hands.seated:
                self._hands.sit(1)  # The one box is nobody's, so the host plugs it in.
        if prompt.kind in (*SEATING, "dealt"):
            await clock.sleep_until(self._quiet_at)
        while any(option.value == wish for option in prompt.options):
            await clock.sleep(REACTION_MS)
            if self._plan.host_has_handset and not self._hands.host:
                continue
            if self.page is None:
                self._hands.tap(None, Key.NEXT if prompt.offered(HOST).value == wish else Key.PAUSE)
            elif ask := self.page.ask_for(prompt):
                self._hands.touch_as_host(self.page, Answer(ask.number, wish))
