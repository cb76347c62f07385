"""Decks: the presets, what makes a deck playable, and the ordinary cards that can stand for one."""

import difflib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from engine.errors import BadInput
from engine.rules import check_seats
from engine.werewolf.catalogue import SHIPPED, Roles

Deck = tuple[str, ...]

SEATS: Final = range(5, 17)
# The role that fills the seats which a deck leaves empty.
FILLER: Final = "villager"
CLASSIC: Final = "classic"


@dataclass(frozen=True)
class Preset:
    name: str
    text: str
    # The roles besides Villagers, by the fewest seats at which they are used.
    sizes: Mapping[int, str]

    def roles(self, seats: int) -> list[str]:
        return self.sizes[max(size for size in self.sizes if size <= seats)].split()


# Tuned with `wolfmoot odds`. Two wolves are too few and three too many at the middle sizes, so a Sly Wolf or
# a Traitor makes up the difference.
PRESETS: Final = {
    CLASSIC: Preset("Classic", "Two wolves and a Seer.", {5: "werewolf werewolf seer"}),
    "starter": Preset(
        "Starter",
        "A Seer, a Doctor and a Hunter.",
        {
            5: "seer doctor hunter werewolf",
            7: "seer doctor hunter werewolf sly-wolf",
            13: "seer doctor hunter werewolf werewolf werewolf",
        },
    ),
    "potions": Preset(
        "Potions",
        "A Seer, a Witch, a Hunter and Cupid.",
        {
            5: "seer witch hunter cupid werewolf",
            7: "seer witch hunter cupid werewolf werewolf traitor",
            13: "seer witch hunter cupid werewolf werewolf werewolf",
        },
    ),
    "turncoats": Preset(
        "Turncoats",
        "Roles that change sides or hide them.",
        {
            5: "seer cursed outcast werewolf",
            7: "seer cursed outcast traitor werewolf",
            8: "seer cursed outcast werewolf",
            9: "seer apprentice cursed outcast wild-child werewolf",
            12: "seer doctor apprentice cursed outcast wild-child sly-wolf",
            14: "seer doctor apprentice cursed outcast wild-child minion sly-wolf",
        },
    ),
}

PLAYING_CARDS: Final = (
    *(card for role in SHIPPED.values() for card in role.playing_cards),
    "the Three of Diamonds",
)


def resolve(option: Sequence[str], seats: int, roles: Roles = SHIPPED) -> Deck:
    """One role a seat, from the `deck` option. Raises BadInput, with the reason, if it cannot be played."""
    check_seats(seats, SEATS)
    check_names(option, roles)
    named = PRESETS[option[0]].roles(seats) if option[0] in PRESETS else list(option)
    # Villagers that are named give way too, so that a deck still fits when somebody has gone home.
    named = [role for role in named if role != FILLER]
    if len(named) > seats:
        raise BadInput(f"the deck has {len(named)} roles, which is too many for {seats} seats")
    deck = (*named, *[FILLER] * (seats - len(named)))
    if reason := fault(deck, roles):
        raise BadInput(reason)
    return deck


def check_names(option: Sequence[str], roles: Roles = SHIPPED) -> None:
    """Refuse a `deck` option that no number of seats could play."""
    if len(option) == 1 and option[0] in PRESETS:
        return
    if presets := [word for word in option if word in PRESETS]:
        raise BadInput(f"{presets[0]} is a whole deck; give either one preset or a list of roles")
    known = [*roles, *PRESETS] if len(option) == 1 else list(roles)
    if reason := _stranger(option, known) or _miscount(option, roles):
        raise BadInput(reason)


def fault(deck: Sequence[str], roles: Roles = SHIPPED) -> str:
    """Why a deck of one role a seat cannot be played, or nothing if it can."""
    if reason := _stranger(deck, list(roles)) or _miscount(deck, roles):
        return reason
    wolves = sum(roles[role].wolf for role in deck)
    if 2 * wolves >= len(deck):
        most = (len(deck) - 1) // 2
        return f"{wolves} wolves among {len(deck)} players have won already; there can be {most} at most"
    return ""


def _stranger(words: Iterable[str], known: list[str]) -> str:
    for word in words:
        if word not in known:
            meant = difflib.get_close_matches(word, known, 1, 0.7) or [
                each for each in known if len(word) > 2 and word in each
            ]
            advice = f"did you mean {meant[0]!r}?" if meant else f"it has {', '.join(known)}"
            return f"werewolf has no card {word[:40]!r}; {advice}"
    return ""


def _miscount(deck: Sequence[str], roles: Roles) -> str:
    for role_id, count in Counter(deck).items():
        role = roles[role_id]
        if role_id != FILLER and not role.fewest <= count <= role.most:
            if role.fewest > 1:
                between = "or" if role.most == role.fewest + 1 else "to"
                return f"a deck has {role.fewest} {between} {role.most} {role.plural}, or none, not {count}"
            name = role.name if role.most == 1 else role.plural
            return f"a deck has at most {role.most} {name}, not {count}"
    return (
        "" if any(roles[role].wolf for role in deck) else "a deck needs at least one wolf, such as werewolf"
    )


def playing_cards(deck: Sequence[str], roles: Roles = SHIPPED) -> dict[str, tuple[str, ...]]:
    """The ordinary cards that stand for each role of a deck: one a copy, but one phrase for the Villagers."""
    counts = Counter(deck)
    given: dict[str, tuple[str, ...]] = {}
    taken: set[str] = set()
    for role_id, role in roles.items():
        if role_id in counts:
            given[role_id] = tuple(card for card in role.playing_cards if card not in taken)[
                : counts[role_id]
            ]
            taken.update(given[role_id])
    spare = (card for card in reversed(PLAYING_CARDS[1:]) if card not in taken)
    for role_id, cards in given.items():
        wanted = 1 if role_id == FILLER else counts[role_id]
        given[role_id] += tuple(next(spare) for _ in range(wanted - len(cards)))
    return given
