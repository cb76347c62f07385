"""What a player's name may be, and when two names are the same."""

import unicodedata
from collections.abc import Iterable
from typing import Final

from engine.errors import BadInput

LONGEST_NAME: Final = 32

# Control, format, surrogate and private-use characters.
_UNSEEN_CATEGORIES: Final = ("Cc", "Cf", "Cs", "Co")
# Unicode calls these letters, marks or symbols, but they draw nothing.
_BLANKS: Final = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Persian, the Indic scripts and emoji need these inside a word.
_JOINERS: Final = "\u200c\u200d"
# A phone's keyboard puts these around right-to-left text, unasked.
_DIRECTION_MARKS: Final = dict.fromkeys((0x200E, 0x200F, 0x061C))
# Accents piled higher than any language needs would spill over the lines above.
_MOST_MARKS: Final = 4


def clean_name(text: str, taken: Iterable[str] = ()) -> str:
    """The name as the table keeps it. Raises BadInput, with a sentence for the guest who typed it."""
    name = unicodedata.normalize("NFC", " ".join(text.translate(_DIRECTION_MARKS).split())[:200])
    if not name:
        raise BadInput("Type a name first.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"That name is too long. Use {LONGEST_NAME} characters at most.")
    if not _is_visible(name):
        raise BadInput("That name has a character that cannot be seen. Type it again, in ordinary letters.")
    key = name_key(name)
    if same := [other for other in taken if name_key(other) == key]:
        raise BadInput(f"The name {same[0]} is taken already. Add an initial, or use another name.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or the shape of an apostrophe."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    seen = (letter for letter in folded if letter not in _JOINERS and not "\ufe00" <= letter <= "\ufe0f")
    return " ".join("".join(seen).replace("’", "'").split())


def _is_visible(name: str) -> bool:
    marks = 0
    for place, letter in enumerate(name):
        category = unicodedata.category(letter)
        if letter in _JOINERS:
            if place in (0, len(name) - 1) or name[place - 1].isascii():
                return False
        elif category in _UNSEEN_CATEGORIES or letter in _BLANKS:
            return False
        marks = marks + 1 if category.startswith("M") else 0
        if marks > min(place, _MOST_MARKS):
            return False
    return True


def same_name(name: str, others: Iterable[str]) -> str:
    return next((other for other in others if name_key(other) == name_key(name)), "")
