"""The boxed game, retold. The table knows only the board: the players kept their own Secrets."""

from controller.games.mercia.box.words import LOG_RULINGS, LOG_SHOWN
from controller.games.mercia.recap import MerciaTeller
from controller.recap.tale import Card, Tone, Who, words
from controller.recap.teller import Teller
from engine.events import Event
from engine.mercia.box.events import BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.mercia.events import CurfewSet, SetUp, TrackSet


class BoxTeller(MerciaTeller):
    def hear(self, event: Event) -> None:
        match event:
            case SetUp():
                super().hear(event)
                self.say(Tone.QUIET, "The players hold their own Secrets, so the table knows only the board.")
            case BoxTurnEnded(doused=True):
                self.say(Tone.DEED, "{} douses the fire.", Who(event.seat))
            case BoxTurnEnded():
                self.join_run(event.seat, "takes a turn", "take their turns")
            case TrackSet() if event.value != event.before:
                self.set_track(event, Tone.DEED)
            case CurfewSet():
                self.say(Tone.DEED, "A Curfew is called on count {}.", event.count)
            case BoxRevived():
                self.tale.players[event.seat].death = None
                self.say(Tone.DEED, "{} is alive again.", Who(event.seat))
            case BoxRuled():
                shown = words(LOG_SHOWN.format(card="the {}"), Card(event.secret)) if event.secret else ""
                ruling = LOG_RULINGS[event.stands].format(who="{}", shown="{}")
                self.say(Tone.DEED, ruling, Who(event.seat), shown, secret=False)
            case BoxWinner():
                self.say(Tone.DEED, "{} wins.", Who(event.seat), secret=False)
            case _:
                Teller.hear(self, event)
