"""Mercia's own events. These are stored, so a name or a field here is a file format.

Card packs define no events: every card speaks through these. From engine.events come Began, PhaseBegan,
Holds, Voted, Died, Left and Ended.

The *board events* are Died, Revived, Moved, TrackSet, CountersSet and RitualPlayed. By day they are public
as they happen. At night each change is told three ways:

- to NOBODY as it happens, with its true cause;
- to each awake seat, as the difference from what that seat last saw;
- to everyone after the dawn's PhaseBegan (or before Won and Ended, if the game ends in the night), as the
  net difference from dusk: deaths by seat, then Moved by thing and seat, Rituals, tracks and counters.

Outside NOBODY's telling, a night death's cause is `night` or `left`. Died means that the seat has also lost
its tokens and Items: no Moved says so.
"""

from engine.events import Event, Seat, Value

# Set-up


class SetUp(Event, frozen=True):
    """Follows Began. `villagers` has a card a seat, and `order` is the seats in Day order."""

    villagers: tuple[str, ...]
    order: tuple[Seat, ...]
    ritual_length: int
    items: int
    # 0 when the option is off.
    phantoms: int


# Actions


class Acted(Event, frozen=True):
    """Public: a Day action, before its effects.

    `arguments` are the public ones, the target first. `target` is 0 if the action targets nobody. `private`
    says that it may have shown somebody a secret. `borrowed_from` is the dead seat whose action is used.
    """

    seat: Seat
    action: str
    arguments: tuple[Value, ...] = ()
    private: bool = False
    target: Seat = 0
    borrowed_from: Seat = 0

    is_step = True

    @property
    def is_veiled(self) -> bool:
        return self.private


class Passed(Event, frozen=True):
    """Public: a seat lets a turn go by. `turn` is its kind: `day`, `granted`, `response` or `phantom`."""

    seat: Seat
    turn: str = "day"

    is_step = True

    @property
    def is_veiled(self) -> bool:
        """Whoever is offered a Phantom sees which are left."""
        return self.turn == "phantom"


class TurnLost(Event, frozen=True):
    """Public: a seat gets no Day turn, or no granted one. `cause` is `arrested`, or the id of an Item."""

    seat: Seat
    cause: str


class Turned(Event, frozen=True):
    """Public: `seat` responds to the action that targeted it, which goes to `target` instead."""

    seat: Seat
    target: Seat

    is_step = True


class Absorbed(Event, frozen=True):
    """The Shield at `target` takes `seat`'s action. A Moved follows. At night only `seat` is told."""

    seat: Seat
    target: Seat


class Fizzled(Event, frozen=True):
    """An action comes to nothing: a player or a token it needs is gone. At night only `seat` is told."""

    seat: Seat
    action: str


class CardFailed(Event, frozen=True):
    """A card's code raised, and the rest of its effect was dropped.

    The public one names `card` and `seat` only for a Day action; a night's comes at dawn. NOBODY gets it all.
    """

    card: str = ""
    seat: Seat = 0
    details: str = ""


# The board


class Moved(Event, frozen=True):
    """One token or Item goes from `giver` to `taker`. 0 is the supply, the pile or the discards.

    The Shield and the Consecration run out at dawn, which looks the same as being used up in the night.
    """

    thing: str
    giver: Seat
    taker: Seat


class TrackSet(Event, frozen=True):
    """`track` is `fire`, `ritual` or `fugitive`."""

    track: str
    value: int
    before: int


class CountersSet(Event, frozen=True):
    """The counters on a card or an Edict: `jester`, `curfew`, `arrest`, `conscript`, or a pack's card."""

    card: str
    value: int


class RitualPlayed(Event, frozen=True):
    card: str
    number: int


class Revived(Event, frozen=True):
    """A seat killed tonight lives after all. Never public, since the death never was."""

    seat: Seat


class Marked(Event, frozen=True):
    """Until dawn a seat is `arrested` or `jailed` (public), or `protected` (at night, so told to NOBODY)."""

    seat: Seat
    mark: str


class CurfewSet(Event, frozen=True):
    """Public: the coming Night leaves out this count."""

    count: int


class UsedUp(Event, frozen=True):
    """Public: nobody can take this Day action again."""

    action: str


class PhantomTaken(Event, frozen=True):
    """Public: a dead seat takes a Phantom, face down. HoldsPhantom tells that seat which."""

    seat: Seat

    is_step = True
    is_veiled = True


