"""Turns a line into its caption, and into the phrases whose clips are played.

A name that has a clip is spliced between the words before and after it, which are recorded on their own.
So is a seat or a number that has no whole recordings. Where a name has no clip, the voice says the seat,
and the caption gives both. A card that we could not record is spliced in the same way, or else numbered.
"""

import re
from collections.abc import Container, Iterator, Sequence
from typing import Any, Final, NamedTuple

from controller.voice.clips import SHIPPED_CLIPS
from controller.wording.keys import EVERY_NAMING
from controller.wording.line import Line
from controller.wording.slots import CUT, EVERY_SEAT, GAP, NEXT_ITEM, RECORDED_SEATS, SLOTS, spoken_seat
from engine.events import Seat
from engine.messages import ENGLISH, PLACEHOLDER, SEAT_VALUES, Language, Message, Text, listed, phrases_of

_AND: Final = Message("and")
_NAME_AND_SEAT: Final = Message("{name} ({seat})")
_SLOT_BEFORE_ANOTHER: Final = re.compile(r"\{[^{|]*(?=\{)")


class Unrecorded(NamedTuple):
    """Words of a card, of which the table has made a clip itself."""

    words: str


# The key of a clip, the seat whose name is to be said, or a card's words.
Phrase = str | Seat | Unrecorded


class Names(NamedTuple):
    """Each seat's name, which may be empty. Then the seats, and the words of cards, that have a clip."""

    names: Sequence[str] = ()
    voiced: Container[Seat] = ()
    of_cards: Container[str] = ()

    def of(self, seat: Seat) -> str:
        return self.names[seat - 1] if 0 < seat <= len(self.names) else ""

    def caption(self, seat: Seat) -> Text:
        if not (name := self.of(seat)):
            return spoken_seat(seat)
        return name if seat in self.voiced else _NAME_AND_SEAT(name=name, seat=spoken_seat(seat))


NO_NAMES: Final = Names()


def caption(line: Line, names: Names) -> Line:
    if line.parts:
        return line.but(parts=tuple(caption(single, names) for single in line.parts))
    players = {name: _seats(value) for name, value in line.values.items() if name in SEAT_VALUES}
    named = {name: seats for name, seats in players.items() if any(map(names.of, seats))}
    return line(**{name: listed(map(names.caption, seats)) for name, seats in named.items()})


def phrases(line: Line, language: Language = ENGLISH, names: Names = NO_NAMES) -> list[Phrase]:
    said: list[Phrase] = []
    for single in line.in_turn():
        if single.stand_in is not None:
            words = language.text(single.values["text"])
            is_made = words in names.of_cards
            said += (
                [Unrecorded(words)]
                if is_made
                else phrases(single.stand_in, language, names._replace(voiced=()))
            )
            continue
        for part in _parts(single, language.template(single, single.values.get("n", 1)), language):
            slot = PLACEHOLDER.search(part)
            said += _filled(part, single.values[slot[1]], language, names) if slot else [part]
    return said


def length(line: Line) -> int:
    """In milliseconds, in English and with seats for names. It is for estimates."""
    return SHIPPED_CLIPS.length(map(str, phrases(line)))


def every_phrase_of(line: Line, language: Language = ENGLISH) -> Iterator[str]:
    """All that must be recorded for it, in any of its forms and with any values."""
    forms = [form.with_keys(names) for form in line.forms() for names in EVERY_NAMING]
    parts = (it for form in forms for each in language.templates(form) for it in _parts(form, each, language))
    for part in dict.fromkeys(parts):
        if (slot := PLACEHOLDER.search(part)) is None:
            yield part
            continue
        for value in SLOTS[slot[1]].samples():
            yield from map(str, _filled(part, value, language, NO_NAMES))
            if cards := [language.text(it.name) for it in SLOTS[slot[1]].pieces(value) if it.name]:
                around = _filled(part, value, language, Names(of_cards=cards))
                yield from (phrase for phrase in around if isinstance(phrase, str))
        if slot[1] in SEAT_VALUES:
            yield from map(str, _spliced(part, EVERY_SEAT, language, NO_NAMES))


def _parts(line: Line, template: str, language: Language) -> list[str]:
    """Its phrases, with the keys named. One that has two slots is cut before the second."""

    def named(found: re.Match[str]) -> str:
        if found[1] not in line.keys:
            return found[0]
        return "".join(piece.text for piece in language.pieces(line.values[found[1]], form=found[2] or ""))

    template = PLACEHOLDER.sub(named, template) if line.keys else template
    return [part for part in phrases_of(_SLOT_BEFORE_ANOTHER.sub(r"\g<0>|", template)) if _has_words(part)]


def _filled(part: str, value: Any, language: Language, names: Names) -> list[Phrase]:
    """A list of seats or cards makes several phrases."""
    before, slot, form, after = PLACEHOLDER.split(part)
    seats = _seats(value) if slot in SEAT_VALUES else ()
    # A longer list is of bare numbers, which are spliced one by one.
    is_unrecorded = len(seats) < 3 and any(seat not in RECORDED_SEATS for seat in seats)
    if is_unrecorded or any(seat in names.voiced for seat in seats):
        return _spliced(part, seats, language, names)
    pieces = SLOTS[slot].pieces(value)
    cards = [language.text(piece.name) for piece in pieces]
    chosen = (
        it.spliced if card in names.of_cards else it.said for it, card in zip(pieces, cards, strict=True)
    )
    said = ["".join(it.text for it in language.pieces(each, form=form or "")) for each in chosen]
    said[0] = before + said[0]
    said[-1] += after
    return [
        Unrecorded(card) if phrase == GAP else phrase
        for words, card in zip(said, cards, strict=True)
        for phrase in _at_cuts(words)
    ]


def _at_cuts(words: str) -> list[str]:
    return [it for run in words.split(CUT) for it in _fragment(run)] if CUT in words else [words]


def _spliced(part: str, seats: Sequence[Seat], language: Language, names: Names) -> list[Phrase]:
    before, _, _, after = PLACEHOLDER.split(part)
    said: list[Phrase] = [
        seat if seat in names.voiced else language.text(NEXT_ITEM(item=spoken_seat(seat))) for seat in seats
    ]
    if len(said) > 1:
        said.insert(-1, language.text(_AND))
    return [*_fragment(before), *said, *_fragment(after)]


def _fragment(words: str) -> list[str]:
    words = words.lstrip(" \xa0,.:!?，、。：！？").rstrip()
    return [words] if _has_words(words) else []


def _has_words(text: str) -> bool:
    return GAP in text or any(map(str.isalnum, text))


def _seats(value: Seat | Sequence[Seat]) -> Sequence[Seat]:
    return [value] if isinstance(value, int) else value
