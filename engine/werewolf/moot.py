"""The game as a role meets it: what it may ask, and what it may do.

At night nothing lands until morning, so a look shows things as they stood at nightfall.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import filterfalse
from operator import index
from typing import TYPE_CHECKING

import msgspec

from engine.events import EVERYONE, Event, Seat
from engine.messages import PLACEHOLDER
from engine.werewolf.events import Announced, CardShown, Informed, RoleChanged, SeerLooked, VotesSet
from engine.werewolf.state import Options, WerewolfState, without

if TYPE_CHECKING:
    # A role's hooks take the Moot, and it returns roles, so the two types name each other.
    from engine.werewolf.role import Role


class Tonight(msgspec.Struct):
    """What has been done since nightfall. Each thing is kept with the id of the power that did it."""

    bites: dict[Seat, str] = {}
    attacks: list[tuple[Seat, str]] = []
    protected: dict[Seat, str] = {}
    cured: dict[Seat, str] = {}
    # The role that the first bite turns its victim into, and the power.
    turning: tuple[str, str] | None = None
    # What waits for morning: new roles, and what all are to be told.
    later: list[Callable[[], None]] = []


def _printable(text: str) -> str:
    text = str(text)
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


class Moot:
    def __init__(
        self, state: WerewolfState, roles: Mapping[str, Role], emit: Callable[[Event], None]
    ) -> None:
        self._state, self._roles, self._emit = state, roles, emit
        # The rest is the referee's. `acting` is the id of the role, call or power whose code is running.
        self.acting = ""
        self.tonight: Tonight | None = None
        self.doomed: list[tuple[Seat, str]] = []
        self.winner: Seat = 0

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
        return tuple(filterfalse((self._state.wolves + self.bitten).__contains__, self._state.living))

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
        return tuple(filter(set(seats).__contains__, state.living))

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
        return [seat for seat in self._state.living if self._state.cards[seat - 1] == role]

    def dealt(self, role: str) -> list[Seat]:
        """Those who were dealt this role, living or dead."""
        return [seat for seat, card in enumerate(self._state.dealt, 1) if card == role]

    def members(self, side: str) -> tuple[Seat, ...]:
        """Those who are of this side now, living or dead."""
        roles = self._roles
        return tuple([seat for seat, card in enumerate(self._state.cards, 1) if roles[card].side == side])

    def called_as(self, role: str) -> list[Seat]:
        """The living who answer this role's call. A role that `becomes` another keeps its own."""
        state = self._state
        if state.cards is state.dealt:  # Nobody has changed, which is the usual case.
            return [seat for seat in state.living if state.cards[seat - 1] == role]
        return [seat for seat in state.living if self._answers_to(seat) == role]

    def _answers_to(self, seat: Seat) -> str:
        card, dealt = self._state.cards[seat - 1], self._state.dealt[seat - 1]
        return dealt if self._roles[dealt].becomes == card else card

    def seems_wolf(self, seat: Seat) -> bool:
        """Whether the Seer would find a wolf."""
        role = self.role(seat)
        return role.wolf != role.disguised

    def change_role(self, seat: Seat, role: str) -> None:
        """The player alone is told. During the night's calls, it waits for morning."""
        state, seat, new = self._state, self._seat(seat), self._roles[role]
        if self.tonight:
            return self.tonight.later.append(lambda: self.change_role(seat, role))
        if (was := state.cards[seat - 1]) != new.id:
            state.cards = (*state.cards[: seat - 1], new.id, *state.cards[seat:])
            state.wolves = tuple([each for each in state.living if self.role(each).wolf])
            self._emit(RoleChanged((seat,), seat, new.id, was))
        return None

    def show_card(self, seat: Seat, votes: int = 0) -> None:
        """To all: at once by day, or else at morning. `votes` is how often their vote counts from now on."""
        state, seat, votes = self._state, self._seat(seat), max(0, index(votes))
        if self.tonight:
            return self.tonight.later.append(lambda: self.show_card(seat, votes))
        if votes:
            state.votes[seat] = votes
        return self._emit(CardShown(EVERYONE, seat, state.cards[seat - 1], state.votes.get(seat, 1)))

    def set_votes(self, seat: Seat, votes: int) -> None:
        """How often a player's vote counts from now on, which is once at least. All are told."""
        seat, votes = self._seat(seat), max(1, index(votes))
        if self.tonight:
            return self.tonight.later.append(lambda: self.set_votes(seat, votes))
        self._state.votes[seat] = votes
        return self._emit(VotesSet(EVERYONE, seat, votes))

    def make_lovers(self, one: Seat, other: Seat) -> None:
        if one != other:
            self._state.lovers = tuple(sorted((self._seat(one), self._seat(other))))

    def win(self, seat: Seat) -> None:
        """The player wins alone, and nothing more follows. At night, that is at morning."""
        self.winner = self.winner or self._seat(seat)

    # Telling

    def tell(
        self,
        me: Seat,
        text: str,
        seats: Iterable[Seat] = (),
        yes: bool | None = None,
        card: str = "",
        n: int | None = None,
    ) -> None:
        """Tell `me` alone. The fields are those of `Informed`. Without screens, the ring shows `seats`."""
        me, named = self._seat(me), tuple(map(self._seat, seats))
        answer = None if yes is None else bool(yes)
        card, n = card and self._roles[card].id, None if n is None else index(n)
        self._emit(Informed((me,), me, self.acting, _printable(text), named, answer, card, n))

    def announce(self, text: str, seats: Iterable[Seat] = ()) -> None:
        """Tell everybody: at once by day, or else at morning. `{who}` stands for `seats`."""
        if unknown := {name for name, _ in PLACEHOLDER.findall(text)} - {"who"}:
            raise ValueError(f"an announcement can fill in only {{who}}, not {{{min(unknown)}}}")
        news = Announced(EVERYONE, _printable(text), tuple(map(self._seat, seats)))
        return self.tonight.later.append(lambda: self._emit(news)) if self.tonight else self._emit(news)

    def tell_if_turned(self, me: Seat) -> None:
        if self.role(me).wolf:
            self.tell(me, "You are a wolf now.", [me], yes=True)
        else:
            self.tell(me, "You have not turned.", [me], yes=False)

    def look(self, me: Seat, seat: Seat) -> None:
        """Tell `me` whether the Seer would find a wolf."""
        me, seat = self._seat(me), self._seat(seat)
        self._emit(SeerLooked((me,), me, seat, self.seems_wolf(seat)))

    # Killing and saving

    def kill(self, seat: Seat) -> None:
        """Nothing stops it. At night, the death is told at morning, with no cause."""
        self.doomed.append((self._seat(seat), self.acting))

    def attack(self, seat: Seat) -> None:
        """At night: a kill that protection stops."""
        self._night().attacks.append((self._seat(seat), self.acting))

    def bite(self, seat: Seat) -> None:
        self._night().bites.setdefault(self._seat(seat), self.acting)

    def protect(self, seat: Seat) -> None:
        """From tonight's bites and attacks."""
        self._night().protected.setdefault(self._seat(seat), self.acting)

    def cure(self, seat: Seat) -> None:
        """Of tonight's bite."""
        self._night().cured.setdefault(self._seat(seat), self.acting)

    def turn_victim(self, role: str) -> None:
        """Tonight's first bite gives its victim this role, unless they are protected or cured."""
        self._night().turning = (self._roles[role].id, self.acting)

    # Memory

    def remember(self, me: Seat, name: str, number: int = 1) -> None:
        """Keep a seat or a count for this player, under a name."""
        self._state.memory[f"{self._seat(me)} {name}"] = index(number)

    def recall(self, me: Seat, name: str) -> int:
        """What was kept under this name, or 0."""
        return self._state.memory.get(f"{me} {name}", 0)

    def used(self, me: Seat, power: str) -> int:
        """How often the player has used a power that has a limit."""
        return self.recall(me, f"uses of {power}")

    def count_use(self, me: Seat, power: str) -> None:
        self.remember(me, f"uses of {power}", self.used(me, power) + 1)

    def _night(self) -> Tonight:
        if self.tonight is None:
            raise RuntimeError("this can be done only in a night turn")
        return self.tonight

    def _seat(self, seat: Seat) -> Seat:
        if type(seat) is not int or not 0 < seat <= len(self._state.cards):
            raise ValueError(f"there is no seat {seat!r}")
        return seat
