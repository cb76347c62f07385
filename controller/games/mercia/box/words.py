"""What the table says as Game Master of the boxed Wolves of Mercia."""

from controller.wording.line import Line

GAME_NAME = Line("Wolves of Mercia, with the cards from your own box.")
OPTIONS: dict[str, dict[str | float, Line]] = {
    "check_deck": {
        True: Line("The table checks the deck of Secrets."),
        False: Line("The deck of Secrets is not checked."),
    },
}

IN_SHORT = Line("You play your own cards. | I am the Game Master, and the board.")
TEACH_GAME = Line(
    "You play your own cards, and keep your own tokens. | I am the Game Master, and the board. |"
    "There are five days, and five nights."
)
TEACH_SECRECY = Line(
    "Say what you like about your Secret, true or false. | But never show it, unless a card says so."
)
TEACH_DAY = Line(
    "By day I call you in turn. Take your action, and press {yes}. |"
    "To douse the fire, change a track, mark a death or set a Curfew, press {no}.",
    phones="By day I call you in turn. Take your action, and tap Done. |"
    "To douse the fire, change a track, mark a death or set a Curfew, open the menu.",
    moderated="By day I call you in turn. Take your action. |"
    "To douse the fire, change a track, mark a death or set a Curfew, tell the moderator.",
)
TEACH_COUNTS = Line(
    "By night I count from one to twelve. Wake on your Secret's count. |"
    "On three, four and five, {yes} adds a counter to that count's track, and {no} takes one off.",
    phones="By night I count from one to twelve. Wake on your Secret's count. |"
    "On three, four and five, put counters on from your own phone. Nobody is told who did.",
    moderated="By night I count from one to twelve. Wake on your Secret's count. |"
    "On three, four and five, show the moderator if a counter goes on.",
)
TEACH_SILENCE = Line(
    "Those who are awake together may make signs, but no sound. |"
    "The dead take no part, unless they return as Phantoms."
)
TEACH_WINNING = Line(
    "When your goal is met, and you are awake, hold {yes} and {no} together to declare it.",
    phones="When your goal is met, and you are awake, declare victory on your phone.",
    moderated="When your goal is met, and you are awake, tell the moderator.",
)
OR_SCAN = Line("You can also declare victory by scanning your Secret.", brief="")
HAND_OVER = {
    "merchant": Line("The Merchant takes the five Items, shuffled."),
    "noble": Line("The Noble takes the Edicts."),
    "inquisitor": Line("The Inquisitor takes Misinformation."),
}
RITUALS = Line("Lay the three Rituals face down, with the first on top. | The Ritual track is full at {few}.")

TURN = Line(
    "{seat}, | {villager}. | Take your turn. Press {yes} when you are done, or {no} for the menu.",
    brief="{seat}, | {villager}. | Your turn.",
    phones=Line(
        "{seat}, | {villager}. | Take your turn, and then tap Done.",
        brief="{seat}, | {villager}. | Your turn.",
    ),
    moderated="{seat}, | {villager}. | Your turn.",
)
MENU = Line("What would you like to do?")
MENU_ITEMS = {
    "douse": Line("Douse the fire."),
    "track": Line("Change a track."),
    "life": Line("Mark a player dead, or alive."),
    "curfew": Line("Set a Curfew."),
    "declare": Line("Declare victory."),
    "back": Line("Go back."),
}
WHICH_TRACK = Line("Which track?")
TRACK = Line("{track}.")
HOW = Line("What shall I do with it?")
CHANGES = {"+": Line("Add a counter."), "-": Line("Take a counter off."), "0": Line("Empty it.")}
WHOSE_LIFE = Line("Who has died, or is alive after all?")
WHO = Line("Who has died?")
WHICH_COUNT = Line("Which count is left out?")
UNDO_CHANGE = Line("Take back the last change to the board.")
UNDO_WINNER = Line("Take back the victory of | {seat}.")

