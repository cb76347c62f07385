"""What Werewolf's smart bots cost, and how long the deck builder waits for them."""

import asyncio
import time
from collections.abc import Callable
from typing import Final

from controller.games.werewolf.deck_balance import Job
from controller.games.werewolf.deck_worker import Worker
from engine.errors import BadInput
from engine.werewolf.deck import CLASSIC, PRESETS, resolve
from wolfmoot.bench.figure import Figure
from wolfmoot.odds import workers
from wolfmoot.odds.trial import BATCH, Trial

SEATS: Final = 16
MOST_RANDOM_GAMES: Final = 50
MOST_SECONDS: Final = 10
FIRST_ODDS_SECONDS: Final = 1
ADVICE_SECONDS: Final = 5
# By seats, decks that have too many wolves, and so get advice.
LOPSIDED: Final = {
    12: "seer doctor hunter" + " werewolf" * 5,
    40: "seer doctor hunter" + " werewolf" * 7,
}


def measure(rounds: int = 6, games: int = 1000) -> list[Figure]:
    cost = _smart_game_in_random_games(rounds)
    figures = [Figure.at_most("Bots: a smart game of 16 seats", cost, "random games", MOST_RANDOM_GAMES)]
    for preset in (name for name in PRESETS if name != CLASSIC):
        trial = Trial("werewolf", SEATS, games, "smart", 1, options={"deck": preset})
        began = time.perf_counter()
        workers.run(trial, trial.rules(), jobs=2)
        name = f"Bots: {games:,} games of {preset}, on two cores"
        figures.append(Figure.at_most(name, time.perf_counter() - began, "s", MOST_SECONDS))
    return figures + deck_builder()


def deck_builder() -> list[Figure]:
    figures = []
    for seats, roles in LOPSIDED.items():
        odds, advice = asyncio.run(_time_the_deck_builder(Job(resolve(roles.split(), seats), {})))
        figures.append(
            Figure.at_most(f"Deck builder: first odds, {seats} seats", odds, "s", FIRST_ODDS_SECONDS)
        )
        figures.append(Figure.at_most(f"Deck builder: advice, {seats} seats", advice, "s", ADVICE_SECONDS))
    return figures


async def _time_the_deck_builder(job: Job) -> tuple[float, float]:
    """The seconds from a change of deck to its first odds, and to its advice."""
    changed, began = asyncio.Event(), time.perf_counter()
    worker = Worker(job, changed.set)

    async def wait_for(is_there: Callable[[], object]) -> float:
        while not is_there():
            if worker.findings.done:
                raise BadInput("the deck builder gave no advice for a lopsided deck")
            await changed.wait()
            changed.clear()
        return time.perf_counter() - began

    try:
        return await wait_for(lambda: worker.findings.wins), await wait_for(lambda: worker.findings.advice)
    finally:
        worker.stop()


def _smart_game_in_random_games(rounds: int) -> float:
    """Short rounds take turns, so that whatever else the machine does falls on both alike."""
    games, seconds = {"smart": BATCH, "random": 10 * BATCH}, {"smart": 0.0, "random": 0.0}
    for seed in range(rounds):
        for bots, count in games.items():
            trial = Trial("werewolf", SEATS, count, bots, seed)
            seconds[bots] += trial.play(trial.rules(), range(count)).cpu_seconds / count
    return seconds["smart"] / seconds["random"]
