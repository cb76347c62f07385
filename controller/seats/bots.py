"""Seats that the table's own bots play, when friends are short. Each knows only its seat's view."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from controller.seats.kind import SeatKind, SeatParts
from controller.table.prompt import Prompt, Style
from controller.wording.phones import BOT_NAMES
from engine.events import Seat, Value
from engine.game import YES
from engine.messages import Text
from engine.view import View
from hardware import clock
from hardware.signals import Device

if TYPE_CHECKING:
    from engine.bots import Bot

# How long bots let people talk before the most and the least eager of them speaks up.
TALK_MS = (20_000, 60_000)
# A bot leaves a pick that it shares to the people, until this long before the turn closes.
YIELD_UNTIL_MS = 6000
GLANCE_MS = 500
# A bot that has been kept waiting for somebody tries again after this long.
AGAIN_MS = 3000


class BotGame(NamedTuple):
    """What bots need of the running game."""

    seed: int
    view: Callable[[Seat], View]
    make_bot: Callable[[View], "Bot"]
    on_remark: Callable[[Seat, Text], None]


def bot_device(number: int) -> str:
    return f"bot:{number}"


class BotSeats(SeatKind):
    name = "bots"
    most_seats = len(BOT_NAMES)
    has_screen = True
    has_keys = False
    plays_itself = True

    def __init__(self, parts: SeatParts) -> None:
        super().__init__(parts)
        self.game: BotGame | None = None
        self._narrator = parts.narrator
        self._bots: dict[Seat, Bot] = {}
        self._tasks: dict[Prompt, list[asyncio.Task[None]]] = {}
        # What a bot meant to answer when it asked for a menu, by seat and question.
        self._meant: dict[Seat, dict[int, Value]] = {}

    def owns(self, device: Device) -> bool:
        return isinstance(device, str) and device.startswith("bot:")

    def prompt_opened(self, prompt: Prompt) -> None:
        if not self.roster.shared and (seats := self.roster.seats_at(self, prompt.seats)):
            self._tasks[prompt] = [asyncio.create_task(self._play(prompt, seat)) for seat in seats]

    def prompt_closed(self, prompt: Prompt) -> None:
        for task in self._tasks.pop(prompt, ()):
            task.cancel()

    def stop(self) -> None:
        for prompt in list(self._tasks):
            self.prompt_closed(prompt)

    async def _play(self, prompt: Prompt, seat: Seat) -> None:
        # Drawn from the moment, so that nothing a bot did unseen shifts when it next acts.
        random = Random(f"{self.game.seed if self.game else 0}/{seat}/{prompt.kind}/{clock.now()}")
        await clock.sleep_until(max(clock.now(), self._narrator.quiet_at) + random.randint(600, 2000))
        if prompt.question is None:
            if prompt.options and not prompt.aside:
                self.prompts.reply(prompt, seat, random.choice(prompt.options).value)
        elif prompt.style in (Style.HOLD, Style.BOTH):
            await self._speak_up(prompt, seat, random)
        elif prompt.shared or (prompt.style is Style.PICK and len(prompt.seats) > 1 and prompt.private):
            await self._pick_with_others(prompt, seat, random)
        elif seat not in self.prompts.taken(prompt):
            await clock.sleep(self._patience(prompt, seat, random) if prompt.aside else 0)
            meant = self._meant.pop(seat, {}).get(prompt.question.number)
            value = self._choose(prompt, seat, random) if meant is None else meant
            self._remark(prompt, seat, value)
            while seat not in self.prompts.taken(prompt) and self._answer(prompt, seat, value):
                await clock.sleep(AGAIN_MS)

    async def _speak_up(self, prompt: Prompt, seat: Seat, random: Random) -> None:
        assert prompt.question is not None
        await clock.sleep(self._patience(prompt, seat, random))
        while seat not in self.prompts.taken(prompt):
            if not self.prompts.for_seat(seat, Style.PICK):
                if (value := self._choose(prompt, seat, random)) is None:
                    return
                self._meant[seat] = {prompt.question.number: value}
                self.prompts.reply(prompt, seat, YES)
            await clock.sleep(AGAIN_MS)

    async def _pick_with_others(self, prompt: Prompt, seat: Seat, random: Random) -> None:
        """People first, and then again whenever one of them changes their mind."""
        last: dict[Seat, Value | None] | None = None
        while True:
            picks = self._picks_of_people(prompt)
            late = clock.now() >= (self.screens.public(brief=True).closes_at or 0) - YIELD_UNTIL_MS
            if picks != last and (late or None not in picks.values()):
                last = picks
                if (value := self._choose(prompt, seat, random)) != self.prompts.taken(prompt).get(seat):
                    self._answer(prompt, seat, value)
            await clock.sleep(GLANCE_MS)

    def _picks_of_people(self, prompt: Prompt) -> dict[Seat, Value | None]:
        """Those who share this pick, in one prompt or each in their own. None is still to come."""
        picks: dict[Seat, Value | None] = {seat: value for value, seat in self.prompts.marks(prompt) if seat}
        for each in self.prompts:
            if each.kind == prompt.kind:
                picks |= {seat: self.prompts.taken(each).get(seat) for seat in each.seats}
        return {seat: value for seat, value in picks.items() if seat not in self.roster.bots}

    def _patience(self, prompt: Prompt, seat: Seat, random: Random) -> int:
        assert prompt.turn is not None and prompt.question is not None
        soonest, latest = TALK_MS
        eagerness = self._bot(seat, random).eagerness(prompt.turn, prompt.question)
        return round(latest - eagerness * (latest - soonest))

    def _choose(self, prompt: Prompt, seat: Seat, random: Random) -> Value | None:
        assert prompt.turn is not None and prompt.question is not None
        return self._bot(seat, random).choose(prompt.turn, prompt.question)

    def _answer(self, prompt: Prompt, seat: Seat, value: Value | None) -> bool:
        """False if the bot has no answer."""
        if value is None or all(option.value != value for option in prompt.options):
            return False
        self.prompts.reply(prompt, seat, value)
        return True

    def _remark(self, prompt: Prompt, seat: Seat, value: Value | None) -> None:
        assert self.game is not None and prompt.turn is not None and prompt.question is not None
        bot = self._bots[seat]
        if value and not bot.view.night and (remark := bot.remark(prompt.turn, prompt.question, value)):
            self.game.on_remark(seat, remark)

    def _bot(self, seat: Seat, random: Random) -> "Bot":
        """After an undo or in a new game the seat has a new view, and so a new bot."""
        assert self.game is not None
        view = self.game.view(seat)
        if seat not in self._bots or self._bots[seat].view is not view:
            self._bots[seat] = self.game.make_bot(view)
        self._bots[seat].random.seed(random.random())
        return self._bots[seat]
