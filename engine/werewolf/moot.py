"""The game as a role meets it: what it may do, on top of what it may ask.

At night nothing lands until morning, so a look shows things as they stood at nightfall.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index

from engine.chance import Chance, V
from engine.events import EVERYONE, NOBODY, Event, Seat
from engine.messages import PLACEHOLDER
from engine.werewolf.events import (
    Announced,
    CardShown,
    Drawn,
    Informed,
    OfficeGiven,
    RoleChanged,
    SeerLooked,
    VotesAgainst,
    VotesSet,
)
from engine.werewolf.facts import Facts, RolesById, Tonight
from engine.werewolf.state import WerewolfState


def _printable(text: str) -> str:
    text = str(text)
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def _fits_in_a_story(value: object) -> bool:
    return type(value) is int or (isinstance(value, str) and bool(re.fullmatch(r"[^#=\n]*\w[^#=\n]*", value)))


class Moot(Facts):
    def __init__(
        self,
        state: WerewolfState,
        roles: RolesById,
        offices: Mapping[str, int],
        chance: Chance,
        emit: Callable[[Event], None],
    ) -> None:
        """`offices` has the extra votes of each."""
        super().__init__(state, roles)
        self._offices, self._chance, self._emit = offices, chance, emit
        # The rest is the referee's. `acting` is the id of the role, call or power whose code is running.
        self.acting = ""
        self.doomed: list[tuple[Seat, str]] = []
        self.winner: Seat = 0

    # Roles

    def change_role(self, seat: Seat, role: str) -> None:
        """The player alone is told. During the night's calls, it waits for morning."""
        state, seat, new = self._state, self._seat(seat), self.role_named(role)
        if self.tonight and self.acting not in self.tonight.early:
            return self.tonight.later.append(lambda: self.change_role(seat, role))
        if (was := state.cards[seat - 1]) != new.id:
            state.cards = (*state.cards[: seat - 1], new.id, *state.cards[seat:])
            state.wolves = tuple([each for each in state.living if self.role(each).wolf])
            self._emit(RoleChanged((seat,), seat, new.id, was))
        return None

    def take_card(self, seat: Seat, role: str) -> None:
        """A change of role after which the player wakes for the new card, as if it had been dealt to them."""
        seat, role = self._seat(seat), self.role_named(role).id
        if self.tonight and self.acting not in self.tonight.early:
            return self.tonight.later.append(lambda: self.take_card(seat, role))
        self._state.taken[seat] = role
        return self.change_role(seat, role)

    def take_spare(self, seat: Seat, role: str) -> None:
        if role not in self.spare:
            raise ValueError(f"{role!r} is not among the spare cards")
        self._state.spare_taken += (role,)
        self.take_card(seat, role)

    def show_card(self, seat: Seat, votes: int = 0) -> None:
        """To all: at once by day, or else at morning. `votes` is how often their vote counts from now on."""
        state, seat, votes = self._state, self._seat(seat), max(0, index(votes))
        if self.tonight:
            return self.tonight.later.append(lambda: self.show_card(seat, votes))
        if votes:
            state.votes[seat] = votes
        return self._emit(CardShown(EVERYONE, seat, state.cards[seat - 1], state.votes.get(seat, 1)))

    # Voting

    def set_votes(self, seat: Seat, votes: int) -> None:
        """How often a player's vote counts from now on, which is once at least. All are told."""
        seat, votes = self._seat(seat), max(1, index(votes))
        if self.tonight:
            return self.tonight.later.append(lambda: self.set_votes(seat, votes))
        self._state.votes[seat] = votes
        return self._emit(VotesSet(EVERYONE, seat, votes))

    def add_votes_against(self, seat: Seat, votes: int) -> None:
        """In every vote on hanging this player, until nightfall. All are told."""
        seat, votes = self._seat(seat), max(1, index(votes))
        if self.tonight:
            return self.tonight.later.append(lambda: self.add_votes_against(seat, votes))
        self._state.against[seat] = self._state.against.get(seat, 0) + votes
        return self._emit(VotesAgainst(EVERYONE, seat, votes))

    def add_round_of_voting(self) -> None:
        """To this day, or at night to the coming one. Nobody is told until the round before has ended."""
        self._state.rounds_to_come += 1

    def give_office(self, office: str, seat: Seat) -> None:
        """With the seat 0, it falls empty. All are told."""
        if office not in self._offices:
            raise ValueError(f"there is no office {office!r}")
        votes, seat = self._offices[office], seat and self._seat(seat)
        if self.tonight:
            return self.tonight.later.append(lambda: self.give_office(office, seat))
        self._state.offices[office] = seat
        return self._emit(OfficeGiven(EVERYONE, office, seat, votes))

    # Fate

    def draw(self, name: str, options: Sequence[V]) -> V:
        """One of some seats, numbers or words, by chance. An undo or a resume meets the same outcome."""
        if not options or not all(map(_fits_in_a_story, (name, *options))):
            raise ValueError("a draw needs a name and some seats, whole numbers or words, with no # or =")
        memory, key = self._state.memory, f"{self._state.phase} {name}"
        memory[key] = count = memory.get(key, 0) + 1
        key += f" {count}" * (count > 1)
        outcome = self._chance.pick(key, list(options))
        self._emit(Drawn(NOBODY, key, outcome))
        return outcome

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
        cards: Iterable[str] = (),
    ) -> None:
        """Tell `me` alone. The fields are those of `Informed`. Without screens, the ring shows `seats`."""
        me, named = self._seat(me), tuple(map(self._seat, seats))
        answer = None if yes is None else bool(yes)
        card, n = card and self.role_named(card).id, None if n is None else index(n)
        ids = tuple(self.role_named(each).id for each in cards)
        self._emit(Informed((me,), me, self.acting, _printable(text), named, answer, card, n, ids))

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

    def leave_home(self, seat: Seat) -> None:
        """A bite on this player tonight finds nobody."""
        self._night().away.setdefault(self._seat(seat), self.acting)

    def block(self, seat: Seat) -> None:
        """The player's later picks tonight come to nothing and spend nothing, unless they are shared."""
        self._night().blocked.setdefault(self._seat(seat), self.acting)

    def cure(self, seat: Seat) -> None:
        """Of tonight's bite."""
        self._night().cured.setdefault(self._seat(seat), self.acting)

    def turn_victim(self, role: str) -> None:
        """Tonight's first bite gives its victim this role, unless they are protected or cured."""
        self._night().turning = (self.role_named(role).id, self.acting)

    # Memory

    def remember(self, me: Seat, name: str, number: int = 1) -> None:
        """Keep a seat or a count for this player, under a name."""
        self._state.memory[f"{self._seat(me)} {name}"] = index(number)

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
