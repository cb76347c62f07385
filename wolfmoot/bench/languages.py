"""The figures of `phones.py` again, with five languages between the 16 phones.

Each phone fetches its page in its own language. For the start, the table is German, and serves a page in each
language. For the games it is English, since a table that speaks needs more memory than one with captions.
"""

import asyncio

from wolfmoot.bench import children, phones
from wolfmoot.bench.figure import Figure

LANGUAGES = ("en", "es", "fr", "zh", "de")


def measure() -> list[Figure]:
    with children.scratch() as folder:
        return asyncio.run(phones.ready(folder / "ready", LANGUAGES[::-1])) + phones.in_both_games(
            folder, LANGUAGES
        )
