"""A game of Mercia: the order of its chapters, and leaving.

A chapter is one Day turn, one pick of a Phantom, or a night with its dawn.
"""

from contextlib import suppress

from engine.events import EVERYONE, NOBODY, Died, PhaseBegan, Seat
from engine.game import Turn
from engine.mercia import offers
from engine.mercia.board import ROUNDS, UNTIL_TOMORROW
from engine.mercia.cards import Move
from engine.mercia.day import may_act, pick_phantom, take_turn
from engine.mercia.events import LeftDuring, Slept
from engine.mercia.night import play_night
from engine.mercia.referee import Referee
from engine.mercia.requests import SOMEBODY_LEFT
from engine.mercia.together import play_night_together
from engine.mercia.winning import GameOver, declare, run_out_of_time


class Mercia(Referee):
    def borrowed_moves(self, seat: Seat, owner: Seat) -> list[Move]:
        return offers.borrowed(self, seat, owner)

    # Chapters

    async def chapter(self) -> None:
        state = self.state
        with suppress(GameOver):
            if state.round == 0:
                self._dawn()
            if state.to_pick:
                return await pick_phantom(self, state.to_pick[0])
            while state.to_act:
                if may_act(self, seat := state.to_act.pop(0)):
                    return await take_turn(self, Turn("day", seat))
            self._begin(night=True)
            self.dusk = state.board.copy()
            await (play_night_together if state.options.night == "together" else play_night)(self)
            if state.round == ROUNDS:
                run_out_of_time(self)
            self._expire()
            self._dawn()
        return None

    def _begin(self, night: bool) -> None:
        state = self.state
        state.night, state.drawn, state.failed = night, [], []
        state.round += not night
        self.emit(PhaseBegan(EVERYONE, night, state.round))

    def _expire(self) -> None:
        for token in UNTIL_TOMORROW:
            for seat in self.village.holders(token):
                self.village.discard(seat, token)
        for player in self.state.players.values():
            player.marks, player.watches = [], []
        self.state.curfew = 0

    def _dawn(self) -> None:
        state = self.state
        self._begin(night=False)
        self.emit_night_news()
        if state.round > 1:
            for seat in state.board.living:
                self.show_hand(seat)
        state.to_pick, state.mourned = sorted(state.mourned) if state.phantoms else [], []
        state.to_act = list(state.order)
        declare(self)

    # Leaving

    def present(self) -> tuple[Seat, ...]:
        """The living, as far as everybody knows, and the dead who have a Phantom or may yet take one."""
        state = self.state
        seats = {*(self.dusk or state.board).living, *state.mourned, *state.to_pick}
        return tuple(
            seat
            for seat in state.players
            if (seat in seats or self.is_phantom(seat)) and seat not in state.left
        )

    def remove(self, seat: Seat) -> None:
        state, turn = self.state, self.turn or Turn("")
        self.emit(LeftDuring(NOBODY, seat, turn.kind, turn.seat or turn.count))
        state.left.append(seat)
        if self.village.alive(seat):
            self.record_death(Died(self.audience, seat, "left"))
        state.mourned = [other for other in state.mourned if other != seat]
        state.to_pick = [other for other in state.to_pick if other != seat]
        if seat in self.awake:
            self.awake.remove(seat)
            self.emit(Slept((seat,), turn.count))
        try:
            if state.round and not state.night:
                declare(self)
        except GameOver:
            self.abandon_chapter()
        if self.turn:
            self._step(SOMEBODY_LEFT)
