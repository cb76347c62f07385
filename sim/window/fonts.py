"""Text in any script: our own fonts where they have the letters, and else the computer's."""

import os
import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
)
# Scripts whose letters join or change places, by the first word of their letters' names.
_SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "DEVANAGARI": "Deva",
    "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai",
    "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr",
}  # fmt: skip
# Chinese and Japanese have no spaces. A line may end after any character, with its closing marks.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_UNBROKEN = re.compile(rf" *(?:[（“「《]*[{_WIDE}]|[^ {_WIDE}]+)[，。！？：；、）”」》…]*")
# Those of the computer's fonts that have served, which are tried first.
_served: dict[str, None] = {}


class Type(Enum):
    """Adobe's Source families, under the SIL Open Font License."""

    PLAIN = "font_source_sans_pro", "SourceSansPro-Regular.ttf"
    BOLD = "font_source_sans_pro", "SourceSansPro-Semibold.ttf"
    STORY = "font_source_serif_pro", "SourceSerifPro-Regular.ttf"
    TITLE = "font_source_serif_pro", "SourceSerifPro-Bold.ttf"

    @property
    def path(self) -> str:
        package, name = self.value
        return str(files(package) / "files" / name)


@lru_cache(maxsize=256)
def can_draw(text: str) -> bool:
    """Whether every letter is in one font or another."""
    return all(_has(path, run) for path, run in _runs(text, Type.BOLD))


def has_font_for(letters: str) -> bool:
    """Whether one font has all those that ours lacks. For a whole script, `can_draw` is too slow."""
    ours = _face(Type.PLAIN.path).get_metrics(letters)
    lacking = "".join(letter for letter, found in zip(letters, ours, strict=True) if not found)
    return bool(_file_for(lacking, Type.PLAIN))


@lru_cache(maxsize=512)
def wrapped(text: str, type: Type, pixels: int, most: int) -> tuple[str, ...]:
    """In lines of at `most` so many pixels."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _UNBROKEN.findall(re.sub("[ \t]+", " ", paragraph)):
            if line and width(line + word, type, pixels) > most:
                lines.append(line)
                line = ""
            line = (line + word).lstrip()
        lines.append(line)
    return tuple(lines)


def width(text: str, type: Type, pixels: int) -> int:
    return sum(_font(path, pixels, run).size(run)[0] for path, run in _runs(text, type))


def render(text: str, type: Type, pixels: int, colour: tuple[int, ...]) -> pygame.Surface:
    """One line, whose middle is where `type` alone would have it, whatever other fonts it needs."""
    own, runs = _font(type.path, pixels, ""), _runs(text, type)
    if all(path == type.path for path, _ in runs):
        return own.render(text, True, colour)
    spare, x = pixels // 3, 0
    line = pygame.Surface((width(text, type, pixels), own.get_height() + 2 * spare), pygame.SRCALPHA)
    for path, run in runs:
        font = _font(path, pixels, run)
        line.blit(font.render(run, True, colour), (x, spare + own.get_ascent() - font.get_ascent()))
        x += font.size(run)[0]
    return line


@lru_cache(maxsize=1024)
def _runs(text: str, type: Type) -> tuple[tuple[str, str], ...]:
    """The text in stretches, each with its font's file. A word stays in one font if any has all of it."""
    if text.isascii():
        return ((type.path, text),)
    pieces: list[tuple[str, str]] = []
    for is_word, letters in groupby(text, lambda c: unicodedata.category(c)[0] not in "ZP"):
        piece = "".join(letters)
        whole = _file_for(piece, type)
        pieces += [(whole, piece)] if whole else [(_file_for(c, type) or type.path, c) for c in piece]
        # The words of a name that reads from the right must be laid out together.
        if is_word and len(pieces) > 2 and pieces[-2][1] == " " and pieces[-3][0] == whole:
            pieces[-2] = whole, " "
    return tuple((path, "".join(p for _, p in run)) for path, run in groupby(pieces, lambda each: each[0]))


@lru_cache(maxsize=1024)
def _file_for(text: str, type: Type) -> str:
    def candidates() -> Iterator[str]:
        yield type.path
        yield (Type.BOLD if type is Type.TITLE else Type.PLAIN).path
        yield from tuple(_served)
        for path in _system_fonts():
            if _has(path, text):
                _served[path] = None
                yield path

    return next((path for path in candidates() if _has(path, text)), "")


def _has(path: str, text: str) -> bool:
    seen = "".join(c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f")
    try:
        font = _face(path)
        return font.scalable and all(font.get_metrics(seen))
    except (OSError, ValueError, pygame.error):
        return False


def _face(path: str) -> pygame.freetype.Font:
    if not pygame.freetype.get_init():
        pygame.freetype.init()
    return pygame.freetype.Font(path, 12, ucs4=True)


@cache
def _system_fonts() -> list[str]:
    """Plain sans-serif ones come first. Apple's LastResort has a box for every letter."""
    folders = (Path(os.path.expandvars(os.path.expanduser(folder))) for folder in _FOLDERS)
    found = [
        path
        for folder in folders
        if folder.is_absolute()
        for path in folder.rglob("*.[toTO][tT][fcFC]")
        if not any(word in path.name for word in ("LastResort", "Color"))
    ]

    def oddness(path: Path) -> tuple[int, bool, str]:
        name = path.name.lower()
        styles = ("bold", "italic", "oblique", "mono", "light", "condensed", "thin", "black")
        return sum(word in name for word in styles), "sans" not in name, name

    return [str(path) for path in sorted(found, key=oddness)]


def _font(path: str, pixels: int, text: str) -> pygame.Font:
    first = next((c for c in text if c.isalpha()), " ")
    script = _SHAPED.get(unicodedata.name(first, "").partition(" ")[0], "")
    return _opened(path, pixels, script, unicodedata.bidirectional(first) in ("R", "AL"))


@lru_cache(maxsize=160)
def _opened(path: str, pixels: int, script: str, from_the_right: bool) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(path, pixels)
    if script:
        font.set_script(script)
    if from_the_right:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
