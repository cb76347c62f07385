"""Bayes' rule over who is telling the truth, with no list of the ways to seat the wolves.

Under one guess at the true Seer, each seat has a weight, and a set of wolves is as likely as the product of
its weights. The sum over all sets of one size is a symmetric polynomial, which takes a pass for each wolf.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from operator import add, mul
from typing import Final, NamedTuple

from engine.events import Seat

# A guess that is less likely than this is not worth the time.
_NEGLIGIBLE: Final = 0.01


class Guess(NamedTuple):
    """That these seats, of all who might seem to, truly find wolves. `weights` are each seat's as a wolf."""

    seers: tuple[Seat, ...]
    likelihood: float
    weights: Sequence[float]


class Belief:
    """`wolf` is a chance by seat, and place 0 is unused. `seer` has the seats that some guess names."""

    def __init__(self, guesses: Sequence[Guess], wolves: int) -> None:
        self._guesses, self._wolves = guesses, wolves
        places = len(guesses[0].weights)
        wolves = min(wolves, max(places - guess.weights.count(0) for guess in guesses))
        sums = [_sums(guess.weights, wolves) for guess in guesses]
        odds = [guess.likelihood * its[-1][-1] for guess, its in zip(guesses, sums, strict=True)]
        total = sum(odds)
        self.wolf = [0.0] * places
        self.seer: dict[Seat, float] = {}
        for guess, its, share in zip(guesses, sums, odds, strict=True):
            if share > _NEGLIGIBLE * total:
                self.wolf = list(map(add, self.wolf, _chances(guess.weights, its, share / total)))
                self.seer |= {seat: self.seer.get(seat, 0) + share / total for seat in guess.seers}

    def given(self, factors: Mapping[Seat, float], fits: Callable[[tuple[Seat, ...]], bool]) -> "Belief":
        """With more knowledge: what some seats' weights are multiplied by, and which guesses can be right."""
        guesses = [guess for guess in self._guesses if fits(guess.seers)] or self._guesses
        return Belief([it._replace(weights=scaled(it.weights, factors)) for it in guesses], self._wolves)


def scaled(weights: Sequence[float], factors: Mapping[Seat, float]) -> list[float]:
    weights = list(weights)
    for seat, factor in factors.items():
        weights[seat] *= factor
    return weights


def tempered(factor: float, trust: float) -> float:
    """What is left of a factor when its source is honest only with the chance `trust`."""
    return 1 - trust + trust * factor if factor <= 1 else 1 / tempered(1 / factor, trust)


def _sums(weights: Sequence[float], most: int) -> list[list[float]]:
    """For each size up to `most`, and each place, the sum over all such sets of the seats before it."""
    sums = [[1.0] * (len(weights) + 1)]
    for _ in range(most):
        sums.append(list(accumulate(map(mul, weights, sums[-1]), initial=0.0)))
    return sums


def _chances(weights: Sequence[float], before: list[list[float]], share: float) -> list[float]:
    """For each seat, `share` times its chance. A set that holds it has seats before it and after."""
    wolves = len(before) - 1
    others = [0.0] * len(weights)
    for size, after in enumerate(_sums(weights[::-1], wolves - 1)):
        others = list(map(add, others, map(mul, before[wolves - 1 - size], after[-2::-1])))
    scale = share / before[-1][-1]
    return [weight * rest * scale for weight, rest in zip(weights, others, strict=True)]
