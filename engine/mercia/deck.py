"""Which Secrets may be dealt together."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, Literal

from engine.errors import BadInput
from engine.mercia.catalogue import Catalogue
from engine.mercia.state import Options

SEATS: Final = range(5, 17)
WEREWOLF: Final = "werewolf"
CULTIST: Final = "cultist"
LOVER: Final = "lover"
LONELY_HEART: Final = "lonely-heart"

Problem = Literal["stranger", "missing", "too-few", "too-many", "not-listed", "size", "list-too-short"]
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class DeckFault(BadInput):
    """`card` is empty for `size` and `list-too-short`. `by` is how many cards are over or short."""

    def __init__(self, words: str, problem: Problem, card: str = "", by: int = 0) -> None:
        super().__init__(words)
        self.problem, self.card, self.by = problem, card, by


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
            words = f"the list of Secrets is {_some(short, 'card')} short for {seats} seats"
            raise DeckFault(words + (" with the Widow" if inactive else ""), "list-too-short", by=short)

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
            words = f"there is no Secret {card!r}; there are {', '.join(self.cards.secrets)}"
            raise DeckFault(words, "stranger", card, dealt[card])
        # In the catalogue's order, since the order of dealing would show who held the card at fault.
        for card, secret in self.cards.secrets.items():
            if dealt[card] and not allowed[card]:
                raise DeckFault(
                    f"the {secret.name} is not in the list of Secrets", "not-listed", card, dealt[card]
                )
            if (over := dealt[card] - allowed[card]) > 0:
                raise DeckFault(
                    f"{_some(over, secret.name)} too many{self._needs(card)}", "too-many", card, over
                )
        for card, short in (required - dealt).items():
            name = self.cards[card].name
            if not dealt[card]:
                raise DeckFault(f"no {name}{self._needs(card)}", "missing", card, short)
            raise DeckFault(f"{_some(short, name)} too few{self._needs(card)}", "too-few", card, short)
        if len(secrets) != self.size:
            words = f"{self.size} Secrets are needed, not {len(secrets)}"
            raise DeckFault(words, "size", by=abs(len(secrets) - self.size))

    def _needs(self, card: str) -> str:
        if card == CULTIST:
            return f": {self.seats} seats play with {cultists_for(self.seats)}"
        return " for true_love" if card in self.required and card != WEREWOLF else ""


def _some(number: int, name: str) -> str:
    plural = "Werewolves" if name == "Werewolf" else f"{name}s"
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {name if number == 1 else plural}"
