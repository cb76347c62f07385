"""The league as a CSV file, in which a name stays text for a spreadsheet."""

import csv
import io
import re
import unicodedata
from typing import Final

from controller.config.names import name_key
from controller.scores.league import League

# Words that a spreadsheet would turn into a truth value, or with a number after them into a date.
_CONVERTED: Final = re.compile(
    r"true|false|(jan|ene|f[eé][bv]|m[aä][riy]|a[pvb]r|ju[nli]|a[ugo][gûo]|sep|o[ck]t|nov|d[eéi][cz])"
    r"[^\W\d]*[\W\d]*\d",
    re.IGNORECASE,
)
# Where a comma is the decimal sign, a spreadsheet begins a new cell at a semicolon, even within quotes.
_FORMULA_AFTER_SEMICOLON: Final = re.compile(r'(?<=[;\t\r\n])(?=[\s"]*[-+=@])')
_COUNTS: Final = ("games", "wins", "rate")


def as_csv(league: League) -> bytes:
    """A row for each player. The byte order mark is how Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    splits = [f"{it.game} {it.kind} {it.title} {count}" for it in league.splits for count in _COUNTS]
    writer.writerow(map(_as_text, ("place", "player", *_COUNTS, "moderated_games", "as_moderator", *splits)))
    records = [(score.wins, score.games) for score in league.scores]
    for score in league.scores:
        # Players with the same record share a place.
        key, place = name_key(score.name), records.index((score.wins, score.games)) + 1
        by_split = [cell for it in league.splits for cell in _counts(it.games[key], it.wins[key])]
        overall = _counts(score.games, score.wins)
        writer.writerow(
            (place, _as_text(score.name), *overall, score.moderated, score.as_moderator, *by_split)
        )
    return text.getvalue().encode("utf-8-sig")


def _counts(games: int, wins: int) -> tuple[int, int, str]:
    return games, wins, f"{wins / games:.3f}" if games else ""


def _as_text(words: str) -> str:
    """An apostrophe goes before whatever could be taken for a formula, a number or a date."""
    begins_plainly = words[0].isalpha() or unicodedata.category(words[0]) == "So"
    words = _FORMULA_AFTER_SEMICOLON.sub("'", words)
    return words if begins_plainly and not _CONVERTED.fullmatch(words) else f"'{words}"