ALL_READY = Line(
    "[dusk] | That was the last turn of the day. | Check the count on your Secret. |"
    "Press {yes} when you are ready for the night.",
    phones="[dusk] | That was the last turn of the day. | Check the count on your Secret. |"
    "Tap Ready when you are ready for the night.",
    moderated="[dusk] | That was the last turn of the day. | Check the count on your Secret.",
)
ONE_READY = Line(
    "[dusk] | That was the last turn of the day. | Check the count on your Secret. |"
    "When everyone is ready for the night, press {yes}."
)
# Yes and No move the tracks, so no key of a seat box is safe to tap as cover.
NIGHTFALL = Line(
    "Night falls. | Everyone, close your eyes, and drum softly on the table. |"
    "Open them only on your own count, and close them when I tell you.",
    brief="Night falls. | Everyone, close your eyes, and drum on the table.",
)
STILL_NIGHT = Line("[dusk] | It is still night. | Everyone, close your eyes, and drum on the table.")
# Nor is a phone, since the table cannot tell who is awake, and so offers the tracks to all.
TAP_AS_COVER = Line(
    "Keep tapping Left and Right, too.", phones="Touch your phone only on your own count.", moderated=""
)
WHO_DIED = Line("Did anyone die in the night? | Press {yes_or_no}.", phones="Did anyone die in the night?")
WHO_ELSE_DIED = Line("Did anyone else? | Press {yes_or_no}.", phones="Did anyone else?")
PHANTOMS = Line("Whoever has died since yesterday's dawn may take a Phantom.")
TRACKS_RIGHT = Line("Is that right? | Press {yes_or_no}.", phones="Is that right?")
CHECK_SECRET = Line("Look at your Secret. It may have been traded.", brief="Check your Secrets.")
NO_READER = Line(
    "The card reader is not answering. Check its lead. | To declare victory, hold {yes} and {no} together.",
    phones="The card reader is not answering. Check its lead. | To declare victory, use your phone.",
    moderated="The card reader is not answering. Check its lead.",
)

DECLARED = Line("[knell] | Stop! Someone declares victory.")
DECLARED_AT_NIGHT = Line(
    "[knell] | Stop! Someone declares victory. | Everyone, close your eyes for a moment."
)
EYES_OPEN = Line("Now everyone, open your eyes.", opens_eyes=True)
DECLARES = Line("{seat} | declares victory.")
WHO_DECLARES = Line("Who declares?")
SHOW_SECRET = Line("{seat}, | show your Secret, and tell me which it is.")
SECRET = Line("{card}.")
ANOTHER_SECRET = Line("Another Secret.")
HOLDS = Line("By the board, that goal is met.")
FAILS = {
    "arsonist": Line("The Arsonist needs five fire, and the track is not full."),
    "fugitive": Line("The Fugitive needs three counters, and the track is not full."),
    "sinner": Line("The Sinner can never win."),
    "werewolf": Line("The Werewolf wins only when the fifth night is over."),
}
CULT_CHECK = Line("The Cultists need the third Ritual, and I cannot see the Rituals. | Is it on the table?")
IS_DEAD = Line("{seat} | is marked as dead, and the dead win only if their card says so.")
WAS_ASLEEP = Line("Only someone awake can declare, | and that Secret wakes on count {count}.")
CANNOT_CHECK = Line("I cannot check that goal. Read the card aloud.")
HOST_DECIDES = Line("The host decides.")
CONFIRM = Line("The victory stands.")
OVERRULE = Line("The victory does not stand.")
ANYONE_ELSE = Line("If anyone else has won, declare it now.")
PLAY_ON = Line("Then we play on.")
TIME_IS_UP = Line(
    "[dawn] | Everyone, open your eyes. | The fifth night is over. |"
    "A living Werewolf wins now, unless another card does.",
    opens_eyes=True,
)
WHO_WON = Line("Who has won?")
WHO_ELSE_WON = Line("Who else?")
NOBODY = Line("Nobody.")
NOBODY_ELSE = Line("Nobody else.")
WINNERS = Line("The game goes to | {seats}. | Now show all your Secrets.")
NO_WINNER = Line("Nobody has won. | Now show all your Secrets.")
