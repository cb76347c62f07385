"""Keeps a day turn's prompts open, and beside them the players' menus: accusing, claims and powers.

Everybody is offered the same way in to claims and powers, so a screen does not show who has a power. The
prompts stay open until the turn ends, and each reply is seen to as it comes, so nobody can hold up the rest.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, Final

from controller.games.werewolf import screen_words, words
from controller.games.werewolf.base import WerewolfBase
from controller.games.werewolf.seat_menu import SeatMenu, open_asides
from controller.table.prompt import Prompt, Reply, Style
from controller.wording.line import SILENCE, Line
from controller.wording.text import Text
from engine.events import Seat
from engine.werewolf.events import ClaimMade, PowerUsed
from hardware import clock

ASIDE: Final = "aside"
# So that bots cannot talk a day away.
_BOT_CLAIMS_A_DAY: Final = 2
# How long, in one turn, bots hold back for people who are in their menus.
_BOTS_WAIT_MS: Final = 45_000

# Returns once the time is up, or the condition that it is handed holds.
Wait = Callable[[Callable[[], bool]], Awaitable[object]]


class DayPrompts:
    def __init__(self, moderator: WerewolfBase) -> None:
        self._moderator, self._table, self._turn = moderator, moderator.table, moderator.game.turn
        self._bots = moderator.roster.bots
        self._on_reply: Callable[[Reply], object] = lambda reply: None
        self._prompts: list[Prompt] = []
        self._offers: dict[Seat, Prompt] = {}
        self._menus: dict[Seat, asyncio.Task[None]] = {}
        self._bots_wait_until: int | None = None
        self._closed = False

    @property
    def running(self) -> bool:
        return self._moderator.game.turn is self._turn

    @property
    def menu_is_spoken(self) -> bool:
        """Whether somebody is in a menu that takes the speaker and the ring."""
        return any(not self._moderator.has_private_menus(seat) for seat in self._menus)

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

    async def run(
        self,
        prompt: Prompt,
        on_reply: Callable[[Reply], object],
        wait: Wait,
        on_news: Callable[[], None] = lambda: None,
    ) -> None:
        """Until a reply ends the turn, or the prompt's deadline comes. `on_news` follows whatever is told."""
        play, self._on_reply = self._moderator.play, on_reply
        timer = None if prompt.deadline is None else clock.call_at(prompt.deadline, self._close)
        try:
            self.ask([prompt])
            while not self._closed and (prompt.deadline is None or clock.now() < prompt.deadline):
                on_news()
                self._make_offers()
                await wait(lambda: self._closed or play.has_news or self._finished_menus() != [])
                for seat in self._finished_menus():
                    self._menus.pop(seat).result()
                told = play.spoken
                if not self._closed:
                    await play.tell_news(self._moderator)
                if any(isinstance(event, ClaimMade | PowerUsed) for event in play.match.history[told:]):
                    self._withdraw_offers(self._bots)  # They are asked afresh, and may have more to say.
        finally:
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

    def open_menu(self, seat: Seat, menu: Callable[[SeatMenu], Coroutine[Any, Any, None]]) -> None:
        """The ring and the speaker serve one menu at a time. Screens have any number."""
        if seat in self._menus or (self.menu_is_spoken and not self._moderator.has_private_menus(seat)):
            return
        # Keys that could be the first of two do not work a menu, so the offer must close.
        self._withdraw_offers([seat])
        self._menus[seat] = asyncio.create_task(menu(SeatMenu(self._moderator, seat)))
        self._menus[seat].add_done_callback(lambda _: self._follow_the_game())

    async def hear_bot(self, seat: Seat) -> None:
        """Let one bot say what it has to, with nothing else open."""
        if (offer := self._offer_to_bot(seat)) and offer.question:
            await SeatMenu(self._moderator, seat).bots_aside(offer.question)
        if self.running:
            await self._moderator.play.tell_news(self._moderator)

    def _take(self, reply: Reply) -> None:
        seat, question = reply.seat, reply.prompt.question
        if seat in self._menus and self._moderator.roster.kind_at(seat).has_keys:
            return  # The key was pressed for the menu.
        if seat in self._bots and self._bots_wait():
            reply.refuse(screen_words.BOTS_WAIT)
        elif reply.prompt.kind != ASIDE:
            self._on_reply(reply)
        elif question is not None:
            self.open_menu(seat, lambda menu: menu.bots_aside(question))
        else:
            self.open_menu(seat, lambda menu: menu.aside(self._power_is_possible()))
        self._follow_the_game()

    def _bots_wait(self) -> bool:
        """A bot that is turned away tries again."""
        if all(seat in self._bots for seat in self._menus):
            return False
        self._bots_wait_until = self._bots_wait_until or clock.now() + _BOTS_WAIT_MS
        return clock.now() < self._bots_wait_until

    def _finished_menus(self) -> list[Seat]:
        return [seat for seat, menu in self._menus.items() if menu.done()]

    def _follow_the_game(self) -> None:
        if not self.running:
            self._close()
        self._table.wake()

    def _close(self) -> None:
        """At once, even while some news is being told, so that nothing looks live which is not."""
        self._closed = True
        self.ask([])
        self._withdraw_offers(list(self._offers))
        while self._menus:
            self._menus.popitem()[1].cancel()
        self._table.wake()

    # The way in to claims and powers.

    def _make_offers(self) -> None:
        """A player's offer comes back only once what they said has been told, so that none can pile up."""
        for seat in self._moderator.present():
            if seat not in self._offers and seat not in self._menus:
                prompt = self._offer_to_bot(seat) if seat in self._bots else self._offer_to_person(seat)
                if prompt is not None:
                    self._offers[seat] = prompt
                    self._table.open(prompt, self._take)

    def _withdraw_offers(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            if seat in self._offers:
                self._table.close(self._offers.pop(seat))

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
        if not questions:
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
