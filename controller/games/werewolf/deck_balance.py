"""How even a deck is when bots play it, and the one change that would even it most.

This takes seconds, so it is run as a process of its own: a `Job` comes in, and `Findings` go out a line each.
"""

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any

import msgspec

from engine.werewolf.catalogue import Roles, roles_in
from engine.werewolf.deck import FILLER, fault
from engine.werewolf.sides import VILLAGE, WOLVES

# The odds are shown after each of these batches of games.
BATCHES = (100, 200, 300)
# Changes are tried in heats: so many games each, after which so many are kept.
HEATS = ((30, 6), (70, 2), (200, 1))
# A deck is lopsided when one of these is more than TOLERANCE over its limit: the share of the games that the
# village or the wolves win, the share that they win of those which either wins, and any other side's share.
TOLERANCE, MAIN_SHARE, HEAD_TO_HEAD, OTHER_SHARE = 0.15, 0.5, 0.6, 0.3

Wins = Mapping[str, int]
Play = Callable[[Sequence[str], int, int], Wins]


class Job(msgspec.Struct, frozen=True):
    """`deck` has one role a seat."""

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
    count, fewest = deck.count(role), roles[role].fewest
    count = max(count + 1, fewest) if by > 0 else (count - 1) * (count > fewest)
    return [*(each for each in deck if each not in (role, FILLER)), *[role] * count]


def imbalance(wins: Wins) -> tuple[float, str]:
    """How far from even it is, and in whose favour."""
    village, wolves, games = wins.get(VILLAGE, 0), wins.get(WOLVES, 0), sum(wins.values())
    most, leader = (village, VILLAGE.id) if village > wolves else (wolves, WOLVES.id)
    lead = max(most / games - MAIN_SHARE, most / max(1, village + wolves) - HEAD_TO_HEAD)
    others = {side: won for side, won in wins.items() if side not in (VILLAGE, WOLVES, "")}
    return max([(lead, leader), *((won / games - OTHER_SHARE, side) for side, won in others.items())])


def study(deck: Sequence[str], roles: Roles, play: Play) -> Iterator[Findings]:
    """`play` is given a deck, a number of games and a seed."""
    wins: Counter[str] = Counter()
    for seed, games in enumerate(BATCHES):
        if wins:
            yield Findings(dict(wins))
        wins.update(play(deck, games, seed))
    off, favoured = imbalance(wins)
    if off <= TOLERANCE:
        yield Findings(dict(wins), done=True)
        return
    yield Findings(dict(wins), favoured)
    advice = _best_change(deck, roles, play, favoured)
    helps = advice is not None and imbalance(advice.wins)[0] < off
    yield Findings(dict(wins), favoured, advice if helps else None, done=True)


def _best_change(deck: Sequence[str], roles: Roles, play: Play, favoured: str) -> Advice | None:
    # Games are dear, so a change that the role's weight says would help the favourite is not tried.
    towards = {VILLAGE.id: 1, WOLVES.id: -1}.get(favoured, 0)
    every = _neighbours(deck, roles)
    decks = {(id, by): it for (id, by), it in every.items() if towards * by * roles[id].weight <= 0} or every
    wins: dict[tuple[str, int], Counter[str]] = {change: Counter() for change in decks}
    for seed, (games, kept) in enumerate(HEATS, len(BATCHES)):
        for change, its_wins in wins.items():
            its_wins.update(play(decks[change], games, seed))
        wins = dict(sorted(wins.items(), key=lambda each: imbalance(each[1])[0])[:kept])
    return next((Advice(role, by, dict(won)) for (role, by), won in wins.items()), None)


def _neighbours(deck: Sequence[str], roles: Roles) -> dict[tuple[str, int], list[str]]:
    """Every playable deck that is one change away, by the role and how its count changes."""
    found = {}
    for id, role in roles.items():
        for by in (1, -1) * (id != FILLER):
            named = changed(deck, id, by, roles)
            whole, more = named + [FILLER] * (len(deck) - len(named)), named.count(id) - deck.count(id)
            # Evening a game must not bring a new side into it, or shut out seats that have no screen.
            is_plain = by < 0 or (role.side in (VILLAGE, WOLVES) and not role.needs_screens)
            if more and is_plain and len(whole) == len(deck) and not fault(whole, roles):
                found[id, more] = whole
    return found


def main() -> None:
    from controller.config.packs import load_packs
    from engine.werewolf.odds import bots_odds

    if hasattr(os, "nice"):
        os.nice(10)
    job, out = msgspec.json.decode(sys.stdin.buffer.read(), type=Job), sys.stdout.buffer
    with redirect_stdout(sys.stderr):  # A pack may print.
        roles = roles_in(load_packs(job.packs))

        def play(deck: Sequence[str], games: int, seed: int) -> Wins:
            return bots_odds(deck, job.options, roles, games, seed)

        for findings in study(job.deck, roles, play):
            out.write(msgspec.json.encode(findings) + b"\n")
            out.flush()


if __name__ == "__main__":
    main()
