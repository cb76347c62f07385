"""What a vote costs in Werewolf, early in a game and very late.

A vote is a whole trial: the accusation, the second, the defence, every ballot and the result. Its cost is the
bytes that a phone reads from its socket, frames and pongs and all, at the phone that reads most. The earlier
votes are put straight into the saved game. Each figure is the median of a few trials.
"""

import asyncio
import shutil
from pathlib import Path
from statistics import median
from typing import NamedTuple

from controller.match.match import Match
from controller.storage import Store
from engine.game import NO
from engine.games import rules_for
from wolfmoot.bench.figure import Figure
from wolfmoot.bench.pages import Pages, hold_trial, resumed, save_game, skip_until

FEW = 3
MOST_KB = 20
# Pongs and captions fall as the real clock has them, so "no more" allows for this much noise.
MOST_GROWTH = 1.02
_TURNS = ("nominate", "second", "defend", "vote")


class Cost(NamedTuple):
    kb: float
    cpu_ms: float


def measure(folder: Path, many: int = 3000, trials: int = 5) -> list[Figure]:
    save_game(folder / "early", "werewolf", "accuse")
    shutil.copytree(folder / "early", folder / "late")
    early = asyncio.run(_cost_after(folder / "early", FEW, trials))
    late = asyncio.run(_cost_after(folder / "late", many, trials))
    return [
        Figure.at_most(f"A vote, to each phone, after {FEW}", early.kb, "KB", MOST_KB),
        Figure.at_most(f"A vote, to each phone, after {many:,}", late.kb, "KB", MOST_KB),
        Figure.at_most(f"A vote, after {many:,} against {FEW}", late.kb / early.kb, "times", MOST_GROWTH),
        Figure(f"A vote, the table's CPU, after {FEW}", early.cpu_ms, "ms"),
        Figure(f"A vote, the table's CPU, after {many:,}", late.cpu_ms, "ms"),
    ]


def add_votes(store: Store, count: int) -> None:
    """Add trials to the unfinished game. All vote No, so it stays on the same day."""
    saved = store.unfinished()
    assert saved is not None
    match = Match.resume(store, saved, rules_for(saved.setup.game, saved.setup.options))
    for kind in _TURNS * count:
        while match.game.turn is None:
            match.proceed()
        question = next(each for each in match.game.questions if each.kind == kind)
        for seat in question.seats if kind == "vote" else question.seats[:1]:
            question = next(each for each in match.game.questions if each.kind == kind)
            match.answer(question.number, seat, NO if kind == "vote" else question.options_for(seat)[0])
        if match.game.turn is not None and match.game.turn.kind == kind:
            match.close()


async def _cost_after(folder: Path, votes: int, trials: int) -> Cost:
    with Store.open(folder, threaded=True) as store:
        add_votes(store, votes)
    async with resumed(folder) as pages:
        # The first is not counted: it has the words of the resumed game, and the long form of each line.
        costs = [await _cost(pages) for _ in range(1 + trials)][1:]
    return Cost(*map(median, zip(*costs, strict=True)))


async def _cost(pages: Pages) -> Cost:
    before, cpu = [phone.bytes_received for phone in pages.phones], (await pages.table.usage())["cpu"]
    await hold_trial(pages)
    await skip_until(pages, "accuse")
    await asyncio.sleep(0.2)
    most = max(phone.bytes_received - it for phone, it in zip(pages.phones, before, strict=True))
    return Cost(most / 1000, 1000 * ((await pages.table.usage())["cpu"] - cpu))
