"""What both kinds of night share: who wakes on which count, what waking shows them, and how a count ends."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from engine.events import Seat
from engine.mercia import offers
from engine.mercia.board import JAILED, NIGHTFALL
from engine.mercia.cards import Move
from engine.mercia.choosing import Choosing
from engine.mercia.events import DeadOnCount, Fizzled, Wakes, Woke
from engine.mercia.referee import Referee
from engine.mercia.requests import Ask
from engine.mercia.resolution import Resolution, record
from engine.mercia.winning import declare


def plan_night(game: Referee) -> list[Wakes]:
    """Tell each living seat and each Phantom when it wakes. That is fixed now, whatever is traded later."""
    plans = [_plan(game, seat) for seat in game.state.players if game.in_play(seat)]
    game.events += plans
    return plans


def _plan(game: Referee, seat: Seat) -> Wakes:
    player, card, curfew = game.state.players[seat], game.goal_holder(seat).card, game.state.curfew
    if JAILED in player.marks:
        return Wakes((seat,), seat, None, why=JAILED)
    watches = tuple(sorted(set(player.watches) - {curfew}))
    if curfew and card.number == curfew:
        return Wakes((seat,), seat, None, (), watches, "curfew")
    if card.number == NIGHTFALL and not card.actions:
        return Wakes((seat,), seat, None)
    actions = tuple([move.action.id for move in offers.tonight(game, seat)])
    return Wakes((seat,), seat, card.number, actions, watches)


class Count:
    """Those whose count this is, as things stand when it, or its round, begins."""

    def __init__(self, game: Referee, number: int, plans: list[Wakes]) -> None:
        self.game, self.number = game, number
        plans = [plan for plan in plans if plan.count == number or number in plan.watches]
        # With those who have been killed since dusk.
        self.due = [plan.seat for plan in plans]
        present = [plan for plan in plans if game.in_play(plan.seat)]
        self.actors = tuple([plan.seat for plan in present if plan.count == number])
        self.watchers = tuple([plan.seat for plan in present if plan.count != number])
        self.living_actors = tuple(filter(game.village.alive, self.actors))

    def begin(self) -> None:
        """Cards ask who is awake, and are now answered as if this count alone were being called."""
        game = self.game
        game.awake = sorted(filter(game.in_play, (*self.actors, *self.watchers)))
        game.woke_to_act = self.living_actors

    @contextmanager
    def running(self) -> Iterator[None]:
        """The same for a moment, since the counts of a round overlap."""
        self.begin()
        try:
            yield
        finally:
            self.game.awake, self.game.woke_to_act = [], ()

    def wake(self, seats: Iterable[Seat]) -> None:
        """Show `seats` who else is awake, and their own cards. The living do not see a Phantom."""
        for seat in seats:
            seen = tuple(sorted({seat, *self.living_actors})) if seat in self.actors else self.living_actors
            self.game.emit(Woke((seat,), self.number, seen, self.watchers))
            self.game.show_hand(seat)


def tell_the_dead(game: Referee, count: int, due: Iterable[Seat]) -> None:
    """Whoever is due on this count and has been killed finds their Villager turned over."""
    killed = game.village.killed_tonight
    game.events += [DeadOnCount((seat,), count) for seat in due if seat in killed]


def resolve_count(game: Referee, count: int, actions: Mapping[Seat, Callable[[], bool]]) -> None:
    """Carry out the actions in the order of the seats. Each returns whether anything has resolved."""
    for seat in game.state.players:
        if count == NIGHTFALL and game.is_phantom(seat):
            holder = game.goal_holder(seat)
            game.call_hook(game.cards.phantoms[holder.card.id].at_nightfall, holder)
        if seat in actions and actions[seat]():
            game.show_board()
            declare(game)


def carry_out(game: Referee, choosing: Choosing, move: Move, count: int) -> None:
    """A choice that was held until its count closed."""
    record(game, move, count)
    # An earlier seat may have taken the last token, or killed the target.
    choosing.refresh()
    if choosing.move:
        Resolution(game, choosing.move).finish()
    else:
        game.emit(Fizzled((move.me,), move.me, move.action.id))


def take_look(game: Referee, move: Move, count: int) -> tuple[Resolution, Ask | None]:
    """A look resolves at once, as far as the question that it asks, if it has one."""
    record(game, move, count)
    look = Resolution(game, move)
    request = look.advance()
    if isinstance(request, Ask) and request.options:
        return look, request
    if request is not None:
        look.finish()
    return look, None
