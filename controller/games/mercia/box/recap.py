"""The boxed game, retold. The table knows only the board: the players kept their own Secrets."""

from controller.games.mercia.box.descriptions import describe
from controller.games.mercia.recap import MerciaTeller
from controller.recap.tale import Tone
from controller.recap.teller import Teller
from engine.events import Event
from engine.mercia.box.events import BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.mercia.events import CurfewSet, SetUp, TrackSet
from engine.messages import Message


class BoxTeller(MerciaTeller):
    def hear(self, event: Event) -> None:
        words = self.retold(describe(event))
        match event:
            case SetUp():
                super().hear(event)
                self.say(
                    Tone.QUIET,
                    Message("The players hold their own Secrets, so the table knows only the board."),
                )
            case BoxTurnEnded(doused=False):
                self.join_run(event.seat, words)
            case TrackSet() if event.value != event.before:
                self.set_track(event, Tone.DEED)
            case BoxTurnEnded() | CurfewSet():
                self.say(Tone.DEED, words)
            case BoxRevived():
                self.tale.players[event.seat].death = None
                self.say(Tone.DEED, words)
            case BoxRuled() | BoxWinner():
                self.say(Tone.DEED, words, secret=False)
            case _:
                Teller.hear(self, event)
