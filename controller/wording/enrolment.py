"""What the table says while it is taught its cards."""

from controller.wording.line import Line

WHICH_CARDS = Line("Which cards?")
REPLACE_CARD = Line("Replace a lost card.")
FORGET_CARDS = Line("Forget some cards.")
IDENTIFY_CARD = Line("Tell me what a card is.")
CARD = Line("{card}.")

FOR_WHICH_DECK = Line("Which deck will you play? | I will ask only for its cards.")
EVERY_CARD = Line("Every card of the game.")
FOR_HOW_MANY = Line("For how many players?")
UP_TO = Line("Up to {m}.")

ENROL_INTRO = Line("I will name each card in turn. | Press {next} to skip one, or {pause} to stop for now.")
TAP = Line("Tap | {card}.")
TAP_ANOTHER = Line("Tap another | {name} card.")
TAPPED = Line("[scan]")
ALREADY_KNOWN = Line("[oops] | I know that one already. It is | {card}.")
CHANGING_ID = Line(
    "[oops] | That is a phone, or a card that changes its number at every tap. | Use one with a sticker."
)
ALL_KNOWN = Line("I know every card of that deck.")
SOME_UNKNOWN = Line("I have kept those. | You can teach me the rest another time.")

NOT_SAVED = Line("[oops] | I cannot save that yet: the disk is full, or failing. | Keep the power on.")

TAP_THOSE_LEFT = Line(
    "Tap each one that you still have, and the new ones. | Press {next} when there are no more."
)
TAP_NEXT = Line("Tap the next one, or press {next} if there are no more.", brief="And the next.")
TAPPED_TWICE = Line("[oops] | You have tapped that one already.")
TAP_NEW = Line("Tap the new card.")
REPLACED = Line("[scan] | The new card takes its place.")
FORGET_LOST = Line("Forget the lost ones.")
KEEP_LOST = Line("Keep the lost ones, in case they turn up.")
NONE_LOST = Line("They are all here.")

FORGET_WHICH = Line("Which cards shall I forget?")
FORGET_TAPPED = Line("The ones that I tap.")
TAP_TO_FORGET = Line("Tap a card to forget it, or press {next} when you have finished.")
FORGOT_CARD = Line("[scan] | I have forgotten | {card}.")
TEACH_AGAIN = Line("You would have to teach me each of them again.")
KEEP_DECK = Line("No, keep them.")
FORGET_DECK = Line("Yes, forget them all.")
FORGOTTEN = Line("I have forgotten them.")

TAP_ANY = Line("Tap any card, or press {next} when you have finished.")
THAT_IS = Line("[scan] | That is | {card}.")
NOT_KNOWN = Line("[oops] | I do not know that card.")
