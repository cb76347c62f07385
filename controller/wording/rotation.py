"""What is said of those who do not fit at the table, and of taking turns."""

from controller.wording.line import Line
from engine.messages import Message

SOME_WAIT = Line("There are not seats for everybody, so some of you watch this game.")
SEATS_SWAPPED = Line("Those who watched will play now. | Look at your phone to see whether you have a seat.")
REMATCH_IN_TURNS = Line("Play again, and let those who wait take a turn.")
TOO_MANY_FOR_KEYS = Line("With boxes, pods or handsets, the most seats that I can have is | {m}.")

GAME_SEATS = Message("{game} seats {n} at most.")
KEYS_SEAT = Message("With a seat box, a pod or a handset in use, the table seats {n} at most.")
WILL_WATCH = Message("{who} will watch this game.")
MANY_WILL_WATCH = Message("{n} guests will watch this game.")
NEXT_IN_LINE = Message("You are next in line for a seat.")
PLACE_IN_LINE = Message("You are number {n} in line for a seat.")
SITTING_OUT = Message("The host has sat you out for one game. You keep your name.")

SWAPPED = Message("{who} will play, and {others} will watch.")
NOBODY_TO_SWAP = Message("Nobody who is in touch had to watch the last game, so it is nobody's turn yet.")
CANNOT_WAIT = Message(
    "A bot, or somebody at a box, a pod or a handset, cannot wait in line. Remove them instead."
)
NOBODY_CAN_WAIT = Message("Nobody who has a seat could wait in line. Remove somebody to make room.")
