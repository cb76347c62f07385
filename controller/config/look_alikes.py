"""Which texts look alike, by the confusables of Unicode's standard UTS 39."""

import unicodedata
from functools import cache
from importlib.resources import files
from typing import Final

import msgspec
import regex

_IGNORABLE: Final = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# In these scripts, look-alikes are mostly one letter as two countries' keyboards type it: Arabic and Persian
# yeh, say. Elsewhere they are two letters of one alphabet, as are theh and peh, which its readers tell apart.
_HAS_VARIANTS: Final = regex.compile(
    r"(?V1)[[\p{Latin}\p{Arabic}\p{Han}]--[\N{ARABIC LETTER THEH}\N{ARABIC LETTER PEH}]]"
)


class _Twin(msgspec.Struct, gc=False):
    text: str = msgspec.field(name="c")


def skeleton(text: str) -> str:
    """Equal for two texts that look alike. It changes with Unicode's data, so it must never be stored."""
    seen = _IGNORABLE.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFD", seen.translate(_prototypes()))


def skeleton_by_alphabet(text: str) -> str:
    """Equal for texts that look alike only through letters of one alphabet, as I and l do, or m and rn."""
    return "".join(map(_within_its_alphabet, unicodedata.normalize("NFKD", text)))


def _within_its_alphabet(letter: str) -> str:
    if letter.isascii():
        return skeleton(letter)
    if not letter.isalpha() or _HAS_VARIANTS.match(letter):
        return letter
    script = unicodedata.name(letter, "").partition(" ")[0]
    return f"\0{script} {skeleton(letter)}"


@cache
def _prototypes() -> dict[int, str]:
    """For each letter that has look-alikes, the text that stands for them all.

    The library has no skeleton, and importing its table would keep 10 MB, so this reads the table's file.
    That lists each pair both ways round, with direction marks around right-to-left text.
    """
    data = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    twins = msgspec.json.decode(data, type=dict[str, tuple[_Twin, ...]])

    def rank(written: str) -> tuple[int, int, str]:
        """A prototype has the most twins. Of a lone pair, it is the sequence, or else either."""
        return -len(twins[written]), -len(written.strip("\u200e")), written

    prototypes: dict[int, str] = {}
    for written, (first, *others) in twins.items():
        letter = written.strip("\u200e")
        if not others and len(letter) == 1 and rank(first.text) < rank(written):
            prototypes[ord(letter)] = first.text.strip("\u200e")
    return prototypes
