"""What the table says around a game, and in any game."""

from controller.wording.line import Line, Words

READY = Words("[chime] | Welcome to Wolfmoot. The table is ready.")
MENU_KEYS = Words(
    "Press Next to choose this. | For another choice, press Pause.",
    brief="Press Next for this, or Pause for another.",
)
PICK_KEYS = Words(
    "Press Yes to choose this, or No to hear another.", brief="Press Yes for this one, or No for another."
)
PICK_KEYS_PODS = Words(
    "Move with Left and Right, and press Yes to choose.",
    brief="Choose on your screen.",
    phones="Choose on your phone.",
)
POWERING_OFF = Words("Good night. | Wait half a minute before you pull the plug.")
GOOD_NIGHT = Words("Good night.")
CANNOT_POWER_OFF = Words("I could not turn the power off.")
ALL_SAVED = Words("Everything is saved, so you may pull the plug.")
NOT_SAVED = Words("[oops] | The disk is full, or failing, and I have not been able to save.")

# The lobby.
WHAT_SHALL_WE_PLAY = Words("What shall we play?")
TEACH_CARDS = Words("Teach the table your cards.")
VOLUME = Words("Change the volume.")
POWER_OFF = Words("Turn the table off.")
NO_TAGS_YET = Words("I do not know any of your cards yet.")
PLAY_WITHOUT_TAGS = Words("Play without tagged cards.")
BEGIN = Words("Take your seats, and begin.", phones="Begin the game.")
CHANGE_OPTIONS = Words("Change the options.")
OPTIONS_INTRO = Words("Press Next to change an option, or Pause to hear the next one.")
OPTIONS_DONE = Words("Keep these options.")
# Any game may use these. Each has the words for its own options in its folder.
COMMON_OPTIONS: dict[str, dict[str | float, Words]] = {
    "dealing": {
        "scan": Words("Cards are scanned."),
        "table": Words("The table deals, on your screens.", phones="The table deals, on your phones."),
        "own-cards": Words("We deal real cards, and each of you tells your own screen what you hold."),
        "playing-cards": Words("We use ordinary playing cards."),
        "menu": Words("Villagers are picked from a spoken list."),
    },
    "pace": {
        "normal": Words("The pace is normal."),
        "relaxed": Words("The pace is relaxed."),
        "brisk": Words("The pace is brisk."),
    },
}
NIGHT_LENGTHS = {
    20: Words("A night takes about twenty seconds."),
    30: Words("A night takes about half a minute."),
    45: Words("A night takes about forty-five seconds."),
    60: Words("A night takes about a minute."),
    75: Words("A night takes about a minute and a quarter."),
    90: Words("A night takes about a minute and a half."),
    120: Words("A night takes about two minutes."),
    150: Words("A night takes about two and a half minutes."),
    180: Words("A night takes about three minutes."),
    240: Words("A night takes about four minutes."),
    300: Words("A night takes about five minutes."),
    360: Words("A night takes six minutes, or more."),
}
NEEDS_SCREENS = Words(
    "[oops] | Those choices need a pod or a phone at every seat. | Choose others, or change seats."
)
NO_BOTS = Words("Bots cannot hold real cards, so they cannot play this game.")
DECK_WILL_NOT_DO = Words("[oops] | That deck will not do for this many players. | Choose another.")
OWN_PACE = Words("The pace is the one in your settings.")
THIS_LOUD = Words("This is how loud I am.")
LOUDER = Words("Louder.")
SOFTER = Words("Softer.")
KEEP_VOLUME = Words("Keep this volume.")

# Resuming.
UNFINISHED = Words(
    "A game was left unfinished.", no_keys="A game was left unfinished. | The host can go on with it."
)
RESUME = Words("Go on with that game.")
START_ANEW = Words("Start a new game instead.")
RESUMING = Words(
    "Take the seats you had before.", phones="Open my page on your phones, and you will have your seats back."
)
RULES_CHANGED = Words(
    "The rules have changed since this game was saved, so we go back to its last checkpoint."
)
CANNOT_RESUME = Words("That game needs a card pack or a kind of seat that is not here now. | I have kept it.")
OLD_GAME_KEPT = Words("An unfinished game is still saved. | A new one would end it for good.")
KEEP_OLD_GAME = Words("Keep it, and go back.")
REPLACE_OLD_GAME = Words("End it, and begin the new game.")
IT_IS_DAY = Words("It is day {n}.")
IT_IS_NIGHT = Words("It is night {n}.")
ALL_LIVE = Words("Everyone is alive.")
THE_DEAD = Words("We have lost | {seats}.")

