"""One catalogue as the table holds it. Ours come compiled, since Babel is slow and takes 7 MB to read one."""

import sys
from pathlib import Path
from typing import Final

import msgspec

FOLDER: Final = Path(__file__).with_name("catalogues")
# Each by its own name for itself.
SHIPPED: Final = {
    "en": "English",
    "en-gentle": "English (gentle)",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "zh": "简体中文",
}
# The context of the messages that the pages' own scripts hold.
PAGE_CONTEXT: Final = "page"


class Catalogue(msgspec.Struct, frozen=True):
    """`plural` is the expression of its Plural-Forms. `entries` are by `Message.key`."""

    plural: str
    entries: dict[str, str | tuple[str, ...]]
    name: str = ""


def source_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


def compiled_of(code: str) -> Path:
    return FOLDER / f"{code}.json"


def shipped(code: str) -> Catalogue:
    if code == "en":
        return Catalogue("(n != 1)", {})
    read = msgspec.json.decode(compiled_of(code).read_bytes(), type=Catalogue)
    # Every language has the same keys, so they are held once.
    return Catalogue(read.plural, {sys.intern(key): entry for key, entry in read.entries.items()})
