import argparse
import secrets
import sys
from collections import Counter
from dataclasses import replace
from typing import Any, Final

from engine.game import MOST_SEATS
from tools import kill_test
from tools.kill_test.evenings import Evenings
from tools.kill_test.plants import PLANTS
from tools.kill_test.rounds import Rounds

GAMES: Final = "games"
EVENINGS: Final = "evenings"
MOST_FRUITLESS: Final = 10


def main(args: list[str] | None = None) -> int:
    flags = _flags(args)
    seed = secrets.randbelow(1_000_000) if flags.seed is None else flags.seed
    in_evenings = {GAMES: 0, EVENINGS: flags.rounds}.get(flags.only, flags.rounds // 2)
    games, evenings = Rounds(seed, flags.plant, varied=True), Evenings(seed, flags.plant, flags.overlook)
    print(f"Seed {seed}", flush=True)
    _play(games, flags.rounds - in_evenings, GAMES)
    _play(evenings, in_evenings, EVENINGS)
    for rounds, what in ((replace(games, own_cards=True), GAMES), (replace(evenings, decks=True), EVENINGS)):
        _play(rounds, rounds.tally.kills * 11 // 10, what)
    _play(replace(games, fewest_seats=17, most_seats=MOST_SEATS), games.tally.kills * 21 // 20, GAMES)
    _play(replace(evenings, crowd=True), evenings.tally.kills * 11 // 10, EVENINGS)
    _play(replace(evenings, ghosts=True), evenings.tally.kills * 11 // 10, EVENINGS)
    _play(replace(evenings, sharing=True), evenings.tally.kills * 5 // 4, EVENINGS)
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
    parser.add_argument("--rounds", type=int, default=200, help="How many kills. Default: 200.")
    parser.add_argument("--seed", type=int, help="Default: a fresh one, which is printed.")
    parser.add_argument("--only", choices=(GAMES, EVENINGS), help="Default: half of the kills in each.")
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
    return flags


def _play(rounds: Rounds | Evenings, wanted: int, what: str) -> None:
    tally, fruitless = rounds.tally, 0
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
