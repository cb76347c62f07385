"""Spreads a trial over processes. How it is split makes no difference to the result."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Final

from engine.errors import BadInput
from engine.rules import Rules
from wolfmoot.odds.tally import Tally
from wolfmoot.odds.trial import BATCH, Trial

# Enough for a smooth progress bar, and for the workers to finish together.
_MOST_SHARES: Final = 400
# Windows can wait on no more.
_MOST_JOBS: Final = 61

# In a worker: the rules, built once, since a card pack's code should run only once in a process.
_rules: list[Rules] = []


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def run(trial: Trial, rules: Rules, jobs: int, advance: Callable[[int], None] = lambda games: None) -> Tally:
    """`rules` is `trial.rules()`. `advance` is told of each share of games as it is done."""
    size = BATCH * -(-trial.games // (BATCH * _MOST_SHARES))
    shares = [range(first, min(first + size, trial.games)) for first in range(0, trial.games, size)]
    total = Tally()

    def take(tally: Tally) -> None:
        total.add(tally)
        advance(tally.games)

    jobs = min(jobs, len(shares), _MOST_JOBS)
    if jobs > 1:
        _farm_out(trial, shares, jobs, take)
    else:
        for share in shares:
            take(trial.play(rules, share))
    return total


def _farm_out(trial: Trial, shares: list[range], jobs: int, take: Callable[[Tally], None]) -> None:
    strangers = set(multiprocessing.active_children())
    # Spawn is the one start method that every system has, and is safe beside the progress bar's thread.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            with _deaf_to_ctrl_c():
                futures = [pool.submit(_play, trial, share) for share in shares]
            for future in as_completed(futures):
                take(future.result())
        except BrokenProcessPool:
            raise BadInput("a worker process died, perhaps for want of memory; try fewer --jobs") from None
        except BaseException:
            # Otherwise the pool would wait for every share to be played.
            for worker in set(multiprocessing.active_children()) - strangers:
                worker.terminate()
            raise


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started inside inherit this, so an early Ctrl-C cannot make each print a traceback."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(trial: Trial, share: range) -> Tally:
    if not _rules:
        _rules.append(trial.rules())
    return trial.play(_rules[0], share)
