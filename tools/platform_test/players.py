"""A host and guests with no browser, who play over loopback by the phones' protocol."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from websockets.exceptions import ConnectionClosed

from engine.game import YES
from hardware.phones.messages import Answer, Hello, Join, Start
from tools.platform_test.checks import Progress
from tools.platform_test.table import Table
from tools.system_runs import Failed
from wolfmoot.bench.guests import Guest

# The host's choice in each kind of menu that can hold a game up.
GO_ON = {"resume": "resume", "pause": "go-on"}


class Players:
    """They keep their tokens, so they come back to a table that is started again on the same port."""

    def __init__(self, table: Table, names: tuple[str, ...]) -> None:
        self.host = Guest(table, Hello("host", token=table.host_token))
        self.phones = {name: Guest(table, Hello("seat", table.code)) for name in names}
        self.progress = Progress()
        self._random, self._sent = Random(1), 0
        self._taken: set[tuple[str, int]] = set()

    @property
    def public(self) -> Any:
        return self.host.screen["public"]

    def answers_taken(self) -> list[int]:
        return [sum(who == name for who, _ in self._taken) for name in self.phones]

    def phase(self) -> str:
        """Empty, unless every page shows the same one."""
        phases = {page.screen["public"]["table"]["phase"] for page in (self.host, *self.phones.values())}
        return str(phases.pop()) if len(phases) == 1 else ""

    def cards(self) -> dict[str, tuple[int, str | None]]:
        """Each seated guest's seat and card, as their own page has them. The dead have no card."""
        return {
            screen["name"]: (own["seat"], (own["table"]["own_card"] or {}).get("id"))
            for screen in (phone.screen for phone in self.phones.values())
            if (own := screen["own"])
        }

    async def connect(self) -> None:
        for page in (self.host, *self.phones.values()):
            await page.open()

    def disconnect(self) -> None:
        for page in (self.host, *self.phones.values()):
            page.close()

    async def start(self) -> None:
        for name, phone in self.phones.items():
            await _join(phone, name)
        await self.host.send(Start())

    async def play_until(self, table: Table, done: Callable[[], object]) -> None:
        while not done():
            table.program.check_running()
            self.progress.note(self.public["table"]["phase"] or self.public["stage"])
            try:
                await self._go_on()
                for name, phone in self.phones.items():
                    await self._answer(name, phone)
            except ConnectionClosed as closed:
                raise table.program.failure(f"the table has closed a page's socket: {closed}") from None
            await asyncio.sleep(0.2)

    async def _go_on(self) -> None:
        if menu := self.host.ask(*GO_ON):
            await self.host.send(Answer(menu["number"], GO_ON[menu["kind"]]))

    async def _answer(self, name: str, phone: Guest) -> None:
        self._taken |= {(name, it["id"]) for it in phone.screen["receipts"] if it["outcome"] == "taken"}
        asks = (phone.screen["own"] or {"asks": ()})["asks"]
        if ask := next((it for it in asks if it["answer"] is None and not it["aside"]), None):
            self._sent += 1
            await phone.send(Answer(ask["number"], eager_answer(ask, self._random), self._sent))


def eager_answer(ask: Any, random: Random) -> int | str:
    """Yes where there is a Yes, so that trials end in a death, and otherwise any player on offer."""
    choices = [it for it in ask["choices"] if not it["barred"]]
    if ask["style"] in ("hold", "both") or not choices:
        return YES
    players = [it for it in choices if it["seat"]]
    value: int | str = (random.choice(players) if players else choices[0])["value"]
    return value


async def _join(phone: Guest, name: str) -> None:
    await phone.send(Join(name))
    with suppress(TimeoutError):
        await phone.until(lambda: phone.screen["own"] or phone.screen["notice"])
    if not phone.screen["own"]:
        raise Failed(f"{name} got no seat: {phone.screen['notice']}")
