"""Simulated players. They see what the table puts to them, and answer with their hands, as people do."""

import asyncio
from collections.abc import Callable
from random import Random

from controller.table.observer import Observer
from controller.table.prompt import Prompt, Style
from engine.bots import Bot, make_bot
from engine.events import Event, Seat, Value
from engine.game import BACK, MOST_SEATS, YES, Question
from engine.games import entry_for
from engine.rules import Rules
from hardware import clock
from hardware.signals import Key
from sim import box_players
from sim.cards import DealtCards
from sim.hands import Hands
from sim.plan import BUTTONS, PHONES, Plan
from sim.seen import SeenPrompt, seen

STEP_MS = 160
# On a phone, from choosing to confirming.
CONFIRM_MS = 400
HOLD_MS = 900
AGAIN_MS = 3000
# How long bots talk before the most and the least eager accuses: among themselves, and beside a person.
TALK_MS = {False: (3000, 12_000), True: (9000, 30_000)}
# A bot leaves a cursor that it shares to a person, until this long before the turn closes.
YIELD_UNTIL_MS = 8000


class Players(Observer):
    def __init__(self, plan: Plan, hands: Hands, cards: DealtCards) -> None:
        self._plan, self._hands, self._cards = plan, hands, cards
        self.on_remark: Callable[[Seat, str], None] | None = None
        self._bots: dict[Seat, Bot] = {}
        self._tasks: dict[Prompt, list[asyncio.Task[None]]] = {}
        # What each bot means to pick, once its hold has opened the menu for this question.
        self._meant: dict[Seat, tuple[Question, Value]] = {}
        self._quiet_at = 0
        self._seated = 0

    def said(self, text: str, ms: int) -> None:
        self._quiet_at = clock.now() + ms

    def seated(self, devices: tuple[int | str, ...]) -> None:
        self._seated = len(devices)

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

    def opened(self, prompt: Prompt) -> None:
        seats = [seat for seat in prompt.seats if self._plan.is_bot(seat) and self._hands.number(seat)]
        if prompt.style is Style.JOIN:
            self._tasks[prompt] = [] if prompt.seats else [asyncio.create_task(self._join())]
        elif prompt.kind not in ("declare", "held"):
            self._tasks[prompt] = [asyncio.create_task(self._answer(seen(prompt), seat)) for seat in seats]

    def closed(self, prompt: Prompt) -> None:
        for task in self._tasks.pop(prompt, ()):
            task.cancel()

    async def _join(self) -> None:
        await clock.sleep_until(self._quiet_at)
        while self._seated < self._plan.devices:
            if self._plan.is_bot(self._seated + 1):
                self._hands.sit(self._seated + 1)
            await clock.sleep(1100)

    async def _answer(self, prompt: SeenPrompt, seat: Seat) -> None:
        # Drawn from the moment, so that nothing a bot did unseen shifts what it does next.
        random = Random(f"{self._plan.seed}/{seat}/{prompt.kind}/{clock.now()}")
        await clock.sleep_until(max(prompt.settles_at, self._quiet_at) + random.randint(100, 900))
        if prompt.style is Style.SCAN:
            await self._scan(prompt, seat)
        elif prompt.aside or prompt.style in (Style.HOLD, Style.BOTH):
            if prompt.question is not None:
                await self._volunteer(prompt, seat, random)
            elif prompt.style is Style.BOTH and self._cards.hands.get(seat, {}).get("card") == prompt.card:
                await self._give(prompt, seat, YES)
        elif prompt.style is Style.PICK and len(prompt.seats) > 1:
            await self._pick_together(prompt, seat, random)
        elif seat not in prompt.chosen:
            await self._insist(prompt, seat, self._choose(prompt, seat, random))

    async def _insist(self, prompt: SeenPrompt, seat: Seat, value: Value | None) -> None:
        """As anybody would, press again if the table did not take it."""
        self._remark(prompt, seat, value)
        while value is not None and seat not in prompt.chosen:
            await self._give(prompt, seat, value)
            await clock.sleep(AGAIN_MS)

    def _choose(self, prompt: SeenPrompt, seat: Seat, random: Random) -> Value | None:
        question, meant = self._meant.pop(seat, (None, None))
        if prompt.style is Style.PICK and prompt.question is not None and prompt.question == question:
            return meant
        if prompt.kind.startswith("own-"):
            return self._cards.hands[seat].get(prompt.kind.removeprefix("own-"))
        if prompt.kind == "villager":
            # If a card that is still to be named has been taken, somebody before has made a slip.
            needed = {hand["villager"] for each, hand in self._cards.hands.items() if each >= seat}
            slip = not needed <= {option.value for option in prompt.options}
            return BACK if slip else self._cards.hands[seat]["villager"]
        if prompt.kind.startswith("box-"):
            return box_players.choose(prompt, seat, self._plan, self._bots[seat].view, random)
        if prompt.turn is None or prompt.question is None:
            offered = [option for option in prompt.options if not option.barred]
            return YES if prompt.kind == "ready" else random.choice(offered).value
        bot = self._bots[seat]
        bot.random.seed(random.random())
        return bot.choose(prompt.turn, prompt.question)

    async def _scan(self, prompt: SeenPrompt, seat: Seat) -> None:
        while uid := self._cards.uid(seat, prompt.kind.removeprefix("scan-")):
            self._hands.wave(uid)
            await clock.sleep(AGAIN_MS)

    async def _volunteer(self, prompt: SeenPrompt, seat: Seat, random: Random) -> None:
        """Something that nobody has to do, such as accusing. The eager do it first."""
        assert prompt.turn is not None and prompt.question is not None
        bot = self._bots[seat]
        bot.random.seed(random.random())
        people = any(not self._plan.is_bot(each) for each in prompt.seats)
        soonest, latest = TALK_MS[people]
        await clock.sleep(round(latest - bot.eagerness(prompt.turn, prompt.question) * (latest - soonest)))
        while seat not in prompt.chosen:
            if not self._is_busy(seat, prompt):
                if (value := self._choose(prompt, seat, random)) is None:
                    return
                if prompt.style in (Style.HOLD, Style.BOTH):
                    self._meant[seat] = prompt.question, value
                await self._give(prompt, seat, value)
            await clock.sleep(AGAIN_MS)

    def _is_busy(self, seat: Seat, beside: Prompt) -> bool:
        """Whether the player is in a menu, or has a key down for one."""
        menus = (each for each in self._tasks if each is not beside and each.style is Style.PICK)
        return any(seat in each.seats for each in menus) or (seat, Key.YES) in self._hands.down

    async def _pick_together(self, prompt: SeenPrompt, seat: Seat, random: Random) -> None:
        """People first, and then the bots one at a time, since they may share a cursor."""
        before = [each for each in prompt.seats if each < seat]
        if prompt.deadline is None:
            if not before:
                await self._insist(prompt, seat, self._choose(prompt, seat, random))
            return
        while before and before[-1] not in prompt.chosen and clock.now() < prompt.deadline - YIELD_UNTIL_MS:
            await clock.sleep(STEP_MS)
        while True:
            others = [prompt.chosen.get(each) for each in before]
            await self._give(prompt, seat, self._choose(prompt, seat, random))
            while others == [prompt.chosen.get(each) for each in before]:
                await clock.sleep(4 * STEP_MS)

    async def _give(self, prompt: SeenPrompt, seat: Seat, value: Value | None) -> None:
        values = [option.value for option in prompt.options]
        held = prompt.style in (Style.HOLD, Style.BOTH)
        if value is None or not (held or value in values):
            return
        if self._hands.kind(seat) == PHONES:
            await self._touch(prompt, seat, YES if held else value)
        elif held:
            self._hands.tap(seat, Key.YES, HOLD_MS)
            if prompt.style is Style.BOTH:
                self._hands.tap(seat, Key.NO, HOLD_MS)
        elif prompt.style is Style.PICK:
            await self._move_to(prompt, seat, values.index(value))
            self._hands.tap(seat, Key.YES)
        else:
            self._hands.tap(seat, Key.NO if values.index(value) else Key.YES)

    async def _touch(self, prompt: SeenPrompt, seat: Seat, value: Value) -> None:
        if prompt.style is Style.PICK:
            self._hands.touch(seat)
            await clock.sleep(CONFIRM_MS)
        self._hands.answer(seat, prompt, value)

    async def _move_to(self, prompt: SeenPrompt, seat: Seat, place: int) -> None:
        while ahead := (place - prompt.place(seat)) % len(prompt.options):
            if self._hands.kind(seat) == BUTTONS:
                self._hands.tap(seat, Key.NO)
            else:
                self._hands.tap(seat, Key.RIGHT if 2 * ahead <= len(prompt.options) else Key.LEFT)
            await clock.sleep(STEP_MS)

    def _remark(self, prompt: SeenPrompt, seat: Seat, value: Value | None) -> None:
        bot = self._bots.get(seat)
        if not (self.on_remark and bot and value and prompt.turn and prompt.question) or bot.view.night:
            return
        if remark := bot.remark(prompt.turn, prompt.question, value):
            self.on_remark(seat, remark)
