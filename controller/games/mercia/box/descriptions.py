"""The words for the boxed game's own events."""

from controller.games.mercia import descriptions as mercia
from controller.games.mercia.card_words import BY_DAY
from controller.games.mercia.descriptions import Description
from controller.wording.line import Line
from engine.events import Event
from engine.mercia.box.events import BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.messages import Message

TURN_ENDED = Description(
    logged=Message("{seat} has taken their turn."),
    retold=Message("{seat} takes a turn.", plural="{seat} take their turns."),
)
DOUSED = Description(logged=BY_DAY["douse"].deed)
REVIVED = Description(Line("{seat} | is alive after all."), retold=Message("{seat} is alive again."))
WINNER = Description(Line("{seat} | has won."), Message("{seat} wins."))
RULINGS = {
    True: Line("The host rules that the victory stands."),
    False: Line("The host rules that | {seat} | has not won."),
}
# By whether the victory stands, and whether the table was told the Secret.
_RULINGS_LOGGED = {
    (True, True): Message("{seat} declares victory as {card}, and the host rules that it stands."),
    (True, False): Message("{seat} declares victory, and the host rules that it stands."),
    (False, True): Message("{seat} declares victory as {card}, and the host rules that it does not stand."),
    (False, False): Message("{seat} declares victory, and the host rules that it does not stand."),
}


def describe(event: Event) -> Description:
    match event:
        case BoxTurnEnded():
            return (DOUSED if event.doused else TURN_ENDED)(seat=event.seat)
        case BoxRevived():
            return REVIVED(seat=event.seat)
        case BoxRuled():
            ruling = Description(RULINGS[event.stands], _RULINGS_LOGGED[event.stands, bool(event.secret)])
            return ruling(event.secret, seat=event.seat)
        case BoxWinner():
            return WINNER(seat=event.seat)
    return mercia.describe(event)
