"""The language of the pages. `pages/gettext.js` is the browser's half."""

from collections.abc import Mapping, Sequence
from typing import Final, TypedDict


class Translations(TypedDict):
    # A language's code, such as `de` or `zh-Hans`.
    language: str
    # The expression of gettext's Plural-Forms.
    plural: str
    # By its English, each message's translation, or its plural forms. One that is missing stays English.
    messages: Mapping[str, str | Sequence[str]]


ENGLISH: Final[Translations] = {"language": "en", "plural": "n != 1", "messages": {}}


def N_(english: str) -> str:
    """Marks a message for Babel to extract. `Site` translates it when it is served."""
    return english
