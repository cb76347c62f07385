"""What the table says and shows of a person who moderates."""

from controller.wording.line import Line
from engine.messages import Message

# Whoever had opened the page unasked could otherwise keep these quiet.
APPOINTED = Line("This table has a moderator, who does not play, and sees every card.").but(
    is_always_aloud=True
)
SEAT_APPOINTED = Line("{seat} | is the moderator now, and sees every card.").but(is_always_aloud=True)
ANOTHER_DEVICE = Line("Another device has opened the moderator's page.").but(is_always_aloud=True)
DISMISSED = Line("The table has no moderator now.")
STEP_BACK = Line("The moderator has gone back a step.")
HAS_SEEN_ALL = Line("{seat} | has seen every card, as the moderator.")

IS_MODERATOR = Message("{name} is the moderator, and sees every card.")
PAGE_IS_CLOSED = Message("The moderator's page is not open.")
NOT_ALL_ANSWERED = Message(
    "{who} has not answered. Go on all the same?", plural="{who} have not answered. Go on all the same?"
)
CANNOT_MODERATE = Message("The moderator needs a phone of their own, and must be out of the game.")
NOT_AT_NIGHT = Message("Pause first, so that everybody hears of it.")
IN_THE_RECAP = Message("This game had a moderator, who saw every card.")
NAMED_IN_THE_RECAP = Message("{who} moderated this game, and saw every card.")
