"""Checks that the odds of Werewolf's smart bots can be believed. Figures are the village's share, in percent.

    python -m tools.odds_sweep [cards|presets|yardsticks] [--games 600] [--seats 7-16] [--seed 1] [--jobs N]

cards       A Werewolf in a Villager's place lowers the share, and a Seer or a Doctor raises it, in every
            deck of those cards. A step the other way fails if the two 95% intervals do not overlap.
presets     Every preset's share is from 35% to 65%, within its interval.
yardsticks  The bots beside the exact odds of random play, and of a Seer who is believed.

It exits 1 if a check fails.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import Final, NamedTuple

from engine.werewolf.deck import CLASSIC, PRESETS, SEATS
from tools.exact_odds import Seer, village_wins
from wolfmoot.odds.tally import Rate
from wolfmoot.odds.trial import Trial
from wolfmoot.odds.workers import cores

FAIR: Final = (0.35, 0.65)
# Three wolves at 8 seats, where one wrong hanging loses.
MOST_AGAINST_THREE: Final = 0.25
# The classic deck is as it was released up to here, whatever its odds.
RELEASED_SEATS: Final = 16


class Cards(NamedTuple):
    wolves: int
    seer: bool
    doctor: bool

    def __str__(self) -> str:
        return ",".join(["werewolf"] * self.wolves + ["seer"] * self.seer + ["doctor"] * self.doctor)


# Given the seats and some values of the option `deck`.
Measure = Callable[[int, Sequence[str]], list[Rate]]


def village_share(games: int, seed: int, seats: int, deck: str) -> Rate:
    """The same games as `wolfmoot odds` plays."""
    trial = Trial("werewolf", seats, games, "smart", seed, options={"deck": deck})
    return Rate.of(trial.play(trial.rules(), range(games)).won_by["village"] / games, games)


def wrong_steps(shares: Mapping[Cards, Rate]) -> Iterator[str]:
    for deck, rate in shares.items():
        better = deck._replace(wolves=deck.wolves - 1), deck._replace(seer=True), deck._replace(doctor=True)
        for other in better:
            if other in shares and shares[other].high < rate.low:
                yield f"{other} gives {shares[other].share:.0%}, but {deck} gives {rate.share:.0%}"


def check_cards(measure: Measure, sizes: range) -> Iterator[str]:
    print(_row("Seats", "Wolves", "Neither", "Doctor", "Seer", "Both"))
    for seats in sizes:
        shares: dict[Cards, Rate] = {}
        for wolves in range(1, (seats + 1) // 2):
            decks = [Cards(wolves, seer, doctor) for seer, doctor in product((False, True), repeat=2)]
            rates = measure(seats, list(map(str, decks)))
            shares.update(zip(decks, rates, strict=True))
            print(_row(seats, wolves, *[rate.share for rate in rates]), flush=True)
        yield from (f"at {seats} seats, {step}" for step in wrong_steps(shares))
        if seats == 8 and (share := shares[Cards(3, True, False)].share) >= MOST_AGAINST_THREE:
            yield f"three wolves at 8 seats leave a village with a Seer {share:.0%}"


def check_presets(measure: Measure, sizes: range) -> Iterator[str]:
    print(_row("Seats", *PRESETS))
    for seats in sizes:
        rates = measure(seats, list(PRESETS))
        print(_row(seats, *[rate.share for rate in rates]), flush=True)
        for preset, rate in zip(PRESETS, rates, strict=True):
            is_tuned = preset != CLASSIC or seats > RELEASED_SEATS
            if is_tuned and (rate.high < FAIR[0] or rate.low > FAIR[1]):
                yield f"at {seats} seats, {preset} gives {rate.share:.0%}"


def show_yardsticks(measure: Measure, sizes: range) -> Iterator[str]:
    print(_row("", "", "No Seer:", "", "A Seer:"))
    print(_row("Seats", "Wolves", "exact", "bots", "known", "bots", "hidden"))
    for seats, wolves in product(sizes, (2, 3)):
        if 2 * wolves < seats:
            plain, seeing = measure(seats, [str(Cards(wolves, seer, False)) for seer in (False, True)])
            random, known, hidden = (float(village_wins(seats, wolves, seer)) for seer in Seer)
            print(_row(seats, wolves, random, plain.share, known, seeing.share, hidden), flush=True)
    yield from ()


CHECKS: Final = {"cards": check_cards, "presets": check_presets, "yardsticks": show_yardsticks}


def _row(*cells: object) -> str:
    return "".join(f"{100 * cell:>11.0f}" if isinstance(cell, float) else f"{cell!s:>11}" for cell in cells)


def _sizes(text: str) -> range:
    first, _, last = text.partition("-")
    if not (first + last).isdecimal() or not SEATS[0] <= int(first or 0) <= int(last or first) <= SEATS[-1]:
        raise argparse.ArgumentTypeError(
            f"give a number or a range within {SEATS[0]}-{SEATS[-1]}, not {text!r}"
        )
    return range(int(first), int(last or first) + 1)


def main(args: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.odds_sweep", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("check", nargs="?", choices=CHECKS, default="cards", help="Default: cards.")
    parser.add_argument("--games", type=int, default=600, help="For each deck. Default: 600.")
    parser.add_argument("--seats", type=_sizes, help="Default: 7-16, or 7-40 for the presets.")
    parser.add_argument("--seed", type=int, default=1, help="Default: 1.")
    parser.add_argument("--jobs", type=int, default=cores(), help="Default: one for each core.")
    flags = parser.parse_args(args)
    if min(flags.games, flags.jobs) < 1:
        parser.error("--games and --jobs take a number from 1 up")
    sizes = flags.seats or range(7, SEATS.stop if flags.check == "presets" else 17)
    with ProcessPoolExecutor(flags.jobs) as pool:

        def measure(seats: int, decks: Sequence[str]) -> list[Rate]:
            play = partial(village_share, flags.games, flags.seed, seats)
            return list(pool.map(play, decks) if flags.jobs > 1 else map(play, decks))

        faults = list(CHECKS[flags.check](measure, sizes))
    for fault in faults:
        print(f"FAILED: {fault}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
