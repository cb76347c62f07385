"""The languages of the pages. `pages/gettext.js` is the browser's half."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

# The switch on a page sets a cookie of this name.
_CHOSEN: Final = re.compile(r"(?:^|[;,] *)wolfmoot-language=([\w-]+)")


class Translations(NamedTuple):
    """The pages' own words in one language."""

    # The expression of gettext's Plural-Forms.
    plural: str
    # By its English, each message's translation, or its plural forms. One that is missing stays English.
    messages: Mapping[str, str | Sequence[str]]

    def of(self, english: str) -> str:
        return str(self.messages.get(english) or english)


class PageLanguages(NamedTuple):
    """`table` is the code of the table's own. `names` has each that a page may have, and `words` gives it."""

    table: str
    names: Mapping[str, str]
    words: Callable[[str], Translations]

    def matching(self, *tags: str) -> str:
        """The first of these that is on offer, where `fr-CA` is French. If none is, the table's."""
        for tag in map(str.lower, tags):
            base = tag.partition("-")[0]
            alike = [code for code in (self.table, *self.names) if code.partition("-")[0] == base]
            if alike:
                return tag if tag in alike else alike[0]
        return self.table

    def wanted_by(self, asked: Mapping[str, str]) -> str:
        """By a request's headers. Browsers list their languages with the most wanted first."""
        listed = (part.partition(";")[0].strip() for part in asked.get("accept-language", "").split(","))
        return self.matching(*_CHOSEN.findall(asked.get("cookie", "")), *listed)


ONLY_ENGLISH: Final = PageLanguages("en", {"en": "English"}, lambda code: Translations("n != 1", {}))


def N_(english: str) -> str:
    """Marks a message for Babel to extract. `Site` translates it when it is served."""
    return english
