"""The decks that the host has saved by name, and those that were put aside before they had one."""

from collections.abc import Callable, Mapping
from typing import Any, Final

import msgspec

from controller.config.names import clean_name, same_name
from controller.storage import Store
from engine.errors import BadInput
from engine.messages import Message, Text
from engine.rules import OWN_CARDS_OPTION

MOST_NAMED: Final = 40
# Beyond this many, the oldest goes.
MOST_UNNAMED: Final = 16

_GONE: Final = Message("That deck is no longer there.")


class SavedDeck(msgspec.Struct, frozen=True):
    """Stored: a file format. `options` has the cards and the house rules. One put aside has no `name`."""

    id: int
    name: str
    options: dict[str, Any]


def key_of(game: str) -> str:
    return f"decks {game}"


def read_decks(stored: object) -> list[SavedDeck]:
    return msgspec.convert(stored or [], list[SavedDeck])


def find_named(decks: list[SavedDeck], name: str) -> SavedDeck | None:
    """The one whose name reads like this, whatever its case."""
    return next((deck for deck in decks if same_name(name, [deck.name])), None)


def numbered(decks: list[SavedDeck]) -> list[tuple[int, SavedDeck]]:
    """Each with its place among those that have a name, or among those that have none."""
    named, unnamed = ([deck for deck in decks if bool(deck.name) is kind] for kind in (True, False))
    return [*enumerate(named, 1), *enumerate(unnamed, 1)]


def title_of(number: int, deck: SavedDeck) -> Text:
    return deck.name or Message("Unsaved deck {n}")(n=number)


def with_cards_in_use(options: Mapping[str, Any]) -> dict[str, Any]:
    """A builder keeps own cards that have been taken out of the deck. A game gets only the rest."""
    options, deck = dict(options), options.get("deck", ())
    ids = deck.split(",") if isinstance(deck, str) else deck
    in_use = [card for card in options.pop(OWN_CARDS_OPTION, ()) if card["id"] in ids]
    return options | {OWN_CARDS_OPTION: in_use} if in_use else options


class SavedDecks:
    """`is_built_in` says whether `--option deck=` would take a name for a preset or for cards.

    Its methods raise BadInput, with a sentence for the host.
    """

    def __init__(self, store: Store, game: str, is_built_in: Callable[[str], bool]) -> None:
        self._store, self._key, self._is_built_in = store, key_of(game), is_built_in

    def all(self) -> list[SavedDeck]:
        """In the order in which they were made."""
        return read_decks(self._store.recall(self._key))

    def get(self, id: int) -> SavedDeck:
        if deck := next((deck for deck in self.all() if deck.id == id), None):
            return deck
        raise BadInput(_GONE)

    def save(self, typed: str, options: Mapping[str, Any]) -> SavedDeck:
        name, decks = clean_name(typed), self.all()
        if same := find_named(decks, name):
            taken = Message("There is a deck called {name} already. Use another name, or save over that one.")
            raise BadInput(taken(name=same.name))
        if self._is_built_in(name):
            built_in = Message("{name} would be taken for a ready-made deck or a card. Use another name.")
            raise BadInput(built_in(name=name))
        if sum(bool(deck.name) for deck in decks) >= MOST_NAMED:
            raise BadInput(Message("There is room for {n} decks. Delete one first.")(n=MOST_NAMED))
        return self._put(SavedDeck(self._new_id(), name, dict(options)))

    def save_over(self, id: int, options: Mapping[str, Any]) -> SavedDeck:
        if not (name := self.get(id).name):
            raise BadInput(_GONE)
        return self._put(SavedDeck(id, name, dict(options)))

    def put_aside(self, options: Mapping[str, Any]) -> None:
        self._put(SavedDeck(self._new_id(), "", dict(options)))

    def amend_unsaved(self, before: Mapping[str, Any], now: Mapping[str, Any]) -> None:
        """So that a deck which was put aside is still known for the same one, when it is saved."""
        for deck in self.all():
            if not deck.name and deck.options == before:
                self._put(SavedDeck(deck.id, "", dict(now)))

    def delete(self, id: int) -> None:
        gone = self.get(id)
        self._store.remember(self._key, [deck for deck in self.all() if deck != gone])

    def _put(self, new: SavedDeck) -> SavedDeck:
        """It takes the place of its old self, and of any copy that has no name."""
        others = [it for it in self.all() if it.id != new.id and (it.name or it.options != new.options)]
        decks = sorted([*others, new], key=lambda deck: deck.id)
        too_old = [deck for deck in decks if not deck.name][:-MOST_UNNAMED]
        self._store.remember(self._key, [deck for deck in decks if deck not in too_old])
        return new

    def _new_id(self) -> int:
        return max((deck.id for deck in self.all()), default=0) + 1
