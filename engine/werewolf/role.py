"""What a role is. A role is a class, and keeps no state of its own: it uses `game.remember`.

A `Power` is one thing to choose. A `Call` is a night turn, in which powers are used. A `Role` is a card.
Most roles have one call and one power, so each of the three extends the one before.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, Final, Self, cast

from engine.catalogues import id_from
from engine.events import Seat
from engine.messages import Message
from engine.werewolf.moot import Moot
from engine.werewolf.sides import COMMON_SIDES, VILLAGE, Side

# A role that is a side to itself. Its `side` becomes a `Loner`.
ALONE: Final = Side("alone")


class When(StrEnum):
    NIGHT = "night"
    DAY = "day"
    DEATH = "death"


NIGHT: Final = When.NIGHT
DAY: Final = When.DAY
DEATH: Final = When.DEATH


class Hour(IntEnum):
    """The parts of a night, in order. Within one, calls go in the order in which they are written."""

    SWAP = -2
    HEX = -1
    JOIN = 0
    BIND = 1
    CHOOSE = 2
    MEET = 3
    NEWS = 4
    GUARD = 5
    HUNT = 6
    STRIKE = 7
    MEND = 8
    LOOK = 9

    @property
    def takes_cards(self) -> bool:
        """Whether a role that is changed in it acts that same night."""
        return self in (Hour.SWAP, Hour.JOIN)


@dataclass(slots=True)
class Public:
    """The public facts from which a night's calls follow. A call is given nothing else, so it cannot leak."""

    night: int
    # Whether the wolves kill tonight.
    kills: bool
    # How many of each role were dealt.
    deck: Mapping[str, int]
    # The card of each dead player as it was shown, or "" if it was not.
    dead: tuple[str, ...]
    # The same, for the deaths since the last nightfall. Leaving does not count.
    lately: tuple[str, ...]
    # Whether any wolf could be alive.
    wolves: bool
    # Whether all who were dealt a wolf could be dead.
    pack_may_have_died: bool
    # Whether the deck has a role that turns other players.
    recruiters: bool
    # The cards of `deck` that a human moderator has taken away. They can only add calls.
    taken: tuple[str, ...] = ()
    # How many cards of `deck` were dealt to nobody.
    spare: int = 0
    # Whether somebody could have taken the card of another player.
    cards_may_be_copied: bool = False
    wolf_shown_dead: bool = False

    def may_live(self, role: str) -> bool:
        return self.dead.count(role) < self.deck.get(role, 0) or self.cards_may_be_copied

    def may_be_gone(self, role: str) -> bool:
        """Whether it could be that no living player has this role."""
        if role not in self.deck or (self.recruiters and self.night > 1):
            return True
        unseen = self.dead.count("") + self.taken.count(role) + self.spare
        return self.dead.count(role) + unseen >= self.deck[role]

    def may_have_just_died(self, role: str) -> bool:
        return role in self.lately or ("" in self.lately and self.may_live(role))


class Power:
    """One thing to choose. `targets` must change nothing."""

    # The name in lower case with hyphens, unless it is given. It is the kind of the question.
    id = ""
    name = ""
    # The question, such as "Protect whom?". Without one there is nothing to choose.
    title = ""
    # What was done, in words that follow a name. `{who}` is the targets, and `{card}` a card that was picked.
    deed = "picks {who}"
    # The same at night, as a sentence for whoever did it.
    result = ""
    # For ours: what the recap says has killed or saved a player, if the role's name, `{card}`, will not do.
    recap_cause = ""
    when = NIGHT
    # How many different players are picked. With 0, the question is whether to do it at all.
    picks = 1
    # At night: the player may stop after so many, as in "up to two". With 0, all of `picks` must be made.
    fewest_picks = 0
    # At night: one card is picked in place of a player, from `cards_to_pick`. This is the most that it gives.
    cards_offered = 0
    yes_label = "Yes"
    optional = False
    # How often it can be used in a game. 0 is no limit.
    uses = 0
    # All who wake make one pick between them, and a draw settles it if they disagree.
    shared = False
    # By day: it kills nobody, so it can also be used while somebody stands accused.
    any_time = False
    # The id of the role that brings it into the game. The catalogue sets this.
    role = ""

    def __init__(self) -> None:
        self.id = self.id or id_from(self.name)
        self.result = self.result or ("You pick {who}." if self.picks else "You use your power.")
        # The methods that it defines for itself. The rules do not spend time on the others.
        self.hooks = {
            name for kind in type(self).__mro__ if kind.__module__ != __name__ for name in vars(kind)
        }

    def offered(self, game: Moot, me: Seat) -> bool:
        return True

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return game.others(me)

    def cards_to_pick(self, game: Moot, me: Seat) -> Sequence[str]:
        return ()

    def is_compulsory(self, game: Moot, me: Seat) -> bool:
        """At night: whether one pick must be made now. If the time runs out, lots are drawn for it."""
        return False

    def act(self, game: Moot, me: Seat, *targets: Any, **_: Any) -> None:
        """It is given one seat for each of `picks`, so most write `act(self, game, me, target)`."""


