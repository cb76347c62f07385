"""Clips for cards that we could not record: those of packs, and a moderator's own.

Between games, a clip is used as soon as it is made. A game holds to the clips that it began with, since its
players have been told how each card is called. Should it lose the clip of a name, the table says so.
"""

from collections.abc import AsyncIterator, Callable, Container, Sequence
from contextlib import asynccontextmanager
from typing import Final, NamedTuple

from controller.voice.name_text import sayable, sayable_sentences
from controller.voice.names import NameClip, NameClips
from controller.wording.line import SILENCE, Line
from engine.messages import Language, Text
from hardware import clock

# The longest that a game waits for the clips of names, and how often it looks.
WAIT_MS: Final = 3000
_LOOK_MS: Final = 100


class CardWords(NamedTuple):
    """A card's `name`, as it stands in a sentence, and its `sentences`, which are said only if that is.

    There is no `name` if it is recorded already. `by_number` tells the table what is said in its place.
    """

    id: str
    name: Text
    sentences: Sequence[Text]
    by_number: Line = SILENCE


class CardClips:
    """`in_use` has each clip that may be played now, by the words of its caption."""

    def __init__(self, clips: NameClips, language: Language) -> None:
        self.in_use: dict[str, NameClip] = {}
        # Each is called when a game has lost the clip of a name.
        self.listeners: list[Callable[[], object]] = []
        self._clips, self._read = clips, language.text
        self._cards: Sequence[CardWords] = ()
        self._in_a_game = False
        # The names by which players have last been told to expect a card, and those to be taken back.
        self._promised: set[str] = set()
        self._lost: list[CardWords] = []
        clips.listeners.append(self._take_up_new_clips)

    @property
    def named(self) -> list[str]:
        """The ids of the cards that are called by their names."""
        return [card.id for card in self._cards if self._read(card.name) in self.in_use]

    def prepare(self, cards: Sequence[CardWords]) -> None:
        """Have the clips made for a game that may follow."""
        if self._in_a_game:
            return
        self._cards = cards
        if self._clips.available:
            sentences = [self._sentence(it) for card in cards for it in card.sentences]
            self._clips.want_texts([*map(self._name, cards), *sentences])
            self._take_up_new_clips()

    @asynccontextmanager
    async def for_a_game(
        self, cards: Sequence[CardWords], named: Container[str] | None = None
    ) -> AsyncIterator[None]:
        """For a game that is resumed, `named` has the ids of the cards that it called by name."""
        self.prepare(cards)
        wanted = [card for card in cards if card.name and (named is None or card.id in named)]
        deadline = clock.now() + WAIT_MS
        while clock.now() < deadline and any(self._clips.is_making_text(self._name(it)) for it in wanted):
            await clock.sleep(_LOOK_MS)
        self._in_a_game = True
        self.in_use = self._ready([card for card in cards if card in wanted or not card.name])
        promised = [it for it in wanted if named is not None or self._read(it.name) in self._promised]
        self._lost = [card for card in promised if card.id not in self.named]
        try:
            yield
        finally:
            self._promised -= {self._read(card.name) for card in cards}
            self._promised |= {self._read(card.name) for card in cards if card.id in self.named}
            self._in_a_game, self._lost = False, []
            self._take_up_new_clips()

    def check(self) -> Line:
        """Give up any clip that has gone from the disk, and return what the players must be told of it."""
        if self.in_use:
            before = self.named
            ready = self._ready([card for card in self._cards if card.id in before or not card.name])
            self.in_use = {words: clip for words, clip in ready.items() if words in self.in_use}
            gone = set(before) - set(self.named)
            self._lost += [card for card in self._cards if card.id in gone and self._in_a_game]
        lost, self._lost = self._lost, []
        for listener in self.listeners if lost else ():
            listener()
        return sum((card.by_number for card in lost), SILENCE)

    def _take_up_new_clips(self) -> None:
        if not self._in_a_game:
            self.in_use = self._ready(self._cards)

    def _ready(self, cards: Sequence[CardWords]) -> dict[str, NameClip]:
        found: dict[str, NameClip | None] = {}
        for card in cards if self._clips.available else ():
            name = found[self._read(card.name)] = self._clips.clip_of_text(self._name(card))
            if name or not card.name:
                found |= {
                    self._read(it): self._clips.clip_of_text(self._sentence(it)) for it in card.sentences
                }
        return {words: clip for words, clip in found.items() if clip}

    def _name(self, card: CardWords) -> str:
        return sayable(self._read(card.name), self._clips.script)

    def _sentence(self, text: Text) -> str:
        return sayable_sentences(self._read(text), self._clips.script)
