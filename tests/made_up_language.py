"""A language that marks every word of every message, and a search for words without the mark."""

import functools
import re

from controller.languages import Languages, choice
from controller.languages.catalogue import Catalogue
from controller.languages.po_file import key_of, texts_of
from engine.messages import PLACEHOLDER
from wolfmoot.translating.template import template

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
    entries = {key_of(it): tuple(map(marked, texts_of(it.id))) for it in template() if it.id}
    return Catalogue("n != 1", {key: texts if texts[1:] else texts[0] for key, texts in entries.items()})


def install(monkeypatch):
    """After this, it is one of the table's languages, and the only other is English. Return it."""
    shipped = choice.shipped
    monkeypatch.setattr(choice, "SHIPPED", {CODE: marked("Marked"), "en": marked("English")})
    monkeypatch.setattr(choice, "shipped", lambda code: _catalogue() if code == CODE else shipped(code))
    return Languages(CODE).table


def unmarked(text, own=()):
    """The words of this text that no message has marked. `own` are names, and whatever else people typed."""
    for name in sorted({*own, "Wolfmoot"}, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", text)
    text = re.sub(r"https?://\S+", " ", text)
    return [word for word in re.findall(_WORD, text) if not word.lower().endswith(MARK)]
