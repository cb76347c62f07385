"""Seats that the table's own bots play, when friends are short. Each knows only its seat's view."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from controller.seats.bot_driver import BotDriver, Patience, SharedPick
from controller.seats.kind import SeatKind, SeatParts
from controller.table.prompt import BY_HAND, Answerers, OpenPrompt, Prompt, Style
from controller.wording.phones import BOT_NAMES
from engine.bots import Bot
from engine.events import Seat, Value
from engine.messages import Text
from engine.view import View
from hardware import clock
from hardware.signals import Device

PATIENCE = Patience(
    reaction_ms=(600, 2000),
    talk_ms=lambda prompt: (20_000, 60_000),
    yield_ms=6000,
    glance_ms=(500, 500),
    thinks_again=False,
)


class BotGame(NamedTuple):
    """What bots need of the running game."""

    seed: int
    view: Callable[[Seat], View]
    make_bot: Callable[[View], Bot]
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
        self._bots: dict[Seat, Bot] = {}
        self._tasks: dict[Prompt, list[asyncio.Task[None]]] = {}
        self._driver = BotDriver(self, PATIENCE)

    def owns(self, device: Device) -> bool:
        return isinstance(device, str) and device.startswith("bot:")

    def prompt_opened(self, prompt: Prompt) -> None:
        if not self.roster.shared and (seats := self.roster.seats_at(self, prompt.seats)):
            self._tasks[prompt] = [
                asyncio.create_task(self._play(self.prompts[prompt], seat)) for seat in seats
            ]

    def prompt_closed(self, prompt: Prompt) -> None:
        for task in self._tasks.pop(prompt, ()):
            task.cancel()

    def stop(self) -> None:
        for prompt in list(self._tasks):
            self.prompt_closed(prompt)

    async def _play(self, prompt: OpenPrompt, seat: Seat) -> None:
        seed = self.game.seed if self.game else 0
        not_before = 0 if self._may_be_cut_short(prompt) else max(clock.now(), self._narrator.quiet_at)
        random = await self._driver.react(prompt, seat, seed, not_before)
        if prompt.question is not None:
            await self._driver.answer(prompt, seat, random)
        elif prompt.options and not prompt.aside:
            self.prompts.answer(seat, prompt.numbers[seat], random.choice(prompt.options).value)

    def _may_be_cut_short(self, prompt: Prompt) -> bool:
        """A moderator could end this turn at any moment, and the bot's answer would be lost."""
        is_stepped = self.screens.public(brief=True).night and self.roster.ends_turns_by_hand(night=True)
        return (is_stepped or prompt.deadline == BY_HAND) and prompt.answerers is not Answerers.WHOEVER

    # The driver's `BotHands`.

    def bot(self, seat: Seat) -> Bot:
        """After an undo or in a new game the seat has a new view, and so a new bot."""
        assert self.game is not None
        view = self.game.view(seat)
        if seat not in self._bots or self._bots[seat].view is not view:
            self._bots[seat] = self.game.make_bot(view)
        return self._bots[seat]

    def is_busy(self, prompt: Prompt, seat: Seat) -> bool:
        return self.prompts.for_seat(seat, Style.PICK) is not None

    def shared_pick(self, prompt: OpenPrompt, seat: Seat) -> SharedPick | None:
        """It waits for the people who share the pick, in one prompt or each in their own."""
        if not (prompt.shared or (prompt.style is Style.PICK and len(prompt.seats) > 1 and prompt.private)):
            return None
        picks: dict[Seat, Value | None] = {by: value for value, by in prompt.marks if by}
        for each in self.prompts:
            if each.kind == prompt.kind:
                picks |= {by: self.prompts[each].chosen.get(by) for by in each.seats}
        picks = {by: value for by, value in picks.items() if by not in self.roster.bots}
        return SharedPick(picks, None in picks.values(), self.screens.public(brief=True).closes_at or 0)

    async def give(self, prompt: OpenPrompt, seat: Seat, value: Value) -> None:
        if value != prompt.chosen.get(seat):
            self.prompts.answer(seat, prompt.numbers[seat], value)
            await clock.sleep(0)  # If that has closed the prompt, the task ends here.

    def remark(self, seat: Seat, text: Text) -> None:
        assert self.game is not None
        self.game.on_remark(seat, text)
