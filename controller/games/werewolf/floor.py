"""Keeps a day turn's prompts open, and beside them the way to claims and powers.

Everybody is offered the same way in, so a screen does not show who has a power. A player with a screen
goes through the menu in private while the day goes on. A bot, or a player who needs the ring, takes the
floor for it.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from controller.games.werewolf import screen_words, words
from controller.games.werewolf.aside_menu import Aside, AsideMenu, open_asides
from controller.games.werewolf.base import WerewolfBase
from controller.table.prompt import Prompt, Reply, Style
from controller.wording.line import SILENCE, Line
from controller.wording.text import Text
from engine.events import Seat
from engine.werewolf.events import ClaimMade, PowerUsed

ASIDE: Final = "aside"
# So that bots cannot talk a day away.
_BOT_CLAIMS_A_DAY: Final = 2

# Gives the next reply, or None once the time is up or the condition that it is handed holds.
Wait = Callable[[Callable[[], bool]], Awaitable[Reply | None]]


async def _any_reply(reply: Reply) -> bool:
    return True


class Floor:
    def __init__(self, moderator: WerewolfBase) -> None:
        self._moderator, self._table, self._turn = moderator, moderator.table, moderator.game.turn
        self._bots = moderator.roster.bots
        self._offers: dict[Seat, Prompt] = {}
        self._menus: dict[Seat, asyncio.Task[Aside | None]] = {}
        # A bot waits for people to finish in their menus.
        self._waiting: deque[Reply] = deque()
        # Whether something has been said since, so that the bots must be asked afresh.
        self._outdated = False
        self._declined: set[Seat] = set()

    @property
    def running(self) -> bool:
        return self._moderator.game.turn is self._turn

    def hints(self) -> Line:
        """How to get at whatever is on offer."""
        line = words.POWER_HINT() if self._power_is_possible() else SILENCE
        return line + (
            words.CLAIM_HINT() if self._moderator.game.state.options.claims and self._bots else SILENCE
        )

    def with_keys(self, text: Text) -> Text:
        """A pod shows one prompt at a time, so that one's text must mention the other."""
        if not self._moderator.game.state.options.claims:
            keys = screen_words.POWER_KEYS if self._power_is_possible() else ""
        else:
            keys = screen_words.POWER_OR_CLAIM_KEYS if self._power_is_possible() else screen_words.CLAIM_KEYS
        return Text(f"{text}\n{keys}".strip(), text.phones)

    async def attend(
        self,
        prompts: Sequence[Prompt],
        wait: Wait,
        on_reply: Callable[[Reply], Awaitable[bool]] = _any_reply,
        on_open: Callable[[], None] = lambda: None,
    ) -> Reply | None:
        """The first reply to `prompts` for which `on_reply` is true. None if the time or the turn ends."""
        while self.running:
            with self._table.asking(*prompts), self._offering():
                on_open()
                while (reply := await self._next_reply(wait)) and reply.prompt.kind != ASIDE:
                    if await on_reply(reply):
                        return reply
                reopen = bool(self._waiting) and self._outdated
            if reply is not None:
                await self.give_to(reply.seat)
            elif not reopen:
                break
        return None

    async def give_to(self, seat: Seat) -> None:
        """Go through one seat's menu, with nothing else open."""
        menu = AsideMenu(self._moderator, seat)
        if seat not in self._bots:
            aside = await menu.run(self._power_is_possible())
            self._moderator.narrator.hush()
        elif (offer := self._offer_to_bot(seat)) and offer.question:
            aside = await menu.ask_bot(offer.question)
            self._declined |= set() if aside else {seat}
        else:
            return
        await self._carry_out(aside)

    async def _next_reply(self, wait: Wait) -> Reply | None:
        """It serves the menus on screens meanwhile."""
        while self.running:
            if seat := self._finished_menu():
                await self._carry_out(self._menus.pop(seat).result())
                self._offer(seat)
            elif self._waiting and not self._menus:
                return None if self._outdated else self._waiting.popleft()
            elif (reply := await wait(self._has_work)) is None:
                if not self._has_work():
                    return None
            elif reply.seat in self._bots and self._menus:
                self._waiting.append(reply)
            elif reply.prompt.kind == ASIDE and self._has_private_menu(reply.seat):
                self._open_menu(reply.seat)
            elif reply.seat not in self._menus:
                return reply
        return None

    def _has_work(self) -> bool:
        return bool(self._finished_menu() or (self._waiting and not self._menus))

    def _finished_menu(self) -> Seat:
        return next((seat for seat, menu in self._menus.items() if menu.done()), 0)

    def _has_private_menu(self, seat: Seat) -> bool:
        return seat not in self._bots and self._moderator.has_screen(seat)

    def _open_menu(self, seat: Seat) -> None:
        # Keys that could be the first of two do not work a menu, so the offer must close.
        self._table.close(self._offers.pop(seat))
        menu = AsideMenu(self._moderator, seat).run(self._power_is_possible())
        self._menus[seat] = asyncio.create_task(menu)
        self._menus[seat].add_done_callback(lambda _: self._table.wake())

    async def _carry_out(self, aside: Aside | None) -> None:
        moderator = self._moderator
        if aside is not None and aside.question in moderator.game.questions:
            self._outdated = bool(self._waiting)
            await moderator.commit(*aside)
            if self.running:
                await moderator.play.tell_news(moderator)

    # The way in.

    @contextmanager
    def _offering(self) -> Iterator[None]:
        try:
            for seat in self._moderator.present():
                self._offer(seat)
            yield
        finally:
            self._waiting.clear()
            self._outdated = False
            while self._menus:
                self._menus.popitem()[1].cancel()
            while self._offers:
                self._table.close(self._offers.popitem()[1])

    def _offer(self, seat: Seat) -> None:
        prompt = self._offer_to_bot(seat) if seat in self._bots else self._offer_to_person(seat)
        if prompt is not None and self.running:
            self._offers[seat] = prompt
            self._table.open(prompt)

    def _offer_to_person(self, seat: Seat) -> Prompt | None:
        power, claim = self._power_is_possible(), open_asides(self._moderator, seat)[1] is not None
        if not power and not claim:
            return None
        one = screen_words.POWER_TITLE if power else screen_words.CLAIM_TITLE
        title = screen_words.POWER_OR_CLAIM_TITLE if power and claim else one
        text, button = screen_words.ASIDE_TEXT, screen_words.ASIDE_BUTTON
        return Prompt(ASIDE, Style.BOTH, (seat,), (), title, text, private=True, button=button, aside=True)

    def _offer_to_bot(self, seat: Seat) -> Prompt | None:
        """A bot has one thing on offer at a time, its power first."""
        questions, claim = open_asides(self._moderator, seat)
        said = sum(
            isinstance(each, ClaimMade) and each.seat == seat for each in self._moderator.public.this_phase()
        )
        assert self._turn is not None
        if claim is not None and (said < _BOT_CLAIMS_A_DAY or self._turn.seat):
            questions.append(claim)
        if not questions or seat in self._declined:
            return None
        return Prompt(
            ASIDE, Style.BOTH, (seat,), private=True, aside=True, turn=self._turn, question=questions[0]
        )

    def _power_is_possible(self) -> bool:
        """Going by public facts alone."""
        view, accused = self._moderator.public, self._turn is not None and self._turn.seat
        used = [event.power for event in view.told if isinstance(event, PowerUsed)]
        dead = [card for seat, card in view.shown.items() if seat not in view.living]
        return any(
            (power.any_time or not accused)
            and dead.count(role) < (copies := max(1, view.deck.count(role)))
            and not 0 < power.uses * copies <= used.count(power.id)
            for role, power in self._moderator.game.plan.day_powers
        )
