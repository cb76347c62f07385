"""How even a deck is when bots play it, and the one change that would even it most.

This takes seconds, so it is run as a process of its own: a `Job` comes in, and `Findings` go out a line each.
"""

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, redirect_stdout
from functools import cache, partial
from itertools import count, starmap
from math import log, sqrt
from typing import Any

import msgspec

from engine.werewolf.catalogue import Roles, roles_in
from engine.werewolf.deck import FILLER, fault, seats_for, spare_count
from engine.werewolf.sides import VILLAGE, WOLVES

# The odds are final after so many games.
GAMES = 600
CORES = 2
# Work is counted in units, of fewer games at a larger table. The odds are shown after each core's batch.
BATCH = 3
# Changes are tried in heats: so many of the best so far, for so many units each.
HEATS = ((6, 4), (2, 6))
# Roughly what one point of a role's `weight` does to the village's odds.
LOG_ODDS_OF_A_POINT = 0.13
# A deck is lopsided when one of these is more than TOLERANCE over its limit: the share of the games that the
# village or the wolves win, the share that they win of those which either wins, and any other side's share.
TOLERANCE, MAIN_SHARE, HEAD_TO_HEAD, OTHER_SHARE = 0.15, 0.5, 0.6, 0.3

Wins = Mapping[str, int]
Batch = tuple[Sequence[str], int, int]
Play = Callable[[Sequence[str], int, int], Wins]
PlayEach = Callable[[Play, Iterable[Batch]], Iterable[Wins]]
WinsOf = Callable[[Sequence[Sequence[str]], int], list[Wins]]
# A role, and how its count changes.
Change = tuple[str, int]


class Job(msgspec.Struct, frozen=True):
    """`deck` is whole, with its Villagers."""

    deck: tuple[str, ...]
    options: dict[str, Any]
    packs: tuple[str, ...] = ()


class Advice(msgspec.Struct, frozen=True):
    role: str
    by: int
    wins: dict[str, int]


class Findings(msgspec.Struct, frozen=True):
    """`wins` are by side. `favoured` is the side that wins too often, once enough games have been played."""

    wins: dict[str, int] = {}
    favoured: str = ""
    advice: Advice | None = None
    done: bool = False


def changed(deck: Sequence[str], role: str, by: int, roles: Roles) -> list[str]:
    """The roles besides Villagers, with one more or fewer of one. Masons come and go as a pair."""
    copies, fewest = deck.count(role), roles[role].fewest
    copies = max(copies + 1, fewest) if by > 0 else (copies - 1) * (copies > fewest)
    return [*(each for each in deck if each not in (role, FILLER)), *[role] * copies]


def imbalance(wins: Wins) -> tuple[float, str]:
    """How far from even it is, and in whose favour."""
    village, wolves, games = wins.get(VILLAGE, 0), wins.get(WOLVES, 0), sum(wins.values())
    most, leader = (village, VILLAGE.id) if village > wolves else (wolves, WOLVES.id)
    lead = max(most / games - MAIN_SHARE, most / max(1, village + wolves) - HEAD_TO_HEAD)
    others = {side: won for side, won in wins.items() if side not in (VILLAGE, WOLVES, "")}
    return max([(lead, leader), *((won / games - OTHER_SHARE, side) for side, won in others.items())])


def study(deck: Sequence[str], roles: Roles, play: Play, each: PlayEach = starmap) -> Iterator[Findings]:
    """`play` is given a deck, a number of games and a seed. `each` may run several such calls at once.

    Odds come early and are then refined. Advice comes as soon as the deck is clearly lopsided.
    """
    seeds, unit = count(1), _games_in_a_unit(seats_for(deck, roles))

    def wins_of(decks: Sequence[Sequence[str]], units: int) -> list[Wins]:
        return list(each(play, [(it, units * unit, next(seeds)) for it in decks]))

    wins = Counter(play(deck, BATCH * unit, 0))
    advised, advice = False, None
    yield Findings(dict(wins))
    while True:
        for more in wins_of([deck] * CORES, BATCH):
            wins.update(more)
        done = wins.total() >= GAMES
        favoured = _favoured(wins, beyond_doubt=not (done or advised))
        if favoured and not advised:
            yield Findings(dict(wins), favoured)
            advised, advice = True, _best_change(deck, roles, wins_of, wins)
        yield Findings(dict(wins), favoured, advice if favoured else None, done)
        if done:
            return


