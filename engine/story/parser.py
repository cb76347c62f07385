"""Reads a story's text. Case, spacing, and commas or semicolons between words make no difference."""

import re
import unicodedata
from itertools import takewhile
from typing import Final

from engine.errors import BadInput
from engine.events import Seat, Value
from engine.story.story import Gift, Line, Move, Story, StoryError, blame, text_of

_PHASE: Final = re.compile(r"(day|night) ?([0-9]{1,6})\b")
_NUMBER: Final = re.compile(r"-?[0-9]{1,80}")
_KEYWORDS: Final = "game, deal, spare, option, give, seed, chance, stop, expect, 'day N:' or 'night N:'"


def parse(text: str) -> Story:
    story = Story()
    for number, written in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if line := plain(written.partition("#")[0]):
            with blame(number):
                _read(story, number, line)
    for keyword, example in (("game", "game werewolf"), ("deal", "deal werewolf seer villager ...")):
        if keyword not in story.lines:
            raise BadInput(f"the story has no '{keyword}' line, such as: {example}")
    named: list[Gift | Move] = [*story.gifts, *story.moves]
    for part in named:
        if not 1 <= part.seat <= len(story.deal):
            raise StoryError(part.line, f"there is no seat {part.seat}; the deal has {len(story.deal)} seats")
    return story


def plain(text: str) -> str:
    """Lower case, single spaces, and none of what word processors put in."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub("[\ufeff\u200b-\u200f\u2060\u00ad\x1a]", "", text)
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    return re.sub(r" ?: ?", ":", " ".join(re.split(r"[\s,;]+", text))).strip()


def words_of(text: str) -> tuple[Value, ...]:
    return tuple(int(word) if _NUMBER.fullmatch(word) else word for word in text.split())


def _read(story: Story, number: int, line: str) -> None:
    if phase := _PHASE.match(line):
        seats, rest = _seats(line[phase.end() :].removeprefix(":"))
        if not seats or not rest:
            raise BadInput("a move is a phase, a seat and an action, such as: day 1: 3 nominate 1")
        story.moves += [Move(number, _phase(phase[0]), seat, str(rest[0]), rest[1:]) for seat in seats]
        return
    keyword, text = (*re.split(r"[ :]", line, maxsplit=1), "")[:2]
    match keyword:
        case "game" | "deal" | "spare" | "seed" | "stop":
            _set(story, number, keyword, text)
        case "option":
            name, _, value = text.replace("=", " ").strip().partition(" ")
            _add(story.options, name.replace("-", "_"), Line(number, words_of(value)), "option phantoms true")
        case "chance":
            key, _, value = text.rpartition("=")
            _add(story.chances, key.strip(), Line(number, words_of(value)), "chance night 1 victim = 4")
        case "give":
            seats, things = _seats(text)
            if not seats or not things:
                raise BadInput("give takes a seat and a token or an Item, such as: give 4 cursed")
            story.gifts += [Gift(number, seat, str(thing)) for seat in seats for thing in things]
        case "expect":
            story.expectations.append(Line(number, words_of(re.sub(r" ?= ?", "=", text))))
        case _:
            raise BadInput(f"a line cannot start with {keyword[:40]!r}; it starts with {_KEYWORDS}")


def _set(story: Story, number: int, keyword: str, text: str) -> None:
    if keyword in story.lines:
        raise BadInput(f"a story has one '{keyword}' line, and line {story.lines[keyword]} is one already")
    story.lines[keyword] = number
    match keyword, words_of(text):
        case "game", _:
            story.game = text
        case "deal", _:
            story.deal = tuple(text.split())
        case "spare", [_, *_]:
            story.spare = tuple(text.split())
        case "spare", _:
            raise BadInput("spare takes the cards that are left over, such as: spare villager werewolf")
        case "stop", _:
            story.stop = _phase(text.removesuffix(":"))
        case "seed", [int(seed)]:
            story.seed = seed
        case _, words:
            raise BadInput(f"a seed is a whole number, not {text_of(words)!r}")


def _add(lines: dict[str, Line], name: str, line: Line, example: str) -> None:
    if not name or not line.words:
        raise BadInput(f"this needs a name and a value, such as: {example}")
    if name in lines:
        raise BadInput(f"line {lines[name].line} sets {name!r} already")
    lines[name] = line


def _phase(text: str) -> str:
    phase = _PHASE.fullmatch(text)
    if not phase or not int(phase[2]):
        raise BadInput(f"{text!r} is not a phase; they count from 'day 1' and 'night 1'")
    return f"{phase[1]} {int(phase[2])}"


def _seats(text: str) -> tuple[list[Seat], tuple[Value, ...]]:
    """The seats that the text starts with, and the words after them."""
    words = words_of(text)
    seats = [int(word) for word in takewhile(lambda word: isinstance(word, int), words)]
    if twice := [seat for seat in seats[:99] if seats.count(seat) > 1]:
        raise BadInput(f"seat {twice[0]} is named twice")
    return seats, words[len(seats) :]
