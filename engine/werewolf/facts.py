"""What a role may ask of the game. Nothing here changes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

import msgspec

from engine.events import Seat
from engine.game import without
from engine.werewolf.state import Options, WerewolfState

if TYPE_CHECKING:
    # A role's hooks take the Moot, and it returns roles, so the two types name each other.
    from engine.werewolf.role import Role

RolesById = Mapping[str, "Role"]


class Tonight(msgspec.Struct):
    """What has been done since nightfall. Each thing is kept with the id of the power that did it."""

    bites: dict[Seat, str] = {}
    attacks: list[tuple[Seat, str]] = []
    away: dict[Seat, str] = {}
    protected: dict[Seat, str] = {}
    cured: dict[Seat, str] = {}
    blocked: dict[Seat, str] = {}
    # The role that the first bite turns its victim into, and the power.
    turning: tuple[str, str] | None = None
    # What waits for morning: new roles, and what all are to be told.
    later: list[Callable[[], None]] = []
    # The calls and powers that come before the wolves meet, so that a card which they give acts tonight.
    early: tuple[str, ...] = ()


class Facts:
    def __init__(self, state: WerewolfState, roles: RolesById) -> None:
        self._state, self._roles = state, roles
        self.tonight: Tonight | None = None
        # From dawn until the night's deaths have been told: who dies, and which of them of a bite.
        self.victims: tuple[Seat, ...] = ()
        self.bitten_to_death: tuple[Seat, ...] = ()

    # Players

    @property
    def options(self) -> Options:
        return self._state.options

    @property
    def round(self) -> int:
        """Night 1 is followed by day 1."""
        return self._state.round

    @property
    def seats(self) -> range:
        return range(1, len(self._state.cards) + 1)

    @property
    def living(self) -> tuple[Seat, ...]:
        return self._state.living

    @property
    def wolves(self) -> tuple[Seat, ...]:
        """The living wolves."""
        return self._state.wolves

    @property
    def lovers(self) -> tuple[Seat, ...]:
        return self._state.lovers

    @property
    def bitten(self) -> tuple[Seat, ...]:
        """Whom the pack has picked tonight. In a night together, that is known from `Hour.MEND` on."""
        return tuple(self.tonight.bites) if self.tonight else ()

    @property
    def prey(self) -> tuple[Seat, ...]:
        """Those whom the pack could still bite tonight."""
        prey = [*self._state.living]
        for seat in self._state.wolves + self.bitten:
            if seat in prey:
                prey.remove(seat)
        return tuple(prey)

    def alive(self, seat: Seat) -> bool:
        return seat in self._state.living

    def others(self, me: Seat) -> tuple[Seat, ...]:
        """The living, but for `me`."""
        return without(self._state.living, me)

    def living_among(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """In seat order, and each once."""
        state = self._state
        if seats is state.living or seats is state.wolves:  # The usual case, and in order already.
            return tuple(seats)
        named, found = {*seats}, []
        for seat in state.living:
            if seat in named:
                found.append(seat)
        return tuple(found)

    def with_neighbours(self, seat: Seat) -> tuple[Seat, ...]:
        """A living player, and the nearest living player on each side."""
        living = self._state.living
        place = living.index(seat)
        return self.living_among(living[(place + step) % len(living)] for step in (-1, 0, 1))

    def died_of(self, seat: Seat, cause: str) -> bool:
        """`cause` is `vote`, `grief`, `left`, or the id of a power, such as `wolves` or `poison`."""
        return cause in self._state.causes.get(seat, ())

    # Roles

    def role(self, seat: Seat) -> Role:
        return self._roles[self._state.cards[seat - 1]]

    def holding(self, role: str) -> list[Seat]:
        """The living who have this role now."""
        cards, holders = self._state.cards, []
        for seat in self._state.living:
            if cards[seat - 1] == role:
                holders.append(seat)
        return holders

    def dealt(self, role: str) -> list[Seat]:
        """Those who were dealt this role or have taken it, living or dead."""
        taken = self._state.taken
        return [seat for seat, card in enumerate(self._state.dealt, 1) if role in (card, taken.get(seat))]

    def members(self, side: str) -> tuple[Seat, ...]:
        """Those who are of this side now, living or dead."""
        roles = self._roles
        return tuple([seat for seat, card in enumerate(self._state.cards, 1) if roles[card].side == side])

    def called_as(self, role: str) -> list[Seat]:
        """The living who answer this role's call. A role that `becomes` another keeps its own."""
        state = self._state
        if state.cards is state.dealt:  # Nobody has changed, which is the usual case.
            return self.holding(role)
        return [seat for seat in state.living if self._answers_to(seat) == role]

    def _answers_to(self, seat: Seat) -> str:
        state = self._state
        card, dealt = state.cards[seat - 1], state.taken.get(seat, state.dealt[seat - 1])
        return dealt if self._roles[dealt].becomes == card else card

    def seems_wolf(self, seat: Seat) -> bool:
        """Whether the Seer would find a wolf."""
        role = self.role(seat)
        return role.wolf != role.disguised

    @property
    def spare(self) -> tuple[str, ...]:
        """The cards that were dealt to nobody, and that nobody has taken."""
        return tuple((Counter(self._state.spare) - Counter(self._state.spare_taken)).elements())

    def role_named(self, role: str) -> Role:
        if role not in self._roles:
            raise ValueError(f"there is no role {role!r}")
        return self._roles[role]

    def holder(self, office: str) -> Seat:
        """0 if nobody holds it."""
        return self._state.offices.get(office, 0)

    # Memory

    def recall(self, me: Seat, name: str) -> int:
        """What was kept under this name, or 0."""
        return self._state.memory.get(f"{me} {name}", 0)

    def used(self, me: Seat, power: str) -> int:
        """How often the player has used a power that has a limit."""
        return self.recall(me, f"uses of {power}")
