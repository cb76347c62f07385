"""What the table says and shows of a person who moderates."""

from controller.wording.line import Line
from engine.messages import Message

APPOINTED = Line("This table has a moderator, who does not play, and sees every card.")
SEAT_APPOINTED = Line("{seat} | is the moderator now, and sees every card.")
ANOTHER_DEVICE = Line("Another device has opened the moderator's page.")
DISMISSED = Line("The table has no moderator now.")
PUT_IT_RIGHT = Line("Moderator, put right what was entered. | Or pause, and deal again.")
STEP_BACK = Line("The moderator has gone back a step.")
HAS_SEEN_ALL = Line("Every card has been seen by | {seats}, | as the moderator.")

IS_MODERATOR = Message("{name} is the moderator, and sees every card.")
ON_DEVICES = Message("The page has been opened on {n} devices.")
PAGE_IS_CLOSED = Line("The moderator's page is not open.")
OPEN_OR_TAKE_BACK = Line("They must open it, or the host must take it back.")
NEEDS_MODERATOR = Line("This deck has a card on which only a moderator can rule, and nobody is moderating.")
SEEN_TOO_MUCH = Message("This phone has had the moderator's page, so it cannot take a seat in this game.")
NOT_ALL_ANSWERED = Message(
    "{who} has not answered. Go on all the same?", plural="{who} have not answered. Go on all the same?"
)
CANNOT_MODERATE = Message("The moderator needs a phone of their own, and must be out of the game.")
NOT_AT_NIGHT = Message("Pause first, so that everybody hears of it.")
STEP_TAKEN_BACK = Message("A step is taken back.")
IN_THE_RECAP = Message("This game had a moderator, who saw every card.")
NAMED_IN_THE_RECAP = Message("{who} moderated this game, and saw every card.")