# Joining.
JOIN = Words(
    "Going clockwise, each of you press Yes in turn, to take a seat. |"
    "When everyone has one, press Next on the centre board."
)
JOIN_ONE_BOX = Words("If you have only one seat box, press Yes on that one, and then Next.")
JOINED = Words("{seat}.")
JOIN_REMINDER = Words(
    "Press Yes to take a seat, or Next when everyone has one. | To start again, press Pause."
)
TOO_FEW = Words(
    "We need at least five players. | Press Yes to take a seat.", phones="We need at least five players."
)
HOW_MANY = Words("The keys will answer for whoever I call. | How many are playing?")
PLAYERS = Words("{m} players.")
SEATED = Words("{m} players. | Remember your seat number.", phones="{m} players. | Let us begin.")

# The briefing.
BRIEFING_INTRO = Words(
    "Here is how to play. | If you all know, press Next.",
    no_keys="Here is how to play. | If you all know, the host can skip this.",
)
PRACTICE_INTRO = Words("Let us try the keys, with eyes open. | To skip this, press Next.")
PRACTICE_PICK = Words(
    "Anyone: press No to move the light around the ring. | Then press Yes to choose that seat."
)
PRACTICE_PICK_PODS = Words("Everyone: move through the list with Left and Right. | Then press Yes to choose.")
PRACTICE_ROUND = Words(
    "At night your eyes stay open, and on your own screen. | Everyone makes a pick. |"
    "If your card has nothing to do, you say whom you suspect, so that nobody can tell who acts."
)
PRACTICE_RESULT = Words(
    "Then everyone gets a result to read. | Read yours, whatever it says, and keep a straight face."
)
PRACTICE_PICKED = Words("That chose | {seat}.")
PRACTICE_FLASHING = Words("When the Seer looks, a flashing light like this is a wolf.")
PRACTICE_STEADY = Words("A steady light is not.")
PRACTICE_VOTE = Words("Now a practice vote. | Is the moon made of cheese? | Everyone, press Yes, or No.")
PRACTICE_DONE = Words("The ring shows who said yes. | That is all there is to it.")

# Dealing.
LIST_WILL_NOT_DO = Words("Your list of Secrets will not do for this table. | We will draw from all of them.")
HAND_OUT = Words(
    "Deal one to each player, face down. Look at yours in secret. | Then press Next.",
    no_keys="Deal one to each player, face down. Look at yours in secret. | Then the host goes on.",
)
SCAN = Words(
    "{seat}, scan your card. | Hold it face down on the reader until you hear the chime.",
    brief="{seat}, scan your card.",
)
SCANNED = Words("[scan]")
UNKNOWN_TAG = Words(
    "[oops] | I do not know that card. | Try another, or press Next to play without scanning."
)
OTHER_DECK = Words(
    "[oops] | That card is not from this deck. | Try another, or press Next to start the deal again."
)
SCANNED_TWICE = Words(
    "[oops] | That card has been scanned already. | Try another, or press Next to start the deal again."
)
STACKED = Words("[oops] | There are two cards on the reader. | Lift them, and try one alone.")
WRONG_DECK = Words("The deck is wrong.")
ONE_TOO_MANY = Words("There is one | {name} card too many.")
TOO_MANY = Words("There are too many | {name} cards.")
ONE_MISSING = Words("I am missing one | {name} card.")
MISSING = Words("I am missing some | {name} cards.")
GATHER = Words("Gather the cards, and we will deal afresh.")
DEALING_ON_PODS = Words("Put those cards away. | I will deal afresh, on your screens.")
STILL_READING = Words(
    "We are waiting for | {seats}. | Press Yes when you are ready, or Next to go on.",
    phones="We are waiting for | {seats}. | Tap Ready when you are.",
)
READ_YOUR_CARD = Words(
    "Your card is on your pod. | Hold No to see it, and turn its pages with Left and Right. |"
    "Press Yes when you know it.",
    brief="Hold No to see your card, then press Yes.",
    phones=Words(
        "Your card is on your phone. | Shield the screen, and hold the card down to see it. |"
        "Tap Ready when you know it.",
        brief="Hold your card down to see it, then tap Ready.",
    ),
)

