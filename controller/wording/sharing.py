"""What the table says and shows about shared phones, guests who have none, and more time for a seat."""

from collections.abc import Sequence

from controller.wording.line import Line
from engine.events import Seat
from engine.messages import Message

SOMEBODY_NEEDS_A_PHONE = Line("[oops] | Somebody has no phone to play on. | The host's page says who.")
HOW_TO_SHARE = Line("If you share a phone, pass it on when I say so. | Look away while somebody else has it.")
NOW_SHARED = Line("{seats} | will play on the phone of | {other}.")
OWN_PHONE = Line("{seat} | now plays on a phone of their own.")
TIME_GIVEN = {
    100: Line("{seat} | has the usual time again."),
    150: Line("{seat} | has half as long again for every turn."),
    200: Line("{seat} | has twice as long for every turn."),
    300: Line("{seat} | has three times as long for every turn."),
}

PASS_THE_PHONE = Line("Pass the phone to | {seats}.")
PASS_THE_PHONES = Line("Pass the phones to | {seats}.")
FOR_THE_RESULTS = Line("Now for the results. | {seats}, | you are first.")
WAIT_FOR_YOUR_NAME = Line(
    "If you share a phone, wake for your card as usual, but leave the phone alone until I say your name.",
    brief="Leave a shared phone alone until I say your name.",
)
TAKE_THE_PHONE = Line("{seats}. | Open your eyes, and take the phone.")
PUT_IT_DOWN = Line("Put the phone down, and close your eyes.")
ONLY_ON_YOUR_OWN = Line("If you have a phone of your own, use it now.", brief="")
LAY_IT_OPEN = Line("Lay a shared phone where all who share it can reach it.")

# A shared phone's screen.
SHARED_PHONE = Message("Shared phone")
WHO_HAS_IT = Message("Who has the phone?")
PASS_TO_NAME = Message("Pass to {name}")
OTHERS_LOOK_AWAY = Message("Everybody else, look away.")
TAP_YOUR_NAME = Message("To answer, or to see your card, take the phone and tap your own name.")
HAS_ANSWERED = Message("The table has an answer from {name}.")
NOBODY_IS_CALLED = Message("This phone is shared. The table will say who is to take it.")
HIDE = Message("Hide my screen")
HIDE_AND_PASS = Message("Hide, and pass to {name}")
IS_NEXT = Message("{name} needs this phone next.")
SEAT_IS_ELSEWHERE = Message("That did not count: your seat is being played on another phone.")
# Every other screen.
PASS_ON = Message("Pass the phone to {who}.", plural="Pass the phones to {who}.")

# The host's page, and the moderator's.
PASS_IT_ON = Message("Pass the phone on")
MODERATORS_PHONE = Message("That phone has the moderator's page, so no player can use it.")
NEED_A_PHONE = Message(
    "{who} needs a phone. The host chooses whose phone to share.",
    plural="{who} need a phone. The host chooses whose phone to share.",
)
GUEST_WAITS = Message("{name} will have a seat in the next game, if there is room.")
HAS_NO_PHONE = Message("{name} has no phone to play on.")
ONLY_PHONES_SHARE = Message("A seat that has keys cannot move to a shared phone.")
IS_A_BOT = Message("A bot is playing that seat.")
DOES_NOT_SHARE = Message("That seat is not on anybody else's phone.")
NO_SUCH_TIME = Message("A seat can have 100, 150, 200 or 300 percent of the usual time.")
WANTS_SEAT_BACK = Message("{name} asks to play on their own phone again.")
WITH_SHARERS = Message("{who} will play on it too.")


def pass_to(seats: Sequence[Seat]) -> Line:
    return (PASS_THE_PHONE if len(seats) == 1 else PASS_THE_PHONES)(seats=seats)
