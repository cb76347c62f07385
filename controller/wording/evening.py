"""What the table says around a game, and in any game."""

from controller.wording.line import Line
from engine.messages import Message

READY = Line("[chime] | Welcome to Wolfmoot. The table is ready.")
MENU_KEYS = Line(
    "Press {next} to choose this. | For another choice, press {pause}.",
    brief="Press {next} for this, or {pause} for another.",
)
PICK_KEYS = Line(
    "Press {yes} to choose this, or {no} to hear another.",
    brief="Press {yes} for this one, or {no} for another.",
)
PICK_KEYS_PODS = Line(
    "Move with Left and Right, and press Yes to choose.",
    brief="Choose on your screen.",
    phones="Choose on your phone.",
    moderated=Line("Tell the moderator.", brief=""),
)
POWERING_OFF = Line("Good night. | Wait half a minute before you pull the plug.")
GOOD_NIGHT = Line("Good night.")
CANNOT_POWER_OFF = Line("I could not turn the power off.")
ALL_SAVED = Line("Everything is saved, so you may pull the plug.")
NOT_SAVED = Line("[oops] | The disk is full, or failing, and I have not been able to save.")

# The lobby.
WHAT_SHALL_WE_PLAY = Line("What shall we play?")
TEACH_CARDS = Line("Teach the table your cards.")
VOLUME = Line("Change the volume.")
POWER_OFF = Line("Turn the table off.")
NO_TAGS_YET = Line("I do not know any of your cards yet.")
PLAY_WITHOUT_TAGS = Line("Play without tagged cards.")
BEGIN_SEATED = Line("Begin the game.")
BEGIN = Line("Take your seats, and begin.", phones=BEGIN_SEATED)
CHANGE_OPTIONS = Line("Change the options.")
OPTIONS_INTRO = Line("Press {next} to change an option, or {pause} to hear the next one.")
OPTIONS_DONE = Line("Keep these options.")
# Any game may use these. Each has the words for its own options in its folder.
COMMON_TITLES = {"dealing": Message("Dealing"), "pace": Message("Pace"), "night": Message("Nights")}
COMMON_OPTIONS: dict[str, dict[str | float, Line]] = {
    "dealing": {
        "scan": Line("Cards are scanned."),
        "table": Line(
            "The table deals, on your screens.",
            phones="The table deals, on your phones.",
            moderated="The table deals, and the moderator shows each of you your card.",
        ),
        "own-cards": Line(
            "We deal real cards, and each of you tells your own screen what you hold.",
            moderated="We deal real cards, and the moderator enters them.",
        ),
        "playing-cards": Line("We use ordinary playing cards."),
        "menu": Line("Villagers are picked from a spoken list."),
    },
    "pace": {
        "normal": Line("The pace is normal."),
        "relaxed": Line("The pace is relaxed."),
        "brisk": Line("The pace is brisk."),
    },
}
NEEDS_SCREENS = Line(
    "[oops] | Those choices need a pod or a phone at every seat. | Choose others, or change seats."
)
NEED_PLAYING_CARDS = Line("You will need an ordinary pack of playing cards.")
NO_BOTS = Line("Bots cannot hold real cards, so they cannot play this game.")
DECK_WILL_NOT_DO = Line("[oops] | That deck will not do for this many players. | Choose another.")
OWN_PACE = Line("The pace is the one in your settings.")
THIS_LOUD = Line("This is how loud I am.")
LOUDER = Line("Louder.")
SOFTER = Line("Softer.")
KEEP_VOLUME = Line("Keep this volume.")

# Resuming.
UNFINISHED = Line(
    "A game was left unfinished.", no_keys="A game was left unfinished. | The host can go on with it."
)
RESUME = Line("Go on with that game.")
START_ANEW = Line("Start a new game instead.")
RESUMING = Line(
    "Take the seats you had before.",
    phones="Open my page on your phones, and you will have your seats back.",
    moderated="Take the seats you had before.",
)
RULES_CHANGED = Line(
    "The rules have changed since this game was saved, so we go back to its last checkpoint."
)
CANNOT_RESUME = Line("That game needs a card pack or a kind of seat that is not here now. | I have kept it.")
OLD_GAME_KEPT = Line("An unfinished game is still saved. | A new one would end it for good.")
KEEP_OLD_GAME = Line("Keep it, and go back.")
REPLACE_OLD_GAME = Line("End it, and begin the new game.")
IT_IS_DAY = Line("It is day {n}.")
IT_IS_NIGHT = Line("It is night {n}.")
ALL_LIVE = Line("Everyone is alive.")
THE_DEAD = Line("We have lost | {seats}.", many="We have lost | {m} players.")