# Secrets. A living seat is told Holds, Remembers and (the Widow) HoldsInactive at the deal, at each dawn, on
# waking, and after any trade or shuffle while it is awake, changed or not. NOBODY is told of every change.


class HoldsInactive(Event, frozen=True):
    seat: Seat
    card: str


class HoldsPhantom(Event, frozen=True):
    seat: Seat
    card: str


class Remembers(Event, frozen=True):
    """All that a seat's Secret or Phantom remembers. Holds and HoldsPhantom wipe it, so none comes if empty.

    `seats` is players by what they are to the card (`sweetheart`, `soaked`, `saved`, `chosen`; 0 for a choice
    that the Shield took), and `spent` counts the uses of whatever is limited.
    """

    seat: Seat
    seats: dict[str, Seat]
    spent: dict[str, int]


class SecretSeen(Event, frozen=True):
    """`seat` alone is shown `card` as the Secret of `target`. It may be `misinformation`."""

    seat: Seat
    target: Seat
    card: str


class Learned(Event, frozen=True):
    """`seat` alone learns a fact about `target`, in words that follow a name: `is a Cultist`.

    `cards` is every Secret of which the fact is true, if the card says.
    """

    seat: Seat
    target: Seat
    fact: str
    cards: tuple[str, ...] = ()


class SecretRevealed(Event, frozen=True):
    """Public: a Secret is shown to all, and turned back."""

    seat: Seat
    card: str

    is_veiled = True


# The night. Count 0 is nightfall.


class Wakes(Event, frozen=True):
    """At dusk, to each living seat and each Phantom: its night, as far as it can be known now.

    `count` is its own count, or None if it does not wake to act; then `why` may be `jailed` or `curfew`.
    `actions` is what it may do then, given somebody to do it to. `watches` is a Courtesan's counts.
    """

    seat: Seat
    count: int | None
    actions: tuple[str, ...] = ()
    watches: tuple[int, ...] = ()
    why: str = ""


class Woke(Event, frozen=True):
    """To those who wake, and NOBODY: `seats` are here to act, and `watchers` only to look on.

    The living are not told of a Phantom.
    """

    count: int
    seats: tuple[Seat, ...]
    watchers: tuple[Seat, ...] = ()


class DeadOnCount(Event, frozen=True):
    """To a seat that was killed earlier tonight, as its count comes. The Martyr may yet bring it back."""

    count: int


class RoundBegan(Event, frozen=True):
    """To all who take part in a night together: what they are told from here on belongs to this round."""

    number: int


class HadHunch(Event, frozen=True):
    """A decoy pick other than a suspicion, which changes nothing. `hunch` is `trust`, `tip` and so on."""

    seat: Seat
    target: Seat
    hunch: str


class Slept(Event, frozen=True):
    """To a seat that was awake: the count has closed."""

    count: int


class Chose(Event, frozen=True):
    """To the chooser and any Courtesan who watches: a private choice, which replaces that seat's last.

    In a night together, the living who share the count are told too.
    `action` is `pass` for a pass, and empty when the choice has been taken back. In a round, that
    takes back the seat's hunch too.
    """

    seat: Seat
    action: str
    arguments: tuple[Value, ...] = ()


# The end


class Won(Event, frozen=True):
    """Public, before Ended: a winner, with the Secret or Phantom that won. Those who declare come first."""

    seat: Seat
    card: str
    rider: bool


# For the recap: told to NOBODY.


class Did(Event, frozen=True):
    """Every action, by day or night, as it resolves, with all its arguments.

    `card` is the card that gave it (empty for `douse`). `count` is 0 by day and at nightfall.
    """

    seat: Seat
    card: str
    action: str
    arguments: tuple[Value, ...] = ()
    borrowed_from: Seat = 0
    count: int = 0


class Answered(Event, frozen=True):
    """The answer to a question that an action asked as it resolved, such as the Grave Robber's."""

    seat: Seat
    action: str
    value: Value


class Drew(Event, frozen=True):
    """A chance outcome, under the key that a story's `chance` line takes."""

    key: str
    outcome: tuple[Value, ...]


class LeftDuring(Event, frozen=True):
    """Follows Left: the turn that was running. Its kind is empty between chapters."""

    seat: Seat
    turn: str
    # The turn's seat, or at night its count.
    at: int
