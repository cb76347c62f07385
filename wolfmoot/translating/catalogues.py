"""Brings a catalogue up to date with a template, and finds what a language has yet to translate."""

import gettext
import io
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from babel.messages import Catalog, pofile
from babel.messages import Message as Entry

from controller.languages.catalogue import SHIPPED, shipped
from controller.languages.choice import base_of
from controller.languages.po_file import key_of, locale_of, read_po, texts_of
from engine.messages import Language

_HEADING: Final = "# Wolfmoot's docs/languages.md says how to edit this file."
# A fixed date, so that a file which is written again changes only where its messages have.
_DATE: Final = datetime(2027, 1, 1, tzinfo=UTC)


def untranslated(template: Catalog, language: Language) -> list[Entry]:
    return [entry for entry in template if entry.id and key_of(entry) not in language.entries]


def unused(catalogue: Catalog, templates: Iterable[Catalog]) -> list[Entry]:
    """Those that are in no template, such as one whose English was changed by mistake."""
    known = {key_of(entry) for template in templates for entry in template}
    return [entry for entry in catalogue if key_of(entry) not in known and any(texts_of(entry.string))]


def updated(path: Path, code: str, template: Catalog, known: Language | None = None) -> Catalog:
    """The file's catalogue, or a new one, with the template's messages. Those that are `known` are filled in.

    A translation whose English has gone is kept, as a comment at the end.
    """
    catalogue = read_po(path, code) if path.exists() else _empty(code)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for entry in catalogue:
        found = known.entries.get(key_of(entry)) if known else None
        if found and entry.id and not any(texts_of(entry.string)):
            entry.string = found if isinstance(found, str) else tuple(found)
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    catalogue.charset = "utf-8"
    for entry in (*catalogue, *catalogue.obsolete.values()):
        # Babel adds these. An editor would then take `{card:dative}` for a mistake.
        entry.flags -= {"python-format", "python-brace-format"}
    pofile.write_po(file := io.BytesIO(), catalogue, width=0)
    return file.getvalue()


def _empty(code: str) -> Catalog:
    """It has the plural forms of ours, over which it will lie, or else those that Babel knows."""
    catalogue = Catalog(
        locale=locale_of(code),
        header_comment=_HEADING,
        project="Wolfmoot",
        version="0.1",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )
    plural = shipped(base_of(code)).plural if base_of(code) in SHIPPED else catalogue.plural_expr
    zero, one, *more = map(gettext.c2py(plural), range(200))
    if len(set(more)) == 1 and one != more[0] and zero in (one, more[0]):
        # Italian has a further form for millions, which the table never counts.
        catalogue.mime_headers = [
            ("Plural-Forms", f"nplurals=2; plural=(n {'>' if zero == one else '!='} 1);")
        ]
    return catalogue
