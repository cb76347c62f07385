"""A language that marks every word of every message, and a search for words without the mark."""

import functools
import re

from babel.messages import pofile

from controller.wording import languages
from engine.messages import PLACEHOLDER
from tools.messages import template

CODE = "marked"
MARK = "qx"
# The rounds are numbered so in every language.
NUMERALS = ("I", "II", "III", "IV", "V")
_WORD = r"[^\W\d_]+(?:['’][^\W\d_]+)*"
# Placeholders, sounds and the printed pages' markup are no words.
_KEPT_OR_WORD = re.compile(rf"{PLACEHOLDER.pattern}|\[\w+\]\s*(?=\||$)|</?\w+/?>|&\w+;|(?P<word>{_WORD})")


def marked(english):
    return _KEPT_OR_WORD.sub(lambda found: found[0] + MARK if found["word"] else found[0], english)


@functools.cache
def _catalogue():
    catalogue = template()
    catalogue.locale = "en"
    for each in list(catalogue)[1:]:
        each.string = tuple(map(marked, each.id)) if each.pluralizable else marked(each.id)
    return catalogue


def install(folder, monkeypatch):
    """After this, the settings can name it as `language`."""
    with (folder / f"{CODE}.po").open("wb") as file:
        pofile.write_po(file, _catalogue())
    monkeypatch.setattr(languages, "FOLDER", folder)


def unmarked(text, own=()):
    """The words of this text that no message has marked. `own` are names, and whatever else people typed."""
    for name in sorted({*own, "Wolfmoot"}, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", text)
    text = re.sub(r"https?://\S+", " ", text)
    return [word for word in re.findall(_WORD, text) if not word.lower().endswith(MARK)]
