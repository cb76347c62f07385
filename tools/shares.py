"""Divides a run of the monkey or the kill test between its variants."""

from collections.abc import Mapping
from itertools import accumulate, pairwise


def divide(total: int, shares: Mapping[str, int]) -> dict[str, int]:
    """Whole numbers that add up to `total`. Where it is too small to go round, the first names have it."""
    whole = sum(shares.values())
    marks = [-(-total * part // whole) for part in accumulate(shares.values())]
    return {name: end - start for name, (start, end) in zip(shares, pairwise([0, *marks]), strict=True)}
