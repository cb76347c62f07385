"""What the table says by day in Werewolf. "The Seer" keeps its article: bare, the word is misheard."""

from controller.games.werewolf import slots  # noqa: F401  (adds the slots that these lines use)
from controller.wording.line import Line

# Scenes for mornings and hangings. One for a night's victim must fit any cause, and any number of others.
NOBODY_DIED = Line("There are paw prints in the lane, but nobody has died.")
NOBODY_HUNTED = Line("The wolves have not hunted yet, and nobody has died.")
FOUND = tuple(
    Line(f"{scene} | {{seat}} is dead.")
    for scene in (
        "A cottage gate is broken.",
        "One chimney gives no smoke.",
        "There is blood on the snow.",
        "A door swings open in the wind.",
        "The milk stands sour on one doorstep.",
        "Crows have gathered by the mill.",
        "A lantern still burns in an empty lane.",
        "One bed has not been slept in.",
        "A dog whines at a shuttered house.",
        "A single boot lies by the well.",
        "The baker knocks, and nobody comes.",
        "A torn cloak hangs on the hedge.",
        "Last night's supper is cold on the table.",
        "The sheep have strayed, with nobody to mind them.",
        "Footprints lead into the wood, and none lead back.",
        "The gravedigger is up early.",
    )
)
HANGED = (
    Line("[knell] | The village has spoken. | {seat} is hanged."),
    Line("[knell] | The rope is thrown over the old oak. | {seat} is hanged."),
    Line("[knell] | The crowd falls quiet. | {seat} is hanged."),
    Line("[knell] | There are no more words to say. | {seat} is hanged."),
    Line("[knell] | The gallows creak. | {seat} is hanged."),
    Line("[knell] | Nobody meets anybody's eye. | {seat} is hanged."),
)

# Powers and claims.
LAST_ACT = Line("{seat}, | your card gives you one last act.")
LETS_IT_PASS = Line("{seat} | lets the chance go.")
LAST_WORDS = Line(
    "{seat}, | your last words. | Press {yes} when you have finished.",
    phones=Line(
        "{seat}, | your last words. | Tap Done when you have finished.", brief="{seat}, | your last words."
    ),
)
BOTS_LAST_WORDS = Line("{seat} | has nothing more to say.")
CHECK_YOUR_CARD = Line(
    "A bite may have changed one of you. | Everyone, look at your card again. |"
    "Hold No to see it, then press Yes.",
    phones="A bite may have changed one of you. | Everyone, look at your card again, and tap Ready.",
    moderated="A bite may have changed one of you. | Everyone, look at your card again.",
)
CARD_MAY_BE_NEW = Line(
    "A death may have changed one of you. | Everyone, look at your card again. |"
    "Hold No to see it, then press Yes.",
    phones="A death may have changed one of you. | Everyone, look at your card again, and tap Ready.",
    moderated="A death may have changed one of you. | Everyone, look at your card again.",
)
POWER_HINT = Line(
    "If your card has a power by day, hold {yes} and {no} together to use it.",
    brief="",
    phones=Line("If your card has a power by day, you can use it on your phone.", brief=""),
    moderated=Line("If your card has a power by day, tell the moderator when you use it.", brief=""),
)
CLAIM_HINT = Line(
    "The bots cannot hear you. | To tell them who you are, or what you know, hold {yes} and {no} together.",
    brief="",
    phones=Line("The bots cannot hear you. | To tell them something, make a claim on your phone.", brief=""),
    moderated=Line("The bots cannot hear you. | The moderator can pass a claim on to them.", brief=""),
)
# The spoken menu of claims, for a seat with no screen.
WHAT_DO_YOU_SAY = Line("{seat}, | what do you say?")
USE_POWER = Line("I use the power of my card.")
I_AM = Line("I am | {role}.")
FOUND_A_WOLF = Line("And I have found a wolf.")
FOUND_NO_WOLF = Line("And I have found somebody innocent.")
I_VOUCH = Line("I vouch for somebody.")
NEVER_MIND = Line("Never mind.")
WHOM = Line("Who is it?")
THINK_AGAIN = Line("To think again, press nothing.", brief="", phones="")

