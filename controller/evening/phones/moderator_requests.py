"""Sees to what only the moderator's page may ask, other than answers for the seats."""

from controller.config.names import clean_name
from controller.evening.phones.state import PageState
from controller.moderating.moderator import Moderator
from controller.moderating.parts import TableParts
from controller.table.table import SteppedBack
from controller.wording import phones as words
from engine.errors import BadInput
from engine.messages import Message
from hardware.phones import messages as m


class ModeratorRequests:
    def __init__(self, parts: TableParts, state: PageState) -> None:
        self._table, self._roster, self._narrator = parts.table, parts.roster, parts.narrator
        self._guests, self._appointment = state.guests, state.appointment

    def take(self, request: m.ModeratorMessage | m.Join | m.Skip) -> None:
        """Raises BadInput, with a sentence for the moderator."""
        moderator, game = self._roster.moderator, self._roster.game
        assert moderator is not None
        match request:
            case m.EndStep(number):
                self._table.steps.end(number)
            case m.StepBack() if isinstance(game, Moderator) and game.can_step_back:
                self._table.interrupt(SteppedBack())
            case m.MakeRuling(kind, seat, card) if isinstance(game, Moderator):
                if seat not in self._roster.all or seat == self._roster.seat_of(moderator.phone):
                    raise BadInput(words.NO_SUCH_SEAT)
                if self._guests.is_gone(seat):
                    raise BadInput(Message("{seat} has left the game.")(seat=game.who(seat)))
                game.make_ruling(kind, seat, card)
            case m.Skip():
                self._narrator.skip()
            case m.SetStepping(on):
                moderator.stepping = on
                self._appointment.save()
            case m.SetVoice(on):
                moderator.voice = on
                self._appointment.save()
            case m.Join(name) if self._guests.seating:
                moderator.name = clean_name(
                    name, filter(None, map(self._roster.name_of, self._guests.everybody))
                )
                self._appointment.save()
            case _:
                raise BadInput(words.NOT_NOW)
