"""What the table says in Wolves of Mercia."""

from controller.wording.line import Line
from engine.mercia import board

GAME_NAME = Line("Wolves of Mercia, with the table as referee.")
DECK_NAME = Line("The cards for Wolves of Mercia.")
OPTIONS: dict[str, dict[str | float, Line]] = {
    "phantoms": {True: Line("The dead return as Phantoms."), False: Line("There are no Phantoms.")},
    "true_love": {True: Line("True Love: both Lovers are dealt."), False: Line("True Love is off.")},
    "night": {
        "called": Line("Nights are called as printed, one count at a time, with eyes closed."),
        "together": Line("Nights are played together, with eyes open. | That is our own variant."),
    },
    "pace": {"printed": Line("The pace is the usual one.")},
}

# The briefing.
IN_SHORT = Line("Your Secret tells you how to win. | Never show it.")
TEACH_CARDS = Line(
    "Each of you has a Villager, which everyone can see, and a Secret, which is yours alone. |"
    "Your Secret tells you how to win. | Meet its goal, and the game ends at once."
)
TEACH_SECRECY = Line(
    "Say what you like about your Secret, true or false. | But never show it, or your screen."
)
TEACH_DAY = Line(
    "There are five days, and five nights. |"
    "By day I call you in turn, to use your Villager, to douse the fire, or to pass. |"
    "Talk as much as you like."
)
TEACH_CALLED = Line(
    "By night all eyes close, and I count from one to twelve. |"
    "On your Secret's count, open your eyes, and act on your screen. |"
    "Those who are awake together may make signs, but no sound.",
    moderated="By night all eyes close, and I count from one to twelve. |"
    "On your Secret's count, open your eyes, and point at your choice for the moderator. |"
    "Those who are awake together may make signs, but no sound.",
)
TEACH_TOGETHER = Line(
    "Our nights are a variant of our own. Eyes stay open, and nobody speaks or makes signs. |"
    "There are three short rounds, and in each, everyone picks on their own screen. |"
    "In the round that holds your Secret's count, you may use it. |"
    "In the others you only play a hunch, so that nobody can tell who acts."
)
TEACH_TRACKS = Line(
    "Watch the three tracks. | At five fire, the Arsonist wins. At three steps, the Fugitive does. |"
    "With three Rituals, the Cultists win. | If five nights pass and nobody else has won, the Werewolf does."
)
TEACH_DEAD = Line("The dead take no further part. | They do not talk, and keep their Secret hidden.")
TEACH_PHANTOMS = Line(
    "The dead take no part, and do not talk, unless they return as Phantoms. |"
    "A Phantom may talk, and has a new goal."
)
TEACH_LOOKING = Line(
    "At any time by day, hold No to see your Secret, or press Right to look up any card.",
    phones="At any time by day, hold your card to see your Secret. | You can look up every other card, too.",
    moderated="At any time by day, the moderator can show you your Secret.",
)
OWN_TEXTS = Line(
    "We play by the card texts on your screens. | Most are stand-ins, and may differ from those in the box.",
    brief="",
    moderated=Line(
        "We play by the table's own card texts. | Most are stand-ins, and may differ from those in the box.",
        brief="",
    ),
)
SECRETS_AWAY = Line(
    "I do all the trading, so put your Secrets back in the box.", brief="Put your Secrets away."
)

