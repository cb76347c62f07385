"""A chosen move takes effect: its cost, any response, the Shield, and the card's own code."""

from collections.abc import Coroutine

from engine.events import EVERYONE, NOBODY, Value
from engine.mercia import offers
from engine.mercia.board import SHIELD, TARGETED
from engine.mercia.cards import Holder, Move
from engine.mercia.catalogue import DOUSE
from engine.mercia.events import Absorbed, Did, Fizzled, Turned
from engine.mercia.referee import Referee
from engine.mercia.requests import Ask, Request


def record(game: Referee, move: Move, count: int = 0) -> None:
    """Keep the whole of a move for the recap."""
    lender = move.owner if move.owner != move.me else 0
    card = "" if move.action is DOUSE else game.village.villager(move.me).id if lender else move.card.id
    game.emit(Did(NOBODY, move.me, card, move.action.id, move.arguments, lender, count))


class Resolution:
    """Stepped by hand, so that what a card's code raises stops here and the game goes on."""

    def __init__(self, game: Referee, move: Move) -> None:
        self.game, self.move = game, move
        self._run: Coroutine[object, object, None] = self._resolve()

    def advance(self, result: object = None) -> Request | None:
        """Run to the card's next request, or to its end."""
        game, move = self.game, self.move
        try:
            request = self._run.send(result)
            while not isinstance(request, Request):
                request = self._run.throw(TypeError("a card may await only what the game gives it"))
        except StopIteration:
            pass
        except Exception as error:
            game.card_failed(move.card, move.me, error, move.action.id)
        else:
            return request
        game.show_memory(move)
        return None

    def finish(self, answer: Value | None = None) -> None:
        """The time for questions is over, so whatever else the card asks goes unanswered."""
        while self.advance(answer) is not None:
            answer = None

    async def _resolve(self) -> None:
        game, move = self.game, self.move
        move.action.pay(game.village, move)
        if move.target and not await self._reaches_target():
            return
        choices = offers.choices(game, move)
        if choices and move.choice not in choices[1]:
            # The action was turned on somebody with other things to choose from.
            kind, options = choices
            only = options[0] if options else None
            move.choice = await Ask(move.me, move.action.id, kind, options) if len(options) > 1 else only
        await move.action.act(game.village, move)

    async def _reaches_target(self) -> bool:
        game, village, move = self.game, self.game.village, self.move
        by_day = not game.state.night
        if by_day:
            await self._responses()
        if by_day and not (village.alive(move.me) and village.alive(move.target)):
            game.emit(Fizzled(EVERYONE, move.me, move.action.id))
            return False
        if village.has(move.target, SHIELD):
            game.emit(Absorbed(EVERYONE if by_day else (move.me,), move.me, move.target))
            village.discard(move.target, SHIELD)
            return False
        if by_day:
            game.state.players[move.target].marks.append(TARGETED)
        return True

    async def _responses(self) -> None:
        game, move = self.game, self.move
        asked = {move.me}
        while (seat := move.target) not in asked:
            asked.add(seat)
            card = game.village.villager(seat)
            holder = Holder(seat, card, game.state.players[seat].villager)
            others = [other for other in move.legal_targets if other != seat]
            if others and (other := await card.respond(game.village, holder, others)):
                move.target = others[others.index(other)]
                game.emit(Turned(EVERYONE, seat, move.target))
