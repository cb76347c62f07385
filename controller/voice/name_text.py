"""What the voice is given for a name. A name stays a name: nothing in it is read as a command or a symbol."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

# Latin letters that are not a plain one with an accent, and accented ones whose sound English can spell.
_AS_ENGLISH: Final = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "th", "þ": "th", "ı": "i", "ħ": "h"}
    | {"ŋ": "ng", "ə": "a", "ɛ": "e", "ɔ": "o", "š": "sh", "ş": "sh", "ș": "sh", "č": "ch", "ć": "ch"}
    | {"ž": "zh", "ñ": "ny", "’": "'", "ʼ": "'", "ʻ": "'", "&": " and "}
)
# The voice knows what these do in Zoë and José. Most other accents it would read out as a letter's number.
_KNOWN: Final = "éë"


@lru_cache(maxsize=1024)
def sayable(spelling: str, script: str = "") -> str:
    """Words of plain letters and digits. Empty if there are none, or if any letter is of another script.

    A voice that is not English has a `script`. It gets the letters of that, and Latin ones, as written.
    """
    text = unicodedata.normalize("NFC", spelling)
    # A symbol would come apart into letters: ™ is no part of a name.
    text = "".join(" " if unicodedata.category(it) == "So" else it for it in text)
    text = unicodedata.normalize("NFKC", text).lower()
    if script:
        words = re.findall(r"[^\W_]+(?:['’][^\W_]+)*", text)
        can_read = all(script_of(it) in (script, "LATIN") for it in text if it.isalpha())
        return " ".join(map(str.capitalize, words)) if can_read else ""
    text = text.translate(_AS_ENGLISH).replace("oé", "oë")
    text = "".join(letter if letter in _KNOWN else _unaccented(letter) for letter in text)
    if any(letter.isalnum() and not letter.isascii() and letter not in _KNOWN for letter in text):
        return ""
    return " ".join(word.capitalize() for word in re.findall(r"[a-zéë]+(?:'[a-zéë]+)*|[0-9]+", text))


@lru_cache(maxsize=1024)
def sayable_sentences(text: str, script: str = "") -> str:
    """The same for a card's text, which keeps its pauses and ends as a sentence does."""
    text = unicodedata.normalize("NFKC", text).replace("。", ".")
    clauses = [
        (words, stop) for words, stop in re.findall(r"([^,;:.?!]+)(.?)", text) if re.search(r"\w", words)
    ]
    if not clauses or not all(sayable(words, script) for words, _ in clauses):
        return ""
    said = " ".join(sayable(words, script).capitalize() + stop for words, stop in clauses).rstrip(",;:")
    return said if said[-1] in ".?!" else f"{said}."


def script_of(letter: str) -> str:
    """The first word of its name in Unicode: `LATIN`, `CYRILLIC`, `CJK`."""
    return unicodedata.name(letter, "").partition(" ")[0]


def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(_AS_ENGLISH)