def _games_in_a_unit(seats: int) -> int:
    """About a tenth of a second's worth on a laptop. Both a day's votes and the days grow with the seats."""
    return round(100 / (1.5 + 0.02 * seats**2))


def _favoured(wins: Wins, beyond_doubt: bool) -> str:
    """The side that wins too often, if any. `beyond_doubt` asks for a standard error to spare."""
    off, side = imbalance(wins)
    return side if off > TOLERANCE + beyond_doubt * 0.5 / sqrt(sum(wins.values())) else ""


def _best_change(deck: Sequence[str], roles: Roles, wins_of: WinsOf, now: Wins) -> Advice | None:
    decks = _neighbours(deck, roles)
    wins: dict[Change, Counter[str]] = {change: Counter() for change in _likeliest_first(decks, roles, now)}
    for entrants, units in HEATS:
        wins = dict([*wins.items()][:entrants])
        for so_far, more in zip(wins.values(), wins_of([decks[it] for it in wins], units), strict=True):
            so_far.update(more)
        wins = dict(sorted(wins.items(), key=lambda each: imbalance(each[1])[0]))
    helpful = [(change, won) for change, won in wins.items() if imbalance(won)[0] < imbalance(now)[0]]
    return next((Advice(role, by, dict(won)) for (role, by), won in helpful), None)


def _likeliest_first(changes: Iterable[Change], roles: Roles, now: Wins) -> list[Change]:
    """Games are dear, so only the changes whose weight comes nearest to what is missing are tried."""
    missing = log((now.get(WOLVES, 0) + 1) / (now.get(VILLAGE, 0) + 1)) / LOG_ODDS_OF_A_POINT
    favoured = imbalance(now)[1]

    def miss(change: Change) -> tuple[bool, float]:
        role, by = roles[change[0]], change[1]
        weakens_a_third_side = by < 0 and role.side == favoured and favoured not in (VILLAGE, WOLVES)
        return not weakens_a_third_side, abs(by * role.weight - missing)

    return sorted(changes, key=miss)


def _neighbours(deck: Sequence[str], roles: Roles) -> dict[Change, list[str]]:
    """Every playable deck that is one change away."""
    found, seats = {}, seats_for(deck, roles)
    for id, role in roles.items():
        for by in (1, -1) * (id != FILLER):
            named = changed(deck, id, by, roles)
            whole = named + [FILLER] * (seats + spare_count(named, roles) - len(named))
            more = named.count(id) - deck.count(id)
            # Evening a game must not bring a new side into it, or shut out seats that have no screen.
            is_plain = by < 0 or (role.side in (VILLAGE, WOLVES) and not role.needs_screens)
            if more and is_plain and seats_for(whole, roles) == seats and not fault(whole, roles):
                found[id, more] = whole
    return found


@cache
def _roles(packs: tuple[str, ...]) -> Roles:
    from controller.config.packs import load_packs

    return roles_in(load_packs(packs))


def _play(job: Job, deck: Sequence[str], games: int, seed: int) -> Wins:
    from engine.werewolf.odds import bots_odds

    with redirect_stdout(sys.stderr):  # A pack may print.
        return bots_odds(deck, job.options, _roles(job.packs), games, seed)


def main() -> None:
    import multiprocessing

    if hasattr(os, "nice"):
        os.nice(10)
    job, out = msgspec.json.decode(sys.stdin.buffer.read(), type=Job), sys.stdout.buffer
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        # Started after the first odds, so as not to delay them. If this is killed, its workers end too.
        pool = cache(lambda: stack.enter_context(multiprocessing.get_context("spawn").Pool(CORES)))

        def each(play: Play, batches: Iterable[Batch]) -> list[Wins]:
            return pool().starmap(play, batches, chunksize=1)

        for findings in study(job.deck, _roles(job.packs), partial(_play, job), each):
            out.write(msgspec.json.encode(findings) + b"\n")
            out.flush()


if __name__ == "__main__":
    main()
