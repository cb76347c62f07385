import argparse
import secrets
import sys
from collections import Counter
from dataclasses import replace
from typing import Any, Final

from tools import kill_test
from tools.kill_test.evenings import Evenings
from tools.kill_test.plants import PLANTS
from tools.kill_test.rounds import Rounds
from tools.kill_test.variants import EVENING_VARIANTS, GAME_VARIANTS
from tools.shares import divide

GAMES: Final = "games"
EVENINGS: Final = "evenings"
MOST_FRUITLESS: Final = 10


def main(args: list[str] | None = None) -> int:
    flags = _flags(args)
    seed = secrets.randbelow(1_000_000) if flags.seed is None else flags.seed
    games, evenings = Rounds(seed, flags.plant, varied=True), Evenings(seed, flags.plant, flags.overlook)
    print(f"Seed {seed}", flush=True)
    for (half, variant), kills in _divided(flags).items():
        _play(replace(games if half == GAMES else evenings, variant=variant), kills, half)
    if (tally := games.tally).games:
        print(f"\n{tally.kills} kills in {tally.games} games")
        _list(Counter({f"in {game} on {table}": count for (game, table), count in tally.tables.items()}))
        _list(tally.places)
        print(f"{tally.acknowledged} acknowledged moves were looked for after a kill.")
    if (counted := evenings.tally).evenings:
        print(f"\n{counted.kills} kills in {counted.evenings} evenings")
        _list(counted.places)
        _list(Counter({f"with {game} on the pages": count for game, count in counted.games.items()}))
        _list(counted.notes)
        asked = ", ".join(f"{count} {request}" for request, count in counted.requests.most_common())
        print(f"Besides the players' moves, the pages sent: {asked}.")
        print(f"{counted.pages} pages were compared after a kill.")
    faults = len(tally.faults) + len(counted.faults)
    print(f"\nFaults: {faults}." + "".join(f" Overlooked: {field}." for field in flags.overlook))
    return 1 if faults else 0


def _flags(args: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m tools.kill_test",
        description=kill_test.__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("--rounds", type=int, default=200, help="How many kills in all. Default: 200.")
    parser.add_argument("--seed", type=int, help="Default: a fresh one, which is printed.")
    parser.add_argument("--only", choices=(GAMES, EVENINGS), help="Default: half of the kills in each.")
    parser.add_argument(
        "--variant", choices=EVENING_VARIANTS, action="append", help="Only this one. May be repeated."
    )
    parser.add_argument("--plant", choices=PLANTS, default="", help="A fault for the checks to find.")
    parser.add_argument(
        "--overlook",
        metavar="FIELD",
        action="append",
        default=[],
        help="Let this field of the pages differ too, such as log.remarks, to see what else does.",
    )
    flags = parser.parse_args(args)
    if flags.rounds < 1:
        parser.error(f"--rounds takes a number from 1 up, not {flags.rounds}")
    if not _divided(flags):
        parser.error(f"--variant {flags.variant[0]} has no {flags.only}")
    return flags


def _divided(flags: argparse.Namespace) -> dict[tuple[str, str], int]:
    """How many kills fall in each half, and in each variant of it."""
    shares = {
        half: {name: it.share for name, it in variants.items() if name in (flags.variant or variants)}
        for half, variants in ((GAMES, GAME_VARIANTS), (EVENINGS, EVENING_VARIANTS))
        if flags.only in (None, half)
    }
    halves = divide(flags.rounds, {half: 1 for half in shares if shares[half]})
    return {(half, name): n for half in halves for name, n in divide(halves[half], shares[half]).items()}


def _play(rounds: Rounds | Evenings, more: int, what: str) -> None:
    tally, fruitless, wanted = rounds.tally, 0, rounds.tally.kills + more
    # A table that cannot even start would never be killed.
    while tally.kills < wanted and fruitless < MOST_FRUITLESS:
        kills, faults = tally.kills, len(tally.faults)
        rounds.play_next(wanted - kills)
        for fault in tally.faults[faults:]:
            print(f"FAULT in {fault}", flush=True)
        fruitless += tally.kills == kills and len(tally.faults) > faults
        if tally.kills // 20 > kills // 20:
            print(f"{tally.kills} kills in {what} so far", flush=True)


def _list(counts: Counter[Any]) -> None:
    for what, count in sorted(counts.items()):
        print(f"{count:6} {what}")


if __name__ == "__main__":
    sys.exit(main())
