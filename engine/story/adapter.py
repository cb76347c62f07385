"""What a game provides so that stories can play it."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from engine.chance import Chance
from engine.events import Began, Died, Ended, Event, Holds, Left, Seat, Suspected, Voted
from engine.game import Game
from engine.rules import Rules
from engine.story.story import Move, Story, StoryError

G = TypeVar("G", bound=Game[Any])


@dataclass
class Facts:
    """The whole truth about a game, as `--json` prints it and `expect` checks it."""

    dead: list[Seat]
    secrets: dict[Seat, str]
    tracks: dict[str, int] = field(default_factory=lambda: {"fire": 0, "ritual": 0, "fugitive": 0})
    tokens: dict[Seat, list[str]] = field(default_factory=dict)
    items: dict[Seat, list[str]] = field(default_factory=dict)
    # The keys that only this game has.
    own: dict[str, object] = field(default_factory=dict)


class Script:
    """Offers only moves of the phase that the game is in."""

    def __init__(self, moves: Iterable[Move], game: Game[Any]) -> None:
        self._game = game
        self._phases: defaultdict[str, list[Move]] = defaultdict(list)
        for move in moves:
            self._phases[move.phase].append(move)

    def first(self) -> Move | None:
        """The unused move that is written first, whoever's it is."""
        return next(iter(self._phases[self._game.state.phase]), None)

    def next_for(self, seat: Seat) -> Move | None:
        """This seat's next move. Leaving is the runner's business, so it is never that."""
        moves = self._phases[self._game.state.phase]
        return next((move for move in moves if move.seat == seat and not move.breaks_in), None)

    def use(self, move: Move) -> None:
        self._phases[move.phase].remove(move)

    def unused(self, phase: str | None = None) -> list[Move]:
        phases = self._phases.values() if phase is None else [self._phases[phase]]
        return sorted((move for moves in phases for move in moves), key=lambda move: move.line)


class Adapter(ABC, Generic[G]):
    """The runner sees to options, chance, chapters, `leave`, `stop`, `expect` and unused lines.

    To refuse a line, raise StoryError, or let the game refuse it inside `with blame(move.line)`.
    """

    has_spare_line = False

    def __init__(self, story: Story, rules: Rules, chance: Chance) -> None:
        self.story, self.rules = story, rules
        self.game = self.start(chance)
        self.script = Script(story.moves, self.game)

    @abstractmethod
    def start(self, chance: Chance) -> G:
        """The game of `story.deal`, which has been checked, with `story.gifts` handed out."""

    @abstractmethod
    def step(self) -> bool:
        """Play at most one move of the script into the running turn, or pass, or close the turn.

        A move may take several answers. Call `script.use` for it. Return False to halt the story here.
        """

    @abstractmethod
    def facts(self) -> Facts: ...

    @abstractmethod
    def check(self, move: Move) -> None:
        """Before play, raise BadInput for a move that could never be made. `leave` does not come here."""

    @abstractmethod
    def why_unused(self, move: Move) -> StoryError:
        """For a move whose phase has passed."""

    def break_in(self, move: Move) -> None:
        """Make a move that answers no question."""
        self.game.leave(move.seat)

    def sightings(self, event: Event) -> list[tuple[Seat, str]]:
        """What an event shows of seats' cards, for `expect saw`."""
        return [(event.seat, event.card)] if isinstance(event, Holds | Died) and event.card else []

    def describe(self, event: Event) -> str:
        """A sentence for the account, or nothing to leave the event out."""
        match event:
            case Began():
                return f"{event.seats} players sit down."
            case Holds():
                return f"Seat {event.seat} holds {event.card}."
            case Left():
                return f"Seat {event.seat} leaves."
            case Suspected():
                return f"Seat {event.seat} suspects seat {event.target}."
            case Died():
                how = {"night": "dies in the night", "vote": "is voted out", "left": "is out of the game"}
                shown = f", and is shown: {event.card}" if event.card else ""
                return f"Seat {event.seat} {how.get(event.cause, f'dies by the {event.cause}')}{shown}."
            case Voted():
                tally = f"{len(event.ayes)} of {event.voters} say yes ({name_seats(event.ayes)})"
                return f"The vote on seat {event.accused} {'carries' if event.carried else 'fails'}: {tally}."
            case Ended():
                side = f" ({event.reason})" if event.reason else ""
                return f"The game is over. Won by {name_seats(event.winners)}{side}."
        fields = fields_of(event)
        return f"{fields.pop('kind')} " + " ".join(f"{name}={text}" for name, text in fields.items())


def fields_of(event: Event) -> dict[str, str]:
    """An event's kind and fields, as `expect told` spells them."""
    return {name: spell(value) for name, value in msgspec.to_builtins(event).items() if name != "to"}


def spell(value: object) -> str:
    if isinstance(value, list | tuple):
        return " ".join(map(spell, value)) or "none"
    return "none" if value is None else str(value).lower() or "none"


def name_seats(seats: tuple[Seat, ...]) -> str:
    if not seats:
        return "nobody"
    return f"seat{'s' if len(seats) > 1 else ''} {', '.join(map(str, seats))}"
