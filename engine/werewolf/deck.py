"""Decks: the presets, what makes a deck playable, and the ordinary cards that can stand for one."""

import difflib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from engine.errors import BadInput
from engine.game import MOST_SEATS
from engine.messages import COMMA, Message, Text, listed
from engine.rules import check_seats
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.fitting import fitted, split

Deck = tuple[str, ...]

SEATS: Final = range(5, MOST_SEATS + 1)
# The role that fills the seats which a deck leaves empty.
FILLER: Final = "villager"
CLASSIC: Final = "classic"


@dataclass(frozen=True)
class Preset:
    name: Message
    text: Message
    # The roles besides Villagers, by the fewest seats at which they are used.
    sizes: Mapping[int, str]

    def roles(self, seats: int) -> list[str]:
        return self.sizes[max(size for size in self.sizes if size <= seats)].split()


def _with_wolves(roles: str, werewolves: Mapping[int, int]) -> dict[int, str]:
    return {seats: roles + " werewolf" * count for seats, count in werewolves.items()}


# Tuned with `python -m tools.odds_sweep presets`. Two wolves are too few and three too many at the middle
# sizes, so a Sly Wolf or a helper makes up the difference. A stored game keeps its own deal.
PRESETS: Final = {
    CLASSIC: Preset(
        Message("Classic"),
        Message("Two wolves and a Seer. Above 22 players there are three wolves."),
        {5: "werewolf werewolf seer", 23: "werewolf werewolf werewolf seer"},
    ),
    "starter": Preset(
        Message("Starter"),
        Message("A Seer, a Doctor and a Hunter."),
        {
            5: "seer doctor hunter werewolf",
            7: "seer doctor hunter werewolf sly-wolf",
            13: "seer doctor hunter werewolf werewolf werewolf",
        },
    ),
    "potions": Preset(
        Message("Potions"),
        Message("A Seer, a Witch, a Hunter and Cupid."),
        {
            5: "seer witch hunter cupid werewolf",
            7: "seer witch hunter cupid werewolf werewolf traitor",
            13: "seer witch hunter cupid werewolf werewolf werewolf",
        },
    ),
    "turncoats": Preset(
        Message("Turncoats"),
        Message("Roles that change sides or hide them."),
        {
            5: "seer cursed outcast werewolf",
            7: "seer cursed outcast traitor werewolf",
            8: "seer cursed outcast werewolf",
            9: "seer apprentice cursed outcast wild-child werewolf",
            12: "seer doctor apprentice cursed outcast wild-child werewolf",
            32: "seer doctor apprentice cursed outcast wild-child werewolf werewolf",
        },
    ),
    "tribunal": Preset(
        Message("Tribunal"),
        Message("No Seer, but a Bear Tamer, and roles that sway the vote."),
        {
            5: "raven judge scapegoat werewolf",
            7: "raven judge bear-tamer werewolf werewolf",
            8: "raven judge scapegoat bear-tamer werewolf werewolf",
            9: "raven judge scapegoat bear-tamer werewolf sly-wolf",
            **_with_wolves("raven judge scapegoat bear-tamer swordsman great-wolf", {15: 2, 33: 3}),
        },
    ),
    "disguises": Preset(
        Message("Disguises"),
        Message("A Detective, and roles that choose what they become. It needs screens."),
        {
            5: "detective thief hound werewolf",
            7: "detective harlot thief doppelganger hound hag werewolf",
            11: "detective harlot thief doppelganger hound werewolf werewolf",
            **_with_wolves("detective harlot thief doppelganger hound hag", {16: 2, 32: 3}),
        },
    ),
}

PLAYING_CARDS: Final = (
    *(card for role in SHIPPED.values() for card in role.playing_cards),
    "the Three of Diamonds",
)
# For a deck that has more roles than that.
MARKED_CARD: Final = "a card with its name written on it"


def resolve(option: Sequence[str], seats: int, roles: Roles = SHIPPED) -> Deck:
    """A role for each seat, and any spare cards. Raises BadInput, with the reason, if it cannot be played."""
    check_seats(seats, SEATS)
    check_names(option, roles)
    named = roles_at(option, seats, roles)
    cards = seats + spare_count(named, roles)
    if len(named) > cards:
        too_many = Message("the deck has {roles} roles, which is too many for {n} seats")
        raise BadInput(too_many(roles=len(named), n=seats))
    deck = (*named, *[FILLER] * (cards - len(named)))
    if reason := fault(deck, roles):
        raise BadInput(reason)
    return deck


def spare_count(cards: Iterable[str], roles: Roles = SHIPPED) -> int:
    return sum(roles[card].spare_cards for card in cards if card in roles)


def seats_for(deck: Sequence[str], roles: Roles = SHIPPED) -> int:
    return len(deck) - spare_count(deck, roles)


def presets_beside(roles: Roles) -> dict[str, Preset]:
    """A pack that is older than a preset may have given its name to a role, which then keeps it."""
    return {id: preset for id, preset in PRESETS.items() if id not in roles}


