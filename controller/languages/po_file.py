"""Reads a gettext catalogue as somebody has saved it, and names the line of each fault."""

import gettext
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Final

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile
from babel.messages import Message as Entry

from controller.config.textfile import read_text
from controller.languages.catalogue import PAGE_CONTEXT, Catalogue
from controller.languages.translation_faults import faults_in
from engine.errors import BadInput
from engine.messages import Message, forms_in

LIMIT_BYTES: Final = 4 * 1024 * 1024
_MOST_FAULTS: Final = 10
_LINE: Final = re.compile(
    r'#.*|((?P<keyword>msgctxt|msgid|msgid_plural|msgstr(\[\d\])?) +)?"(?P<text>([^"\\]|\\.)*)"|'
)


def locale_of(code: str) -> Locale | None:
    """That of `pt-BR`, or else that of `pt`."""
    for each in (code, code.partition("-")[0]):
        try:
            return Locale.parse(each, sep="-")
        except (ValueError, UnknownLocaleError):
            continue
    return None


def read_po(path: Path, code: str) -> Catalog:
    lines = [line.strip() for line in read_text(path, LIMIT_BYTES, "catalogue").split("\n")]
    _check_lines(path, lines)
    at = 0

    def counted() -> Iterator[str]:
        nonlocal at
        for at, line in enumerate(lines, 1):  # noqa: B007
            yield line

    try:
        return pofile.read_po(counted(), locale=locale_of(code), abort_invalid=True)
    except pofile.PoFileError as error:
        raise BadInput(f"{path}, line {error.lineno + 1}: {str(error).rpartition(' on ')[0]}") from None
    except (ValueError, LookupError) as error:
        raise BadInput(f"{path}, above line {at}: this cannot be read: {error}") from None


def _check_lines(path: Path, lines: list[str]) -> None:
    """Babel would cut a letter off a text that lacks a quote, give a stray msgstr to another message, and
    pass over the second of two entries for one message.
    """
    before = key = ""
    seen: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        if not (found := _LINE.fullmatch(line)):
            shape = 'a line is a keyword and one text in straight quotes, as in msgstr "Oui"'
            raise BadInput(f'{path}, line {number}: {shape}; write a quote within it as \\"')
        if found["keyword"] in ("msgstr", "msgid_plural") and before != "msgid":
            raise BadInput(f"{path}, line {number}: {found['keyword']} must come straight after a msgid")
        if before == "msgid" and found["keyword"]:
            if seen.setdefault(key, number) != number:
                raise BadInput(f"{path}, line {number}: this message is at line {seen[key]} too; keep one")
            key = ""
        before = found["keyword"] or before
        if before in ("msgctxt", "msgid"):
            key += "\x04" * (found["keyword"] == "msgid") + (found["text"] or "")


def compiled(path: Path, code: str, beneath: Collection[Catalogue] = ()) -> Catalogue:
    """Less what is untranslated or marked as fuzzy. It may ask for the forms of the catalogues `beneath`."""
    read = read_po(path, code)
    done = [entry for entry in read if entry.id and not entry.fuzzy and any(texts_of(entry.string))]
    entries = {key_of(it): it.string if isinstance(it.string, str) else texts_of(it.string) for it in done}
    every = (text for each in (entries, *(it.entries for it in beneath)) for text in each.values())
    forms = {form for texts in every for text in texts_of(texts) for form in forms_in(text)}
    faults = [*_plural_faults(read)]
    for it in done:
        found = faults_in(texts_of(it.id), texts_of(it.string), forms, it.context == PAGE_CONTEXT)
        faults += [f"line {it.lineno}: {fault}" for fault in dict.fromkeys(found)]
    if faults:
        raise BadInput("\n  ".join(f"{path}, {fault}" for fault in faults[:_MOST_FAULTS]))
    locale = locale_of(code)
    name = locale and str(locale).replace("_", "-").lower() == code.lower() and locale.display_name
    return Catalogue(read.plural_expr, entries, name[0].upper() + name[1:] if name else code)


def key_of(entry: Entry) -> str:
    return Message(texts_of(entry.id)[0], context=entry.context or "").key


def texts_of(texts: str | Collection[str] | None) -> tuple[str, ...]:
    return (texts or "",) if isinstance(texts, str | None) else tuple(texts)


def _plural_faults(catalogue: Catalog) -> Iterator[str]:
    try:
        forms = set(map(gettext.c2py(catalogue.plural_expr), range(200)))
    except (ValueError, ArithmeticError):
        forms = {-1}
    if not forms <= set(range(catalogue.num_plurals)):
        yield "line 1: the heading's Plural-Forms must give each count a form from 0 to nplurals - 1"
