"""Werewolf's words on screens. A row of a pod holds about 27 letters."""

from engine.messages import Message

# Cards and places.
LOOKED = {True: Message("a wolf"), False: Message("no wolf")}
YOU_ARE_DEAD = Message("You are dead. Give nothing away.")
YOU_HAVE_LEFT = Message("You have left this game.")
WHICH_CARD = Message("Which card is yours?")
MAKE_KNOWN = Message("If I called your card, hold Yes and No together.", phones="Only if I called your card:")

# The night.
NOBODY = Message("Nobody")
NO = Message("No")
A_WOLF = Message("A wolf")
NO_WOLF = Message("No wolf")
TOO_LATE = Message("Too late")
PICK_LOST = Message("Time ran out before you answered “{title}” That pick is lost.")
PICKS_LOST = Message("Time ran out. “{title}” takes {n} picks, so none of yours counts.")
DECOY_LOST = Message("You made no pick in this round, but it was only cover.")
NO_NEWS = Message("There is no news for you.")
PICK_MADE = Message("All {of} of your picks are in. You may still change this one.")
PICK_IS_SHARED = Message("The pack's picks are marked. If they differ, lots are drawn.")
NIGHT_BEGINS = Message("Night is falling. Keep your eyes on your own screen.")
NIGHT_OF_THE_DEAD = Message("You are out of this game. Look at nobody's screen, and give nothing away.")

# The day.
TALK_TEXT = Message(
    "Talk it over. To accuse someone, hold Yes.", phones="Talk it over. Who is a wolf? Anyone may accuse."
)
ACCUSED_STATUS = Message("{who} stands accused.")
SECOND_KEY = Message("second", phones="Second")
DEFEND_TEXT = Message("You stand accused. Speak for your life.")
DEFEND_KEY = Message("done", phones="Done")
READY_TEXT = Message(
    "Talk it over. Hold Yes when you are ready to vote.",
    phones="Talk it over. The vote comes when more than half are ready.",
)
READY_STATUS = Message("The village is talking. {ready} of {living} are ready to vote.")
POINTED_STATUS = Message("The village is voting: {n} of {of} have chosen.")

POWER_TITLE = Message("Use your card's power")
ASIDE_TEXT = Message(
    "Hold Yes and No together.", phones="Only you see the choices. Nothing happens until you confirm."
)
CLAIM_KEYS = Message("Both keys: make a claim.")
POWER_OR_CLAIM_KEYS = Message("Both keys: power, claim.")
NO_POWER = Message("Your card has no power that you can use now.")
GO_BACK = Message("Never mind")