# Joining.
JOIN = Line(
    "Going clockwise, each of you press Yes in turn, to take a seat. |"
    "When everyone has one, press Next on the centre board."
)
JOIN_ONE_BOX = Line("If you have only one seat box, press Yes on that one, and then Next.")
JOIN_REMINDER = Line(
    "Press Yes to take a seat, or Next when everyone has one. | To start again, press Pause."
)
NEED_MORE = Line("We need at least {m} players.")
TOO_FEW = Line("We need at least {m} players. | Press {yes} to take a seat.", phones=NEED_MORE)
HOW_MANY = Line("The keys will answer for whoever I call. | How many are playing?")
PLAYERS = Line("{m} players.")
SEATED = Line("{m} players. | Remember your seat number.", phones="{m} players. | Let us begin.")

# The briefing.
BRIEFING_INTRO = Line(
    "Here is how to play. | If you all know, press {next}.",
    no_keys="Here is how to play. | If you all know, the host can skip this.",
)
RULES_ON_YOUR_PHONE = Line("The rules are on your phone, under How to play.")
PRACTICE_INTRO = Line("Let us try the keys, with eyes open. | To skip this, press {next}.")
PRACTICE_PICK = Line(
    "Anyone: press {no} to move the light around the ring. | Then press {yes} to choose that seat."
)
PRACTICE_PICK_PODS = Line("Everyone: move through the list with Left and Right. | Then press Yes to choose.")
PRACTICE_ROUND = Line(
    "At night your eyes stay open, and on your own screen. | Everyone makes a pick. |"
    "If your card has nothing to do, you say whom you suspect, so that nobody can tell who acts."
)
PRACTICE_RESULT = Line(
    "Then everyone gets a result to read. | Read yours, whatever it says, and keep a straight face."
)
PRACTICE_PICKED = Line("That chose | {seat}.")
PRACTICE_FLASHING = Line(
    "At night, a light flashes once it is chosen. | For the Seer, it flashes only for a wolf."
)
PRACTICE_STEADY = Line("A steady light like this is no wolf.")
PRACTICE_VOTE = Line("Now a practice vote. | Is the moon made of cheese? | Everyone, press {yes_or_no}.")
PRACTICE_DONE = Line("The ring shows who said yes. | That is all there is to it.")

# Dealing.
LIST_WILL_NOT_DO = Line("Your list of Secrets will not do for this table. | We will draw from all of them.")
HAND_OUT = Line(
    "Deal one to each player, face down. Look at yours in secret. | Then press {next}.",
    no_keys="Deal one to each player, face down. Look at yours in secret. | Then the host goes on.",
)
SCAN = Line(
    "{seat}, scan your card. | Hold it face down on the reader until you hear the chime.",
    brief="{seat}, scan your card.",
)
SCANNED = Line("[scan]")
UNKNOWN_TAG = Line(
    "[oops] | I do not know that card. | Try another, or press {next} to play without scanning.",
    no_keys="[oops] | I do not know that card. | Try another. | "
    "To play without scanning, choose Go on, on the host's page.",
)
_OR_DEAL_AGAIN = "Try another. | To start the deal again, choose Go on, on the host's page."
OTHER_DECK = Line(
    "[oops] | That card is not from this deck. | Try another, or press {next} to start the deal again.",
    no_keys="[oops] | That card is not from this deck. | " + _OR_DEAL_AGAIN,
)
SCANNED_TWICE = Line(
    "[oops] | That card has been scanned already. | Try another, or press {next} to start the deal again.",
    no_keys="[oops] | That card has been scanned already. | " + _OR_DEAL_AGAIN,
)
STACKED = Line("[oops] | There are two cards on the reader. | Lift them, and try one alone.")
WRONG_DECK = Line("The deck is wrong.")
ONE_TOO_MANY = Line("There is one | {name} card too many.")
TOO_MANY = Line("There are too many | {name} cards.")
ONE_MISSING = Line("I am missing one | {name} card.")
MISSING = Line("I am missing some | {name} cards.")
GATHER = Line("Gather the cards, and we will deal afresh.")
DEALING_ON_PODS = Line(
    "Put those cards away. | I will deal afresh, on your screens.",
    moderated="Put those cards away. | I will deal afresh.",
)
STILL_READING = Line(
    "We are waiting for | {seats}. | Press Yes when you are ready, or {next} to go on.",
    phones="We are waiting for | {seats}. | Tap Ready when you are.",
    moderated="We are waiting for | {seats}.",
    many="We are waiting for | {m} players.",
)
READ_YOUR_CARD = Line(
    "Your card is on your pod. | Hold No to see it, and turn its pages with Left and Right. |"
    "Press Yes when you know it.",
    brief="Hold No to see your card, then press Yes.",
    phones=Line(
        "Your card is on your phone. | Shield the screen, and hold the card down to see it. |"
        "Tap Ready when you know it.",
        brief="Hold your card down to see it, then tap Ready.",
    ),
    moderated="Look at your card. | If you have no phone, the moderator will show it to you.",
)

