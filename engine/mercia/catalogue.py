"""Every card of Mercia, by id and by kind, and the words that a screen needs for a question."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import Final, TypeVar

from engine.catalogues import Catalogues, classes_in
from engine.events import Seat, Value
from engine.game import BACK, PASS, Question
from engine.mercia import secrets, specials, villagers
from engine.mercia.board import BLACKMAIL, CONSECRATION, CURSED, PATRONAGE, SHIELD, STUDY
from engine.mercia.cards import Action, Card, Item, Phantom, Ritual, Secret, Villager
from engine.rules import Source

C = TypeVar("C", bound=Card)

KINDS: Final = ("villager", "secret", "ritual", "item", "phantom", "special")
DOUSE: Final = specials.Douse()

TRACK_NAMES: Final = {"fire": "Burning Village", "ritual": "Ritual", "fugitive": "Fugitive"}
TOKEN_TEXTS: Final = {
    BLACKMAIL: "If its holder wins, so does the Blackmailer.",
    CONSECRATION: "Until dawn, its holder gets no Cursed token and takes no Cultist action.",
    CURSED: "A Werewolf who kills must pick a Cursed player if it can.",
    PATRONAGE: "While two or more of the living hold one, no Day action can target the Artist.",
    SHIELD: "Until dawn, the next action that would target its holder discards the Shield instead.",
    STUDY: "If the Scholar targets its holder, it is discarded and the Scholar sees their Secret.",
}
TOKEN_SOURCES: Final = dict.fromkeys((BLACKMAIL, CONSECRATION, STUDY), Source.STAND_IN) | dict.fromkeys(
    (CURSED, PATRONAGE, SHIELD), Source.PRINTED
)
_HEADINGS: Final = {
    "action": "Your action?",
    "count": "Which count?",
    "thing": "Take what?",
    "phantom": "Take a Phantom?",
    "vote": "Shall they die?",
    "held": "Choice made",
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

    def name(self, word: str) -> str:
        """The name of a card, an action, a token, or any other word that a question offers."""
        named = self._cards.get(word) or self.actions.get(word)
        return named.name if named else word.replace("-", " ").capitalize()

    def hint(self, word: str) -> str:
        """One line on what an action does. For a card that is none, or a token, its text."""
        if word in self.actions:
            return self.actions[word].hint
        if word in self._cards:
            return self._cards[word].text
        return {PASS: "Do nothing, and give nothing away", BACK: "Choose again", **TOKEN_TEXTS}.get(word, "")

    def is_as_shipped(self, action: str) -> bool:
        """False for a pack's action, which may do anything, whatever its id."""
        return type(self.actions[action]) is type(SHIPPED.actions.get(action))

    def heading(self, question: Question) -> str:
        action = self.actions.get(question.action) or self._cards.get(question.action)
        if action and question.kind in action.prompts:
            return action.prompts[question.kind]
        if question.kind in _HEADINGS or action is None:
            return _HEADINGS.get(question.kind, "Choose")
        return f"{action.name}: who?" if question.kind == "seat" else f"{action.name}?"

    def label(self, question: Question, option: Value, names: Mapping[Seat, str] | None = None) -> str:
        if isinstance(option, str):
            return self.name(option)
        if question.kind == "seat":
            return (names or {}).get(option) or f"Seat {option}"
        return f"Count {option}" if question.kind == "count" else str(option)


def _rank(card: Card) -> int:
    return 0 if card.kind == "phantom" else card.number


SHIPPED: Final = Catalogue(
    card() for file in (villagers, secrets, specials) for card in classes_in(file, Card)
)


def cards_in(catalogues: Catalogues) -> Catalogue:
    return catalogues.in_place_of(SHIPPED)
