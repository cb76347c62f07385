"""What the table says and shows as Game Master of the boxed Wolves of Mercia."""

from controller.wording.line import Words
from controller.wording.text import Text

TITLE = "Wolves of Mercia, boxed"
GAME_NAME = Words("Wolves of Mercia, with the cards from your own box.")
OPTIONS: dict[str, dict[str | float, Words]] = {
    "check_deck": {
        True: Words("The table checks the deck of Secrets."),
        False: Words("The deck of Secrets is not checked."),
    },
}

TEACH_GAME = Words(
    "You play your own cards, and keep your own tokens. | I am the Game Master, and the board. |"
    "There are five days, and five nights."
)
TEACH_SECRECY = Words(
    "Say what you like about your Secret, true or false. | But never show it, unless a card says so."
)
TEACH_DAY = Words(
    "By day I call you in turn. Take your action, and press Yes. |"
    "To douse the fire, change a track, mark a death or set a Curfew, press No.",
    phones="By day I call you in turn. Take your action, and tap Done. |"
    "To douse the fire, change a track, mark a death or set a Curfew, open the menu.",
)
TEACH_COUNTS = Words(
    "By night I count from one to twelve. Wake on your Secret's count. |"
    "On three, four and five, Yes adds a counter to that count's track, and No takes one off.",
    phones="By night I count from one to twelve. Wake on your Secret's count. |"
    "On three, four and five, put counters on from your own phone. Nobody is told who did.",
)
TEACH_SILENCE = Words(
    "Those who are awake together may make signs, but no sound. |"
    "The dead take no part, unless they return as Phantoms."
)
TEACH_WINNING = Words(
    "When your goal is met, and you are awake, hold Yes and No together to declare it.",
    phones="When your goal is met, and you are awake, declare victory on your phone.",
)
OR_SCAN = Words("You can also declare victory by scanning your Secret.", brief="")
HAND_OVER = {
    "merchant": Words("The Merchant takes the five Items, shuffled."),
    "noble": Words("The Noble takes the Edicts."),
    "inquisitor": Words("The Inquisitor takes Misinformation."),
}
RITUALS = Words(
    "Lay the three Rituals face down, with the first on top. | The Ritual track is full at {few}."
)

TURN = Words(
    "{seat}, | {villager}. | Take your turn. Press Yes when you are done, or No for the menu.",
    brief="{seat}, | {villager}. | Your turn.",
    phones=Words(
        "{seat}, | {villager}. | Take your turn, and then tap Done.",
        brief="{seat}, | {villager}. | Your turn.",
    ),
)
MENU = Words("What would you like to do?")
MENU_ITEMS = {
    "douse": Words("Douse the fire."),
    "track": Words("Change a track."),
    "life": Words("Mark a player dead, or alive."),
    "curfew": Words("Set a Curfew."),
    "declare": Words("Declare victory."),
    "back": Words("Go back."),
}
WHICH_TRACK = Words("Which track?")
TRACK = Words("{track}.")
HOW = Words("What shall I do with it?")
CHANGES = {"+": Words("Add a counter."), "-": Words("Take a counter off."), "0": Words("Empty it.")}
WHOSE_LIFE = Words("Who has died, or is alive after all?")
WHO = Words("Who has died?")
SEAT = Words("{seat}.")
WHICH_COUNT = Words("Which count is left out?")
COUNT = Words("Count {count}.")
DEAD = Words("[knell] | {seat}, | {villager}, | is dead.")
ALIVE = Words("{seat} | is alive after all.")
UNDO_CHANGE = Words("Take back the last change to the board.")
UNDO_WINNER = Words("Take back the victory of | {seat}.")

_DUSK = "[dusk] | That was the last turn of the day. | Check the count on your Secret. |"
ALL_READY = Words(
    _DUSK + "Press Yes when you are ready for the night.",
    phones=_DUSK + "Tap Ready when you are ready for the night.",
)
ONE_READY = Words(_DUSK + "When everyone is ready for the night, press Yes.")
# Yes and No move the tracks, so no key of a seat box is safe to tap as cover.
NIGHTFALL = Words(
    "Night falls. | Everyone, close your eyes, and drum softly on the table. |"
    "Open them only on your own count, and close them when I tell you.",
    brief="Night falls. | Everyone, close your eyes, and drum on the table.",
)
STILL_NIGHT = Words("[dusk] | It is still night. | Everyone, close your eyes, and drum on the table.")
# Nor is a phone, since the table cannot tell who is awake, and so offers the tracks to all.
TAP_AS_COVER = Words("Keep tapping Left and Right, too.", phones="Touch your phone only on your own count.")
WHO_DIED = Words("Did anyone die in the night? | Press Yes, or No.", phones="Did anyone die in the night?")
WHO_ELSE_DIED = Words("Did anyone else? | Press Yes, or No.", phones="Did anyone else?")
PHANTOMS = Words("Whoever has died since yesterday's dawn may take a Phantom.")
TRACKS_RIGHT = Words("Is that right? | Press Yes, or No.", phones="Is that right?")
CHECK_SECRET = Words("Look at your Secret. It may have been traded.", brief="Check your Secrets.")
NO_READER = Words(
    "The card reader is not answering. Check its lead. | To declare victory, hold both keys.",
    phones="The card reader is not answering. Check its lead. | To declare victory, use your phone.",
)

