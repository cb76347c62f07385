"""A game as the recap tells it, whether in the terminal or on a page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from controller.storage import SavedGame
from controller.wording import screens
from engine.events import Seat
from engine.messages import Message, Text, marked, sentences
from engine.rules import OWN_CARDS_OPTION


class Who(NamedTuple):
    """Marks a player's name in a sentence, for a page that sets names apart."""

    seat: Seat


class Card(NamedTuple):
    """The same for a card's."""

    id: str


def card_name(card_id: str) -> str:
    """An id is a name in lower case with hyphens, so a pack's card can be named when the pack is gone."""
    return " ".join(word if word in ("of", "the") else word.capitalize() for word in card_id.split("-"))


def card_name_in(game: SavedGame, card_id: str) -> Message:
    """The name that the card had at the table, where a pack may have given it another."""
    for own in game.setup.options.get(OWN_CARDS_OPTION, ()):
        if own["id"] == card_id:
            return sentences(printable(own["name"]))
    return _named(card_id, game.setup.table.get("card_names", {}).get(card_id))


@lru_cache(maxsize=512)
def _named(card_id: str, stored: str | None) -> Message:
    """Kept, since a league asks it of every seat of every game."""
    return Message(printable(stored or card_name(card_id)))


def renamed_cards(names: Mapping[str, str]) -> dict[str, str]:
    """Of these names by card id, those that a game must store as `card_names`, since the id does not tell."""
    return {card_id: name for card_id, name in names.items() if name != card_name(card_id)}


def printable(text: str) -> str:
    """Without what a terminal would obey, or what would turn the rest of a line round."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", "\ufffd", text)


class Tone(StrEnum):
    DEED = "deed"
    # What came of the deed above.
    RESULT = "result"
    DEATH = "death"
    QUIET = "quiet"


@dataclass
class Moment:
    # Its seats are named by `Tale.with_names`.
    text: Message
    tone: Tone
    # Not everybody at the table knew of it.
    secret: bool
    # The part of the night, such as `Count 3`.
    label: Text = ""


@dataclass
class Chapter:
    night: bool
    number: int
    moments: list[Moment] = field(default_factory=list)
    # Each track's counters as the chapter ends, and its length.
    tracks: dict[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def name(self) -> Message:
        return screens.phase(self.night, self.number) if self.number else Message("Before the start")


@dataclass
class Player:
    seat: Seat
    villager: str = ""
    # Each role or Secret held, after the chapter in which it came. The deal is chapter 0.
    cards: list[tuple[int, str]] = field(default_factory=list)
    phantom: str = ""
    # The chapter of their death, and its cause.
    death: tuple[int, str] | None = None
    won: bool = False

    @property
    def card(self) -> str:
        return self.cards[-1][1] if self.cards else ""


@dataclass
class Tale:
    game: SavedGame
    players: dict[Seat, Player] = field(default_factory=dict)
    chapters: list[Chapter] = field(default_factory=list)
    track_names: Mapping[str, Text] = field(default_factory=dict)

    def name(self, seat: Seat) -> Text:
        return name_of(self.game, seat)

    def card_name(self, card_id: str) -> Message:
        return card_name_in(self.game, card_id)

    def with_names(self, text: Message) -> Message:
        return text.naming(lambda seat: marked(self.name(seat), Who(seat)))

    def fate(self, player: Player) -> Message:
        if player.death is None:
            return Message("Survived")
        chapter, cause = self.chapters[player.death[0]], player.death[1]
        return _FATES.get(cause, _DIED)(when=in_a_sentence(chapter.night, chapter.number))


_DIED = Message("Died, {when}")
_VOTED_OUT = Message("Voted out, {when}")
_FATES = {"left": Message("Left, {when}"), "vote": _VOTED_OUT, "dissident": _VOTED_OUT}


def in_a_sentence(night: bool, number: int) -> Message:
    """A phase, as in `Died, night 2`."""
    if not number:
        return Message("before the start")
    return (Message("night {n}") if night else Message("day {n}"))(n=number)


def name_of(game: SavedGame, seat: Seat) -> Text:
    return printable(screens.name_at(seat, game.setup.names)) or screens.SEAT(number=seat)
