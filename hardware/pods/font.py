"""Measuring, wrapping and inking text.

Ink is one big integer, 64 bits for each column with the top pixel lowest. Placing it is a shift and
combining it is an OR, which is why a screen takes microseconds with no graphics library.
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from firmware.protocol import HEIGHT
from hardware.pods import accents, glyphs

Columns = tuple[int, ...]


class Ink(NamedTuple):
    bits: int
    width: int


def _read(sheet: str) -> dict[str, Columns]:
    found = {}
    for block in sheet.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            columns = zip(*rows, strict=True)
            found[name] = tuple(sum(1 << y for y, dot in enumerate(dots) if dot == "#") for dots in columns)
    return found


def _join(columns: Columns) -> Ink:
    return Ink(
        int.from_bytes(b"".join(c.to_bytes(HEIGHT // 8, "little") for c in columns), "little"), len(columns)
    )


_GLYPHS = _read(glyphs.SHEET) | _read(glyphs.MORE) | {" ": (0, 0)}
_GLYPHS |= {pair[0]: _GLYPHS[pair[1]] for pair in glyphs.ALIKE.split()}
_INKS = {letter: _join(columns) for letter, columns in _GLYPHS.items()}
CAPS = {name: _join(columns) for name, columns in _read(glyphs.CAPS).items()}

_STAND_INS = {
    "‘": "'", "’": "'", "‚": ",", "′": "'", "ʼ": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"',
    "–": "-", "−": "-", "‐": "-", "‑": "-", "⁄": "/", "‹": "<", "›": ">", "◄": "◀", "►": "▶", "✔": "✓",
    "ʻ": "'", "Қ": "К", "қ": "к", "Ғ": "Г", "ғ": "г", "Ң": "Н", "ң": "н", "Ұ": "Y",
    "ұ": "γ", "ө": "о", "Ŧ": "T", "ŧ": "t", "ẞ": "SS",
}  # fmt: skip


def spell(text: str) -> str:
    """One line, in characters that the font has. A letter with nothing like it becomes `?`."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
    return " ".join("".join(c if c in _GLYPHS or _compose(c) else _nearest(c) for c in text).split())


def can_draw(text: str) -> bool:
    """Whether a pod can show every letter, if need be without an accent."""
    spelt = spell(text)
    return bool(spelt) and spelt.count("?") == text.count("?")


def _compose(letter: str) -> bool:
    """Add a letter with accents to the font when it is first needed, if the font has its parts."""
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if base in "iі" and any(mark in glyphs.ABOVE for mark in marks):
        base = "ı"
    columns = accents.put_on(_GLYPHS[base], marks) if base in _GLYPHS else None
    if columns is not None:
        _GLYPHS[letter], _INKS[letter] = columns, _join(columns)
    return columns is not None


def _nearest(letter: str) -> str:
    if letter.isspace():
        return " "
    if letter in _STAND_INS:
        return _STAND_INS[letter]
    parts = unicodedata.normalize("NFKD", letter)
    seen = (part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    near = "".join(part if part in _GLYPHS else _STAND_INS.get(part, "?") for part in seen)
    return "?" if "?" in near else near


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    return sum(_INKS[letter].width + 1 for letter in text) - 1 if text else 0


def _fitting(text: str, room: int) -> int:
    """How many characters fit."""
    used = -1
    for count, letter in enumerate(text):
        used += _INKS[letter].width + 1
        if used > room:
            return count
    return len(text)


def shorten(text: str, room: int) -> str:
    if _fitting(text, room) == len(text):
        return text
    return text[: _fitting(text, room - width("…") - 1)].rstrip() + "…"


def split_line(text: str, room: int) -> tuple[str, str]:
    """The words that fit on a line, and the rest. Only a word longer than the line is broken."""
    end = _fitting(text, room)
    if end == len(text):
        return text, ""
    space = text.rfind(" ", 0, end + 1)
    if space > 0:
        return text[:space], text[space + 1 :]
    end = _fitting(text, room - width("-") - 1)
    return text[:end] + "-", text[end:]


@lru_cache(maxsize=512)
def ink(text: str) -> Ink:
    bits = x = 0
    for letter in text:
        glyph = _INKS[letter]
        bits |= glyph.bits << x * HEIGHT
        x += glyph.width + 1
    return Ink(bits, max(0, x - 1))


@lru_cache(maxsize=128)
def large(text: str, across: int, down: int) -> Ink:
    """Magnified. At `across` 1 only the upright strokes are doubled, for a narrow bold."""
    columns: list[int] = []
    for letter in text:
        for column in _GLYPHS[letter]:
            upright = column & column >> 1 & column >> 2
            columns += [_stretch(column, down)] * (2 if across == 1 and upright else across)
        columns += [0] * across
    return _join(tuple(columns[:-across]))


@lru_cache(maxsize=512)
def _stretch(column: int, times: int) -> int:
    return sum(((1 << times) - 1) << y * times for y in range(8) if column >> y & 1)


@lru_cache(maxsize=64)
def block(across: int, down: int) -> Ink:
    return _join(((1 << down) - 1,) * across)
