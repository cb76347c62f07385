"""Bring our catalogues up to date with the source, and compile them.

python -m tools.catalogues
"""

import msgspec

from controller.languages.catalogue import SHIPPED, compiled_of, source_of
from controller.languages.choice import base_of
from controller.languages.po_file import compiled, texts_of
from wolfmoot.translating.catalogues import as_po, updated
from wolfmoot.translating.template import template

CODES = [code for code in SHIPPED if code != "en"]


def source(code: str) -> bytes:
    """A variant keeps only what it changes."""
    catalogue = updated(source_of(code), code, template())
    for entry in list(catalogue)[1:] if base_of(code) != code else ():
        if not any(texts_of(entry.string)):
            catalogue.delete(entry.id, entry.context)
    return as_po(catalogue)


def compiled_form(code: str) -> bytes:
    return msgspec.json.encode(compiled(source_of(code), code)) + b"\n"


def main() -> None:
    for code in CODES:
        source_of(code).write_bytes(source(code))
        compiled_of(code).write_bytes(compiled_form(code))


if __name__ == "__main__":
    main()
