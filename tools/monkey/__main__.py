import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice

from tools import monkey
from tools.monkey import TABLES, WITH_PHONES, try_game
from tools.monkey.crowd import try_crowded_game
from tools.monkey.decks import try_deck_game


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.monkey", description=monkey.__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--pins", type=int, default=20, help="how many of them go through the pins")
    parser.add_argument("--decks", type=int, default=100, help="how many more games have saved decks")
    parser.add_argument("--sharing", type=int, default=200, help="how many more games have shared phones")
    parser.add_argument("--crowds", type=int, default=20, help="how many more games have over 16 guests")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="how many processes; by default, one a core")
    given = parser.parse_args()
    jobs = [(given.seed + n, n < given.pins, False) for n in range(given.games)]
    with_phones = (seed for seed in count(given.seed) if seed % len(TABLES) in WITH_PHONES)
    jobs += [(seed, False, True) for seed in islice(with_phones, given.sharing)]
    with ProcessPoolExecutor(given.jobs) as pool:
        results = list(pool.map(try_game, jobs))
        results += pool.map(try_deck_game, range(given.seed, given.seed + given.decks))
        results += pool.map(try_crowded_game, range(given.seed, given.seed + given.crowds))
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
