"""What follows from a deck alone: which calls, powers and hooks a game of it can have."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Final

from engine.werewolf.catalogue import Roles
from engine.werewolf.deck import CLASSIC, FILLER, PRESETS, spare_count
from engine.werewolf.role import DAY, Call, Hour, Public, Role

_HOOKS: Final = (
    "nightfall",
    "at_dawn",
    "morning_news",
    "hangs_for_a_tie",
    "changes",
    "plays_on",
    "also_wins",
)
# The round of a night together that each hour falls in. All the others share round 2.
_ROUNDS: Final = {Hour.SWAP: 0, Hour.JOIN: 1, Hour.BIND: 1, Hour.MEND: 3}


class DeckPlan:
    """After a human moderator's changes, `held` is the cards as they are, and `brought` adds to the calls."""

    def __init__(
        self, deck: Sequence[str], roles: Roles, brought: Sequence[str] = (), held: Sequence[str] = ()
    ) -> None:
        order = list(roles)
        self.deck = tuple(sorted(deck, key=order.index))
        self.counts = dict(Counter((*self.deck, *brought)))
        self.classic = sorted(role for role in deck if role != FILLER) == sorted(PRESETS[CLASSIC].roles(5))
        # A plain dict, since roles are looked up all the time.
        self.roles = dict(roles)
        # The roles that somebody could hold: as far as the deck declares, and in truth.
        self.declared = _reachable(self.deck, roles)
        self.in_play = _reachable((*self.counts, *held), roles)
        self._copiers = [card for card in (*deck, *brought) if roles[card].takes_any_card]
        called = {role.id for role in _reachable(self.counts, roles)} if self._copiers else self.counts
        self.calls = tuple(call for call in roles.calls.values() if not call.role or call.role in called)
        self.takes_cards_early = any(call.hour.takes_cards for call in self.calls)
        self.spare = spare_count(deck, roles)
        self.day_steps = [it for it in roles.day_steps.values() if not it.role or it.role in self.counts]
        # The powers that may be used by day, each with the id of its role.
        self.day_powers = [
            (role.id, power)
            for role in self.in_play
            for power in roles.powers_of[role.id]
            if power.when == DAY
        ]
        # By hook, the roles that have it, in the catalogue's order.
        self.hooked = {hook: [role for role in self.in_play if hook in role.hooks] for hook in _HOOKS}
        # The sides that this deck brings, in the order in which they are asked whether they have won.
        loners = [role.id for role in self.in_play if "wins" in role.hooks]
        teams = dict.fromkeys(role.side for role in self.in_play if role.side in roles.teams)
        self.sides = [roles.sides[id] for id in (*loners, *teams)]
        # The calls of nights that have been met before, by the arguments of `public`.
        self.nights: dict[tuple[object, ...], list[Call]] = {}
        self.wolf_roles = frozenset(role.id for role in roles.values() if role.wolf)
        deck = (*deck, *brought)
        self._taken = tuple((Counter(deck) - Counter(held or deck)).elements())
        self._wolves = sum(role in self.wolf_roles for role in deck)
        self._recruits = sum(roles[role].recruits for role in deck)
        self._turncoats = [role for role in deck if roles[role].becomes in self.wolf_roles]

    def public(self, night: int, kills: bool, dead: tuple[str, ...], lately: tuple[str, ...]) -> Public:
        shown = sum(map(self.wolf_roles.__contains__, dead))
        most = self._wolves + self._recruits + len(self._turncoats) - sum(map(dead.count, self._turncoats))
        copied = night > 1 and len(self._copiers) > sum(map(dead.count, set(self._copiers)))
        gone = shown + dead.count("") + sum(map(self.wolf_roles.__contains__, self._taken))
        facts = (shown < most or copied, gone >= max(1, self._wolves - self.spare), self._recruits > 0)
        return Public(
            night, kills, self.counts, dead, lately, *facts, self._taken, self.spare, copied, shown > 0
        )

    def most_wolves(self, night: int) -> int:
        """How many players could have been wolves by this night's hunt, the dead included."""
        if night > 1:
            return (
                self._wolves
                + len(self._turncoats)
                + self._recruits
                + len(self._copiers) * (1 + self._recruits)
            )
        return self._wolves + sum(self.roles[card].hour.takes_cards for card in self._turncoats)

    def calls_for_night(self, public: Public, new_cards: Collection[str] = ()) -> list[Call]:
        """The calls that this night could have, before each is asked whether it is `possible`."""
        return [
            call
            for call in self.calls
            if (public.night == 1 or not call.first_night_only or call.role in new_cards)
            and (public.kills or not call.needs_kill)
        ]

    def calls_before_any_card_is_shown(self, night: int, kills: bool, deaths: int) -> tuple[Call, ...]:
        unseen = ("",) * deaths
        return self.possible_calls(self.public(night, kills, unseen, unseen))

    def possible_calls(self, public: Public) -> tuple[Call, ...]:
        return tuple(call for call in self.calls_for_night(public) if call.possible(public))


def _reachable(cards: Collection[str], roles: Roles) -> list[Role]:
    reachable = {*cards, *(roles[card].becomes for card in cards)}
    return [role for role in roles.values() if role.id in reachable]


@lru_cache(maxsize=64)
def plan_for(sorted_deck: tuple[str, ...], roles: Roles) -> DeckPlan:
    return DeckPlan(sorted_deck, roles)


def round_of(call: Call, calls: Sequence[Call]) -> int:
    """Among a night's `calls`. A hex needs no round of its own, but must not come after a pick."""
    if call.hour == Hour.HEX:
        return 1 if any(_ROUNDS.get(each.hour) == 1 for each in calls) else 2
    return _ROUNDS.get(call.hour, 2)


def rounds(calls: Sequence[Call], roles: Roles) -> dict[int, int]:
    """The rounds that these calls need in a night together, each with how many picks every player makes."""
    sizes = {}
    for number in sorted({round_of(call, calls) for call in calls}):
        shared, own = 0, Counter[str]()
        for call in calls:
            for power in call.steps if round_of(call, calls) == number else ():
                if power.shared:
                    shared += 1
                else:
                    own[call.role] += max(1, power.picks)
        # Whoever turns into a wolf has no picks of their own left, so only a wolf as dealt has both kinds.
        sizes[number] = max(1, shared, *(picks + shared * roles[role].wolf for role, picks in own.items()))
    return sizes
