"""A night that everybody spends awake: our variant, in three rounds.

In a round every player makes the same number of picks: what to do, to whom, and in some rounds a yes or a
no. Whoever has no use for a pick is given a decoy. The picks resolve in count order when the round closes.
"""

from functools import lru_cache
from typing import Final

from engine.events import NOBODY, Seat
from engine.game import Turn, reply
from engine.mercia.board import NIGHTFALL
from engine.mercia.cards import Action
from engine.mercia.catalogue import Catalogue
from engine.mercia.events import RoundBegan, Slept, Wakes, Woke
from engine.mercia.picking import Picker, asks_more
from engine.mercia.referee import Referee
from engine.mercia.requests import SOMEBODY_LEFT
from engine.mercia.waking import Count, plan_night, resolve_count, tell_the_dead
from engine.mercia.winning import declare

# The counts of each round. Nightfall, when Phantoms act, is count 0.
ROUND_COUNTS: Final = {1: range(7), 2: range(7, 10), 3: range(10, 13)}


@lru_cache(maxsize=12)
def picks_in(cards: Catalogue, number: int) -> int:
    """How many picks everybody makes in this round: enough for any card that could be in it."""
    goals = (*cards.secrets.values(), *cards.phantoms.values())
    usable = [
        *(card for card in goals if card.number in ROUND_COUNTS[number]),
        *(item for item in cards.items.values() if item.at_night),
        *cards.rituals.values(),
    ]
    return max([2, *(_picks_for(action) for card in usable for action in card.actions)])


def _picks_for(action: Action) -> int:
    kind = type(action)
    return 1 + (kind.targets is not Action.targets) + (kind.choices is not Action.choices) + asks_more(action)


async def play_night_together(game: Referee) -> None:
    plans = plan_night(game)
    for number in ROUND_COUNTS:
        await _play_round(game, number, plans)


async def _play_round(game: Referee, number: int, plans: list[Wakes]) -> None:
    seats = tuple([plan.seat for plan in plans if plan.seat not in game.state.left])
    game.emit(RoundBegan(seats, number))
    counts = [Count(game, count, plans) for count in ROUND_COUNTS[number]]
    # A seat's view keeps its last waking, which must be the one that it acts on.
    for count in counts:
        tell_the_dead(game, count.number, count.due)
        count.wake(count.watchers)
    for count in counts:
        if count.due:
            with count.running():
                count.wake(count.actors)
                game.show_board()
    own = {seat: count for count in counts for seat in count.actors}
    pickers = {seat: Picker(game, seat, own.get(seat), picks_in(game.cards, number)) for seat in seats}
    turn = Turn("round", count=number)
    while True:
        game.open_round(turn, [picker.question for picker in pickers.values() if picker.question])
        if (answer := await reply()) is None:
            break
        if answer is SOMEBODY_LEFT:
            for picker in pickers.values():
                picker.refresh()
        else:
            pickers[answer[0]].take(answer[1])
    for count in counts:
        _resolve(game, count, pickers)


def _resolve(game: Referee, count: Count, pickers: dict[Seat, Picker]) -> None:
    woken = sorted((*count.actors, *count.watchers))
    if not woken and count.number != NIGHTFALL:
        return
    tell_the_dead(game, count.number, woken)
    with count.running():
        if woken:
            game.emit(Woke(NOBODY, count.number, count.actors, count.watchers))
        game.show_board()
        declare(game)
        resolve_count(game, count.number, {seat: pickers[seat].resolve for seat in count.actors})
    game.events += [Slept((seat,), count.number) for seat in woken]
