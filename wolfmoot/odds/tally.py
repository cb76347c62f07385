"""The count of who won, and how far to trust it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from itertools import chain
from math import sqrt
from typing import Final

from engine.bot_table import Played, secrets_in

_Z_95: Final = 1.959964


@dataclass(frozen=True)
class Rate:
    """A share, with its 95% confidence interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, share: float, trials: int) -> "Rate":
        """Wilson's interval, which stays sound for shares near 0 or 1."""
        spread = _Z_95**2 / trials
        middle = (share + spread / 2) / (1 + spread)
        half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return cls(share, max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half)))


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    cpu_seconds: float = 0.0
    no_winner: int = 0
    # Games, by last phase and by the side or card that won.
    ended: Counter[str] = field(default_factory=Counter)
    won_by: Counter[str] = field(default_factory=Counter)
    # By card: copies dealt, copies whose last holder won, and games that it was in.
    dealt: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    dealt_in: Counter[str] = field(default_factory=Counter)

    def count(self, games: Iterable[Played], cards_stay: bool = False) -> None:
        """Each game's events are let go as soon as it has been read, which is quicker than keeping them."""
        outcomes = [(game.deal, game.events[-1], game.last_phase, game.decisions) for game in games]
        deals, endings, last_phases, decisions = zip(*outcomes, strict=True)
        self.games += len(outcomes)
        self.decisions += sum(decisions)
        self.no_winner += sum(not ending.winners for ending in endings)
        self.ended.update(last_phases)
        self.won_by.update([ending.reason for ending in endings if ending.reason])
        held = deals if cards_stay else [ending.cards for ending in endings]
        self.won.update(
            [cards[seat - 1] for cards, end in zip(held, endings, strict=True) for seat in end.winners]
        )
        for deck, times in Counter([tuple(sorted(deal)) for deal in deals]).items():
            for card, copies in Counter(chain.from_iterable(map(secrets_in, deck))).items():
                self.dealt[card] += copies * times
                self.dealt_in[card] += times

    def add(self, other: "Tally") -> None:
        for name in (each.name for each in fields(self)):
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def rates(self) -> dict[str, Rate]:
        """Each card's wins per copy dealt, best first.

        Copies in one game mostly win together, so a game counts as one trial however many it holds.
        """
        rates = {card: Rate.of(self.won[card] / n, self.dealt_in[card]) for card, n in self.dealt.items()}
        return dict(sorted(rates.items(), key=lambda item: (-item[1].share, item[0])))