class Call(Power):
    """A night turn. Whether it is called follows from public facts alone; who wakes is secret."""

    # What the table says. Without a `call` there is no night turn.
    call = ""
    sleep = ""
    # How to read the lamps, at a table with no screens.
    ring = ""
    hour = Hour.LOOK
    first_night_only = False
    # It is left out on a night with no kill.
    needs_kill = False
    # Those who wake cannot know that they should, so without screens each seat looks in turn.
    roll_call = False
    # Further powers, asked after its own.
    powers: tuple[Power, ...] = ()

    def __init__(self) -> None:
        super().__init__()
        self.sleep = self.sleep or f"{self.name}, close your eyes."
        own = (self, *self.powers) if self.title else self.powers
        self.steps = tuple(power for power in own if power.when == NIGHT)
        self.asks = bool(self.steps)
        # The most questions that one player can be asked in it.
        self.most_picks = sum(power.picks or 1 for power in self.steps)

    def possible(self, public: Public) -> bool:
        """Whether, for all that the table knows, somebody could wake."""
        return public.may_live(self.role)

    def wakes(self, game: Moot) -> Sequence[Seat]:
        return game.called_as(self.role)

    def wake(self, game: Moot, me: Seat) -> None:
        """Tell somebody who has woken what they see, before they choose."""


class Role(Call):
    plural = ""
    # One sentence for the briefing, which all hear. Without one, the name and `effect` serve.
    summary = ""
    effect = ""
    # The side's, unless it is given.
    goal = ""
    # `VILLAGE`, `WOLVES`, `ALONE`, or a `Side` of a pack's own. A pack may also write one of ours by its id.
    side = cast("Side", VILLAGE.id)
    # What the table says when the role wins alone.
    victory = ""
    # It wakes with the pack, and counts towards the wolves' win.
    wolf = False
    # The Seer takes it for what it is not.
    disguised = False
    # Its look tells a wolf from anybody else, so a claim to it can come with a finding.
    finds_wolves = False
    # The role that it may turn into. It still answers its own call afterwards.
    becomes = ""
    # How many other players it can turn into wolves.
    recruits = 0
    # It may take another player's card, so any role may be alive while it could be.
    takes_any_card = False
    # A deck that has it has so many more cards than seats.
    spare_cards = 0
    # While it lives, the wolves do not win.
    keeps_wolves_from_winning = False
    # What it may `announce`. Ours are listed so that they can be recorded.
    announcements: tuple[str, ...] = ()
    shown_at_death = False
    needs_screens = False
    # If a deck has it at all, it has from `fewest` to `most`.
    fewest = 1
    most = 1
    # The ordinary cards that stand for it, one a copy. Without any, it gets cards that are spare.
    playing_cards: tuple[str, ...] = ()
    # Roughly what it is worth to the village, where a Villager is 0 and a Werewolf -6.
    weight = 0
    # Further night turns that it brings.
    calls: tuple[Call, ...] = ()

    def __init__(self) -> None:
        super().__init__()
        self.plural = self.plural or f"{self.name}s"
        self.summary = self.summary or f"The {self.name}'s card says: {self.effect}"
        self.victory = self.victory or f"The {self.name} wins."
        if type(side := self.side) in (str, Side):
            self.side = Loner(self) if side in (ALONE, self.id) else COMMON_SIDES.get(side, side)
        self.goal = self.goal or getattr(self.side, "goal", "")
        self.text = f"{self.effect} {self.goal}"
        # How many a set of cards has, which is enough for any deck of 16.
        self.copies = min(self.most, 7 if self.wolf else 15)

    def nightfall(self, game: Moot, me: Seat) -> None:
        """Before the first call in which no card is taken."""

    def at_dawn(self, game: Moot, me: Seat) -> None:
        """For the living and the dead, once `game.victims` is known. Whom it kills joins them."""

    def morning_news(self, game: Moot, public: Public) -> None:
        """Once the night's deaths have run their course, whether or not anybody holds the role."""

    def survives_bite(self, game: Moot, me: Seat) -> bool:
        """Asked only of a bite that nothing else has stopped."""
        return False

    def survives_vote(self, game: Moot, me: Seat) -> bool:
        return False

    def hangs_for_a_tie(self, game: Moot, me: Seat) -> bool:
        return False

    def dies(self, game: Moot, me: Seat) -> None:
        """On any death but leaving."""

    def changes(self, game: Moot, me: Seat) -> None:
        """For the living, once deaths have run their course, and before the end is checked."""

    def wins(self, game: Moot, me: Seat) -> bool:
        """Whether the player, living or dead, wins alone now."""
        return False

    def plays_on(self, game: Moot, me: Seat) -> bool:
        """Whether this living player keeps the village and the wolves from winning."""
        return False

    def also_wins(self, game: Moot, me: Seat) -> bool:
        """Whether the player joins the winners of a game that has ended."""
        return False


class Loner(Side):
    """One player who wins alone, as this role. Any role may, whatever its `side`."""

    label = "On their own"

    def __new__(cls, role: Role) -> Self:
        return super().__new__(cls, role.id)

    def __init__(self, role: Role) -> None:
        self._role, self.name, self.victory = role, role.name, role.victory
        super().__init__()

    def winners(self, game: Moot) -> tuple[Seat, ...] | None:
        holders = (seat for seat in game.seats if game.role(seat).id == self.id)
        return next(((seat,) for seat in holders if self._role.wins(game, seat)), None)


def written_deed(words: str) -> tuple[Message, Message]:
    """A power's `deed` is the English of two whole sentences: one for the table, and one for the recap."""
    return Message(f"{{seat}} {words}."), Message(f"{{seat}}, {{held}}, {words}.")
