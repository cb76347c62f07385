import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from tools import monkey
from tools.monkey import try_game
from tools.monkey.decks import try_deck_game


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.monkey", description=monkey.__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--pins", type=int, default=20, help="how many of them go through the pins")
    parser.add_argument("--decks", type=int, default=100, help="how many more games have saved decks")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="how many processes; by default, one a core")
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        results = list(pool.map(try_game, [(given.seed + n, n < given.pins) for n in range(given.games)]))
        results += pool.map(try_deck_game, range(given.seed, given.seed + given.decks))
    faults = [result for result in results if isinstance(result, str)]
    deeds = sum(result for result in results if isinstance(result, int))
    print(
        *faults,
        f"{len(results)} games, {deeds} deeds of the monkey's, {len(faults)} crashes or dead ends",
        sep="\n",
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
