"""Reading the text files that people write: settings, tag lists, stories and packs."""

import json
import logging
import re
from pathlib import Path

from engine.errors import BadInput
from hardware.errors import cause_of

# It warns of a file that we refuse in our own words, and of an empty one.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def read_text(path: Path, limit_bytes: int, what: str) -> str:
    """The file's text, with every line ended by "\\n". `what` names it in messages: "story", "tag list"."""
    name = f"the {what} {path}"
    text = _decode(_read(path, limit_bytes, name))
    if text is None or "\0" in text:
        advice = "save it as UTF-8 text, or a spreadsheet as CSV"
        raise BadInput(f"{name} is not a text file, or is damaged; {advice}")
    if text.startswith("{\\rtf"):
        raise BadInput(f"{name} is rich text (in TextEdit, choose Format, Make Plain Text)")
    # Files joined end to end have marks in the middle, and old Windows tools end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return re.sub("\r\r\n|\r\n|\r", "\n", text)


def _read(path: Path, limit_bytes: int, name: str) -> bytes:
    try:
        size = path.stat().st_size
        # Opening a pipe or a serial port could wait for ever.
        if not path.is_file():
            raise BadInput(f"{name} is {'a folder' if path.is_dir() else 'a device or a pipe'}, not a file")
        if size > limit_bytes:
            raise BadInput(f"{name} is too large: the limit is {limit_bytes // 1024} KiB")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput(f"{name} does not exist") from None
    except OSError as error:
        raise BadInput(f"{name} cannot be read: {cause_of(error)}") from None


def _decode(data: bytes) -> str | None:
    """The text by its byte-order mark, or else by the first encoding that fits. None for a mere guess.

    charset-normalizer misreads short files. chardet refuses some, and takes 38 MB of memory.
    """
    from bs4 import UnicodeDammit  # Slow to load, and many tables have no file to read.

    # It cannot tell UTF-16 that has no mark, which shows by the zero half of each Latin letter.
    halves = {"utf-16-le": data[1::2], "utf-16-be": data[::2]}
    unmarked = [name for name, half in halves.items() if 2 * half.count(0) > len(half)]
    encodings = [*unmarked, json.detect_encoding(data), "cp1252"]
    found = UnicodeDammit(data, user_encodings=encodings)
    mark = found.detector.sniffed_encoding
    is_guess = found.original_encoding not in ([mark] if mark else encodings)
    if found.unicode_markup and (is_guess or found.contains_replacement_characters):
        return None
    return found.unicode_markup
