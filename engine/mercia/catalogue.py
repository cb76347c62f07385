"""Every card of Mercia, by id and by kind, and the words that a screen needs for a question."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import Final, TypeVar

from engine.catalogues import Catalogues, classes_in
from engine.events import Seat, Value
from engine.game import PASS, Question
from engine.mercia import secrets, specials, villagers
from engine.mercia.board import (
    BLACKMAIL,
    CONSECRATION,
    CURSED,
    FIRE,
    FUGITIVE,
    PATRONAGE,
    RITUAL,
    SHIELD,
    STUDY,
)
from engine.mercia.card_text import text_of
from engine.mercia.cards import Action, Card, Item, Phantom, Ritual, Secret, Villager
from engine.messages import NOTHING, Message, Text
from engine.rules import Source

C = TypeVar("C", bound=Card)

KINDS: Final = ("villager", "secret", "ritual", "item", "phantom", "special")
CARD_MODULES: Final = (villagers, secrets, specials)
DOUSE: Final = specials.Douse()

TRACK_NAMES: Final = {
    FIRE: Message("Burning Village"),
    RITUAL: Message("Ritual"),
    FUGITIVE: Message("Fugitive"),
}
TOKEN_TEXTS: Final = {
    BLACKMAIL: Message("If its holder wins, so does the Blackmailer."),
    CONSECRATION: Message("Until dawn, its holder gets no Cursed token and takes no Cultist action."),
    CURSED: Message("A Werewolf who kills must pick a Cursed player if it can."),
    PATRONAGE: Message("While two or more of the living hold one, no Day action can target the Artist."),
    SHIELD: Message("Until dawn, the next action that would target its holder discards the Shield instead."),
    STUDY: Message("If the Scholar targets its holder, it is discarded and the Scholar sees their Secret."),
}
TOKEN_SOURCES: Final = {
    token: Source.PRINTED if token in (CURSED, PATRONAGE, SHIELD) else Source.STAND_IN
    for token in TOKEN_TEXTS
}
_HEADINGS: Final = {
    "action": Message("Your action?"),
    "count": Message("Which count?"),
    "thing": Message("Take what?"),
    "phantom": Message("Take a Phantom?"),
    "held": Message("Choice made"),
}


class Catalogue:
    """Indexed by id; iterating gives the cards, by kind and number. Of two with one id, the later stands."""

    def __init__(self, cards: Iterable[Card], packs: str = "") -> None:
        latest = {card.id: card for card in cards}.values()
        self._cards = {
            card.id: card for card in sorted(latest, key=lambda card: (KINDS.index(card.kind), _rank(card)))
        }
        self.villagers, self.secrets = self._all(Villager), self._all(Secret)
        self.rituals, self.items, self.phantoms = self._all(Ritual), self._all(Item), self._all(Phantom)
        self.actions: dict[str, Action] = {DOUSE.id: DOUSE}
        self.actions |= {action.id: action for card in self for action in card.actions}
        # The texts hold the tuned numbers, and `packs` stands for the packs' code.
        facts = [(card.id, card.number, card.copies, card.text) for card in self]
        self.fingerprint = blake2b(f"{facts}{packs}".encode(), digest_size=8).hexdigest()

    def _all(self, kind: type[C]) -> dict[str, C]:
        return {card.id: card for card in self._cards.values() if isinstance(card, kind)}

    def __getitem__(self, card_id: str) -> Card:
        return self._cards[card_id]

    def __contains__(self, card_id: object) -> bool:
        return card_id in self._cards

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards.values())

    def get(self, card_id: str) -> Card | None:
        return self._cards.get(card_id)

    def of_kind(self, kind: str) -> list[Card]:
        return [card for card in self if card.kind == kind]

    def day_order(self, villagers: Sequence[str]) -> tuple[Seat, ...]:
        """The seats by Villager number, given a card for each seat."""
        return tuple(sorted(range(1, len(villagers) + 1), key=lambda seat: self[villagers[seat - 1]].number))

    def owner_of(self, action: str) -> Card:
        """The card that has this among its actions."""
        return next(card for card in self if any(each.id == action for each in card.actions))

    def name(self, word: str) -> Message:
        """The name of a card, an action, a token, or any other word that a question offers."""
        named = self._cards.get(word) or self.actions.get(word)
        if word == CURSED and not named:
            return Message("Cursed", context="token")  # Werewolf has a role of that name.
        return text_of(named, "name") if named else Message(word.replace("-", " ").capitalize())

    def hint(self, action: str) -> Message:
        """One line on what an action does."""
        if action in self.actions:
            return text_of(self.actions[action], "hint")
        return Message("Do nothing, and give nothing away") if action == PASS else NOTHING

    def is_as_shipped(self, action: str) -> bool:
        """False for a pack's action, which may do anything, whatever its id."""
        return type(self.actions[action]) is type(SHIPPED.actions.get(action))

    def heading(self, question: Question) -> Message:
        action = self.actions.get(question.action) or self._cards.get(question.action)
        if action and question.kind in action.prompts:
            return Message(action.prompts[question.kind])
        if question.kind in _HEADINGS or action is None:
            return _HEADINGS.get(question.kind, Message("Choose"))
        heading = Message("{card}: who?") if question.kind == "seat" else Message("{card}?")
        return heading(card=text_of(action, "name"))

    def label(self, question: Question, option: Value) -> Text:
        """For any option but a seat, whose name only the table knows."""
        if isinstance(option, str):
            return self.name(option)
        return Message("Count {count}")(count=option) if question.kind == "count" else str(option)


def _rank(card: Card) -> int:
    return 0 if card.kind == "phantom" else card.number


SHIPPED: Final = Catalogue(card() for module in CARD_MODULES for card in classes_in(module, Card))


def cards_in(catalogues: Catalogues) -> Catalogue:
    return catalogues.in_place_of(SHIPPED)
