"""Phones, the board and the host's page, at a `wolfmoot host` that has resumed a saved game."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from controller.storage import Store
from engine.game import NO, YES
from hardware.phones.messages import Answer, Hello, Skip
from sim.phones.network import kept_tokens
from sim.plan import PHONES, Plan
from wolfmoot.bench import children
from wolfmoot.bench.guests import Guest, HostProcess

HOST = "wolfmoot.bench.child.host"
SEATS = 16
random = Random(0)

# When something began and ended, by `time.monotonic`.
Span = tuple[float, float]


class Pages(NamedTuple):
    table: HostProcess
    host: Guest
    phones: list[Guest]


def save_game(folder: Path, game: str, kind: str, seats: int = SEATS) -> None:
    """Play on virtual time until a prompt of this kind opens."""
    plan = Plan(game, seats, PHONES, bots="pass", seed=1, dealing="table", laptop=True)
    children.save_game(folder, plan, lambda table: table.asking(kind))


@asynccontextmanager
async def resumed(folder: Path, languages: Sequence[str] = ("en",)) -> AsyncIterator[Pages]:
    """The phones take the `languages` in turn, and the table has the first."""
    with Store.open(folder, threaded=False) as store:
        tokens = [token for _, token in sorted(kept_tokens(store).items())]
    with children.started(HOST, folder, "--language", languages[0]) as child:
        table = HostProcess(child)
        host, board = (
            Guest(table, Hello("host", token=table.host_token)),
            Guest(table, Hello("board", table.code)),
        )
        phones = [
            Guest(table, Hello("seat", token=token, language=it))
            for token, it in zip(tokens, cycle(languages))
        ]
        try:
            for page in (host, board, *phones):
                await page.open()
            yield Pages(table, host, phones)
        finally:
            for page in (host, board, *phones):
                page.close()


async def skip_until(pages: Pages, *kinds: str) -> tuple[Guest, Any]:
    """Cut the speech short until a phone is asked one of these, and return that phone and its prompt."""
    async with asyncio.timeout(120):
        while True:
            for phone in pages.phones:
                if ask := phone.ask(*kinds):
                    return phone, ask
            menu = pages.host.ask("resume")
            await pages.host.send(Answer(menu["number"], "resume") if menu else Skip())
            await asyncio.sleep(0.1)


async def tap(phone: Guest, ask: Any, value: int | str, shown: Callable[[], object]) -> Span:
    """Answer a prompt, and time it until the phone's screen has `shown` the result."""
    await asyncio.sleep(random.uniform(0.03, 0.07))
    began = time.monotonic()
    await phone.send(Answer(ask["number"], value, random.randrange(1, 2**30)))
    await phone.until(shown)
    return began, phone.came_at


async def hold_trial(pages: Pages, within: float = 0) -> list[Span]:
    """One trial. All vote No, so the game lasts as long as it is needed.

    They vote one after another, or else at random `within` so many seconds.
    """
    for kind in ("accuse", "nominate", "second", "defend"):
        phone, ask = await skip_until(pages, kind)
        await phone.send(Answer(ask["number"], ask["choices"][0]["value"] if ask["choices"] else YES))
    await skip_until(pages, "vote")
    await asyncio.sleep(0.1)

    async def vote(phone: Guest) -> Span:
        await asyncio.sleep(random.uniform(0, within))
        return await tap(
            phone, phone.ask("vote"), NO, lambda: (phone.ask("vote") or {"answer": NO})["answer"]
        )

    voters = [phone for phone in pages.phones if phone.ask("vote")]
    return await asyncio.gather(*map(vote, voters)) if within else [await vote(phone) for phone in voters]
