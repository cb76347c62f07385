"""A player's way through the picks of one or more powers, and what is done with them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, cast

from engine.chance import V
from engine.events import EVERYONE, Seat, Value
from engine.game import PASS, Question, without
from engine.werewolf.events import PickBlocked, PowerUsed, WolfPicked
from engine.werewolf.referee import Referee
from engine.werewolf.role import NIGHT, Call, Power

# Stored games and stories know these two by events of their own: `WolfPicked` and `SeerLooked`.
HUNT: Final = "wolves"
LOOK: Final = "seer"

# A power, with the seats or the one card that it is used on.
Made = tuple[Power, tuple[Value, ...]]


class Picker:
    """`power` is the one being chosen for, and `options` is empty once there is nothing left to choose."""

    def __init__(self, game: Referee, seat: Seat, powers: Iterable[Power]) -> None:
        self._game, self.seat, self._powers = game, seat, iter(powers)
        self._shared: tuple[Seat, ...] = ()
        self.options: tuple[Value, ...] = ()
        self.move_on()

    def move_on(self) -> bool:
        """To the next power that can be used, if there is one."""
        for self.power in self._powers:  # noqa: B020
            self.options = self._game.choices(self.power, self.seat)
            if self.power.shared:
                for seat in self._shared:
                    self.options = without(self.options, seat)
            if self.options:
                self._picked: tuple[Seat, ...] = ()
                self._has_enough = False
                return True
        return False

    def question(self, number: int) -> Question:
        stands = self._has_enough or (not self._picked and self._game.must_pick(self.power, self.seat))
        return Question(number, self.power.id, (self.seat,), self.options, stands_anyway=stands)

    def take(self, value: Value) -> Made | None:
        """The power and its targets, if this answer settles them. Call `move_on` once `options` is empty."""
        power = self.power
        if value == PASS:
            self.options = ()
            return (power, self._picked) if self._has_enough else None
        if isinstance(value, int):
            self._picked += (value,)
            self._has_enough = 0 < power.fewest_picks <= len(self._picked)
            if power.shared:
                self._shared += (value,)
            if len(self._picked) < power.picks:
                left = without(without(self.options, value), PASS)
                self.options = (*left, PASS) if self._has_enough or PASS in self.options else left
                if left:
                    return None
        self.options = ()
        return power, (value,) if power.cards_offered else self._picked

    def finish(self) -> Made | None:
        """What stands when the time is up with a question still open."""
        if not self.options:
            return None
        if self._game.must_pick(self.power, self.seat) and not self._picked:
            made = self.take(lot_for(self._game, self.power.id, self.options))
            return made or self.finish()
        return self.take(PASS)


def lot_for(game: Referee, power: str, options: Sequence[V]) -> V:
    """Not by `moot.draw`: a story has the pick as a line of its own, and would never make the draw."""
    return game.chance.pick(draw_key(game.state.phase, power), options)


def who_wakes(game: Referee, call: Call) -> tuple[Seat, ...]:
    try:
        named = call.wakes(game.moot)  # The default ones are alive and in order already.
        awake = game.moot.living_among(named) if "wakes" in call.hooks else tuple(named)
    except Exception as error:
        game.report(call, error)
        return ()
    if call.first_night_only and call.asks and game.state.round > 1:
        # It is called again for those whom a human moderator has given the card. The rest have chosen.
        return game.moot.living_among({*awake} & {*game.state.newcomers})
    return awake


def wake(game: Referee, call: Call, awake: tuple[Seat, ...]) -> None:
    for seat in awake:
        game.run(call, call.wake, None, seat)


def carry_out(game: Referee, power: Power, seat: Seat, picks: tuple[Value, ...]) -> None:
    targets, card = ((), str(picks[0])) if power.cards_offered else (cast("tuple[Seat, ...]", picks), "")
    if (tonight := game.moot.tonight) and seat in tonight.blocked:
        return game.emit(
            PickBlocked((seat,), seat, power.id, targets, card, tonight.blocked[seat], game.state.round)
        )
    if power.id != LOOK:
        game.emit(PowerUsed((seat,) if power.when == NIGHT else EVERYONE, seat, power.id, targets, card))
    return game.use(power, seat, picks)


def share_pick(game: Referee, power: Power, awake: tuple[Seat, ...], seat: Seat, target: Seat) -> None:
    game.emit(
        WolfPicked(awake, seat, target) if power.id == HUNT else PowerUsed(awake, seat, power.id, (target,))
    )


def settle_shared(game: Referee, power: Power, picks: Mapping[Seat, Seat]) -> None:
    """If those who share a power have not agreed, draw among their picks."""
    targets = {*picks.values()}.difference(game.moot.bitten)
    if len(targets) > 1:
        targets = {lot_for(game, power.id, sorted(targets))}
    if targets:
        game.use(power, min(picks), tuple(targets))


def draw_key(phase: str, power: str) -> str:
    return f"{phase} {'victim' if power == HUNT else power}"
