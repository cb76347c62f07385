"""When a bot acts, and what it answers. The table's own bots and the simulator's players both go by this."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple, Protocol

from controller.table.prompt import OpenPrompt, Prompt, Style
from engine.bots import Bot
from engine.events import Seat, Value
from engine.game import YES, Question
from engine.messages import Text
from hardware import clock

# A bot whose answer has not been taken tries again after this long.
AGAIN_MS = 3000
HELD = (Style.HOLD, Style.BOTH)


class Patience(NamedTuple):
    """How long a bot waits. Each pair is the least and the most."""

    reaction_ms: tuple[int, int]
    # Before it does what nobody has to do, such as accusing. The eager go first.
    talk_ms: Callable[[Prompt], tuple[int, int]]
    # It leaves a shared pick to the others until this long before the turn closes.
    yield_ms: int
    # Between its looks at the others' picks: before its own first pick, and after.
    glance_ms: tuple[int, int]
    # Whether it makes up its mind afresh each time that it tries an aside.
    thinks_again: bool


class SharedPick(NamedTuple):
    """The picks that a bot goes by, with None for one that is still to come, and whether it waits for any."""

    picks: Mapping[Seat, Value | None]
    must_wait: bool
    closes_at: int


class BotHands(Protocol):
    """How a bot sees a prompt, and gives its answer: straight to the table, or on simulated keys."""

    def bot(self, seat: Seat) -> Bot: ...

    def is_busy(self, prompt: OpenPrompt, seat: Seat) -> bool:
        """Whether the seat is in a menu, so that this prompt must wait."""

    def shared_pick(self, prompt: OpenPrompt, seat: Seat) -> SharedPick | None:
        """None if the seat answers alone."""

    async def give(self, prompt: OpenPrompt, seat: Seat, value: Value) -> None: ...

    def remark(self, seat: Seat, text: Text) -> None: ...


class BotDriver:
    """For each prompt and seat, await `react` and then `answer`, in a task that ends with the prompt."""

    def __init__(self, hands: BotHands, patience: Patience) -> None:
        self._hands, self._patience = hands, patience
        # What each bot means to pick, once its hold has opened the menu for this question.
        self._meant: dict[Seat, tuple[Question, Value]] = {}

    async def react(self, prompt: OpenPrompt, seat: Seat, seed: int, not_before: int) -> Random:
        """Its chances are drawn from the moment, so that nothing it did unseen shifts what it does next."""
        random = Random(f"{seed}/{seat}/{prompt.kind}/{clock.now()}")
        await clock.sleep_until(not_before + random.randint(*self._patience.reaction_ms))
        return random

    async def answer(
        self, prompt: OpenPrompt, seat: Seat, random: Random, choose: Callable[[], Value | None] | None = None
    ) -> None:
        """`choose` is for a prompt that has none of the engine's questions behind it."""
        choose = choose or partial(self._choose, prompt, seat, random)
        if prompt.style in HELD or (prompt.aside and self._patience.thinks_again):
            await self._speak_up(prompt, seat, random)
        elif self._hands.shared_pick(prompt, seat):
            await self._pick_with_others(prompt, seat, choose)
        elif seat not in prompt.chosen:
            if prompt.aside:
                await self._let_others_talk(prompt, seat, random)
            self._remark(prompt, seat, value := choose())
            while value is not None and seat not in prompt.chosen:
                await self._give(prompt, seat, value)
                await clock.sleep(AGAIN_MS)

    async def _speak_up(self, prompt: OpenPrompt, seat: Seat, random: Random) -> None:
        assert prompt.question is not None
        await self._let_others_talk(prompt, seat, random)
        while seat not in prompt.chosen:
            if not self._hands.is_busy(prompt, seat):
                if (value := self._choose(prompt, seat, random)) is None:
                    return
                if prompt.style in HELD:
                    self._meant[seat] = prompt.question, value
                await self._give(prompt, seat, value)
            await clock.sleep(AGAIN_MS)

    async def _let_others_talk(self, prompt: OpenPrompt, seat: Seat, random: Random) -> None:
        assert prompt.turn is not None and prompt.question is not None
        soonest, latest = self._patience.talk_ms(prompt)
        eagerness = self._bot(seat, random).eagerness(prompt.turn, prompt.question)
        await clock.sleep(round(latest - eagerness * (latest - soonest)))

    async def _pick_with_others(
        self, prompt: OpenPrompt, seat: Seat, choose: Callable[[], Value | None]
    ) -> None:
        """The others first, and then again whenever one of them changes their mind."""
        last = None
        while shared := self._hands.shared_pick(prompt, seat):
            is_late = clock.now() >= shared.closes_at - self._patience.yield_ms
            if shared.picks != last and (is_late or not shared.must_wait):
                last = shared.picks
                await self._give(prompt, seat, choose())
            else:
                await clock.sleep(self._patience.glance_ms[last is not None])

    def _choose(self, prompt: OpenPrompt, seat: Seat, random: Random) -> Value | None:
        assert prompt.turn is not None and prompt.question is not None
        question, meant = self._meant.pop(seat, (None, None))
        if prompt.style is Style.PICK and prompt.question == question:
            return meant
        return self._bot(seat, random).choose(prompt.turn, prompt.question)

    async def _give(self, prompt: OpenPrompt, seat: Seat, value: Value | None) -> None:
        if prompt.style in HELD:
            await self._hands.give(prompt, seat, YES)
        elif value is not None and any(option.value == value for option in prompt.options):
            await self._hands.give(prompt, seat, value)

    def _remark(self, prompt: OpenPrompt, seat: Seat, value: Value | None) -> None:
        if value and prompt.turn and prompt.question:
            bot = self._hands.bot(seat)
            if not bot.view.night and (remark := bot.remark(prompt.turn, prompt.question, value)):
                self._hands.remark(seat, remark)

    def _bot(self, seat: Seat, random: Random) -> Bot:
        bot = self._hands.bot(seat)
        bot.random.seed(random.random())
        return bot
