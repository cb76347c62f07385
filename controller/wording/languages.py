"""The languages that the table has. Each but English is a gettext catalogue, `catalogues/CODE.po`."""

import functools
import gettext
import io
from pathlib import Path
from typing import Final

from engine.errors import BadInput
from engine.messages import ENGLISH, Language

FOLDER = Path(__file__).with_name("catalogues")
# The context of the messages that the pages' own scripts hold.
PAGE_CONTEXT: Final = "page"


def language_for(code: str) -> Language:
    """Raises BadInput for one that the table does not have."""
    if code == "en":
        return ENGLISH
    paths = {path.stem: path for path in sorted(FOLDER.glob("*.po"))}
    if code not in paths:
        raise BadInput(f"there is no language {code!r}; the table has {', '.join(['en', *paths])}")
    return _read(paths[code])


@functools.cache
def _read(path: Path) -> Language:
    from babel.messages import mofile, pofile  # An English table never loads it.

    with path.open("rb") as file:
        catalogue = pofile.read_po(file)
    mofile.write_mo(compiled := io.BytesIO(), catalogue)
    for_pages = {
        "language": path.stem,
        "plural": catalogue.plural_expr,
        "messages": {
            each.id[0] if each.pluralizable else each.id: each.string
            for each in catalogue
            if each.context == PAGE_CONTEXT and each.string and all(each.string) and not each.fuzzy
        },
    }
    return Language(path.stem, gettext.GNUTranslations(io.BytesIO(compiled.getvalue())), for_pages)