DECLARED = Words("[knell] | Stop! Someone declares victory.")
DECLARED_AT_NIGHT = Words(
    "[knell] | Stop! Someone declares victory. | Everyone, close your eyes for a moment."
)
EYES_OPEN = Words("Now everyone, open your eyes.")
DECLARES = Words("{seat} | declares victory.")
WHO_DECLARES = Words("Who declares?")
SHOW_SECRET = Words("{seat}, | show your Secret, and tell me which it is.")
WHICH_SECRET = "Which is your Secret?"
SECRET = Words("{card}.")
ANOTHER_SECRET = Words("Another Secret.")
HOLDS = Words("By the board, that goal is met.")
FAILS = {
    "arsonist": Words("The Arsonist needs five fire, and the track is not full."),
    "fugitive": Words("The Fugitive needs three counters, and the track is not full."),
    "sinner": Words("The Sinner can never win."),
    "werewolf": Words("The Werewolf wins only when the fifth night is over."),
}
CULT_CHECK = Words("The Cultists need the third Ritual, and I cannot see the Rituals. | Is it on the table?")
IS_DEAD = Words("{seat} | is marked as dead, and the dead win only if their card says so.")
WAS_ASLEEP = Words("Only someone awake can declare, | and that Secret wakes on count {count}.")
CANNOT_CHECK = Words("I cannot check that goal. Read the card aloud.")
HOST_DECIDES = Words("The host decides.")
CONFIRM = Words("The victory stands.")
OVERRULE = Words("The victory does not stand.")
RULINGS = {
    True: Words("The host rules that the victory stands."),
    False: Words("The host rules that | {seat} | has not won."),
}
HAS_WON = Words("{seat} | has won.")
ANYONE_ELSE = Words("If anyone else has won, declare it now.")
PLAY_ON = Words("Then we play on.")
TIME_IS_UP = Words(
    "[dawn] | Everyone, open your eyes. | The fifth night is over. |"
    "A living Werewolf wins now, unless another card does."
)
WHO_WON = Words("Who has won?")
WHO_ELSE_WON = Words("Who else?")
NOBODY = Words("Nobody.")
NOBODY_ELSE = Words("Nobody else.")
WINNERS = Words("The game goes to | {seats}. | Now show all your Secrets.")
NO_WINNER = Words("Nobody has won. | Now show all your Secrets.")

TURN_STATUS = "{who} is taking their turn."
MENU_STATUS = "{who} is telling the table what has changed."
DAWN_STATUS = "Dawn. Tell the table what the night has changed."
CLAIM_STATUS = "Somebody declares victory."
DECLARES_STATUS = "{who} declares victory, and shows their Secret."
RULING_STATUS = "The host is ruling on the claim of {who}."
WINNERS_STATUS = "The fifth night is over. Tell the table of each winner."
MARKED_DEAD = "Marked as dead"
TURN_TEXT = Text(
    "Your turn. Act with your cards, then press Yes.", phones="Your turn. Act with your cards, then tap Done."
)
DONE_KEY = Text("done", phones="Done")
MENU_KEY = Text("menu", phones="Menu: douse, tracks, deaths, Curfew")
READY_TEXT = Text(
    "Check your count. Press Yes when you are ready for the night.",
    phones="Check the count on your Secret. Are you ready for the night?",
)
READY_STATUS = "Dusk. Night falls when everybody is ready."
COUNT_NAME = "Count {count}"
NIGHTFALL_NAME = "Nightfall"
COUNT_TEXT = Text("{count}. To declare victory, hold Yes and No.", phones="{count}.")
HANDS_OFF = "Drum on the table as cover. Touch this phone only on your own count."
TRACK_FULL = "That did not count: the track is full."
TRACK_EMPTY = "That did not count: the track is empty."
TRACK_NOW = "Move it only if your card says so. Nobody is told who did."
# About as long as that, so that no neighbour sees whose phone has moved the track.
ADDED = "You added one, which made it {value} of {length}. Nobody is told who did."
TAKEN_OFF = "You took one off, which left {value} of {length}. Nobody is told who did."
ADD_KEY = Text("add", phones="Add a counter")
TAKE_KEY = Text("take off", phones="Take one off")
DIED_TEXT = "Did anyone die in the night?"
ELSE_DIED_TEXT = "Did anyone else die in the night, besides {who}?"
WHO_ELSE_WON_TITLE = "Who else has won?"
TRACKS_TEXT = "Are the tracks right?"
DECLARE_TITLE = "Declare victory"
DECLARE_TEXT = Text(
    "To declare victory, hold Yes and No.",
    phones="This stops the game, and you must show your Secret. Only somebody who is awake may declare.",
)
DECLARE_BUTTON = "I have won"

LOG_TURN = "{who} has taken their turn."
LOG_DOUSED = "{who} douses the fire."
LOG_ALIVE = "{who} is alive after all."
LOG_WINNER = "{who} wins."
LOG_RULINGS = {
    True: "{who} declares victory{shown}, and the host rules that it stands.",
    False: "{who} declares victory{shown}, and the host rules that it does not stand.",
}
LOG_SHOWN = " as {card}"
WHY_UPHELD = "The host has ruled that the victory stands."
WHY_TIME_IS_UP = "Five nights have passed."
