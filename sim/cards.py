"""The simulated table's tagged cards, and who has been handed which."""

from collections import Counter
from hashlib import blake2b
from itertools import count

from controller.games.registry import all_tagged_cards, kit_for
from controller.moderating.decks import every_copy
from controller.storage import Tag
from controller.table.observer import Observer
from engine.catalogues import Catalogues
from engine.chance import Chance
from engine.events import Seat
from engine.rules import Hands, Rules
from sim.plan import Plan

# A role that is not in one deal of this many cannot be dealt at this table.
TRIES = 500


def uid_of(tag: Tag) -> str:
    """Mostly the 7-byte ids of NTAG stickers, with some of 4 and of 10 bytes."""
    digest = blake2b(repr(tuple(tag)).encode(), digest_size=10).digest()
    size = (7, 7, 4, 7, 10)[digest[0] % 5]
    return (b"\x04" + digest[1:size]).hex()


def every_tag(cards: Catalogues, for_large_table: bool = False) -> dict[str, Tag]:
    return {uid_of(tag): tag for tag in every_copy(all_tagged_cards(cards), for_large_table)}


def _same_cards(game: str, other: str) -> bool:
    deck = kit_for(game).deck
    return game == other or (deck is not None and deck is kit_for(other).deck)


class DealtCards(Observer):
    """`hands` has, for each seat, its cards' ids by what the table calls their scan."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._games = count()
        self._rules: Rules | None = None
        self.hands: dict[Seat, dict[str, str]] = {}
        self._uids: dict[tuple[Seat, str], str] = {}

    def uid(self, seat: Seat, kind: str) -> str | None:
        """`kind` is one of those in the deck's `hand`."""
        return self._uids.get((seat, kind))

    def dealing(self, rules: Rules, seats: int) -> None:
        if rules is self._rules:
            return  # The same deal goes round again after a misdeal.
        self._rules, kit = rules, kit_for(rules.id)
        kinds = kit.deck.hand if kit.deck else ("card",)
        deal = self._deal(kit.rules_of_whole_hands(rules), seats)
        self.hands = {
            seat: dict(zip(kinds, hand.split(":"), strict=False)) for seat, hand in enumerate(deal, 1)
        }
        self._uids = {}
        if kit.deck:
            self._find_tags(kit.deck.id)

    def _find_tags(self, deck: str) -> None:
        copies: Counter[str] = Counter()
        for seat, hand in self.hands.items():
            for kind, card in hand.items():
                copies[card] += 1
                self._uids[seat, kind] = uid_of(Tag(f"{deck}/{card}", copies[card]))

    def _deal(self, rules: Rules, seats: int) -> Hands:
        plan, game = self._plan, next(self._games)
        if len(plan.deal) == seats and _same_cards(rules.id, plan.game) and game == 0:
            return plan.deal
        for attempt in range(TRIES):
            deal = rules.deal(seats, Chance(plan.seed + game + attempt * 1_000_003)).hands
            if not plan.role or plan.role in deal[0].split(":")[:2]:
                break
        return deal
