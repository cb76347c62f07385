"""Recognises a named line in what the speaker was asked to play.

A line is known by its clips, so a test outlives a change of wording or a name in a caption. A line that has
no clips, such as one that a test makes up, is known by its caption.
"""

import functools
import re
from dataclasses import dataclass

from controller.games.phrases import every_line
from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.phrases import every_phrase_of, phrases
from controller.wording.keys import in_every_naming
from controller.wording.line import Line
from controller.wording.slots import SLOTS
from engine.messages import PLACEHOLDER, is_sound, phrases_of


class NoSuchLine(LookupError):
    """A test asked about something that the table can never say."""


@dataclass
class Speech:
    """One thing that the table said. `phrases` has a line of text for each clip."""

    t: int
    phrases: str
    caption: str = ""

    @classmethod
    def of(cls, t, paths):
        return cls(t, "".join(f"\n{_phrase_of_clip().get(path.name, path.name)}" for path in paths) + "\n")


def recogniser(line, **values):
    """Return a function that tells whether a `Speech` holds this line, in full or in brief.

    `line` is a line, of whose slots it and `values` fix all, some or none; a tuple of lines, any of which
    will do; or quoted words, for a test of the wording itself.
    """
    if isinstance(line, tuple):
        each = [recogniser(one, **values) for one in line]
        return lambda speech: any(holds(speech) for holds in each)
    if unused := [name for name in values if f"{{{name}}}" not in getattr(line, "english", "")]:
        raise NoSuchLine(f"{describe(line)} has no slot called {unused[0]}")
    if isinstance(line, str):
        if not _in_catalogue(line.lower()):
            raise NoSuchLine(f"no line of the table holds the words {line!r}")
        return lambda speech: line in speech.caption
    if not line:
        raise NoSuchLine("silence cannot be heard")
    singles = [it for one in line(**values).in_turn() for it in (one.stand_in or one).in_turn()]
    if all(phrase in SHIPPED_CLIPS.manifest for one in singles for phrase in every_phrase_of(one)):
        by_clips = re.compile("".join(_pattern(one, _clip) for one in singles) + "\n")
        return lambda speech: bool(by_clips.search(speech.phrases))
    by_caption = re.compile("".join(_pattern(one, _caption) for one in singles) + " ", re.IGNORECASE)
    return lambda speech: bool(by_caption.search(f" {_without_names(speech.caption)} "))


def _without_names(caption):
    return re.sub(r"\w+ \((seat \w+)\)", r"\1", caption)


def describe(line):
    return " or ".join(map(describe, line)) if isinstance(line, tuple) else repr(str(line))


def _pattern(line, piece):
    """A regular expression, in which `piece` gives the expression for one phrase."""
    forms = [
        "".join(_part_pattern(part(**line.values), piece) for part in parts)
        for form in line.forms()
        for parts in _parts(form)
    ]
    return f"(?:{'|'.join(filter(None, forms))})"


def _part_pattern(part, piece):
    if any(f"{{{name}}}" in part.english for name in part.values):
        return "".join(map(piece, phrases(part)))
    # A list of seats is several phrases.
    return f"(?:{'|'.join(map(piece, sorted(_fillings(part))))})+"


def _fillings(part):
    if (slot := PLACEHOLDER.search(part.english)) is None:
        return {part.english}
    return {phrase for value in SLOTS[slot[1]].samples() for phrase in phrases(part(**{slot[1]: value}))}


def _clip(phrase):
    return re.escape(f"\n{phrase}")


def _caption(phrase):
    return "" if is_sound(phrase) else re.escape(f" {phrase}")


def _parts(line):
    """Its phrases as lines of their own, and then its plural's, by each set of names for the keys."""
    templates = [it for written in (line.english, line.plural) for it in in_every_naming(written)]
    return [[Line(part) for part in phrases_of(template)] for template in templates]


@functools.cache
def _phrase_of_clip():
    return {clip.file: phrase for phrase, clip in SHIPPED_CLIPS.manifest.items()}


@functools.cache
def _in_catalogue(quoted):
    """Whether the words begin somewhere in a phrase of some line, and run on through the next phrases."""
    for form in (parts for line in every_line() for each in line.forms() for parts in _parts(each)):
        parts = [{f"{phrase.lower()} " for phrase in _fillings(part)} for part in form]
        for place, part in enumerate(parts):
            endings = {phrase[start:] for phrase in part for start in range(len(phrase))}
            if _runs_through(quoted, [endings, *parts[place + 1 :]]):
                return True
    return False


def _runs_through(quoted, parts):
    return bool(parts) and any(
        phrase.startswith(quoted)
        or (quoted.startswith(phrase) and _runs_through(quoted[len(phrase) :], parts[1:]))
        for phrase in parts[0]
    )