def roles_at(option: Sequence[str], seats: int, roles: Roles = SHIPPED) -> list[str]:
    """The known roles besides Villagers, which give way so that a deck fits when somebody has gone home."""
    if option and option[0] in presets_beside(roles):
        return PRESETS[option[0]].roles(seats)
    named, made = split(option)
    return fitted([role for role in named if role != FILLER and role in roles], made, seats, roles)


def check_names(option: Sequence[str], roles: Roles = SHIPPED) -> None:
    """Refuse a `deck` option that no number of seats could play."""
    presets = [word for word in option if word in presets_beside(roles)]
    if presets and len(option) == 1:
        return
    if presets:
        whole = Message("{preset} is a whole deck; give either one preset or a list of roles")
        raise BadInput(whole(preset=presets[0]))
    option, made = split(option)
    if made:
        check_seats(made, SEATS)
    known = [*roles, *PRESETS] if len(option) == 1 else list(roles)
    if reason := _unknown_role(option, known) or _miscount(option, roles):
        raise BadInput(reason)


def fault(deck: Sequence[str], roles: Roles = SHIPPED) -> Text:
    """Why a whole deck cannot be played, or nothing if it can."""
    reason = _unknown_role(deck, list(roles)) or _miscount(deck, roles)
    return reason or _too_many_wolves(deck, seats_for(deck, roles), roles)


def deal_fault(hands: Sequence[str], spare: Sequence[str], roles: Roles = SHIPPED) -> Text:
    """The same for the cards as they have fallen."""
    deck = (*hands, *spare)
    if reason := _unknown_role(deck, list(roles)) or _miscount(deck, roles):
        return reason
    if len(spare) != (wanted := spare_count(deck, roles)):
        return Message("this deck leaves {wanted} cards spare, not {n}")(wanted=wanted, n=len(spare))
    if not will_have_a_wolf(hands, spare, roles):
        return Message("no player has a wolf's card, or must take one")
    return _too_many_wolves(hands, len(hands), roles)


def will_have_a_wolf(hands: Sequence[str], spare: Sequence[str], roles: Roles = SHIPPED) -> bool:
    """Whoever brings spare cards must take one if all are wolves."""
    must_take = spare_count(hands, roles) > 0 and all(roles[card].wolf for card in spare)
    return must_take or any(roles[card].wolf for card in hands)


def _too_many_wolves(cards: Sequence[str], seats: int, roles: Roles) -> Text:
    wolves = sum(roles[role].wolf for role in cards)
    if 2 * wolves >= seats:
        reason = Message("{wolves} wolves among {n} players have won already; there can be {most} at most")
        return reason(wolves=wolves, n=seats, most=(seats - 1) // 2)
    return ""


def _unknown_role(words: Iterable[str], known: list[str]) -> Text:
    for word in words:
        if word not in known:
            meant = difflib.get_close_matches(word, known, 1, 0.7) or [
                each for each in known if len(word) > 2 and word in each
            ]
            reason = Message("werewolf has no card {word}; it has {ids}")(ids=listed(known, COMMA))
            if meant:
                reason = Message("werewolf has no card {word}; did you mean {id}?")(id=repr(meant[0]))
            return reason(word=repr(word[:40]))
    return ""


def _miscount(deck: Sequence[str], roles: Roles) -> Text:
    for id, count in Counter(deck).items():
        fewest, most = roles[id].fewest, roles[id].most
        if id != FILLER and not fewest <= count <= most:
            if fewest == 1:
                reason = Message("a deck has at most {most} {cards}, not {n}")
            elif most == fewest + 1:
                reason = Message("a deck has {fewest} or {most} {cards}, or none, not {n}")
            else:
                reason = Message("a deck has {fewest} to {most} {cards}, or none, not {n}")
            return reason(fewest=fewest, most=most, cards=roles.named(id, most), n=count)
    has_wolf = any(roles[role].wolf for role in deck)
    return "" if has_wolf else Message("a deck needs at least one wolf, such as werewolf")


def playing_cards(deck: Sequence[str], roles: Roles = SHIPPED) -> dict[str, tuple[str, ...]]:
    """The ordinary cards that stand for each role of a deck: one a copy, but one phrase for the Villagers."""
    counts = Counter(deck)
    given: dict[str, tuple[str, ...]] = {}
    taken: set[str] = set()
    for role_id, role in roles.items():
        if role_id in counts:
            free = tuple(card for card in role.playing_cards if card not in taken)
            given[role_id] = free[: counts[role_id]]
            taken.update(given[role_id])
    spare = (card for card in reversed(PLAYING_CARDS[1:]) if card not in taken)
    for role_id, cards in given.items():
        wanted = 1 if role_id == FILLER else counts[role_id]
        given[role_id] += tuple(next(spare, MARKED_CARD) for _ in range(wanted - len(cards)))
    return given
