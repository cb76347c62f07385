"""Simulated players. They see what the table puts to them, and answer with their hands, as people do."""

import asyncio
from functools import partial
from random import Random

from controller.seats.bot_driver import AGAIN_MS, HELD, BotDriver, Patience, SharedPick
from controller.table.observer import Observer
from controller.table.prompt import SETTLING_MS, OpenPrompt, Prompt, Style
from engine.bots import Bot
from engine.events import Event, Seat, Value
from engine.game import BACK, MOST_SEATS, YES
from engine.games import entry_for, make_bot
from engine.messages import Text
from engine.rules import Rules
from hardware import clock
from hardware.signals import Key
from sim import box_players
from sim.cards import DealtCards
from sim.hands import Hands
from sim.observers import SimObserver
from sim.plan import GUESTS, HANDSETS, PHONES, Plan
from sim.sharers import Sharers

STEP_MS = 160
# On a phone, from choosing to confirming.
CONFIRM_MS = 400
HOLD_MS = 900


class Players(Observer):
    def __init__(
        self, plan: Plan, hands: Hands, cards: DealtCards, sharers: Sharers, observer: SimObserver
    ) -> None:
        self._plan, self._hands, self._cards, self._observer = plan, hands, cards, observer
        self._sharers = sharers
        patience = Patience(
            reaction_ms=(100, 900),
            talk_ms=lambda prompt: (3000, 12_000) if all(map(plan.is_bot, prompt.seats)) else (9000, 30_000),
            yield_ms=8000,
            glance_ms=(STEP_MS, 4 * STEP_MS),
            thinks_again=True,
        )
        self._driver = BotDriver(self, patience)
        self._bots: dict[Seat, Bot] = {}
        self._tasks: dict[Prompt, list[asyncio.Task[None]]] = {}
        self._quiet_at = 0

    def said(self, text: str, ms: int) -> None:
        self._quiet_at = clock.now() + ms

    def began(self, rules: Rules, history: list[Event]) -> None:
        # In a game that the table does not referee, they know no card.
        kind = "pass" if entry_for(rules.id).why_not_refereed else self._plan.bots
        seats = filter(self._plan.is_bot, range(1, MOST_SEATS + 1))
        self._bots = {seat: make_bot(kind, rules, rules.view(seat), Random()) for seat in seats}
        for bot in self._bots.values():
            bot.view.hear_all(history)

    def event(self, event: Event) -> None:
        for bot in self._bots.values():
            bot.view.hear(event)

    def opened(self, prompt: OpenPrompt) -> None:
        seats = [seat for seat in prompt.seats if self._plan.is_bot(seat) and self._hands.number(seat)]
        if prompt.style is Style.PICK and prompt.deadline is None and not prompt.aside:
            # With no time limit, the first seat picks for all who are asked.
            seats = [seat for seat in seats if seat == min(prompt.seats)]
        if prompt.style is Style.JOIN:
            self._tasks[prompt] = [
                asyncio.create_task(self._come_back(*prompt.seats) if prompt.seats else self._join())
            ]
        elif prompt.kind not in ("declare", "held"):
            self._tasks[prompt] = [asyncio.create_task(self._answer(prompt, seat)) for seat in seats]

    def closed(self, prompt: OpenPrompt) -> None:
        for task in self._tasks.pop(prompt, ()):
            task.cancel()

    async def _come_back(self, seat: Seat) -> None:
        """For people too, since the window has no lead to mix up."""
        while self._hands.kind(seat) in HANDSETS:
            await clock.sleep_until(max(self._quiet_at, clock.now() + SETTLING_MS))
            self._hands.take_seat_back(seat)
            await clock.sleep(AGAIN_MS)

    async def _join(self) -> None:
        await clock.sleep_until(self._quiet_at)
        while self._plan.host_has_handset and self._plan.laptop and not self._hands.host:
            await clock.sleep(1100)  # The first player is busy becoming the host.
        while self._hands.seated < self._plan.devices:
            if self._plan.is_bot(self._hands.seated + 1):
                self._hands.sit(self._hands.seated + 1)
            await clock.sleep(1100)

    async def _answer(self, prompt: OpenPrompt, seat: Seat) -> None:
        driver = self._driver
        random = await driver.react(prompt, seat, self._plan.seed, max(prompt.settles_at, self._quiet_at))
        if prompt.question is not None:
            await driver.answer(prompt, seat, random)
        elif prompt.style is Style.SCAN:
            while uid := self._cards.uid(seat, prompt.kind.removeprefix("scan-")):
                self._hands.wave(uid)
                await clock.sleep(AGAIN_MS)
        elif prompt.style is Style.BOTH and self._cards.hands.get(seat, {}).get("card") == prompt.card:
            await self.give(prompt, seat, YES)
        elif not prompt.aside and prompt.style not in HELD:
            await driver.answer(prompt, seat, random, partial(self._choose, prompt, seat, random))

    def _choose(self, prompt: Prompt, seat: Seat, random: Random) -> Value | None:
        """For the table's own prompts, which no bot of the engine's knows of."""
        if prompt.kind.startswith("own-"):
            return self._cards.hands[seat].get(prompt.kind.removeprefix("own-"))
        if prompt.kind == "villager":
            # If a card that is still to be named has been taken, somebody before has made a slip.
            needed = {hand["villager"] for each, hand in self._cards.hands.items() if each >= seat}
            slip = not needed <= {option.value for option in prompt.options}
            return BACK if slip else self._cards.hands[seat]["villager"]
        if prompt.kind.startswith("box-"):
            return box_players.choose(prompt, seat, self._plan, self._bots[seat].view, random)
        offered = [option for option in prompt.options if not option.barred]
        return YES if prompt.kind == "ready" else random.choice(offered).value

    # The driver's `BotHands`.

    def bot(self, seat: Seat) -> Bot:
        return self._bots[seat]

    def is_busy(self, prompt: Prompt, seat: Seat) -> bool:
        menus = (each for each in self._tasks if each is not prompt and each.style is Style.PICK)
        return any(seat in each.seats for each in menus) or (seat, Key.YES) in self._hands.down

    def shared_pick(self, prompt: OpenPrompt, seat: Seat) -> SharedPick | None:
        """Each waits for the seat before, since they may share a cursor. People have the first seats."""
        if prompt.style is not Style.PICK or len(prompt.seats) < 2 or prompt.deadline is None:
            return None
        picks = {each: prompt.chosen.get(each) for each in prompt.seats if each < seat}
        return SharedPick(picks, [*picks.values()][-1:] == [None], prompt.deadline)

    async def give(self, prompt: OpenPrompt, seat: Seat, value: Value) -> None:
        hands, values = self._hands, [option.value for option in prompt.options]
        if hands.kind(seat) in (PHONES, GUESTS):
            await self._sharers.get_phone(seat)
            if prompt.style is Style.PICK:
                hands.touch(seat)
                await clock.sleep(CONFIRM_MS)
            hands.answer(seat, prompt, value)
        elif prompt.style in HELD:
            hands.tap(seat, Key.YES, HOLD_MS)
            if prompt.style is Style.BOTH:
                hands.tap(seat, Key.NO, HOLD_MS)
        elif prompt.style is Style.PICK:
            while ahead := (values.index(value) - prompt.place(seat)) % len(values):
                hands.tap(seat, hands.key_towards(seat, ahead, len(values)))
                await clock.sleep(STEP_MS)
            hands.tap(seat, Key.YES)
        else:
            hands.tap(seat, Key.NO if values.index(value) else Key.YES)

    def remark(self, seat: Seat, text: Text) -> None:
        """The table cannot hear what players say, so this is not in its log."""
        self._observer.remarked(seat, text)
