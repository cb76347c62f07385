"""Which Secrets may be dealt together."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from engine.errors import BadInput
from engine.mercia.card_text import counted
from engine.mercia.catalogue import Catalogue
from engine.mercia.state import Options
from engine.messages import Message

SEATS: Final = range(5, 17)
WEREWOLF: Final = "werewolf"
CULTIST: Final = "cultist"
LOVER: Final = "lover"
LONELY_HEART: Final = "lonely-heart"

_NUMBERS: Final = {
    1: Message("one"), 2: Message("two"), 3: Message("three"), 4: Message("four"), 5: Message("five"),
    6: Message("six"), 7: Message("seven"), 8: Message("eight"), 9: Message("nine"), 10: Message("ten"),
}  # fmt: skip
_SHORT: Final = Message(
    "the list of Secrets is {number} card short for {players} seats",
    plural="the list of Secrets is {number} cards short for {players} seats",
)
_SHORT_WITH_WIDOW: Final = Message(
    "the list of Secrets is {number} card short for {players} seats with the Widow",
    plural="the list of Secrets is {number} cards short for {players} seats with the Widow",
)


class DeckFault(BadInput):
    """`card` is the one at fault, if one is. `surplus` is how many too many there are, or less than 0."""

    def __init__(self, words: Message, card: str = "", surplus: int = 0) -> None:
        super().__init__(words)
        self.card, self.surplus = card, surplus


def cultists_for(seats: int) -> int:
    """Also the length of the Ritual track."""
    return min(5, (seats + 1) // 3)


class Deck:
    """The Secrets for one table: all of `required`, and `size - len(required)` drawn from `others`."""

    def __init__(self, cards: Catalogue, options: Options, seats: int, inactive: int = 0) -> None:
        self.cards, self.seats, self.size = cards, seats, seats + inactive
        self.required = self.always_dealt(options, seats, self.size)
        listed = [card for card in cards.secrets.values() if card.id in (options.secrets or cards.secrets)]
        copies = Counter({card.id: card.copies for card in listed if card.id not in (WEREWOLF, CULTIST)})
        self.others = tuple((copies - Counter(self.required)).elements())
        if (short := self.size - len(self.required) - len(self.others)) > 0:
            words = _SHORT_WITH_WIDOW if inactive else _SHORT
            raise DeckFault(words(n=short, number=_NUMBERS.get(short, short), players=seats))

    @staticmethod
    def always_dealt(options: Options, seats: int, size: int) -> tuple[str, ...]:
        """The Secrets that every deck of this size holds."""
        lovers = (LOVER, LOVER, LONELY_HEART) if options.true_love else ()
        return (WEREWOLF, *[CULTIST] * cultists_for(seats), *lovers)[:size]

    def check(self, secrets: Sequence[str]) -> None:
        """Raise the first DeckFault of these cards, the Widow's second included."""
        dealt, required = Counter(secrets), Counter(self.required)
        allowed = required + Counter(self.others)
        for card in sorted(dealt.keys() - self.cards.secrets.keys()):
            raise DeckFault(no_such_secret(card, self.cards), card, dealt[card])
        # In the catalogue's order, since the order of dealing would show who held the card at fault.
        for card in self.cards.secrets:
            if dealt[card] and not allowed[card]:
                words = Message("the {card} is not in the list of Secrets")(card=self.cards.name(card))
                raise DeckFault(words, card, dealt[card])
            if (over := dealt[card] - allowed[card]) > 0:
                raise self._miscount(Message("{number} {cards} too many"), card, over)
        for card, short in (required - dealt).items():
            if not dealt[card]:
                raise self._miscount(Message("no {card}"), card, -short)
            raise self._miscount(Message("{number} {cards} too few"), card, -short)
        if len(secrets) != self.size:
            words = Message("{needed} Secrets are needed, not {given}")(needed=self.size, given=len(secrets))
            raise DeckFault(words)

    def _miscount(self, words: Message, card: str, surplus: int) -> DeckFault:
        name, by = self.cards.name(card), abs(surplus)
        words = words(number=_NUMBERS.get(by, by), card=name, cards=counted(name.english)(n=by))
        if card == CULTIST:
            with_reason = Message("{fault}: {players} seats play with {cultists}")
            words = with_reason(fault=words, players=self.seats, cultists=cultists_for(self.seats))
        elif card in self.required and card != WEREWOLF:
            words = Message("{fault} for true_love")(fault=words)
        return DeckFault(words, card, surplus)


def no_such_secret(card: str, cards: Catalogue) -> Message:
    return Message("there is no Secret {id}; there are {ids}")(id=repr(card), ids=", ".join(cards.secrets))