# In any game.
WAITING_FOR_PHONES = Words("I have lost touch with | {seats}. | Wake your phone. I will wait a little.")
WAITING_FOR = Words("We are waiting for | {seats}.")
SEE_WHAT_YOU_LEARNED = Words(
    "Hold No to see what you have learned so far.",
    phones="Hold your card to see what you have learned so far.",
)
FIVE_SECONDS = Words("Five seconds.")
EYES_CLOSED_AGAIN = Words(
    "[dusk] | It is still night. | Everyone, close your eyes, and tap your keys now and then, as cover.",
    phones="[dusk] | It is still night. | Everyone, close your eyes, and drum on the table.",
)
AYES = Words("{n} out of | {m} say yes.")
NO_AYES = Words("Nobody says yes.")
TIED = Words("That is a tie, and a tie spares | {seat}.")
NOT_CARRIED = Words("That is not more than half. | {seat} is spared.")
GAME_OVER = Words("[ending] | The game is over.")
GAME_OVER_AT_NIGHT = Words("[ending] | Everyone, open your eyes. | The game is over.")
TAP_PLAY_AGAIN = Words("For another game, everyone tap Play again.")
REMATCH = Words("Play again, with the same seats.")
OTHER_GAME = Words("Choose another game, or other seats.")

# The Pause menu.
PAUSED = Words("The table is paused.", no_keys="The game is paused, until the host goes on with it.")
STOOD_STILL = Words("I was asleep, or could not run, so I have paused the game.")
PHONES_LOST = Words(
    "I have lost touch with every phone. | The game is paused until they are back, or the host goes on."
)
PAUSED_AT_NIGHT = Words("Stop. | Everyone, close your eyes for a moment.")
EYES_OPEN = Words("Now you may open them.")
GO_ON = Words("Go on.")
REPEAT = Words("Repeat that, in full.")
UNDO = Words("Undo the last step.")
LEAVE = Words("A player leaves.")
PACE = Words("Change the pace.")
DEAL_AGAIN = Words("Start the deal again.")
END_GAME = Words("End this game.")
GO_BACK = Words("Go back.")
WHO_LEAVES = Words("Host, who is leaving?")
NOBODY_LEAVES = Words("Nobody is leaving.")
SURE_LEAVE = Words("{seat} | would be out of this game, and their card may be shown to all.")
SURE_GONE = Words("{seat} | is out of this game already, and would have no seat in the next.")
THEY_STAY = Words("No, they stay.")
THEY_LEAVE = Words("Yes, they leave.")
SEAT = Words("{seat}.")
SURE = Words("Host, shall I end this game? | It could not be taken up again.")
KEEP_GAME = Words("No, keep this game.")
END_FOR_GOOD = Words("Yes, end it for good.")
GAME_ENDED = Words("The game is ended.")
NOTHING_TO_UNDO = Words("There is nothing to undo yet.")
UNDO_VOTE = Words("Take back the vote on | {seat}.")
UNDO_LEAVING = Words("Bring back | {seat}.")
UNDO_STEP = Words("Take back the last step.")
DO_NOT_UNDO = Words("Leave it as it is.")
UNDO_WARNING = Words(
    "Take care. Something secret has been seen since the last step. | Whoever saw it still knows it."
)
UNDO_NIGHT = Words("The night goes back too, with all that was picked in it.")
UNDONE = Words("That is taken back.")


def night_length(seconds: float) -> Line:
    return NIGHT_LENGTHS[min(NIGHT_LENGTHS, key=lambda its: abs(its - seconds))]()
