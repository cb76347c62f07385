import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from tools import monkey
from tools.monkey import try_game
from tools.monkey.variants import VARIANTS
from tools.shares import divide


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.monkey", description=monkey.__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--games", type=int, default=1000, help="how many in all")
    parser.add_argument("--pins", type=int, default=20, help="how many of them go through the pins")
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="only this one; may be repeated")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="how many processes; by default, one a core")
    given = parser.parse_args()
    counts = divide(given.games, {name: VARIANTS[name].share for name in given.variant or VARIANTS})
    games = [(given.seed + n, name) for name, count in counts.items() for n in range(count)]
    with ProcessPoolExecutor(given.jobs) as pool:
        jobs = [pool.submit(try_game, seed, n < given.pins, name) for n, (seed, name) in enumerate(games)]
        results = [job.result() for job in jobs]
    faults = [result for result in results if isinstance(result, str)]
    deeds = sum(result for result in results if isinstance(result, int))
    print(
        *faults,
        ", ".join(f"{count} {name}" for name, count in counts.items()),
        f"{len(results)} games, {deeds} deeds of the monkey's, {len(faults)} crashes or dead ends",
        sep="\n",
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