# The talk.
TALK = Line(
    "Now talk. Who is a wolf? | To accuse someone, hold your {yes} key down.",
    brief="Talk it over. | Hold {yes} to accuse.",
    phones=Line("Now talk. Who is a wolf? | To accuse someone, tap Accuse.", brief="Talk it over."),
    moderated=Line(
        "Now talk. Who is a wolf? | To accuse someone, tell the moderator.", brief="Talk it over."
    ),
)
TALK_THEN_POINT = Line(
    "Now talk. Who is a wolf? | When you are ready to vote, hold your {yes} key down.",
    brief="Talk it over. | Hold {yes} when you are ready to vote.",
    phones=Line(
        "Now talk. Who is a wolf? | Tell your phone when you are ready to vote.", brief="Talk it over."
    ),
    moderated=Line(
        "Now talk. Who is a wolf? | Tell the moderator when you are ready to vote.", brief="Talk it over."
    ),
)
REMINDERS = (
    Line("The day wears on, and a wolf is still among you."),
    Line("Who has said the least today? Ask them what they think."),
    Line("The shadows are growing longer."),
    Line("Go round the table, and each name the one whom you trust the least."),
    Line("The wolves are happy to let you talk until dark."),
    Line("Who is a little too eager to agree?"),
    Line("You will never be certain. Act on a hunch."),
    Line("Somebody here has lied to you today."),
    Line("Supper is getting cold."),
    Line("Whom would you kill, if you were a wolf? And who has not been killed?"),
    Line("Even the crows are getting restless."),
    Line("A wrong guess still shows you who voted for it."),
)
HOW_TO_ACCUSE = Line(
    "Hold {yes} to accuse.",
    phones="Tap Accuse when you have a name.",
    moderated="To accuse someone, tell the moderator.",
)
HOW_TO_BE_READY = Line(
    "Hold {yes} when you are ready to vote.",
    phones="Tell your phone when you are ready to vote.",
    moderated="Tell the moderator when you are ready to vote.",
)
HOLD_LONGER = Line("Keep {yes} held down for a whole second.")
IS_READY = Line("{seat} is ready.")
IS_NOT_READY = Line("{seat} | is not ready after all.")
# By the seconds that are left.
TIME_LEFT = {60: Line("One minute of talk is left."), 15: Line("Fifteen seconds.")}
TIME_IS_UP = Line("Time is up.")

# An accusation.
ACCUSER_CHOOSES = Line("{seat}, | whom do you accuse?")
NO_ACCUSATION = Line("No accusation, then. Talk on.")
OTHERS_FIRST = Line("{seat}, | let somebody else accuse first.")
WHO_SECONDS = Line(
    "Will anyone second that? If you will, press {yes}.",
    brief="Press {yes} to second.",
    phones=Line("Will anyone second that? If you will, tap Second.", brief="Will anyone second that?"),
    moderated="Will anyone second that?",
)
DEFEND = Line(
    "{seat}, speak for your life. | Press {yes} when you have finished.",
    brief="{seat}, speak for your life. | Press {yes} when you are done.",
    phones=Line(
        "{seat}, speak for your life. | Tap Done when you have finished.",
        brief="{seat}, speak for your life.",
    ),
    moderated="{seat}, speak for your life.",
)
BOT_DEFENDS = Line("{seat}, speak for your life.")
VOTE = Line(
    "Shall {seat} hang? | Everyone alive votes now: {yes} to hang, {no} to spare. |"
    "Your lamp lights when I have your vote.",
    brief="Shall {seat} hang? | Vote {yes_or_no}.",
    phones=Line(
        "Shall {seat} hang? | Everyone alive votes now: {yes} to hang, {no} to spare.",
        brief="Shall {seat} hang? | Vote {yes_or_no}.",
    ),
    moderated="Shall {seat} hang? | All in favour, raise a hand.",
)

# Pointing.
POINT = Line("Time to vote. | Everyone, point at the one who should hang, or at nobody.")
POINT_AGAIN = Line("Point again, at one of those, or at nobody.")
TIE_HANGS_NOBODY = Line("Another tie hangs nobody.")
IN_TURN = Line("You will point in turn. | To point at nobody, press nothing.", brief="")
YOUR_POINT = Line("{seat}, | your vote.")
POINTS_AT = Line("{seat} points at | {other}.")
POINTS_AT_NOBODY = Line("{seat} points at nobody.")

# Undoing and resuming.
UNDO_ACCUSATION = Line("Take back the accusation of | {seat}.")
UNDO_POINTING = Line("Take back the last vote.")
UNDO_POWER = Line("Take back the power that was used by | {seat}.")
UNDO_RULING = Line("Take back the moderator's ruling on | {seat}.")
CARD_WAS_SEEN = Line("You have all been told the card of | {seats}, | and I cannot take that back.")
GHOSTS_MAY_KNOW = Line(
    "The dead may look at every card, and that goes for | {seats}. | I cannot take that back."
)
IS = Line("{seat} | is {role}.")
HAS_ACCUSED = Line("{seat} has accused | {other}.")
HAS_SECONDED = Line("{seat} has seconded it.")
CAME_TO_NOTHING = Line("That came to nothing.")

# The end.
WAS = Line("{seat} | was {role}.")
BECAME = Line("{seat} | then became | {role}.")
ALSO_WINS = Line("The win is shared by | {seats}.", many="The win is shared by | {m} players.")
EVERY_CARD = Line("The wolves were | {seats}.")
THE_ONE_WOLF = Line("The wolf was | {seat}.")
THE_LOVERS = Line("The lovers were | {seats}.")
THE_REST = Line("Everyone else was a villager.")
