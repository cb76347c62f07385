"""Which actions a seat may take now."""

from collections.abc import Iterator
from functools import partial

from engine.events import Seat, Value
from engine.mercia.board import ARRESTED
from engine.mercia.cards import Card, Holder, Move
from engine.mercia.catalogue import DOUSE
from engine.mercia.referee import Referee
from engine.mercia.requests import plain
from engine.mercia.state import Held


def barred(game: Referee, seat: Seat) -> str:
    """Why a seat has no Day actions, if it has none."""
    if ARRESTED in game.state.players[seat].marks:
        return ARRESTED
    items = game.state.board.items.get(seat, ())
    return next((item for item in items if game.cards.items[item].forbids_day_actions), "")


def by_day(game: Referee, seat: Seat) -> list[Move]:
    held = game.state.players[seat].villager
    moves = [*_moves(game, seat, held, seat), *_item_moves(game, seat, at_night=False)]
    douse = Move(seat, game.cards[held.card], held, DOUSE, seat)
    return [*filter(partial(_has_arguments, game), moves), douse]


def by_night(game: Referee, seat: Seat) -> list[Move]:
    return list(filter(partial(_has_arguments, game), tonight(game, seat)))


def tonight(game: Referee, seat: Seat) -> list[Move]:
    """Night actions, whether or not there is yet anybody to use them on."""
    player = game.state.players[seat]
    return [*_moves(game, seat, player.phantom or player.secret, seat), *_item_moves(game, seat, True)]


def borrowed(game: Referee, seat: Seat, owner: Seat) -> list[Move]:
    moves = _moves(game, seat, game.state.players[owner].villager, owner)
    return [move for move in moves if not move.action.borrows and _has_arguments(game, move)]


def choices(game: Referee, move: Move) -> tuple[str, tuple[Value, ...]] | None:
    choice = move.action.choices(game.village, move)
    return None if choice is None else (str(choice.kind), plain(choice.options))


def _item_moves(game: Referee, seat: Seat, at_night: bool) -> Iterator[Move]:
    for item in game.state.board.items.get(seat, ()):
        if game.cards.items[item].at_night == at_night:
            yield from _moves(game, seat, game.state.items[item], seat)


def _moves(game: Referee, seat: Seat, held: Held, owner: Seat) -> list[Move]:
    card: Card = game.cards[held.card]
    try:
        actions = card.actions_for(game.village, seat)
        moves = [Move(seat, card, held, action, owner) for action in actions]
        return [move for move in moves if _offered(game, move)]
    except Exception as error:
        game.card_failed(card, seat, error)
        return []


def _offered(game: Referee, move: Move) -> bool:
    village, action = game.village, move.action
    if action.id in game.state.used_up or (action.needs and not village.spare(action.needs)):
        return False
    return action.offered(village, move)


def _has_arguments(game: Referee, move: Move) -> bool:
    try:
        targets = move.action.targets(game.village, move)
        if targets is None:
            offered = choices(game, move)
            return offered is None or bool(offered[1])
        allowed = set(targets) - _untouchable(game)
    except Exception as error:
        game.card_failed(move.card, move.me, error)
        return False
    move.legal_targets = tuple([seat for seat in game.state.board.living if seat in allowed])
    return bool(move.legal_targets)


def _untouchable(game: Referee) -> set[Seat]:
    living = game.state.board.living
    if game.state.night:
        return set()
    return {
        seat
        for seat, card in game.maybe_untouchable
        if seat in living
        and game.call_hook(card.untouchable, Holder(seat, card, game.state.players[seat].villager))
    }
