"""What a player's name may be, and when two names are the same."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

import regex

from controller.config.look_alikes import skeleton, skeleton_by_alphabet
from engine.errors import BadInput
from engine.messages import Message

LONGEST_NAME: Final = 32

# A phone's keyboard puts these around right-to-left text, unasked.
_DIRECTION_MARKS: Final = regex.compile(r"(?V1)[\p{Bidi_Control}&&[\p{bc=L}\p{bc=R}\p{bc=AL}]]")
# What draws nothing. Unicode calls the empty braille cell a symbol.
_UNSEEN: Final = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Co}\N{BRAILLE PATTERN BLANK}]"
)
# Where such a character shapes what is drawn beside it.
_SHAPING: Final = regex.compile(
    r"""
      (?<=\P{ASCII}) \p{Join_Control} (?=.)                 # Persian, the Indic scripts and emoji, in a word
    | (?<=\p{ccc=Virama}|\p{Joining_Type=D}) \p{Join_Control}  # a last letter's form, as in Malayalam
    | \p{Variation_Selector}
    | (?<=\p{Mongolian}) \N{MONGOLIAN VOWEL SEPARATOR} (?=\p{Mongolian})
    | (?<=\N{WAVING BLACK FLAG}) [\p{Block=Tags}]{5} \N{CANCEL TAG}  # the flags of Scotland and Wales
    """,
    regex.VERBOSE,
)
_NOT_IN_A_KEY: Final = regex.compile(r"[\p{Join_Control}\p{Block=Variation_Selectors}]")
# Accents piled higher than any language needs would spill over the lines above.
_MOST_MARKS: Final = 4


def clean_name(text: str, taken: Iterable[str] = ()) -> str:
    """The name as the table keeps it. Raises BadInput, with a sentence for the guest who typed it."""
    name = _tidied(text)
    if not name:
        raise BadInput(Message("Type a name first."))
    if len(name) > LONGEST_NAME:
        raise BadInput(Message("That name is too long. Use {n} characters at most.")(n=LONGEST_NAME))
    if _UNSEEN.search(_SHAPING.sub("", name)) or _has_stray_marks(name):
        raise BadInput(
            Message("That name has a character that cannot be seen. Type it again, in ordinary letters.")
        )
    if same := same_name(name, taken):
        raise BadInput(
            Message("The name {name} is taken already. Add an initial, or use another name.")(name=same)
        )
    return name


def same_name(name: str, others: Iterable[str]) -> str:
    """The first of `others` that reads like `name`, or nothing. `name` may be just as it was typed."""
    name = _tidied(name)
    return next((other for other in others if name and _read_alike(name, other)), "")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or the shape of an apostrophe.

    It says who is who in stored games, so a change to it would merge or split players. Look-alikes have
    different keys: `same_name` keeps them from one table.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return " ".join(_NOT_IN_A_KEY.sub("", folded).replace("’", "'").split())


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_DIRECTION_MARKS.sub("", text).split())[:200])


def _read_alike(one: str, other: str) -> bool:
    keys = name_key(one), name_key(other)
    if keys[0] == keys[1]:
        return True
    if one.isascii() and other.isascii():
        return False  # They are of one alphabet, so most tables never load the look-alikes.
    # Cyrillic В looks like B only as a capital, and І like i only once it is made small.
    return _look_alike(one, other) or _look_alike(*keys)


def _look_alike(one: str, other: str) -> bool:
    return (
        skeleton(one).casefold() == skeleton(other).casefold()
        and skeleton_by_alphabet(one).casefold() != skeleton_by_alphabet(other).casefold()
    )


def _has_stray_marks(name: str) -> bool:
    marks = 0
    for place, letter in enumerate(name):
        marks = marks + 1 if unicodedata.category(letter).startswith("M") else 0
        if marks > min(place, _MOST_MARKS):
            return True
    return False
