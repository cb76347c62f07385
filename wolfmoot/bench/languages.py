"""The figures of `phones.py` again, at a German table whose 16 phones have five languages between them.

Each phone fetches its page in its own language. The table has no German voice, so it plays with captions.
"""

import asyncio

from wolfmoot.bench import children, phones
from wolfmoot.bench.figure import Figure

LANGUAGES = ("de", "en", "es", "fr", "zh")


def measure() -> list[Figure]:
    with children.scratch() as folder:
        return asyncio.run(phones.ready(folder / "ready", LANGUAGES)) + phones.in_both_games(
            folder, LANGUAGES
        )
