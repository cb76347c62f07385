"""What can be wrong with the translation of one message."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Final

from engine.messages import PLACEHOLDER, forms_in, is_sound, phrases_of

_MARKUP: Final = re.compile(r"</?\w+/?>")
_CONTROL: Final = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def faults_in(
    english: Sequence[str], translations: Sequence[str], known_forms: Container[str], on_page: bool
) -> Iterator[str]:
    """`english` is the message, and its plural if it has one. There is a translation for each plural form."""
    if not all(translations):
        yield f"it needs {len(translations)} plural forms, and form {translations.index('')} is empty"
        return
    names = [_names(each) for each in english]
    allowed = set().union(*names) | ({"n"} if len(english) > 1 else set())
    ours = {form for each in english for _, form in PLACEHOLDER.findall(each)}
    for place, translation in enumerate(translations):
        # The first of several forms may say "one" in a word.
        needed = (names[0] & names[-1]) - {"n"} if place == 0 and len(translations) > 1 else names[-1]
        forms = forms_in(translation)
        asked = {form for text in forms.values() for _, form in PLACEHOLDER.findall(text)} - ours - {""}
        if on_page and (len(forms) > 1 or asked):
            yield "a message in the context `page` can neither list forms nor ask for them"
        for form in sorted(form for form in asked if form not in known_forms):
            yield f"it asks for the form `{form}`, but no translation lists @{form}="
        for text in forms.values():
            yield from _faults_of_text(english[-1], text, needed, allowed)


def _faults_of_text(english: str, text: str, needed: set[str], allowed: set[str]) -> Iterator[str]:
    if not text.strip():
        yield "one of its forms is empty"
    for name in sorted(_names(text) - allowed):
        yield f"it has {{{name}}}, which the English does not"
    for name in sorted(needed - _names(text)):
        yield f"it lacks {{{name}}}"
    if [name for name, _ in PLACEHOLDER.findall(text)].count("list") > 1:
        yield "it has {list} twice, which would double a list with each item"
    if re.search("[{}]", PLACEHOLDER.sub("", text)) and not re.search("[{}]", PLACEHOLDER.sub("", english)):
        yield "it has a brace that belongs to no placeholder"
    if "|" in text and "|" not in english:
        yield "it has a cut, |, and the English has none"
    if _sounds(text) != _sounds(english):
        yield f"its sounds must be those of the English, each between cuts: {_shown(_sounds(english))}"
    tags = _MARKUP.findall(text)
    if Counter(tags) != Counter(_MARKUP.findall(english)) or not _are_paired(tags):
        yield f"its tags must be those of the English, in pairs: {_shown(_MARKUP.findall(english))}"
    if found := _CONTROL.search(text):
        yield f"it has a control character, {found[0]!a}"


def _names(text: str) -> set[str]:
    return {name for name, _ in PLACEHOLDER.findall(text)}


def _sounds(text: str) -> list[str]:
    return [phrase for phrase in phrases_of(text) if is_sound(phrase)]


def _are_paired(tags: Iterable[str]) -> bool:
    opened: list[str] = []
    for tag in tags:
        if not tag.startswith("</"):
            opened += [] if tag.endswith("/>") else [tag]
        elif not opened or opened.pop() != tag.replace("/", ""):
            return False
    return not opened


def _shown(items: Sequence[str]) -> str:
    return " ".join(items) or "none"
