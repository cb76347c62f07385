"""The kinds of card, and what each may say and do. A card is a class, and keeps no state of its own.

An action is offered if `offered` holds and there is something to choose. The player then picks one of
`targets`, then one of `choices`; none of the three may change anything, since a pick can be taken back.
Then come `pay`, any response, the Shield, and `act`.
"""

from __future__ import annotations

from collections.abc import Sequence
from string import Formatter
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.catalogues import id_from
from engine.events import Seat, Value
from engine.mercia.state import Held
from engine.messages import Message
from engine.rules import Source

if TYPE_CHECKING:
    # A card's hooks take the Village, and its verbs return cards, so the two types name each other.
    from engine.mercia.village import Village


class Choice(NamedTuple):
    """An argument that is not a target. `kind` is `seat`, `count`, `thing`, or a word of a pack's own."""

    kind: str
    options: Sequence[Value]


class Holder:
    """A seat with one of its cards, and that card's memory."""

    __slots__ = ("_held", "card", "me")

    def __init__(self, me: Seat, card: Card, held: Held) -> None:
        self.me, self.card, self._held = me, card, held

    def remember(self, name: str, seat: Seat) -> None:
        self._held.seats[str(name)] = int(seat)

    def recall(self, name: str) -> Seat:
        """The seat remembered under this name, or 0."""
        return self._held.seats.get(name, 0)

    def remembers(self, name: str) -> bool:
        return name in self._held.seats

    def spend(self, name: str) -> None:
        self._held.spent[str(name)] = self.spent(name) + 1

    def spent(self, name: str) -> int:
        return self._held.spent.get(name, 0)


class Move(Holder):
    """An action as one player takes it. `owner` holds the card: `me`, unless a Medium borrows it."""

    __slots__ = ("action", "choice", "legal_targets", "owner", "target")

    def __init__(self, me: Seat, card: Card, held: Held, action: Action, owner: Seat) -> None:
        self.me, self.card, self._held, self.action, self.owner = me, card, held, action, owner
        self.legal_targets: tuple[Seat, ...] = ()
        self.target: Seat = 0
        # A seat, a count or an id, as the action's `choices` has it; None if nothing was asked.
        self.choice: Any = None

    @property
    def arguments(self) -> tuple[Value, ...]:
        target = (self.target,) if self.target else ()
        return target if self.choice is None else (*target, self.choice)


def times(n: int) -> Message:
    """What `{uses:times}` reads as in a card's text."""
    return {1: Message("once"), 2: Message("twice")}.get(n, Message("{n} times")(n=n))


class _CardFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return str(times(value)) if format_spec == "times" else format(value, format_spec)


class Action:
    """Something a player can do. Texts may name the class's other attributes in braces."""

    # The name in lower case with hyphens, unless it is given.
    id = ""
    name = ""
    # One line for the menu.
    hint = ""
    # Headings for its questions, by kind.
    prompts: dict[str, str] = {}
    # A token of which the supply must have one.
    needs = ""
    # By day: it may show somebody a secret. With `hidden_choice`, the table is not told what was chosen.
    private = False
    hidden_choice = False
    # At night: it resolves when confirmed, not at the count's close.
    look = False
    # It is carried out as one of the Villager actions of the dead seat that was chosen.
    borrows = False

    def __init__(self) -> None:
        self.id = self.id or id_from(self.name)
        self.hint = self._filled(self.hint)

    def _filled(self, text: str) -> str:
        values = {name: getattr(self, name) for _, name, _, _ in Formatter().parse(text) if name}
        return _CardFormatter().vformat(text, (), values)

    def offered(self, game: Village, move: Move) -> bool:
        return True

    def targets(self, game: Village, move: Move) -> Sequence[Seat] | None:
        """None if the action does not target. The dead, and whoever cannot be targeted, are taken out."""
        return None

    def choices(self, game: Village, move: Move) -> Choice | None:
        return None

    def pay(self, game: Village, move: Move) -> None:
        """What the action costs, even if the Shield takes it."""

    async def act(self, game: Village, move: Move) -> None:
        """The effect."""


def another_player(self: Action, game: Village, move: Move) -> Sequence[Seat] | None:
    return game.others(move.me)


def any_player(self: Action, game: Village, move: Move) -> Sequence[Seat] | None:
    return game.living


class Card(Action):
    """A card that has an `act` is its own action, unless it lists `actions`."""

    kind = "special"
    source = Source.STAND_IN
    # The name is ours, not the rulebook's.
    invented_name = False
    # A Villager's number, a Ritual's, or the count of a Secret or a Phantom. 0 for none.
    number = 0
    copies = 1
    effect = ""
    goal = ""
    actions: tuple[Action, ...] = ()

    def __init__(self) -> None:
        super().__init__()
        self.effect, self.goal = self._filled(self.effect), self._filled(self.goal)
        self.text = f"{self.effect} {self.goal}".strip()
        if not self.actions and (self.borrows or type(self).act is not Action.act):
            self.actions = (self,)
            self.hint = self.hint or self.effect

    def actions_for(self, game: Village, me: Seat) -> Sequence[Action]:
        return self.actions


class Villager(Card):
    kind = "villager"
    second_secret = False

    def untouchable(self, game: Village, holder: Holder) -> bool:
        """Whether no Day action can target the holder."""
        return False

    async def respond(self, game: Village, holder: Holder, others: Sequence[Seat]) -> Seat | None:
        """Another player's Day action targets the holder. Return one of `others` to turn it on them."""
        return None


class Goal(Card):
    """A card that says when its holder wakes, and how they win."""

    count = 0
    wins_dead = False
    never_wins = False

    def __init__(self) -> None:
        super().__init__()
        self.number = self.count

    def wins(self, game: Village, holder: Holder) -> bool:
        """Asked whenever the holder is awake."""
        return False

    def wins_at_end(self, game: Village, holder: Holder) -> bool:
        """Asked of the living when Night five ends."""
        return False

    def rides(self, game: Village, holder: Holder, winners: Sequence[Seat]) -> bool:
        return False

    def brings(self, game: Village, holder: Holder) -> Sequence[Seat]:
        """Who else wins when the holder does."""
        return ()


class Secret(Goal):
    kind = "secret"


class Phantom(Goal):
    """One with an action and no count takes it at nightfall."""

    kind = "phantom"
    wins_dead = True

    def at_nightfall(self, game: Village, holder: Holder) -> None:
        pass


class Ritual(Card):
    """Once it is played, its action is every Cultist's."""

    kind = "ritual"

    def when_played(self, game: Village) -> None:
        pass


class Item(Card):
    kind = "item"
    # Whether its action is a Night action.
    at_night = False
    forbids_day_actions = False

    def saves(self, game: Village, holder: Holder, cause: str) -> bool:
        """The card `cause` would kill the holder. Return whether they live."""
        return False
