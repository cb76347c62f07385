"""What `Village` needs of the game behind it. `Referee` provides it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from engine.chance import Chance
from engine.events import Audience, Died, Event, Seat
from engine.mercia.board import Board
from engine.mercia.cards import Card, Holder, Item, Move, Ritual, Secret, Villager
from engine.mercia.state import MerciaState


class CardsById(Protocol):
    """The part of `Catalogue` that finds cards."""

    @property
    def villagers(self) -> Mapping[str, Villager]: ...

    @property
    def secrets(self) -> Mapping[str, Secret]: ...

    @property
    def rituals(self) -> Mapping[str, Ritual]: ...

    @property
    def items(self) -> Mapping[str, Item]: ...

    def __getitem__(self, card_id: str) -> Card: ...


class VillageGame(Protocol):
    state: MerciaState
    chance: Chance
    dusk: Board | None
    awake: list[Seat]
    woke_to_act: tuple[Seat, ...]

    @property
    def cards(self) -> CardsById: ...

    @property
    def audience(self) -> Audience: ...

    @property
    def emit(self) -> Callable[[Event], None]: ...

    def change(self, event: Event) -> None: ...

    def announce(self, event: Event) -> None: ...

    def record_death(self, death: Died) -> None: ...

    def saved_by_item(self, seat: Seat, cause: str) -> bool: ...

    def secrets_moved(self, *seats: Seat) -> None: ...

    def goal_holder(self, seat: Seat) -> Holder: ...

    def borrowed_moves(self, seat: Seat, owner: Seat) -> Sequence[Move]: ...