# Dawn and dusk.
FIRST_DAY = Line("[dawn] | The first day dawns over Mercia.")
DAWN = Line("[dawn] | Everyone, open your eyes. | It is day {round}.", opens_eyes=True)
LAST_DAWN = Line("[dawn] | Everyone, open your eyes. | The fifth and last day dawns.", opens_eyes=True)
DAWN_AWAKE = Line("[dawn] | The night is over. | It is day {round}.")
LAST_DAWN_AWAKE = Line("[dawn] | The night is over. | The fifth and last day dawns.")
NOBODY_DIED = Line("Nobody died in the night.")
CHECK_SECRET = Line(
    "Hold No to check your Secret. It may have been traded.",
    brief="Check your Secrets.",
    phones=Line("Hold your card to check your Secret. It may have been traded.", brief="Check your Secrets."),
    moderated=Line("Check your Secret. It may have been traded.", brief="Check your Secrets."),
)
DUSK = Line(
    "[dusk] | Dusk falls. | Hold No to read when you wake tonight, and what you may do. | Then press Yes.",
    brief="[dusk] | Dusk falls. | Hold No to read your count, then press Yes.",
    phones=Line(
        "[dusk] | Dusk falls. | Hold your card to read when you wake tonight, and what you may do. |"
        "Then tap Ready.",
        brief="[dusk] | Dusk falls. | Hold your card to read your count, then tap Ready.",
    ),
    moderated="[dusk] | Dusk falls. | Everyone, read when you wake tonight, and what you may do.",
)
NIGHT_GOES_ON = Line(
    "The night goes on from count {count}. | Hold No to read your count, then press Yes.",
    phones="The night goes on from count {count}. | Hold your card to read your count, then tap Ready.",
    moderated="The night goes on from count {count}. | Everyone, read when you wake tonight.",
)
LAST_DUSK = Line(
    "[dusk] | The last night is coming. | Hold No to read your count, then press Yes.",
    phones="[dusk] | The last night is coming. | Hold your card to read your count, then tap Ready.",
    moderated="[dusk] | The last night is coming. | Everyone, read when you wake tonight.",
)
# Left and Right choose nothing, so they are safe to tap even as one's own count begins.
NIGHTFALL = Line(
    "Everyone, close your eyes. | Keep tapping Left and Right, so that nobody can hear who acts. |"
    "Open your eyes only on your own count, and close them when I tell you.",
    brief="Everyone, close your eyes, and keep tapping Left and Right.",
    phones=Line(
        "Everyone, close your eyes. | Keep tapping your phone, so that nobody can tell who acts. |"
        "Open your eyes only on your own count, and close them when I tell you.",
        brief="Everyone, close your eyes, and keep tapping your phone.",
    ),
    moderated=Line(
        "Everyone, close your eyes. | Drum softly on the table, so that nobody can tell who acts. |"
        "Open your eyes only on your own count, and close them when I tell you.",
        brief="Everyone, close your eyes. | Drum softly while you sleep.",
    ),
)
PHANTOMS_WAKE = Line("Phantoms of nightfall, open your eyes.")
COUNT = Line("Count {count}.")
COUNT_CLOSES = Line("Close your eyes.")
NIGHT_TOGETHER = Line("[dusk] | Night falls. Eyes on your own screen.")
LAST_NIGHT_TOGETHER = Line("[dusk] | The last night. Eyes on your own screen.")
STILL_NIGHT = Line("It is still night. Eyes on your own screen.")
ROUNDS = {
    1: Line("Counts one to six."),
    2: Line("Counts seven to nine."),
    3: Line("Counts ten to twelve."),
}

# Turns.
TURNS = {
    "day": Line(
        "{seat}, | {villager}. | It is your turn. Move with Left and Right, and press Yes to choose.",
        brief="{seat}, | {villager}. | Your turn.",
        phones=Line(
            "{seat}, | {villager}. | It is your turn. Choose on your phone.",
            brief="{seat}, | {villager}. | Your turn.",
        ),
        moderated="{seat}, | {villager}. | Your turn.",
    ),
    "granted": Line(
        "{seat}, | you may act at once. Choose on your screen.", moderated="{seat}, | you may act at once."
    ),
    "response": Line(
        "{seat}, | you may turn that on someone else. Choose on your screen.",
        moderated="{seat}, | you may turn that on someone else.",
    ),
    "phantom": Line(
        "{seat}, | you may return as a Phantom. Choose on your screen.",
        moderated="{seat}, | you may return as a Phantom.",
    ),
}
STILL_WAITING = Line(
    "We are waiting for | {seat}. | Choose on your screen. | Or the host can press {next}, to pass for them.",
    no_keys="We are waiting for | {seat}. | Choose on your screen. | Or the host can pass for them.",
    moderated="We are waiting for | {seat}.",
)
TRACKS_EMPTY = Line("All three tracks are empty.")
LEFT = Line("{seat} has left the village.")
DEFEND = Line(
    "{seat}, | the village will vote on your life. Speak in your defence. |"
    "Press {yes} when you have finished.",
    phones="{seat}, | the village will vote on your life. Speak in your defence. |"
    "Tap Done when you have finished.",
    moderated="{seat}, | the village will vote on your life. Speak in your defence.",
)
VOTE = Line(
    "Everyone alive votes now. | {yes} to kill | {seat}. | {no} to spare them.",
    moderated="Everyone alive votes now. | Raise a hand to kill | {seat}.",
)

UNDO_TURN = Line("Take back the turn of | {seat}.")
UNDO_RESPONSE = Line("Take back the response of | {seat}.")
UNDO_PHANTOM = Line("Take back the choice of a Phantom by | {seat}.")

# The ending.
GOAL_MET = Line("A card from your pack has met its goal.")
WEREWOLF_YIELDS = Line("The Werewolf lives, but wins only if nobody else does.")
NOBODY_WINS = Line("Five nights have passed, and no living player holds the Werewolf. | Nobody has won.")
NOBODY_LEFT = Line("Nobody is left alive, and nobody has won.")
EVERY_SECRET = Line("These were your Secrets.")
HELD = Line("{seat}, | {card}.")


def dawn(day: int, eyes_open: bool = False) -> Line:
    if day == 1:
        return FIRST_DAY
    if day == board.ROUNDS:
        return LAST_DAWN_AWAKE if eyes_open else LAST_DAWN
    return (DAWN_AWAKE if eyes_open else DAWN)(round=day)
