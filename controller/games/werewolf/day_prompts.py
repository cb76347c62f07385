"""Keeps a day turn's prompts open, and beside them the players' menus: accusing, claims and powers.

The prompts stay open until the turn ends, and each reply is seen to as it comes, so that nobody can hold up
the rest.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, Final

from controller.games.werewolf.base import WerewolfBase
from controller.games.werewolf.seat_menu import ASIDE, ASK, AsideOffers, SeatMenu
from controller.table.prompt import BY_HAND, Prompt, Reply
from engine.events import Seat
from engine.messages import Message
from engine.werewolf.events import ClaimMade, PowerUsed
from hardware import clock

# How long, in one turn, bots hold back for people who are in their menus.
_BOTS_WAIT_MS: Final = 45_000
# The same for their own remarks and answers, however many questions they are asked.
_BOTS_TALK_MS: Final = 30_000

# Returns once the time is up, or the condition that it is handed holds.
Wait = Callable[[Callable[[], bool]], Awaitable[object]]
Menu = Callable[[SeatMenu], Coroutine[Any, Any, None]]


class DayPrompts:
    def __init__(self, moderator: WerewolfBase) -> None:
        self._moderator, self._table, self._turn = moderator, moderator.table, moderator.game.turn
        self.asides, self._bots = AsideOffers(moderator), moderator.roster.bots
        self._on_reply: Callable[[Reply], object] = lambda reply: None
        self._prompts: list[Prompt] = []
        self._offers: dict[Seat, list[Prompt]] = {}
        self._menus: dict[Seat, asyncio.Task[None]] = {}
        self._ended_menus: list[asyncio.Task[None]] = []
        # Those who wait for the ring and the speaker, which serve one menu at a time.
        self._queue: dict[Seat, Menu] = {}
        self._bots_wait_until: int | None = None
        self._bots_talk_until: int | None = None
        # What bots have tried to do while one of them had the floor, in the order in which they tried.
        self._put_off: dict[tuple[Seat, Prompt], Reply] = {}
        self._closed = False

    @property
    def running(self) -> bool:
        return self._moderator.game.turn is self._turn

    @property
    def menu_is_spoken(self) -> bool:
        """Whether somebody is in a menu that takes the speaker and the ring."""
        return any(not self._moderator.roster.has_private_menus(seat) for seat in self._menus)

    async def run(
        self,
        prompt: Prompt,
        on_reply: Callable[[Reply], object],
        wait: Wait,
        on_news: Callable[[], None] = lambda: None,
    ) -> None:
        """Until a reply ends the turn, or the prompt's deadline comes. `on_news` follows whatever is told."""
        play, self._on_reply = self._moderator.play, on_reply
        is_timed = prompt.deadline is not None and prompt.deadline != BY_HAND
        timer = clock.call_at(prompt.deadline or 0, self._close) if is_timed else None
        self._moderator.card_listeners.append(self._offer_afresh)
        try:
            self.ask([prompt])
            while not self._closed and not self._table.is_time_up(prompt.deadline):
                on_news()
                if self._has_next_in_queue():
                    self._begin_menu(seat := next(iter(self._queue)), self._queue.pop(seat))
                self._make_offers(self._moderator.present())
                await wait(self._has_work)
                while self._ended_menus:
                    self._ended_menus.pop().result()
                told = play.spoken
                if not self._closed:
                    await play.tell_news(self._moderator)
                if any(isinstance(event, ClaimMade | PowerUsed) for event in play.match.history[told:]):
                    self._ask_bots_afresh()
        finally:
            self._moderator.card_listeners.remove(self._offer_afresh)
            if timer:
                timer.cancel()
            self._close()

    def ask(self, prompts: Sequence[Prompt]) -> None:
        """Have just these open, if the turn goes on. Those that are open already stay as they are."""
        prompts = () if self._closed else prompts
        for prompt in [prompt for prompt in self._prompts if prompt not in prompts]:
            self._table.close(prompt)
        for prompt in [prompt for prompt in prompts if prompt not in self._prompts]:
            self._table.open(prompt, self._take)
        self._prompts = list(prompts)

    def open_menu(self, seat: Seat, menu: Menu) -> None:
        """A screen's opens at once. A spoken one waits for any other, and for the news to be told."""
        if not self._moderator.roster.has_private_menus(seat):
            self._queue.setdefault(seat, menu)
        elif seat not in self._menus:
            self._begin_menu(seat, menu)

    async def hear_bot(self, seat: Seat) -> None:
        """Let one bot say what it has to, with nothing else open."""
        await self._moderator.bot_talk.plead(seat)
        for offer in self.asides.offers_to(seat):
            if offer.question:
                await SeatMenu(self._moderator, seat).bots_aside(offer.question)
        if self.running:
            await self._moderator.play.tell_news(self._moderator)

    def _take(self, reply: Reply) -> None:
        seat = reply.seat
        if seat in self._menus and self._moderator.roster.menu_takes_keys(seat):
            return  # The key was pressed for the menu.
        if seat not in self._bots:
            self._act_on(reply)
        elif self._bots_wait():
            reply.refuse(Message("Somebody else is choosing."))
        elif self._bots_talk():
            self._put_off.setdefault((seat, reply.prompt), reply._replace(receipt=None))
            reply.refuse(Message("Somebody else is speaking."))
        else:
            self._let_bots_act(reply)
        self._follow_the_game()

    def _let_bots_act(self, reply: Reply) -> None:
        """Claims come first, and then the most eager, as they would have done with no talk."""
        replies, self._put_off = self._put_off | {(reply.seat, reply.prompt): reply}, {}
        for each in sorted(replies.values(), key=lambda each: not each.prompt.aside):
            if self.running and each.prompt in (*self._prompts, *self._offers.get(each.seat, ())):
                self._act_on(each)

    def _act_on(self, reply: Reply) -> None:
        seat, question = reply.seat, reply.prompt.question
        if reply.prompt.kind == ASK:
            self.open_menu(seat, SeatMenu.question)
        elif reply.prompt.kind != ASIDE:
            self._on_reply(reply)
        elif question is not None:
            self.open_menu(seat, lambda menu: menu.bots_aside(question))
        else:
            self.open_menu(
                seat, lambda menu: menu.aside(self.asides.offers_power(seat), self.asides.asks_in_menu(seat))
            )

    def _bots_talk(self) -> bool:
        if not (self.asides.is_free_talk and self._moderator.bot_talk.has_the_floor()):
            return False
        self._bots_talk_until = self._bots_talk_until or clock.now() + _BOTS_TALK_MS
        return clock.now() < self._bots_talk_until

    def _bots_wait(self) -> bool:
        """A bot that is turned away tries again."""
        if all(seat in self._bots for seat in self._menus):
            return False
        self._bots_wait_until = self._bots_wait_until or clock.now() + _BOTS_WAIT_MS
        return clock.now() < self._bots_wait_until

    def _begin_menu(self, seat: Seat, menu: Menu) -> None:
        def ended(task: asyncio.Task[None]) -> None:
            if self._menus.pop(seat, None):
                self._ended_menus.append(task)
                self._follow_the_game()

        # Keys that could be the first of two do not work a menu, so the offer must close.
        self._withdraw_offers([seat])
        self._menus[seat] = asyncio.create_task(menu(SeatMenu(self._moderator, seat)))
        self._menus[seat].add_done_callback(ended)

    def _has_next_in_queue(self) -> bool:
        return bool(self._queue) and not self.menu_is_spoken

    def _has_work(self) -> bool:
        news = self._moderator.play.has_news
        return (
            self._closed
            or self._table.is_time_up(None)
            or news
            or bool(self._ended_menus)
            or self._has_next_in_queue()
        )

    def _follow_the_game(self) -> None:
        if not self.running:
            self._close()
        self._table.wake()

    def _close(self) -> None:
        """At once, even while some news is being told, so that nothing looks live which is not."""
        self._closed = True
        self.ask([])
        self._moderator.bot_talk.drop_questions()
        self._withdraw_offers(list(self._offers))
        while self._menus:
            self._menus.popitem()[1].cancel()
        self._table.wake()

    def _ask_bots_afresh(self) -> None:
        """They may have more to say. One that is already waiting to speak keeps its place."""
        waiting = [seat for seat, prompt in self._put_off if prompt.aside]
        self._withdraw_offers([seat for seat in self._bots if seat not in waiting])

    def _offer_afresh(self, seat: Seat) -> None:
        if not self._closed:
            self._withdraw_offers([seat])
            self._make_offers([seat])

    def _make_offers(self, seats: Sequence[Seat]) -> None:
        """A player's offer comes back only once what they said has been told, so that none can pile up."""
        for seat in seats:
            if seat not in (*self._offers, *self._menus) and (prompts := self.asides.offers_to(seat)):
                self._offers[seat] = prompts
                for prompt in prompts:
                    self._table.open(prompt, self._take)

    def _withdraw_offers(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            for prompt in self._offers.pop(seat, ()):
                self._table.close(prompt)