# In any game.
WAITING_FOR_PHONES = Line(
    "I have lost touch with | {seats}. | Wake your phone. I will wait a little.",
    many="I have lost touch with | {m} players. | Wake your phone. I will wait a little.",
)
WAITING_FOR = Line("We are waiting for | {seats}.", many="We are waiting for | {m} players.")
SEE_WHAT_YOU_LEARNED = Line(
    "Hold No to see what you have learned so far.",
    phones="Hold your card to see what you have learned so far.",
)
FIVE_SECONDS = Line("Five seconds.")
EYES_CLOSED_AGAIN = Line(
    "[dusk] | It is still night. | Everyone, close your eyes, and tap your keys now and then, as cover.",
    phones="[dusk] | It is still night. | Everyone, close your eyes, and drum on the table.",
)
AYES = Line("{n} out of | {m} say yes.")
NO_AYES = Line("Nobody says yes.")
TIED = Line("That is a tie, and a tie spares | {seat}.")
NOT_CARRIED = Line("That is not more than half. | {seat} is spared.")
GAME_OVER = Line("[ending] | The game is over.")
GAME_OVER_AT_NIGHT = Line("[ending] | Everyone, open your eyes. | The game is over.", opens_eyes=True)
TAP_PLAY_AGAIN = Line(
    "For another game, everyone tap Play again.", moderated="The moderator can begin another game."
)
REMATCH = Line("Play again, with the same seats.")
OTHER_GAME = Line("Choose another game, or other seats.")

# The Pause menu.
PAUSED = Line("The table is paused.", no_keys="The game is paused, until the host goes on with it.")
STOOD_STILL = Line("I was asleep, or could not run, so I have paused the game.")
PHONES_LOST = Line(
    "I have lost touch with every phone. | The game is paused until they are back, or the host goes on."
)
PAUSED_AT_NIGHT = Line("Stop. | Everyone, close your eyes for a moment.")
EYES_OPEN = Line("Now you may open them.", opens_eyes=True)
GO_ON = Line("Go on.")
REPEAT = Line("Repeat that, in full.")
UNDO = Line("Undo the last step.")
LEAVE = Line("A player leaves.")
PACE = Line("Change the pace.")
DEAL_AGAIN = Line("Start the deal again.")
END_GAME = Line("End this game.")
GO_BACK = Line("Go back.")
WHO_LEAVES = Line("Host, who is leaving?")
NOBODY_LEAVES = Line("Nobody is leaving.")
SURE_LEAVE = Line("{seat} | would be out of this game, and their card may be shown to all.")
SURE_GONE = Line("{seat} | is out of this game already, and would have no seat in the next.")
THEY_STAY = Line("No, they stay.")
THEY_LEAVE = Line("Yes, they leave.")
SEAT = Line("{seat}.")
SURE = Line("Host, shall I end this game? | It could not be taken up again.")
KEEP_GAME = Line("No, keep this game.")
END_FOR_GOOD = Line("Yes, end it for good.")
GAME_ENDED = Line("The game is ended.")
NOTHING_TO_UNDO = Line("There is nothing to undo yet.")
UNDO_VOTE = Line("Take back the vote on | {seat}.")
UNDO_LEAVING = Line("Bring back | {seat}.")
UNDO_STEP = Line("Take back the last step.")
DO_NOT_UNDO = Line("Leave it as it is.")
UNDO_WARNING = Line(
    "Take care. Something secret has been seen since the last step. | Whoever saw it still knows it."
)
UNDO_NIGHT = Line("The night goes back too, with all that was picked in it.")
UNDONE = Line("That is taken back.")
